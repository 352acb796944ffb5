// The heuristics that only boards have.
#pragma once

#include "model/method.hpp"

namespace puzzlesolve::heuristics {

inline constexpr HeuristicKind assignment{.name = "assignment", .weaker = &manhattan};
inline constexpr HeuristicKind linear{
    .name = "linear", .other_names = "linear-conflict", .weaker = &assignment};
inline constexpr HeuristicKind small_tables{
    .name = "pdb", .options = "--tier small", .weaker = &linear};
inline constexpr HeuristicKind large_tables{
    .name = "pdb", .options = "--tier large", .weaker = &linear};
inline constexpr HeuristicKind varied_tables{
    .name = "pdb", .options = "--tier varied", .weaker = &linear};

constexpr bool uses_tables(const HeuristicKind* kind) {
  return kind == &small_tables || kind == &large_tables || kind == &varied_tables;
}

}  // namespace puzzlesolve::heuristics
