#include "puzzles/rules/compiled/decision_tree.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>
#include <utility>

namespace puzzlesolve::rules {

void DecisionTree::grow(const std::vector<int>& sizes, Meter& meter) {
  std::deque<std::vector<std::uint32_t>> unplaced(1);  // the patterns of each node that is to come
  unplaced[0].resize(untested_.size());
  std::iota(unplaced[0].begin(), unplaced[0].end(), 0);
  const auto add_node = [&](std::vector<std::uint32_t> numbers) {
    unplaced.push_back(std::move(numbers));
    return static_cast<std::uint32_t>(nodes_.size() + unplaced.size() - 1);
  };

  while (!unplaced.empty()) {
    const std::vector<std::uint32_t> numbers = std::move(unplaced.front());
    unplaced.pop_front();
    meter.add(2 * sizeof(Node) + max_values * sizeof(std::uint32_t));
    Node& node = nodes_.emplace_back();
    std::vector<std::size_t> testers(sizes.size());
    for (const std::uint32_t number : numbers) {
      for (const Fact fact : untested_[number].facts) ++testers[fact.position];
    }
    node.position = static_cast<int>(std::ranges::max_element(testers) - testers.begin());
    if (numbers.size() <= 2 * leaf_size || testers[node.position] < leaf_size / 4) {
      for (auto first = numbers.begin(); first != numbers.end();) {
        const auto end = first + std::min<std::ptrdiff_t>(leaf_size, numbers.end() - first);
        meter.add(node.leaves.emplace_back(make_leaf(sizes, {first, end})).masks.capacity() *
                  sizeof(Mask));
        first = end;
      }
      continue;
    }

    std::map<int, std::vector<std::uint32_t>> by_value;
    std::vector<std::uint32_t> indifferent;
    for (const std::uint32_t number : numbers) {
      std::vector<Fact>& facts = untested_[number].facts;
      const auto fact = std::ranges::find(facts, node.position, &Fact::position);
      (fact == facts.end() ? indifferent : by_value[fact->value]).push_back(number);
      if (fact != facts.end()) facts.erase(fact);
    }
    node.children.resize(sizes[node.position], none);
    for (auto& [value, testing] : by_value) node.children[value] = add_node(std::move(testing));
    if (!indifferent.empty()) node.indifferent = add_node(std::move(indifferent));
  }
}

DecisionTree::Leaf DecisionTree::make_leaf(const std::vector<int>& sizes,
                                           std::vector<std::uint32_t> numbers) {
  constexpr std::size_t worth_masks = 5;
  Leaf leaf{std::move(numbers)};
  for (std::size_t index = 0; index < leaf.patterns.size(); ++index)
    leaf.all[index / 64] |= std::uint64_t{1} << index % 64;
  std::map<int, std::uint32_t> first_masks;
  for (std::size_t index = 0; index < leaf.patterns.size(); ++index) {
    Pattern& pattern = untested_[leaf.patterns[index]];
    for (const auto [position, wanted] : leaf.patterns.size() < worth_masks
                                             ? std::vector<Fact>()
                                             : std::exchange(pattern.facts, {})) {
      const auto [first, is_new] = first_masks.try_emplace(position, leaf.masks.size());
      if (is_new) leaf.tests.push_back({static_cast<std::uint32_t>(position), first->second});
      if (is_new) leaf.masks.resize(leaf.masks.size() + sizes[position], leaf.all);
      for (int value = 0; value < sizes[position]; ++value) {
        if (value != wanted)
          leaf.masks[first->second + value][index / 64] &= ~(std::uint64_t{1} << index % 64);
      }
    }
    leaf.is_unfinished |= !pattern.is_empty();
  }
  return leaf;
}

}  // namespace puzzlesolve::rules
