// Finds the patterns that a state matches. Each node looks at one position, until few patterns are
// left. Those are tested side by side, without a branch: each value has a mask of the patterns that
// allow it.
#pragma once

#include <bit>
#include <functional>

#include "puzzles/rules/compiled/byte_state.hpp"

namespace puzzlesolve::rules {

class DecisionTree {
 public:
  /// It takes the patterns of the items. It throws at a limit.
  template <class Item, class PatternOf = std::identity>
  DecisionTree(const std::vector<int>& sizes, const std::vector<Item>& items, Meter& meter,
               const PatternOf& pattern_of = {}) {
    for (const Item& item : items)
      meter.add(untested_.emplace_back(std::invoke(pattern_of, item)).bytes());
    grow(sizes, meter);
  }

  /// It calls `visit(number)` for each. Their order depends on the patterns alone.
  template <class Visit>
  void for_each_match(const ByteState& state, Visit&& visit) const {
    std::array<std::uint32_t, max_positions + 1> postponed;
    std::size_t waiting = 0;
    for (const Node* node = nodes_.data();;) {
      for (const Leaf& leaf : node->leaves) visit_matches(leaf, state, visit);
      const std::uint32_t child =
          node->children.empty() ? none : node->children[state[node->position]];
      if (node->indifferent != none) postponed[waiting++] = node->indifferent;
      if (child == none && waiting == 0) return;
      node = &nodes_[child != none ? child : postponed[--waiting]];
    }
  }

  [[nodiscard]] bool has_match(const ByteState& state) const {
    bool found = false;
    for_each_match(state, [&](std::uint32_t /*pattern*/) { found = true; });
    return found;
  }

 private:
  static constexpr std::uint32_t none = 0;
  static constexpr std::size_t leaf_size = 128;
  using Mask = std::array<std::uint64_t, leaf_size / 64>;

  struct Test {
    std::uint32_t position;
    std::uint32_t first_mask;  ///< they go by the value there
  };

  struct Leaf {
    std::vector<std::uint32_t> patterns;
    Mask all = {};
    std::vector<Test> tests = {};
    std::vector<Mask> masks = {};
    bool is_unfinished = false;  ///< its patterns have more to test
  };

  struct Node {
    std::vector<Leaf> leaves;
    int position = 0;
    std::vector<std::uint32_t> children;  ///< by the value there
    std::uint32_t indifferent = none;     ///< the node for the patterns that do not test it
  };

  template <class Visit>
  void visit_matches(const Leaf& leaf, const ByteState& state, Visit& visit) const {
    Mask allowed = leaf.all;
    for (const Test test : leaf.tests) {
      const Mask& mask = leaf.masks[test.first_mask + state[test.position]];
      allowed = {allowed[0] & mask[0], allowed[1] & mask[1]};
    }
    for (std::size_t word = 0; word < allowed.size(); ++word) {
      for (std::uint64_t bits = allowed[word]; bits != 0; bits &= bits - 1) {
        const std::uint32_t pattern = leaf.patterns[64 * word + std::countr_zero(bits)];
        if (!leaf.is_unfinished || untested_[pattern].matches(state.bytes())) visit(pattern);
      }
    }
  }

  void grow(const std::vector<int>& sizes, Meter& meter);
  Leaf make_leaf(const std::vector<int>& sizes, std::vector<std::uint32_t> numbers);

  std::vector<Pattern> untested_;  ///< what neither a node nor a mask tests of each
  std::vector<Node> nodes_;
};

}  // namespace puzzlesolve::rules
