#include "puzzles/rules/group/alphabet.hpp"

#include <numeric>

namespace puzzlesolve::rules {
namespace {

constexpr Cost most_moves = 10'000'000;

/// After so many repeats, all is as before. It stops counting beyond `most_moves`.
Cost order_of(const Permutation& permutation) {
  Cost order = 1;
  for (std::size_t first = 0; first < permutation.size() && order <= most_moves; ++first) {
    Cost cycle = 1;
    for (std::size_t place = permutation[first]; place != first; place = permutation[place])
      ++cycle;
    order = std::lcm(order, cycle);
  }
  return order;
}

}  // namespace

Alphabet::Alphabet(const std::vector<Permutation>& moves, const std::vector<Rule>& rules) {
  // A free move counts as 1, or words could grow without end.
  const auto cost_of = [&](MoveCode rule) { return std::max<Cost>(rules[rule].cost, 1); };
  for (MoveCode rule = 0; rule < moves.size(); ++rule) add(moves[rule], {rule, 1}, cost_of(rule));
  Permutation inverse;
  for (MoveCode rule = 0; rule < moves.size(); ++rule) {
    invert(moves[rule], inverse);
    const Cost repeats = order_of(moves[rule]) - 1;
    add(inverse, {rule, repeats}, std::min(repeats, most_moves) * cost_of(rule));
  }
  for (const MoveWord& word : words_) {
    invert(word.effect, inverse);
    inverses_.push_back(by_effect_.at(inverse));
  }
  sums_.resize(words_.size() * words_.size(), not_tried);
}

void Alphabet::add(const Permutation& effect, Spelling spelling, Cost cost) {
  if (first_moved(effect) == effect.size()) return;
  const auto [known, is_new] = by_effect_.try_emplace(effect, static_cast<Letter>(words_.size()));
  const Letter letter = known->second;
  if (is_new) {
    words_.push_back({effect, {letter}, cost});
    spellings_.push_back(spelling);
  } else if (cost < words_[letter].cost) {
    words_[letter].cost = cost;
    spellings_[letter] = spelling;
  }
}

Letter Alphabet::sum_of(Letter first, Letter second) {
  Letter& sum = sums_[first * words_.size() + second];
  if (sum != not_tried) return sum;
  if (inverses_[first] == second) return sum = nothing;
  Permutation effect;
  permute(words_[first].effect, words_[second].effect, effect);
  const auto known = by_effect_.find(effect);
  const bool is_cheaper = known != by_effect_.end() &&
                          words_[known->second].cost <= words_[first].cost + words_[second].cost;
  return sum = is_cheaper ? known->second : both;
}

Cost Alphabet::saving(Letter first, Letter second) {
  const Letter sum = sum_of(first, second);
  if (sum == both) return 0;
  return words_[first].cost + words_[second].cost - (sum == nothing ? 0 : words_[sum].cost);
}

void Alphabet::concatenate(const MoveWord& first, const MoveWord& second, MoveWord& result) {
  permute(first.effect, second.effect, result.effect);
  result.cost = first.cost + second.cost;
  std::vector<Letter>& letters = result.letters = first.letters;
  auto next = second.letters.begin();
  for (; next != second.letters.end() && !letters.empty(); ++next) {
    const Letter sum = sum_of(letters.back(), *next);
    if (sum == both) break;
    result.cost -= saving(letters.back(), *next);
    letters.pop_back();
    if (sum != nothing) letters.push_back(sum);
  }
  letters.insert(letters.end(), next, second.letters.end());
}

void Alphabet::reverse(const MoveWord& word, MoveWord& result) const {
  invert(word.effect, result.effect);
  result.letters.assign(word.letters.rbegin(), word.letters.rend());
  result.cost = 0;
  for (Letter& letter : result.letters) {
    letter = inverses_[letter];
    result.cost += words_[letter].cost;
  }
}

std::vector<MoveCode> Alphabet::moves_of(const MoveWord& word) const {
  std::vector<MoveCode> moves;
  for (const Letter letter : word.letters) {
    const auto [rule, repeats] = spellings_[letter];
    if (std::ssize(moves) + repeats >= most_moves) throw Stopped{Stop::memory};
    moves.insert(moves.end(), repeats, rule);
  }
  return moves;
}

}  // namespace puzzlesolve::rules
