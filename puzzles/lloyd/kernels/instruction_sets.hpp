// The builds of the kernels, and what each needs of the processor.
#pragma once

#include <span>
#include <string_view>

#include "puzzles/lloyd/kernels/kernel.hpp"

namespace puzzlesolve::lloyd {

struct InstructionSet {
  std::string_view name;
  const Kernels* kernels;  ///< null in a build for another kind of processor
  bool (*runs_here)();
};

/// The widest first. The last runs everywhere.
std::span<const InstructionSet> instruction_sets();

/// The first that runs here, from `widest` on; from the very first if that is null.
const InstructionSet& best_instruction_set(const InstructionSet* widest = nullptr);

}  // namespace puzzlesolve::lloyd
