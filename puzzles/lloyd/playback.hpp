// A board's rules once more, for the replay.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"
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
    if (move == impossible) return obstacle_;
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

  [[nodiscard]] MoveCode resolve(const WrittenMove& move, Notation notation) const override {
    if (!move.piece.empty()) return move_of_tile(move);
    const int cell = cell_of(first_slide(move.code));
    if (cell == unsaid_cell && several_blanks_)
      throw InputError(
          "with several blanks a move names its blank, as in 2,3:L, or its tile, as in 7L");
    const Direction direction = direction_of(move.code);
    return with_run(move_code(cell == unsaid_cell ? last_blank_ : cell,
                              notation == Notation::tile ? opposite(direction) : direction),
                    run_of(move.code));
  }

  [[nodiscard]] std::optional<MoveCode> move_towards(const SceneValues& state) const override {
    std::optional<MoveCode> found;
    for_each_move([&](MoveCode move, int far_end) {
      const int cell = cell_of(first_slide(move));
      if (state[far_end] == blank &&
          state[cell] == scene_.values[*beside(cell, direction_of(move))] && !found)
        found = move;
    });
    return found;
  }

  std::optional<MoveCode> join(MoveCode first, MoveCode second) override {
    if (!multi_tile_ || direction_of(first) != direction_of(second)) return std::nullopt;
    const int run = run_of(first) + run_of(second);
    const int line = is_vertical(direction_of(first)) ? shape_.height : shape_.width;
    if (run >= line || end_of(first) != cell_of(first_slide(second))) return std::nullopt;
    --cost_;
    return with_run(first_slide(first), run);
  }

  /// Where the move leaves its blank.
  [[nodiscard]] int end_of(MoveCode move) const {
    int cell = cell_of(first_slide(move));
    for (int run = 0; run < run_of(move); ++run) cell = *beside(cell, direction_of(move));
    return cell;
  }

 private:
  [[nodiscard]] std::optional<int> beside(int cell, Direction direction) const {
    if (shape_.has_neighbour(cell, direction)) return cell + shape_.step(direction);
    if (!wraps_) return std::nullopt;
    return is_vertical(direction)
               ? shape_.cell(shape_.height - 1 - shape_.row(cell), shape_.column(cell))
               : shape_.cell(shape_.row(cell), shape_.width - 1 - shape_.column(cell));
  }

  /// It calls `visit(move, far_end)` for each legal move, with the cell of the last tile that it
  /// pushes.
  template <class Visit>
  void for_each_move(const Visit& visit) const {
    const std::vector<std::uint32_t>& tiles = scene_.values;
    const int end = several_blanks_ ? shape_.cells() : std::min(last_blank_ + 1, shape_.cells());
    for (int from = several_blanks_ ? 0 : last_blank_; from < end; ++from) {
      if (tiles[from] != blank) continue;
      for (const Direction direction : directions) {
        std::optional<int> cell = beside(from, direction);
        for (int run = 1; (run == 1 || multi_tile_) && cell && tiles[*cell] != blank &&
                          tiles[*cell] != scene_.wall;
             ++run) {
          visit(with_run(move_code(from, direction), run), *cell);
          cell = beside(*cell, direction);
        }
      }
    }
  }

  /// A direction beside a tile is the tile's own.
  [[nodiscard]] MoveCode move_of_tile(const WrittenMove& written) const {
    const std::optional<std::int64_t> number = to_integer(written.piece);
    const auto is_meant = [&](std::uint32_t tile) {
      return tile != blank && (scene_.labels[tile] == written.piece ||
                               (number && number == to_integer(scene_.labels[tile])));
    };
    obstacle_ = multi_tile_ ? "that tile is not in line with the blank"
                            : "that tile is not next to the blank";
    std::vector<std::pair<MoveCode, int>> meant;
    for_each_move([&](MoveCode move, int far_end) {
      if (!is_meant(scene_.values[far_end])) return;
      obstacle_ = "that tile cannot go that way";
      if (written.code == unsaid_direction ||
          direction_of(written.code) == opposite(direction_of(move)))
        meant.emplace_back(move, far_end);
    });
    if (meant.empty() && std::ranges::none_of(scene_.values, is_meant))
      throw InputError("the board has no such tile");
    // Round a board that wraps, one tile may reach the blank both ways.
    if (meant.size() > 1 && (several_blanks_ || meant[0].second != meant.back().second))
      throw InputError(
          "that could be several moves; name the blank's cell and direction, as in 2,3:L");
    return meant.empty() ? impossible : meant[0].first;
  }

  static constexpr MoveCode impossible = ~MoveCode{0};

  mutable const char* obstacle_ = nullptr;  ///< of the last move that was resolved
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
