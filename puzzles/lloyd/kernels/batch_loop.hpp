// The loop that both kernels share: take a batch off the stack, process it, and mind the cap.
//
// A kernel is written over `Lanes`, a thin type for one instruction set. `Lanes::Words` holds
// `Lanes::width` 32-bit words with the usual operators, and `Lanes::Mask` a truth value for each.
#pragma once

#include "puzzles/lloyd/kernels/kernel.hpp"

namespace puzzlesolve::lloyd {

/// `kernel.process(first, count, tally)` replaces the top of the stack and returns its new height.
template <class Kernel>
KernelTally run_batches(Kernel& kernel, const KernelJob& job) {
  constexpr std::uint64_t nodes_between_checks = 1 << 17;
  for (std::size_t word = 0; word < Kernel::words; ++word) {
    job.stack[word * KernelStack::column] = job.root[word];
  }
  KernelTally tally;
  std::uint64_t next_check = nodes_between_checks;
  for (std::size_t height = 1; height > 0;) {
    const std::size_t most = height > KernelStack::crowded ? 1 : Kernel::batch;
    const std::size_t count = height < most ? height : most;
    height = kernel.process(height - count, count, tally);
    if (tally.found_goal || tally.generated > job.node_cap) return tally;
    if (tally.generated >= next_check) {
      if (!job.go_on(job.context, tally.generated)) return tally;
      next_check += nodes_between_checks;
    }
  }
  tally.finished = true;
  return tally;
}

}  // namespace puzzlesolve::lloyd
