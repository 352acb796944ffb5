#include <random>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "puzzles/lloyd/board_source.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "puzzles/lloyd/lloyd.hpp"

namespace puzzlesolve::cli {

int run_generate(const Invocation& invocation, Solver& solver) {
  expect_operands(invocation.operands, 1, 1, "generate WxH");
  const lloyd::Shape shape = lloyd::read_shape(invocation.operands[0], "the size");
  const auto& source = dynamic_cast<const lloyd::BoardSource&>(*invocation.source);
  lloyd::Generator generator(source.goal_board(shape, until_signalled()),
                             invocation.seed ? *invocation.seed : std::random_device()());
  const std::optional<std::uint64_t> distance = invocation.distance;

  Output output;
  for (std::uint64_t made = 0; made < invocation.count; ++made) {
    Budget budget = solver.budget_for(invocation.request);
    Context context{budget, solver.resources()};
    unsigned level = 0;
    const auto prove = [&](const lloyd::Board& board) {
      Solution solution =
          solver.solve(*lloyd::make_puzzle(board), {.must_prove = true}, budget, level);
      level = solution.last_stage.level;
      return solution;
    };
    lloyd::Board board;
    const Stop stop = until_stopped([&] {
      board = distance ? generator.at_distance(static_cast<Cost>(*distance), prove, context)
                       : generator.uniform(!invocation.unsolvable);
    });
    if (stop == Stop::cancelled) throw Stopped{stop};
    if (stop != Stop::none) {
      print_error(fmt::format(
          "a {} board at distance {} is out of reach: {}; try a smaller distance{}", shape.name(),
          distance.value_or(0),
          stop == Stop::dead_end ? "none turned up in thousands of tries" : describe(stop),
          stop == Stop::time ? ", or a longer --time-limit" : ""));
      return exit_code::limit;
    }
    output << lloyd::one_line(board, board.start) << "\n";
    if (distance) output.flush();
  }
  output.commit();
  return exit_code::solved;
}

}  // namespace puzzlesolve::cli
