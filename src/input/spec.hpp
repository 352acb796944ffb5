// A board as its user gave it, before any puzzle has made sense of it. Free text, a record's fields
// and a caller's array each fill one in directly.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesolve::input {

inline constexpr int max_cells = 65'535;

/// Why some input is not a board, and what to type instead.
struct Fault {
  std::string message;
  int line = 0;

  /// "SOURCE, line 3: message".
  [[nodiscard]] std::string describe(std::string_view source) const;
};

struct Size {
  int width = 0;
  int height = 0;

  /// Without overflow, for a size that no board could have.
  [[nodiscard]] std::int64_t cells() const { return std::int64_t{width} * height; }
  [[nodiscard]] bool is_line() const { return width == 1 || height == 1; }
  [[nodiscard]] Size transposed() const { return {height, width}; }
  [[nodiscard]] std::string name() const;
  friend bool operator==(const Size&, const Size&) = default;
};

/// The orders in which a goal may lay out the tiles.
enum class NamedGoal : std::uint8_t { last, first, snail };
inline constexpr std::array<std::string_view, 3> goal_names = {"last", "first", "snail"};

/// Of the usual goal, only the first rows, and perhaps the first column.
struct GoalStage {
  int rows = 1;
  bool has_first_column = false;
};

struct CellGrid {
  std::vector<std::string> cells;           ///< row by row
  std::optional<Size> size = std::nullopt;  ///< none for a flat list
  std::vector<int> lines = {};              ///< of each cell, if it is from a text with lines
  bool may_be_flat = false;                 ///< it is one column, of as many cells as a square has

  [[nodiscard]] int line_of(std::size_t cell = 0) const {
    return cell < lines.size() ? lines[cell] : 0;
  }
};

/// What the numbers in a grid are.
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
  bool id_may_be_tile = false;  ///< it stood before tiles that are no complete board by themselves
  std::vector<std::string> notes = {};
};

/// One entry of an input. Text that it does not have is empty.
struct Record : BoardSpec {
  int number = 1;                             ///< its line or, inside a JSON value, its place
  bool is_alone = false;                      ///< it is all that its input holds
  std::optional<Fault> fault = std::nullopt;  ///< then there is no board
  std::string kind = {};                      ///< of puzzle, where one command has several
  std::string metric = {};
  std::string variant = {};
  std::string cost = {};  ///< the name of a kind of cost, or what the moves are said to cost
  std::optional<std::string> moves = std::nullopt;
  std::string notation = {};
  std::string reason = {};  ///< why a solve found no moves
};

/// What the user said beside the input.
struct Expectation {
  std::optional<Size> size = std::nullopt;
  std::optional<std::string> blank = std::nullopt;
  std::optional<std::string> wall = std::nullopt;
  std::size_t cells = 0;      ///< of the goal, if that is a grid
  bool is_one_grid = false;   ///< so repeated tiles begin no other
  bool has_pictures = false;  ///< the grids of its records are pictures
  bool has_words = false;     ///< they are flat lists of words, which spaces part
};

inline Record faulty_record(Fault fault) {
  Record record;
  record.number = fault.line;
  record.fault = std::move(fault);
  return record;
}

/// The parts of a record's `variant`, which semicolons part.
std::vector<std::string_view> clauses_of(std::string_view variant);

/// The place of a record's word among the choices, which are parted by bars. Without one, `unsaid`.
std::size_t choice_in(std::string_view field, const std::string& word, std::string_view choices,
                      std::size_t unsaid);

}  // namespace puzzlesolve::input
