// Keeps a slip such as `lloyd a.txt b.txt` from destroying a puzzle.
#include <filesystem>
#include <set>

#include "cli/invocation.hpp"
#include "formats/page.hpp"
#include "solver/checkpoint.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

using Words = std::vector<std::string_view>;

/// A long file is judged by its two ends.
std::string ends_of(const File& file) {
  constexpr std::size_t end_bytes = 1 << 14;
  if (file.size() <= 2 * end_bytes) return file.read_start(2 * end_bytes);
  std::string tail(end_bytes, '\0');
  file.read_at(file.size() - end_bytes, tail.data(), end_bytes);
  return file.read_start(end_bytes) + tail;
}

bool has_in_order(std::string_view text, const Words& parts) {
  for (const std::string_view part : parts) {
    const std::size_t place = text.find(part);
    if (place == std::string_view::npos) return false;
    text.remove_prefix(place + part.size());
  }
  return true;
}

/// Four or more numbers that count up, in any order, may be a board.
bool could_be_tiles(const Words& words) {
  std::set<std::optional<std::int64_t>> numbers;
  for (const std::string_view word : words) numbers.insert(to_integer(word));
  return words.size() >= 4 && numbers.size() == words.size() &&
         **numbers.rbegin() - numbers.begin()->value_or(0) < std::ssize(words);
}

/// Under --solutions the same length stands on each line.
bool is_a_length(const Words& lines) {
  constexpr std::size_t most_digits = 8;
  const std::string_view length = lines[0];
  return all_digits(length) && length.size() <= most_digits &&
         std::ranges::count(lines, length) == std::ssize(lines) &&
         !could_be_tiles(characters_of(length));
}

/// A slide is a word such as `ULDR`, `R3`, `2,3:L` or `A:DL2`.
bool is_a_slide(std::string_view word) {
  const std::string_view path = word.substr(word.rfind(':') + 1);
  return path.find_first_of("ULRD") == 0 &&
         path.find_first_not_of("ULRD0123456789") == std::string_view::npos;
}

bool is_a_line_of_moves(std::string_view line, Notation notation) {
  Words words = split(line, " ;");
  std::erase(words, "");
  if (notation != Notation::number) return std::ranges::all_of(words, is_a_slide);
  return std::ranges::all_of(words, all_digits) && std::ranges::count(words, "0") == 0 &&
         !could_be_tiles(words);
}

bool is_our_result(std::string_view text, Notation notation) {
  const Words lines = split(text, "\n");
  if (text.starts_with(R"({"id":)"))
    return has_in_order(lines.front(), {R"(,"status":")", R"(,"reason":)", R"(,"length":)"}) &&
           has_in_order(lines.back(), {R"(,"max_frontier":)", R"(,"max_depth":)"});
  if (text.starts_with(R"({"state":)"))
    return has_in_order(text, {R"(,"g":0,"h":)", R"(,"f":)", R"(,"children":[)"});
  if (text.starts_with("<!DOCTYPE html>")) return has_in_order(text, {page_css.substr(0, 80)});
  if (text.starts_with("start\n") || text.starts_with("start  g=") ||
      text.starts_with("solvability: "))
    return lines.back().starts_with("Solved in ");
  const auto are_moves = [&](std::string_view line) { return is_a_line_of_moves(line, notation); };
  return text.starts_with("id,status,reason,length,moves,optimal,lower_bound,algorithm,") ||
         text.starts_with("digraph search {") || text.starts_with("no solution exists: ") ||
         is_a_length(lines) || std::ranges::all_of(lines, are_moves);
}

void guard_against_clashes(const std::vector<std::optional<std::string>>& paths) {
  std::set<std::filesystem::path> seen;
  for (const std::optional<std::string>& path : paths) {
    if (!path || *path == "-" || os::names_open_file(*path) || path->starts_with("/dev/")) continue;
    std::error_code error;
    const auto place = std::filesystem::weakly_canonical(
        std::filesystem::absolute(os::path_of(*path), error), error);
    if (!seen.insert(place).second && !error)
      throw InputError(*path + " is named for two of OUTPUT, --trace, --log and --checkpoint");
  }
}

void guard_against_overwriting(const std::string& path, const Invocation& invocation) {
  const File file = path == "-" || os::names_open_file(path) ? File() : File::open_regular(path);
  if (!file) return;
  for (const std::string& input : invocation.source->input_paths(invocation.operands)) {
    if (std::error_code error; std::filesystem::equivalent(
            os::path_of(path), os::path_of(input == "-" ? "/dev/stdin" : input), error)) {
      throw InputError(path +
                       " is an input too; choose another file, or add --force to replace it");
    }
  }
  if (file.read_start(Checkpoint::magic.size()) == Checkpoint::magic)
    throw InputError(path +
                     " is a checkpoint, so it is not overwritten; use --checkpoint to resume from "
                     "it, or --force to replace it");
  if (is_our_result(trim(ends_of(file)), invocation.notation)) return;
  throw InputError(path +
                   " holds something other than a result, so it is not overwritten; use --batch to "
                   "solve several files, --goal to make it the goal, or --force to replace it");
}

}  // namespace

void guard_outputs(const Invocation& invocation) {
  const PuzzleSource& source = *invocation.source;
  guard_against_clashes(
      {source.output_path(), invocation.trace, invocation.log, invocation.request.checkpoint});
  if (invocation.force) return;
  guard_against_overwriting(source.output_path(), invocation);
  if (invocation.trace) guard_against_overwriting(*invocation.trace, invocation);
  if (invocation.log) guard_against_overwriting(*invocation.log, invocation);
}

}  // namespace puzzlesolve::cli
