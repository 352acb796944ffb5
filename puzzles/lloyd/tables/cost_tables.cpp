#include "puzzles/lloyd/tables/cost_tables.hpp"

#include <map>

#include "puzzles/lloyd/tables/block_index.hpp"

namespace puzzlesolve::lloyd {

CostTables::CostTables(const Board& board, bool minds_blank, unsigned threads,
                       MemoryAccount& memory, const Budget& budget)
    : shape_(board.shape), patterns_(std::make_shared<std::vector<Pattern>>()) {
  std::vector<Pattern>& patterns = *patterns_;
  const Shape shape = board.shape;
  for (const int cut : {0, 1}) {
    for (int step = 0, taken = 0; step < shape.cells(); ++step) {
      const int cell = cut == 0 ? step : shape.cell(step % shape.height, step / shape.height);
      const Tile tile = board.goal[cell];
      if (tile == blank) continue;
      if (taken % pattern_tiles == 0)
        patterns.push_back({cut, 4 * taken, Buffer<std::uint16_t>(memory)});
      slots_[tile][cut] = {static_cast<int>(patterns.size()) - 1, 4 * taken++};
      patterns.back().homes.push_back(cell);
      patterns.back().costs.push_back(board.costs[tile]);
    }
  }
  parallel_for(patterns.size(), threads, [&](std::size_t index) {
    patterns[index].build(shape, minds_blank ? std::optional(find_blank(board.goal)) : std::nullopt,
                          memory, budget);
  });
}

/// Dijkstra's algorithm from the goal, with a list for each cost.
void CostTables::Pattern::build(Shape shape, std::optional<int> blank_home, MemoryAccount& memory,
                                const Budget& budget) {
  constexpr int blank_shift = 28;
  const CellSets sets(shape);
  const std::size_t tiles = homes.size();
  entries.resize(std::size_t{1} << 4 * tiles);
  Buffer<std::uint16_t> settled(memory, entries.size());  // the blank's cells, as bits
  const MemoryReservation lists(memory, 4 * entries.size());
  std::uint32_t goal = blank_home.value_or(0) << blank_shift;
  for (std::size_t tile = 0; tile < tiles; ++tile) goal |= homes[tile] << 4 * tile;

  for (std::map<Cost, std::vector<std::uint32_t>> waiting = {{0, {goal}}}; !waiting.empty();
       budget.check()) {
    const auto layer = waiting.extract(waiting.begin());
    std::array<std::vector<std::uint32_t>*, pattern_tiles> later{};
    for (const std::uint32_t node : layer.mapped()) {
      const std::uint32_t places = node % (1U << blank_shift);
      const auto blank_cell = static_cast<int>(node >> blank_shift);
      if ((settled[places] >> blank_cell & 1) != 0) continue;
      if (settled[places] == 0) entries[places] = static_cast<std::uint16_t>(layer.key());
      std::uint32_t taken = 0;
      for (std::size_t tile = 0; tile < tiles; ++tile) taken |= 1U << (places >> 4 * tile & 15);
      const std::uint32_t region = blank_home ? sets.region(taken, blank_cell) : ~taken;
      settled[places] |= static_cast<std::uint16_t>(region);
      for (std::size_t tile = 0; tile < tiles; ++tile) {
        const std::uint32_t from = places >> 4 * tile & 15;
        std::uint32_t targets = 0;
        for (const Direction direction : directions)
          targets |= sets.shifted(1U << from, direction) & region;
        for (; targets != 0; targets &= targets - 1) {
          const std::uint32_t next = places ^ (from ^ std::countr_zero(targets)) << 4 * tile;
          if ((settled[next] >> from & 1) != 0) continue;
          if (later[tile] == nullptr) later[tile] = &waiting[layer.key() + costs[tile]];
          later[tile]->push_back(from << blank_shift | next);
        }
      }
    }
  }
}

}  // namespace puzzlesolve::lloyd
