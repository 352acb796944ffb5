// The kernel for Hamming and Manhattan. Nodes wait in one stack for each move that can have made
// them. So all boards in a vector have their blank in the same cell and the same moves open: no
// lane idles, every shift is by one amount, and a tile's cost is one byte shuffle.
#pragma once

#include "puzzles/lloyd/kernels/kernel.hpp"
#include "puzzlesolve/detail/compiler.hpp"

namespace puzzlesolve::lloyd {

template <class Lanes, bool WithAutomaton>
class TileKernel {
 public:
  TileKernel(const TileKernelData& data, const KernelJob& job) : data_(data), job_(job) {}

  KernelTally run() {
    constexpr std::size_t root = TileStacks::count - 1;
    for (std::size_t word = 0; word < 3; ++word) stack(root)[word * column] = job_.root[word];
    expand(stack(root), 1, job_.root[3], job_.root[4]);

    std::uint64_t next_check = nodes_between_checks;
    for (std::size_t highest = highest_stack(); highest > 0; highest = highest_stack()) {
      tally_.overflowed = highest > crowded;
      if (tally_.overflowed) return tally_;
      sweep(highest > batch ? highest - batch : 0);
      if (tally_.found_goal || tally_.generated > job_.node_cap) return tally_;
      if (tally_.generated >= next_check) {
        if (!job_.go_on(job_.context, tally_.generated)) return tally_;
        next_check += nodes_between_checks;
      }
    }
    if (const std::uint32_t miss = Lanes::largest(nearest_miss_); miss > no_node + (~no_node >> 1))
      tally_.least_excess = (~miss >> slack_shift) + 1;
    tally_.finished = tally_.generated <= job_.node_cap;
    return tally_;
  }

 private:
  using Words = typename Lanes::Words;
  using Mask = typename Lanes::Mask;
  using Slide = TileKernelData::Slide;

  static constexpr std::size_t batch = 128;
  static constexpr std::size_t column = TileStacks::column;
  /// In one sweep a stack gets at most a batch from each of three others.
  static constexpr std::size_t crowded = column - 3 * batch - Lanes::width;
  static constexpr unsigned slack_shift = WithAutomaton ? TileKernelData::slack_shift : 0;
  static constexpr std::uint32_t edge_bits = (1U << slack_shift) - 1;
  /// This is the third word of a lane that holds no node: its slack is below that of any real
  /// child.
  static constexpr std::uint32_t no_node = 0xC000'0000;

  [[nodiscard]] std::uint32_t* stack(std::size_t slide) const {
    return job_.stack + slide * 3 * column;
  }

  [[nodiscard]] std::size_t highest_stack() const {
    std::uint32_t highest = 0;
    for (const std::uint32_t height : heights_) highest = height > highest ? height : highest;
    return highest;
  }

  /// Taking only from the highest stacks keeps the order close to depth-first, and so them low.
  void sweep(std::size_t floor) {
    for (std::size_t index = 0; index < data_.slide_count; ++index) {
      std::uint32_t& height = heights_[index];
      if (height <= floor) continue;
      const std::uint32_t count = height < batch ? height : batch;
      height -= count;
      expand(stack(index) + height, count, data_.slides[index].target, data_.slides[index].origin);
    }
  }

  void expand(std::uint32_t* nodes, std::size_t count, std::uint32_t cell, std::uint32_t back) {
    tally_.expanded += count;
    if (cell == data_.goal_blank) look_for_goal(nodes, count);
    if constexpr (WithAutomaton) follow_edges(nodes + 2 * column, count);
    for (std::size_t index = data_.first_slide[cell]; index < data_.first_slide[cell + 1];
         ++index) {
      const Slide& slide = data_.slides[index];
      if (slide.target == back) continue;
      std::uint32_t* const top = stack(index) + heights_[index];
      heights_[index] += slide.target / 8 == cell / 8
                             ? push_children<true>(nodes, count, slide, top)
                             : push_children<false>(nodes, count, slide, top);
    }
  }

  void look_for_goal(const std::uint32_t* nodes, std::size_t count) {
    Mask found = Lanes::first(0);
    for (std::size_t at = 0; at < count; at += Lanes::width) {
      const Words wrong = (Lanes::load(nodes + at) ^ data_.goal[0]) |
                          (Lanes::load(nodes + at + column) ^ data_.goal[1]);
      found =
          Lanes::either(found, Lanes::both(Lanes::equal(wrong, Words{}), Lanes::first(count - at)));
    }
    tally_.found_goal |= Lanes::any(found);
  }

  /// It replaces each edge by where it leads: a node of the automaton, above a bit for each move.
  void follow_edges(std::uint32_t* words, std::size_t count) const {
    for (std::size_t at = 0; at < count; at += Lanes::width) {
      const Words rest = Lanes::load(words + at);
      const Words node = Lanes::gather(data_.edges, rest & edge_bits, Lanes::first(count - at));
      Lanes::store(words + at, (rest & ~edge_bits) | node);
    }
  }

  /// It makes one move on each board, and returns how many of the children are within the bound.
  template <bool InOneWord>
  std::uint32_t push_children(const std::uint32_t* nodes, std::size_t count, const Slide& slide,
                              std::uint32_t* first) {
    const std::size_t source = slide.target / 8 * column;
    const std::size_t other = column - source;
    const std::uint32_t from = slide.target % 8 * 4;
    const std::uint32_t to = slide.origin % 8 * 4;
    const std::uint32_t direction = slide.direction;
    const std::uint32_t per_h = data_.per_h;
    const std::uint32_t discount = per_h - data_.per_g;
    const auto rises = Lanes::byte_table(slide.rises.data());
    Words nearest_miss = nearest_miss_;
    Words generated{};
    std::uint32_t* top = first;

    const auto push = [&](std::size_t at, Words rest) PUZZLESOLVE_INLINE_LAMBDA {
      if constexpr (WithAutomaton) {
        const Words is_allowed = rest >> direction & 1U;
        generated += is_allowed;
        rest = (rest & ~edge_bits) | (rest & edge_bits) >> 4 << 2 | direction;
        rest = Lanes::select(Lanes::equal(is_allowed, Words{}), Words{} + no_node, rest);
      }
      Words cells = Lanes::load(nodes + source + at);
      Words other_cells = Lanes::load(nodes + other + at);
      const Words tile = cells >> from & 15U;
      const Words rise = Lanes::look_up_byte(rises, tile);
      rest -= WithAutomaton ? rise << slack_shift : rise * per_h - discount;
      // Read as unsigned, the negative slack nearest to zero is the largest word.
      nearest_miss = Lanes::max(nearest_miss, rest);
      cells ^= tile << from;
      (InOneWord ? cells : other_cells) ^= tile << to;

      const auto survivors = Lanes::packing(Lanes::not_negative(rest));
      Lanes::store(top + source, survivors(cells));
      Lanes::store(top + other, survivors(other_cells));
      Lanes::store(top + 2 * column, survivors(rest));
      top += survivors.count;
    };
    const std::uint32_t* const rests = nodes + 2 * column;
    std::size_t at = 0;
    for (; at + Lanes::width <= count; at += Lanes::width) push(at, Lanes::load(rests + at));
    if (at < count)
      push(at, Lanes::select(Lanes::first(count - at), Lanes::load(rests + at), Words{} + no_node));

    nearest_miss_ = nearest_miss;
    tally_.generated += WithAutomaton ? Lanes::sum(generated) : count;
    return static_cast<std::uint32_t>(top - first);
  }

  Words nearest_miss_{};
  const TileKernelData& data_;
  const KernelJob& job_;
  KernelTally tally_;
  std::array<std::uint32_t, TileStacks::count - 1> heights_{};
};

template <class Lanes>
KernelTally search_tiles(const TileKernelData& data, const KernelJob& job) {
  return data.edges == nullptr ? TileKernel<Lanes, false>(data, job).run()
                               : TileKernel<Lanes, true>(data, job).run();
}

}  // namespace puzzlesolve::lloyd
