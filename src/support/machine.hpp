// What this process may use of the machine.
#pragma once

#include <cstdint>
#include <string>

namespace puzzlesolve {

/// Where Linux shows a process its control groups and its memory. Other systems lack these files.
struct SystemFiles {
  std::string proc = "/proc";
  std::string cgroups = "/sys/fs/cgroup";
};

/// It gives the cores that the affinity mask and the control groups' quotas allow.
unsigned available_cores(const SystemFiles& files = {});

/// It gives three quarters of the least of the free memory, what the control groups' limits leave,
/// and `ulimit`.
std::uint64_t default_memory_limit(const SystemFiles& files = {});

/// It throws a SystemError where the searches would meet an instruction that the processor lacks.
void require_processor();

/// It gives $PUZZLESOLVE_CACHE, or else `puzzlesolve` in the user's cache folder. It is empty if
/// there is none.
std::string default_cache_folder();
/// It makes it, and those above it, as far as they are missing. It throws SystemError.
void make_cache_folder(const std::string& path);

}  // namespace puzzlesolve
