// BFS, A* and IDA* each have a plain version, as a textbook has it, and a tuned one for large
// searches. This is the one place that chooses between them.
#pragma once

#include "puzzlesolve/detail/search.hpp"

namespace puzzlesolve::detail {

/// Layers pay once the frontier outgrows the cache, and is a good part of all that was expanded.
/// That part must be larger where moves cannot be undone, since each layer is then held against all
/// before it.
template <class Space>
inline constexpr PlainReach while_narrow{.frontier = 60'000,
                                         .expanded_per_waiting = Reversible<Space> ? 100 : 10};

/// So few nodes take microseconds, and nothing is lost by searching them twice.
inline constexpr PlainReach while_small{.nodes = 500};

/// The plain search runs first. If it outgrows its reach, the tuned one begins again, and only that
/// is counted. A search that someone observes stays plain, so that they see the textbook's order.
template <StateSpace Space, class Plain, class Tuned>
auto plain_or_tuned(Search<Space>& search, PlainReach reach, const Plain& plain,
                    const Tuned& tuned) {
  if (search.observer != nullptr) return plain();
  const Statistics before = search.result.statistics;
  search.reach = reach;
  try {
    return plain();
  } catch (const Outgrown&) {
    search.reach = {};
    search.result.statistics = before;
    search.is_tuned = true;
  }
  return tuned();
}

}  // namespace puzzlesolve::detail
