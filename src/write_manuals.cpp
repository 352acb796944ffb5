// A build tool: writes the man page and the shell completions into a folder.
#include <algorithm>
#include <fstream>

#include "arguments/help.hpp"
#include "common/words.hpp"

namespace puzzlesolve::cli {
namespace {

std::string with_escapes(std::string_view text, char special, std::string_view escape) {
  std::string escaped;
  for (const char character : text)
    escaped += character == special ? escape : std::string_view(&character, 1);
  return escaped;
}

std::string roff(std::string_view text) {
  return with_escapes(with_escapes(text, '-', "\\-"), '\'', "\\(aq");
}

std::string commands_taking(const OptionSpec& option) {
  std::vector<std::string> names;
  for (const CommandSpec& command : all_commands()) {
    if (option.applies_to(command.scope)) names.emplace_back(command.name);
  }
  return names.size() == all_commands().size() ? "" : concat(" (", join(names, ", "), ")");
}

std::string man_page() {
  std::string page =
      concat(".TH PUZZLESOLVE 1 \"\" \"puzzlesolve " PUZZLESOLVE_VERSION "\"\n.nh\n.ad l\n",
             ".SH NAME\npuzzlesolve \\- ", roff(tagline),
             "\n.SH SYNOPSIS\n.B puzzlesolve\n.I COMMAND\n[OPERANDS] [OPTIONS]\n.SH COMMANDS\n");
  for (const CommandSpec& command : all_commands()) {
    page += concat(".TP\n\\fB", command.name, "\\fR ", roff(command.operands), "\nTo ",
                   roff(command.summary), ". ", roff(command.details), "\n");
  }
  page += ".SH OPTIONS\nOptions may stand before, between or after operands.\n";
  for (const OptionSpec& option : all_options()) {
    page += concat(".TP\n\\fB", roff(option_heading(option)), "\\fR\n", roff(option.help),
                   commands_taking(option), "\n");
  }
  page += ".SH EXIT STATUS\n";
  for (const ExitSpec& exit : all_exit_codes())
    page += concat(".TP\n.B ", exit.code, "\n", exit.meaning, "\n");
  page +=
      ".SH ENVIRONMENT\n.TP\n.B PUZZLESOLVE_CACHE\nwhere pattern tables are kept\n"
      ".TP\n.B NO_COLOR\nif not empty, turns colour off\n.SH EXAMPLES\n.nf\n";
  for (const CommandSpec& command : all_commands()) {
    for (const std::string_view example : command.examples)
      page += concat("puzzlesolve ", roff(example), "\n");
  }
  return page + ".fi\n";
}

std::string words_of(const std::vector<std::string_view>& words) {
  return join({words.begin(), words.end()}, " ");
}

std::string command_names(bool puzzles_only) {
  std::vector<std::string_view> names;
  for (const CommandSpec& command : all_commands()) {
    if (!puzzles_only || command.is_puzzle()) names.push_back(command.name);
  }
  return words_of(names);
}

/// The words that may follow a command's name.
std::string first_operands(const CommandSpec& command) {
  if (command.takes_puzzle()) return command_names(true);
  return command.name == "tables" ? "build list verify clear" : "";
}

std::vector<std::string> spellings(const OptionSpec& option) {
  std::vector<std::string> names = {concat("--", option.name)};
  if (!option.alias.empty()) names.push_back(concat("--", option.alias));
  return names;
}

std::string bash_completion() {
  std::string script = concat(R"(# bash completion for puzzlesolve
_puzzlesolve() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
  case ${COMP_WORDS[1]} in
)");
  for (const CommandSpec& command : all_commands()) {
    script += concat("    ", command.name, ")\n      case $previous in\n");
    std::string names;
    for (const OptionSpec& option : all_options()) {
      if (!option.applies_to(command.scope)) continue;
      names += " " + join(spellings(option), " ");
      if (option.value.empty()) continue;
      script += concat("        ", join(spellings(option), " | "), ") words='",
                       words_of(option.choices()), "' ;;\n");
    }
    if (const std::string next = first_operands(command); !next.empty()) {
      script += concat("        ", command.name, ") words='", next, "' ;;\n");
    }
    script += concat("        *) [[ $current == -* ]] && words='", trim(names),
                     "' ;;\n      esac\n      ;;\n");
  }
  return concat(script, "  esac\n  ((COMP_CWORD == 1)) && words='", command_names(false),
                R"( --help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _puzzlesolve puzzlesolve
)");
}

std::string zsh_completion() {
  std::string script = concat(
      "#compdef puzzlesolve\n\nif ((CURRENT == 2)); then\n  compadd -- ", command_names(false),
      " --help --version\n  return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n");
  for (const CommandSpec& command : all_commands()) {
    script += concat("  ", command.name, ")\n    _arguments \\\n");
    for (const OptionSpec& option : all_options()) {
      if (!option.applies_to(command.scope)) continue;
      const std::string choices = words_of(option.choices());
      const std::string value =
          option.value.empty()
              ? ""
              : concat(":value:", choices.empty() ? "_files" : "(" + choices + ")");
      for (const std::string& name : spellings(option)) {
        script += concat("      '", name, "[", with_escapes(option.help, '\'', "'\\''"), "]", value,
                         "' \\\n");
      }
    }
    if (const std::string next = first_operands(command); !next.empty())
      script += concat("      '1:word:(", next, ")' \\\n");
    script += "      '*:file:_files'\n    ;;\n";
  }
  return script + "esac\n";
}

bool write(const std::string& path, const std::string& text) {
  std::ofstream file(path);
  return (file << text).flush().good();
}

}  // namespace
}  // namespace puzzlesolve::cli

int main(int count, char** words) {
  using namespace puzzlesolve::cli;
  const std::string folder = count > 1 ? words[1] : ".";
  const bool written = write(folder + "/puzzlesolve.1", man_page()) &&
                       write(folder + "/puzzlesolve.bash", bash_completion()) &&
                       write(folder + "/_puzzlesolve", zsh_completion());
  return written ? 0 : 1;
}
