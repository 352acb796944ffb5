// The part of the beam's score that belongs to tiles and their neighbours, as tables in which a
// move's change is a few dozen look-ups.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzles/lloyd/approximate/weights.hpp"

namespace puzzlesolve::lloyd {

class LocalScore {
 public:
  LocalScore(const PaddedBoard& board, const PhaseWeights& weights) : strays_(board.homes.size()) {
    const Lattice& lattice = board.lattice;
    tiles_ = {lattice, [&](Offset to_home) {
                std::int64_t sum = 0;
                for (const auto [feature, amount] : features::of_tile(to_home))
                  sum += std::int64_t{weights[feature]} * amount;
                return sum;
              }};
    for (int cell = 0; cell < lattice.shape.cells(); ++cell)
      strays_[lattice.place(cell)] = weights[features::of_stray(board, lattice.place(cell))];
    for (std::size_t kind = 0; kind < pairs_.size(); ++kind) {
      const Offset offset = features::pair_offsets[kind];
      pairs_[kind] = {lattice.difference(offset),
                      {lattice, [&](Offset homes) {
                         return homes.across == 0 && homes.down == 0
                                    ? 0
                                    : weights[features::of_pair(offset, homes)];
                       }}};
    }
    const auto numbers = features::of_blocks();
    blocks_.resize(numbers.size());
    for (std::size_t block = 0; block < numbers.size(); ++block)
      blocks_[block] = weights[numbers[block]];
  }

  /// It gives the whole score, less a constant.
  [[nodiscard]] std::int64_t of(const PaddedBoard& board) const {
    const auto [width, height] = board.lattice.shape;
    std::int64_t sum = 0;
    for (int row = -1; row < height; ++row) {
      for (int column = -1, place = board.lattice.place(row, -1); column < width;
           ++column, ++place) {
        sum += blocks_[features::block_at(board, place)];
        if (row < 0 || column < 0 || place == board.blank) continue;
        const int tile = board.homes[place];
        sum += tiles_[tile - place] + (tile == place ? 0 : strays_[tile]);
        for (const auto& [apart, scores] : pairs_) {
          if (place + apart != board.blank) sum += scores[board.homes[place + apart] - tile];
          if (is_margin(board, place - apart)) sum += scores[tile - (place - apart)];
        }
      }
    }
    return sum;
  }

  /// It gives what it gains when the blank goes this way.
  template <Direction Way>
  [[nodiscard]] int change(const PaddedBoard& board) const {
    const int to = board.blank;
    const int from = to + board.steps[Way];
    const int tile = board.homes[from];
    int sum = static_cast<int>(tiles_[tile - to] - tiles_[tile - from]) +
              (int{from == tile} - int{to == tile}) * strays_[tile];

    const int* const at_to = &board.homes[to];
    const int* const at_from = &board.homes[from];
#pragma GCC unroll 8
    for (const auto& [apart, scores] : pairs_) {
      sum += scores[at_to[apart] - tile] + scores[tile - at_to[-apart]] -
             scores[at_from[apart] - tile] - scores[tile - at_from[-apart]];
    }
    // The loop paired the tile with itself, which scores nothing, and with the blank.
    sum += pairs_[is_vertical(Way) ? 1 : 0]
               .scores[Way < right ? board.blank_home - tile : tile - board.blank_home];
    return sum + change_of_blocks<Way>(board, board.heading_for[tile - to] - blank_heading,
                                       blank_heading - board.headings[from]);
  }

 private:
  struct Pairs {
    int apart = 0;
    OffsetTable<std::int16_t> scores;
  };

  static bool is_margin(const PaddedBoard& board, int place) {
    const auto column = static_cast<unsigned>(place % board.lattice.stride - Lattice::margin);
    return place < board.lattice.place(0, 0) ||
           column >= static_cast<unsigned>(board.lattice.shape.width);
  }

  /// Six blocks hold one of the two cells, whose headings change by these amounts.
  template <Direction Way>
  [[nodiscard]] int change_of_blocks(const PaddedBoard& board, int at_blank, int at_tile) const {
    constexpr int rows = is_vertical(Way) ? 3 : 2;
    constexpr int columns = 6 / rows;
    const int first = board.blank + std::min(board.steps[Way], 0);
    const auto change_at = [&](int row, int column) {
      const bool is_first = row == 0 && column == 0;
      const bool is_second = row == rows - 2 && column == columns - 2;
      return is_first    ? (Way < right ? at_tile : at_blank)
             : is_second ? (Way < right ? at_blank : at_tile)
                         : 0;
    };
    int sum = 0;
#pragma GCC unroll 6
    for (int index = 0; index < 6; ++index) {
      const int row = index / columns - 1;
      const int column = index % columns - 1;
      const int block = features::block_at(board, first + row * board.lattice.stride + column);
      sum += blocks_[block + 1000 * change_at(row, column) + 100 * change_at(row, column + 1) +
                     10 * change_at(row + 1, column) + change_at(row + 1, column + 1)] -
             blocks_[block];
    }
    return sum;
  }

  OffsetTable<std::int64_t> tiles_;
  std::vector<int> strays_;  ///< by tile
  std::array<Pairs, features::pair_offsets.size()> pairs_;
  std::vector<std::int16_t> blocks_;
};

}  // namespace puzzlesolve::lloyd
