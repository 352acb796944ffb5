// A board's rules once more, for the replay.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/lloyd/rules/open_goal.hpp"
#include "puzzles/lloyd/text/move_text.hpp"
#include "puzzles/view_scripts.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {

/// Of the cells that a move changed, those of the moved tiles come first.
inline constexpr Drawing drawing{"grid", view_scripts::lloyd};

class BoardPlayback : public Playback {
 public:
  explicit BoardPlayback(const Board& board)
      : shape_(board.shape),
        several_blanks_(board.blanks() > 1),
        last_blank_(find_blank(board.start)),
        multi_tile_(board.multi_tile),
        wraps_(board.wraps),
        open_(board.open),
        costs_(board.costs) {
    scene_ = {.drawing = &drawing,
              .values = {board.start.begin(), board.start.end()},
              .sizes = {static_cast<std::uint32_t>(shape_.width)},
              .labels = board.labels,
              .goal = {board.goal.begin(), board.goal.end()},
              .wall = board.wall};
    if (open_.empty()) return;
    Board shown = goal_as_shown(board);
    scene_.labels = std::move(shown.labels);
    scene_.goal.assign(shown.goal.begin(), shown.goal.end());
  }

  std::optional<std::string> play(MoveCode move) override {
    if (move == far_tile)
      return multi_tile_ ? "that tile is not in line with the blank"
                         : "that tile is not next to the blank";
    const int first = cell_of(first_slide(move));
    std::vector<std::uint32_t>& tiles = scene_.values;
    if (first >= shape_.cells() || tiles[first] != blank) return "there is no blank to move there";
    if (run_of(move) > 1 && !multi_tile_) return "tiles move singly";
    path_.assign(1, first);
    for (int run = 0; run < run_of(move); ++run) {
      const std::optional<int> next = beside(static_cast<int>(path_.back()), direction_of(move));
      if (!next) return "the blank would leave the board";
      if (tiles[*next] == blank) return "the neighbouring cell is blank too";
      if (tiles[*next] == scene_.wall) return "a wall is in the way";
      path_.push_back(*next);
    }
    cost_ += costs_.empty() ? 1 : costs_[tiles[path_.back()]];
    for (std::size_t step = 1; step < path_.size(); ++step)
      std::swap(tiles[path_[step - 1]], tiles[path_[step]]);
    last_blank_ = static_cast<int>(path_.back());
    scene_.changed.swap(path_);
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override {
    for (std::size_t cell = 0; cell < scene_.values.size(); ++cell) {
      if (scene_.values[cell] != scene_.goal[cell] && (open_.empty() || !open_[cell])) return false;
    }
    return true;
  }

  [[nodiscard]] MoveCode parse(std::string_view word, Notation notation) const override {
    if (notation == Notation::number) return move_of_tile(word);
    return parse_move(word, shape_, several_blanks_ ? std::nullopt : std::optional(last_blank_),
                      notation);
  }

 private:
  [[nodiscard]] std::optional<int> beside(int cell, Direction direction) const {
    if (shape_.has_neighbour(cell, direction)) return cell + shape_.step(direction);
    if (!wraps_) return std::nullopt;
    return is_vertical(direction)
               ? shape_.cell(shape_.height - 1 - shape_.row(cell), shape_.column(cell))
               : shape_.cell(shape_.row(cell), shape_.width - 1 - shape_.column(cell));
  }

  [[nodiscard]] MoveCode move_of_tile(std::string_view label) const {
    const auto is_meant = [&](std::uint32_t tile) {
      return tile != blank &&
             (scene_.labels[tile] == label ||
              (to_integer(label) && to_integer(label) == to_integer(scene_.labels[tile])));
    };
    for (const Direction direction : directions) {
      std::optional<int> cell = beside(last_blank_, direction);
      for (int run = 1; (run == 1 || multi_tile_) && cell && cell != last_blank_; ++run) {
        if (is_meant(scene_.values[*cell])) return with_run(move_code(last_blank_, direction), run);
        cell = beside(*cell, direction);
      }
    }
    if (std::none_of(scene_.values.begin(), scene_.values.end(), is_meant))
      throw InputError("the board has no such tile");
    return far_tile;
  }

  static constexpr MoveCode far_tile = ~MoveCode{0};

  Shape shape_;
  bool several_blanks_;
  int last_blank_;
  bool multi_tile_;
  bool wraps_;
  std::vector<std::size_t> path_;  ///< of the blank, in the move that is being played
  std::vector<bool> open_;
  std::vector<Cost> costs_;
};

}  // namespace puzzlesolve::lloyd
