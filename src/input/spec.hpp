// A puzzle as its user gave it, before any rules have made sense of it. Each written form fills one
// in, and so does a caller's array.
#pragma once

#include <any>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesolve::input {

inline constexpr int max_cells = 65'535;
inline constexpr int max_picture_cells = 4096;
/// Longer input is refused unread, unless it is a list. A drawn board of the largest size, with its
/// goal, fits.
inline constexpr std::size_t max_board_bytes = std::size_t{4} << 20;
inline constexpr std::size_t npos = std::string_view::npos;

using Notes = std::vector<std::string>;

/// It says why some input is not a board, and what to type instead.
struct Fault {
  std::string message;
  int line = 0;
  bool is_final = false;  ///< the form is certain, so no other may read the input

  /// It gives "SOURCE, line 3: message".
  [[nodiscard]] std::string describe(std::string_view source) const;
};

struct Size {
  int width = 0;
  int height = 0;

  /// It does not overflow, even for a size that no board could have.
  [[nodiscard]] std::int64_t cells() const { return std::int64_t{width} * height; }
  [[nodiscard]] bool is_line() const { return width == 1 || height == 1; }
  [[nodiscard]] Size transposed() const { return {height, width}; }
  [[nodiscard]] std::string name() const;
  friend bool operator==(const Size&, const Size&) = default;
};

/// These are the orders in which a goal may lay out the tiles.
enum class NamedGoal : std::uint8_t { last, first, snail };
inline constexpr std::array<std::string_view, 3> goal_names = {"last", "first", "snail"};

/// A stage has only the first rows of the usual goal, and perhaps its first column.
struct GoalStage {
  int rows = 1;
  bool has_first_column = false;
};

enum class Heading : std::uint8_t { up, left, right, down };
inline constexpr std::array<std::string_view, 4> heading_words = {"up", "left", "right", "down"};

/// This is a mark outside a grid: its side, and its row or column.
struct Exit {
  char mark;
  Heading side;
  int place;
  int line;
};

struct CellGrid {
  std::vector<std::string> cells;           ///< row by row
  std::optional<Size> size = std::nullopt;  ///< none for a flat list
  std::vector<int> lines = {};              ///< of each cell, if it is from a text with lines
  bool may_be_flat = false;                 ///< it is one column, of as many cells as a square has
  std::optional<Exit> exit = std::nullopt;
  /// A caller's tiles come as these numbers. The cells are then only their names, and are not read
  /// again.
  std::vector<int> numbers = {};

  [[nodiscard]] int line_of(std::size_t cell = 0) const {
    return cell < lines.size() ? lines[cell] : 0;
  }
  [[nodiscard]] std::ptrdiff_t count(std::string_view cell) const;
};

/// It says what the numbers in a grid are.
enum class Layout : std::uint8_t {
  unsaid,
  unclear,  ///< a label speaks of positions, but not of whose
  tiles,
  positions,  ///< the k-th number is the cell in which tile k stands
};

struct BoardSpec {
  CellGrid start = {};
  std::optional<CellGrid> goal = std::nullopt;
  std::optional<NamedGoal> goal_name = std::nullopt;
  std::optional<GoalStage> stage = std::nullopt;  ///< with the goal named `last`
  std::optional<std::string> blank = std::nullopt;
  std::optional<std::string> wall = std::nullopt;  ///< empty if nothing is one
  bool wraps = false;
  Layout layout = Layout::unsaid;
  std::string id = {};
  bool id_may_be_tile = false;  ///< it is a number, and stood just before the tiles
  Notes notes = {};
};

/// It says what is read. A form serves one or several.
namespace subject {
inline constexpr unsigned tiles = 1 << 0;
inline constexpr unsigned blocks = 1 << 1;
inline constexpr unsigned cars = 1 << 2;
inline constexpr unsigned values = 1 << 3;  ///< the start for a rule file
inline constexpr unsigned moves = 1 << 4;
inline constexpr unsigned pieces = blocks | cars;
}  // namespace subject

/// These are the columns of a list of pieces. A skipped column, such as a colour, means nothing.
enum class Column : std::uint8_t {
  name,
  row,
  column,
  way,
  length,
  height,
  width,
  row2,
  column2,
  skipped
};

/// These are the ways that a piece may go.
enum class Freedom : std::uint8_t { any, across, upright };

struct Rectangle {
  int height;
  int width;
  int row;
  int column;
  int line = 0;
  std::string name = {};
};

/// This is what a record says of rigid pieces, beside its grids.
struct PieceSpec {
  bool are_cars = false;
  bool have_own_names = false;  ///< they come from a list, so no name is a mark for something else
  bool was_flat = false;        ///< the start was written without rows
  std::vector<Column> columns = {Column::height, Column::width, Column::row,
                                 Column::column};  ///< of a goal that is a list
  int origin = 0;
  std::vector<Rectangle> goal_rectangles =
      {};                               ///< in place of a goal grid; any piece of the size will do
  std::vector<int> empty_in_goal = {};  ///< cells, beside those rectangles
  std::vector<std::vector<std::string>> equal = {};  ///< the names of some that may swap
  std::vector<std::pair<std::string, Freedom>> freedoms = {};
  std::string red = {};
  std::string gate_keeper = {};           ///< the only one that may enter the cells of its goal
  std::vector<std::string> written = {};  ///< the start's cells in the user's own marks
};

/// This is one entry of an input. Text that it does not have is empty.
struct Record : BoardSpec {
  int number = 1;                             ///< its line or, inside a JSON value, its place
  bool is_alone = false;                      ///< it is all that its input holds
  std::optional<Fault> fault = std::nullopt;  ///< then there is no board
  std::optional<PieceSpec> pieces = std::nullopt;
  std::string kind = {};  ///< of puzzle, where one command has several
  std::string metric = {};
  std::string variant = {};
  std::string cost = {};  ///< the name of a kind of cost, or what the moves are said to cost
  std::optional<std::string> moves = std::nullopt;
  std::string notation = {};
  std::string reason = {};  ///< why a solve found no moves
  std::string forms = {};   ///< the names of those in which it was read
  std::any checked = {};    ///< what the puzzle's check made of it
};

/// This is what is known beside the input.
struct Expectation {
  unsigned subject = subject::tiles;
  /// This is the puzzle's own check of a reading. It throws a Fault, and threads call it at once.
  std::function<std::any(const Record&)> check = nullptr;
  std::string_view layout = {};  ///< the name of the only form to try
  std::optional<Size> size = std::nullopt;
  std::optional<std::string> blank = std::nullopt;
  std::optional<std::string> wall = std::nullopt;
  std::size_t cells = 0;  ///< of a board, where its goal or its rules tell
  bool is_batch = false;
  bool is_goal = false;  ///< the input is one, so it is a single grid
  /// A start may be any number of moves, so no word on its line can be taken for an id or an extra.
  bool has_scrambles = false;
  // These are for rigid pieces.
  std::optional<CellGrid> goal = std::nullopt;
  std::vector<Column> columns = {};
  std::optional<int> origin = std::nullopt;

  /// In a picture each character is a cell, whatever it is.
  [[nodiscard]] bool has_pictures() const { return (subject & subject::pieces) != 0; }
};

struct TextLine {
  std::string_view text;
  int number = 0;
  bool after_gap = false;  ///< an empty line or a title comes before it
};

inline Record faulty_record(Fault fault) {
  Record record;
  record.number = fault.line;
  record.fault = std::move(fault);
  return record;
}

/// It gives the parts of a record's `variant`, which semicolons part.
std::vector<std::string_view> clauses_of(std::string_view variant);

/// It gives the place of a record's word among the choices, which are parted by bars. Without one,
/// `unsaid`.
std::size_t choice_in(std::string_view field, const std::string& word, std::string_view choices,
                      std::size_t unsaid);

}  // namespace puzzlesolve::input
