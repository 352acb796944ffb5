// Chooses the state space, the heuristic class and the kernel for a board and a named method.
#pragma once

#include "model/engine.hpp"
#include "puzzles/lloyd/heuristics/kinds.hpp"
#include "puzzles/lloyd/kernels/instruction_sets.hpp"
#include "puzzles/lloyd/rules/general_space.hpp"
#include "puzzles/lloyd/rules/packed_space.hpp"
#include "puzzles/lloyd/tables/partition.hpp"

namespace puzzlesolve::lloyd {

inline Tier tier_of(const HeuristicKind* tables) {
  if (tables == &heuristics::varied_tables) return Tier::varied;
  return tables == &heuristics::large_tables ? Tier::large : Tier::small;
}

/// It is compiled once for each of the two spaces, apart.
template <class Space>
std::unique_ptr<Engine> engine_for(const Board& board, const Method& method,
                                   const InstructionSet& set, Context& context);

extern template std::unique_ptr<Engine> engine_for<PackedSpace>(const Board&, const Method&,
                                                                const InstructionSet&, Context&);
extern template std::unique_ptr<Engine> engine_for<GeneralSpace>(const Board&, const Method&,
                                                                 const InstructionSet&, Context&);

/// The method names an algorithm and a heuristic that applies. Gets tables, and throws at a limit.
inline std::unique_ptr<Engine> make_engine(const Board& board, const Method& method,
                                           const InstructionSet& set, Context& context) {
  return (PackedSpace::fits(board) ? engine_for<PackedSpace>
                                   : engine_for<GeneralSpace>)(board, method, set, context);
}

}  // namespace puzzlesolve::lloyd
