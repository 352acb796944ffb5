// The clock puzzle's rules: a hand on a dial turns by any of the listed steps.
#pragma once

#include <algorithm>
#include <span>

#include "model/method.hpp"
#include "model/solution.hpp"
#include "puzzlesolve/move_list.hpp"

namespace puzzlesolve::clock {

class Dial {
 public:
  using State = std::uint32_t;  ///< the hour minus one
  using Move = MoveCode;        ///< the step's index

  Dial(std::int64_t hours, State goal, const std::vector<std::int64_t>& steps)
      : hours_(hours), goal_(goal) {
    for (const std::int64_t step : steps) {
      moves_.push_back(static_cast<Move>(turns_.size()));
      turns_.push_back((step % hours + hours) % hours);
    }
  }

  [[nodiscard]] std::span<const Move> moves(State /*hour*/) const { return moves_; }
  [[nodiscard]] State apply(State hour, Move move) const { return turned(hour, turns_[move]); }
  [[nodiscard]] bool is_goal(State hour) const { return hour == goal_; }
  [[nodiscard]] State goal() const { return goal_; }
  [[nodiscard]] static std::vector<std::uint32_t> scene_values(State hour) { return {hour + 1}; }
  [[nodiscard]] std::uint64_t key_count() const { return static_cast<std::uint64_t>(hours_); }
  [[nodiscard]] static std::uint64_t pack(State hour) { return hour; }
  [[nodiscard]] static State unpack(std::uint64_t word) { return static_cast<State>(word); }

  [[nodiscard]] MoveList<std::pair<State, Move>, 8> predecessors(State hour) const {
    MoveList<std::pair<State, Move>, 8> list;
    for (const Move move : moves_) list.push_back({turned(hour, hours_ - turns_[move]), move});
    return list;
  }

  /// It gives hours between two positions, the shorter way round.
  [[nodiscard]] Cost gap(std::int64_t from, std::int64_t to) const {
    const std::int64_t apart = std::abs(from - to);
    return std::min(apart, hours_ - apart);
  }
  [[nodiscard]] Cost longest_turn() const {
    Cost longest = 1;
    for (const std::int64_t turn : turns_) longest = std::max(longest, gap(0, turn));
    return longest;
  }

 private:
  [[nodiscard]] State turned(State hour, std::int64_t turn) const {
    const std::int64_t sum = hour + turn;
    return static_cast<State>(sum >= hours_ ? sum - hours_ : sum);
  }

  std::int64_t hours_;
  State goal_;
  std::vector<Move> moves_;
  std::vector<std::int64_t> turns_;
};

/// A move costs the hours that it turns, whole rounds too.
class CostedDial : public Dial {
 public:
  CostedDial(const Dial& dial, const std::vector<std::int64_t>& steps)
      : Dial(dial), steps_(steps) {}
  [[nodiscard]] Cost move_cost(State /*hour*/, Move move) const { return std::abs(steps_[move]); }

 private:
  std::vector<std::int64_t> steps_;
};

/// Hamming tells whether the hand is wrong. Manhattan: its gap to the goal, in longest turns or,
/// with costs, in hours.
class DialEstimate {
 public:
  DialEstimate(const Dial& dial, const HeuristicKind* kind, bool costs_hours = false,
               const CallersHeuristic* callers = nullptr)
      : dial_(dial),
        callers_(callers),
        kind_(kind),
        longest_turn_(costs_hours ? 1 : dial.longest_turn()) {}

  Cost operator()(Dial::State hour) const {
    if (kind_ == &heuristics::callers) [[unlikely]]
      return (*callers_)(Dial::scene_values(hour));
    if (kind_ == &heuristics::zero) return 0;
    const Cost gap = dial_.gap(hour, dial_.goal());
    if (kind_ == &heuristics::hamming) return gap == 0 ? 0 : 1;
    return longest_turn_ == 1 ? gap : (gap + longest_turn_ - 1) / longest_turn_;
  }

 private:
  const Dial& dial_;
  const CallersHeuristic* callers_;
  const HeuristicKind* kind_;
  Cost longest_turn_;
};

}  // namespace puzzlesolve::clock
