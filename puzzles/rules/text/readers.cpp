#include "puzzles/rules/text/readers.hpp"

#include <set>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

using Sources = std::vector<int>;

void add_powers(const Sources& move, std::set<Sources>& powers) {
  constexpr std::size_t most_powers = 1024;
  Sources power = move;
  for (std::size_t exponent = 1; exponent <= most_powers; ++exponent) {
    powers.insert(power);
    for (int& source : power) source = move[source];
    if (power == move) return;
  }
}

/// It tells for each rule whether one of the labels allows it.
std::vector<bool> rules_allowed_by(const std::vector<std::string>& labels, const RuleFile& file,
                                   Meter& meter) {
  std::vector<bool> is_allowed(file.set.rules.size());
  std::set<Sources> powers;
  for (const std::string& label : labels) {
    const std::optional<std::uint32_t> number = file.find_label(label);
    if (!number)
      throw InputError(format_text("--allow names {}, but no rule has that label; the first is {}",
                                   in_quotes(label), in_quotes(file.written.at(0).label)));
    for (const std::uint32_t rule : file.rules_by_label[*number]) {
      meter.budget.check();
      is_allowed[rule] = true;
      if (const auto move = file.set.rules[rule].as_permutation(file.set.positions()))
        add_powers(*move, powers);
    }
  }
  for (std::size_t rule = 0; rule < is_allowed.size() && !powers.empty(); ++rule) {
    const auto move = file.set.rules[rule].as_permutation(file.set.positions());
    if (move && powers.contains(*move)) is_allowed[rule] = true;
  }
  return is_allowed;
}

}  // namespace

RuleFile read_rules(Input& input, Meter& meter) {
  RuleFile file;
  std::vector<Word> picture_lines;
  constexpr std::size_t opening_bytes = 256;
  const std::string opening = plain_text(input.peek(opening_bytes).substr(0, opening_bytes));
  if (trim(opening).starts_with('{')) {
    file = read_kpuzzle(input, meter);
  } else {
    RuleWords words(input, meter.budget);
    file = is_among(words.next(), "NAME SET") ? read_ksolve(words, meter) : read_psvn(words, meter);
    picture_lines = words.picture_lines();
  }
  file.index_labels(meter);
  read_picture_lines(picture_lines, file);
  return file;
}

std::optional<RuleFile> allowed_part(const RuleFile& whole, const std::vector<std::string>& labels,
                                     Meter& meter) {
  std::vector<bool> is_kept;
  if (labels.empty()) {
    for (const Rule& rule : whole.set.rules)
      is_kept.push_back(!whole.written[rule.origin].is_rotation);
  } else {
    is_kept = rules_allowed_by(labels, whole, meter);
  }
  if (std::ranges::count(is_kept, false) == 0 || std::ranges::count(is_kept, true) == 0)
    return std::nullopt;
  meter.add(meter.bytes());
  RuleFile part = whole;
  part.set.rules.clear();
  for (std::size_t rule = 0; rule < is_kept.size(); ++rule) {
    if (is_kept[rule]) part.set.rules.push_back(whole.set.rules[rule]);
  }
  part.index_labels(meter);
  return part;
}

}  // namespace puzzlesolve::rules
