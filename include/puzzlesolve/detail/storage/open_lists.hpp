// A*'s open and closed lists, in two kinds. Both give out the lowest f first, and among those the
// lowest h. Buckets are compact and quick where every move costs 1. A heap serves any costs.
#pragma once

#include "puzzlesolve/detail/storage/bucket_queue.hpp"
#include "puzzlesolve/detail/storage/closed_list.hpp"
#include "puzzlesolve/detail/storage/node_heap.hpp"

namespace puzzlesolve::detail {

struct NodeCosts {
  Cost f;
  Cost g;
  Estimate estimate;
};

template <class State>
struct BestNode : NodeCosts {
  State state;
  Cost depth;
  Arrival arrival;  ///< how the lists know the node and its parent
};

/// Among equals the newest node comes out first. It stores a child as its parent and a move, and
/// takes it even if the state is there already, which spares a look into the hash table.
template <StateSpace Space>
class OpenBuckets {
 public:
  using State = StateOf<Space>;
  using Node = BestNode<State>;

  struct Closed {
    Closed(Search<Space>& search, const State& start)
        : keys(search.space, search.budget),
          root(keys.key(start)),
          list(search.space, keys, search.budget) {}

    [[nodiscard]] std::optional<Cost> g_of(const Node& node) const {
      return list.cost_to(node.arrival.key);
    }
    void add(const Node& node) { list.record(node.arrival, node.g, true); }
    [[nodiscard]] auto moves_to(const Node& node) const { return list.moves_to(node.arrival.key); }

    StateKeys<Space> keys;
    Key root;
    ClosedList<Space> list;
  };

  OpenBuckets(Search<Space>& search, Closed& closed, Weighting weighting, Estimate of_start)
      : space_(search.space), keys_(closed.keys), queue_(search.budget.memory()) {
    queue_.push({weighting.f(0, of_start.h), of_start.h, 0, of_start.code},
                {closed.root, OpenNode::no_move});
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }

  Node pop() {
    --size_;
    const Priority best = queue_.best();
    const OpenNode open = queue_.pop();
    State state = keys_.state(open.parent);
    if constexpr (!Reversible<Space>) way_back_ = state;
    if (open.move_index != OpenNode::no_move) {
      const MoveOf<Space> move = space_.moves(state)[open.move_index];
      if constexpr (Reversible<Space>) way_back_ = space_.inverse(state, move);
      step(space_, state, move);
    }
    const Arrival arrival{keys_.key(state), open.parent};
    return {{best.f, best.g, {best.h, best.estimate}}, std::move(state), best.g, arrival};
  }

  /// `parent` gets the child by the move at this index of its list.
  [[gnu::always_inline]] void push(const State& /*child*/, const NodeCosts& costs,
                                   const Node& parent, std::size_t move_index) {
    ++size_;
    queue_.push({costs.f, costs.estimate.h, costs.g, costs.estimate.code},
                {parent.arrival.key, move_index});
  }

  /// It tells whether the move leads from the node that came out last to its parent.
  [[nodiscard]] bool leads_back(const Node& /*node*/, [[maybe_unused]] MoveOf<Space> move,
                                [[maybe_unused]] const State& child) const {
    if constexpr (Reversible<Space>) {
      return move == way_back_;
    } else {
      return child == way_back_;
    }
  }

 private:
  const Space& space_;
  StateKeys<Space>& keys_;
  BucketQueue queue_;
  std::size_t size_ = 1;
  /// This is the move to the parent where the space can tell that, and otherwise the parent.
  std::conditional_t<Reversible<Space>, std::optional<MoveOf<Space>>, State> way_back_{};
};

/// Among equals the oldest node comes out first. It keeps only the cheapest way to each state,
/// since a heap is slow to pass over the others.
template <StateSpace Space>
class OpenHeap {
 public:
  using State = StateOf<Space>;
  using Node = BestNode<State>;

  /// The closed and the open states share one store, and a flag tells them apart.
  struct Closed {
    Closed(Search<Space>& search, const State& start) : store(search, start) {}

    [[nodiscard]] std::optional<Cost> g_of(const Node& node) const {
      return store[id_of(node)].is_expanded ? std::optional(store[id_of(node)].g) : std::nullopt;
    }
    void add(const Node& node) {
      store[id_of(node)].is_expanded = true;
      --waiting;
    }
    [[nodiscard]] auto moves_to(const Node& node) const { return store.moves_to(id_of(node)); }

    NodeStore<Space> store;
    std::size_t waiting = 1;
  };

  OpenHeap(Search<Space>& search, Closed& closed, Weighting weighting, Estimate of_start)
      : closed_(closed), keeps_first_way_(weighting.is_greedy()), heap_(search.budget.memory()) {
    heap_.push(closed.store.root, weighting.f(0, of_start.h), 0, of_start.h, of_start.code);
  }

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] std::size_t size() const { return closed_.waiting; }

  Node pop() {
    const auto [f, h, age, id, g, estimate] = heap_.pop();
    const NodeStore<Space>& store = closed_.store;
    return {{f, g, {h, estimate}}, store.state(id), store[id].depth, {id, store[id].parent}};
  }

  void push(const State& child, const NodeCosts& costs, const Node& parent,
            std::size_t move_index) {
    NodeStore<Space>& store = closed_.store;
    const std::optional<NodeId> known = store.find(child);
    if (known && (store[*known].g <= costs.g || keeps_first_way_)) return;
    if (!known || store[*known].is_expanded) ++closed_.waiting;
    const NodeId id = store.record(child, id_of(parent), move_index, costs.g);
    heap_.push(id, costs.f, costs.g, costs.estimate.h, costs.estimate.code);
  }

  [[nodiscard]] bool leads_back(const Node& node, MoveOf<Space> /*move*/,
                                const State& child) const {
    return closed_.store.is_parent_of(id_of(node), child);
  }

 private:
  static NodeId id_of(const Node& node) { return static_cast<NodeId>(node.arrival.key); }

  Closed& closed_;
  bool keeps_first_way_;
  NodeHeap heap_;
};

}  // namespace puzzlesolve::detail
