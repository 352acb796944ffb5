// The tree that IDA* searches, and a path down it as an explicit stack.
#pragma once

#include <memory>

#include "puzzlesolve/detail/parallel_ida/subtree.hpp"
#include "puzzlesolve/detail/storage/seen_states.hpp"

namespace puzzlesolve::detail {

/// A move filter is an automaton that starts in state 0 and may refuse a move. This one never does.
struct AnyMove {
  template <class Move>
  [[nodiscard]] std::optional<std::uint32_t> after(std::uint32_t /*state*/, Move /*move*/) const {
    return 0;
  }
};

template <StateSpace Space, Heuristic<Space> H, class Filter = AnyMove>
struct IdaTree {
  const Space& space;
  const StateOf<Space>& start;
  const H& heuristic;
  Weighting weighting;
  bool remembers_states;
  Filter filter = {};
  Observer<Space>* observer = nullptr;
  bool counts_moves = false;  ///< as g, even where they have costs

  [[nodiscard]] Cost f_of_start() const {
    return weighting.f(0, cost_of(heuristic, heuristic(start)));
  }

  /// A table of seen states, or an observer, needs the nodes in order.
  [[nodiscard]] bool may_be_cut() const { return !remembers_states && observer == nullptr; }

  [[nodiscard]] std::vector<MoveOf<Space>> moves_along(const Path& path) const {
    std::vector<MoveOf<Space>> moves;
    moves.reserve(path.size());
    StateOf<Space> state = start;
    for (const std::uint32_t index : path) {
      moves.push_back(space.moves(state)[index]);
      step(space, state, moves.back());
    }
    return moves;
  }
};

template <StateSpace Space, Heuristic<Space> H, class Filter>
class SearchPath {
 public:
  using State = StateOf<Space>;
  using Move = MoveOf<Space>;

  struct Child {
    Move move;
    Cost g;
    Cost f;
    Cost estimate;
    std::uint32_t filter_state;
  };

  SearchPath(const IdaTree<Space, H, Filter>& tree, Budget& budget)
      : tree_(tree),
        states_(budget.memory(), heap_bytes(tree.space)),
        frames_(budget.memory()),
        moves_(budget.memory()),
        unrecorded_(budget.memory()) {
    if (tree.remembers_states) seen_ = std::make_unique<SeenStates<Space>>(tree.space, budget);
    states_.ensure(2);
    states_[0] = tree.start;
    open_frame({Move(), 0, 0, tree.heuristic(tree.start), 0});
  }

  /// It makes `node` the last, with all its moves untried. What the two paths share is kept.
  void walk_to(const Path& node) {
    walked_.erase(std::mismatch(walked_.begin(), walked_.end(), node.begin(), node.end()).first,
                  walked_.end());
    for (depth_ = walked_.size(); depth_ < node.size();) {
      Frame& frame = frames_[depth_];
      frame.next = frame.first + node[depth_] + 1;
      const auto child = frame.next <= frame.end ? child_by(moves_[frame.next - 1]) : std::nullopt;
      if (!child) throw std::invalid_argument("the path is not in this search tree");
      walked_.push_back(node[depth_]);
      push(*child);
      open_frame(*child);
    }
    frames_[depth_].next = frames_[depth_].first;
  }

  void begin_iteration(Cost bound) {
    bound_ = bound;
    if (seen_) {
      seen_->begin_iteration();
      remember(g());
    }
    if (tree_.observer != nullptr) show_expansion();
  }

  void begin_at_start(Cost bound) {
    walk_to({});
    begin_iteration(bound);
  }

  /// It gives the last node's moves, one after another.
  std::optional<Move> next_move() {
    Frame& frame = frames_[depth_];
    return frame.next == frame.end ? std::nullopt : std::optional(moves_[frame.next++]);
  }

  /// It tells whether the search may skip this move from the last node, after which the cost would
  /// be `g`.
  bool prunes(Move move, Cost g) {
    return !tree_.filter.after(filter_state(), move) || repeats_state(move, g);
  }

  /// It gives the last node's next child that is not pruned.
  [[gnu::always_inline]] std::optional<Child> next_child() {
    for (Frame& frame = frames_[depth_]; frame.next != frame.end;) {
      if (auto child = child_by(moves_[frame.next++])) return child;
    }
    return std::nullopt;
  }

  void push(const Child& child) {
    make_child(child.move);
    ++depth_;
  }

  void push(State&& child) { states_[++depth_] = std::move(child); }

  void list_moves(Move move, Cost g, Estimate estimate) {
    expand(
        {move, g, 0, estimate.code, *tree_.filter.after(frames_[depth_ - 1].filter_state, move)});
  }

  /// It gives the child that was just pushed its own moves.
  void expand(const Child& child) {
    if (seen_) remember(child.g);
    open_frame(child);
    if (tree_.observer != nullptr) [[unlikely]]
      show_expansion();
  }

  void pop() {
    if (!unrecorded_.empty() && unrecorded_.back() == depth_) unrecorded_.pop_back();
    --depth_;
  }

  [[nodiscard]] const IdaTree<Space, H, Filter>& tree() const { return tree_; }
  [[nodiscard]] std::size_t depth() const { return depth_; }
  const State& state() { return states_[depth_]; }
  /// These are of the last node, which must be expanded.
  Cost g() { return frames_[depth_].g; }
  Estimate estimate() {
    return {cost_of(tree_.heuristic, frames_[depth_].estimate), frames_[depth_].estimate};
  }
  std::uint32_t filter_state() { return frames_[depth_].filter_state; }

  Path indexes() {
    Path path(depth_);
    for (std::size_t level = 0; level < depth_; ++level) path[level] = index_at(level);
    return path;
  }
  /// It gives which of its moves the node at `level` tried last.
  std::uint32_t index_at(std::size_t level) {
    return static_cast<std::uint32_t>(frames_[level].next - 1 - frames_[level].first);
  }

 private:
  /// This is one level of the path. Its moves are `moves_[first..end)`, of which `next` is the next
  /// to try.
  struct Frame {
    Cost g;
    Cost estimate;
    std::uint32_t filter_state;
    std::size_t first;
    std::size_t next;
    std::size_t end;
  };

  void make_child(Move move) {
    apply_into(tree_.space, states_[depth_], move, states_[depth_ + 1]);
  }

  /// As a call it would return the child through memory, which stalls the processor.
  [[gnu::always_inline]] std::optional<Child> child_by(Move move) {
    const Frame& parent = frames_[depth_];
    const std::optional<std::uint32_t> filter_state = tree_.filter.after(parent.filter_state, move);
    if (!filter_state) return std::nullopt;
    const Cost g = parent.g + (tree_.counts_moves ? 1 : move_cost(tree_.space, state(), move));
    if (repeats_state(move, g)) return std::nullopt;
    const Cost estimate =
        estimate_after(tree_.space, tree_.heuristic, state(), move, parent.estimate);
    return Child{move, g, tree_.weighting.f(g, cost_of(tree_.heuristic, estimate)), estimate,
                 *filter_state};
  }

  [[gnu::always_inline]] bool repeats_state(Move move, Cost child_g) {
    if (returns_to_parent(move) || (seen_ && is_duplicate(move, child_g))) return true;
    return HasCosts<Space> && child_g == g() && closes_free_cycle(move);
  }

  /// No bound would end a cycle of moves that cost nothing.
  bool closes_free_cycle(Move move) {
    make_child(move);
    for (std::size_t level = depth_ + 1; level-- > 0 && frames_[level].g == g();) {
      if (states_[level] == states_[depth_ + 1]) return true;
    }
    return false;
  }

  [[gnu::noinline]] void show_expansion() {
    Expansion<Space> step{state(), g(),        estimate().h,
                          {},      depth_ + 1, tree_.weighting.shown(bound_)};
    while (const auto child = next_child())
      step.children.push_back({child->move, cost_of(tree_.heuristic, child->estimate)});
    frames_[depth_].next = frames_[depth_].first;
    tree_.observer->expanded(step);
  }

  bool returns_to_parent(Move move) {
    if (depth_ == 0) return false;
    if constexpr (Reversible<Space>) {
      return move == tree_.space.inverse(states_[depth_ - 1], moves_[frames_[depth_ - 1].next - 1]);
    } else {
      return tree_.space.apply(state(), move) == states_[depth_ - 1];
    }
  }

  bool is_duplicate(Move move, Cost g) {
    make_child(move);
    const State& child = states_[depth_ + 1];
    // States that the full table could not take must still not close a cycle.
    return seen_->is_duplicate(child, g) ||
           std::any_of(unrecorded_.begin(), unrecorded_.end(),
                       [&](std::size_t level) { return states_[level] == child; });
  }

  void remember(Cost g) {
    if (!seen_->record(state(), g)) unrecorded_.push_back(depth_);
  }

  void open_frame(const Child& node) {
    states_.ensure(depth_ + 2);
    frames_.ensure(depth_ + 1);
    const auto moves = tree_.space.moves(state());
    const std::size_t first = depth_ == 0 ? 0 : frames_[depth_ - 1].end;
    std::size_t end = first;
    moves_.ensure(first + std::size(moves));
    for (const Move move : moves) moves_[end++] = move;
    frames_[depth_] = {node.g, node.estimate, node.filter_state, first, first, end};
  }

  const IdaTree<Space, H, Filter>& tree_;
  Path walked_;
  std::size_t depth_ = 0;
  Cost bound_ = 0;
  Slots<State> states_;
  Slots<Frame> frames_;
  Slots<Move> moves_;
  std::unique_ptr<SeenStates<Space>> seen_;
  Buffer<std::size_t> unrecorded_;
};

}  // namespace puzzlesolve::detail
