// IDA*'s depth-first step under pattern databases. It has all children of a node judged together,
// so that their cache misses overlap. Its moves and counts are the PathSearcher's.
#pragma once

#include "puzzles/rules/search/rule_estimate.hpp"
#include "puzzles/rules/search/rule_space.hpp"
#include "puzzlesolve/idastar.hpp"

namespace puzzlesolve::rules {

template <class Space>
using RuleTree = detail::IdaTree<Space, RuleEstimate, PairFilter>;

struct JudgedChild {
  MoveCode rule;
  std::uint32_t index;  ///< It counts among its parent's moves.
  Cost g;
  Cost h;
  std::array<std::uint8_t, most_lookups> entries = {};  ///< They are those of any dense tables.
};

/// This is the node whose children a judge is to list.
struct Parent {
  std::size_t depth;
  std::uint32_t last;  ///< It is the rule that led here, plus one.
  Cost g;
  /// A child's estimate need not be exact once its f is known to be at least this.
  Cost hopeless_f;
};

/// The `Judge` keeps the states of the path in a form of its own, and estimates their children. No
/// move may be free, and the tree must remember no states.
template <class Space, class Judge>
class PrefetchingSearcher : public detail::PathSearcher<Space, RuleEstimate, PairFilter> {
 public:
  PrefetchingSearcher(const RuleTree<Space>& tree, Budget& budget)
      : detail::PathSearcher<Space, RuleEstimate, PairFilter>(tree, budget),
        tree_(tree),
        judge_(tree, budget),
        frames_(budget.memory()),
        children_(budget.memory()) {}

  detail::SubtreeResult search(const detail::SubtreeJob& job,
                               const detail::KeepGoing& keep_going) override {
    detail::SubtreeResult result{.expanded = 1};
    const std::size_t top = job.root.size();
    list_children(walk_to(job.root), 0);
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
      const JudgedChild& child = children_[frame.next++];
      if (const Cost f = tree_.weighting.f(child.g, child.h); f > job.bound) {
        result.next_bound = std::min(result.next_bound, f);
        continue;
      }
      judge_.descend(depth++, child);
      if (child.h == 0 && judge_.may_be_goal(depth)) {
        result.to_goal = job.root;
        for (std::size_t level = top; level < depth; ++level)
          result.to_goal.push_back(children_[frames_[level].next - 1].index);
        if (leads_to_goal(result.to_goal))
          return ended(std::move(result), detail::SubtreeEnd::goal);
      }
      ++result.expanded;
      list_children({depth, child.rule + 1, child.g, result.next_bound}, frame.end);
    }
  }

 private:
  /// A node's children are `children_[next..end)`.
  struct Frame {
    std::size_t next;
    std::size_t end;
  };

  static detail::SubtreeResult ended(detail::SubtreeResult result, detail::SubtreeEnd end) {
    result.end = end;
    return result;
  }

  Parent walk_to(const detail::Path& path) {
    Parent node{0, 0, 0, detail::no_bound};
    for (const MoveCode rule : tree_.moves_along(path)) {
      judge_.descend_unjudged(node.depth++, rule);
      node.g += tree_.space.book().program.cost_of(rule);
      node.last = rule + 1;
    }
    return node;
  }

  [[nodiscard]] bool leads_to_goal(const detail::Path& path) const {
    ByteState state = tree_.start;
    for (const MoveCode rule : tree_.moves_along(path)) state = tree_.space.apply(state, rule);
    return tree_.space.is_goal(state);
  }

  void list_children(const Parent& parent, std::size_t first) {
    frames_.ensure(parent.depth + 1);
    children_.ensure(first + tree_.space.book().program.size() + 1);
    frames_[parent.depth] = {first, first + judge_.list_children(parent, &children_[first])};
  }

  const RuleTree<Space>& tree_;
  Judge judge_;
  detail::Slots<Frame> frames_;
  detail::Slots<JudgedChild> children_;
};

}  // namespace puzzlesolve::rules
