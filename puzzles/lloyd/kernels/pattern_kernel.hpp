// The kernel for pattern tables. Each lane makes the next untried move of its own node, so every
// lane is busy. A batch goes through three passes, and each prefetches what the next will read:
// make the moves, locate the entries, and read them.
#pragma once

#include "puzzles/lloyd/kernels/kernel.hpp"

namespace puzzlesolve::lloyd {

template <class Lanes, unsigned Patterns, unsigned Views>
class PatternKernel {
 public:
  static constexpr std::size_t words = 2 + Patterns * (1 + Views);
  static constexpr std::size_t batch = Lanes::width == 1 ? 32 : 128;

  PatternKernel(const PatternKernelData& data, std::uint32_t* stack) : data_(data), stack_(stack) {}

  std::size_t process(std::size_t first, std::size_t count, KernelTally& tally) {
    const std::size_t vectors = (count + Lanes::width - 1) / Lanes::width;
    std::uint32_t* top = stack_ + first;
    for (std::size_t index = 0; index < vectors; ++index) {
      children_[index].live = Lanes::first(count - index * Lanes::width);
      top = make_moves(stack_ + first + index * Lanes::width, top, children_[index]);
    }
    for (std::size_t index = 0; index < vectors; ++index) locate_entries(children_[index]);
    for (std::size_t index = 0; index < vectors; ++index) {
      top = push_survivors(children_[index], top, tally);
    }
    tally.generated += count;
    return static_cast<std::size_t>(top - stack_);
  }

 private:
  using Words = typename Lanes::Words;
  using Mask = typename Lanes::Mask;
  using Data = PatternKernelData;

  static constexpr std::size_t moves_word = Data::moves_word;
  static constexpr std::size_t gauges_word = Data::gauges_word;
  static constexpr std::size_t tiles_word(unsigned view, unsigned pattern) {
    return Data::tiles_word(Patterns, view, pattern);
  }
  static constexpr std::uint32_t cell_bits = (1U << Data::residue_shift) - 1;
  static constexpr SmallTable lowest_bit = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};

  /// What a move changed in one view.
  struct Change {
    Words pattern;
    Words tiles;  ///< still with the parent's residue
    Words order;
    Words blank_cell;
    Words address;  ///< of the record, and then of the entry's word
    Words shift;    ///< where the new order is, if it changed
    Mask reordered;
  };
  struct Children {
    std::array<Words, words> node;  ///< the parents, until the last pass
    std::array<Change, Views> changes;
    Words moves;  ///< read in the first pass, as the last would have to wait for it
    Mask live;
  };

  static std::uint32_t* push(const std::array<Words, words>& node, Mask mask, std::uint32_t* top) {
    const auto chosen = Lanes::packing(mask);
#pragma GCC unroll 14
    for (std::size_t word = 0; word < words; ++word) {
      Lanes::store(top + word * PatternStack::column, chosen(node[word]));
    }
    return top + chosen.count;
  }

  /// Takes one move from each parent, and puts back those that have more.
  std::uint32_t* make_moves(const std::uint32_t* parents, std::uint32_t* top, Children& children) {
    std::array<Words, words> node;
#pragma GCC unroll 14
    for (std::size_t word = 0; word < words; ++word) {
      node[word] = children.node[word] = Lanes::load(parents + word * PatternStack::column);
    }
    const Words direction = Lanes::look_up16(lowest_bit, node[moves_word]);
    children.moves =
        Lanes::gather(data_.edges, node[moves_word] >> 4 << 2 | direction, children.live);
#pragma GCC unroll 2
    for (unsigned view = 0; view < Views; ++view) {
      children.changes[view] = slide(node, view, direction, children.live);
    }
    node[moves_word] &= node[moves_word] - 1U;
    const Mask has_more = Lanes::overlap(node[moves_word], Words{} + 15U);
    return push(node, Lanes::both(children.live, has_more), top);
  }

  [[gnu::always_inline]] Change slide(const std::array<Words, words>& node, unsigned view,
                                      Words direction, Mask live) const {
    const Words to = node[gauges_word] >> (Data::blank_shift + 5 * view) & 31U;
    const Words from = (to + Lanes::look_up8(data_.steps[view], direction)) & 31U;
    const Words from_bit = (Words{} + 1U) << from;
    const Words to_bit = (Words{} + 1U) << to;

    Words pattern{};
    Words tiles = node[tiles_word(view, 0)];
    Words order = node[Data::orders_word(0)];
#pragma GCC unroll 4
    for (unsigned other = 1; other < Patterns; ++other) {
      const Mask owns = Lanes::overlap(node[tiles_word(view, other)], from_bit);
      pattern = Lanes::select(owns, Words{} + other, pattern);
      tiles = Lanes::select(owns, node[tiles_word(view, other)], tiles);
      order = Lanes::select(owns, node[Data::orders_word(other)], order);
    }
    order = order >> (16 * view) & 0xFFFFU;

    const Words old_place = Lanes::count_bits(tiles & (from_bit - 1U));
    tiles ^= from_bit ^ to_bit;
    const Words new_place = Lanes::count_bits(tiles & (to_bit - 1U));
    const Mask reordered = Lanes::both(live, Lanes::overlap(old_place ^ new_place, ~Words{}));
    const Words shift = Lanes::look_up8(data_.first_shift, pattern) + order +
                        (old_place * 8U + new_place) * Lanes::look_up8(data_.orders, pattern);

    const Words record = first_record(tiles & cell_bits, pattern, live) + (from >> 2);
    if (data_.low_rows != nullptr) prefetch(data_.records, record);
    return {pattern, tiles, order, from, record, shift, reordered};
  }

  [[nodiscard]] Words first_record(Words tiles, Words pattern, Mask live) const {
    if (data_.low_rows == nullptr) return tiles << 2;
    const Words high = Lanes::look_up8(data_.first_high_row, pattern) + (tiles >> Data::low_bits);
    return (Lanes::gather(data_.high_rows, high, live) +
            Lanes::gather(data_.low_rows, tiles & ((1U << Data::low_bits) - 1), live))
           << 3;
  }

  /// Gathers are the kernel's main cost. A move is upright in only one of two transposed views, so
  /// one gather usually serves both.
  void shift_orders(std::array<Change, Views>& changes) const {
    Change& one = changes.front();
    Change& other = changes.back();
    const Words shift = Lanes::select(one.reordered, one.shift, other.shift);
    Words order = Lanes::gather(data_.shifts, shift, Lanes::either(one.reordered, other.reordered));
    one.order = Lanes::select(one.reordered, order, one.order);
    if (Views == 1) return;
    if (Lanes::any(Lanes::both(one.reordered, other.reordered))) {
      order = Lanes::gather(data_.shifts, other.shift, other.reordered);
    }
    other.order = Lanes::select(other.reordered, order, other.order);
  }

  void locate_entries(Children& children) const {
    shift_orders(children.changes);
#pragma GCC unroll 2
    for (Change& change : children.changes) {
      const Words record = Lanes::gather(data_.records, change.address, children.live);
      const Words block = (record >> 12) + (record >> ((change.blank_cell & 3U) * 3U) & 7U);
      change.address = Lanes::look_up8(data_.first_word, change.pattern) + (change.order >> 5) +
                       block * Lanes::look_up8(data_.block_words, change.pattern);
      prefetch(entry_words(), change.address);
    }
  }

  static void prefetch(const std::uint32_t* table, Words indexes) {
    std::array<std::uint32_t, Lanes::width> lanes;
    Lanes::store(lanes.data(), indexes);
    // Read the lanes back from memory: extracting each from the vector is slower.
    asm volatile("" : "+m"(lanes));
#pragma GCC unroll 16
    for (const std::uint32_t index : lanes) __builtin_prefetch(table + index);
  }

  std::uint32_t* push_survivors(const Children& children, std::uint32_t* top, KernelTally& tally) {
    std::array<Words, words> node = children.node;
    Words& gauges = node[gauges_word];
    gauges &= (1U << Data::blank_shift) - 1;
    Mask within = children.live;
#pragma GCC unroll 2
    for (unsigned view = 0; view < Views; ++view) {
      const Words rises = adopt(children.changes[view], view, children.live, node);
      gauges -= rises << (Data::slack_bits * view);
      gauges |= children.changes[view].blank_cell << (Data::blank_shift + 5 * view);
      if (view == 0) gauges += (rises * 2U - 1U) << Data::sum_shift;
      within = Lanes::both(within,
                           Lanes::overlap(gauges, Words{} + (127U << (Data::slack_bits * view))));
    }
    const Words sum = gauges >> Data::sum_shift & 255U;
    tally.found_goal |= Lanes::any(Lanes::both(within, Lanes::equal(sum, Words{})));
    const std::size_t survivors = Lanes::packing(within).count;
    tally.expanded += survivors;

    const Words cell = children.changes[0].blank_cell;
    const Words open_sides = Lanes::look_up8(data_.open_sides, cell >> 2) >> ((cell & 3U) << 2);
    node[moves_word] = children.moves & (open_sides | ~15U);
    return push(node, Lanes::both(within, Lanes::overlap(node[moves_word], Words{} + 15U)), top);
  }

  /// Writes the change into the node. Returns 1 where the entry rose, and 0 where it fell.
  [[gnu::always_inline]] Words adopt(const Change& change, unsigned view, Mask live,
                                     std::array<Words, words>& node) const {
    const Words bit = Lanes::gather(entry_words(), change.address, live) >> (change.order & 31U);
    const Words residue = change.tiles >> Data::residue_shift;
    const Words rises = ~(bit ^ residue ^ residue >> 1) & 1U;
    const Words tiles = change.tiles + ((rises * 2U - 1U) << Data::residue_shift);
#pragma GCC unroll 4
    for (unsigned pattern = 0; pattern < Patterns; ++pattern) {
      const Mask owns = Lanes::equal(change.pattern, Words{} + pattern);
      Words& orders = node[Data::orders_word(pattern)];
      const Words other_view = orders & (0xFFFF'0000U >> (16 * view));
      orders = Lanes::select(owns, other_view | change.order << (16 * view), orders);
      node[tiles_word(view, pattern)] = Lanes::select(owns, tiles, node[tiles_word(view, pattern)]);
    }
    return rises;
  }

  [[nodiscard]] const std::uint32_t* entry_words() const {
    return static_cast<const std::uint32_t*>(data_.bits);
  }

  const Data data_;
  std::uint32_t* const stack_;
  std::array<Children, batch / Lanes::width> children_;
};

/// `kernel.process(first, count, tally)` replaces the top of the stack and returns its new height.
template <class Kernel>
KernelTally run_batches(Kernel& kernel, const KernelJob& job) {
  for (std::size_t word = 0; word < Kernel::words; ++word) {
    job.stack[word * PatternStack::column] = job.root[word];
  }
  KernelTally tally;
  std::uint64_t next_check = nodes_between_checks;
  for (std::size_t height = 1; height > 0;) {
    const std::size_t most = height > PatternStack::crowded ? 1 : Kernel::batch;
    const std::size_t count = height < most ? height : most;
    height = kernel.process(height - count, count, tally);
    if (tally.found_goal || tally.generated > job.node_cap) return tally;
    if (tally.generated >= next_check) {
      if (!job.go_on(job.context, tally.generated)) return tally;
      next_check += nodes_between_checks;
    }
  }
  tally.finished = true;
  return tally;
}

template <class Lanes, unsigned Patterns = 4, unsigned Views = 2>
KernelTally search_patterns(const PatternKernelData& data, const KernelJob& job) {
  if constexpr (Patterns > 1) {
    if (data.patterns < Patterns) return search_patterns<Lanes, Patterns - 1, Views>(data, job);
  }
  if constexpr (Views > 1) {
    if (data.views < Views) return search_patterns<Lanes, Patterns, Views - 1>(data, job);
  }
  PatternKernel<Lanes, Patterns, Views> kernel(data, job.stack);
  KernelTally tally = run_batches(kernel, job);
  // Every move changes f by 0 or 2, and every child within the bound was expanded.
  tally.least_excess = tally.generated > tally.expanded ? 2 : 0;
  ++tally.expanded;
  return tally;
}

}  // namespace puzzlesolve::lloyd
