// The distance of every board to one goal, for classic boards of up to 9 cells. Under it the way
// down is the solution, which is how a large batch of small boards is solved.
#pragma once

#include <bit>
#include <map>
#include <memory>
#include <mutex>

#include "puzzles/lloyd/space/order_rank.hpp"
#include "puzzles/lloyd/space/packed_space.hpp"
#include "support/resources.hpp"

namespace puzzlesolve::lloyd {

class DistanceTable {
 public:
  static constexpr int max_cells = 9;

  /// It searches breadth-first from the goal. Copies share the entries.
  DistanceTable(const Board& board, MemoryAccount& memory)
      : entries_(std::make_shared<Buffer<std::uint8_t>>(memory, factorial(board.shape.cells()))) {
    for (int cell = 0; cell + 1 < board.shape.cells(); ++cell)
      weights_.at(cell) = static_cast<unsigned>(factorial(board.shape.cells() - 1 - cell));
    const PackedSpace space(board);
    Buffer<PackedSpace::State> queue(memory);
    queue.push_back(space.goal());
    entry(space.goal()) = 1;
    for (std::size_t taken = 0; taken < queue.size(); ++taken) {
      const PackedSpace::State state = queue[taken];
      const auto next = static_cast<std::uint8_t>(entry(state) + 1);
      for (const MoveCode move : space.moves(state)) {
        const PackedSpace::State child = space.apply(state, move);
        std::uint8_t& known = entry(child);
        if (known != 0) continue;
        known = next;
        queue.push_back(child);
      }
    }
  }

  Cost operator()(const PackedSpace::State& state) const { return entry(state) - 1; }

  [[nodiscard]] std::size_t table_bytes() const { return entries_->size(); }

 private:
  /// It gives the distance plus one, by the rank of the cells.
  [[nodiscard]] std::uint8_t& entry(const PackedSpace::State& state) const {
    unsigned rank = 0;
    unsigned unseen = ~0U;
#pragma GCC unroll 8
    for (int cell = 0; cell + 1 < max_cells; ++cell) {
      const unsigned bit = 1U << state.at(cell);
      rank += weights_[cell] * std::popcount(unseen & (bit - 1));
      unseen ^= bit;
    }
    return (*entries_)[rank];
  }

  std::array<unsigned, max_cells - 1> weights_{};  ///< A cell that the board lacks has 0.
  std::shared_ptr<Buffer<std::uint8_t>> entries_;
};

/// It keeps a table for each goal. It is thread-safe.
class DistanceTables {
 public:
  explicit DistanceTables(Resources& resources) : memory_(resources.memory) {}

  DistanceTable get(const Board& board) {
    const std::lock_guard lock(mutex_);
    return by_goal_
        .try_emplace({board.shape, PackedSpace::state_of(board.goal).cells}, board, memory_)
        .first->second;
  }

 private:
  MemoryAccount& memory_;
  std::mutex mutex_;
  std::map<std::pair<Shape, std::uint64_t>, DistanceTable> by_goal_;
};

}  // namespace puzzlesolve::lloyd
