#include "cli/invocation.hpp"

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "puzzles/list.hpp"
#include "support/errors.hpp"
#include "support/machine.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

/// Each flag's name, and the last value that it was given.
using Given = std::vector<std::pair<std::string_view, std::string>>;

const Flag& flag_named(const FlagTable& table, std::string_view dashed) {
  const std::string_view name = dashed.substr(dashed[1] == '-' ? 2 : 1);
  std::vector<std::string_view> names;
  for (const Flag& flag : table.rows) {
    if (dashed.starts_with("--") && (flag.name == name || (!name.empty() && flag.alias == name)))
      return flag;
    names.push_back(flag.name);
  }
  throw InputError(
      format_text("unknown option {}{}", in_quotes(dashed), suggestion(name, names, "--")));
}

/// Flags may stand anywhere. A negative number is an operand, and so is all that follows `--`.
Given split_words(const std::vector<std::string>& words, FlagTable& table) {
  Draft& draft = table.draft;
  Given given;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      draft.operands.insert(draft.operands.end(), word + 1, words.end());
      break;
    }
    if (word->size() < 2 || word->front() != '-' || is_digit((*word)[1])) {
      draft.operands.push_back(*word);
      continue;
    }
    if (*word == "-h") {
      draft.help = Invocation::Help::brief;
      continue;
    }
    const std::string_view typed = *word == "-q" ? std::string_view("--quiet") : *word;
    const std::string_view dashed = typed.substr(0, typed.find('='));
    const Flag& flag = flag_named(table, dashed);
    std::string value;
    if (dashed != typed) {
      if (flag.value.empty()) throw InputError(format_text("{} takes no value", dashed));
      value = typed.substr(dashed.size() + 1);
    } else if (!flag.value.empty()) {
      if (++word == words.end() || word->starts_with("--"))
        throw InputError(format_text("{} needs a value: {}", dashed, flag.value));
      value = *word;
    }
    if (flag.topic == Topic::other) flag.set({flag, value});
    const auto earlier = std::find_if(given.begin(), given.end(),
                                      [&](const auto& other) { return other.first == flag.name; });
    if (earlier == given.end()) {
      given.emplace_back(flag.name, value);
    } else if (const std::string old = std::exchange(earlier->second, value); old != value) {
      draft.notes.push_back(format_text("--{} is given more than once, so {} replaces {}",
                                        flag.name, in_quotes(value), in_quotes(old)));
    }
  }
  return given;
}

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

void set_flags(const Given& given, FlagTable& table) {
  Draft& draft = table.draft;
  const Command& command = *draft.command;
  for (const auto& [name, value] : given) {
    const auto row = std::find_if(
        table.rows.begin(), table.rows.end(), [&, name = name](const FlagTable::Row& other) {
          return other.name == name && (other.actions & command.action) != 0 &&
                 (other.kind == nullptr || other.kind == draft.kind || other.accepted_by_all);
        });
    if (row == table.rows.end()) {
      throw InputError(format_text(
          "--{0} does not apply to {1}{2}; see puzzlesolve {1} --help", name, command.name,
          command.kind != nullptr ? "" : format_text(" {}", draft.kind->name)));
    }
    if (row->kind != nullptr && row->kind != draft.kind)
      draft.notes.push_back(format_text("--{} has no effect on {}", name, draft.kind->name));
    row->set({*row, value});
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
  const bool compares = draft.command->action == action::compare;
  const unsigned threads = draft.threads ? *draft.threads : compares ? 1 : available_cores();
  const std::uint64_t limit =
      draft.memory_limit
          ? *draft.memory_limit
          : std::min<std::uint64_t>(default_memory_limit(), compares ? 2'000'000'000 : unlimited);
  // The limit is on the whole process, so some of it is set aside for the program and its threads.
  const std::uint64_t overhead = ((std::uint64_t{12} + threads) << 19) + limit / 100;
  if (draft.cache_folder == "")
    throw InputError("--cache-dir is empty; to keep no tables, use --no-cache");
  draft.resources = {
      .threads = threads,
      .bytes = std::max(limit - std::min(limit, overhead), limit / 8),
      .cache_folder = draft.no_cache ? "" : draft.cache_folder.value_or(default_cache_folder())};
}

}  // namespace

Invocation read_invocation(const std::vector<std::string>& words) {
  FlagTable table;
  Draft& draft = table.draft;
  std::vector<std::string>& operands = draft.operands;
  const Given given = split_words(words, table);
  if (!operands.empty() && operands[0] == "help") {
    operands.erase(operands.begin());
    draft.help = Invocation::Help::full;
  }
  const bool helps = draft.help != Invocation::Help::none;
  if (words.empty() || draft.version || (helps && operands.empty())) return std::move(draft);
  if (operands.empty()) throw InputError("no command was given; see puzzlesolve --help");
  const Command& command = *(draft.command = &take_command(operands, false));
  if (helps) return std::move(draft);

  if (command.kind == nullptr && operands.empty()) {
    throw InputError(
        format_text("{} needs a puzzle, as in: puzzlesolve {}", command.name, command.examples[0]));
  }
  draft.kind = command.kind != nullptr ? command.kind : take_command(operands, true).kind;
  draft.source = std::move(table.sources[draft.kind - all_puzzles().data()]);
  set_flags(given, table);
  settle(draft, command.action);
  if (command.action == action::solve) check_solve_output(draft);
  if (command.action == action::compare) check_compare_output(draft);
  settle_resources(draft);
  return std::move(draft);
}

}  // namespace puzzlesolve::cli
