#include "arguments/help.hpp"

#include <utility>

#include "common/words.hpp"

namespace puzzlesolve::cli {
namespace {

constexpr std::size_t line_width = 80;

/// A heading, and text that is wrapped in a column beside or below it.
std::string entry(std::string_view heading, std::string_view text, std::size_t indent) {
  std::string done;
  std::string line(heading);
  if (!heading.empty() && heading.size() + 2 > indent) done = std::exchange(line, "") + "\n";
  line.resize(indent, ' ');
  for (const std::string_view word : split(text, " ")) {
    if (line.size() > indent && line.size() + 1 + word.size() > line_width) {
      done += std::exchange(line, std::string(indent, ' ')) + "\n";
    }
    line += concat(line.size() > indent ? " " : "", word);
  }
  return done + line + "\n";
}

}  // namespace

std::string option_heading(const OptionSpec& option) {
  return concat(option.alias.empty() ? "" : concat("--", option.alias, ", "), "--", option.name,
                option.value.empty() ? "" : " ", option.value);
}

std::string general_help() {
  std::string text = concat("puzzlesolve: ", tagline, "\n\nUsage: puzzlesolve COMMAND ...\n\n");
  for (const CommandSpec& command : all_commands()) {
    text += entry(concat("  ", command.name, " ", command.operands), command.summary, 36);
  }
  text += "\nExamples:\n";
  for (const CommandSpec& command : all_commands())
    text += concat("  puzzlesolve ", command.examples[0], "\n");
  text += "\nExit codes:\n";
  for (const ExitSpec& exit : all_exit_codes())
    text += entry(concat("  ", exit.code), exit.meaning, 7);
  return text + "\nFor a command's options, run: puzzlesolve COMMAND --help\n";
}

std::string command_help(const CommandSpec& command) {
  std::string text = concat("puzzlesolve ", command.name, ": ", command.summary,
                            "\n\nUsage: puzzlesolve ", command.name, " ", command.operands,
                            " [OPTIONS]\n\n", entry("", command.details, 0), "\nOptions:\n");
  for (const OptionSpec& option : all_options()) {
    if (option.applies_to(command.scope))
      text += entry("  " + option_heading(option), option.help, 27);
  }
  text += "\nExamples:\n";
  for (const std::string_view example : command.examples)
    text += concat("  puzzlesolve ", example, "\n");
  return text;
}

}  // namespace puzzlesolve::cli
