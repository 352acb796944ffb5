// A command line, taken apart and checked against the catalogue. Everything here throws InputError.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "arguments/catalogue.hpp"

namespace puzzlesolve::cli {

class Arguments {
 public:
  explicit Arguments(const std::vector<std::string>& words);

  /// Null only with --help or --version, or with no words at all.
  const CommandSpec* command = nullptr;
  /// The command itself, or the puzzle that follows it.
  const CommandSpec* puzzle = nullptr;
  std::vector<std::string> operands;

  [[nodiscard]] bool has(const std::string& option) const { return values_.contains(option); }
  [[nodiscard]] std::optional<std::string> text(const std::string& option) const;
  /// The value's place among the option's choices.
  [[nodiscard]] std::optional<std::size_t> choice(const std::string& option) const;
  /// The same for a list with commas. Empty if the option was not given.
  [[nodiscard]] std::vector<std::size_t> choices(const std::string& option) const;
  /// The value as the catalogue spells it, or else the first choice.
  [[nodiscard]] std::string_view word(const std::string& option) const;

  /// A whole number, perhaps written like 1e9, 1,000 or 5M.
  [[nodiscard]] std::optional<std::uint64_t> count(const std::string& option, std::uint64_t low,
                                                   std::uint64_t high) const;
  [[nodiscard]] std::optional<double> real(const std::string& option, double low,
                                           double high) const;
  [[nodiscard]] std::optional<double> seconds(const std::string& option) const;
  [[nodiscard]] std::optional<std::uint64_t> bytes(const std::string& option) const;

  void expect_operands(std::size_t least, std::size_t most) const;

 private:
  void find_command();
  void check_scopes() const;
  [[nodiscard]] const OptionSpec* spec_in_scope(std::string_view option) const;
  [[nodiscard]] std::size_t place_of(const std::string& option, std::string_view value) const;

  std::map<std::string, std::string> values_;
};

/// "; did you mean 'x'?" for the nearest of the candidates, or nothing if none is near.
std::string suggestion(std::string_view given, const std::vector<std::string_view>& candidates,
                       std::string_view prefix = "");

}  // namespace puzzlesolve::cli
