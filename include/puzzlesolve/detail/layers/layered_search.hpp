// A* and BFS for wide searches, without a cache miss for each node, and on several threads.
//
// Under a consistent heuristic the order inside a layer of equal f changes nothing. So a layer goes
// depth by depth, and all states of one depth and estimate together, a part at a time. Their
// duplicates can only be in the same part of a few buckets. BFS is the case h = 0.
//
// A bucket is a set, whatever the order in which threads fill it. Counts and moves follow from the
// sets alone, so they are the same on any number of threads.
#pragma once

#include <atomic>

#include "puzzlesolve/detail/layers/part_expander.hpp"
#include "puzzlesolve/detail/parallel.hpp"
#include "puzzlesolve/detail/search.hpp"

namespace puzzlesolve::detail {

template <class Space>
concept GoesInLayers = Packs<Space> && !HasCosts<Space>;

template <class Space, class H>
class LayeredSearch {
 public:
  using State = StateOf<Space>;

  /// Without a `goal_test` it only expands. `GoalTest::generate` is for h = 0.
  LayeredSearch(Search<Space>& search, const State& start, const H& heuristic,
                std::optional<GoalTest> goal_test, Cores cores)
      : search_(search),
        heuristic_(heuristic),
        goal_test_(goal_test),
        cores_(cores),
        packing_(search.space),
        pool_(search.budget.memory(), packing_.words()),
        buckets_(search.space, heuristic, search.budget),
        f_(cost_of(heuristic, heuristic(start))) {
    std::vector<Key> packed(packing_.words());
    packing_.pack(start, packed.data());
    add_expander().add_child(packed.data(), heuristic(start));
  }

  MaybeMoves<Space> find_goal() {
    while (!goal_ && expand_layer()) {
    }
    if (!goal_) return std::nullopt;
    search_.prove_at_least(goal_depth_);
    return buckets_.moves_to(*goal_, goal_depth_);
  }

  /// It expands the states of the next f, or as many as it takes to meet a goal. It is false if
  /// there are none.
  bool expand_layer() {
    if (f_ == never) return false;
    search_.prove_at_least(goal_test_ == GoalTest::generate ? f_ + 1 : f_);
    if (buckets_.depths() == 0) sweep(0);
    // This may be the last layer, and then a goal is likeliest below the deepest parents. So those
    // go first, in sweeps of rising size.
    std::uint64_t parents = 0;
    std::uint64_t enough = parents_of_first_sweep;
    for (Cost g = buckets_.depths() - 1; g >= 0 && !goal_; --g) {
      for (const Bucket& bucket : buckets_.at(g)) parents += bucket.next_f == f_ ? bucket.size : 0;
      if (parents == 0 || (parents < enough && g > 0)) continue;
      sweep(g);
      enough = parents * sweep_growth;
      parents = 0;
    }
    choose_next_f();
    return true;
  }

  Buckets<Space, H>& buckets() { return buckets_; }

 private:
  using Expander = PartExpander<Space, H>;
  static constexpr std::uint64_t parents_of_first_sweep = 1000;
  static constexpr std::uint64_t sweep_growth = 4;
  static constexpr std::uint64_t states_worth_polls = 1'000'000;
  static constexpr std::uint64_t states_worth_threads = 20'000;

  /// This is a bucket that is being filled and expanded, or expanded again for the children that it
  /// left.
  struct Work {
    Bucket* bucket;
    bool is_new;
    std::vector<const Bucket*> older = {};  ///< that may hold the same states
    std::vector<PartedList*> arrivals = {};
    std::array<Cost, part_count> next_h = {};
  };

  Expander& add_expander() {
    return expanders_.emplace_back(search_.space, heuristic_, pool_, search_.budget.memory());
  }

  void choose_next_f() {
    f_ = never;
    std::uint64_t waiting = 0;
    for (Cost g = 0; g < buckets_.depths(); ++g) {
      for (const Bucket& bucket : buckets_.at(g)) {
        f_ = std::min(f_, bucket.next_f);
        waiting += bucket.next_f == never ? 0 : bucket.size;
      }
    }
    search_.count_frontier(waiting);
  }

  /// It expands everything of this layer's f that lies below the buckets from depth g on.
  void sweep(Cost g) {
    const auto has_children = [](const Expander& expander) { return !expander.children.empty(); };
    for (; !goal_ && (g < buckets_.depths() || std::ranges::any_of(expanders_, has_children)); ++g)
      expand_depth(g);
  }

  std::vector<Work> gather_work(Cost g, std::uint64_t& states) {
    std::vector<Work> work;
    if (g < buckets_.depths()) {
      for (Bucket& bucket : buckets_.at(g)) {
        if (bucket.next_f != f_) continue;
        work.push_back({&bucket, false});
        states += bucket.size;
      }
    }
    std::map<Cost, std::vector<PartedList*>> arrivals;  // by estimate
    for (Expander& expander : expanders_) {
      expander.arrivals = std::exchange(expander.children, {});
      for (auto& [estimate, list] : expander.arrivals) {
        arrivals[estimate].push_back(&list);
        for (std::size_t part = 0; part < part_count; ++part)
          states += list.words_in(part) / packing_.words();
      }
    }
    for (auto& [estimate, lists] : arrivals) {
      std::vector<const Bucket*> older = buckets_.that_may_hold(g, estimate);
      work.push_back({&buckets_.add(g, estimate), true, std::move(older), std::move(lists)});
    }
    return work;
  }

  void expand_depth(Cost g) {
    std::uint64_t states = 0;
    std::vector<Work> work = gather_work(g, states);
    if (work.empty()) return;
    const BorrowedCores borrowed(states < states_worth_threads ? Cores() : cores_);
    while (expanders_.size() < borrowed.threads()) add_expander();

    // Parts are begun in order, and those after a goal or the node limit do not count.
    std::vector<PartTally<Space>> tallies(part_count);
    std::atomic<std::size_t> next_part = 0;
    std::atomic<std::uint64_t> generated = search_.result.statistics.generated;
    std::atomic<bool> is_over = false;
    parallel_for(borrowed.threads(), borrowed.threads(), [&](std::size_t thread) {
      while (!is_over) {
        const std::size_t part = next_part++;
        if (part >= part_count) return;
        if (part == 0 || states >= states_worth_polls) search_.poll();
        for (Work& one : work) expand_part(one, part, g, expanders_[thread], tallies[part]);
        const std::uint64_t total = generated += tallies[part].generated;
        if (tallies[part].goal || total > search_.budget.limits().nodes) is_over = true;
      }
    });
    add_up(tallies, g);

    for (Work& one : work) {
      const Cost next_h = std::ranges::min(one.next_h);
      one.bucket->next_f = next_h == never ? never : g + 1 + next_h;
      one.bucket->size = 0;
      for (const std::span part : one.bucket->parts)
        one.bucket->size += part.size() / packing_.words();
    }
  }

  void add_up(std::vector<PartTally<Space>>& tallies, Cost g) {
    for (auto tally = tallies.begin(); tally != tallies.end() && !goal_; ++tally) {
      search_.count_together(tally->expanded, tally->generated);
      if (tally->generated > 0) search_.count_depth(static_cast<std::uint64_t>(g) + 1);
      goal_ = std::move(tally->goal);
      goal_depth_ = goal_test_ == GoalTest::generate ? g + 1 : g;
    }
  }

  void expand_part(Work& work, std::size_t part, Cost g, Expander& expander,
                   PartTally<Space>& tally) {
    const Cost estimate = work.bucket->estimate;
    // The children that belong to this layer have this h. The states of the layer's last depth have
    // none.
    const Cost h = f_ - g - 1;
    const bool is_last_depth = g == f_;
    std::span<const Key>& states = work.bucket->parts[part];
    std::uint64_t moves = 0;
    if (work.is_new) states = admit_arrivals(work, part, expander);
    Cost& next_h = work.next_h[part] = never;
    for (std::span<const Key> rest = states; !rest.empty();) {
      const std::span<const Key> slice = take_slice(rest, expander);
      if (!work.is_new || !is_last_depth) {
        next_h = std::min(next_h, expander.expand(slice, estimate, work.is_new ? 0 : h, h, moves));
        continue;
      }
      next_h = 0;
      if (goal_test_ == GoalTest::generate) {
        expander.look_for_goal_below(slice, tally.goal, moves);
      } else {
        if (goal_test_) expander.look_for_goal(slice, tally.goal);
        if (!tally.goal) expander.count_moves(slice, moves);
      }
    }
    const bool stopped_at_goal = is_last_depth && tally.goal && goal_test_ != GoalTest::generate;
    if (!work.is_new || stopped_at_goal) return;
    // As in the textbook, the move back to the parent does not count.
    const std::uint64_t count = states.size() / packing_.words();
    tally.expanded += count;
    tally.generated += moves - (Reversible<Space> && g > 0 ? count : 0);
  }

  /// A state may have thousands of moves, so the clock is read once in a few hundred states.
  std::span<const Key> take_slice(std::span<const Key>& states, Expander& expander) const {
    constexpr std::size_t slice_states = 256;
    const std::span slice = states.first(std::min(states.size(), slice_states * packing_.words()));
    states = states.subspan(slice.size());
    expander.words_since_check += slice.size();
    if (expander.words_since_check >= slice_states * packing_.words()) {
      expander.words_since_check = 0;
      search_.budget.check();
    }
    return slice;
  }

  /// It stores those that are new.
  std::span<const Key> admit_arrivals(const Work& work, std::size_t part, Expander& expander) {
    std::size_t arrived = 0;
    for (const PartedList* const list : work.arrivals) arrived += list->words_in(part);
    if (arrived == 0) return {};
    std::size_t known = 0;
    for (const Bucket* const older : work.older) known += older->parts[part].size();

    DistinctStates<Space>& distinct = expander.distinct;
    distinct.reset(known + arrived);
    for (const Bucket* const older : work.older) distinct.add(older->parts[part]);
    for (PartedList* const list : work.arrivals)
      list->drain(part, [&](std::span<const Key> block) { distinct.add(block); });
    const std::span fresh = distinct.packed().subspan(known);
    Key* const stored = pool_.take(fresh.size());
    std::ranges::copy(fresh, stored);
    return {stored, fresh.size()};
  }

  Search<Space>& search_;
  const H& heuristic_;
  std::optional<GoalTest> goal_test_;
  Cores cores_;
  Packing<Space> packing_;
  WordPool pool_;
  Buckets<Space, H> buckets_;
  std::deque<Expander> expanders_;
  Cost f_;
  std::optional<State> goal_;
  Cost goal_depth_ = 0;
};

}  // namespace puzzlesolve::detail
