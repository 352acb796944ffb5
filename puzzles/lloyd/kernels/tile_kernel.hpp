// The kernel for Hamming and Manhattan: a vector of boards moves in each direction at once, and the
// children within the bound are packed back onto the stack.
#pragma once

#include "puzzles/lloyd/kernels/batch_loop.hpp"

namespace puzzlesolve::lloyd {

template <class Lanes, bool WithAutomaton>
class TileKernel {
 public:
  static constexpr std::size_t words = 3;
  static constexpr std::size_t batch = 128;

  TileKernel(const TileKernelData& data, std::uint32_t* stack) : data_(data), stack_(stack) {}

  std::size_t process(std::size_t first, std::size_t count, KernelTally& tally) {
    // The children overwrite their parents, so lift those off first.
    std::size_t vectors = 0;
    for (std::size_t index = first; index < first + count; index += Lanes::width) {
      Boards& boards = parents_[vectors++];
      boards = {Lanes::load(stack_ + index), Lanes::load(stack_ + index + column),
                Lanes::load(stack_ + index + 2 * column), Words{}};
      boards.moves = list_moves(boards.rest, Lanes::first(first + count - index));
    }

    std::uint32_t* top = stack_ + first;
    Words generated{};
    Words nearest_miss = nearest_miss_;
    bool found_goal = false;
    for (std::size_t index = 0; index < vectors; ++index) {
      // No copy: g++ would make it in narrow pieces, and the wide reads after it would stall.
      const Boards& boards = parents_[index];
      const Words wrong = (boards.low ^ data_.goal_low) | (boards.high ^ data_.goal_high);
      found_goal |= Lanes::any(
          Lanes::both(Lanes::equal(wrong, Words{}), Lanes::first(count - index * Lanes::width)));
      generated += Lanes::look_up16(bit_counts, boards.moves);
#pragma GCC unroll 4
      for (unsigned direction = 0; direction < 4; ++direction) {
        top = push_children(boards, direction, top, nearest_miss);
      }
    }
    nearest_miss_ = nearest_miss;
    tally.generated += Lanes::sum(generated);
    tally.expanded += count;
    tally.found_goal = found_goal;
    return static_cast<std::size_t>(top - stack_);
  }

  [[nodiscard]] std::uint32_t least_excess() const {
    const auto slack = static_cast<std::int32_t>(Lanes::largest(nearest_miss_)) >> slack_shift;
    return slack < 0 ? static_cast<std::uint32_t>(-slack) : 0;
  }

 private:
  using Words = typename Lanes::Words;
  using Mask = typename Lanes::Mask;

  static constexpr std::size_t column = KernelStack::column;
  static constexpr unsigned edge_shift = TileKernelData::edge_shift;
  static constexpr unsigned slack_shift = TileKernelData::slack_shift;
  static constexpr std::uint32_t edge_bits = (1U << slack_shift) - (1U << edge_shift);
  static constexpr SmallTable bit_counts = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  /// Without an automaton the edge is the last direction plus one.
  static constexpr SmallTable not_back = {0b1111, 0b0111, 0b1011, 0b1101, 0b1110};

  struct Boards {
    Words low;
    Words high;
    Words rest;
    Words moves;  ///< a bit for each direction to try
  };

  /// Also leaves in `rest` the first of the edges that lead on.
  Words list_moves(Words& rest, Mask live) const {
    const Words edge = (rest & edge_bits) >> edge_shift;
    rest &= ~edge_bits;
    Words allowed;
    if constexpr (WithAutomaton) {
      allowed = Lanes::gather(data_.edges, edge, live);
      rest |= allowed >> 4 << (edge_shift + 2);
    } else {
      allowed = Lanes::look_up8(not_back, Lanes::select(live, edge, Words{}));
      rest |= 1U << edge_shift;
    }
    return Lanes::select(live, allowed & Lanes::look_up16(data_.open_sides, rest >> 1), Words{});
  }

  [[gnu::always_inline]] std::uint32_t* push_children(const Boards& boards, unsigned direction,
                                                      std::uint32_t* top,
                                                      Words& nearest_miss) const {
    const Mask legal = Lanes::overlap(boards.moves, Words{} + (1U << direction));
    const Words stepped = boards.rest + (data_.double_steps[direction] + (direction << edge_shift));
    const Words to = boards.rest & 31U;
    const Words from = stepped & 31U;
    const Words low = boards.low >> from & 3U;
    const Words high = boards.high >> from & 3U;
    const Words rise = Lanes::look_up16(data_.rises[direction], low | high << 2) >> from & 3U;
    const Words rest = Lanes::select(legal, stepped - (rise << slack_shift), Words{});
    // Read as unsigned, the negative slack nearest to zero is the largest word.
    nearest_miss = Lanes::max(nearest_miss, rest);

    const auto survivors = Lanes::packing(Lanes::both(legal, Lanes::not_negative(rest)));
    Lanes::store(top, survivors(boards.low ^ low << from ^ low << to));
    Lanes::store(top + column, survivors(boards.high ^ high << from ^ high << to));
    Lanes::store(top + 2 * column, survivors(rest));
    return top + survivors.count;
  }

  const TileKernelData data_;
  std::uint32_t* const stack_;
  Words nearest_miss_{};
  std::array<Boards, batch / Lanes::width> parents_;
};

template <class Lanes>
KernelTally search_tiles(const TileKernelData& data, const KernelJob& job) {
  const auto run = [&](auto&& kernel) {
    KernelTally tally = run_batches(kernel, job);
    tally.least_excess = kernel.least_excess();
    return tally;
  };
  return data.edges == nullptr ? run(TileKernel<Lanes, false>(data, job.stack))
                               : run(TileKernel<Lanes, true>(data, job.stack));
}

}  // namespace puzzlesolve::lloyd
