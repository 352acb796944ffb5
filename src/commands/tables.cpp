#include <filesystem>

#include "arguments/settings.hpp"
#include "commands/commands.hpp"
#include "common/words.hpp"
#include "formats/table.hpp"
#include "io/output.hpp"
#include "io/terminal.hpp"
#include "jobs/board_jobs.hpp"
#include "jobs/resources.hpp"
#include "lloyd/tables/table_file.hpp"

namespace puzzlesolve::cli {
namespace {

bool is_unfinished(const std::string& path) { return !path.ends_with(".pdb"); }

int build(const Arguments& arguments, Resources& resources, Output& output) {
  const lloyd::Shape shape = read_shape(arguments.operands[1], "the size");
  const lloyd::Board board = make_reader(arguments, shape).goal_board();
  if (!lloyd::has_tables(shape) || !board.is_classic()) {
    throw InputError(
        concat("tables are for boards with distinct tiles, one blank, two rows and columns or "
               "more, and at most ",
               lloyd::max_table_cells, " cells"));
  }
  const lloyd::Partition partition = lloyd::choose_partition(
      lloyd::orient(shape, lloyd::find_blank(board.goal)), read_tuning(arguments).tier);
  detail::Monitor monitor = resources.make_monitor();
  const std::uint64_t bytes = resources.tables.get(partition, monitor)->entry_bytes();
  output << concat(resources.tables.path_of(partition), " is ready: ", size_in_words(bytes),
                   ", after ", duration_in_words(monitor.seconds_used()), "\n");
  return exit_code::solved;
}

int list(Resources& resources, Output& output) {
  Table table{{{"board", true}, {"patterns", true}, {"size"}, {"file", true}}};
  for (const std::string& path : resources.tables.files()) {
    auto& row = table.rows.emplace_back(std::vector<std::string>{
        "-", "unfinished", size_in_words(Descriptor::open_regular(path).file_size()), path});
    try {
      if (is_unfinished(path)) continue;
      const lloyd::Partition partition = lloyd::read_table_header(path).partition;
      row[0] = partition.shape.name();
      row[1] = partition.sizes();
    } catch (const lloyd::BadTable&) {
      row[1] = "unreadable";
    }
  }
  if (table.rows.empty()) {
    print_note("there are no tables in " + resources.tables.folder());
  } else {
    output << table.aligned(output.takes_colour());
  }
  return exit_code::solved;
}

int verify(Resources& resources, Output& output) {
  detail::Monitor monitor = resources.make_monitor();
  int code = exit_code::solved;
  for (const std::string& path : resources.tables.files(true)) {
    try {
      if (is_unfinished(path)) continue;
      lloyd::verify_table_file(path, resources.threads, monitor);
      output << path << ": ok\n";
    } catch (const lloyd::BadTable& fault) {
      output << path << ": bad, as " << fault.what() << "\n";
      code = exit_code::unsolvable;
    }
  }
  return code;
}

int clear(Resources& resources, Output& output) {
  const std::vector<std::string> paths = resources.tables.files();
  for (const std::string& path : paths) {
    if (std::error_code error; !std::filesystem::remove(path, error) && error) {
      throw SystemError(concat("cannot remove ", path, ": ", error.message()));
    }
  }
  output << concat("removed ", count_of(paths.size(), "file"), " from ", resources.tables.folder(),
                   "\n");
  return exit_code::solved;
}

}  // namespace

int run_tables(const Arguments& arguments) {
  arguments.expect_operands(1, 2);
  const std::string& action = arguments.operands[0];
  const std::vector<std::string_view> actions = {"build", "list", "verify", "clear"};
  if (std::count(actions.begin(), actions.end(), action) == 0) {
    throw InputError(concat("tables takes build, list, verify or clear, not ", in_quotes(action),
                            suggestion(action, actions)));
  }
  const std::size_t operands = action == "build" ? 2 : 1;
  arguments.expect_operands(operands, operands);
  Resources resources(arguments);
  if (resources.tables.folder().empty())
    throw InputError("there is no cache folder; give --cache-dir DIR");

  Output output;
  int code = 0;
  const Stop stop = detail::until_stopped([&] {
    code = action == "build" ? build(arguments, resources, output)
                             : (action == "list"     ? list
                                : action == "verify" ? verify
                                                     : clear)(resources, output);
  });
  output.commit();
  if (stop == Stop::none) return code;
  print_error(concat("gave up on the tables: ", detail::describe(stop)));
  return stop == Stop::cancelled ? exit_code::interrupted : exit_code::limit;
}

}  // namespace puzzlesolve::cli
