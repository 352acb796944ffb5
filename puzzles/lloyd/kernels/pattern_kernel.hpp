// The kernel for pattern tables. Each lane makes the next untried move of its own node, so every
// lane is busy.
//
// The search waits on memory, so groups of nodes go down a pipeline, in which a table is read some
// steps after it was prefetched. Vectors do the arithmetic, and plain loads the reading: on many
// processors a gather is several times slower than its loads.
#pragma once

#include "puzzles/lloyd/kernels/kernel.hpp"
#include "puzzlesolve/detail/compiler.hpp"

namespace puzzlesolve::lloyd {

template <class Lanes, unsigned Patterns, unsigned Views>
class PatternKernel {
 public:
  PatternKernel(const PatternKernelData& data, const KernelJob& job) : data_(data), job_(job) {}

  KernelTally run() {
    for (std::size_t word = 0; word < words; ++word)
      job_.stack[word * PatternStack::column] = job_.root[word];
    top_ = job_.stack + 1;
    std::uint64_t next_check = nodes_between_checks;
    for (std::size_t step = 0; top_ != job_.stack || under_way_ > 0; ++step) {
      const auto begun = [&](std::size_t steps_ago) -> Group& {
        return groups_[(step - steps_ago) % groups_.size()];
      };
      make_moves(begun(0));
      read_blocks(begun(2));
      locate_entries(begun(3));
      read_entries(begun(6));
      push_survivors(begun(7));
      if (tally_.found_goal || tally_.generated > job_.node_cap) return tally_;
      if (tally_.generated >= next_check) {
        if (!job_.go_on(job_.context, tally_.generated)) return tally_;
        next_check += nodes_between_checks;
      }
    }
    tally_.finished = true;
    return tally_;
  }

 private:
  using Words = typename Lanes::Words;
  using Mask = typename Lanes::Mask;
  using Data = PatternKernelData;

  static constexpr std::size_t words = 2 + Patterns * (1 + Views);
  static constexpr std::size_t group_size = 16;
  static constexpr std::size_t moves_word = Data::moves_word;
  static constexpr std::size_t counters_word = Data::counters_word;
  static constexpr std::size_t tiles_word(unsigned view, unsigned pattern) {
    return Data::tiles_word(Patterns, view, pattern);
  }
  static constexpr std::uint32_t cell_bits = (1U << Data::residue_shift) - 1;
  static constexpr SmallTable lowest_bit = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};

  using Node = std::array<Words, words>;

  /// This is one word of each node in a group.
  struct alignas(64) Column {
    std::array<std::uint32_t, group_size> lanes;

    [[nodiscard]] Words at(std::size_t first) const { return Lanes::load(&lanes[first]); }
    void set(std::size_t first, Words values) { Lanes::store(&lanes[first], values); }
    std::uint32_t& operator[](std::size_t lane) { return lanes[lane]; }
  };
  /// This is what the moves changed in one view. A look-up replaces its index with what it found.
  struct Change {
    Column pattern;
    Column tiles;  ///< still with the parent's residue
    Column order;
    Column blank_cell;
    Column high_row;
    Column block;    ///< first the cells' low bits, and then their row
    Column shifted;  ///< the order if the move changes it, and else 0
    Column entry;    ///< the word that holds it
  };
  struct Group {
    std::array<Column, words> parents;
    std::array<Change, Views> changes;
    Column moves;
    std::size_t count;  ///< 0 in a step that took no nodes
  };

  template <class Visit>
  [[gnu::always_inline]] static void for_each_lane(std::size_t count, Visit&& visit) {
    // Read the lanes back from memory: extracting each from its vector is slower.
    detail::forget_registers();
    if (count == group_size) {
#pragma GCC unroll 16
      for (std::size_t lane = 0; lane < group_size; ++lane) visit(lane);
    } else {
      for (std::size_t lane = 0; lane < count; ++lane) visit(lane);
    }
  }

  template <class Entry>
  [[gnu::always_inline]] static void look_up(const Entry* table, Column& column,
                                             std::size_t count) {
    for_each_lane(count, [&](std::size_t lane) { column[lane] = table[column[lane]]; });
  }

  [[gnu::always_inline]] void push(const Node& node, Mask mask) {
    const auto chosen = Lanes::packing(mask);
    std::uint32_t* const top = top_;
#pragma GCC unroll 14
    for (std::size_t word = 0; word < words; ++word) {
      Lanes::store(top + word * PatternStack::column, chosen(node[word]));
    }
    top_ = top + chosen.count;
  }

  /// A group waits to be full, unless no other is under way.
  [[nodiscard]] std::size_t next_count() const {
    const auto height = static_cast<std::size_t>(top_ - job_.stack);
    if (height > PatternStack::crowded) return under_way_ == 0 ? 1 : 0;
    if (height >= group_size) return group_size;
    return under_way_ == 0 ? height : 0;
  }

  /// It takes one move from each of the topmost nodes, and puts back those that have more.
  void make_moves(Group& group) {
    const std::size_t count = group.count = next_count();
    if (count == 0) return;
    ++under_way_;
    tally_.generated += count;
    const std::uint32_t* const parents = top_ -= count;
    for (std::size_t first = 0; first < count; first += Lanes::width) {
      Node node;
#pragma GCC unroll 14
      for (std::size_t word = 0; word < words; ++word) {
        node[word] = Lanes::load(parents + first + word * PatternStack::column);
        group.parents[word].set(first, node[word]);
      }
      const Words direction = Lanes::look_up16(lowest_bit, node[moves_word]);
      group.moves.set(first, node[moves_word] >> 4 << 2 | direction);
#pragma GCC unroll 2
      for (unsigned view = 0; view < Views; ++view)
        slide(node, view, direction, group.changes[view], first);
      node[moves_word] &= node[moves_word] - 1U;
      const Mask has_more = Lanes::overlap(node[moves_word], Words{} + 15U);
      push(node, Lanes::both(Lanes::first(count - first), has_more));
    }
    if (data_.low_rows != nullptr) locate_records(group);
  }

  [[gnu::always_inline]] void slide(const Node& node, unsigned view, Words direction,
                                    Change& change, std::size_t first) const {
    const Words to = node[counters_word] >> (Data::blank_shift + 5 * view) & 31U;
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
    const Words shift = Lanes::look_up8(data_.first_shift, pattern) + order +
                        (old_place * 8U + new_place) * Lanes::look_up8(data_.orders, pattern);
    // No move has the first shift, which is 0.
    const Mask stays = Lanes::equal(old_place, new_place);
    change.shifted.set(first, Lanes::select(stays, Words{}, shift));
    change.order.set(first, Lanes::select(stays, order, Words{}));
    change.pattern.set(first, pattern);
    change.tiles.set(first, tiles);
    change.blank_cell.set(first, from);

    const Words cells = tiles & cell_bits;
    if (data_.low_rows == nullptr) return change.block.set(first, cells);
    change.block.set(first, cells & ((1U << Data::low_bits) - 1));
    change.high_row.set(first,
                        Lanes::look_up8(data_.first_high_row, pattern) + (cells >> Data::low_bits));
  }

  void locate_records(Group& group) const {
    const std::uint32_t* const high_rows = data_.high_rows;
    const std::uint32_t* const low_rows = data_.low_rows;
    const std::uint64_t* const records = data_.records;
    for (Change& change : group.changes) {
      for_each_lane(group.count, [&](std::size_t lane) {
        change.block[lane] = high_rows[change.high_row[lane]] + low_rows[change.block[lane]];
        detail::prefetch(records + change.block[lane]);
      });
    }
    const std::uint32_t* const edges = data_.edges;
    for_each_lane(group.count,
                  [&](std::size_t lane) { detail::prefetch(edges + group.moves[lane]); });
  }

  void read_blocks(Group& group) const {
    if (group.count == 0) return;
    const std::uint64_t* const records = data_.records;
    const std::uint8_t* const region_shifts = data_.region_shifts;
    look_up(data_.edges, group.moves, group.count);
    for (Change& change : group.changes) {
      look_up(data_.shifts, change.shifted, group.count);
      for_each_lane(group.count, [&](std::size_t lane) {
        const std::uint64_t record = records[change.block[lane]];
        const std::uint64_t region = record >> region_shifts[change.blank_cell[lane]] & 7;
        change.block[lane] = static_cast<std::uint32_t>((record >> Data::block_shift) + region);
      });
    }
  }

  void locate_entries(Group& group) const {
    if (group.count == 0) return;
    for (unsigned view = 0; view < Views; ++view) {
      Change& change = group.changes[view];
      for (std::size_t first = 0; first < group.count; first += Lanes::width) {
        const Words pattern = change.pattern.at(first);
        const Words order = change.order.at(first) | change.shifted.at(first);
        change.order.set(first, order);
        change.entry.set(first,
                         Lanes::look_up8(data_.first_word, pattern) + (order >> 5) +
                             change.block.at(first) * Lanes::look_up8(data_.block_words, pattern));
      }
      for_each_lane(group.count, [&, entries = entry_words(view)](std::size_t lane) {
        detail::prefetch(entries + change.entry[lane]);
      });
    }
  }

  void read_entries(Group& group) const {
    if (group.count == 0) return;
    for (unsigned view = 0; view < Views; ++view)
      look_up(entry_words(view), group.changes[view].entry, group.count);
  }

  void push_survivors(Group& group) {
    if (group.count == 0) return;
    for (std::size_t first = 0; first < group.count; first += Lanes::width) {
      Node node;
#pragma GCC unroll 14
      for (std::size_t word = 0; word < words; ++word) node[word] = group.parents[word].at(first);
      Words& counters = node[counters_word];
      counters &= (1U << Data::blank_shift) - 1;
      Mask within = Lanes::first(group.count - first);
#pragma GCC unroll 2
      for (unsigned view = 0; view < Views; ++view) {
        const Words rises = adopt(group.changes[view], first, view, node);
        counters -= rises << (Data::slack_bits * view);
        counters |= group.changes[view].blank_cell.at(first) << (Data::blank_shift + 5 * view);
        if (view == 0) counters += (rises * 2U - 1U) << Data::sum_shift;
        within = Lanes::both(
            within, Lanes::overlap(counters, Words{} + (127U << (Data::slack_bits * view))));
      }
      const Words sum = counters >> Data::sum_shift & 255U;
      tally_.found_goal |= Lanes::any(Lanes::both(within, Lanes::equal(sum, Words{})));
      tally_.expanded += Lanes::packing(within).count;

      const Words cell = group.changes[0].blank_cell.at(first);
      const Words open_sides = Lanes::look_up8(data_.open_sides, cell >> 2) >> ((cell & 3U) << 2);
      node[moves_word] = group.moves.at(first) & (open_sides | ~15U);
      push(node, Lanes::both(within, Lanes::overlap(node[moves_word], Words{} + 15U)));
    }
    group.count = 0;
    --under_way_;
  }

  /// It writes the change into the node. It returns 1 where the entry rose, and 0 where it fell.
  [[gnu::always_inline]] static Words adopt(const Change& change, std::size_t first, unsigned view,
                                            Node& node) {
    const Words order = change.order.at(first);
    const Words bit = change.entry.at(first) >> (order & 31U);
    const Words residue = change.tiles.at(first) >> Data::residue_shift;
    const Words rises = ~(bit ^ residue ^ residue >> 1) & 1U;
    const Words tiles = change.tiles.at(first) + ((rises * 2U - 1U) << Data::residue_shift);
#pragma GCC unroll 4
    for (unsigned pattern = 0; pattern < Patterns; ++pattern) {
      const Mask owns = Lanes::equal(change.pattern.at(first), Words{} + pattern);
      Words& orders = node[Data::orders_word(pattern)];
      const Words other_view = orders & (0xFFFF'0000U >> (16 * view));
      orders = Lanes::select(owns, other_view | order << (16 * view), orders);
      node[tiles_word(view, pattern)] = Lanes::select(owns, tiles, node[tiles_word(view, pattern)]);
    }
    return rises;
  }

  [[nodiscard]] const std::uint32_t* entry_words(unsigned view) const {
    return static_cast<const std::uint32_t*>(data_.bits[view]);
  }

  const Data data_;
  const KernelJob& job_;
  std::uint32_t* top_ = nullptr;
  std::size_t under_way_ = 0;  ///< groups
  KernelTally tally_;
  std::array<Group, 8> groups_{};
};

template <class Lanes, unsigned Patterns = 4, unsigned Views = 2>
KernelTally search_patterns(const PatternKernelData& data, const KernelJob& job) {
  if constexpr (Patterns > 1) {
    if (data.patterns < Patterns) return search_patterns<Lanes, Patterns - 1, Views>(data, job);
  }
  if constexpr (Views > 1) {
    if (data.views < Views) return search_patterns<Lanes, Patterns, Views - 1>(data, job);
  }
  KernelTally tally = PatternKernel<Lanes, Patterns, Views>(data, job).run();
  // Every move changes f by 0 or 2, and every child within the bound was expanded.
  tally.least_excess = tally.generated > tally.expanded ? 2 : 0;
  ++tally.expanded;
  return tally;
}

}  // namespace puzzlesolve::lloyd
