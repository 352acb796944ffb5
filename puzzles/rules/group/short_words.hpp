// Short words for each entry of a chain of stabilisers (after Minkwitz, 1998). An entry is a level
// and a source: its words bring the value at the source to the level's place, and leave the earlier
// places alone.
#pragma once

#include "model/approximator.hpp"
#include "puzzles/rules/group/alphabet.hpp"
#include "support/random.hpp"

namespace puzzlesolve::rules {

class ShortWords {
 public:
  /// The chain and the allowance must outlive it.
  ShortWords(const StabiliserChain& chain, const std::vector<Rule>& rules,
             NodeAllowance& allowance);

  /// It makes room for about so many words, and looks for shorter ones. Afterwards each entry has a
  /// word. It throws at a limit.
  void improve(std::size_t words);

  /// The shortest comes first.
  [[nodiscard]] const std::vector<MoveWord>& entry(std::size_t level, std::size_t source) const {
    return entries_[level * chain_.places() + source];
  }

  Alphabet alphabet;

 private:
  static constexpr Cost dearest_word = Cost{1} << 56;

  bool keep(const MoveWord& word);
  void offer(const MoveWord& word);
  void sift(const MoveWord& word);
  std::vector<MoveWord> short_words_from(std::size_t level);
  const MoveWord& draw_from(std::span<const MoveWord> words);
  void offer_conjugate(const MoveWord& word);
  void offer_differences(std::vector<MoveWord>& words);
  void work_on(std::size_t level);
  void count_work();
  void run_round();

  const StabiliserChain& chain_;
  NodeAllowance& allowance_;
  MemoryReservation held_;
  std::vector<std::vector<MoveWord>> entries_;
  std::size_t entry_count_ = 0;
  std::size_t empty_entries_ = 0;
  std::size_t words_per_entry_ = 1;
  Cost longest_ = 0;  ///< Longer words are not worth following.
  std::size_t most_letters_ = 0;
  Random random_{1};
  // These only spare allocations.
  MoveWord reversed_;
  MoveWord product_;
  MoveWord rest_;
  MoveWord next_rest_;
};

}  // namespace puzzlesolve::rules
