// Prunes sequences of moves that do the same as an earlier sequence (Taylor and Korf, 1993).
//
// "Earlier" means shorter, or as long and first in the order of directions, and the earlier one
// must stay within the other's bounding box, so that it is legal wherever the other is. Hence the
// first shortest solution is never pruned.
#pragma once

#include <memory>

#include "puzzles/lloyd/space/board.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

class MoveAutomaton {
 public:
  /// It knows only that a move followed by its opposite does nothing.
  static constexpr int parent_depth = 2;

  /// It learns from all sequences of up to `depth` moves that fit the shape. It throws at a limit.
  /// `for_costs`, the earlier sequence must also move no tile more often than the other does.
  MoveAutomaton(Shape shape, int depth, Budget& budget, bool for_costs);
  /// This automaton is the same, but is learned only once in a process.
  static std::shared_ptr<const MoveAutomaton> shared(Shape shape, int depth, Budget& budget,
                                                     bool for_costs = false);

  /// Each edge leads to a state's number times 16, plus a bit for each direction that the state
  /// allows. The edges out of a state are its number times 4, plus the direction. Edge 0 leads to
  /// the start.
  [[nodiscard]] const std::vector<std::uint32_t>& edges() const { return edges_; }

 private:
  std::vector<std::uint32_t> edges_;
};

/// This is the automaton as IDA*'s move filter, whose state is the edge last taken. Without an
/// automaton it allows every move, and its state is the last direction plus one.
struct MoveFilter {
  std::shared_ptr<const MoveAutomaton> automaton = nullptr;
  /// Two multi-tile moves of one blank along a line make at most one. The state is then the axis.
  bool alternates_axes = false;

  /// As a call it would return its result through memory, which stalls the processor.
  [[nodiscard, gnu::always_inline]] std::optional<std::uint32_t> after(std::uint32_t edge,
                                                                       MoveCode move) const {
    if (alternates_axes) {
      const std::uint32_t axis = is_vertical(direction_of(move)) ? 2 : 1;
      return axis == edge ? std::nullopt : std::optional(axis);
    }
    if (!automaton) return direction_of(move) + 1U;
    const std::uint32_t node = automaton->edges()[edge];
    if ((node >> direction_of(move) & 1) == 0) return std::nullopt;
    return node / 16 * 4 + direction_of(move);
  }
};

}  // namespace puzzlesolve::lloyd
