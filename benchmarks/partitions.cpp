// Compares pattern-table partitions on seeded, uniformly random boards, by the nodes of one IDA*
// iteration whose bound is MARGIN above the board's Manhattan distance.
//
//   partitions WxH MARGIN BOARDS LAYOUT...
//
// Each line also gives the mean if every board had the best of the layouts so far.
// A layout has a letter for each cell's pattern, after a dot for the blank: .aaaaaaabbbbbbbb
#include <cmath>
#include <iostream>

#include "input/vocabulary.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "puzzles/lloyd/search/board_engine.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzlesolve/detail/parallel.hpp"
#include "support/machine.hpp"
#include "support/words.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::lloyd {
namespace {

double geometric_mean(const std::vector<double>& nodes) {
  double logarithms = 0;
  for (const double generated : nodes) logarithms += std::log(generated + 100);
  return std::exp(logarithms / static_cast<double>(nodes.size()));
}

void compare_layout(const std::string& layout, Shape shape, Cost margin,
                    std::vector<double>& fewest) {
  const std::size_t count = fewest.size();
  Budget budget{Options()};
  const Stopwatch clock;
  Resources resources({.threads = available_cores()});
  const auto tables =
      resources.kept<TableCache>().get<PatternTables>(Partition{shape, layout}, budget);
  const double build_seconds = clock.seconds();

  std::vector<double> nodes(count);
  parallel_for(count, available_cores(), [&](std::size_t seed) {
    const Board board = BoardGenerator(numbered_board(shape, NamedGoal::first), seed).uniform(true);
    KernelEngine<GeneralSpace, PatternEstimate, PatternAdapter> engine(
        board, {board, orient(shape, 0), tables}, {&algorithms::idastar},
        {MoveAutomaton::shared(shape, 10, budget)}, best_instruction_set());
    const Cost h = engine.estimates({}, budget).front();
    const detail::SubtreeJob job{
        {},
        TileDistance(board, &heuristics::manhattan)(GeneralSpace::state_of(board.start)) + margin,
        unlimited};
    if (h > job.bound) return;
    nodes[seed] = static_cast<double>(
        engine.searcher(budget)->search(job, [](std::uint64_t) { return true; }).generated);
  });
  for (std::size_t seed = 0; seed < count; ++seed)
    fewest[seed] = std::min(fewest[seed], nodes[seed]);
  std::cout << fmt::format(
                   "{}  {}  geometric mean {:.0f}  of the best so far {:.0f}  built in {:.1f} s",
                   layout, tables->partition().sizes(), geometric_mean(nodes),
                   geometric_mean(fewest), build_seconds)
            << std::endl;
}

}  // namespace
}  // namespace puzzlesolve::lloyd

int main(int count, char** words) {
  if (count < 5) {
    std::cerr << "usage: partitions WxH MARGIN BOARDS LAYOUT...\n";
    return 2;
  }
  const puzzlesolve::input::Size size = puzzlesolve::input::size_in(words[1]).value();
  std::vector<double> fewest(std::stoul(words[3]), INFINITY);
  for (int index = 4; index < count; ++index) {
    puzzlesolve::lloyd::compare_layout(words[index], {size.width, size.height}, std::stoi(words[2]),
                                       fewest);
  }
}
