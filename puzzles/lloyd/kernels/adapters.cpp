#include "puzzles/lloyd/kernels/adapters.hpp"

namespace puzzlesolve::lloyd {
namespace {

std::uint32_t word(std::int64_t value) { return static_cast<std::uint32_t>(value); }

}  // namespace

TileAdapter::TileAdapter(const Board& board, const PackedDistance& heuristic,
                         const MoveFilter& filter, detail::Weighting weighting,
                         const Kernels& kernels)
    : kernels_(kernels), shape_(board.shape) {
  const int kinds = board.kinds();
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    for (const Direction direction : directions) {
      if (!shape_.has_neighbour(cell, direction)) continue;
      const int target = cell + shape_.step(direction);
      TileKernelData::Slide& slide = data_.slides[data_.slide_count++];
      slide = {{}, word(cell), word(target), word(direction)};
      for (Tile tile = 1; tile <= kinds; ++tile)
        slide.rises[tile] =
            static_cast<std::uint8_t>(1 + heuristic.change(move_code(cell, direction), tile));
    }
    data_.first_slide[cell + 1] = data_.slide_count;
  }
  const PackedSpace::State goal = PackedSpace::state_of(board.goal);
  data_.goal = {static_cast<std::uint32_t>(goal.cells),
                static_cast<std::uint32_t>(goal.cells >> 32)};
  data_.per_g = word(weighting.f(1, 0));
  data_.per_h = word(weighting.f(0, 1));
  data_.goal_blank = word(goal.blank_cell);
  data_.edges = filter.automaton ? filter.automaton->edges().data() : nullptr;
}

KernelNode TileAdapter::encode(const PackedSpace::State& state, const SubtreeRoot& root) const {
  const std::uint32_t slack = word(root.moves_left - root.estimate * data_.per_h);
  // Without an automaton the edge is the last direction plus one.
  const bool has_way_back = data_.edges == nullptr && root.edge > 0;
  return {static_cast<std::uint32_t>(state.cells), static_cast<std::uint32_t>(state.cells >> 32),
          data_.edges == nullptr ? slack : slack << TileKernelData::slack_shift | root.edge,
          word(state.blank_cell),
          has_way_back ? word(state.blank_cell - shape_.step(directions[root.edge - 1]))
                       : TileKernelData::no_cell};
}

PatternAdapter::PatternAdapter(const Board& board, const PatternEstimate& heuristic,
                               const MoveFilter& filter, detail::Weighting /*plain*/,
                               const Kernels& kernels)
    : kernels_(kernels), heuristic_(heuristic) {
  // The views' tables differ in their entries alone.
  const PatternTables& tables = *heuristic.views()[0].tables;
  data_.views = word(std::ssize(heuristic.views()));
  for (unsigned view = 0; view < data_.views; ++view) {
    data_.bits[view] = heuristic.views()[view].tables->entries();
    const auto& table_cell = heuristic.views()[view].table_cell;
    for (const Direction direction : {right, down}) {
      const int step = table_cell[board.shape.step(direction)] - table_cell[0];
      data_.steps[view][direction] = word(step);
      data_.steps[view][opposite(direction)] = word(-step);
    }
  }
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    const int seen = heuristic.views()[0].table_cell[cell];
    data_.open_sides[seen / 4] |= board.shape.open_sides(cell) << (seen % 4 * 4);
  }
  for (const PatternTables::Pattern& pattern : tables.patterns()) {
    const unsigned index = data_.patterns++;
    data_.orders[index] = pattern.orders;
    data_.first_shift[index] = static_cast<std::uint32_t>(pattern.first_shift);
    data_.first_high_row[index] = word(pattern.size << BlockIndex::high_bits);
    data_.first_word[index] = static_cast<std::uint32_t>(2 * pattern.first_word);
    data_.block_words[index] = 2 * pattern.block_words;
  }
  static_assert(BlockIndex::low_bits == PatternKernelData::low_bits &&
                BlockIndex::block_shift == PatternKernelData::block_shift);
  data_.edges = filter.automaton->edges().data();
  data_.shifts = tables.all_shifts();
  data_.low_rows = tables.blocks().direct() ? nullptr : tables.blocks().low_rows();
  data_.high_rows = tables.blocks().high_rows();
  data_.records = tables.blocks().records();
  data_.region_shifts = tables.blocks().region_shifts();
}

void PatternAdapter::add_placement(const Placement& at, unsigned view, unsigned pattern,
                                   KernelNode& node) const {
  using Data = PatternKernelData;
  const PatternTables& tables = *heuristic_.views()[view].tables;
  node[Data::counters_word] |= word(at.blank_cell) << (Data::blank_shift + 5 * view);
  node[Data::orders_word(pattern)] |= at.order << (16 * view);
  node[Data::tiles_word(data_.patterns, view, pattern)] =
      at.tiles | tables.residue(tables.patterns()[pattern], at) << Data::residue_shift;
}

void PatternAdapter::add_root(const SubtreeRoot& root, KernelNode& node) const {
  using Data = PatternKernelData;
  std::uint32_t& counters = node[Data::counters_word];
  const std::uint32_t cell = counters >> Data::blank_shift & 31;
  node[Data::moves_word] =
      data_.edges[root.edge] & (data_.open_sides[cell / 4] >> (cell % 4 * 4) | ~15U);
  counters |= word(PatternEstimate::sum_in(root.estimate, 0)) << Data::sum_shift;
  for (unsigned view = 0; view < data_.views; ++view) {
    const Cost slack = root.moves_left - PatternEstimate::sum_in(root.estimate, view);
    counters |= word(slack / 2 + 1) << (Data::slack_bits * view);
  }
}

KernelTally PatternAdapter::search(const KernelJob& job) const {
  const bool has_moves = (job.root[PatternKernelData::moves_word] & 15) != 0;
  return has_moves ? kernels_.patterns(data_, job) : KernelTally{.expanded = 1, .finished = true};
}

}  // namespace puzzlesolve::lloyd
