// The textbook's bounded depth-first search, on an explicit stack. It searches IDA*'s subtrees for
// any space, and its order defines the moves and counts that every other searcher must reproduce.
#pragma once

#include <memory>

#include "puzzlesolve/detail/seen_states.hpp"
#include "puzzlesolve/detail/subtree.hpp"

namespace puzzlesolve::detail {

/// A move filter is an automaton that starts in state 0 and may refuse a move. This one never does.
struct AnyMove {
  template <class Move>
  [[nodiscard]] std::optional<std::uint32_t> after(std::uint32_t /*state*/, Move /*move*/) const {
    return 0;
  }
};

/// The tree that IDA* searches.
template <StateSpace Space, Heuristic<Space> H, class Filter = AnyMove>
struct IdaTree {
  const Space& space;
  const StateOf<Space>& start;
  const H& heuristic;
  Weighting weighting;
  bool remembers_states;  ///< then the tree depends on the order of visits, and cannot be cut up
  Filter filter = {};
  Observer<Space>* observer = nullptr;
};

template <StateSpace Space, Heuristic<Space> H, class Filter = AnyMove>
class DepthFirst : public SubtreeSearcher {
 public:
  using State = StateOf<Space>;
  using Move = MoveOf<Space>;

  DepthFirst(const IdaTree<Space, H, Filter>& tree, Monitor& monitor)
      : tree_(tree),
        states_(monitor.memory(), heap_bytes(tree.space)),
        frames_(monitor.memory()),
        moves_(monitor.memory()),
        unrecorded_(monitor.memory()) {
    if (tree.remembers_states) seen_ = std::make_unique<SeenStates<Space>>(tree.space, monitor);
    states_.ensure(2);
    states_[0] = tree.start;
    enter(0, {tree.heuristic(tree.start), 0});
  }

  std::vector<Branch> branches(const Path& node) override {
    walk_to(node);
    const std::size_t depth = node.size();
    std::vector<Branch> branches;
    for (std::size_t slot = frames_[depth].first; slot < frames_[depth].end; ++slot) {
      const std::optional<Child> child = child_by(depth, moves_[slot]);
      if (!child) continue;
      make_child(depth, moves_[slot]);
      branches.push_back({static_cast<std::uint32_t>(slot - frames_[depth].first),
                          f(depth + 1, *child), tree_.space.is_goal(states_[depth + 1])});
    }
    return branches;
  }

  SubtreeResult search(const SubtreeJob& job, const Pulse& pulse) override {
    walk_to(job.root);
    const std::size_t top = job.root.size();
    const std::uint64_t pulse_mask = poll_mask(tree_.space);
    frames_[top].next = frames_[top].first;
    if (seen_) {
      seen_->begin_iteration();
      remember(top);
    }

    SubtreeResult result{.expanded = 1};
    for (std::size_t depth = top; result.end == SubtreeEnd::exhausted;) {
      if (frames_[depth].next == frames_[depth].end) {
        if (!unrecorded_.empty() && unrecorded_.back() == depth) unrecorded_.pop_back();
        if (depth-- == top) break;
        continue;
      }
      const Move move = moves_[frames_[depth].next++];
      const std::optional<Child> child = child_by(depth, move);
      if (!child) continue;
      if (result.generated == job.node_cap) {
        result.end = SubtreeEnd::capped;
      } else if ((++result.generated & pulse_mask) == 0 && !pulse(result.generated)) {
        result.end = SubtreeEnd::abandoned;
      } else if (visit(depth, move, *child, job.bound, result)) {
        ++depth;
      }
    }
    return result;
  }

 protected:
  struct Child {
    Cost estimate;
    std::uint32_t filter_state;
  };

  /// Makes `node` the end of the current path, keeping what the two paths share.
  void walk_to(const Path& node) {
    const auto shared = std::mismatch(path_.begin(), path_.end(), node.begin(), node.end()).first;
    path_.erase(shared, path_.end());
    for (std::size_t depth = path_.size(); depth < node.size(); ++depth) {
      const std::size_t slot = frames_[depth].first + node[depth];
      const auto child = slot < frames_[depth].end ? child_by(depth, moves_[slot]) : std::nullopt;
      if (!child) throw std::invalid_argument("the path is not in this search tree");
      frames_[depth].next = slot + 1;
      make_child(depth, moves_[slot]);
      enter(depth + 1, *child);
      path_.push_back(node[depth]);
    }
  }
  const State& current_state() { return states_[path_.size()]; }
  Child current_node() { return frames_[path_.size()].node; }

 private:
  /// One level of the path. Its moves are `moves_[first..end)`, of which `next` is the next to try.
  struct Frame {
    Child node;
    std::size_t first;
    std::size_t next;
    std::size_t end;
  };

  [[nodiscard]] Cost f(std::size_t depth, const Child& node) const {
    return tree_.weighting.f(static_cast<Cost>(depth), cost_of(tree_.heuristic, node.estimate));
  }

  void make_child(std::size_t depth, Move move) {
    apply_into(tree_.space, states_[depth], move, states_[depth + 1]);
  }

  /// The child's estimate, unless the move is pruned.
  std::optional<Child> child_by(std::size_t depth, Move move) {
    const Child& parent = frames_[depth].node;
    const std::optional<std::uint32_t> filter_state = tree_.filter.after(parent.filter_state, move);
    if (!filter_state || returns_to_parent(depth, move) || (seen_ && is_duplicate(depth, move))) {
      return std::nullopt;
    }
    return Child{
        estimate_after(tree_.space, tree_.heuristic, states_[depth], move, parent.estimate),
        *filter_state};
  }

  bool returns_to_parent(std::size_t depth, Move move) {
    if (depth == 0) return false;
    if constexpr (Reversible<Space>) {
      return move == tree_.space.inverse(states_[depth - 1], moves_[frames_[depth - 1].next - 1]);
    } else {
      return tree_.space.apply(states_[depth], move) == states_[depth - 1];
    }
  }

  bool is_duplicate(std::size_t depth, Move move) {
    make_child(depth, move);
    const State& child = states_[depth + 1];
    // States that the full table could not take must still not close a cycle.
    return seen_->is_duplicate(child, static_cast<Cost>(depth + 1)) ||
           std::any_of(unrecorded_.begin(), unrecorded_.end(),
                       [&](std::size_t level) { return states_[level] == child; });
  }

  void remember(std::size_t depth) {
    if (!seen_->record(states_[depth], static_cast<Cost>(depth))) unrecorded_.push_back(depth);
  }

  /// Deals with a generated child. Returns whether the search has stepped down into it.
  bool visit(std::size_t depth, Move move, const Child& child, Cost bound, SubtreeResult& result) {
    if (tree_.observer != nullptr) [[unlikely]] {
      tree_.observer->generated(states_[depth], static_cast<Cost>(depth), move,
                                cost_of(tree_.heuristic, child.estimate));
    }
    if (const Cost child_f = f(depth + 1, child); child_f > bound) {
      result.next_bound = std::min(result.next_bound, child_f);
      return false;
    }
    make_child(depth, move);
    if (tree_.space.is_goal(states_[depth + 1])) {
      result.end = SubtreeEnd::goal;
      result.to_goal = path_down_to(depth + 1);
      return false;
    }
    if (seen_) remember(depth + 1);
    ++result.expanded;
    enter(depth + 1, child);
    return true;
  }

  /// Lists the moves of `states_[depth]`.
  void enter(std::size_t depth, Child node) {
    states_.ensure(depth + 2);
    frames_.ensure(depth + 1);
    const auto moves = tree_.space.moves(states_[depth]);
    const std::size_t first = depth == 0 ? 0 : frames_[depth - 1].end;
    std::size_t end = first;
    moves_.ensure(first + std::size(moves));
    for (const Move move : moves) moves_[end++] = move;
    frames_[depth] = {node, first, first, end};
  }

  Path path_down_to(std::size_t depth) {
    Path path(depth);
    for (std::size_t level = 0; level < depth; ++level) {
      path[level] = static_cast<std::uint32_t>(frames_[level].next - 1 - frames_[level].first);
    }
    return path;
  }

  const IdaTree<Space, H, Filter>& tree_;
  Path path_;
  Slots<State> states_;
  Slots<Frame> frames_;
  Slots<Move> moves_;
  std::unique_ptr<SeenStates<Space>> seen_;
  Buffer<std::size_t> unrecorded_;
};

}  // namespace puzzlesolve::detail
