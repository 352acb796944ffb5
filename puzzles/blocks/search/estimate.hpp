// The heuristics of a tray. None overestimates, in any metric.
#pragma once

#include <algorithm>

#include "model/method.hpp"
#include "puzzles/blocks/search/places.hpp"

namespace puzzlesolve::heuristics {

inline constexpr HeuristicKind blockers{"blockers"};

}  // namespace puzzlesolve::heuristics

namespace puzzlesolve::blocks {

/// This is a space whose states can be shown. Equal pieces get their names in reading order.
template <class Space>
class ShownSpace : public Space {
 public:
  /// Both must outlive it.
  ShownSpace(const Tray& tray, const Places& places)
      : Space(places), tray_(&tray), places_(&places) {}

  [[nodiscard]] const Places& places() const { return *places_; }

  [[nodiscard]] SceneValues scene_values(const typename Space::State& state) const {
    SceneValues values = tray_->start_values();
    std::ranges::replace_if(
        values, [&](std::uint32_t value) { return value != tray_->wall_value(); }, 0);
    std::vector<std::uint32_t> named(
        places_->kinds.size());  // the number of each kind's last piece
    this->for_each_piece(state, [&](int kind, int anchor) {
      while (tray_->pieces[named[kind]++].kind != kind) {
      }
      for (const int offset : places_->kinds[kind].offsets) values[anchor + offset] = named[kind];
    });
    return values;
  }

 private:
  const Tray* tray_;
  const Places* places_;
};

template <class Space>
class TrayEstimate {
 public:
  TrayEstimate(ShownSpace<Space> space, const Method& method)
      : space_(std::move(space)),
        places_(space_.places()),
        kind_(method.algorithm->uses_heuristic ? method.heuristic : &heuristics::zero),
        callers_(method.callers_heuristic),
        demands_by_kind_(places_.kinds.size()),
        is_needed_(places_.cells) {
    for (const int cell : places_.kept_empty) is_needed_[cell] = true;
    for (const Demand& demand : places_.demands) {
      demands_by_kind_[demand.kind].push_back(&demand - places_.demands.data());
      const std::vector<int>& offsets = places_.kinds[demand.kind].offsets;
      for (const int offset : demand.anchors.empty() ? std::vector<int>() : offsets) {
        const int cell = demand.anchors[0] + offset;
        if (std::ranges::all_of(demand.anchors, [&](int anchor) {
              return std::ranges::binary_search(offsets, cell - anchor);
            }))
          is_needed_[cell] = true;
      }
    }
  }

  /// One move could bring a piece nearer to two places that its kind must fill.
  [[nodiscard]] bool is_consistent() const {
    return kind_ != &heuristics::callers &&
           std::ranges::all_of(demands_by_kind_,
                               [](const auto& demands) { return demands.size() < 2; });
  }

  Cost operator()(const typename Space::State& state) const {
    if (kind_ == &heuristics::zero) return 0;
    if (kind_ == &heuristics::callers) return (*callers_)(space_.scene_values(state));

    std::array<Nearest, 8> few;
    std::vector<Nearest> many(places_.demands.size() > few.size() ? places_.demands.size() : 0);
    const std::span nearest(many.empty() ? few.data() : many.data(),
                            places_.demands.size());  // by demand
    space_.for_each_piece(state, [&](int kind, int anchor) {
      for (const std::size_t demand : demands_by_kind_[kind]) {
        const int moves = places_.demands[demand].moves_to_go[anchor];
        if (moves < nearest[demand].moves) nearest[demand] = {moves, anchor};
      }
    });
    Cost sum = 0;
    for (const Nearest& piece : nearest)
      sum += kind_ == &heuristics::hamming ? std::min(piece.moves, 1) : piece.moves;
    if (kind_ != &heuristics::blockers) return sum;
    return sum + count_blockers(state, nearest.empty() ? Lane() : lane_from(nearest[0].anchor));
  }

 private:
  struct Nearest {
    int moves = Demand::out_of_reach;
    int anchor = 0;
  };

  /// These are the cells of one row or column, from `low` to `high`.
  struct Lane {
    int low = 0;
    int high = -1;
    int stride = 1;

    [[nodiscard]] bool has(int cell) const {
      return cell >= low && cell <= high && (cell - low) % stride == 0;
    }
  };

  /// It gives the way of the first wanted piece, if that is a car.
  [[nodiscard]] Lane lane_from(int anchor) const {
    const Demand& demand = places_.demands[0];
    const Kind& first = places_.kinds[demand.kind];
    if (!first.is_car || demand.anchors.empty()) return {};
    const int end = std::clamp(anchor, demand.anchors.front(), demand.anchors.back());
    return {std::min(anchor, end), std::max(anchor, end) + first.offsets.back(), first.offsets[1]};
  }

  /// It gives the other pieces in the lane, or on cells that the goal needs.
  [[nodiscard]] Cost count_blockers(const typename Space::State& state, Lane lane) const {
    Cost count = 0;
    space_.for_each_piece(state, [&](int kind, int anchor) {
      const auto is_in_the_way = [&](int offset) {
        const int cell = anchor + offset;
        return is_needed_[cell] || lane.has(cell);
      };
      if (demands_by_kind_[kind].empty() &&
          std::ranges::any_of(places_.kinds[kind].offsets, is_in_the_way))
        ++count;
    });
    return count;
  }

  ShownSpace<Space> space_;
  const Places& places_;
  const HeuristicKind* kind_;
  const CallersHeuristic* callers_;
  std::vector<std::vector<std::size_t>> demands_by_kind_;
  std::vector<bool> is_needed_;  ///< by cell
};

}  // namespace puzzlesolve::blocks
