#include "puzzles/blocks/playback.hpp"

#include <set>
#include <utility>

#include "input/spec.hpp"
#include "puzzles/view_scripts.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

/// Of the cells that a move changed, one of the piece's comes first.
constexpr Drawing drawing{"blocks", view_scripts::blocks};

using Path = std::vector<Direction>;

constexpr const char* off_the_board = "the piece would leave the board";

/// This is one piece among the others.
class Mover {
 public:
  Mover(const Tray& tray, const SceneValues& state, int anchor)
      : tray_(tray), state_(state), number_(state[anchor]), piece_(tray.pieces[number_ - 1]) {}

  /// It gives why the piece cannot step on from this anchor, if it cannot.
  [[nodiscard]] const char* obstacle(int anchor, Direction direction) const {
    if (!allows(piece_.freedom, direction)) return "that piece cannot go that way";
    for (const int start : piece_.cells) {
      const int cell = start - piece_.cells[0] + anchor;
      if (!tray_.has_neighbour(cell, direction)) return off_the_board;
      const std::uint32_t value = state_[cell + tray_.step(direction)];
      if (value == tray_.wall_value()) return "a wall is in the way";
      if (tray_.is_shut_to(piece_, cell + tray_.step(direction)))
        return "only one piece may pass the gate";
      if (value != 0 && value != number_) return "another piece is in the way";
    }
    return nullptr;
  }

  /// It finds a shortest path that the metric counts as one move, and that keeps to its direction
  /// where it can.
  [[nodiscard]] std::optional<Path> path(int from, int to) const {
    struct Visit {
      int anchor;
      std::size_t previous;
      Direction direction;
    };
    std::vector<Visit> visits = {{from, 0, up}};
    std::vector<bool> is_seen(state_.size());
    is_seen[from] = true;
    for (std::size_t taken = 0; taken < visits.size(); ++taken) {
      const Visit visit = visits[taken];
      if (visit.anchor == to) {
        Path steps;
        for (std::size_t at = taken; at != 0; at = visits[at].previous)
          steps.push_back(visits[at].direction);
        return Path(steps.rbegin(), steps.rend());
      }
      const int ways = taken == 0 || tray_.metric == Metric::move ? 4
                       : tray_.metric == Metric::slide            ? 1
                                                                  : 0;
      for (int turn = 0; turn < ways; ++turn) {
        const auto direction = static_cast<Direction>((visit.direction + turn) % 4);
        const int next = visit.anchor + tray_.step(direction);
        if (obstacle(visit.anchor, direction) != nullptr || is_seen[next]) continue;
        is_seen[next] = true;
        visits.push_back({next, taken, direction});
      }
    }
    return std::nullopt;
  }

 private:
  const Tray& tray_;
  const SceneValues& state_;
  std::uint32_t number_;
  const Piece& piece_;
};

/// This is a straight part of a path.
struct Run {
  Direction direction;
  int length;
};

std::vector<Run> runs_of(const Tray& tray, const SceneValues& state, MoveCode move) {
  const int from = origin_of(move);
  std::vector<Run> runs;
  for (const Direction direction :
       Mover(tray, state, from).path(from, target_of(move)).value_or(Path())) {
    if (runs.empty() || runs.back().direction != direction) runs.push_back({direction, 0});
    ++runs.back().length;
  }
  return runs;
}

class TrayPlayback : public Playback {
 public:
  explicit TrayPlayback(const Tray& tray) : tray_(tray) {
    scene_ = {.drawing = &drawing,
              .values = tray.start_values(),
              .sizes = {static_cast<std::uint32_t>(tray.width)},
              .labels = {"."},
              .goal = SceneValues(tray.cells()),
              .wall = tray.wall_value()};
    for (const Piece& piece : tray.pieces) {
      for (const int cell : piece.goal_cells)
        scene_.goal[cell] = static_cast<std::uint32_t>(scene_.labels.size());
      scene_.labels.push_back(piece.name);
      for (const std::string& mark : piece.written) {
        if (std::ranges::count(marks_, mark) == 0) marks_.push_back(mark);
      }
    }
    scene_.labels.emplace_back("#");
  }

  std::optional<std::string> play(MoveCode move) override {
    if (move == blocked) return obstacle_;
    const int from = origin_of(move);
    const int to = target_of(move);
    SceneValues& values = scene_.values;
    if (from >= tray_.cells() || piece_on(from) == nullptr ||
        anchor_in(values, values[from]) != from)
      return "no piece stands there";
    if (!Mover(tray_, values, from).path(from, to)) return "no one move takes the piece there";

    const std::uint32_t number = values[from];
    const std::vector<int>& cells = piece_on(from)->cells;
    scene_.changed.clear();
    for (const int cell : cells) values[cell - cells[0] + from] = 0;
    for (const int cell : cells) values[scene_.changed.emplace_back(cell - cells[0] + to)] = number;
    for (const int cell : cells) {
      if (values[cell - cells[0] + from] == 0) scene_.changed.push_back(cell - cells[0] + from);
    }
    ++cost_;
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override {
    const auto is_met = [&](const Piece& wanted) {
      if (wanted.goal_cells.empty()) return true;
      const Piece* const there = piece_on(wanted.goal_cells[0]);
      return there != nullptr && there->kind == wanted.kind &&
             std::ranges::all_of(wanted.goal_cells,
                                 [&](int cell) { return piece_on(cell) == there; });
    };
    return std::ranges::all_of(tray_.pieces, is_met) &&
           std::ranges::all_of(tray_.kept_empty,
                               [&](int cell) { return scene_.values[cell] == 0; });
  }

  /// A code holds only a path's ends, so the path as it was written is tried here.
  [[nodiscard]] MoveCode resolve(const WrittenMove& move, Notation /*notation*/) const override {
    const int from = anchor_in(scene_.values, move.code + 1);
    const Mover mover(tray_, scene_.values, from);
    int to = from;
    for (const input::Heading heading : move.path) {
      obstacle_ = mover.obstacle(to, static_cast<Direction>(heading));
      if (obstacle_ != nullptr && drives_out(move.code, to))
        return to == from ? no_move : move_code(tray_.pieces[move.code].kind, from, to);
      if (obstacle_ != nullptr) return blocked;
      to += tray_.step(static_cast<Direction>(heading));
    }
    return move_code(tray_.pieces[move.code].kind, from, to);
  }

  [[nodiscard]] std::optional<MoveCode> move_towards(const SceneValues& state) const override {
    const auto [old, now] = std::ranges::mismatch(scene_.values, state);
    const std::uint32_t number = std::max(*old, *now);
    if (number == scene_.wall) return std::nullopt;
    return move_code(tray_.pieces[number - 1].kind, anchor_in(scene_.values, number),
                     anchor_in(state, number));
  }

  [[nodiscard]] std::optional<Scene> start_as_written() const override {
    const auto is_named_as_written = [](const Piece& piece) {
      return std::ranges::count(piece.written, piece.name) == std::ssize(piece.written);
    };
    if (std::ranges::all_of(tray_.pieces, is_named_as_written)) return std::nullopt;
    return Scene{.drawing = &drawing,
                 .values = in_marks(tray_.start_values()),
                 .sizes = scene_.sizes,
                 .labels = marks_};
  }

  /// Equal marks do not say which piece is where, so it tries each piece that may have moved, on
  /// each anchor.
  [[nodiscard]] SceneValues state_written_as(const SceneValues& marks) const override {
    const SceneValues now = in_marks(scene_.values);
    std::set<std::uint32_t> movers;
    for (int cell = 0; cell < tray_.cells(); ++cell) {
      if (now[cell] != marks[cell] && piece_on(cell) != nullptr) movers.insert(scene_.values[cell]);
    }
    if (now == marks) return scene_.values;
    for (const std::uint32_t number : movers) {
      const std::vector<int>& cells = tray_.pieces[number - 1].cells;
      SceneValues without = scene_.values;
      std::ranges::replace(without, number, 0);
      for (int shift = -cells[0]; shift + cells.back() < tray_.cells(); ++shift) {
        if (!std::ranges::all_of(cells, [&](int cell) {
              return without[cell + shift] == 0 && marks[cell + shift] != 0;
            }))
          continue;
        SceneValues state = without;
        for (const int cell : cells) state[cell + shift] = number;
        if (in_marks(state) == marks) return state;
      }
    }
    return {};
  }

  std::optional<MoveCode> join(MoveCode first, MoveCode second) override {
    const int from = origin_of(first);
    const int to = target_of(second);
    if (tray_.metric == Metric::step || target_of(first) != origin_of(second) || from == to)
      return std::nullopt;
    // Nothing else has moved, so the way back is as free as the way there.
    if (!Mover(tray_, scene_.values, to).path(to, from)) return std::nullopt;
    --cost_;
    return move_code(kind_of(first), from, to);
  }

 private:
  static constexpr MoveCode blocked = move_code(max_kinds, 0, 0);

  [[nodiscard]] const Piece* piece_on(int cell) const {
    const std::uint32_t value = scene_.values[cell];
    return value == 0 || value == scene_.wall ? nullptr : &tray_.pieces[value - 1];
  }

  /// The car that the goal wants at the edge may go on, out of the board.
  [[nodiscard]] bool drives_out(std::size_t piece, int anchor) const {
    const Piece& car = tray_.pieces[piece];
    return std::string_view(obstacle_) == off_the_board && is_car(car, tray_.width) &&
           car.goal_cells.size() == car.cells.size() && car.goal_cells[0] == anchor;
  }

  /// It gives each cell as the place in `marks_` of what its user would write there.
  [[nodiscard]] SceneValues in_marks(SceneValues state) const {
    std::vector<std::size_t> cells_seen(tray_.pieces.size());
    for (std::uint32_t& value : state) {
      if (value == 0) continue;
      const std::string& mark = value == scene_.wall
                                    ? marks_[1]
                                    : tray_.pieces[value - 1].written.at(cells_seen[value - 1]++);
      value = static_cast<std::uint32_t>(std::ranges::find(marks_, mark) - marks_.begin());
    }
    return state;
  }

  static int anchor_in(const SceneValues& state, std::uint32_t number) {
    return static_cast<int>(std::ranges::find(state, number) - state.begin());
  }

  const Tray& tray_;
  std::vector<std::string> marks_ = {".", "#"};
  mutable const char* obstacle_ = nullptr;  ///< of the last move that was resolved
};

}  // namespace

std::unique_ptr<Playback> tray_playback(const Tray& tray) {
  return std::make_unique<TrayPlayback>(tray);
}

std::string name_move(const Tray& tray, const SceneValues& state, MoveCode move) {
  std::string name = tray.pieces[state[origin_of(move)] - 1].name + ':';
  for (const Run& run : runs_of(tray, state, move)) {
    name += direction_letters[run.direction];
    if (run.length > 1) name += std::to_string(run.length);
  }
  return name;
}

std::string describe_move(const Tray& tray, const SceneValues& state, MoveCode move) {
  std::string words = tray.pieces[state[origin_of(move)] - 1].name;
  const char* separator = " ";
  for (const Run& run : runs_of(tray, state, move)) {
    words += std::exchange(separator, " then ");
    words += input::heading_words.at(run.direction);
    if (run.length > 1) words += format_text(" {}", run.length);
  }
  return words;
}

}  // namespace puzzlesolve::blocks
