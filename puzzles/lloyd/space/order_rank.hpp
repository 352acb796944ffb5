// Numbers the orders of k things from 0 to k! - 1 by their Lehmer code: each place has a digit that
// counts the smaller things after it.
//
// Read row by row, the tiles keep their order under a sideways move. An upright move shifts one
// tile past the few between, which changes only the digits of those places.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace puzzlesolve::lloyd {

constexpr std::uint64_t factorial(int count) {
  std::uint64_t product = 1;
  for (int factor = 2; factor <= count; ++factor) product *= static_cast<unsigned>(factor);
  return product;
}

inline std::uint64_t order_rank(std::span<const int> things) {
  std::uint64_t rank = 0;
  for (std::size_t place = 0; place < things.size(); ++place) {
    rank *= things.size() - place;
    for (const int later : things.subspan(place + 1)) rank += later < things[place] ? 1 : 0;
  }
  return rank;
}

/// It gives the order of 0 to count - 1 that has this rank.
std::vector<int> order_at(std::uint64_t rank, int count);

/// The rank after the thing at place `from` is taken out and put back at place `to`.
std::uint64_t shifted_rank(std::uint64_t rank, int count, int from, int to);

}  // namespace puzzlesolve::lloyd
