#include <filesystem>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "formats/table.hpp"
#include "puzzles/lloyd/board_source.hpp"
#include "puzzles/lloyd/tables/table_file.hpp"
#include "puzzles/lloyd/tables/table_store.hpp"

namespace puzzlesolve::cli {
namespace {

bool is_unfinished(const std::string& path) { return !path.ends_with(".pdb"); }

int build_ahead(const Invocation& invocation, lloyd::TableStore& store, Budget& budget,
                Output& output) {
  const auto& source = dynamic_cast<const lloyd::BoardSource&>(*invocation.source);
  const lloyd::Shape shape = lloyd::read_shape(invocation.operands[1], "the size");
  const lloyd::Board board = source.goal_board(shape, budget);
  const int most_cells = board.multi_tile ? lloyd::max_multi_tile_cells : lloyd::max_table_cells;
  if (!lloyd::has_tables(shape) || !board.is_classic() || shape.cells() > most_cells) {
    throw InputError(
        format_text("tables are for boards with distinct tiles, one blank, two rows and columns or "
                    "more, and at most {} cells",
                    most_cells));
  }
  const int blank_cell = lloyd::find_blank(board.goal);
  std::vector<lloyd::Partition> partitions =
      lloyd::partitions_of(lloyd::orient(shape, blank_cell), source.tier());
  if (board.multi_tile) {
    partitions.clear();
    for (const lloyd::MultiTileView& view : lloyd::multi_tile_views(shape, blank_cell))
      partitions.push_back(view.partition);
    partitions.erase(std::unique(partitions.begin(), partitions.end()), partitions.end());
  }
  for (const lloyd::Partition& partition : partitions) {
    const std::uint64_t bytes =
        store.get<lloyd::StoredTable>(partition, budget, true)->entry_bytes();
    output << format_text("{} is ready: {}, after {}\n", store.path_of(partition),
                          size_in_words(bytes), duration_in_words(budget.seconds_used()));
  }
  return exit_code::solved;
}

int list_tables(lloyd::TableStore& store, Output& output) {
  Table table{{{"board", true}, {"patterns", true}, {"size"}, {"file", true}}};
  for (const std::string& path : store.files()) {
    auto& row = table.rows.emplace_back(std::vector<std::string>{
        "-", "unfinished", size_in_words(Descriptor::open_regular(path).file_size()), path});
    try {
      if (is_unfinished(path)) continue;
      const lloyd::Partition partition = lloyd::read_table_header(path).partition;
      row[0] = partition.shape.name();
      row[1] = partition.sizes() + (path.find("-multi-") == std::string::npos ? "" : " multi");
    } catch (const lloyd::BadTable&) {
      row[1] = "unreadable";
    }
  }
  if (table.rows.empty()) {
    print_note("there are no tables in " + store.folder());
  } else {
    output << table.aligned(output.takes_colour());
  }
  return exit_code::solved;
}

int verify_tables(lloyd::TableStore& store, Budget& budget, Output& output) {
  int code = exit_code::solved;
  for (const std::string& path : store.files(true)) {
    try {
      if (is_unfinished(path)) continue;
      lloyd::verify_table_file(path, budget);
      output << path << ": ok\n";
    } catch (const lloyd::BadTable& fault) {
      output << path << ": bad, as " << fault.what() << "\n";
      code = exit_code::unsolvable;
    }
  }
  return code;
}

int clear_tables(lloyd::TableStore& store, Output& output) {
  const std::vector<std::string> paths = store.files();
  for (const std::string& path : paths) {
    if (std::error_code error; !std::filesystem::remove(path, error) && error) {
      throw SystemError(format_text("cannot remove {}: {}", path, error.message()));
    }
  }
  output << format_text("removed {} from {}\n", count_of(paths.size(), "file"), store.folder());
  return exit_code::solved;
}

}  // namespace

int run_tables(const Invocation& invocation, SolverCore& solver) {
  const std::string form = format_text("tables {}", invocation.command->operands);
  expect_operands(invocation.operands, 1, 2, form);
  const std::string& verb = invocation.operands[0];
  const std::vector<std::string_view> verbs = {"build", "list", "verify", "clear"};
  if (std::count(verbs.begin(), verbs.end(), verb) == 0) {
    throw InputError(format_text("tables takes build, list, verify or clear, not {}{}",
                                 in_quotes(verb), suggestion(verb, verbs)));
  }
  const std::size_t operands = verb == "build" ? 2 : 1;
  expect_operands(invocation.operands, operands, operands, form);
  auto& store = solver.resources().kept<lloyd::TableStore>();
  if (store.folder().empty()) throw InputError("there is no cache folder; give --cache-dir DIR");

  Output output;
  int code = 0;
  const Stop stop = until_stopped([&] {
    Budget budget = solver.budget_for(invocation.request);
    code = verb == "build"    ? build_ahead(invocation, store, budget, output)
           : verb == "verify" ? verify_tables(store, budget, output)
                              : (verb == "list" ? list_tables : clear_tables)(store, output);
  });
  output.commit();
  if (stop == Stop::none) return code;
  print_error(format_text("gave up on the tables: {}", describe(stop)));
  return exit_code_for(stop);
}

}  // namespace puzzlesolve::cli
