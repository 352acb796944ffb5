// A caller's own heuristic, and those for open goals, costs and the multi-tile metric, in one class
// so that the algorithms are compiled once for them all.
#pragma once

#include "model/context.hpp"
#include "puzzles/lloyd/heuristics/kinds.hpp"
#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/variants/cost_tables.hpp"
#include "puzzles/lloyd/variants/multi_tile_estimate.hpp"
#include "puzzles/lloyd/variants/variant_space.hpp"

namespace puzzlesolve::lloyd {

/// Hamming or Manhattan: each tile's cost times its way to the nearest cell that may hold it.
class TileSum {
 public:
  TileSum(const Board& board, const HeuristicKind* kind);

  Cost operator()(const GeneralSpace::State& state) const {
    Cost sum = 0;
    for (int cell = 0; cell < shape_.cells(); ++cell) sum += of(state.at(cell), cell);
    return sum;
  }

  [[nodiscard]] Cost after(const GeneralSpace::State& state, MoveCode move, Cost sum) const {
    const int step = shape_.step(direction_of(move));
    for (int to = cell_of(first_slide(move)), left = run_of(move); left > 0; --left, to += step)
      sum += of(state.at(to + step), to) - of(state.at(to + step), to + step);
    return sum;
  }

  [[nodiscard]] Cost cost(Cost sum) const {
    return most_tiles_ == 1 ? sum : (sum + most_tiles_ - 1) / most_tiles_;
  }

  [[nodiscard]] Cost of(Tile tile, int cell) const {
    const Kind& kind = kinds_[tile];
    if (!kind.may_stand_free) return kind.cost * distance_.of(tile, cell);
    return kind.cost *
           std::min(distance_.of(any_, cell), kind.is_named ? distance_.of(tile, cell) : max_cells);
  }

 private:
  struct Kind {
    Cost cost = 1;
    bool is_named = false;
    bool may_stand_free = false;
  };

  Shape shape_;
  Tile any_;
  TileDistance distance_;
  std::vector<Kind> kinds_;
  Cost most_tiles_;  ///< that one move shifts
};

bool has_variant_tables(const Board& board);

class VariantEstimate {
 public:
  using State = GeneralSpace::State;

  /// With `alternates`, the search never makes two moves along one axis. Gets tables, and throws at
  /// a limit.
  VariantEstimate(const Board& board, const Method& method, bool alternates, Context& context);

  Cost operator()(const State& state) const {
    if (own_ != nullptr) return (*own_)(space_.scene_values(state));
    if (multi_tile_)
      return space_.is_goal(state)
                 ? 0
                 : std::min(multi_tile_->along(state, 0), multi_tile_->along(state, 1));
    return cost_tables_ ? (*cost_tables_)(state) : sum_(state);
  }

  [[nodiscard]] Cost after(const State& state, MoveCode move, Cost estimate) const {
    if (own_ != nullptr) return (*this)(space_.apply(state, move));
    if (cost_tables_)
      return cost_tables_->after(state, shape_.target(move), cell_of(move), estimate);
    if (!multi_tile_) return sum_.after(state, move, estimate);
    const State child = space_.apply(state, move);
    if (!alternates_ || space_.is_goal(child)) return (*this)(child);
    return multi_tile_->along(child, is_vertical(direction_of(move)) ? 0 : 1);
  }

  [[nodiscard]] Cost cost(Cost estimate) const {
    return cost_tables_                     ? CostTables::cost(estimate)
           : multi_tile_ || own_ != nullptr ? estimate
                                            : sum_.cost(estimate);
  }

  [[nodiscard]] const std::optional<MultiTileEstimate>& multi_tile() const { return multi_tile_; }

 private:
  Shape shape_;
  VariantSpace space_;
  bool alternates_;
  const OwnHeuristic* own_;
  TileSum sum_;
  std::shared_ptr<const CostTables> cost_tables_;
  std::optional<MultiTileEstimate> multi_tile_;
};

}  // namespace puzzlesolve::lloyd
