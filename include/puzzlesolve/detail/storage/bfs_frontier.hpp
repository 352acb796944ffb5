// Breadth-first search's queue. It holds two layers, so a node need not store its depth.
#pragma once

#include "puzzlesolve/detail/storage/closed_list.hpp"

namespace puzzlesolve::detail {

struct BfsNode : Arrival {
  Cost depth;

  [[nodiscard]] bool came_from(Key other) const { return depth > 0 && other == parent; }
};

class BfsFrontier {
 public:
  explicit BfsFrontier(MemoryAccount& memory) : layer_(memory), next_(memory) {}

  /// It must be called before each `pop`, since it goes on to the next layer when one is used up.
  [[nodiscard]] bool empty() {
    if (taken_ == layer_.size()) {
      std::swap(layer_, next_);
      next_.clear();
      taken_ = 0;
      ++depth_;
    }
    return layer_.empty();
  }

  BfsNode pop() { return {layer_[taken_++], depth_}; }
  /// The node is one move deeper than the last that came out. Before any has, it is a root.
  void push(Arrival arrival) { next_.push_back(arrival); }

  /// These are the nodes at `depth()`, whether they have come out or not.
  [[nodiscard]] const Buffer<Arrival>& layer() const { return layer_; }
  [[nodiscard]] std::size_t size() const { return layer_.size() - taken_ + next_.size(); }
  [[nodiscard]] Cost depth() const { return depth_; }

 private:
  Buffer<Arrival> layer_;
  Buffer<Arrival> next_;
  std::size_t taken_ = 0;
  Cost depth_ = -1;
};

/// This is a breadth-first search from one root or several, which goes a layer at a time.
template <StateSpace Space>
struct BfsLayers {
  BfsLayers(Search<Space>& search, StateKeys<Space>& state_keys)
      : keys(state_keys),
        reached(search.space, keys, search.budget),
        frontier(search.budget.memory()) {}

  void add_root(const StateOf<Space>& root) {
    const Key key = keys.key(root);
    offer({key, key});
  }
  void offer(Arrival arrival) {
    if (reached.record(arrival, frontier.depth() + 1)) frontier.push(arrival);
  }

  /// It offers the children of the whole layer. `visit` sees each state of the layer first.
  template <class Visit>
  void expand_layer(Search<Space>& search, const Visit& visit) {
    StateOf<Space> child{};
    for (std::size_t left = frontier.layer().size(); left > 0; --left) {
      const BfsNode node = frontier.pop();
      const StateOf<Space> state = keys.state(node.key);
      visit(state);
      search.count_expanded();
      for (const auto move : search.space.moves(state)) {
        search.count_generated();
        apply_into(search.space, state, move, child);
        offer({keys.key(child), node.key});
      }
      search.count_frontier(frontier.size());
      search.leave_if_outgrown();
    }
  }

  StateKeys<Space>& keys;
  ClosedList<Space> reached;
  BfsFrontier frontier;
};

}  // namespace puzzlesolve::detail
