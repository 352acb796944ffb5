// A build tool: writes the man page and the shell completions into a folder.
#include <algorithm>
#include <fstream>

#include "cli/flags.hpp"
#include "cli/help.hpp"
#include "support/words.hpp"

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

std::string commands_taking(const Flag& flag) {
  std::vector<std::string_view> names;
  for (const Command& command : all_commands()) {
    const auto is_same = [&](const Flag& other) {
      return other.name == flag.name && other.help == flag.help;
    };
    if (std::ranges::any_of(catalogue(command.kind, command.action), is_same))
      names.push_back(command.name);
  }
  return names.size() == all_commands().size() ? "" : format_text(" ({})", fmt::join(names, ", "));
}

std::string man_page() {
  std::string page = format_text(
      "{}.SH NAME\npuzzlesolve \\- {}\n.SH SYNOPSIS\n.B puzzlesolve\n.I COMMAND\n[OPERANDS] "
      "[OPTIONS]\n.SH COMMANDS\n",
      ".TH PUZZLESOLVE 1 \"\" \"puzzlesolve " PUZZLESOLVE_VERSION "\"\n.nh\n.ad l\n",
      roff(tagline));
  for (const Command& command : all_commands()) {
    page += format_text(".TP\n\\fB{}\\fR {}\nTo {}. {}\n", command.name, roff(command.operands),
                        roff(command.summary), roff(command.details));
  }
  page += ".SH OPTIONS\nOptions may stand before, between or after operands.\n";
  for (const Flag& option : catalogue(nullptr, action::any)) {
    page += format_text(".TP\n\\fB{}\\fR\n{}{}\n", roff(flag_heading(option)),
                        roff(flag_description(option)), commands_taking(option));
  }
  page += ".SH EXIT STATUS\n";
  for (const auto& [code, meaning] : exit_codes)
    page += format_text(".TP\n.B {}\n{}\n", code, meaning);
  page +=
      ".SH ENVIRONMENT\n.TP\n.B PUZZLESOLVE_CACHE\nwhere pattern tables are kept\n"
      ".TP\n.B NO_COLOR\nif not empty, turns colour off\n.SH EXAMPLES\n.nf\n";
  for (const Command& command : all_commands()) {
    for (const std::string_view example : command.examples)
      page += format_text("puzzlesolve {}\n", roff(example));
  }
  return page + ".fi\n";
}

std::string command_names(bool puzzles_only) {
  std::vector<std::string_view> names;
  for (const Command& command : all_commands()) {
    if (!puzzles_only || command.action == action::solve) names.push_back(command.name);
  }
  return format_text("{}", fmt::join(names, " "));
}

/// It gives the words that may follow a command's name.
std::string first_operands(const Command& command) {
  if (command.kind == nullptr) return command_names(true);
  return command.name == "tables" ? "build list verify clear" : "";
}

std::vector<std::string> spellings(const Flag& option) {
  std::vector<std::string> names = {format_text("--{}", option.name)};
  if (!option.alias.empty()) names.push_back(format_text("--{}", option.alias));
  return names;
}

std::string bash_completion() {
  std::string script = format_text("{}", R"(# bash completion for puzzlesolve
_puzzlesolve() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
  case ${COMP_WORDS[1]} in
)");
  for (const Command& command : all_commands()) {
    script += format_text("    {})\n      case $previous in\n", command.name);
    std::string names;
    for (const Flag& option : catalogue(command.kind, command.action)) {
      names += format_text(" {}", fmt::join(spellings(option), " "));
      if (option.value.empty()) continue;
      script += format_text("        {}) words='{}' ;;\n", fmt::join(spellings(option), " | "),
                            fmt::join(option.choices(), " "));
    }
    if (const std::string next = first_operands(command); !next.empty()) {
      script += format_text("        {}) words='{}' ;;\n", command.name, next);
    }
    script += format_text(
        "        *) [[ $current == -* ]] && words='{}' ;;\n      esac\n      ;;\n", trim(names));
  }
  return format_text("{}  esac\n  ((COMP_CWORD == 1)) && words='{}{}", script, command_names(false),
                     R"( --help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _puzzlesolve puzzlesolve
)");
}

std::string zsh_completion() {
  std::string script = format_text(
      "#compdef puzzlesolve\n\nif ((CURRENT == 2)); then\n  compadd -- {} --help --version\n  "
      "return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n",
      command_names(false));
  for (const Command& command : all_commands()) {
    script += format_text("  {})\n    _arguments \\\n", command.name);
    for (const Flag& option : catalogue(command.kind, command.action)) {
      const std::string choices = format_text("{}", fmt::join(option.choices(), " "));
      const std::string value =
          option.value.empty()
              ? ""
              : format_text(":value:{}", choices.empty() ? "_files" : "(" + choices + ")");
      for (const std::string& name : spellings(option)) {
        script += format_text("      '{}[{}]{}' \\\n", name,
                              with_escapes(option.help, '\'', "'\\''"), value);
      }
    }
    if (const std::string next = first_operands(command); !next.empty())
      script += format_text("      '1:word:({})' \\\n", next);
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
