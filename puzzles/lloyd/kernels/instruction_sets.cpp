#include "puzzles/lloyd/kernels/instruction_sets.hpp"

#include "support/os/os.hpp"

namespace puzzlesolve::lloyd {

std::span<const InstructionSet> instruction_sets() {
  static constexpr std::array sets = std::to_array<InstructionSet>({
#if defined(PUZZLESOLVE_X86_KERNELS) && defined(__APPLE__)
    {"avx512", &avx512_kernels, [] { return os::has_feature("hw.optional.avx512bw"); }},
        {"avx2", &avx2_kernels, [] { return os::has_feature("hw.optional.avx2_0"); }},
        {"simd128", &simd128_kernels, [] { return os::has_feature("hw.optional.sse4_1"); }},
#elif defined(PUZZLESOLVE_X86_KERNELS)
    {"avx512", &avx512_kernels,
     [] { return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw"); }},
        {"avx2", &avx2_kernels, []() -> bool { return __builtin_cpu_supports("avx2"); }},
        {"simd128", &simd128_kernels, []() -> bool { return __builtin_cpu_supports("sse4.1"); }},
#else
    {"avx512", nullptr, [] { return false; }}, {"avx2", nullptr, [] { return false; }},
#ifdef PUZZLESOLVE_128_BIT_KERNELS
        {"simd128", &simd128_kernels, [] { return true; }},
#else
        {"simd128", nullptr, [] { return false; }},
#endif
#endif
        {"scalar", &scalar_kernels, [] { return true; }},
  });
  return sets;
}

const InstructionSet& best_instruction_set(VectorUnit widest) {
  const InstructionSet* set = &instruction_sets()[static_cast<std::size_t>(widest)];
  while (!set->runs_here()) ++set;
  return *set;
}

}  // namespace puzzlesolve::lloyd
