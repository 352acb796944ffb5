#include "jobs/batch.hpp"

#include <condition_variable>
#include <shared_mutex>

#include "puzzlesolve/detail/parallel.hpp"

namespace puzzlesolve::cli {
namespace {

/// The rung on which each family's next board starts. Many boards together repay tables that no
/// single one would. It learns in input order, so it is the same at any number of threads.
class Experience {
 public:
  unsigned rung_for(const Puzzle& puzzle) {
    const std::string family = puzzle.family();
    const std::lock_guard lock(mutex_);
    const auto known = families_.find(family);
    return known == families_.end() ? 0 : known->second.rung;
  }

  void learn(const Puzzle& puzzle, const Climb& climb) {
    const std::string family = puzzle.family();
    if (family.empty() || (climb.rung == 0 && climb.nodes_worth_next_rung == unlimited)) return;
    const std::lock_guard lock(mutex_);
    Standing& standing = families_[family];
    standing.nodes += climb.nodes;
    if (climb.rung > standing.rung) {
      standing = {climb.rung, 0};
    } else if (standing.nodes >= climb.nodes_worth_next_rung) {
      standing = {climb.next_rung, 0};
    }
  }

 private:
  struct Standing {
    unsigned rung = 0;
    std::uint64_t nodes = 0;
  };

  std::mutex mutex_;
  std::map<std::string, Standing> families_;
};

class Batch {
 public:
  Batch(JobSource& source, const Solver& solver, const std::function<void(const Outcome&)>& report,
        const std::function<void()>& pause)
      : source_(source),
        solver_(solver),
        report_(report),
        pause_(pause),
        local_workers_(solver.resources.threads),
        workers_(local_workers_ +
                 (solver.cluster != nullptr ? solver.cluster->remote_threads() : 0)),
        idle_cores_(static_cast<int>(local_workers_)) {}

  void run() {
    detail::parallel_for(workers_, workers_, [this](std::size_t worker) {
      try {
        while (work(worker >= local_workers_)) {
        }
      } catch (const Interrupted&) {
        finish();
      } catch (...) {
        stop_requested = true;
        finish();
        throw;
      }
    });
  }

 private:
  static constexpr std::uint64_t jobs_ahead_per_worker = 32;

  struct Entry {
    Outcome outcome;
    unsigned first_rung = 0;
  };

  void finish() {
    const std::lock_guard lock(mutex_);
    over_ = true;
    room_.notify_all();
  }

  bool work(bool remote) {
    std::unique_lock input_lock(input_mutex_);
    {
      std::unique_lock lock(mutex_);
      room_.wait(
          lock, [this] { return over_ || issued_ - reported_ < jobs_ahead_per_worker * workers_; });
      if (over_ || stop_requested) return false;
    }
    const PendingJob pending = source_.next();
    if (!pending) return false;
    const std::uint64_t index = issued_++;
    input_lock.unlock();

    Entry entry{{pending()}};
    if (const Puzzle* const puzzle = entry.outcome.job.puzzle.get()) {
      const auto saved =
          solver_.checkpoint != nullptr ? solver_.checkpoint->find(index, *puzzle) : std::nullopt;
      entry.first_rung = saved ? saved->first_rung : experience_.rung_for(*puzzle);
      const std::shared_lock beside_others(memory_mutex_);
      solve(entry, index, remote);
    }
    hand_in(index, std::move(entry));
    return true;
  }

  /// While a worker solves, its core is not there for other searches to borrow.
  void solve(Entry& entry, std::uint64_t index, bool remote) {
    if (!remote) --idle_cores_;
    entry.outcome.solution =
        solver_.solve({*entry.outcome.job.puzzle, index, entry.first_rung, remote, &idle_cores_});
    if (!remote) ++idle_cores_;
  }

  /// Whoever brings the next outcome in order reports it, and all that were waiting for it.
  void hand_in(std::uint64_t index, Entry entry) {
    std::unique_lock lock(mutex_);
    finished_.emplace(index, std::move(entry));
    if (std::exchange(reporting_, true)) return;
    for (bool pausing = false;;) {
      const bool ready = !finished_.empty() && finished_.begin()->first == reported_ && !cut_off_;
      if (!ready && !pausing) break;
      auto next = ready ? finished_.extract(finished_.begin()) : decltype(finished_)::node_type();
      lock.unlock();
      ready ? settle(next.mapped(), next.key()) : pause_();
      lock.lock();
      pausing = ready;
      if (ready) ++reported_;
      room_.notify_all();
    }
    reporting_ = false;
  }

  void settle(Entry& entry, std::uint64_t index) {
    Outcome& outcome = entry.outcome;
    if (outcome.job.puzzle && !outcome.interrupted()) {
      // The worker guessed the rung, and the boards before this one may have raised it since.
      if (const unsigned rung = experience_.rung_for(*outcome.job.puzzle);
          rung != entry.first_rung) {
        entry.first_rung = rung;
        const std::shared_lock beside_others(memory_mutex_);
        solve(entry, index, false);
      }
      // Each puzzle has a right to all of the memory.
      if (outcome.solution.stop == Stop::memory && local_workers_ > 1) {
        const std::lock_guard alone(memory_mutex_);
        solve(entry, index, false);
      }
      experience_.learn(*outcome.job.puzzle, outcome.solution.climb);
    }
    report_(outcome);
    if (outcome.interrupted()) {
      const std::lock_guard lock(mutex_);
      cut_off_ = over_ = true;
    }
  }

  JobSource& source_;
  const Solver& solver_;
  const std::function<void(const Outcome&)>& report_;
  const std::function<void()>& pause_;
  unsigned local_workers_;
  unsigned workers_;
  std::atomic<int> idle_cores_;
  Experience experience_;
  std::shared_mutex memory_mutex_;

  std::mutex input_mutex_;
  std::uint64_t issued_ = 0;

  std::mutex mutex_;
  std::condition_variable room_;
  std::map<std::uint64_t, Entry> finished_;
  std::uint64_t reported_ = 0;
  bool reporting_ = false;
  bool over_ = false;
  bool cut_off_ = false;  ///< an interrupted outcome is the last to be reported
};

}  // namespace

void run_batch(JobSource& source, const Solver& solver,
               const std::function<void(const Outcome&)>& report,
               const std::function<void()>& pause) {
  Batch(source, solver, report, pause).run();
}

}  // namespace puzzlesolve::cli
