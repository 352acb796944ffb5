// IDA*'s depth-first step as a loop, so that a path may be of any length. It takes the nodes in the
// order of `depth_first` in idastar.hpp, which every searcher of a subtree must reproduce.
#pragma once

#include "puzzlesolve/detail/search.hpp"
#include "puzzlesolve/detail/storage/search_path.hpp"

namespace puzzlesolve::detail {

inline constexpr std::size_t deepest_recursion = 100;

/// It returns true with the path at a goal. It calls `count(child)` for each child, and gives up if
/// that returns false.
template <class SearchPath, class Count>
bool search_below(SearchPath& path, Cost bound, Cost& next_bound, std::uint64_t& expanded,
                  const Count& count) {
  const std::size_t top = path.depth();
  for (++expanded;; path.pop()) {
    while (const auto child = path.next_child()) {
      if (!count(*child)) return false;
      if (child->f > bound) {
        next_bound = std::min(next_bound, child->f);
        continue;
      }
      path.push(*child);
      if (path.tree().space.is_goal(path.state())) return true;
      ++expanded;
      path.expand(*child);
    }
    if (path.depth() == top) return false;
  }
}

template <StateSpace Space, class SearchPath>
bool depth_first_by_loop(Search<Space>& search, SearchPath& path, Cost bound, Cost& next_bound) {
  return search_below(path, bound, next_bound, search.result.statistics.expanded,
                      [&](const auto& child) {
                        search.count_generated_below(
                            path, child.move, cost_of(path.tree().heuristic, child.estimate));
                        return true;
                      });
}

/// It searches a subtree of any space.
template <StateSpace Space, Heuristic<Space> H, class Filter>
class PathSearcher : public SubtreeSearcher {
 public:
  PathSearcher(const IdaTree<Space, H, Filter>& tree, Budget& budget) : path_(tree, budget) {}

  std::vector<Branch> branches(const Path& node) override {
    path_.walk_to(node);
    std::vector<Branch> branches;
    while (const auto child = path_.next_child()) {
      path_.push(*child);
      branches.push_back(
          {path_.index_at(node.size()), child->f, path_.tree().space.is_goal(path_.state())});
      path_.pop();
    }
    return branches;
  }

  SubtreeResult search(const SubtreeJob& job, const KeepGoing& keep_going) override {
    const auto& tree = path_.tree();
    const std::uint64_t check_mask = poll_mask(tree.space);
    SubtreeResult result;
    const auto count = [&](const auto& child) PUZZLESOLVE_INLINE_LAMBDA {
      if (result.generated == job.node_cap) {
        result.end = SubtreeEnd::capped;
      } else if ((++result.generated & check_mask) == 0 && !keep_going(result.generated)) {
        result.end = SubtreeEnd::abandoned;
      } else {
        result.deepest = std::max<std::uint64_t>(result.deepest, path_.depth() + 1);
        if (tree.observer != nullptr) [[unlikely]]
          tree.observer->generated(path_.state(), path_.g(), child.move,
                                   cost_of(tree.heuristic, child.estimate));
        return true;
      }
      return false;
    };
    path_.walk_to(job.root);
    path_.begin_iteration(job.bound);
    if (search_below(path_, job.bound, result.next_bound, result.expanded, count)) {
      result.end = SubtreeEnd::goal;
      result.to_goal = path_.indexes();
    }
    return result;
  }

 protected:
  SearchPath<Space, H, Filter>& path() { return path_; }

 private:
  SearchPath<Space, H, Filter> path_;
};

template <StateSpace Space, Heuristic<Space> H, class Filter>
std::unique_ptr<SubtreeSearcher> path_searcher(const IdaTree<Space, H, Filter>& tree,
                                               Budget& budget) {
  return std::make_unique<PathSearcher<Space, H, Filter>>(tree, budget);
}

}  // namespace puzzlesolve::detail
