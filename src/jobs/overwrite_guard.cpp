#include "jobs/overwrite_guard.hpp"

#include <filesystem>
#include <set>

#include "common/encoding.hpp"
#include "common/files.hpp"
#include "common/words.hpp"
#include "lloyd/text/reader.hpp"

namespace puzzlesolve::cli {
namespace {

/// Some of our formats can pass for a board: the steps of a solved one, or a length such as 1230.
bool is_our_output(std::string_view text) {
  for (const std::string_view opening : {"{\"id\":", "id,status,", "<!DOCTYPE html>", "digraph "}) {
    if (text.starts_with(opening)) return true;
  }
  const std::string_view body = trim(text);
  const std::string_view last_line = body.substr(body.rfind('\n') + 1);
  return (all_digits(body) && body.size() < 9 && body[0] != '0') ||
         last_line.starts_with("Solved in ") || body.starts_with("no solution exists") ||
         (body.find(':') < 12 &&
          body.find_first_not_of("0123456789,:; ULRD") == std::string_view::npos);
}

/// A flat list that needs a size, or a grid with a slip in it.
bool is_rows_of_numbers(const std::string& text) {
  std::size_t cells = 0;
  std::size_t numbers = 0;
  try {
    for (const lloyd::Row& row : lloyd::split_rows(plain_text(text))) {
      if (row.cells.size() < 2) continue;
      cells += row.cells.size();
      for (const lloyd::Cell& cell : row.cells) numbers += all_digits(cell.text) ? 1 : 0;
    }
  } catch (const lloyd::Fault&) {
    return false;
  }
  return cells >= 4 && 4 * numbers >= 3 * cells;
}

/// Also a grid of letters that needs a goal: it reads when it is its own.
bool holds_a_board(const std::string& text) {
  const lloyd::BoardReader plain;
  if (const auto read = plain.try_read(text)) return read->board.shape.cells() > 1;
  if (is_rows_of_numbers(text) || plain.begins_a_list(text) || plain.begins_a_list(text, 1))
    return true;
  try {
    const auto read = lloyd::BoardReader(text, std::nullopt).try_read(text);
    return read && !read->board.shape.is_line() && read->board.blanks() > 0 &&
           trim(text).find_first_of("\n/") != std::string_view::npos;
  } catch (const InputError&) {
    return false;
  }
}

bool is_an_input(const std::string& path, const Arguments& arguments) {
  const std::string input = arguments.operands.empty() ? "-" : arguments.operands[0];
  std::error_code error;
  for (const std::string& used :
       {input == "-" ? "/dev/stdin" : input, arguments.text("goal").value_or("")}) {
    if (std::filesystem::equivalent(path, used, error)) return true;
  }
  return false;
}

}  // namespace

void guard_against_clashes(const std::vector<std::optional<std::string>>& paths) {
  std::set<std::filesystem::path> seen;
  for (const std::optional<std::string>& path : paths) {
    if (!path || *path == "-" || path->starts_with("/dev/")) continue;
    std::error_code error;
    if (!seen.insert(
                 std::filesystem::weakly_canonical(std::filesystem::absolute(*path, error), error))
             .second &&
        !error) {
      throw InputError(concat(*path, " is named for two of OUTPUT, --trace and --checkpoint"));
    }
  }
}

void guard_against_overwriting(const std::string& path, const Arguments& arguments) {
  const Descriptor file = path == "-" ? Descriptor() : Descriptor::open_regular(path);
  if (!file || arguments.has("force")) return;
  if (is_an_input(path, arguments)) {
    throw InputError(
        concat(path, " is an input too; choose another file, or add --force to replace it"));
  }
  const std::string text = decode_text(file.read_start(2 * lloyd::max_board_bytes));
  if (is_our_output(text) || !holds_a_board(text)) return;
  throw InputError(
      concat(path,
             " holds a board, so it is not overwritten; use --batch to solve several files, "
             "--goal to make it the goal, or --force to replace it"));
}

}  // namespace puzzlesolve::cli
