#include "puzzles/blocks/playback.hpp"

#include "puzzles/view_scripts.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

/// Of the cells that a move changed, one of the piece's comes first.
constexpr Drawing drawing{"blocks", view_scripts::blocks};

using Path = std::vector<Direction>;

/// One piece among the others.
class Mover {
 public:
  Mover(const Tray& tray, const SceneValues& state, int anchor)
      : tray_(tray), state_(state), number_(state[anchor]), piece_(tray.pieces[number_ - 1]) {}

  /// Why the piece cannot step on from this anchor, if it cannot.
  [[nodiscard]] const char* obstacle(int anchor, Direction direction) const {
    if (!allows(piece_.freedom, direction)) return "that piece cannot go that way";
    for (const int start : piece_.cells) {
      const int cell = start - piece_.cells[0] + anchor;
      if (!tray_.has_neighbour(cell, direction)) return "the piece would leave the board";
      const std::uint32_t value = state_[cell + tray_.step(direction)];
      if (value == tray_.wall_value()) return "a wall is in the way";
      if (value != 0 && value != number_) return "another piece is in the way";
    }
    return nullptr;
  }

  /// A shortest that the metric counts as one move, and that keeps to its direction where it can.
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

/// With each straight run as a letter and its length.
std::string path_text(std::span<const Direction> path) {
  std::string text;
  for (auto first = path.begin(); first != path.end();) {
    const auto end =
        std::find_if(first, path.end(), [&](Direction direction) { return direction != *first; });
    text += direction_letters[*first];
    if (end - first > 1) text += std::to_string(end - first);
    first = end;
  }
  return text;
}

Path path_in(std::string_view text) {
  constexpr std::array<std::string_view, 4> words = {"up", "left", "right", "down"};
  const std::string lower = lower_case(text);
  Path path;
  for (std::string_view rest = lower; !rest.empty() || path.empty();) {
    const auto word =
        std::ranges::find_if(words, [&](std::string_view one) { return rest.starts_with(one[0]); });
    if (word == words.end()) throw InputError(in_quotes(text) + " is not a path such as R2 or DL");
    rest.remove_prefix(rest.starts_with(*word) ? word->size() : 1);
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(digits.size());
    path.insert(path.end(), digits.empty() ? 1 : parse_integer(digits, "a run count", 1, max_cells),
                static_cast<Direction>(word - words.begin()));
    if (std::ssize(path) > max_cells)
      throw InputError(in_quotes(text) + " is longer than any path need be");
  }
  return path;
}

const Piece& piece_named(const Tray& tray, std::string_view name) {
  auto piece = std::ranges::find(tray.pieces, name, &Piece::name);
  if (piece == tray.pieces.end())
    piece = std::ranges::find(tray.pieces, lower_case(name),
                              [](const Piece& one) { return lower_case(one.name); });
  if (piece == tray.pieces.end()) throw InputError("the board has no piece " + in_quotes(name));
  return *piece;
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
    }
    scene_.labels.emplace_back("#");
  }

  std::optional<std::string> play(MoveCode move) override {
    if (move == blocked) return obstacle_;
    const int from = origin_of(move);
    const int to = target_of(move);
    SceneValues& values = scene_.values;
    if (from >= tray_.cells() || piece_on(from) == nullptr || anchor_of(values[from]) != from)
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
  [[nodiscard]] MoveCode parse(std::string_view word, Notation /*notation*/) const override {
    const std::size_t colon = word.rfind(':');
    const Piece& piece = piece_named(tray_, word.substr(0, colon));
    const int from = anchor_of(static_cast<std::uint32_t>(&piece - tray_.pieces.data()) + 1);
    const Mover mover(tray_, scene_.values, from);
    int to = from;
    for (const Direction direction : path_in(word.substr(colon + 1))) {
      obstacle_ = mover.obstacle(to, direction);
      if (obstacle_ != nullptr) return blocked;
      to += tray_.step(direction);
    }
    return move_code(piece.kind, from, to);
  }

 private:
  static constexpr MoveCode blocked = move_code(max_kinds, 0, 0);

  [[nodiscard]] const Piece* piece_on(int cell) const {
    const std::uint32_t value = scene_.values[cell];
    return value == 0 || value == scene_.wall ? nullptr : &tray_.pieces[value - 1];
  }

  [[nodiscard]] int anchor_of(std::uint32_t number) const {
    return static_cast<int>(std::ranges::find(scene_.values, number) - scene_.values.begin());
  }

  const Tray& tray_;
  mutable const char* obstacle_ = nullptr;  ///< of the last move that was parsed
};

}  // namespace

std::unique_ptr<Playback> tray_playback(const Tray& tray) {
  return std::make_unique<TrayPlayback>(tray);
}

std::string name_move(const Tray& tray, const SceneValues& state, MoveCode move) {
  const int from = origin_of(move);
  return tray.pieces[state[from] - 1].name + ':' +
         path_text(Mover(tray, state, from).path(from, target_of(move)).value());
}

WrittenMove take_piece_move(const Tray& tray, std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(move_separators, 1));
  text.remove_prefix(word.size());
  const std::size_t mark = word.find_last_of(":+-");
  if (mark == 0 || mark == std::string_view::npos)
    throw InputError(in_quotes(word) + " is not a move such as A:R2, B:DL or A+2");
  const Piece& piece = piece_named(tray, word.substr(0, mark));

  Path path;
  if (word[mark] == ':') {
    path = path_in(word.substr(mark + 1));
  } else if (piece.freedom == Freedom::any) {
    throw InputError(in_quotes(word) + " does not say along which axis; write it as in A:R2");
  } else {
    const Direction forwards = piece.freedom == Freedom::across ? right : down;
    path.assign(parse_integer(word.substr(mark + 1), "a distance", 1, max_cells),
                word[mark] == '+' ? forwards : static_cast<Direction>(down - forwards));
  }

  std::vector<std::string> words;
  for (auto first = path.begin(); first != path.end();) {
    auto end =
        std::find_if(first, path.end(), [&](Direction direction) { return direction != *first; });
    if (tray.metric != Metric::slide) end = tray.metric == Metric::step ? first + 1 : path.end();
    words.push_back(piece.name + ':' + path_text({first, end}));
    first = end;
  }
  return {words[0], 1, {words.begin() + 1, words.end()}};
}

}  // namespace puzzlesolve::blocks
