#include <random>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "puzzles/lloyd/board_source.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "puzzles/lloyd/lloyd.hpp"

namespace puzzlesolve::cli {

namespace {

/// Returns false, after saying why, if a board is out of reach.
bool write_boards(const Invocation& invocation, Solver& solver, lloyd::Generator& generator,
                  std::optional<std::uint64_t> distance, Output& output) {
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
    const auto draw = [&] {
      return distance ? generator.at_distance(static_cast<Cost>(*distance), prove, context)
                      : generator.uniform(!invocation.unsolvable);
    };
    std::optional<lloyd::Board> board;
    const Stop stop = until_stopped(
        [&] { board = invocation.distinct ? generator.unseen(draw, context) : draw(); });
    if (stop == Stop::cancelled || (stop != Stop::none && !distance)) throw Stopped{stop};
    if (stop != Stop::none) {
      print_error(fmt::format(
          "a board at distance {} is out of reach: {}; try a smaller distance{}", *distance,
          stop == Stop::dead_end ? "none turned up in thousands of tries" : describe(stop),
          stop == Stop::time ? ", or a longer --time-limit" : ""));
      return false;
    }
    if (!board) {
      print_note(fmt::format("only {} turned up{}", count_of(made, "distinct board"),
                             distance ? fmt::format(" at distance {}", *distance) : ""));
      break;
    }
    output << lloyd::one_line(*board, board->start) << "\n";
    if (distance) output.flush();
  }
  return true;
}

}  // namespace

int run_generate(const Invocation& invocation, Solver& solver) {
  expect_operands(invocation.operands, 1, 1, "generate WxH");
  const lloyd::Shape shape = lloyd::read_shape(invocation.operands[0], "the size");
  const auto& source = dynamic_cast<const lloyd::BoardSource&>(*invocation.source);
  lloyd::Generator generator(source.goal_board(shape, until_signalled()),
                             invocation.seed ? *invocation.seed : std::random_device()());

  Output output;
  for (std::uint64_t distance = invocation.distance.value_or(0);
       distance <= invocation.last_distance; ++distance) {
    if (!write_boards(invocation, solver, generator,
                      invocation.distance ? std::optional(distance) : std::nullopt, output))
      return exit_code::limit;
  }
  output.commit();
  return exit_code::solved;
}

}  // namespace puzzlesolve::cli
