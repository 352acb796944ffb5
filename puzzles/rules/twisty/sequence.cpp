#include "puzzles/rules/twisty/sequence.hpp"

#include "input/spec.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

Permutation power_of(Permutation base, std::int64_t exponent) {
  Permutation power = identity(base.size());
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) power = permuted(power, base);
    base = permuted(base, base);
  }
  return power;
}

/// The suffix is a count, a prime, both or nothing. Any other gives no result.
std::optional<Permutation> with_suffix(const Permutation& move, std::string_view suffix) {
  const bool is_inverse = suffix.ends_with('\'');
  if (is_inverse) suffix.remove_suffix(1);
  if (!suffix.empty() && !(all_digits(suffix) && to_integer(suffix))) return std::nullopt;
  return power_of(is_inverse ? inverse_of(move) : move, to_integer(suffix).value_or(1));
}

class SequenceReader {
 public:
  SequenceReader(const NamedMoves& moves, std::size_t stickers)
      : moves_(moves), unmoved_(identity(stickers)), open_{{' ', unmoved_}} {}

  Permutation read(std::string_view text) {
    for (const std::string_view line : split(text, "\n")) {
      for (rest_ = trim(line.substr(0, line.find("//"))); !rest_.empty(); rest_ = trim(rest_))
        read_part();
    }
    if (open_.size() > 1) throw input::Fault{"a bracket among the moves is not closed"};
    return open_[0].effect;
  }

 private:
  static constexpr std::size_t deepest_nesting = 100;
  static constexpr std::string_view punctuation = " \t()[],:;";

  struct Group {
    char bracket;
    Permutation effect;
    char joint = 0;               ///< It is the comma of a commutator, or the colon of a conjugate.
    Permutation first_half = {};  ///< It stands before the joint.
  };

  std::string_view take_word() {
    const std::string_view word = rest_.substr(0, rest_.find_first_of(punctuation));
    rest_.remove_prefix(word.size());
    return word;
  }

  void play(const Permutation& move) { open_.back().effect = permuted(open_.back().effect, move); }

  void read_part() {
    if (!begins_with_any(rest_, punctuation)) return play(move_named(take_word()));
    const char mark = rest_[0];
    rest_.remove_prefix(1);
    Group& group = open_.back();
    if (mark == '(' || mark == '[') {
      if (open_.size() > deepest_nesting)
        throw input::Fault{format_text("brackets nest at most {} deep", deepest_nesting)};
      open_.push_back({mark, unmoved_});
    } else if ((mark == ')' && group.bracket == '(') || (mark == ']' && group.bracket == '[')) {
      close_group();
    } else if ((mark == ',' || mark == ':') && group.bracket == '[' && group.joint == 0) {
      group.joint = mark;
      group.first_half = std::exchange(group.effect, unmoved_);
    } else if ((mark != ',' && mark != ';') || group.bracket == '[') {
      throw input::Fault{format_text("the moves have a '{}' that is out of place", mark)};
    }
  }

  void close_group() {
    const Group group = std::move(open_.back());
    open_.pop_back();
    Permutation effect = group.effect;
    if (group.joint != 0)
      effect = permuted(permuted(group.first_half, effect), inverse_of(group.first_half));
    if (group.joint == ',') effect = permuted(effect, inverse_of(group.effect));
    const std::string_view suffix = take_word();
    const std::optional<Permutation> repeated = with_suffix(effect, suffix);
    if (!repeated)
      throw input::Fault{
          format_text("{} stands after a bracket, and is no count", in_quotes(suffix))};
    play(*repeated);
  }

  [[nodiscard]] Permutation move_named(std::string_view word) const {
    constexpr std::size_t longest_suffix = 20;
    for (std::size_t cut = 0; cut < std::min(word.size(), longest_suffix); ++cut) {
      const auto named = moves_.find(word.substr(0, word.size() - cut));
      if (named == moves_.end()) continue;
      if (auto move = with_suffix(named->second, word.substr(word.size() - cut))) return *move;
    }
    std::vector<std::string_view> names;
    for (const auto& [name, move] : moves_) names.push_back(name);
    constexpr std::size_t most_shown = 12;
    if (names.size() > most_shown) names.resize(most_shown);
    throw input::Fault{format_text("{} is not a move of this puzzle, which has {}{}",
                                   in_quotes(word), fmt::join(names, " "),
                                   names.size() < moves_.size() ? " and more" : "")};
  }

  const NamedMoves& moves_;
  Permutation unmoved_;
  std::vector<Group> open_;
  std::string_view rest_;
};

}  // namespace

Permutation effect_of_sequence(std::string_view text, const NamedMoves& moves,
                               std::size_t stickers) {
  return SequenceReader(moves, stickers).read(text);
}

}  // namespace puzzlesolve::rules
