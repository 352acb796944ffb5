// The pattern-table heuristic for a classic board: the larger of the sums in its views.
#pragma once

#include <memory>

#include "puzzles/lloyd/space/order_rank.hpp"
#include "puzzles/lloyd/tables/pattern_tables.hpp"

namespace puzzlesolve::lloyd {

class PatternEstimate {
 public:
  /// This is one way to lay the board over one partition's tables.
  struct View {
    std::shared_ptr<const PatternTables> tables;
    std::array<int, max_table_cells> table_cell{};  ///< by the board's cell
    std::array<int, max_table_cells> board_cell{};  ///< by the table's cell
    std::array<int, max_table_cells> home{};        ///< by tile, as a table's cell
    std::array<int, max_table_cells> pattern{};     ///< by tile; -1 for the blank

    View(const Board& board, const std::vector<int>& map,
         std::shared_ptr<const PatternTables> laid_over)
        : tables(std::move(laid_over)) {
      for (int cell = 0; cell < board.shape.cells(); ++cell) {
        const Tile tile = board.goal[cell];
        table_cell[cell] = map[cell];
        board_cell[map[cell]] = cell;
        home[tile] = map[cell];
        pattern[tile] = tile == blank ? -1 : tables->partition().layout[map[cell]] - 'a';
      }
    }
  };

  /// There is one view, or there are two whose patterns of the same letter have the same size.
  PatternEstimate(Shape shape, std::vector<View> views) : shape_(shape), views_(std::move(views)) {}

  PatternEstimate(const Board& board, const Orientation& orientation,
                  const std::shared_ptr<const PatternTables>& tables)
      : shape_(board.shape) {
    for (const std::vector<int>& map : orientation.views) views_.emplace_back(board, map, tables);
  }

  /// An estimate holds each view's sum, since the tables give only changes.
  static int sum_in(Cost estimate, std::size_t view) {
    return static_cast<int>(estimate >> (16 * view) & 0xFFFF);
  }
  [[nodiscard]] static Cost cost(Cost estimate) {
    return std::max(sum_in(estimate, 0), sum_in(estimate, 1));
  }

  static constexpr bool is_consistent() { return true; }

  template <class State>
  Cost operator()(const State& state) const {
    Cost estimate = 0;
    for (std::size_t view = 0; view < views_.size(); ++view) {
      const PatternTables& tables = *views_[view].tables;
      for (int index = 0; index < std::ssize(tables.patterns()); ++index) {
        const Placement at = placement(state, views_[view], index);
        estimate += Cost{tables.distance(tables.patterns()[index], at)} << (16 * view);
      }
    }
    return estimate;
  }

  template <class State>
  [[nodiscard]] Cost after(const State& state, MoveCode move, Cost estimate) const {
    const int from = shape_.target(move);
    Cost unit = 1;
    for (const View& view : views_) {
      const PatternTables& tables = *view.tables;
      const int index = view.pattern[state.at(from)];
      const PatternTables::Pattern& pattern = tables.patterns()[index];
      const Placement at = placement(state, view, index);
      const Placement next = tables.moved(pattern, at, view.table_cell[from], at.blank_cell);
      const bool rises = (tables.residue(pattern, at) + 1) % 4 == tables.residue(pattern, next);
      estimate += rises ? unit : -unit;
      unit <<= 16;
    }
    return estimate;
  }

  template <class State>
  [[nodiscard]] Placement placement(const State& state, const View& view, int pattern) const {
    Placement at;
    std::array<int, max_table_cells + 1> homes{};
    std::size_t count = 0;
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      const Tile tile = state.at(view.board_cell[cell]);
      const bool belongs = view.pattern[tile] == pattern;
      homes[count] = view.home[tile];
      count += static_cast<std::size_t>(belongs);
      at.tiles |= static_cast<std::uint32_t>(belongs) << cell;
      if (tile == blank) at.blank_cell = cell;
    }
    at.order = static_cast<std::uint32_t>(order_rank({homes.data(), count}));
    return at;
  }

  [[nodiscard]] const std::vector<View>& views() const { return views_; }
  [[nodiscard]] std::size_t table_bytes() const {
    const std::size_t copies = views_.front().tables == views_.back().tables ? 1 : 2;
    return copies * views_.front().tables->entry_bytes();
  }

 private:
  Shape shape_;
  std::vector<View> views_;
};

}  // namespace puzzlesolve::lloyd
