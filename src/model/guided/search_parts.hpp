// What the guided searches and the ways to shorten have in common.
#pragma once

#include "model/guided/guided_space.hpp"

namespace puzzlesolve::guided {

using Index = std::uint32_t;

/// These are the states that a search has kept, each with the step that led to it.
class StateTree {
 public:
  struct Node {
    Index parent;
    MoveCode move;
    Cost cost;  ///< It counts from the start.
  };

  /// It begins with the start.
  StateTree(const Space& space, Budget& budget)
      : words_(space.words()), nodes_(budget.memory()), states_(budget.memory()), places_(budget) {
    add(space.start, {});
  }

  /// It returns false, and changes nothing, if a state with this hash is there.
  bool add(PackedState state, const Node& node) {
    Place& place = places_.claim(hash_of(state));
    if (place.mark != 0) return false;
    nodes_.push_back(node);
    std::ranges::copy(state, states_.extend(words_));
    place.mark = size();
    return true;
  }
  [[nodiscard]] std::optional<Index> find(PackedState wanted) const {
    const Place* const place = places_.find(hash_of(wanted));
    if (place == nullptr || !std::ranges::equal(state(place->mark - 1), wanted))
      return std::nullopt;
    return place->mark - 1;
  }

  [[nodiscard]] Index size() const { return static_cast<Index>(nodes_.size()); }
  [[nodiscard]] PackedState state(Index index) const { return {&states_[index * words_], words_}; }
  Node& operator[](Index index) const { return nodes_[index]; }

  [[nodiscard]] Route route_to(Index index) const {
    Route route{{}, nodes_[index].cost};
    for (; index != 0; index = nodes_[index].parent) route.moves.push_back(nodes_[index].move);
    std::ranges::reverse(route.moves);
    return route;
  }

 private:
  struct Place {
    Index mark;  ///< This is the state's index, plus one.
  };

  std::size_t words_;
  Buffer<Node> nodes_;
  Buffer<Key> states_;
  detail::KeyTable<Place> places_;
};

/// It counts the children, and looks at the clock once in a while.
class Expander {
 public:
  Expander(const Space& space, NodeAllowance& allowance) : space_(space), allowance_(allowance) {}

  /// It calls `visit(state, step)` for each child.
  template <class Visit>
  void for_each_child(PackedState state, const Visit& visit) {
    constexpr std::size_t nodes_between_checks = 256;
    space_.expand(state, children_);
    allowance_.claim(children_.steps.size(), 1);
    for (std::size_t index = 0; index < children_.steps.size(); ++index) {
      if (++nodes % nodes_between_checks == 0) allowance_.check(0);
      visit(children_.state(index, space_.words()), children_.steps[index]);
    }
  }

  std::uint64_t nodes = 0;

 private:
  const Space& space_;
  NodeAllowance& allowance_;
  Children children_;
};

/// It gives the state with the lowest rank first, and of those the latest.
class RankQueue {
 public:
  explicit RankQueue(Budget& budget) : heap_(budget.memory()) {}

  struct Entry {
    Cost rank;
    Index state;

    bool operator<(const Entry& other) const {
      return rank != other.rank ? rank > other.rank : state < other.state;
    }
  };

  void push(Entry entry) {
    heap_.push_back(entry);
    std::push_heap(heap_.begin(), heap_.end());
  }
  Entry pop() {
    std::pop_heap(heap_.begin(), heap_.end());
    const Entry first = heap_.back();
    heap_.pop_back();
    return first;
  }
  [[nodiscard]] bool empty() const { return heap_.empty(); }

 private:
  Buffer<Entry> heap_;
};

}  // namespace puzzlesolve::guided
