#include <random>

#include "arguments/settings.hpp"
#include "commands/commands.hpp"
#include "common/words.hpp"
#include "io/output.hpp"
#include "io/terminal.hpp"
#include "jobs/board_jobs.hpp"
#include "jobs/resources.hpp"
#include "lloyd/solving/generator.hpp"

namespace puzzlesolve::cli {

int run_generate(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  const lloyd::Shape shape = read_shape(arguments.operands[0], "the size");
  const std::uint64_t count = arguments.count("count", 0, unlimited).value_or(1);
  const std::optional<std::uint64_t> distance = arguments.count("distance", 0, 1'000'000'000'000);
  const std::optional<std::uint64_t> seed = arguments.count("seed", 0, unlimited);
  if (distance && arguments.has("unsolvable"))
    throw InputError("an unsolvable board has no --distance");
  Resources resources(arguments);
  lloyd::Generator generator(make_reader(arguments, shape).goal_board(),
                             seed ? *seed : std::random_device()());

  Output output;
  for (std::uint64_t made = 0; made < count; ++made) {
    lloyd::Board board;
    const Stop stop = detail::until_stopped([&] {
      detail::Monitor monitor = resources.make_monitor();
      Context context{monitor, resources.threads};
      board = distance
                  ? generator.at_distance(static_cast<Cost>(*distance), resources.tables, context)
                  : generator.uniform(!arguments.has("unsolvable"));
    });
    if (stop == Stop::cancelled) throw Interrupted();
    if (stop != Stop::none) {
      print_error(concat(
          "a ", shape.name(), " board at distance ", distance.value_or(0), " is out of reach: ",
          stop == Stop::dead_end ? "none turned up in thousands of tries" : detail::describe(stop),
          "; try a smaller distance", stop == Stop::time ? ", or a longer --time-limit" : ""));
      return exit_code::limit;
    }
    output << lloyd::one_line(board, board.start) << "\n";
    if (distance) output.flush();
  }
  output.commit();
  return exit_code::solved;
}

}  // namespace puzzlesolve::cli
