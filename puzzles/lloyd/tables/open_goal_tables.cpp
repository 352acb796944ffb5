#include "puzzles/lloyd/tables/open_goal_tables.hpp"

#include <algorithm>
#include <bit>

namespace puzzlesolve::lloyd {
namespace {

std::vector<int> named_cells(const Board& board) {
  std::vector<int> cells;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (!board.is_open(cell) && board.goal[cell] != blank && !board.is_wall(cell))
      cells.push_back(cell);
  }
  return cells;
}

}  // namespace

bool OpenGoalTables::fit(const Board& board) {
  if (board.shape.cells() > max_cells || board.blanks() != 1 || board.multi_tile ||
      !board.costs.empty())
    return false;
  const std::vector<int> named = named_cells(board);
  return !named.empty() && std::ranges::all_of(named, [&](int cell) {
    return std::ranges::count(board.goal, board.goal[cell]) == 1;
  });
}

OpenGoalTables::OpenGoalTables(const Board& board, unsigned threads, MemoryAccount& memory,
                               const Budget& budget)
    : graph_(board),
      manhattan_(board, &heuristics::manhattan),
      patterns_(std::make_shared<std::vector<Pattern>>()) {
  std::vector<int> cells = named_cells(board);
  for (std::size_t index = 0; index < cells.size(); ++index)
    units_[board.goal[cells[index]]] = std::uint64_t{16} << 4 * index;
  // The named cells are cut into patterns along the rows, and then along the columns.
  const std::size_t size = std::min(pattern_tiles, cells.size());
  for (int cut = 0; cut < 2; ++cut) {
    for (std::size_t first = 0; first < cells.size(); first += size) {
      const std::span taken = std::span(cells).subspan(std::min(first, cells.size() - size), size);
      Pattern pattern{{taken.begin(), taken.end()}, {}, Buffer<std::uint8_t>(memory)};
      std::ranges::sort(pattern.homes);
      for (const int home : pattern.homes)
        pattern.shifts.push_back(std::countr_zero(units_[board.goal[home]]));
      if (std::ranges::count(*patterns_, pattern.homes, &Pattern::homes) == 0)
        patterns_->push_back(std::move(pattern));
    }
    std::ranges::stable_sort(cells, {}, [&](int cell) { return board.shape.column(cell); });
  }
  parallel_for(patterns_->size(), threads,
               [&](std::size_t index) { (*patterns_)[index].build(board, memory, budget); });
}

/// Breadth-first from every place that the goal allows the blank.
void OpenGoalTables::Pattern::build(const Board& board, MemoryAccount& memory,
                                    const Budget& budget) {
  constexpr std::uint8_t unreached = 255;
  const CellGraph graph(board);
  entries.resize(std::size_t{16} << 4 * homes.size());
  std::ranges::fill(entries, unreached);
  Buffer<std::uint32_t> queue(memory);
  std::uint32_t at_home = 0;
  for (const int home : homes) at_home = (at_home | home) << 4;
  for (int cell = 0; cell < graph.cells(); ++cell) {
    if (board.is_open(find_blank(board.goal)) ? !board.is_open(cell) : board.goal[cell] != blank)
      continue;
    entries[at_home | cell] = 0;
    queue.push_back(at_home | cell);
  }
  const std::uint32_t ones = 0x1111'1111 & static_cast<std::uint32_t>(entries.size() - 1);
  for (std::size_t taken = 0; taken < queue.size(); ++taken) {
    if (taken % 65536 == 0) budget.check();
    const std::uint32_t index = queue[taken];
    for (const int target : graph.neighbours(static_cast<int>(index & 15))) {
      // The lowest bit of the digit that equals the target, if a tile stands there.
      std::uint32_t differences = index ^ target * ones;
      differences |= differences >> 2;
      const std::uint32_t moved = ~(differences | differences >> 1) & ones;
      const std::uint32_t next = index ^ (moved | 1) * ((index & 15) ^ target);
      if (entries[next] != unreached) continue;
      entries[next] = static_cast<std::uint8_t>(entries[index] + 1);
      queue.push_back(next);
    }
  }
}

}  // namespace puzzlesolve::lloyd
