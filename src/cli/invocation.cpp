#include "cli/invocation.hpp"

#include <algorithm>

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "puzzles/list.hpp"
#include "support/errors.hpp"
#include "support/machine.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

const Command& take_command(std::vector<std::string>& operands, bool puzzles_only) {
  const std::string name = operands.front();
  operands.erase(operands.begin());
  std::vector<std::string_view> names;
  for (const Command& command : all_commands()) {
    if (puzzles_only && command.action != action::solve) continue;
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  const std::string near = suggestion(name, names);
  throw InputError(
      format_text("unknown {} {}{}", puzzles_only ? "puzzle" : "command", in_quotes(name),
                  near.empty() ? format_text("; use one of {}", fmt::join(names, ", ")) : near));
}

const PuzzleKind& take_puzzle(const Command& command, std::vector<std::string>& operands) {
  if (command.kind != nullptr) return *command.kind;
  // A size begins with a digit.
  if (command.action == action::generate && (operands.empty() || !is_letter(operands[0][0])))
    return all_puzzles().front();
  if (operands.empty())
    throw InputError(
        format_text("{} needs a puzzle, as in: puzzlesolve {}", command.name, command.examples[0]));
  return *take_command(operands, true).kind;
}

/// Of an option that is given several times, the last value counts.
void set_flags(const std::vector<Arguments::Option>& options, const PuzzleKind& kind,
               Draft& draft) {
  const Command& command = *draft.command;
  const std::vector<Flag> flags = flags_for(draft, kind, command.action);
  for (auto option = options.begin(); option != options.end(); ++option) {
    const auto& [name, value] = *option;
    const Flag* const flag = find_flag(flags, name);
    if (flag == nullptr) {
      throw InputError(format_text("--{0} does not apply to {1}{2}; see puzzlesolve {1} --help",
                                   name, command.name,
                                   command.kind != nullptr ? "" : format_text(" {}", kind.name)));
    }
    const auto later = std::ranges::find(option + 1, options.end(), name, &Arguments::Option::name);
    if (later == options.end() || flag->takes_many()) {
      flag->set({*flag, value});
    } else if (later->value != value) {
      draft.notes.push_back(format_text("--{} is given more than once, so {} replaces {}", name,
                                        in_quotes(later->value), in_quotes(value)));
    }
  }
}

void check_solve_output(Draft& draft) {
  draft.request.wants_estimates = draft.explain || draft.trace;
  draft.request.seconds_per_move = seconds_per_move(draft.format.value_or(Format::steps));
  if (draft.source->is_batch() && (draft.format == Format::html || draft.trace || draft.log)) {
    throw InputError(
        "--format html, --trace and --log show one puzzle, so they do not go with --batch");
  }
  if (draft.source->is_batch() && draft.moves)
    throw InputError("--shorten is for one puzzle, so it does not go with --batch");
  if (draft.request.solutions && draft.format == Format::html)
    throw InputError("--format html plays one solution, so it does not go with --solutions");
  if (draft.request.solutions && draft.request.checkpoint && draft.source->is_batch())
    throw InputError("a batch with --solutions keeps no --checkpoint");
}

void check_compare_output(Draft& draft) {
  if (draft.format == Format::json || draft.format == Format::csv)
    draft.request.seconds_per_move = seconds_per_move(*draft.format);
  if (draft.by_length && !draft.source->is_batch())
    throw InputError("--by-length needs --batch, and boards of several lengths");
  if (draft.by_length && draft.format == Format::json)
    throw InputError("--by-length is a table, so it does not go with --format json; use csv");
}

void settle_resources(Draft& draft) {
  constexpr std::uint64_t bytes_for_a_comparison = 2'000'000'000;
  constexpr std::uint64_t bytes_of_program = 6 << 20;
  constexpr std::uint64_t bytes_of_thread = 512 << 10;
  const bool compares = draft.command->action == action::compare;
  const unsigned threads = draft.threads ? *draft.threads : compares ? 1 : available_cores();
  const std::uint64_t limit =
      draft.memory_limit ? *draft.memory_limit
                         : std::min<std::uint64_t>(default_memory_limit(),
                                                   compares ? bytes_for_a_comparison : unlimited);
  // The limit is on the whole process, so some of it is set aside for the program and its threads.
  const std::uint64_t overhead = bytes_of_program + threads * bytes_of_thread + limit / 100;
  if (draft.cache_folder == "")
    throw InputError("--cache-dir is empty; to keep no tables, use --no-cache");
  draft.resources.threads = threads;
  draft.resources.bytes = std::max(limit - std::min(limit, overhead), limit / 8);
  draft.resources.cache_folder =
      draft.no_cache ? "" : draft.cache_folder.value_or(default_cache_folder());
}

}  // namespace

Invocation read_invocation(const std::vector<std::string>& words) {
  Arguments arguments = split_arguments(words, catalogue(nullptr, action::any));
  const auto is_given = [&](std::string_view name) {
    return std::ranges::count(arguments.options, name, &Arguments::Option::name) > 0;
  };
  Draft draft;
  draft.operands = std::move(arguments.operands);
  std::vector<std::string>& operands = draft.operands;
  const bool names_help = !operands.empty() && operands[0] == "help";
  if (names_help) operands.erase(operands.begin());
  if (arguments.wants_short_help) draft.help = Invocation::Help::common;
  if (names_help || is_given("help")) draft.help = Invocation::Help::full;
  draft.version = is_given("version");
  const bool helps = draft.help != Invocation::Help::none;
  if (words.empty() || draft.version || (helps && operands.empty())) return draft;
  if (operands.empty()) throw InputError("no command was given; see puzzlesolve --help");
  const Command& command = take_command(operands, false);
  draft.command = &command;
  if (helps) return draft;

  set_flags(arguments.options, take_puzzle(command, operands), draft);

  settle(draft, command.action);
  if (command.action == action::solve) check_solve_output(draft);
  if (command.action == action::compare) check_compare_output(draft);
  settle_resources(draft);
  return draft;
}

}  // namespace puzzlesolve::cli
