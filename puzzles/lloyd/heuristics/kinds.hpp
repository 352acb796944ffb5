// The heuristics that only boards have.
#pragma once

#include "model/method.hpp"

namespace puzzlesolve::heuristics {

inline constexpr HeuristicKind linear{.name = "linear", .other_names = "linear-conflict"};
inline constexpr HeuristicKind small_tables{"pdb", "--tier small"};
inline constexpr HeuristicKind large_tables{"pdb", "--tier large"};
inline constexpr HeuristicKind varied_tables{"pdb", "--tier varied"};
inline constexpr HeuristicKind assignment{"assignment"};

constexpr bool uses_tables(const HeuristicKind* kind) {
  return kind == &small_tables || kind == &large_tables || kind == &varied_tables;
}

}  // namespace puzzlesolve::heuristics
