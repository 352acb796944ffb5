// Rules in the form that runs: a decision tree for their tests, and shuffles for their effects.
#pragma once

#include <span>

#include "puzzles/rules/compiled/bit_packer.hpp"
#include "puzzles/rules/compiled/decision_tree.hpp"
#include "support/random.hpp"
#include "sweep/cost_sweep.hpp"

namespace puzzlesolve::rules {

class Program {
 public:
  /// It throws at a limit.
  Program(const RuleSet& set, Meter& meter);

  /// It calls `visit(rule)` for each that applies, in no particular order.
  template <class Visit>
  void for_each_rule(const ByteState& state, Visit&& visit) const {
    tests_.for_each_match(state, visit);
  }

  /// The child must be another object than the parent.
  void apply(const ByteState& parent, std::uint32_t rule, ByteState& child) const {
    child = parent;
    const Shuffle* const end = shuffles_.data() + first_shuffles_[rule + 1];
    for (const Shuffle* shuffle = shuffles_.data() + first_shuffles_[rule]; shuffle != end;
         ++shuffle)
      shuffle->apply(parent.chunk(shuffle->from), child.chunk(shuffle->to));
  }

  /// It returns false if no rule applies.
  bool take_random_step(ByteState& state, Random& random) const;

  [[nodiscard]] Cost cost_of(std::uint32_t rule) const { return costs_[rule]; }
  [[nodiscard]] std::size_t size() const { return costs_.size(); }

  /// It works as `SweptSpace::expand` does, where a move costs `price(rule, child)`.
  template <class Price>
  Key* expand(const BitPacker& packer, std::span<const Key> states, Key* neighbours,
              const Price& price) const {
    const std::size_t words = packer.words();
    ByteState child;
    for (std::size_t word = 0; word < states.size(); word += words) {
      const ByteState parent = packer.unpack(&states[word]);
      for_each_rule(parent, [&](std::uint32_t rule) {
        apply(parent, rule, child);
        packer.pack(child, neighbours);
        neighbours[words] = static_cast<Key>(price(rule, child));
        neighbours += words + 1;
      });
    }
    return neighbours;
  }

 private:
  DecisionTree tests_;
  std::vector<Shuffle> shuffles_;
  std::vector<std::uint32_t> first_shuffles_ = {0};  ///< by rule, and at last their number
  std::vector<Cost> costs_;
};

}  // namespace puzzlesolve::rules
