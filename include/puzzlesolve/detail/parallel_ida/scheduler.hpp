// Searches IDA*'s iterations in parts: hands subtrees to threads and to other processes, watches
// the limits, and reports positions for checkpoints.
#pragma once

#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <tuple>

#include "puzzlesolve/detail/budget.hpp"
#include "puzzlesolve/detail/parallel_ida/subtree_list.hpp"
#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve::detail {

using SearchFunction = std::function<SubtreeResult(const SubtreeJob&, const KeepGoing&)>;
using SearcherFactory = std::function<std::unique_ptr<SubtreeSearcher>()>;

struct IdaSetup {
  unsigned threads = 1;
  /// These are cores that no other search is using. Without it, the search has all `threads` to
  /// itself.
  std::atomic<int>* idle_cores = nullptr;
  /// These are subtrees that other processes can search at once, and the blocking call that has one
  /// searched.
  unsigned remote_slots = 0;
  SearchFunction search_remotely = nullptr;
  std::atomic<int>* idle_slots = nullptr;  ///< those that no other search is using
  bool leads_remotely = false;             ///< the calling thread has a slot, and no core
  /// It says where to begin. A bound below the start's f is raised to it.
  IdaPosition from = {};
  /// The cutting guesses that this rise of the bound makes an iteration about six times as large.
  double bound_step = 2;
  /// It is called every `position_seconds`, and when a limit ends the search.
  std::function<void(const IdaPosition&)> on_position = nullptr;
  double position_seconds = 1;
  /// It sees the size of each subtree that was searched to its end.
  std::function<void(Cost bound, std::uint64_t nodes)> on_subtree = nullptr;

  /// The search ends before an iteration that would need many times the nodes that are left.
  bool gives_up_early = false;

  /// A plain search begins at the start, and tells nobody where it stands.
  [[nodiscard]] bool is_plain() const {
    return from.bound == 0 && from.generated == 0 && !on_position && !on_subtree;
  }
};

struct Iteration {
  std::optional<Path> to_goal;
  Cost next_bound;  ///< the least f beyond the bound
};

class Scheduler {
 public:
  /// It keeps `counts` up to date, also where a limit ends the search.
  Scheduler(const SearcherFactory& make_searcher, const IdaSetup& setup, bool may_cut,
            Weighting weighting, Budget& budget, Statistics& counts)
      : make_searcher_(make_searcher),
        setup_(setup),
        may_cut_(may_cut),
        weighting_(weighting),
        budget_(budget),
        counts_(counts),
        own_cores_(static_cast<int>(setup.threads) - 1),
        idle_cores_(setup.idle_cores != nullptr ? *setup.idle_cores : own_cores_),
        list_([this](const Path& node) { return branches(node); }, setup.from,
              budget.limits().nodes, may_cut ? setup.threads + setup.remote_slots : 0,
              setup.bound_step) {}

  /// It returns what `depth_first` would find from the start under this bound. It throws `Stopped`
  /// at a limit.
  Iteration search(Cost bound) {
    using Verdict = SubtreeList::Verdict;
    list_.begin_iteration(bound);
    over_ = false;
    guarded([this] {
      if (begun_) review();
      begun_ = true;
      work(may_cut_ && setup_.leads_remotely ? setup_.search_remotely : locally(leader_), nullptr);
    });
    // Only this thread starts helpers.
    for (std::thread& helper : helpers_) helper.join();
    helpers_.clear();
    if (failure_) std::rethrow_exception(failure_);

    std::tie(counts_.generated, counts_.expanded) = list_.generated_and_expanded();
    counts_.max_depth = std::max(counts_.max_depth, list_.deepest());
    counts_.max_frontier = counts_.max_depth + 1;
    if (list_.verdict() == Verdict::goal) return {list_.take_goal(), no_bound};
    if (list_.verdict() == Verdict::no_goal) return {std::nullopt, list_.next_bound()};
    if (setup_.on_position && may_cut_) setup_.on_position(list_.position());
    throw Stopped{list_.verdict() == Verdict::node_limit ? Stop::nodes : stop_};
  }

 private:
  /// Below these sizes an iteration is over before a thread, or a message, pays for itself.
  static constexpr double nodes_worth_threads = 100'000;
  static constexpr double nodes_worth_messages = 20'000'000;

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

  SearchFunction locally(std::unique_ptr<SubtreeSearcher>& searcher) {
    if (!searcher) searcher = make_searcher_();
    return [&searcher](const SubtreeJob& job, const KeepGoing& keep_going) {
      return searcher->search(job, keep_going);
    };
  }

  /// The leader has no `pool`. A helper steps aside when another search wants its place there back.
  void work(const SearchFunction& search, const std::atomic<int>* pool) {
    std::unique_lock lock(mutex_);
    while (!over_ && (pool == nullptr || *pool >= 0)) {
      const std::optional<SubtreeList::Handle> subtree = list_.take();
      if (list_.verdict() != SubtreeList::Verdict::open) return finish(Stop::none);
      if (!subtree) {
        changed_.wait(lock);
        continue;
      }
      if (pool == nullptr) recruit();
      const SubtreeList::Subtree& taken = **subtree;
      const Progress progress = current_progress();
      lock.unlock();
      SubtreeResult result = search(taken.job, [&](std::uint64_t nodes) {
        Progress now = progress;
        now.nodes += nodes;
        budget_.report(now);
        return !taken.needless && !over_ && budget_.due() == Stop::none;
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
    review();
  }

  void review() {
    if (const Stop cause = budget_.due(); cause != Stop::none) return finish(cause);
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
    recruit_from(idle_cores_, [this] {
      std::unique_ptr<SubtreeSearcher> searcher;
      work(locally(searcher), &idle_cores_);
    });
    if (setup_.idle_slots != nullptr &&
        (setup_.leads_remotely || list_.expected_nodes() >= nodes_worth_messages)) {
      recruit_from(*setup_.idle_slots, [this] { work(setup_.search_remotely, setup_.idle_slots); });
    }
  }

  template <class Help>
  void recruit_from(std::atomic<int>& pool, const Help& help) {
    try {
      for (int idle = pool; idle > 0 && pool.compare_exchange_strong(idle, idle - 1); --idle) {
        helpers_.emplace_back([this, &pool, help] {
          guarded(help);
          ++pool;
        });
      }
    } catch (const std::system_error&) {
      // The system allows no more threads. Those that run will do the work.
    }
  }

  const SearcherFactory& make_searcher_;
  const IdaSetup& setup_;
  bool may_cut_;
  Weighting weighting_;
  Budget& budget_;
  Statistics& counts_;
  std::atomic<int> own_cores_;
  std::atomic<int>& idle_cores_;
  std::unique_ptr<SubtreeSearcher> brancher_;
  std::unique_ptr<SubtreeSearcher> leader_;

  std::mutex mutex_;
  std::condition_variable changed_;
  SubtreeList list_;
  std::atomic<bool> over_ = false;
  Stop stop_ = Stop::none;
  std::exception_ptr failure_;
  Stopwatch since_position_;
  std::vector<std::thread> helpers_;
  bool begun_ = false;
};

}  // namespace puzzlesolve::detail
