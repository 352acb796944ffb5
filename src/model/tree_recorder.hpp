// Writes what an observer sees into a SearchTree.
#pragma once

#include "model/context.hpp"

namespace puzzlesolve {

template <StateSpace Space>
class TreeRecorder : public Observer<Space> {
 public:
  using State = typename Space::State;

  TreeRecorder(const Space& space, const State& start, Cost h, SearchTree& tree,
               MemoryAccount& memory)
      : space_(space), tree_(tree), states_{start}, reservation_(memory) {
    tree_.nodes = {{0, 0, 0, h}};
    tree_.truncated = false;
  }

  void generated(const State& parent, Cost g, MoveCode move, Cost h) override {
    const bool starts_again = g == 0 && tree_.nodes.size() > 1 && tree_.nodes[1].move == move;
    if (starts_again) {
      tree_.nodes.resize(1);
      states_.resize(1);
    }
    tree_.truncated = tree_.nodes.size() >= tree_.capacity;
    if (tree_.truncated) return;
    for (std::size_t node = states_.size(); node-- > 0;) {
      if (tree_.nodes[node].g != g || !(states_[node] == parent)) continue;
      reservation_.set(states_.size() * detail::heap_bytes(space_));
      tree_.nodes.push_back({node, move, g + 1, h});
      states_.push_back(space_.apply(parent, move));
      return;
    }
  }

 private:
  const Space& space_;
  SearchTree& tree_;
  std::vector<State> states_;
  MemoryReservation reservation_;
};

}  // namespace puzzlesolve
