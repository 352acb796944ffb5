// Words of moves that permute. A letter is a rule, or the inverse of a rule that no other undoes.
#pragma once

#include <map>

#include "model/solution.hpp"
#include "puzzles/rules/group/stabiliser_chain.hpp"

namespace puzzlesolve::rules {

using Letter = std::uint16_t;

struct MoveWord {
  Permutation effect;
  std::vector<Letter> letters;
  Cost cost = 0;
};

class Alphabet {
 public:
  Alphabet(const std::vector<Permutation>& moves, const std::vector<Rule>& rules);

  /// It gives the words of one letter.
  [[nodiscard]] const std::vector<MoveWord>& words() const { return words_; }

  /// Where the two words meet, letters that cancel or add up to one are joined. The result must be
  /// another object, here and below.
  void concatenate(const MoveWord& first, const MoveWord& second, MoveWord& result);
  void reverse(const MoveWord& word, MoveWord& result) const;

  /// Two letters cost this much less side by side than apart.
  Cost saving(Letter first, Letter second);

  /// It throws at the limit of memory, since an inverse may take very many moves.
  [[nodiscard]] std::vector<MoveCode> moves_of(const MoveWord& word) const;

 private:
  // Besides a letter, these are what two letters can add up to.
  static constexpr Letter nothing = 0xFFFF;
  static constexpr Letter both = 0xFFFE;
  static constexpr Letter not_tried = 0xFFFD;

  struct Spelling {
    MoveCode rule;
    Cost repeats;
  };

  void add(const Permutation& effect, Spelling spelling, Cost cost);
  Letter sum_of(Letter first, Letter second);

  std::vector<MoveWord> words_;
  std::vector<Spelling> spellings_;
  std::map<Permutation, Letter> by_effect_;
  std::vector<Letter> inverses_;
  std::vector<Letter> sums_;
};

}  // namespace puzzlesolve::rules
