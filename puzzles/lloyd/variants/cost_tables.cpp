#include "puzzles/lloyd/variants/cost_tables.hpp"

#include <map>

namespace puzzlesolve::lloyd {

CostTables::CostTables(const Board& board, unsigned threads, MemoryAccount& memory,
                       const Budget& budget)
    : cells_(board.shape.cells()) {
  const Shape shape = board.shape;
  for (const int cut : {0, 1}) {
    for (int step = 0, taken = 0; step < cells_; ++step) {
      const int cell = cut == 0 ? step : shape.cell(step % shape.height, step / shape.height);
      const Tile tile = board.goal[cell];
      if (tile == blank) continue;
      if (taken % pattern_tiles == 0)
        patterns_.push_back({cut, 4 * taken, Buffer<std::uint16_t>(memory)});
      slots_[tile][cut] = {static_cast<int>(patterns_.size()) - 1, 4 * taken++};
      patterns_.back().homes.push_back(cell);
      patterns_.back().costs.push_back(board.costs[tile]);
    }
  }
  parallel_for(patterns_.size(), threads,
               [&](std::size_t index) { patterns_[index].build(shape, memory, budget); });
}

/// Dijkstra's algorithm from the goal, with a list for each cost.
void CostTables::Pattern::build(Shape shape, MemoryAccount& memory, const Budget& budget) {
  const std::size_t tiles = homes.size();
  entries.resize(std::size_t{1} << 4 * tiles);
  std::fill(entries.begin(), entries.end(), UINT16_MAX);
  const MemoryReservation lists(memory, 2 * entries.size());
  std::uint32_t goal = 0;
  for (std::size_t tile = 0; tile < tiles; ++tile) goal |= homes[tile] << 4 * tile;
  entries[goal] = 0;
  std::array<unsigned, max_cells> open_sides{};
  for (int cell = 0; cell < shape.cells(); ++cell) open_sides[cell] = shape.open_sides(cell);

  for (std::map<Cost, std::vector<std::uint32_t>> waiting = {{0, {goal}}}; !waiting.empty();
       budget.check()) {
    const auto layer = waiting.extract(waiting.begin());
    for (const std::uint32_t places : layer.mapped()) {
      if (entries[places] < layer.key()) continue;
      unsigned taken = 0;
      for (std::size_t tile = 0; tile < tiles; ++tile) taken |= 1U << (places >> 4 * tile & 15);
      for (std::size_t tile = 0; tile < tiles; ++tile) {
        const auto from = static_cast<int>(places >> 4 * tile & 15);
        const Cost cost = layer.key() + costs[tile];
        for (const Direction direction : directions) {
          const int to = from + shape.step(direction);
          if ((open_sides[from] >> direction & 1) == 0 || (taken >> to & 1) != 0) continue;
          const std::uint32_t next = places ^ (from ^ to) << 4 * tile;
          if (entries[next] <= cost) continue;
          entries[next] = static_cast<std::uint16_t>(cost);
          waiting[cost].push_back(next);
        }
      }
    }
  }
}

std::shared_ptr<const CostTables> KeptCostTables::get(const Board& board, const Budget& budget) {
  auto key = std::tuple(board.shape, board.goal, board.costs);
  if (const std::lock_guard lock(mutex_); key == key_) return tables_;
  auto tables = std::make_shared<const CostTables>(board, resources_.settings.threads,
                                                   resources_.memory, budget);
  const std::lock_guard lock(mutex_);
  key_ = std::move(key);
  return tables_ = std::move(tables);
}

}  // namespace puzzlesolve::lloyd
