#include "puzzles/rules/group/short_words.hpp"

namespace puzzlesolve::rules {

ShortWords::ShortWords(const StabiliserChain& chain, const std::vector<Rule>& rules,
                       NodeAllowance& allowance)
    : alphabet(chain.moves, rules),
      chain_(chain),
      allowance_(allowance),
      held_(allowance.budget.memory()),
      entries_(chain.places() * chain.places()) {
  for (std::size_t level = 0; level < chain.places(); ++level) {
    for (std::size_t source = level + 1; source < chain.places(); ++source)
      entry_count_ += chain.can_bring(source, level) ? 1 : 0;
  }
  empty_entries_ = entry_count_;
  constexpr Cost letters_at_first = 16;
  for (const MoveWord& letter : alphabet.words())
    longest_ = std::max(longest_, letters_at_first * letter.cost);
}

/// It returns whether the word is among the shortest of its entry, and new.
bool ShortWords::keep(const MoveWord& word) {
  const std::size_t level = first_moved(word.effect);
  if (level == chain_.places() || word.cost > longest_) return false;
  std::vector<MoveWord>& words = entries_[level * chain_.places() + word.effect[level]];
  if (words.size() >= words_per_entry_ && word.cost >= words.back().cost) return false;
  if (words.empty() && chain_.can_bring(word.effect[level], level)) --empty_entries_;
  auto replaced = std::ranges::find(words, word.effect, &MoveWord::effect);
  if (replaced == words.end()) {
    if (words.size() < words_per_entry_) words.emplace_back();
    replaced = words.end() - 1;
  } else if (replaced->cost <= word.cost) {
    return false;
  }
  const auto place =
      std::ranges::upper_bound(words.begin(), replaced, word.cost, {}, &MoveWord::cost);
  most_letters_ = std::max(most_letters_, word.letters.size());
  *replaced = word;
  std::rotate(place, replaced, replaced + 1);
  return true;
}

void ShortWords::offer(const MoveWord& word) {
  if (!keep(word)) return;
  alphabet.reverse(word, reversed_);
  keep(reversed_);
}

/// Each level's shortest word undoes a part of the word, and what is left belongs to a later level.
void ShortWords::sift(const MoveWord& word) {
  for (rest_ = word; rest_.cost <= longest_; std::swap(rest_, next_rest_)) {
    const std::size_t level = first_moved(rest_.effect);
    if (level == chain_.places()) return;
    offer(rest_);
    alphabet.reverse(entry(level, rest_.effect[level])[0], reversed_);
    alphabet.concatenate(reversed_, rest_, next_rest_);
  }
}

/// It gives the shortest word of each entry of this level, and of some entries of the later ones.
std::vector<MoveWord> ShortWords::short_words_from(std::size_t level) {
  std::vector<MoveWord> words;
  for (std::size_t later = level; later < chain_.places(); ++later) {
    for (std::size_t source = later + 1; source < chain_.places(); ++source) {
      if (!entry(later, source).empty() && random_.below(1 + (later - level) / 2) == 0)
        words.push_back(entry(later, source)[0]);
    }
  }
  std::ranges::stable_sort(words, {}, &MoveWord::cost);
  return words;
}

/// It favours the front of the list.
const MoveWord& ShortWords::draw_from(std::span<const MoveWord> words) {
  return words[random_.below(random_.below(words.size()) + 1)];
}

/// A word between a move and its inverse does as little as before, but to other places.
void ShortWords::offer_conjugate(const MoveWord& word) {
  const MoveWord& letter = alphabet.words()[random_.below(alphabet.words().size())];
  alphabet.reverse(letter, reversed_);
  alphabet.concatenate(reversed_, word, rest_);
  alphabet.concatenate(rest_, letter, product_);
  offer(product_);
}

/// Words that are neighbours by their effects agree on the first places. So one, undone by the
/// other, belongs to a much later level.
void ShortWords::offer_differences(std::vector<MoveWord>& words) {
  constexpr std::size_t neighbours = 2;
  std::ranges::stable_sort(words, {}, &MoveWord::effect);
  for (std::size_t index = 0; index < words.size(); ++index) {
    count_work();
    alphabet.reverse(words[index], rest_);
    for (std::size_t other = index + 1; other < words.size() && other <= index + neighbours;
         ++other) {
      alphabet.concatenate(rest_, words[other], product_);
      offer(product_);
    }
  }
}

void ShortWords::work_on(std::size_t level) {
  constexpr std::size_t products_per_sift = 4;
  std::vector<MoveWord> words;
  for (std::size_t source = level + 1; source < chain_.places(); ++source)
    words.insert(words.end(), entry(level, source).begin(), entry(level, source).end());
  const std::size_t known = words.size();
  if (known == 0) return;
  std::ranges::stable_sort(words, {}, &MoveWord::cost);
  const std::vector<MoveWord> factors = short_words_from(level);
  for (std::size_t index = 0; index < known; ++index) {
    count_work();
    offer_conjugate(draw_from({words.data(), known}));
    alphabet.concatenate(draw_from({words.data(), known}), draw_from(factors), product_);
    empty_entries_ > 0 || index % products_per_sift == 0 ? sift(product_) : offer(product_);
    words.push_back(product_);
  }
  offer_differences(words);
}

void ShortWords::count_work() {
  constexpr std::uint64_t words_between_checks = 64;
  allowance_.claim(1);
  if (allowance_.counts.generated % words_between_checks == 0) allowance_.check(0);
}

void ShortWords::run_round() {
  // The copies that a level works on take as much again.
  const std::uint64_t letters = std::min<std::uint64_t>(longest_, most_letters_);
  held_.set(2 * entry_count_ * words_per_entry_ *
            (2 * sizeof(MoveWord) + chain_.places() + letters * sizeof(Letter)));
  for (const MoveWord& letter : alphabet.words()) sift(letter);
  for (std::size_t level = 0; level < chain_.places(); ++level) work_on(level);
  if (empty_entries_ == 0) {
    longest_ = 0;
    for (const std::vector<MoveWord>& words : entries_) {
      if (!words.empty()) longest_ = std::max(longest_, words[0].cost);
    }
  }
  longest_ = std::min(longest_ + longest_ / 4 + 2, dearest_word);
}

void ShortWords::improve(std::size_t words) {
  constexpr int rounds = 4;
  words_per_entry_ = std::max(words_per_entry_, words / std::max<std::size_t>(entry_count_, 1));
  for (int round = 0; round < rounds || empty_entries_ > 0; ++round) run_round();
}

}  // namespace puzzlesolve::rules
