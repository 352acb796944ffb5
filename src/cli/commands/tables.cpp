#include <filesystem>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "formats/table.hpp"
#include "puzzles/lloyd/board_source.hpp"
#include "puzzles/lloyd/search/table_choice.hpp"
#include "puzzles/lloyd/tables/multi_tile_table.hpp"
#include "puzzles/rules/pieces/piece_tables.hpp"
#include "support/errors.hpp"
#include "support/unicode.hpp"
#include "tables/pattern_set.hpp"
#include "tables/table_cache.hpp"
#include "tables/table_file.hpp"

namespace puzzlesolve::cli {
namespace {

bool is_unfinished(const std::string& path) { return !path.ends_with(".pdb"); }

/// A file that only has a table's name is somebody else's.
std::vector<std::string> our_files(const TableCache& cache) {
  std::vector<std::string> paths = cache.files();
  std::erase_if(paths, std::not_fn(begins_like_table));
  return paths;
}

int build_ahead(const Invocation& invocation, TableCache& cache, Budget& budget, Output& output) {
  const auto& source = dynamic_cast<const lloyd::BoardSource&>(*invocation.source);
  const lloyd::Board board = source.solved_board(invocation.operands[1], budget);
  if (!lloyd::has_tables(board) || !board.open.empty() || !board.is_plain_rectangle()) {
    throw InputError(
        format_text("stored tables are for plain boards with distinct tiles, one blank, two rows "
                    "and columns or "
                    "more, and at most {} cells",
                    board.multi_tile ? lloyd::max_multi_tile_cells : lloyd::max_table_cells));
  }
  for (const lloyd::Partition& partition : lloyd::stored_partitions(board, source.tier())) {
    const std::uint64_t bytes =
        board.multi_tile ? cache.get<lloyd::MultiTileTable>(partition, budget, true)->entry_bytes()
                         : cache.get<lloyd::PatternTables>(partition, budget, true)->entry_bytes();
    output << format_text("{} is ready: {}, after {}\n", cache.path_of(partition.table_name()),
                          size_in_words(bytes), duration_in_words(budget.seconds_used()));
  }
  return exit_code::solved;
}

int list_tables(TableCache& cache, Output& output) {
  Table table{{{"puzzle", true}, {"patterns", true}, {"size"}, {"file", true}}};
  for (const std::string& path : our_files(cache)) {
    auto& row = table.rows.emplace_back(std::vector<std::string>{
        "-", "unfinished", size_in_words(File::open_regular(path).size()), path});
    try {
      if (is_unfinished(path)) continue;
      const TableContent content = read_table_header(path).content;
      if (content.width == 0) {
        const std::string subject = content.layout.starts_with("pieces")
                                        ? rules::subject_of_piece_tables(path)
                                        : subject_of_patterns(path);
        row[0] = subject.empty() ? "-" : printable(subject);
        row[1] = "for rules";
        continue;
      }
      const lloyd::Partition partition{{content.width, content.height}, content.layout};
      row[0] = partition.shape.name();
      row[1] = partition.sizes() + (path.find("-multi-") == std::string::npos ? "" : " multi");
    } catch (const BadTable&) {
      row[1] = "unreadable";
    }
  }
  if (table.rows.empty()) {
    print_note("there are no tables in " + cache.folder());
  } else {
    output << table.aligned(output.takes_colour());
  }
  return exit_code::solved;
}

int verify_tables(TableCache& cache, Budget& budget, Output& output) {
  int code = exit_code::solved;
  for (const std::string& path : cache.files()) {
    try {
      if (is_unfinished(path)) continue;
      verify_table_file(path, budget);
      output << path << ": ok\n";
    } catch (const BadTable& fault) {
      output << path << ": bad, as " << fault.what() << "\n";
      code = exit_code::unsolvable;
    }
  }
  return code;
}

int clear_tables(TableCache& cache, Output& output) {
  const std::vector<std::string> paths = our_files(cache);
  for (const std::string& path : paths) {
    if (std::error_code error; !std::filesystem::remove(os::path_of(path), error) && error) {
      throw SystemError(format_text("cannot remove {}: {}", path, error.message()));
    }
  }
  output << format_text("removed {} from {}\n", count_of(paths.size(), "file"), cache.folder());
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
  auto& cache = solver.resources().kept<TableCache>();
  if (cache.folder().empty()) throw InputError("there is no cache folder; give --cache-dir DIR");

  Output output;
  int code = 0;
  const Stop stop = until_stopped([&] {
    Budget budget = solver.budget_for(invocation.request);
    code = verb == "build"    ? build_ahead(invocation, cache, budget, output)
           : verb == "verify" ? verify_tables(cache, budget, output)
                              : (verb == "list" ? list_tables : clear_tables)(cache, output);
  });
  output.commit();
  if (stop == Stop::none) return code;
  print_error(format_text("gave up on the tables: {}", describe(stop)));
  return exit_code_for(stop);
}

}  // namespace puzzlesolve::cli
