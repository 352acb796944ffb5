// The one description of the commands and options. The parser, the help, the man page and the shell
// completions are all made from it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace puzzlesolve::cli {

/// What a command line is about, as bits: one action, and for most actions one kind of puzzle.
namespace scope {
inline constexpr unsigned solve = 1 << 0;
inline constexpr unsigned compare = 1 << 1;
inline constexpr unsigned verify = 1 << 2;
inline constexpr unsigned explore = 1 << 3;
inline constexpr unsigned generate = 1 << 4;
inline constexpr unsigned tables = 1 << 5;
inline constexpr unsigned actions = (1 << 6) - 1;
inline constexpr unsigned clocks = 1 << 6;
inline constexpr unsigned water = 1 << 7;
inline constexpr unsigned lloyd = 1 << 8;
inline constexpr unsigned puzzles = clocks | water | lloyd;
}  // namespace scope

struct CommandSpec {
  std::string_view name;
  unsigned scope;
  std::string_view operands;
  std::string_view summary;
  std::string_view details;
  std::vector<std::string_view> examples;

  [[nodiscard]] bool is_puzzle() const { return (scope & scope::solve) != 0; }
  [[nodiscard]] bool takes_puzzle() const { return (scope & scope::puzzles) == scope::puzzles; }
};

struct OptionSpec {
  std::string_view name;
  std::string_view value;  ///< empty for a switch; choices are parted by bars, and are lower case
  unsigned scope;
  std::string_view help;
  std::string_view alias = {};

  [[nodiscard]] bool applies_to(unsigned wanted) const {
    return (scope & wanted & scope::actions) != 0 && (scope & wanted & scope::puzzles) != 0;
  }
  [[nodiscard]] std::vector<std::string_view> choices() const;
};

std::span<const CommandSpec> all_commands();
/// One name may have an entry for each of several scopes.
std::span<const OptionSpec> all_options();

struct ExitSpec {
  int code;
  std::string_view meaning;
};
std::span<const ExitSpec> all_exit_codes();

inline constexpr std::string_view tagline =
    "shortest solutions to sliding-tile, water-jug and clock puzzles";

}  // namespace puzzlesolve::cli
