// Translates a board, its heuristic and an IDA* node into a kernel's terms.
#pragma once

#include "puzzles/lloyd/heuristics/packed_distance.hpp"
#include "puzzles/lloyd/kernels/kernel.hpp"
#include "puzzles/lloyd/space/move_automaton.hpp"
#include "puzzles/lloyd/space/packed_space.hpp"
#include "puzzles/lloyd/tables/pattern_estimate.hpp"
#include "puzzlesolve/detail/space_parts.hpp"

namespace puzzlesolve::lloyd {

struct SubtreeRoot {
  std::uint32_t edge;  ///< the move filter's state
  Cost estimate;
  Cost moves_left;  ///< the bound minus g, in the units of f
};

using KernelNode = std::array<std::uint32_t, PatternStack::max_words>;

class TileAdapter {
 public:
  using Stacks = TileStacks;

  TileAdapter(const Board& board, const PackedDistance& heuristic, const MoveFilter& filter,
              detail::Weighting weighting, const Kernels& kernels);

  [[nodiscard]] KernelNode encode(const PackedSpace::State& state, const SubtreeRoot& root) const;
  [[nodiscard]] KernelTally search(const KernelJob& job) const {
    return kernels_.tiles(data_, job);
  }

 private:
  const Kernels& kernels_;
  Shape shape_;
  TileKernelData data_{};
};

class PatternAdapter {
 public:
  using Stacks = PatternStack;

  /// The filter must have an automaton.
  PatternAdapter(const Board& board, const PatternEstimate& heuristic, const MoveFilter& filter,
                 detail::Weighting /*plain*/, const Kernels& kernels);

  template <class State>
  [[nodiscard]] KernelNode encode(const State& state, const SubtreeRoot& root) const {
    KernelNode node{};
    for (unsigned view = 0; view < data_.views; ++view) {
      for (unsigned pattern = 0; pattern < data_.patterns; ++pattern) {
        const auto& seen = heuristic_.views()[view];
        add_placement(heuristic_.placement(state, seen, static_cast<int>(pattern)), view, pattern,
                      node);
      }
    }
    add_root(root, node);
    return node;
  }
  [[nodiscard]] KernelTally search(const KernelJob& job) const;

 private:
  void add_placement(const Placement& at, unsigned view, unsigned pattern, KernelNode& node) const;
  void add_root(const SubtreeRoot& root, KernelNode& node) const;

  const Kernels& kernels_;
  const PatternEstimate& heuristic_;
  PatternKernelData data_{};
};

}  // namespace puzzlesolve::lloyd
