// An iteration of IDA* as an ordered list of subtrees. It owns the counts.
//
// Subtrees are handed out in the textbook's order and may come back in any order, but they are
// counted only from the front. One that holds a goal, or crosses the node limit, is split until the
// exact node is known. So the moves and counts do not depend on how the tree was cut or by whom it
// was searched, and the cut is free to follow guesses about size.
//
// Nothing here is thread-safe: the scheduler holds a lock.
#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <list>
#include <stdexcept>
#include <utility>

#include "puzzlesolve/detail/parallel_ida/subtree.hpp"
#include "puzzlesolve/options.hpp"

namespace puzzlesolve::detail {

class SubtreeList {
 public:
  enum class Phase : std::uint8_t { waiting, running, done };
  enum class Verdict : std::uint8_t { open, goal, no_goal, node_limit };

  struct Subtree {
    SubtreeJob job;
    double share = 1;   ///< the guessed part of the iteration's nodes
    double weight = 0;  ///< its relative size, going only by how far its f is below the bound
    /// Where a guess proved too low, this is the size that the iteration would have if all of it
    /// were as dense as this part.
    double least_iteration_nodes = 1;
    Phase phase = Phase::waiting;
    SubtreeResult result = {};
    std::atomic<bool> needless = false;  ///< an earlier subtree ends the search
  };
  using Handle = std::list<Subtree>::iterator;
  using Brancher = std::function<std::vector<Branch>(const Path&)>;

  /// With no `workers` the tree is never cut: each iteration is one subtree.
  SubtreeList(Brancher brancher, IdaPosition position, std::uint64_t node_limit, unsigned workers,
              double bound_step)
      : brancher_(std::move(brancher)),
        position_(std::move(position)),
        node_limit_(node_limit),
        workers_(workers),
        bound_step_(bound_step) {}

  /// The first iteration begins at the position that was given, and each later one at the start.
  void begin_iteration(Cost bound) {
    if (verdict_ == Verdict::no_goal) learn_from_last_iteration(bound);
    position_.bound = bound;
    verdict_ = Verdict::open;
    subtrees_.emplace_back().job.bound = bound;
    share_done_ = searched_nodes_ = searched_weight_ = 0;
    skip_to(std::exchange(position_.next_node, {}));
    settle();
  }

  /// It gives the first subtree that nobody has taken, cut down to a convenient size.
  std::optional<Handle> take() {
    while (verdict_ == Verdict::open && cursor_ != subtrees_.end() && !cursor_->needless) {
      if (cursor_->phase != Phase::waiting) {
        ++cursor_;
      } else if (may_cut(*cursor_) && guessed_nodes(*cursor_) > grain()) {
        split(cursor_);
        settle();
      } else {
        cursor_->phase = Phase::running;
        cursor_->job.node_cap = std::min(allowance(*cursor_), size_cap(*cursor_));
        return cursor_++;
      }
    }
    return std::nullopt;
  }

  void give_back(Handle subtree, SubtreeResult result) {
    subtree->phase = Phase::done;
    subtree->result = std::move(result);
    if (subtree->needless || verdict_ != Verdict::open) return;
    if (subtree->result.end == SubtreeEnd::exhausted) {
      searched_nodes_ += static_cast<double>(subtree->result.generated);
      searched_weight_ += subtree->weight;
    } else if (subtree->result.end == SubtreeEnd::goal) {
      discard_after(subtree);
      if (!subtree->result.in_order) reopen(subtree, true);
    } else if (subtree->result.end == SubtreeEnd::capped &&
               subtree->job.node_cap < allowance(*subtree)) {
      const double at_least = 8 * static_cast<double>(subtree->job.node_cap);
      subtree->least_iteration_nodes =
          std::max(subtree->least_iteration_nodes, at_least / std::max(subtree->share, 1e-30));
      reopen(subtree, true);
    }
    settle();
  }

  [[nodiscard]] Verdict verdict() const { return verdict_; }
  Path take_goal() { return std::move(subtrees_.front().result.to_goal); }

  /// Where a later search could take over.
  [[nodiscard]] IdaPosition position() const {
    IdaPosition position = position_;
    position.next_node = subtrees_.empty() ? Path() : subtrees_.front().job.root;
    return position;
  }

  /// The counts of the whole search: exact at a verdict, and otherwise all the work done so far.
  [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> generated_and_expanded() const {
    std::pair counts(position_.generated, position_.expanded);
    for (const Subtree& subtree : subtrees_) {
      if (subtree.phase != Phase::done || (verdict_ != Verdict::open && !front_counts_)) break;
      counts.first += own_node(subtree) + subtree.result.generated;
      counts.second += subtree.result.expanded;
      if (verdict_ != Verdict::open) break;
    }
    return counts;
  }

  [[nodiscard]] std::uint64_t deepest() const {
    return front_counts_ ? std::max(deepest_, deepest_in(subtrees_.front())) : deepest_;
  }
  [[nodiscard]] Cost bound() const { return position_.bound; }
  [[nodiscard]] Cost next_bound() const { return position_.next_bound; }
  [[nodiscard]] std::uint64_t counted() const { return position_.generated; }
  [[nodiscard]] double share_done() const { return share_done_; }

  /// It gives the likely size of this iteration: from the last one at first, then from its own
  /// start.
  [[nodiscard]] double expected_nodes() const {
    const auto so_far = static_cast<double>(iteration_nodes());
    if (share_done_ > 0.05) return so_far / share_done_;
    return std::max(growth_ * static_cast<double>(position_.previous_iteration), 20 * so_far);
  }

 private:
  /// Subtrees are large enough to fill vector lanes, and small enough to share and to lose.
  static constexpr double smallest_grain = 1 << 13;
  static constexpr double largest_grain = 1 << 22;
  static constexpr double largest_subtree = 1 << 28;
  static constexpr double subtrees_per_worker = 128;
  static constexpr double tolerated_misjudgement = 256;
  /// Cutting a long thin tree level by level would take quadratic time.
  static constexpr std::size_t deepest_cut = 128;

  static std::uint64_t own_node(const Subtree& subtree) { return subtree.job.root.empty() ? 0 : 1; }

  static std::uint64_t deepest_in(const Subtree& subtree) {
    return std::max<std::uint64_t>(subtree.job.root.size(), subtree.result.deepest);
  }
  [[nodiscard]] std::uint64_t iteration_nodes() const {
    return position_.generated - position_.generated_before_bound;
  }
  [[nodiscard]] double grain() const {
    // Many workers get larger subtrees, so that one lock can keep them all busy.
    const double smallest = smallest_grain * std::clamp(workers_ / 2.0, 1.0, 2048.0);
    return std::clamp(expected_nodes() / (subtrees_per_worker * workers_), smallest,
                      std::max(smallest, largest_grain));
  }
  [[nodiscard]] double guessed_nodes(const Subtree& subtree) const {
    const double by_share =
        subtree.share * std::max(expected_nodes(), subtree.least_iteration_nodes);
    if (searched_weight_ == 0) return by_share;
    // A share gathers an error at each level, and a weight does not. But shares shrink with depth,
    // so staying near them makes the cutting end.
    const double by_weight = subtree.weight * searched_nodes_ / searched_weight_;
    return std::clamp(by_weight, by_share / 4, by_share * 256);
  }
  [[nodiscard]] bool may_cut(const Subtree& subtree) const {
    return workers_ > 0 && subtree.job.root.size() < deepest_cut;
  }
  [[nodiscard]] std::uint64_t size_cap(const Subtree& subtree) const {
    const double cap = std::min(tolerated_misjudgement * grain(), largest_subtree);
    return may_cut(subtree) ? static_cast<std::uint64_t>(cap) : unlimited;
  }
  /// It gives the nodes that the limit leaves for this subtree: exact at the front, too high
  /// further back.
  [[nodiscard]] std::uint64_t allowance(const Subtree& subtree) const {
    return node_limit_ - std::min(node_limit_, position_.generated + own_node(subtree));
  }

  void learn_from_last_iteration(Cost next_bound) {
    const std::uint64_t nodes = iteration_nodes();
    if (position_.previous_iteration > 0) {
      growth_ =
          std::clamp(static_cast<double>(nodes) / static_cast<double>(position_.previous_iteration),
                     1.0, 16.0);
    }
    bound_step_ = static_cast<double>(next_bound - position_.bound);
    position_.previous_iteration = nodes;
    position_.generated_before_bound = position_.generated;
    position_.next_bound = no_bound;
  }

  /// It drops everything before `node`, which an earlier run has counted.
  void skip_to(const Path& node) {
    for (std::size_t depth = 0; depth < node.size(); ++depth) {
      split(subtrees_.begin());
      do {
        share_done_ += subtrees_.front().share;
        subtrees_.pop_front();
        if (subtrees_.empty() || subtrees_.front().job.root.size() != depth + 1) {
          throw std::invalid_argument("the path is not in this search tree");
        }
      } while (subtrees_.front().job.root.back() != node[depth]);
    }
    cursor_ = subtrees_.begin();
  }

  /// It leaves the subtree standing for its root alone, and puts its children after it.
  void split(Handle parent) {
    const std::vector<Branch> branches = brancher_(parent->job.root);
    // A child that uses up one step of the bound is about one iteration's growth smaller.
    const auto weight = [&](const Branch& branch) {
      const double steps_left = static_cast<double>(position_.bound - branch.f) / bound_step_;
      return steps_left < 0 ? 0 : std::pow(growth_, std::min(steps_left, 64.0));
    };
    double total = 0;
    for (const Branch& branch : branches) total += weight(branch);

    const auto after = std::next(parent);
    for (const Branch& branch : branches) {
      Subtree& child = *subtrees_.emplace(after);
      child.job = parent->job;
      child.job.root.push_back(branch.index);
      child.weight = weight(branch);
      child.share = total > 0 ? parent->share * child.weight / total : 0;
      child.least_iteration_nodes = parent->least_iteration_nodes;
      if (branch.f > position_.bound) {
        child.phase = Phase::done;
        child.result.next_bound = branch.f;
      } else if (branch.is_goal) {
        child.phase = Phase::done;
        child.result = {.end = SubtreeEnd::goal, .to_goal = child.job.root};
      }
    }
    if (total > 0) parent->share = 0;
    parent->phase = Phase::done;
    parent->result = {.expanded = 1};
  }

  void reopen(Handle subtree, bool in_parts) {
    if (in_parts) {
      split(subtree);
    } else {
      subtree->phase = Phase::waiting;
    }
    cursor_ = subtrees_.begin();
  }

  void discard_after(Handle subtree) {
    while (++subtree != subtrees_.end()) subtree->needless = true;
  }

  /// It counts the finished subtrees at the front, until one is unfinished or decides the search.
  void settle() {
    while (verdict_ == Verdict::open) {
      if (subtrees_.empty()) {
        verdict_ = Verdict::no_goal;
      } else if (position_.generated + own_node(subtrees_.front()) > node_limit_) {
        verdict_ = Verdict::node_limit;
      } else if (subtrees_.front().phase != Phase::done || !settle_front()) {
        return;
      }
    }
  }

  bool settle_front() {
    const auto front = subtrees_.begin();
    const SubtreeResult& result = front->result;
    const std::uint64_t allowed = allowance(*front);
    if (result.end == SubtreeEnd::abandoned) return false;
    if (result.generated > allowed || result.end == SubtreeEnd::capped) {
      if (result.in_order && result.generated == allowed) {
        decide(Verdict::node_limit);
      } else {
        reopen(front, !result.in_order && front->job.node_cap <= allowed);
      }
    } else if (result.end == SubtreeEnd::goal) {
      decide(Verdict::goal);
    } else {
      position_.generated += own_node(*front) + result.generated;
      position_.expanded += result.expanded;
      deepest_ = std::max(deepest_, deepest_in(*front));
      position_.next_bound = std::min(position_.next_bound, result.next_bound);
      share_done_ += front->share;
      if (cursor_ == front) ++cursor_;
      subtrees_.pop_front();
    }
    return true;
  }

  void decide(Verdict verdict) {
    verdict_ = verdict;
    front_counts_ = true;
  }

  Brancher brancher_;
  IdaPosition position_;
  std::uint64_t node_limit_;
  unsigned workers_;
  std::list<Subtree> subtrees_;
  Handle cursor_;  ///< no subtree before it is waiting
  Verdict verdict_ = Verdict::open;
  bool front_counts_ = false;  ///< the verdict fell inside the front subtree
  double share_done_ = 0;
  std::uint64_t deepest_ = 0;
  double searched_nodes_ = 0;  ///< in this iteration's exhausted subtrees
  double searched_weight_ = 0;
  double growth_ = 6;
  double bound_step_;
};

}  // namespace puzzlesolve::detail
