// The pre-check, the heuristics and duplicate pruning against every board of small shapes.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "puzzles/lloyd/heuristics/linear_conflict.hpp"
#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/space/move_automaton.hpp"
#include "puzzles/lloyd/space/packed_space.hpp"
#include "puzzles/lloyd/space/solvability.hpp"
#include "puzzles/lloyd/tables/pattern_estimate.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::testing {
namespace {

using lloyd::PackedSpace;

/// Goals with each number of blanks, and with distinct and with repeated tiles.
std::vector<lloyd::Board> goals_of(lloyd::Shape shape, Random& random) {
  std::vector<lloyd::Board> boards;
  for (int blanks = 0; blanks <= std::min(shape.cells(), 3); ++blanks) {
    for (const int kinds : {shape.cells(), shape.cells() - blanks - 1, 2}) {
      lloyd::Cells goal(shape.cells());
      for (int cell = blanks; cell < shape.cells(); ++cell)
        goal[cell] = static_cast<lloyd::Tile>((cell - blanks) % std::max(kinds, 1) + 1);
      random.shuffle(goal);
      boards.push_back({shape, goal, goal});
    }
  }
  return boards;
}

/// Visits each board with its distance. It keeps three layers only, as 5x2 has 1,814,400 boards.
template <class Visit>
void for_each_board(const lloyd::Board& board, Visit&& visit) {
  std::vector<lloyd::Cells> before;
  std::vector<lloyd::Cells> layer = {board.goal};
  for (int distance = 0; !layer.empty(); ++distance) {
    std::vector<lloyd::Cells> next;
    for (const lloyd::Cells& cells : layer) {
      visit(cells, distance);
      for (lloyd::Cells& neighbour : neighbours_of(cells, board.shape.width)) {
        if (!std::binary_search(before.begin(), before.end(), neighbour))
          next.push_back(std::move(neighbour));
      }
    }
    std::sort(next.begin(), next.end());
    next.erase(std::unique(next.begin(), next.end()), next.end());
    before = std::exchange(layer, std::move(next));
  }
}

lloyd::PatternEstimate tables_for(const lloyd::Board& board, lloyd::Tier tier) {
  Budget budget{Options()};
  const lloyd::Orientation orientation = lloyd::orient(board.shape, lloyd::find_blank(board.goal));
  return {board, orientation,
          shared_resources().kept<TableCache>().get<lloyd::PatternTables>(
              lloyd::partitions_of(orientation, tier)[0], budget)};
}

/// Returns how many boards it checked.
int check_heuristics(const lloyd::Board& board) {
  const lloyd::TileDistance hamming(board, &heuristics::hamming);
  const lloyd::TileDistance manhattan(board, &heuristics::manhattan);
  const lloyd::LinearConflict linear(board);
  const lloyd::PatternEstimate small = tables_for(board, lloyd::Tier::small);
  const lloyd::PatternEstimate large = tables_for(board, lloyd::Tier::large);
  const PackedSpace space(board);
  int boards = 0;
  int faults = 0;
  for_each_board(board, [&](const lloyd::Cells& cells, int distance) {
    const PackedSpace::State state = PackedSpace::state_of(cells);
    const Cost estimate = small(state);
    const Cost by_small = lloyd::PatternEstimate::cost(estimate);
    bool sound = hamming(state) <= manhattan(state) && manhattan(state) <= linear(state) &&
                 linear(state) <= distance && manhattan(state) <= by_small && by_small <= distance;
    // Each walk down the tables is slow, and the large ones are checked by the same code.
    if (++boards % 8 == 0) {
      const Cost by_large = lloyd::PatternEstimate::cost(large(state));
      sound &= board.shape.cells() <= 9 ? by_large == distance : by_large <= distance;
      const MoveCode move = space.moves(state)[boards / 8 % 2];
      sound &= small.after(state, move, estimate) == small(space.apply(state, move));
    }
    faults += sound ? 0 : 1;
  });
  CHECK(faults == 0);
  return boards;
}

}  // namespace

TEST_SUITE("exhaustive") {
  TEST_CASE("the pre-check is exact on every small shape") {
    Random random(12);
    for (int width = 1; width <= 8; ++width) {
      for (int height = 1; width * height <= (sanitized ? 6 : 8); ++height) {
        for (lloyd::Board board : goals_of({width, height}, random)) {
          const auto truth = distances_to_goal(board);
          int faults = 0;
          std::sort(board.start.begin(), board.start.end());
          do
            faults +=
                lloyd::check_solvability(board).why_not().has_value() == truth.contains(board.start)
                    ? 1
                    : 0;
          while (std::next_permutation(board.start.begin(), board.start.end()));
          CHECK_MESSAGE(faults == 0, board.shape.name());
        }
      }
    }
  }

  TEST_CASE("the heuristics are admissible on 4x2, for each place of the blank") {
    for (const int cell : {0, 1, 6, 7})
      CHECK(check_heuristics(board_with_blank_at({4, 2}, cell)) == 20'160);
    CHECK(check_heuristics(board_with_blank_at({2, 4}, 3)) == 20'160);
  }

  TEST_CASE("the heuristics are admissible on all 3x3 boards" * doctest::skip(sanitized)) {
    for (const int cell : {0, 4, 5, 8})
      CHECK(check_heuristics(board_with_blank_at({3, 3}, cell)) == 181'440);
  }

  TEST_CASE("the automaton leaves a shortest way to every board") {
    for (const lloyd::Shape shape :
         {lloyd::Shape{4, 2}, lloyd::Shape{2, 4}, lloyd::Shape{3, sanitized ? 2 : 3}}) {
      const lloyd::Board board = board_with_blank_at(shape, 1);
      const auto truth = distances_to_goal(board);
      Budget budget{Options()};
      const lloyd::MoveFilter filter{lloyd::MoveAutomaton::shared(shape, 14, budget)};
      const PackedSpace space(board);
      // Follows only shortest ways, and of those only what the automaton allows.
      std::map<std::uint64_t, int> depths;
      for (const auto& [cells, distance] : truth)
        depths[PackedSpace::state_of(cells).cells] = distance;
      using Node = std::pair<std::uint64_t, std::uint32_t>;
      int refused = 0;
      const auto reached = distances_from(Node(space.goal().cells, 0), [&](const Node& node) {
        std::vector<Node> next;
        const PackedSpace::State state = PackedSpace::unpack(node.first);
        for (const MoveCode move : space.moves(state)) {
          const std::uint64_t child = space.apply(state, move).cells;
          if (depths.at(child) < depths.at(node.first)) continue;
          const auto edge = filter.after(node.second, move);
          if (edge) next.emplace_back(child, *edge);
          refused += edge ? 0 : 1;
        }
        return next;
      });
      for (const auto& [node, distance] : reached) depths.erase(node.first);
      CHECK(depths.empty());
      CHECK(refused > 0);
    }
  }

  TEST_CASE("each layout of the varied tier is as large as the small tier's") {
    for (const lloyd::Shape shape :
         {lloyd::Shape{4, 4}, lloyd::Shape{5, 5}, lloyd::Shape{6, 4}, lloyd::Shape{8, 3}}) {
      const auto partitions = lloyd::partitions_of(lloyd::orient(shape, 7), lloyd::Tier::varied);
      CHECK(partitions.size() > 2);
      for (const lloyd::Partition& partition : partitions) {
        CHECK(std::ssize(partition.layout) == shape.cells());
        CHECK(std::pair(partition.sizes(), partition.blank_cell()) ==
              std::pair(partitions[0].sizes(), partitions[0].blank_cell()));
      }
    }
  }

  TEST_CASE("every shape has a partition that the tables can index") {
    for (int width = 2; width <= 5; ++width) {
      for (int height = width; width * height <= (sanitized ? 16 : 25); ++height) {
        for (const lloyd::Tier tier : {lloyd::Tier::small, lloyd::Tier::large}) {
          MemoryAccount memory;
          const lloyd::Partition partition =
              lloyd::partitions_of(lloyd::orient({height, width}, 1), tier)[0];
          const lloyd::PatternTables tables(partition, memory, Budget(Options()));
          INFO(partition.layout);
          CHECK(tables.patterns().size() <= lloyd::max_patterns);
          const double ratio =
              static_cast<double>(lloyd::PatternTables::estimate_bytes(partition)) /
              static_cast<double>(tables.entry_bytes());
          if (tables.entry_bytes() > 100'000) CHECK((ratio > 0.7 && ratio < 1.5));
        }
      }
    }
  }
}

TEST_SUITE("lengthy") {
  TEST_CASE("the heuristics are admissible on all 5x2 boards" * doctest::skip(sanitized)) {
    for (const int cell : {9, 1, 7})
      CHECK(check_heuristics(board_with_blank_at({5, 2}, cell)) == 1'814'400);
  }
}

}  // namespace puzzlesolve::testing
