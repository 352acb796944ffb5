// A priority queue of a NodeStore's nodes: the lowest f first, then the lowest h, then the oldest.
#pragma once

#include <puzzlesolve/detail/storage/node_store.hpp>

#include <algorithm>
#include <functional>

namespace puzzlesolve::detail {

/// A node that finds a cheaper way is pushed again. Its older entry has a stale `g`.
class NodeHeap {
 public:
  struct Entry {
    Cost f;
    Cost h;
    std::uint64_t age;
    NodeId node;
    Cost g;
    Cost estimate;  ///< h as the heuristic encodes it

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  explicit NodeHeap(MemoryAccount& memory) : entries_(memory) {}

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const Entry& best() const { return entries_[0]; }

  void push(NodeId node, Cost f, Cost g, Cost h, Cost estimate) {
    entries_.push_back({f, h, pushes_++, node, g, estimate});
    std::push_heap(entries_.begin(), entries_.end(), std::greater<>());
  }

  Entry pop() {
    std::pop_heap(entries_.begin(), entries_.end(), std::greater<>());
    const Entry entry = entries_.back();
    entries_.pop_back();
    return entry;
  }

 private:
  Buffer<Entry> entries_;
  std::uint64_t pushes_ = 0;
};

/// It hands out the states that it is offered in the order of their least cost from the root.
template <StateSpace Space>
class CostOrder {
 public:
  CostOrder(Search<Space>& search, const StateOf<Space>& root, Cost estimate = 0)
      : reached(search, root), waiting_(search.budget.memory()) {
    waiting_.push(reached.root, 0, 0, 0, estimate);
  }

  std::optional<NodeHeap::Entry> next() {
    while (!waiting_.empty()) {
      const NodeHeap::Entry entry = waiting_.pop();
      if (entry.g == reached[entry.node].g) return entry;
    }
    return std::nullopt;
  }

  NodeId offer(const StateOf<Space>& state, NodeId parent, Cost g, Cost estimate = 0) {
    const std::optional<NodeId> known = reached.find(state);
    if (known && reached[*known].g <= g) return *known;
    const NodeId node = reached.record(state, parent, 0, g);
    waiting_.push(node, g, g, 0, estimate);
    return node;
  }

  NodeStore<Space> reached;

 private:
  NodeHeap waiting_;
};

}  // namespace puzzlesolve::detail
