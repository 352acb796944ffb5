// What all forms of a whole text share. Each line is a comment, a rule, a label, a setting, a title
// or cells.
#pragma once

#include "input/rows.hpp"
#include "input/vocabulary.hpp"

namespace puzzlesolve::input {

/// Where a line could be two things, a dialect says which. The dialects are tried in turn.
struct Dialect {
  enum class Titles : std::uint8_t { none, any, first_line };

  bool hash_is_cell = true;  ///< unless words follow it; otherwise it always begins a comment
  Titles titles = Titles::none;
};

/// These are the cells after one label. In a picture, an empty line ends a section too.
struct Section {
  Role role = Role::none;
  std::string id = {};
  std::vector<TextLine> lines = {};
  Rows rows = {};
  std::optional<Size> size = std::nullopt;
  std::vector<std::vector<std::string>> equal_pieces = {};
};
using Sections = std::vector<Section>;

struct Sheet {
  Sections sections;
  std::vector<TextLine> titles;
  std::optional<Size> size;
  std::optional<NamedGoal> goal;
  Layout layout = Layout::unsaid;
  Notes notes;
};

/// It takes plain text, which must outlive the sheet. It throws a Fault.
Sheet sheet_of(std::string_view text, Dialect dialect, const Expectation& expected);

/// It gives the line up to any comment.
std::string_view without_comment(std::string_view line, bool hash_is_cell,
                                 const Expectation& expected);
/// It tells whether this is a drawing's line, or Markdown's fence.
bool is_rule_line(std::string_view line);
/// It gives the place of the `:` or `=` that ends the line's first label, if it has one.
std::size_t end_of_label(std::string_view line, const Expectation& expected);

}  // namespace puzzlesolve::input
