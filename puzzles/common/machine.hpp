// What this process may use of the machine.
#pragma once

#include <cstdint>
#include <string>

namespace puzzlesolve {

/// Where Linux shows a process its control groups and its memory.
struct SystemFiles {
  std::string proc = "/proc";
  std::string cgroups = "/sys/fs/cgroup";
};

/// The cores that the affinity mask and the control groups' quotas allow.
unsigned available_cores(const SystemFiles& files = {});

/// Three quarters of the least of the free memory, the control groups' limits, and `ulimit`.
std::uint64_t default_memory_limit(const SystemFiles& files = {});

}  // namespace puzzlesolve
