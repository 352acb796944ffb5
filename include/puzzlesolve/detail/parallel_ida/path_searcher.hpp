// Searches a subtree of any space with `depth_first`, counting its nodes. This order defines the
// moves and counts that every other searcher must reproduce.
#pragma once

#include "puzzlesolve/detail/storage/search_path.hpp"

namespace puzzlesolve::detail {

/// In idastar.hpp.
template <class SearchStack>
bool depth_first(SearchStack& path, Cost bound, Cost& next_bound);

template <StateSpace Space, Heuristic<Space> H, class Filter>
class PathSearcher : public SubtreeSearcher {
 public:
  PathSearcher(const IdaTree<Space, H, Filter>& tree, Budget& budget)
      : path_(tree, budget), tree_(tree) {}

  std::vector<Branch> branches(const Path& node) override {
    path_.walk_to(node);
    std::vector<Branch> branches;
    while (const auto child = path_.next_child()) {
      path_.push(*child);
      branches.push_back(
          {path_.index_at(node.size()), child->f, tree_.space.is_goal(path_.state())});
      path_.pop();
    }
    return branches;
  }

  SubtreeResult search(const SubtreeJob& job, const KeepGoing& keep_going) override {
    path_.walk_to(job.root);
    path_.begin_iteration(job.bound);
    SubtreeResult result{.expanded = 1};
    CountedPath counted{path_, tree_, job, keep_going, result};
    if (depth_first(counted, job.bound, result.next_bound)) {
      result.end = SubtreeEnd::goal;
      result.to_goal = path_.indexes();
    }
    return result;
  }

 protected:
  SearchPath<Space, H, Filter>& path() { return path_; }

 private:
  using Child = typename SearchPath<Space, H, Filter>::Child;

  /// The path below the job's root. At the cap, or when told to stop, it has no more nodes.
  struct CountedPath {
    SearchPath<Space, H, Filter>& path;
    const IdaTree<Space, H, Filter>& tree;
    const SubtreeJob& job;
    const KeepGoing& keep_going;
    SubtreeResult& result;
    std::uint64_t check_mask = poll_mask(tree.space);

    [[gnu::always_inline]] std::optional<Child> next_child() {
      std::optional<Child> child = path.next_child();
      if (!child) return child;
      if (result.generated == job.node_cap) {
        result.end = SubtreeEnd::capped;
      } else if ((++result.generated & check_mask) == 0 && !keep_going(result.generated)) {
        result.end = SubtreeEnd::abandoned;
      } else {
        result.deepest = std::max<std::uint64_t>(result.deepest, path.depth() + 1);
        if (tree.observer != nullptr) [[unlikely]] {
          tree.observer->generated(path.state(), path.g(), child->move,
                                   cost_of(tree.heuristic, child->estimate));
        }
        return child;
      }
      return std::nullopt;
    }
    void push(const Child& child) { path.push(child); }
    [[nodiscard]] bool at_goal() const { return tree.space.is_goal(path.state()); }
    void expand(const Child& child) {
      ++result.expanded;
      path.expand(child);
    }
    bool pop() {
      const bool goes_on = result.end == SubtreeEnd::exhausted && path.depth() > job.root.size();
      path.pop();
      return goes_on;
    }
  };

  SearchPath<Space, H, Filter> path_;
  const IdaTree<Space, H, Filter>& tree_;
};

template <StateSpace Space, Heuristic<Space> H, class Filter>
std::unique_ptr<SubtreeSearcher> path_searcher(const IdaTree<Space, H, Filter>& tree,
                                               Budget& budget) {
  return std::make_unique<PathSearcher<Space, H, Filter>>(tree, budget);
}

}  // namespace puzzlesolve::detail
