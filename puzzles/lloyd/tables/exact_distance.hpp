// The heuristic for a board so small that one pattern holds all its tiles. A look-up in that table
// costs as much as the rest of a node, so each answer is remembered, for all the boards of a batch.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "puzzles/lloyd/rules/packed_space.hpp"
#include "puzzles/lloyd/tables/pattern_estimate.hpp"
#include "support/resources.hpp"

namespace puzzlesolve::lloyd {

class ExactDistance {
 public:
  static constexpr int max_cells = 9;

  ExactDistance(const Board& board, PatternEstimate table, MemoryAccount& memory)
      : shared_(std::make_shared<Shared>(board, std::move(table), memory)) {}

  Cost operator()(const PackedSpace::State& state) const {
    return remembered(state, [&] { return shared_->table(state); });
  }

  [[nodiscard]] Cost after(const PackedSpace::State& state, MoveCode move, Cost before) const {
    return remembered(shared_->space.apply(state, move), [&] {
      return shared_->table.after(state, move, shared_->table.estimate_of(before));
    });
  }

  [[nodiscard]] std::size_t table_bytes() const { return shared_->table.table_bytes(); }

 private:
  struct Shared {
    Shared(const Board& board, PatternEstimate estimate, MemoryAccount& memory)
        : space(board),
          cells(board.shape.cells()),
          table(std::move(estimate)),
          marks(memory, factorial(cells)) {}

    PackedSpace space;
    int cells;
    PatternEstimate table;
    Buffer<std::uint8_t> marks;  ///< by the rank of the cells: the distance plus one, or 0
  };

  template <class LookUp>
  Cost remembered(const PackedSpace::State& state, LookUp&& look_up) const {
    std::size_t rank = 0;
    unsigned unseen = ~0U;
    for (int cell = 0; cell < shared_->cells; ++cell) {
      const unsigned bit = 1U << state.at(cell);
      rank = rank * (shared_->cells - cell) + std::popcount(unseen & (bit - 1));
      unseen ^= bit;
    }
    std::uint8_t* const mark = &shared_->marks[rank];
    if (const std::uint8_t known = __atomic_load_n(mark, __ATOMIC_RELAXED)) return known - 1;
    const Cost distance = PatternEstimate::cost(look_up());
    __atomic_store_n(mark, static_cast<std::uint8_t>(distance + 1), __ATOMIC_RELAXED);
    return distance;
  }

  std::shared_ptr<Shared> shared_;
};

/// One for each goal. Thread-safe.
class ExactDistances {
 public:
  explicit ExactDistances(Resources& resources) : memory_(resources.memory) {}

  std::optional<ExactDistance> find(const Board& board) {
    const std::lock_guard lock(mutex_);
    const auto known = by_goal_.find(key_of(board));
    return known == by_goal_.end() ? std::nullopt : std::optional(known->second);
  }

  ExactDistance add(const Board& board, const PatternEstimate& table) {
    const std::lock_guard lock(mutex_);
    return by_goal_.try_emplace(key_of(board), board, table, memory_).first->second;
  }

 private:
  using Key = std::pair<Shape, std::uint64_t>;
  static Key key_of(const Board& board) {
    return {board.shape, PackedSpace::state_of(board.goal).cells};
  }

  MemoryAccount& memory_;
  std::mutex mutex_;
  std::map<Key, ExactDistance> by_goal_;
};

}  // namespace puzzlesolve::lloyd
