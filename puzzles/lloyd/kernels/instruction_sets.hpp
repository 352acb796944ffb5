// The builds of the kernels, and what each needs of the processor.
#pragma once

#include <span>
#include <string_view>

#include "model/method.hpp"
#include "puzzles/lloyd/kernels/kernel.hpp"

namespace puzzlesolve::lloyd {

struct InstructionSet {
  std::string_view name;
  const Kernels* kernels;  ///< null in a build for another kind of processor
  bool (*runs_here)();
};

/// There is one for each VectorUnit. The last runs everywhere.
std::span<const InstructionSet> instruction_sets();

/// It gives the first that runs here, from `widest` on.
const InstructionSet& best_instruction_set(VectorUnit widest = VectorUnit::avx512);

}  // namespace puzzlesolve::lloyd
