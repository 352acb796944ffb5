#include "puzzles/lloyd/approximate/features.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace puzzlesolve::lloyd::features {
namespace {

/// A band is from 0 to 7. It tells near distances apart, and lumps far ones together.
int band(int distance) {
  const int size = std::abs(distance);
  return size <= 4 ? size : size <= 6 ? 5 : size <= 10 ? 6 : 7;
}

/// A signed band is from 0 to 14.
int signed_band(int distance) { return distance < 0 ? 7 - band(distance) : 7 + band(distance); }

int unordered_index(int one, int other) {
  const int high = std::max(one, other);
  return high * (high + 1) / 2 + std::min(one, other);
}

using Block = std::array<int, 4>;

Block mirrored(const Block& block) {
  const auto flip = [](int heading) {
    return heading == blank_heading ? heading : heading + 2 - heading % 3 * 2;
  };
  return {flip(block[1]), flip(block[0]), flip(block[3]), flip(block[2])};
}

Block transposed(const Block& block) {
  const auto flip = [](int heading) {
    return heading == blank_heading ? heading : heading % 3 * 3 + heading / 3;
  };
  return {flip(block[0]), flip(block[2]), flip(block[1]), flip(block[3])};
}

std::vector<std::uint16_t> number_blocks() {
  std::vector<std::uint16_t> numbers(10'000);
  std::uint16_t next = first_block;
  for (int digits = 0; digits < std::ssize(numbers); ++digits) {
    Block block = {digits / 1000, digits / 100 % 10, digits / 10 % 10, digits % 10};
    if (numbers[digits] != 0 || std::count(block.begin(), block.end(), blank_heading) > 1) continue;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      numbers[block[0] * 1000 + block[1] * 100 + block[2] * 10 + block[3]] = next;
      block = symmetry % 2 == 0 ? mirrored(block) : transposed(block);
    }
    ++next;
  }
  return numbers;
}

}  // namespace

std::array<Term, 4> of_tile(Offset to_home) {
  const int across = std::abs(to_home.across);
  const int down = std::abs(to_home.down);
  return {{{steps, across + down},
           {squares, across * across + down * down},
           {diagonals, std::min(across, down)},
           {first_offset + unordered_index(band(across), band(down)), 1}}};
}

int of_stray(const PaddedBoard& board, int tile) {
  const Shape shape = board.lattice.shape;
  const auto [column, row] = board.lattice.between(board.lattice.place(0), tile);
  const int borders =
      int{row == 0 || row == shape.height - 1} + int{column == 0 || column == shape.width - 1};
  const auto [across, down] = board.lattice.between(board.blank_home, tile);
  return first_stray + 8 * borders + band(std::abs(across) + std::abs(down));
}

int of_pair(Offset between_places, Offset between_homes) {
  const auto [across, down] = between_homes;
  if (between_places.across != 0 && between_places.down != 0)
    return first_pair +
           unordered_index(signed_band(across * between_places.across), signed_band(down));
  const bool in_row = between_places.down == 0;
  return first_pair + 120 * (between_places.across + between_places.down) +
         8 * signed_band(in_row ? across : down) + band(in_row ? down : across);
}

std::span<const std::uint16_t> of_blocks() {
  static const std::vector<std::uint16_t> numbers = number_blocks();
  return numbers;
}

}  // namespace puzzlesolve::lloyd::features
