// Reads a board as people write it. docs/boards.md gives the rules.
//
// It makes no guesses about the form. It lists the ways to read the text, from the plainest on, and
// keeps the first that give a valid puzzle. If those differ, it refuses and names them.
#pragma once

#include "puzzles/lloyd/text/layouts.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::lloyd {

/// Longer input is refused unread. A drawn board of the largest size, with its goal, fits.
inline constexpr std::size_t max_board_bytes = std::size_t{4} << 20;

struct ReadBoard {
  Board board;
  std::vector<std::string> notes = {};
  bool goal_by_name = false;  ///< the goal is the tiles in order, and not a grid
  int line = 1;               ///< of its first cell
  bool may_be_list = false;   ///< it is on one line, and other lines were skipped as text
  std::string id = {};        ///< of a line in a list, if it has one
};

/// A bad line of a list, with its id if that could still be read.
class LineError : public InputError {
 public:
  LineError(const std::string& message, std::string line_id)
      : InputError(message), id(std::move(line_id)) {}
  std::string id;
};

class BoardReader {
 public:
  BoardReader() = default;
  /// `goal` is a goal's name or its text, and `size` the shape of a flat list. Throws InputError.
  BoardReader(const std::optional<std::string>& goal, std::optional<Shape> size);

  /// Takes decoded text. Throws an InputError that begins with `source` and the line.
  [[nodiscard]] ReadBoard read(std::string_view text, std::string_view source) const;
  [[nodiscard]] std::optional<ReadBoard> try_read(std::string_view text) const;

  /// One line of a list: a board after an optional id. Throws an InputError without a place.
  [[nodiscard]] ReadBoard read_line(std::string_view line) const;

  /// Whether this many of the first few lines are each a board of their own.
  [[nodiscard]] bool begins_a_list(std::string_view text, int wanted = 2) const;

  /// The goal alone, as a solved board. Needs a size, unless the goal is text.
  [[nodiscard]] Board goal_board() const;

  [[nodiscard]] bool has_goal() const { return named_goal_ || !goal_grids_.empty(); }

 private:
  class Attempt;

  std::optional<Shape> size_;
  std::optional<NamedGoal> named_goal_;
  std::vector<Grid> goal_grids_;  ///< the ways to read the goal's text
};

/// Whether a line of a list holds nothing but space, separators or a comment.
bool is_filler(std::string_view line);

/// The same tiles with another named goal.
Board with_named_goal(const Board& board, NamedGoal goal);

/// "1 2 3/4 0 6/7 5 8", which reads back as the same cells.
std::string one_line(const Board& board, const Cells& cells);

}  // namespace puzzlesolve::lloyd
