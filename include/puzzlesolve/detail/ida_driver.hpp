// Runs a subtree list to its end: hands subtrees to threads and to other processes, watches the
// limits, and reports positions for checkpoints.
#pragma once

#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>

#include "puzzlesolve/detail/monitor.hpp"
#include "puzzlesolve/detail/space_parts.hpp"
#include "puzzlesolve/detail/subtree_list.hpp"

namespace puzzlesolve::detail {

using SearchFunction = std::function<SubtreeResult(const SubtreeJob&, const Pulse&)>;
using SearcherFactory = std::function<std::unique_ptr<SubtreeSearcher>()>;

struct IdaSetup {
  unsigned threads = 1;
  /// Cores that no other search is using. Without it, the search has all `threads` to itself.
  std::atomic<int>* idle_cores = nullptr;
  /// Subtrees that other processes can search at once, and the blocking call that has one searched.
  unsigned remote_slots = 0;
  SearchFunction search_remotely = nullptr;
  /// Where to begin. A bound below the start's f is raised to it.
  IdaPosition from = {};
  /// Called every `position_seconds`, and when a limit ends the search.
  std::function<void(const IdaPosition&)> on_position = nullptr;
  double position_seconds = 1;
  /// Sees the size of each subtree that was searched to its end.
  std::function<void(Cost bound, std::uint64_t nodes)> on_subtree = nullptr;
};

class IdaDriver {
 public:
  IdaDriver(const SearcherFactory& make_searcher, const IdaSetup& setup, bool may_cut,
            Weighting weighting, Monitor& monitor)
      : make_searcher_(make_searcher),
        setup_(setup),
        may_cut_(may_cut),
        weighting_(weighting),
        monitor_(monitor),
        own_cores_(static_cast<int>(setup.threads) - 1),
        idle_cores_(setup.idle_cores != nullptr ? *setup.idle_cores : own_cores_),
        list_([this](const Path& node) { return branches(node); }, setup.from,
              monitor.limits().nodes, may_cut ? setup.threads + setup.remote_slots : 0) {}

  /// Returns once the list has a verdict or a limit has struck, and says which limit.
  Stop run() {
    guarded([this] { search_locally(false); });
    // Only this thread starts helpers.
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);

    using Verdict = SubtreeList::Verdict;
    if (list_.verdict() == Verdict::goal || list_.verdict() == Verdict::no_goal) return Stop::none;
    if (setup_.on_position && may_cut_) setup_.on_position(list_.position());
    return list_.verdict() == Verdict::node_limit ? Stop::nodes : stop_;
  }

  SubtreeList& list() { return list_; }

 private:
  /// Below these sizes an iteration is over before a thread, or a message, pays for itself.
  static constexpr double nodes_worth_threads = 100'000;
  static constexpr double nodes_worth_messages = 20'000'000;

  enum class Role : std::uint8_t { leader, helper, proxy };

  std::vector<Branch> branches(const Path& node) {
    if (!brancher_) brancher_ = make_searcher_();
    return brancher_->branches(node);
  }

  template <class Work>
  void guarded(Work&& work) {
    Stop cause = Stop::none;
    std::exception_ptr failure;
    try {
      cause = until_stopped(work);
    } catch (...) {
      failure = std::current_exception();
    }
    if (cause == Stop::none && !failure) return;
    const std::lock_guard lock(mutex_);
    if (failure) failure_ = failure;
    finish(cause);
  }

  void finish(Stop cause) {
    if (!over_.exchange(true)) stop_ = cause;
    changed_.notify_all();
  }

  void search_locally(bool is_helper) {
    const std::unique_ptr<SubtreeSearcher> searcher = make_searcher_();
    work([&](const SubtreeJob& job, const Pulse& pulse) { return searcher->search(job, pulse); },
         is_helper ? Role::helper : Role::leader);
  }

  void work(const SearchFunction& search, Role role) {
    std::unique_lock lock(mutex_);
    // A helper steps aside when another search wants its core back.
    while (!over_ && (role != Role::helper || idle_cores_ >= 0)) {
      const std::optional<SubtreeList::Handle> subtree = list_.take();
      if (list_.verdict() != SubtreeList::Verdict::open) return finish(Stop::none);
      if (!subtree) {
        changed_.wait(lock);
        continue;
      }
      if (role == Role::leader) recruit();
      const SubtreeList::Subtree& taken = **subtree;
      const Progress progress = current_progress();
      lock.unlock();
      SubtreeResult result = search(taken.job, [&](std::uint64_t nodes) {
        Progress now = progress;
        now.nodes += nodes;
        monitor_.report(now);
        return !taken.needless && !over_ && monitor_.due() == Stop::none;
      });
      lock.lock();
      hand_in(*subtree, std::move(result));
    }
  }

  void hand_in(SubtreeList::Handle subtree, SubtreeResult result) {
    if (setup_.on_subtree && result.end == SubtreeEnd::exhausted) {
      setup_.on_subtree(subtree->job.bound, result.generated);
    }
    list_.give_back(subtree, std::move(result));
    if (list_.verdict() != SubtreeList::Verdict::open) return finish(Stop::none);
    if (const Stop cause = monitor_.due(); cause != Stop::none) return finish(cause);
    if (setup_.on_position && may_cut_ && since_position_.seconds() >= setup_.position_seconds) {
      setup_.on_position(list_.position());
      since_position_ = {};
    }
    changed_.notify_all();
  }

  [[nodiscard]] Progress current_progress() const {
    return {.bound = weighting_.lower_bound(list_.bound()),
            .nodes = list_.counted(),
            .share = may_cut_ ? std::optional(list_.share_done()) : std::nullopt};
  }

  void recruit() {
    if (!may_cut_ || list_.expected_nodes() < nodes_worth_threads) return;
    try {
      for (int idle = idle_cores_; idle > 0 && idle_cores_.compare_exchange_strong(idle, idle - 1);
           --idle) {
        helpers_.emplace_back([this] {
          guarded([this] { search_locally(true); });
          ++idle_cores_;
        });
      }
      if (list_.expected_nodes() < nodes_worth_messages) return;
      for (; proxies_ < setup_.remote_slots; ++proxies_) {
        helpers_.emplace_back(
            [this] { guarded([this] { work(setup_.search_remotely, Role::proxy); }); });
      }
    } catch (const std::system_error&) {
      // The system allows no more threads. Those that run will do the work.
      proxies_ = setup_.remote_slots;
    }
  }

  const SearcherFactory& make_searcher_;
  const IdaSetup& setup_;
  bool may_cut_;
  Weighting weighting_;
  Monitor& monitor_;
  std::atomic<int> own_cores_;
  std::atomic<int>& idle_cores_;
  std::unique_ptr<SubtreeSearcher> brancher_;

  std::mutex mutex_;
  std::condition_variable changed_;
  SubtreeList list_;
  std::atomic<bool> over_ = false;
  Stop stop_ = Stop::none;
  std::exception_ptr failure_;
  Stopwatch since_position_;
  std::vector<std::thread> helpers_;
  unsigned proxies_ = 0;
};

}  // namespace puzzlesolve::detail
