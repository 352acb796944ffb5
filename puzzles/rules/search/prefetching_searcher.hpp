// IDA*'s depth-first step under pattern databases. It asks for the entries of all children before
// it reads any, so that their cache misses overlap. Its moves and counts are the PathSearcher's.
#pragma once

#include "puzzles/rules/search/rule_estimate.hpp"
#include "puzzles/rules/search/rule_space.hpp"
#include "puzzlesolve/idastar.hpp"

namespace puzzlesolve::rules {

/// No move may be free, and the tree must remember no states.
template <class Space>
class PrefetchingSearcher : public detail::PathSearcher<Space, RuleEstimate, PairFilter> {
 public:
  using Tree = detail::IdaTree<Space, RuleEstimate, PairFilter>;

  PrefetchingSearcher(const Tree& tree, Budget& budget)
      : detail::PathSearcher<Space, RuleEstimate, PairFilter>(tree, budget),
        tree_(tree),
        program_(tree.space.book().program),
        states_(budget.memory()),
        frames_(budget.memory()),
        children_(budget.memory()) {}

  detail::SubtreeResult search(const detail::SubtreeJob& job,
                               const detail::KeepGoing& keep_going) override {
    detail::SubtreeResult result{.expanded = 1};
    const std::size_t top = job.root.size();
    walk_to(job.root);
    for (std::size_t depth = top;;) {
      Frame& frame = frames_[depth];
      if (frame.next == frame.end) {
        if (depth == top) return result;
        --depth;
        continue;
      }
      if (result.generated == job.node_cap)
        return ended(std::move(result), detail::SubtreeEnd::capped);
      if (++result.generated % 4096 == 0 && !keep_going(result.generated))
        return ended(std::move(result), detail::SubtreeEnd::abandoned);
      result.deepest = std::max<std::uint64_t>(result.deepest, depth + 1);
      const Child child = children_[frame.next++];
      if (child.f > job.bound) {
        result.next_bound = std::min(result.next_bound, child.f);
        continue;
      }
      program_.apply(states_[depth], child.rule, states_[depth + 1]);
      ++depth;
      if (child.may_be_goal && tree_.space.is_goal(states_[depth])) {
        result.to_goal = job.root;
        for (std::size_t level = top; level < depth; ++level)
          result.to_goal.push_back(children_[frames_[level].next - 1].index);
        return ended(std::move(result), detail::SubtreeEnd::goal);
      }
      ++result.expanded;
      list_children(depth, child.rule + 1, child.g, frame.end);
    }
  }

 private:
  struct Child {
    MoveCode rule;
    std::uint32_t index;  ///< among its parent's moves
    Cost g;
    Cost f;
    bool may_be_goal;
  };

  /// A node's children are `children_[next..end)`.
  struct Frame {
    std::size_t next;
    std::size_t end;
  };

  static detail::SubtreeResult ended(detail::SubtreeResult result, detail::SubtreeEnd end) {
    result.end = end;
    return result;
  }

  void walk_to(const detail::Path& node) {
    states_.ensure(node.size() + 1);
    states_[0] = tree_.start;
    std::uint32_t last = 0;
    Cost g = 0;
    for (std::size_t depth = 0; const MoveCode rule : tree_.moves_along(node)) {
      program_.apply(states_[depth], rule, states_[depth + 1]);
      g += program_.cost_of(rule);
      last = rule + 1;
      ++depth;
    }
    list_children(node.size(), last, g, 0);
  }

  void list_children(std::size_t depth, std::uint32_t last, Cost g, std::size_t first) {
    states_.ensure(depth + 2);
    frames_.ensure(depth + 1);
    const ByteState& parent = states_[depth];
    ByteState& state = states_[depth + 1];
    const auto rules = tree_.space.moves(parent);
    children_.ensure(first + rules.size());
    if (keys_.size() < rules.size()) keys_.resize(rules.size());

    std::size_t count = 0;
    for (std::uint32_t index = 0; index < rules.size(); ++index) {
      const MoveCode rule = rules[index];
      if (!tree_.filter.after(last, rule)) continue;
      program_.apply(parent, rule, state);
      if (depth > 0 && state == states_[depth - 1]) continue;
      tree_.heuristic.find_keys(state, keys_[count]);
      children_[first + count++] = {rule, index, g + program_.cost_of(rule), 0, false};
    }
    for (std::size_t index = 0; index < count; ++index) {
      Child& child = children_[first + index];
      const Cost h = tree_.heuristic.patterns()->cost_of(keys_[index]);
      child.f = tree_.weighting.f(child.g, h);
      child.may_be_goal = h == 0;
    }
    frames_[depth] = {first, first + count};
  }

  const Tree& tree_;
  const Program& program_;
  detail::Slots<ByteState> states_;
  detail::Slots<Frame> frames_;
  detail::Slots<Child> children_;
  std::vector<PatternSetEstimate::Keys> keys_;
};

}  // namespace puzzlesolve::rules
