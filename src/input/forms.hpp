// The table of forms. A form is a small, strict grammar with a name. It takes all of its input or
// says where it stopped, and knows nothing of the others.
#pragma once

#include <span>

#include "input/sheet.hpp"

namespace puzzlesolve::input {

/// It says what a form reads.
enum class Scope : std::uint8_t {
  text,    ///< a whole input, as a sheet
  line,    ///< one line of a list
  fields,  ///< a stream of records with named fields
  marks,   ///< a record's grids, for what their cells mean
  moves,
};

struct Given {
  const Expectation& expected;
  TextLine text = {};
  const Sheet* sheet = nullptr;
  const Record* record = nullptr;
  bool is_only_line = false;  ///< of its list
};

/// This is a record for each board of the input. One that breaks the form has its fault.
using Reading = std::vector<Record>;
/// The first reading that passes the puzzle's check counts. It gives none, if the input does not
/// begin as the form does.
using Readings = std::vector<Reading>;

struct Form {
  std::string_view name;
  Scope scope;
  unsigned subjects;
  /// Where several forms pass, the lowest rank counts. Two of one rank must agree.
  int rank;
  std::string_view summary;  ///< it follows "read as"
  std::string_view example;  ///< with ⏎ between its lines
  /// It may throw a Fault. It is null where a stream or the puzzle does the reading.
  Readings (*read)(const Given&) = nullptr;
  /// It skips numbers, so it is tried only where it fits most lines of a list.
  bool needs_support = false;
};

std::span<const Form> all_forms();
/// The forms come by rank. If the expected layout is one of them, only that one.
std::vector<Form> forms_for(Scope scope, const Expectation& expected);
/// It gives the scope of the expected layout, if there is one.
std::optional<Scope> scope_of_layout(const Expectation& expected);
/// It gives the names for --layout, parted by bars.
std::string layout_names(unsigned subject);

inline Readings only(Record record) {
  Readings readings(1);
  readings[0].push_back(std::move(record));
  return readings;
}

namespace forms {

// text_forms.cpp
Readings rows(const Given& given);
Readings beside(const Given& given);
Readings nested(const Given& given);
Readings numbered(const Given& given);
Readings aligned(const Given& given);
Readings characters(const Given& given);
Readings values(const Given& given);

// header_forms.cpp
Readings side(const Given& given);
Readings size(const Given& given);
Readings count(const Given& given);
Readings tile_count(const Given& given);
Readings sized_picture(const Given& given);

// line_forms.cpp
Readings line(const Given& given);
Readings labelled(const Given& given);
Readings id(const Given& given);
Readings extra(const Given& given);
Readings id_and_extra(const Given& given);
Readings columns(const Given& given);
Readings pair(const Given& given);
Readings sized_line(const Given& given);

// piece_forms.cpp
Readings pieces(const Given& given);
Readings rectangles(const Given& given);

// mark_forms.cpp
Readings grid(const Given& given);
Readings fogleman(const Given& given);
Readings shapes(const Given& given);
Readings digits(const Given& given);
Readings bricks(const Given& given);
Readings numbers(const Given& given);

// move_forms.cpp: their one record has only `moves`, a move a line.
Readings move_table(const Given& given);
Readings move_list(const Given& given);

}  // namespace forms
/// This is what a form knows of how many boards there are.
struct Boards {
  std::optional<std::int64_t> count = std::nullopt;
  bool are_all_starts = false;  ///< unless a label says otherwise
};

/// It makes a grid of each section, and gives each start its goal. It is empty if the count does
/// not fit. It throws a Fault.
Reading reading_of(Sections sections, const Given& given, Boards boards = {}, Notes notes = {});

}  // namespace puzzlesolve::input
