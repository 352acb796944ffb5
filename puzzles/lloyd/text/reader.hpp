// Reads boards as people write them. docs/boards.md gives the rules.
//
//   text → tokens → rows → document → board
//
// Each step has one result. A board that fails the last is an error, never the start of another
// reading, and each token is used, is a comment or decoration, or is reported.
#pragma once

#include "puzzles/lloyd/text/lists.hpp"
#include "puzzles/lloyd/text/tiles.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::lloyd {

/// Longer input is refused unread, unless it is a list. A drawn board of the largest size, with its
/// goal, fits.
inline constexpr std::size_t max_board_bytes = std::size_t{4} << 20;

struct ReadBoard {
  Board board = {};
  std::vector<std::string> notes = {};
  bool goal_by_name = false;  ///< the goal is the tiles in order, and not a grid
  int line = 1;               ///< of its first cell
  std::string id = {};
  std::optional<Fault> fault = std::nullopt;  ///< then there is no board
};

class BoardReader {
 public:
  struct Settings {
    std::optional<std::string> goal = std::nullopt;  ///< a name, or a grid's text
    std::optional<Shape> size = std::nullopt;
    std::optional<std::string> blank = std::nullopt;
    std::optional<bool> positions = std::nullopt;
  };

  BoardReader() = default;
  /// Throws InputError.
  explicit BoardReader(const Settings& settings);

  /// Takes decoded text that holds one board. Throws an InputError that begins with `source`.
  [[nodiscard]] ReadBoard read(std::string_view text, std::string_view source) const;
  /// Text that is no list, and holds any number of boards.
  [[nodiscard]] std::vector<ReadBoard> read_all(std::string_view text) const {
    return read_text(text, true);
  }

  /// Nothing unless the text begins as a list. `is_all` if it is a whole file.
  [[nodiscard]] std::optional<ListForm> form_of_list(std::string_view first_lines,
                                                     bool is_all) const;
  [[nodiscard]] ReadBoard read_line(std::string_view line, const ListForm& form = {}) const;

  /// The goal alone, as a solved board. Needs a size, unless the goal is a grid.
  [[nodiscard]] Board goal_board() const;

 private:
  [[nodiscard]] std::vector<ReadBoard> read_text(std::string_view text, bool in_batch) const;
  void add_boards(Document document, bool in_batch, std::vector<ReadBoard>& boards) const;
  [[nodiscard]] ReadBoard make_board(const Grid& start, const Grid* goal,
                                     const Directives& directives) const;

  Expectation expected_;
  std::optional<bool> positions_;
  std::optional<NamedGoal> named_goal_;
  std::optional<Arrangement> goal_;
};

/// "SOURCE, line 3: message".
std::string describe(const Fault& fault, std::string_view source);

/// Whether the text has rows of tiles, even with a slip in them.
bool looks_like_boards(std::string_view text);

/// The same tiles with another named goal.
Board with_named_goal(const Board& board, NamedGoal goal);

/// "1 2 3/4 0 6/7 5 8", which reads back as the same cells.
std::string one_line(const Board& board, const Cells& cells);

}  // namespace puzzlesolve::lloyd
