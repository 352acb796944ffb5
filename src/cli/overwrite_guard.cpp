#include "cli/overwrite_guard.hpp"

#include <filesystem>
#include <set>

#include "puzzles/list.hpp"
#include "solver/checkpoint.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

/// Some of our formats can pass for a puzzle: the steps of a solved one, or a length such as 1230.
bool is_our_output(const File& file) {
  constexpr std::size_t sample = 4096;
  std::string text = file.read_start(sample);
  if (const std::uint64_t size = file.size(); size > sample) {
    text.resize(2 * sample);
    text.resize(sample + file.read_at(std::max<std::uint64_t>(size - sample, sample),
                                      text.data() + sample, sample));
  }
  for (const std::string_view opening :
       {"{\"id\":", "id,status,", "<!DOCTYPE html>", "digraph ", "{\"state\":"}) {
    if (text.starts_with(opening)) return true;
  }
  const std::string_view body = trim(text);
  const std::string_view last_line = body.substr(body.rfind('\n') + 1);
  return (all_digits(body) && body.size() < 9 && body[0] != '0') ||
         last_line.starts_with("Solved in ") || body.starts_with("no solution exists") ||
         (body.find(':') < 12 &&
          body.find_first_not_of("0123456789,:; ULRD") == std::string_view::npos);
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
  if (is_our_output(file)) return;
  for (const PuzzleKind& kind : all_puzzles()) {
    if (kind.is_held_in == nullptr || !kind.is_held_in(path)) continue;
    throw InputError(
        path +
        " holds a puzzle, so it is not overwritten; use --batch to solve several files, "
        "--goal to make it the goal, or --force to replace it");
  }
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
