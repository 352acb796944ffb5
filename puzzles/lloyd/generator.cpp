#include "puzzles/lloyd/generator.hpp"

#include <ranges>

#include "puzzles/lloyd/graph/reachability.hpp"
#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/playback.hpp"
#include "puzzles/lloyd/search/planner.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzles/lloyd/space/ranked_space.hpp"
#include "puzzles/lloyd/space/solvability.hpp"
#include "puzzles/lloyd/tables/partition.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

bool is_solvable(const Board& board) { return !check_solvability(board).why_not(); }

/// It tells whether the goal has boards that cannot reach it.
bool has_unsolvable_boards(Board board) {
  if (board.is_classic()) return board.shape.cells() > 2;
  // If any such board exists, one of them is the goal with two different tiles exchanged.
  const auto first =
      std::find_if(board.goal.begin(), board.goal.end(), [](Tile tile) { return tile != blank; });
  const auto second = std::find_if(first, board.goal.end(),
                                   [&](Tile tile) { return tile != blank && tile != *first; });
  if (second == board.goal.end()) return false;
  board.start = board.goal;
  std::swap(board.start[first - board.goal.begin()], board.start[second - board.goal.begin()]);
  return !is_solvable(board);
}

/// It is for a board with walls or wrapping.
Cells unreachable_start(Board board, Random& random) {
  constexpr int most_shuffles = 2000;
  Cells tiles = board.goal;
  if (board.wall != blank) std::erase(tiles, board.wall);
  for (int shuffles = 0; shuffles < most_shuffles; ++shuffles) {
    random.shuffle(tiles);
    auto tile = tiles.begin();
    for (int cell = 0; cell < board.shape.cells(); ++cell)
      board.start[cell] = board.is_wall(cell) ? board.wall : *tile++;
    if (!is_solvable(board)) return board.start;
  }
  throw InputError(format_text("each of {} random boards with these tiles could reach this goal",
                               with_commas(most_shuffles)));
}

// These are the farthest 4x4 boards from a goal with its blank in a corner. Korf and Schultze
// (2005) enumerated the first.
constexpr Cost farthest_4x4 = 80;
constexpr Cost farthest_4x4_multi_tile = 43;

/// No tile needs more than a few times the board's span, even when moved on its own.
Cost beyond_any_board(Shape shape) {
  constexpr Cost farthest_from_a_corner = 2;
  if (shape == Shape{4, 4}) return farthest_4x4 + farthest_from_a_corner + 1;
  return Cost{8} * shape.cells() * (shape.width + shape.height);
}

}  // namespace

Board BoardGenerator::uniform(bool solvable) {
  if (!board_.is_plain_rectangle()) {
    board_.start =
        solvable ? random_reachable(board_, random_) : unreachable_start(board_, random_);
    return board_;
  }
  if (!solvable && !has_unsolvable_boards(board_)) {
    throw InputError("every board with these tiles can reach this goal");
  }
  board_.start = board_.goal;
  if (solvable && board_.blanks() == 0) return board_;
  do {
    random_.shuffle(board_.start);
    if (solvable && board_.shape.is_line()) {
      // Only the blanks' places are free.
      auto tile = board_.goal.begin();
      for (Tile& cell : board_.start) {
        if (cell == blank) continue;
        while (*tile == blank) ++tile;
        cell = *tile++;
      }
    }
  } while (is_solvable(board_) != solvable);
  return board_;
}

std::unique_ptr<Puzzle> BoardGenerator::draw_at(Cost distance, const Prover& prove,
                                                Context& context) {
  if (layer_distance_ != distance) layer_.clear();
  layer_distance_ = distance;
  const bool corner_4x4 = board_.shape == Shape{4, 4} && board_.is_classic() &&
                          board_.is_plain_rectangle() &&
                          orient(board_.shape, find_blank(board_.goal)).blank_cell == 0;
  if (const Cost most = board_.multi_tile ? farthest_4x4_multi_tile : farthest_4x4;
      corner_4x4 && distance > most) {
    throw InputError(
        format_text("no 4x4 board is {} moves from this goal; the most is {}", distance, most));
  }
  if (board_.is_plain_rectangle() && distance >= beyond_any_board(board_.shape)) {
    throw InputError(
        format_text("no {} board is {} moves from the goal", board_.shape.name(), distance));
  }
  const bool few_boards =
      board_.shape.cells() <= 10 || (board_.is_plain_line() && board_.blanks() <= 2) ||
      board_.blanks() == 0 || (!board_.is_plain_rectangle() && arrangement_digits(board_) < 7);
  std::optional<Cells> start;
  if (!few_boards && layer_.empty()) start = climb_to(distance, prove, context);
  if (!start && !few_boards && !RankedSpace::fits(board_)) return nullptr;
  if (!start && layer_.empty()) list_layer(distance, context);
  board_.start = start ? *start : layer_[random_.below(layer_.size())];
  return make_puzzle(board_);
}

void BoardGenerator::list_layer(Cost distance, Context& context) {
  const auto beyond = [&](Cost diameter) {
    return InputError(format_text("no {} board is {} moves from this goal; the most is {}",
                                  board_.shape.name(), distance, diameter));
  };
  if (RankedSpace::fits(board_)) {
    constexpr std::size_t most_listed = 200'000;
    const RankedSpace space(board_.shape, board_.multi_tile);
    DistanceCounts<std::uint64_t> found;
    detail::RankedCounter(space, context.setup.threads, context.budget)
        .count_from(space.rank(board_.goal), most_listed, found, distance);
    if (std::ssize(found.counts) <= distance) throw beyond(std::ssize(found.counts) - 1);
    for (const std::uint64_t rank : found.farthest) layer_.push_back(space.unrank(rank));
  } else {
    const GeneralSpace space(board_);
    detail::Search<GeneralSpace> search(space, context.budget);
    DistanceCounts<GeneralSpace::State> found;
    detail::count_by_queue(search, space.goal(), SIZE_MAX, distance, found);
    if (std::ssize(found.counts) <= distance) throw beyond(std::ssize(found.counts) - 1);
    for (GeneralSpace::State& state : found.farthest) {
      state.data.resize(board_.goal.size());
      layer_.push_back(std::move(state.data));
    }
  }
}

/// It walks away from the goal, and solves to see how far it has come. Once it is far enough, the
/// board that is wanted lies on that shortest solution.
std::optional<Cells> BoardGenerator::climb_to(Cost distance, const Prover& prove,
                                              Context& context) {
  constexpr int most_attempts = 3000;
  const GeneralSpace space(board_);
  const TileDistance manhattan(board_, &heuristics::manhattan);
  const auto cells_of = [&](const GeneralSpace::State& state) {
    return Cells(state.data.begin(), state.data.begin() + board_.shape.cells());
  };
  GeneralSpace::State best = space.goal();
  Cost best_distance = 0;
  for (int attempt = 0; attempt < most_attempts && distance > 0; ++attempt) {
    GeneralSpace::State state = best;
    std::optional<MoveCode> back;
    Cost steps = distance - best_distance + static_cast<Cost>(random_.below(6)) * (attempt > 0);
    for (; steps > 0; --steps) {
      if (steps % 256 == 0) context.budget.check();
      // Of two random moves take the one that leads further, and turn back only at a dead end.
      const auto moves = space.moves(state);
      const auto draw = [&] {
        MoveCode move = 0;
        do move = moves[random_.below(moves.size())];
        while (move == back && moves.size() > 1);
        return std::pair(manhattan.after(state, first_slide(move), 0), move);
      };
      if (moves.size() == 0) return std::nullopt;
      const auto [first, second] = std::array{draw(), draw()};
      const MoveCode move = (second.first > first.first ? second : first).second;
      back = space.inverse(state, move);
      space.advance(state, move);
    }
    board_.start = cells_of(state);
    const Solution solution = prove(*make_puzzle(board_));
    if (!solution.solved()) throw Stopped{solution.stop};
    if (solution.length() >= distance) {
      for (Cost step = 0; step < solution.length() - distance; ++step) {
        space.advance(state, solution.moves[step]);
      }
      return cells_of(state);
    }
    if (solution.length() >= best_distance) {
      best = state;
      best_distance = solution.length();
    }
  }
  return distance > 0 ? std::nullopt : std::optional(board_.goal);
}

std::vector<MoveCode> BoardGenerator::scramble_of(const Puzzle& puzzle, const Prover& solve,
                                                  Context& context) {
  if (!board_.open.empty()) return Generator::scramble_of(puzzle, solve, context);
  const std::vector<MoveCode> solution = solve(puzzle).moves;
  const BoardPlayback rules(board_);
  std::vector<MoveCode> back;
  for (const MoveCode move : std::views::reverse(solution))
    back.push_back(
        with_run(move_code(rules.end_of(move), opposite(direction_of(move))), run_of(move)));
  return back;
}

}  // namespace puzzlesolve::lloyd
