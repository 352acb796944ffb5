// The multi-tile heuristic for a classic board: the largest entry of its views.
#pragma once

#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzles/lloyd/tables/multi_tile_table.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::lloyd {

class MultiTileEstimate {
 public:
  static constexpr std::size_t view_count = 3;

  struct View {
    std::shared_ptr<const MultiTileTable> table;
    std::vector<int> table_cell;
    std::array<std::uint32_t, max_multi_tile_cells> kinds{};  ///< by tile
    bool is_transposed = false;

    /// `axis` is the board's.
    [[nodiscard]] MultiTileTable::Line line(const GeneralSpace::State& state, int axis) const {
      std::uint32_t cells = 0;
      for (int cell = 0; cell < std::ssize(table_cell); ++cell)
        cells |= kinds[state.at(cell)] << 2 * table_cell[cell];
      return table->line_through(cells, table_cell[state.data.back()],
                                 is_transposed ? 1 - axis : axis);
    }
  };

  /// With `alternates_axes`, the search never makes two moves along one axis. It throws at a limit.
  MultiTileEstimate(const Board& board, bool alternates_axes, TableCache& cache, Budget& budget)
      : space_(board), alternates_axes_(alternates_axes) {
    for (MultiTileView& laid : multi_tile_views(board.shape, find_blank(board.goal))) {
      View& view = views_.emplace_back(View{cache.get<MultiTileTable>(laid.partition, budget),
                                            std::move(laid.table_cell),
                                            {},
                                            laid.is_transposed});
      for (int cell = 0; cell < board.shape.cells(); ++cell) {
        if (board.goal[cell] != blank)
          view.kinds[board.goal[cell]] = laid.partition.layout[view.table_cell[cell]] - 'a';
      }
    }
  }

  Cost operator()(const GeneralSpace::State& state) const {
    return space_.is_goal(state) ? 0 : std::min(along(state, 0), along(state, 1));
  }

  [[nodiscard]] Cost after(const GeneralSpace::State& state, MoveCode move, Cost /*before*/) const {
    const GeneralSpace::State child = space_.apply(state, move);
    if (!alternates_axes_ || space_.is_goal(child)) return (*this)(child);
    return along(child, is_vertical(direction_of(move)) ? 0 : 1);
  }

  [[nodiscard]] const std::vector<View>& views() const { return views_; }

 private:
  /// The state must be no goal, and the next move must be along this axis.
  [[nodiscard]] Cost along(const GeneralSpace::State& state, int axis) const {
    Cost most = 0;
    for (const View& view : views_)
      most = std::max<Cost>(most, view.table->entry(view.line(state, axis)));
    return most;
  }

  GeneralSpace space_;
  bool alternates_axes_;
  std::vector<View> views_;
};

}  // namespace puzzlesolve::lloyd
