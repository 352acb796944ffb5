#include "puzzles/lloyd/space/order_rank.hpp"

#include <numeric>

namespace puzzlesolve::lloyd {
namespace {

/// It gives the rank after the things at `place` and the next trade places.
std::uint64_t swapped_rank(std::uint64_t rank, int count, int place) {
  const auto later = static_cast<std::uint64_t>(count - 1 - place);
  const std::uint64_t unit = factorial(count - 2 - place);
  const std::uint64_t digits = rank / unit % (later * (later + 1));
  const std::uint64_t first = digits / later;
  const std::uint64_t second = digits % later;
  const std::uint64_t swapped =
      first > second ? second * later + first - 1 : (second + 1) * later + first;
  return rank - digits * unit + swapped * unit;
}

}  // namespace

std::vector<int> order_at(std::uint64_t rank, int count) {
  std::vector<int> unused(count);
  std::iota(unused.begin(), unused.end(), 0);
  std::vector<int> order;
  for (int remaining = count; remaining > 0; --remaining) {
    const std::uint64_t unit = factorial(remaining - 1);
    const auto next = unused.begin() + static_cast<std::ptrdiff_t>(rank / unit);
    order.push_back(*next);
    unused.erase(next);
    rank %= unit;
  }
  return order;
}

std::uint64_t shifted_rank(std::uint64_t rank, int count, int from, int to) {
  for (; from < to; ++from) rank = swapped_rank(rank, count, from);
  for (; from > to; --from) rank = swapped_rank(rank, count, from - 1);
  return rank;
}

}  // namespace puzzlesolve::lloyd
