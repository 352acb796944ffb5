#include "cli/help.hpp"

#include <utility>

#include "cli/flags.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

constexpr std::size_t line_width = 80;

/// It gives a heading, and text that is wrapped in a column beside or below it.
std::string entry(std::string_view heading, std::string_view text, std::size_t indent) {
  std::string done;
  std::string line(heading);
  if (!heading.empty() && heading.size() + 2 > indent) done = std::exchange(line, "") + "\n";
  line.resize(indent, ' ');
  for (const std::string_view word : split(text, " ")) {
    if (line.size() > indent && line.size() + 1 + word.size() > line_width) {
      done += std::exchange(line, std::string(indent, ' ')) + "\n";
    }
    line += format_text("{}{}", line.size() > indent ? " " : "", word);
  }
  return done + line + "\n";
}

/// Choices that would not fit on the heading's line are listed in the description.
bool has_many_choices(const Flag& flag) {
  constexpr std::size_t longest_in_heading = 64;
  return flag.value.size() > longest_in_heading;
}

}  // namespace

std::string flag_heading(const Flag& flag) {
  return format_text("{}--{}{}{}", flag.alias.empty() ? "" : format_text("--{}, ", flag.alias),
                     flag.name, flag.value.empty() ? "" : " ",
                     has_many_choices(flag) ? "NAME" : flag.value);
}

std::string flag_description(const Flag& flag) {
  if (!has_many_choices(flag)) return std::string(flag.help);
  return format_text("{}: {}", flag.help, fmt::join(flag.choices(), ", "));
}

std::string general_help(bool full) {
  std::string text = format_text("puzzlesolve: {}\n\nUsage: puzzlesolve COMMAND ...\n\n", tagline);
  for (const Command& command : all_commands()) {
    text += entry(format_text("  {} {}", command.name, command.operands), command.summary, 36);
  }
  text += "\nExamples:\n";
  for (const Command& command : std::span(all_commands()).first(full ? all_commands().size() : 2)) {
    text += format_text("  puzzlesolve {}\n", command.examples[0]);
  }
  if (full) {
    text += "\nExit codes:\n";
    for (const auto& [code, meaning] : exit_codes)
      text += entry(format_text("  {}", code), meaning, 7);
  }
  return text + "\nFor a command's common options, add -h after it; for all of them, --help.\n";
}

std::string command_help(const Command& command, bool full) {
  constexpr std::array titles = {"Common options", "Input",        "Method", "Output",
                                 "Limits",         "Stored files", "Other"};
  std::string text = format_text("puzzlesolve {0}: {1}\nUsage: puzzlesolve {0} {2} [OPTIONS]\n",
                                 command.name, command.summary, command.operands);
  if (full) text += "\n" + entry("", command.details, 0);
  std::optional<Topic> topic;
  for (const Flag& flag : catalogue(command.kind, command.action)) {
    if (!full && flag.topic != Topic::common) continue;
    if (topic != flag.topic)
      text += format_text("\n{}{}:\n", titles.at(static_cast<std::size_t>(flag.topic)),
                          full ? "" : " (--help lists all)");
    topic = flag.topic;
    text += entry("  " + flag_heading(flag), flag_description(flag), 27);
  }
  text += "\nExamples:\n";
  for (const std::string_view example : command.examples)
    text += format_text("  puzzlesolve {}\n", example);
  return text;
}

}  // namespace puzzlesolve::cli
