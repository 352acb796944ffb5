#include "solver/generation.hpp"

#include <random>

#include "puzzles/lloyd/board_source.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "puzzles/lloyd/lloyd.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

void draw_boards(const RequestDraft& draft, SolverCore& solver, lloyd::Generator& generator,
                 std::optional<std::uint64_t> distance, const BoardVisitor& visit) {
  for (std::uint64_t made = 0; made < draft.count; ++made) {
    Budget budget = solver.budget_for(draft.request);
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
                      : generator.uniform(!draft.unsolvable);
    };
    std::optional<lloyd::Board> board;
    const Stop stop =
        until_stopped([&] { board = draft.distinct ? generator.unseen(draw, context) : draw(); });
    if (stop == Stop::cancelled || (stop != Stop::none && !distance)) throw Stopped{stop};
    if (stop != Stop::none) {
      throw OutOfReach(format_text(
          "a board at distance {} is out of reach: {}; try a smaller distance{}", *distance,
          stop == Stop::dead_end ? "none turned up in thousands of tries" : describe(stop),
          stop == Stop::time ? ", or a longer --time-limit" : ""));
    }
    if (!board) {
      solver.resources().note(
          format_text("only {} turned up{}", count_of(made, "distinct board"),
                      distance ? format_text(" at distance {}", *distance) : ""));
      break;
    }
    visit(lloyd::one_line(*board, board->start));
  }
}

}  // namespace

void generate_boards(const RequestDraft& draft, std::string_view size, SolverCore& solver,
                     const BoardVisitor& visit) {
  const auto& source = dynamic_cast<const lloyd::BoardSource&>(*draft.source);
  const Budget waiting({.cancel = draft.request.cancel});
  lloyd::Generator generator(source.goal_board(lloyd::read_shape(size, "the size"), waiting),
                             draft.seed ? *draft.seed : std::random_device()());
  for (std::uint64_t distance = draft.distance.value_or(0); distance <= draft.last_distance;
       ++distance)
    draw_boards(draft, solver, generator, draft.distance ? std::optional(distance) : std::nullopt,
                visit);
}

}  // namespace puzzlesolve
