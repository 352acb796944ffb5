// An option of the command line: its name, its help, and the typed setting that it fills in. The
// parser, the help, the man page and the completions are all made from these.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace puzzlesolve {

/// These are the commands to which a flag applies, as bits.
namespace action {
inline constexpr unsigned solve = 1 << 0;
inline constexpr unsigned compare = 1 << 1;
inline constexpr unsigned verify = 1 << 2;
inline constexpr unsigned explore = 1 << 3;
inline constexpr unsigned generate = 1 << 4;
inline constexpr unsigned tables = 1 << 5;
inline constexpr unsigned any = (1 << 6) - 1;
inline constexpr unsigned searching = solve | compare;
inline constexpr unsigned reading = solve | compare | verify | explore;
}  // namespace action

/// It says where the help lists a flag.
enum class Topic : std::uint8_t { common, input, method, output, limits, storage, other };

class FlagValue;

struct Flag {
  std::string_view name;
  std::string value;  ///< empty for a switch; choices are parted by bars, and are lower case
  unsigned actions;
  Topic topic;
  std::string_view help;
  std::function<void(const FlagValue&)> set;
  std::string_view alias = {};
  std::vector<std::string_view> other_names = {};  ///< of each choice, parted by bars

  [[nodiscard]] std::vector<std::string_view> choices() const;
  /// It takes each word up to the next option.
  [[nodiscard]] bool takes_many() const { return value.ends_with("..."); }
};

/// It finds a flag by its name or its alias. It is null if there is none.
const Flag* find_flag(const std::vector<Flag>& flags, std::string_view name);
/// It gives "; did you mean" the flag whose name is nearest, if any is near.
std::string suggest_flag(const std::vector<Flag>& flags, std::string_view name,
                         std::string_view dashes);

/// This is what was typed for a flag. Each reading throws an InputError that names the flag.
class FlagValue {
 public:
  FlagValue(const Flag& flag, std::string text) : flag_(flag), text_(std::move(text)) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  /// It gives its place among the flag's choices.
  [[nodiscard]] std::size_t choice() const { return place_of(text_); }
  /// It gives the same for a list with commas, without repeats.
  [[nodiscard]] std::vector<std::size_t> choices() const;
  /// It reads a whole number, perhaps written like 1e9, 1,000 or 5M.
  [[nodiscard]] std::uint64_t count(std::uint64_t low, std::uint64_t high) const;
  [[nodiscard]] double real(double low, double high) const;
  /// It gives each part of a value that has several.
  [[nodiscard]] std::vector<FlagValue> parts(std::string_view separator) const;
  /// It gives the parts between commas, unless those group the thousands of one number.
  [[nodiscard]] std::vector<FlagValue> numbers() const;
  [[nodiscard]] double seconds() const;
  [[nodiscard]] std::uint64_t bytes() const;

 private:
  [[nodiscard]] std::size_t place_of(std::string_view word) const;
  [[noreturn]] void refuse(std::string_view wanted) const;

  const Flag& flag_;
  std::string text_;
};

}  // namespace puzzlesolve
