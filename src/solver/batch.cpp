// Solver::solve_all. Only a fixed number of jobs are under way at once.
#include <condition_variable>
#include <shared_mutex>

#include "solver/checkpoint.hpp"
#include "solver/remote.hpp"
#include "solver/solver_core.hpp"
#include "solver/starting_levels.hpp"

namespace puzzlesolve {

class SolverCore::Batch {
 public:
  Batch(SolverCore& solver, PuzzleSource& source, const Request& request, const Listener& listener)
      : solver_(solver),
        source_(source),
        request_(request),
        listener_(listener),
        checkpoint_(Checkpoint::open(request, solver.resources_)),
        whole_({.cancel = request.cancel}),
        local_workers_(solver.resources_.settings.threads),
        workers_(local_workers_ + (solver.ranks_ ? solver.ranks_->threads() : 0)),
        idle_cores_(static_cast<int>(local_workers_)) {}

  void run() {
    std::exception_ptr failure;
    parallel_for(workers_, workers_, [&](std::size_t worker) {
      try {
        for (std::size_t jobs = 1; jobs > 0;) jobs = work(jobs, worker >= local_workers_);
      } catch (const Stopped&) {
        finish();
      } catch (...) {
        finish();
        const std::lock_guard lock(mutex_);
        if (!failure) failure = std::current_exception();
      }
    });
    if (checkpoint_) checkpoint_->save(has_unfinished_);
    if (failure) std::rethrow_exception(failure);
  }

 private:
  static constexpr std::uint64_t jobs_ahead_per_worker = 32;
  static constexpr std::size_t most_jobs_at_once = 32;

  struct Entry {
    Outcome outcome;
    std::uint64_t index;  ///< in the input
    unsigned first_level = 0;
    bool is_outdated = false;  ///< the boards before it have raised its level
    std::optional<MemoryReservation> held = std::nullopt;  ///< while it waits for its turn
  };

  /// A puzzle that is not settled yet has reached this level.
  struct Climb {
    std::string family;
    unsigned level = 0;
  };

  void finish() {
    const std::lock_guard lock(mutex_);
    whole_.cancel();
    room_.notify_all();
    over_ = true;
  }

  /// It takes on up to so many jobs. It returns how many to take next: more of those that are so
  /// quick that handing them round would cost as much, and none at the end.
  std::size_t work(std::size_t jobs, bool remote) {
    std::unique_lock input_lock(input_mutex_);
    if (!wait_for_room(jobs)) return 0;
    std::vector<PendingJob> taken;
    while (taken.empty() || (taken.size() < jobs && source_.has_more_at_hand())) {
      PendingJob pending = source_.next(whole_);
      if (!pending) break;
      taken.push_back(std::move(pending));
    }
    if (taken.empty()) return 0;
    const std::uint64_t first = issued_;
    issued_ += taken.size();
    input_lock.unlock();

    const Stopwatch clock;
    std::vector<Entry> entries;
    entries.reserve(taken.size());
    for (const PendingJob& pending : taken) {
      Entry& entry = entries.emplace_back(Entry{{pending()}, first + entries.size()});
      if (entry.outcome.job.puzzle) solve_on_its_level(entry, remote);
    }
    const bool were_quick = clock.seconds() < 30e-6 * static_cast<double>(taken.size());
    hand_in(std::move(entries));
    return were_quick ? std::min(2 * jobs, most_jobs_at_once) : std::max<std::size_t>(jobs / 4, 1);
  }

  /// It is false at the end.
  bool wait_for_room(std::size_t jobs) {
    std::unique_lock lock(mutex_);
    room_.wait(lock, [&] {
      const bool are_small =
          waiting_bytes_ < std::min<std::uint64_t>(solver_.resources_.settings.bytes / 8, 1 << 26);
      return over_ ||
             issued_ - reported_ < (are_small ? jobs_ahead_per_worker + 3 * jobs : 1) * workers_;
    });
    return !over_ && whole_.due() == Stop::none;
  }

  void solve_on_its_level(Entry& entry, bool remote) {
    const Puzzle& puzzle = *entry.outcome.job.puzzle;
    const auto saved = checkpoint_ ? checkpoint_->find(entry.index, puzzle) : std::nullopt;
    const auto guess = [&] {
      const std::lock_guard lock(mutex_);
      return likely_level(entry);
    };
    entry.first_level = saved ? saved->first_level : guess();
    const std::shared_lock beside_others(memory_mutex_);
    solve(entry, remote);
    while (entry.is_outdated) {
      entry.is_outdated = false;
      entry.first_level = guess();
      solve(entry, remote);
    }
  }

  /// It gives the level that the puzzles before this one have reached so far. It needs the lock.
  unsigned likely_level(const Entry& entry) {
    const Puzzle& puzzle = *entry.outcome.job.puzzle;
    unsigned level = levels_.level_for(puzzle);
    for (const auto& [index, climb] : climbs_) {
      if (index < entry.index && climb.family == puzzle.planner().family())
        level = std::max(level, climb.level);
    }
    return level;
  }

  void hear_of_climb(const Entry& entry, unsigned level) {
    const std::string family = entry.outcome.job.puzzle->planner().family();
    if (family.empty()) return;
    {
      const std::lock_guard lock(mutex_);
      climbs_[entry.index] = {family, level};
    }
    cancel_outdated();
  }

  void forget_climb(const Entry& entry) {
    const std::lock_guard lock(mutex_);
    climbs_.erase(entry.index);
  }

  /// While a worker solves, its core is not there for other searches to borrow.
  void solve(Entry& entry, bool remote) {
    if (!remote) --idle_cores_;
    entry.outcome.solution = {};
    entry.held.reset();
    Budget budget = solver_.budget_for(request_, &whole_);
    Task task{
        *entry.outcome.job.puzzle, request_, {budget, solver_.resources_}, {entry.first_level}};
    task.context.setup.idle_cores = &idle_cores_;
    task.on_climb = [&](unsigned level) { hear_of_climb(entry, level); };
    {
      const auto leave = [this](Entry* done) {
        const std::lock_guard lock(mutex_);
        under_way_.erase(done);
      };
      const std::unique_ptr<Entry, decltype(leave)> listed(&entry, leave);
      if (const std::lock_guard lock(mutex_); !remote && !checkpoint_) under_way_[&entry] = &budget;
      entry.outcome.solution =
          solver_.run(std::move(task), {checkpoint_.get(), entry.index, true, remote});
    }
    if (!remote) ++idle_cores_;
    Solution& solution = entry.outcome.solution;
    const std::uint64_t bytes =
        solution.bytes() + entry.outcome.job.puzzle->planner().footprint() / 4;
    if (until_stopped([&] { entry.held.emplace(solver_.resources_.memory, bytes); }) !=
            Stop::none &&
        solution.solved())
      solution.give_up(Stop::memory);
  }

  /// Whoever brings the next outcome in order reports it, and all that were waiting for it.
  void hand_in(std::vector<Entry> entries) {
    std::unique_lock lock(mutex_);
    waiting_bytes_ += bytes_held_by(entries);
    const std::uint64_t first = entries[0].index;
    finished_.emplace(first, std::move(entries));
    if (reporting_) return;
    reporting_ = true;
    for (bool has_reported = false;;) {
      auto next = finished_.extract(reported_);
      if (!next && !has_reported) break;
      has_reported = !next.empty();
      const std::size_t count = next ? next.mapped().size() : 0;
      if (next) waiting_bytes_ -= bytes_held_by(next.mapped());
      lock.unlock();
      next ? settle_all(std::move(next.mapped())) : listener_.pause();
      lock.lock();
      reported_ += count;
      room_.notify_all();
    }
    reporting_ = false;
  }

  static std::uint64_t bytes_held_by(const std::vector<Entry>& entries) {
    std::uint64_t bytes = 0;
    for (const Entry& entry : entries) bytes += entry.held ? entry.held->bytes() : 0;
    return bytes;
  }

  void settle_all(std::vector<Entry> entries) {
    for (Entry& entry : entries) settle(entry);
  }

  void settle(Entry& entry) {
    Outcome& outcome = entry.outcome;
    if (outcome.job.puzzle && !outcome.interrupted()) {
      // The worker guessed the level, and the boards before this one may have raised it since.
      if (const unsigned level = levels_.level_for(*outcome.job.puzzle);
          level != entry.first_level) {
        entry.first_level = level;
        const std::shared_lock beside_others(memory_mutex_);
        solve_again(entry);
      }
      // Each puzzle has a right to all of the memory.
      if (outcome.solution.stop == Stop::memory && local_workers_ > 1) {
        const std::lock_guard alone(memory_mutex_);
        solve_again(entry);
      }
      if (levels_.learn(*outcome.job.puzzle, outcome.solution.last_stage)) cancel_outdated();
    }
    forget_climb(entry);
    // No more is begun, but what is finished behind an interrupted puzzle is still reported.
    if (outcome.interrupted()) finish();
    has_unfinished_ |= outcome.job.puzzle && outcome.solution.status == Status::limit;
    listener_.report(outcome);
  }

  /// The earlier result stands if this is interrupted.
  void solve_again(Entry& entry) {
    Solution earlier = std::move(entry.outcome.solution);
    solve(entry, false);
    if (entry.outcome.interrupted()) entry.outcome.solution = std::move(earlier);
  }

  /// A search that would be done again on another level need not be finished.
  void cancel_outdated() {
    const std::lock_guard lock(mutex_);
    for (const auto& [entry, budget] : under_way_) {
      if (likely_level(*entry) <= entry->first_level) continue;
      entry->is_outdated = true;
      budget->cancel();
    }
  }

  SolverCore& solver_;
  PuzzleSource& source_;
  const Request& request_;
  const Listener& listener_;
  std::unique_ptr<Checkpoint> checkpoint_;
  Budget whole_;  ///< cancelled by the first failure
  unsigned local_workers_;
  unsigned workers_;
  std::atomic<int> idle_cores_;
  StartingLevels levels_;
  std::shared_mutex memory_mutex_;

  std::mutex input_mutex_;
  std::uint64_t issued_ = 0;

  std::mutex mutex_;
  std::condition_variable room_;
  std::map<std::uint64_t, std::vector<Entry>> finished_;  ///< by their first index
  std::map<Entry*, Budget*> under_way_;
  std::map<std::uint64_t, Climb> climbs_;  ///< by the puzzle's index
  std::uint64_t waiting_bytes_ = 0;
  std::uint64_t reported_ = 0;
  bool reporting_ = false;
  bool over_ = false;
  bool has_unfinished_ = false;
};

void SolverCore::solve_all(PuzzleSource& source, const Request& request, const Listener& listener) {
  Batch(*this, source, request, listener).run();
}

}  // namespace puzzlesolve
