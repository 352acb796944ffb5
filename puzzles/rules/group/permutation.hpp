// Rearrangements of up to 256 places.
#pragma once

#include <numeric>

#include "puzzles/rules/logic/rule_set.hpp"

namespace puzzlesolve::rules {

inline constexpr int max_places = 256;

/// Each place gets the value of the place that stands at its index.
using Permutation = std::vector<std::uint8_t>;

inline Permutation identity(std::size_t places) {
  Permutation unmoved(places);
  std::iota(unmoved.begin(), unmoved.end(), std::uint8_t{0});
  return unmoved;
}

/// It rearranges `values`, which may be a permutation that came before. `result` must be a third
/// object.
inline void permute(const Values& values, const Permutation& by, Values& result) {
  const std::size_t size = by.size();
  result.resize(size);
  const std::uint8_t* const from = values.data();
  const std::uint8_t* const sources = by.data();
  std::uint8_t* const to = result.data();
  for (std::size_t place = 0; place < size; ++place) to[place] = from[sources[place]];
}

inline Values permuted(const Values& values, const Permutation& by) {
  Values result;
  permute(values, by, result);
  return result;
}

inline void invert(const Permutation& permutation, Permutation& result) {
  result.resize(permutation.size());
  for (std::size_t place = 0; place < result.size(); ++place)
    result[permutation[place]] = static_cast<std::uint8_t>(place);
}

inline Permutation inverse_of(const Permutation& permutation) {
  Permutation result;
  invert(permutation, result);
  return result;
}

/// It gives the size if the permutation moves nothing.
inline std::size_t first_moved(const Permutation& permutation) {
  std::size_t place = 0;
  while (place < permutation.size() && permutation[place] == place) ++place;
  return place;
}

}  // namespace puzzlesolve::rules
