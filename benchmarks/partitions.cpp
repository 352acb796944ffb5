// Compares pattern-table partitions on seeded, uniformly random square boards, by the nodes of one
// IDA* iteration at a fixed bound.
//
//   partitions SIDE BOUND BOARDS LAYOUT...
//
// A layout has a letter for each cell's pattern, after a dot for the blank: .aaaaaaabbbbbbbb
#include <cmath>
#include <iostream>

#include "puzzles/lloyd/exact/kernel_engine.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "puzzles/lloyd/rules/general_space.hpp"
#include "puzzles/lloyd/tables/table_store.hpp"
#include "puzzlesolve/detail/parallel.hpp"
#include "support/machine.hpp"

namespace puzzlesolve::lloyd {
namespace {

void compare_layout(const std::string& layout, Shape shape, Cost bound, std::size_t count) {
  Budget budget{Options()};
  const Stopwatch clock;
  Resources resources({.threads = available_cores()});
  const auto tables = resources.kept<TableStore>().get({shape, layout}, budget);
  const double build_seconds = clock.seconds();

  std::vector<double> nodes(count);
  parallel_for(count, available_cores(), [&](std::size_t seed) {
    const Board board = Generator(numbered_board(shape, NamedGoal::first), seed).uniform(true);
    KernelEngine<GeneralSpace, PatternEstimate, PatternAdapter> engine(
        board, {board, orient(shape, 0), tables}, {&algorithms::idastar},
        {MoveAutomaton::shared(shape, 10, budget)}, best_instruction_set());
    const Cost h = engine.estimates({}, budget).front();
    const detail::SubtreeJob job{{}, bound + h % 2, unlimited};
    if (h > job.bound) return;
    nodes[seed] = static_cast<double>(
        engine.searcher(budget)->search(job, [](std::uint64_t) { return true; }).generated);
  });
  double total = 0;
  double logarithms = 0;
  for (const double generated : nodes) {
    total += generated;
    logarithms += std::log(generated + 100);
  }
  const auto boards = static_cast<double>(count);
  std::cout << layout << "  " << tables->partition().sizes() << "  mean "
            << std::llround(total / boards) << "  geometric mean "
            << std::llround(std::exp(logarithms / boards)) << "  built in " << build_seconds << " s"
            << std::endl;
}

}  // namespace
}  // namespace puzzlesolve::lloyd

int main(int count, char** words) {
  if (count < 5) {
    std::cerr << "usage: partitions SIDE BOUND BOARDS LAYOUT...\n";
    return 2;
  }
  const int side = std::stoi(words[1]);
  for (int index = 4; index < count; ++index) {
    puzzlesolve::lloyd::compare_layout(words[index], {side, side}, std::stoi(words[2]),
                                       std::stoul(words[3]));
  }
}
