// Beam search: breadth-first search that keeps only the most promising states of each layer. It
// finds short solutions where a proof is out of reach, but may lose its way (`Stop::dead_end`).
#pragma once

#include "puzzlesolve/detail/clamped_heuristic.hpp"
#include "puzzlesolve/detail/search.hpp"
#include "puzzlesolve/detail/storage/beam_parts.hpp"

namespace puzzlesolve {
namespace detail {

template <StateSpace Space, Heuristic<Space> H>
class Beam {
 public:
  using State = StateOf<Space>;
  using Move = MoveOf<Space>;
  static_assert(std::is_trivially_copyable_v<Move>,
                "beam search needs a Move that is a number, a std::array or a plain struct");

  /// It gives up after cutting `patience` layers in a row without a new best score.
  Beam(Search<Space>& search, const H& heuristic, std::size_t width, std::size_t patience)
      : search_(search),
        heuristic_(heuristic),
        width_(std::max<std::size_t>(width, 1)),
        patience_(patience),
        memory_(search.space, search.budget),
        ancestry_(search.budget.memory()),
        layer_(search.budget.memory(), heap_bytes(search.space)),
        next_(search.budget.memory(), heap_bytes(search.space)),
        candidates_(search.budget.memory()) {}

  MaybeMoves<Space> find(const State& start) {
    if (search_.space.is_goal(start)) return std::vector<Move>();
    layer_.ensure(1);
    layer_[0] = {start, heuristic_(start), Move()};
    memory_.add(start);

    for (Cost depth = 0; size_ > 0; ++depth) {
      // Until a layer is cut this is breadth-first search, with its guarantees.
      if (complete_) search_.prove_moves_at_least(depth + 1);
      list_candidates(depth);
      if (candidates_.size() > width_) cut();
      if (adopt_candidates()) return ancestry_.moves_to(ancestry_.size() - 1);
    }
    if (!complete_) throw Stopped{Stop::dead_end};
    return std::nullopt;
  }

 private:
  struct Member {
    State state;
    Cost estimate;
    Move back;
  };
  struct Candidate {
    Cost score;
    Cost estimate;
    std::uint32_t parent;
    Move move;
  };

  void list_candidates(Cost depth) {
    candidates_.clear();
    for (std::uint32_t index = 0; index < size_; ++index) {
      const Member& member = layer_[index];
      search_.count_expanded(member.state, depth, depth, cost_of(heuristic_, member.estimate));
      for (const Move move : search_.space.moves(member.state)) {
        if (Reversible<Space> && depth > 0 && move == member.back) continue;
        apply_into(search_.space, member.state, move, child_);
        if (memory_.holds(child_)) continue;
        const Cost estimate =
            estimate_after(search_.space, heuristic_, member.state, move, member.estimate);
        const Cost score = cost_of(heuristic_, estimate);
        search_.count_generated(member.state, depth, move, score);
        candidates_.push_back({score, estimate, index, move});
      }
      search_.count_frontier(size_ - index - 1 + candidates_.size());
    }
  }

  void cut() {
    complete_ = false;
    keep_best(candidates_, width_);
    if (++cuts_since_best_ > patience_) throw Stopped{Stop::dead_end};
  }

  /// It makes the candidates the next layer. It returns true, at once, on a goal.
  bool adopt_candidates() {
    const std::uint32_t first_parent = ancestry_.size() - size_;
    const std::uint64_t check_mask = poll_mask(search_.space);
    next_.ensure(candidates_.size());
    size_ = 0;
    for (const Candidate& candidate : candidates_) {
      if ((size_ & check_mask) == check_mask) search_.budget.check();
      const State& parent = layer_[candidate.parent].state;
      Member& member = next_[size_];
      apply_into(search_.space, parent, candidate.move, member.state);
      if (!memory_.add(member.state)) continue;
      member.estimate = candidate.estimate;
      if constexpr (Reversible<Space>) member.back = search_.space.inverse(parent, candidate.move);
      ancestry_.add(first_parent + candidate.parent, candidate.move);
      ++size_;
      if (search_.space.is_goal(member.state)) return true;
      if (candidate.score < best_score_) {
        best_score_ = candidate.score;

        cuts_since_best_ = 0;
      }
    }
    std::swap(layer_, next_);
    ancestry_.tidy(size_);
    return false;
  }

  Search<Space>& search_;
  const H& heuristic_;
  std::size_t width_;
  std::size_t patience_;
  BeamMemory<Space> memory_;
  Ancestry<Move> ancestry_;
  Slots<Member> layer_;
  Slots<Member> next_;
  std::uint32_t size_ = 1;
  Buffer<Candidate> candidates_;
  State child_{};
  bool complete_ = true;
  Cost best_score_ = std::numeric_limits<Cost>::max();

  std::size_t cuts_since_best_ = 0;
};

template <StateSpace Space, Heuristic<Space> H>
MaybeMoves<Space> beam_search(Search<Space>& search, const StateOf<Space>& start,
                              const H& heuristic, std::size_t width) {
  // A narrow beam may wander for longer, since its layers are cheap.
  constexpr std::size_t idle_layers = 200;
  constexpr std::size_t idle_states = 2'000'000;
  const std::size_t patience = idle_layers + idle_states / std::max<std::size_t>(width, 1);
  search.prove_at_least(cost_of(heuristic, heuristic(start)));
  return Beam<Space, H>(search, heuristic, width, patience).find(start);
}

}  // namespace detail

/// It follows the best `options.beam_width` moves out of each layer; some may reach the same state.
/// `optimal` and `lower_bound` in the result hold if the heuristic does not overestimate.
template <StateSpace Space, Heuristic<Space> H>
Result<typename Space::Move> beam(const Space& space, const typename Space::State& start,
                                  const H& heuristic, const Options& options = {},
                                  std::type_identity_t<Observer<Space>>* observer = nullptr) {
  const detail::ClampedHeuristic<H> clamped(heuristic, detail::scores);
  return detail::run_search(space, start, options, observer, [&](auto& search) {
    return detail::beam_search(search, start, clamped, options.beam_width);
  });
}

}  // namespace puzzlesolve
