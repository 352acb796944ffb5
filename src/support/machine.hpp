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

/// The cores that the affinity mask and the control groups' quotas allow.
unsigned available_cores(const SystemFiles& files = {});

/// Three quarters of the least of the free memory, what the control groups' limits leave, and
/// `ulimit`.
std::uint64_t default_memory_limit(const SystemFiles& files = {});

/// Throws a SystemError where the searches would meet an instruction that the processor lacks.
void require_processor();

/// $PUZZLESOLVE_CACHE, else `puzzlesolve` in the user's cache folder. Empty if there is none.
std::string default_cache_folder();
/// Makes it, and those above it, as far as they are missing. Throws SystemError.
void make_cache_folder(const std::string& path);

}  // namespace puzzlesolve
