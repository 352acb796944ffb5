// The nodes of a graph search, one for each state that it has reached, each with its way back.
#pragma once

#include <puzzlesolve/detail/search.hpp>
#include <puzzlesolve/detail/storage/key_table.hpp>
#include <puzzlesolve/detail/storage/state_keys.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace puzzlesolve::detail {

using NodeId = std::uint32_t;

template <StateSpace Space>
class NodeStore {
 public:
  using State = StateOf<Space>;
  static constexpr NodeId root = 0;

  struct Node {
    Key key;
    NodeId parent;
    std::uint32_t move_index;  ///< in the parent's list of moves
    std::uint32_t depth;
    bool is_expanded;
    Cost g;
  };

  NodeStore(Search<Space>& search, const State& start)
      : space_(search.space),
        budget_(search.budget),
        keys_(space_, budget_),
        ids_(budget_),
        nodes_(budget_.memory()) {
    const Key key = keys_.key(start);
    nodes_.push_back({key, root, 0, 0, false, 0});
    ids_.claim(key).mark = 1;
    search.count_frontier(1);
  }

  Node& operator[](NodeId id) const { return nodes_[id]; }
  [[nodiscard]] State state(NodeId id) const { return keys_.state(nodes_[id].key); }
  [[nodiscard]] bool is_parent_of(NodeId id, const State& state) {
    return id != root && keys_.known_key(state) == nodes_[nodes_[id].parent].key;
  }

  std::optional<NodeId> find(const State& state) {
    const std::optional<Key> key = keys_.known_key(state);
    const Present* const entry = key ? ids_.find(*key) : nullptr;
    return entry == nullptr ? std::nullopt : std::optional(entry->mark - 1);
  }

  /// It gives the state this way back, in place of any other.
  NodeId record(const State& state, NodeId parent, std::size_t move_index, Cost g) {
    const Key key = keys_.key(state);
    const Node node{key,   parent, static_cast<std::uint32_t>(move_index), nodes_[parent].depth + 1,
                    false, g};
    if (nodes_.size() == UINT32_MAX - 1) throw std::bad_alloc();
    std::uint32_t& mark = ids_.claim(key).mark;
    if (mark == 0) {
      nodes_.extend(1);
      mark = static_cast<std::uint32_t>(nodes_.size());
    }
    nodes_[mark - 1] = node;
    return mark - 1;
  }

  std::vector<MoveOf<Space>> moves_to(NodeId id) const {
    const MemoryReservation reservation(budget_.memory(), nodes_[id].depth * sizeof(MoveOf<Space>));
    std::vector<MoveOf<Space>> moves;
    moves.reserve(nodes_[id].depth);
    for (; id != root; id = nodes_[id].parent) {
      if ((moves.size() & poll_mask(space_)) == 0) budget_.check();
      moves.push_back(space_.moves(state(nodes_[id].parent))[nodes_[id].move_index]);
    }
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

 private:
  const Space& space_;
  Budget& budget_;
  StateKeys<Space> keys_;
  KeyTable<Present> ids_;  ///< plus one
  Buffer<Node> nodes_;
};

}  // namespace puzzlesolve::detail
