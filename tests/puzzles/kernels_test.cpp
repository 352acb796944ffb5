// Every kernel, at any number of threads, must give the textbook's moves and counts.
#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "puzzles/lloyd/search/board_engine.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::testing {
namespace {

/// Recursive IDA* with Manhattan, as in Korf's paper, for one blank.
struct TextbookSearch {
  explicit TextbookSearch(const lloyd::Board& board)
      : shape(board.shape), cells(board.start), home(lloyd::cells_by_tile(board.goal)) {
    int h = 0;
    for (int cell = 0; cell < shape.cells(); ++cell)
      h += cells[cell] == 0 ? 0 : shape.distance(cell, home[cells[cell]]);
    for (int bound = h; h > 0 && !descend(lloyd::find_blank(cells), -1, h, bound);) bound += 2;
  }

  // NOLINTNEXTLINE(misc-no-recursion): the textbook's form is the point.
  bool descend(int blank, int previous, int h, int left) {
    ++expanded;
    for (const lloyd::Direction direction : lloyd::directions) {
      const int next = blank + shape.step(direction);
      if (!shape.has_neighbour(blank, direction) || next == previous) continue;
      ++generated;
      const int next_h =
          h + shape.distance(blank, home[cells[next]]) - shape.distance(next, home[cells[next]]);
      if (next_h >= left) continue;
      std::swap(cells[blank], cells[next]);
      moves.push_back(lloyd::move_code(blank, direction));
      if (next_h == 0 || descend(next, blank, next_h, left - 1)) return true;
      moves.pop_back();
      std::swap(cells[blank], cells[next]);
    }
    return false;
  }

  lloyd::Shape shape;
  lloyd::Cells cells;
  std::vector<int> home;
  std::vector<MoveCode> moves;
  std::uint64_t generated = 0;
  std::uint64_t expanded = 0;
};

auto counts_and_moves(const Solution& solution) {
  return std::tuple(solution.statistics.generated, solution.statistics.expanded, solution.moves,
                    solution.lower_bound);
}

VectorUnit unit_of(const lloyd::InstructionSet& set) {
  return static_cast<VectorUnit>(&set - lloyd::instruction_sets().data());
}

/// A search that records its tree runs on the generic depth-first searcher, uncut.
void check_kernels(const lloyd::Board& board, const Method& method, Limits limits = {}) {
  Request request{.method = method, .limits = limits};
  SearchTree tree{1};
  const Solution expected = solve_puzzle(*lloyd::make_puzzle(board), request, 1, {&tree});
  REQUIRE(expected.kernel == "generic");
  for (const lloyd::InstructionSet& set : lloyd::instruction_sets()) {
    if (!set.runs_here()) continue;
    request.widest_kernel = unit_of(set);
    for (const unsigned threads : {1, 3}) {
      const Solution found = solve_puzzle(*lloyd::make_puzzle(board), request, threads);
      INFO(board.shape.name(), " ", found.heuristic, " ", found.kernel, " ", threads);
      CHECK(found.kernel == set.name);
      CHECK(counts_and_moves(found) == counts_and_moves(expected));
    }
  }
}

}  // namespace

TEST_SUITE("every_kernel_runs_here") {
  TEST_CASE(
      "a kernel that this processor lacks is named, and the suite is then listed as skipped") {
    for (const lloyd::InstructionSet& set : lloyd::instruction_sets()) {
      if (set.kernels != nullptr && !set.runs_here()) {
        MESSAGE("SKIPPED: this processor lacks ", std::string(set.name),
                ", so that kernel is not tested");
      } else if (set.kernels != nullptr) {
        CHECK(&lloyd::best_instruction_set(unit_of(set)) == &set);
      }
    }
  }
}

TEST_SUITE("kernels") {
  TEST_CASE("Manhattan gives the counts of a recursive search") {
    Random random(13);
    std::uint64_t most = 0;
    for (const lloyd::Shape shape : {lloyd::Shape{4, 4}, lloyd::Shape{3, 3}, lloyd::Shape{5, 3},
                                     lloyd::Shape{2, 8}, lloyd::Shape{16, 1}, lloyd::Shape{5, 5}}) {
      for (int trial = 0; trial < (sanitized ? 3 : 8); ++trial) {
        const lloyd::Board board = scrambled(board_with_blank_at(shape, trial), 44, random);
        const TextbookSearch expected(board);
        const Solution found = solve_board(board, {&algorithms::idastar}, 2);
        CHECK(counts_and_moves(found) == std::tuple(expected.generated, expected.expanded,
                                                    expected.moves, std::ssize(expected.moves)));
        if (shape.cells() <= 16) check_kernels(board, {&algorithms::idastar});
        most = std::max(most, expected.generated);
      }
    }
    CHECK_MESSAGE(most > 1'000'000, "some search must be large enough to be cut up and shared");
  }

  TEST_CASE("Hamming, zero, repeated tiles and the automaton") {
    Random random(14);
    for (const char* const goal :
         {"1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", "a a b b/a . b b/c c d d", "1 2/3 0/4 5"}) {
      for (const Prune prune : {Prune::parent, Prune::duplicates}) {
        const lloyd::Board solved = solved_board(goal);
        check_kernels(scrambled(solved, 14, random),
                      {&algorithms::idastar, &heuristics::zero, prune});
        check_kernels(scrambled(solved, 24, random),
                      {&algorithms::idastar, &heuristics::hamming, prune});
        check_kernels(scrambled(solved, 36, random),
                      {&algorithms::idastar, &heuristics::manhattan, prune});
      }
    }
  }

  TEST_CASE("a light weight keeps its promise, and costs about as many nodes as none at most") {
    Random random(21);
    for (int trial = 0; trial < (sanitized ? 2 : 6); ++trial) {
      const lloyd::Board board = scrambled(board_with_blank_at({4, 4}, trial), 44, random);
      const TextbookSearch plain(board);
      for (const double weight : {1.001, 1.1, 1.333}) {
        const Method method{.algorithm = &algorithms::idastar, .weight = weight};
        check_kernels(board, method);
        const Solution found = solve_board(board, method);
        CHECK(static_cast<double>(found.moves.size()) <=
              weight * static_cast<double>(plain.moves.size()));
        CHECK(found.lower_bound <= std::ssize(plain.moves));
        CHECK(found.statistics.generated < 8 * plain.generated + 1000);
      }
    }
  }

  TEST_CASE("the varied tier gives the same moves, and some boards another layout" *
            doctest::skip(sanitized)) {
    Random random(22);
    int others = 0;
    for (int trial = 0; trial < 8; ++trial) {
      const lloyd::Board board = scrambled(board_with_blank_at({4, 4}, 15), 400, random);
      const Solution small = solve_board(board, {&algorithms::idastar, &heuristics::small_tables});
      const Solution varied =
          solve_board(board, {&algorithms::idastar, &heuristics::varied_tables});
      CHECK(varied.moves == small.moves);
      const auto estimates = [&](const HeuristicKind* kind) {
        return solve_puzzle(*lloyd::make_puzzle(board),
                            {.method = {&algorithms::idastar, kind}, .wants_estimates = true})
            .estimates;
      };
      others +=
          estimates(&heuristics::small_tables) != estimates(&heuristics::varied_tables) ? 1 : 0;
    }
    CHECK(others > 0);
  }

  TEST_CASE("views of two layouts give each one's own sums, in every kernel" *
            doctest::skip(sanitized)) {
    Random random(23);
    const lloyd::Board board = scrambled(board_with_blank_at({4, 4}, 15), 300, random);
    const lloyd::Orientation orientation = lloyd::orient(board.shape, 15);
    const auto partitions = lloyd::partitions_of(orientation, lloyd::Tier::varied);
    Budget budget{Options()};
    const auto layout = [&](std::size_t index) {
      return lloyd::PatternEstimate(board, orientation,
                                    shared_resources().kept<TableCache>().get<lloyd::PatternTables>(
                                        partitions[index], budget));
    };
    const lloyd::PatternEstimate mixed(board.shape, {layout(1).views()[0], layout(2).views()[1]});
    const auto start = lloyd::GeneralSpace::state_of(board.start);
    CHECK(lloyd::PatternEstimate::sum_in(mixed(start), 0) ==
          lloyd::PatternEstimate::sum_in(layout(1)(start), 0));
    CHECK(lloyd::PatternEstimate::sum_in(mixed(start), 1) ==
          lloyd::PatternEstimate::sum_in(layout(2)(start), 1));

    const Method method{&algorithms::idastar};
    const lloyd::MoveFilter filter{lloyd::MoveAutomaton::shared(board.shape, 8, budget)};
    Context context{budget, shared_resources(), {}};
    const Solution plain = lloyd::BoardEngine<lloyd::GeneralSpace, lloyd::PatternEstimate>(
                               board, mixed, method, filter)
                               .solve(context);
    REQUIRE(plain.statistics.generated > 10'000);
    for (const lloyd::InstructionSet& set : lloyd::instruction_sets()) {
      if (!set.runs_here()) continue;
      const Solution fast =
          lloyd::KernelEngine<lloyd::GeneralSpace, lloyd::PatternEstimate, lloyd::PatternAdapter>(
              board, mixed, method, filter, set)
              .solve(context);
      CHECK(fast.moves == plain.moves);
      CHECK(fast.statistics.generated == plain.statistics.generated);
    }
  }

  TEST_CASE("pattern tables, with one view and two, on narrow and wide indexes") {
    Random random(15);
    std::vector<std::pair<lloyd::Shape, int>> cases = {{{3, 3}, 4}, {{3, 3}, 1}, {{4, 3}, 11},
                                                       {{5, 2}, 2}, {{2, 2}, 3}, {{4, 4}, 15}};
    if (!sanitized)
      cases.insert(cases.end(), {{{4, 4}, 9}, {{4, 4}, 7}, {{6, 3}, 6}, {{4, 5}, 19}});
    for (const auto& [shape, blank_cell] : cases) {
      for (const Prune prune : {Prune::parent, Prune::duplicates}) {
        const lloyd::Board board = scrambled(board_with_blank_at(shape, blank_cell), 60, random);
        check_kernels(board, {&algorithms::idastar, &heuristics::small_tables, prune});
        if (shape.cells() <= 9)
          CHECK(solve_board(board, {&algorithms::idastar, &heuristics::large_tables}).moves ==
                TextbookSearch(board).moves);
        const lloyd::Board easier = scrambled(board, 40, random);
        const std::vector<MoveCode> first_shortest = TextbookSearch(easier).moves;
        CHECK(solve_board(easier, {&algorithms::idastar, &heuristics::small_tables, prune}).moves ==
              first_shortest);
        CHECK(solve_board(easier, {&algorithms::astar, &heuristics::small_tables}).moves.size() ==
              first_shortest.size());
      }
    }
  }

  TEST_CASE("a node limit stops every kernel at the same node") {
    const lloyd::Board board = testing::read_board("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0").board;
    for (const std::uint64_t nodes : {1, 2, 50, 2048, 2049, 77'777, sanitized ? 9 : 1'234'567}) {
      for (const HeuristicKind* heuristic : {&heuristics::manhattan, &heuristics::small_tables}) {
        check_kernels(board, {&algorithms::idastar, heuristic}, {.nodes = nodes});
      }
      CHECK(solve_board(board, {&algorithms::idastar}, 2, {.nodes = nodes}).statistics.generated ==
            nodes);
    }
  }

  TEST_CASE("a search that is stopped and resumed again and again ends like an unbroken one") {
    Random random(16);
    const auto puzzle =
        lloyd::make_puzzle(scrambled(board_with_blank_at({4, 4}, 0), sanitized ? 44 : 60, random));
    const Request request{{&algorithms::idastar}};
    const Solution unbroken = solve_puzzle(*puzzle, request);
    ResumePoint point;
    Solution last;
    int runs = 0;
    for (std::uint64_t nodes = 10; !last.solved(); nodes += nodes / 2) {
      Budget budget({.limits = {.nodes = nodes}});
      const Context context{budget, shared_resources(), {.threads = runs % 2 == 0 ? 1U : 2U}};
      last =
          Task{*puzzle, request, context, point, [&](const ResumePoint& at) { point = at; }}.run();
      ++runs;
    }
    CHECK(runs > 10);
    CHECK(counts_and_moves(last) == counts_and_moves(unbroken));
  }
}

}  // namespace puzzlesolve::testing
