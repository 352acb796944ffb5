#include "support/machine.hpp"

#include <algorithm>
#include <filesystem>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// Files under /proc have no size, so this reads a fixed amount.
std::string read_small_file(const std::string& path) {
  const File file = File::open_to_read(path);
  std::string text(file ? 4096 : 0, '\0');
  text.resize(file.read_at(0, text.data(), text.size()));
  return text;
}

std::optional<std::int64_t> number_in_file(const std::string& path) {
  return to_integer(trim(read_small_file(path)));
}

/// It gives the folders of the process's control groups, of either version, and of their ancestors.
std::vector<std::string> cgroup_folders(const SystemFiles& files, std::string_view controller) {
  std::vector<std::string> folders;
  const std::string memberships = read_small_file(files.proc + "/self/cgroup");
  for (const std::string_view line : split(memberships, "\n")) {
    const std::vector<std::string_view> fields = split(line, ":");
    if (fields.size() < 3) continue;
    const std::vector<std::string_view> controllers = split(fields[1], ",");
    if (!fields[1].empty() && std::count(controllers.begin(), controllers.end(), controller) == 0)
      continue;
    std::string folder =
        fields[1].empty() ? files.cgroups : format_text("{}/{}", files.cgroups, controller);
    folders.push_back(folder);
    const std::string_view path = line.substr(fields[0].size() + fields[1].size() + 2);
    for (const std::string_view name : split(path, "/")) {
      if (!name.empty()) folders.push_back(folder += format_text("/{}", name));
    }
  }
  return folders;
}

/// It gives the number after `name` at the beginning of a line.
std::optional<std::int64_t> field_in_file(const std::string& path, std::string_view name) {
  const std::string text = read_small_file(path);
  for (const std::string_view line : split(text, "\n")) {
    if (line.starts_with(name)) return to_integer(split(trim(line.substr(name.size())), " ")[0]);
  }
  return std::nullopt;
}

/// It gives what a control group holds, apart from the cached files that the kernel drops at need.
std::int64_t memory_held_by(const std::string& group) {
  const std::optional<std::int64_t> current = number_in_file(group + "/memory.current");
  std::int64_t held =
      current.value_or(number_in_file(group + "/memory.usage_in_bytes").value_or(0));
  for (const char* const name : {"active_file ", "inactive_file "})
    held -=
        field_in_file(group + "/memory.stat", format_text("{}{}", current ? "" : "total_", name))
            .value_or(0);
  return std::max<std::int64_t>(held, 0);
}

}  // namespace

unsigned available_cores(const SystemFiles& files) {
  std::int64_t cores = os::cores();
  for (const std::string& folder : cgroup_folders(files, "cpu")) {
    const std::string both = read_small_file(folder + "/cpu.max");
    const std::vector<std::string_view> parts = split(trim(both), " ");
    const auto quota =
        both.empty() ? number_in_file(folder + "/cpu.cfs_quota_us") : to_integer(parts.front());
    const auto period =
        both.empty() ? number_in_file(folder + "/cpu.cfs_period_us") : to_integer(parts.back());
    if (quota && period && *quota > 0 && *period > 0)
      cores = std::min(cores, (*quota + *period - 1) / *period);
  }
  return static_cast<unsigned>(std::max<std::int64_t>(cores, 1));
}

std::uint64_t default_memory_limit(const SystemFiles& files) {
  std::uint64_t bytes = os::memory_bytes();
  if (const auto kilobytes = field_in_file(files.proc + "/meminfo", "MemAvailable:"))
    bytes = std::min<std::uint64_t>(bytes, *kilobytes * 1024);
  for (const std::string& folder : cgroup_folders(files, "memory")) {
    for (const char* const name : {"/memory.max", "/memory.high", "/memory.limit_in_bytes"}) {
      // Version 1 writes a huge number for no limit.
      if (const auto limit = number_in_file(folder + name); limit && *limit < std::int64_t{1} << 62)
        bytes =
            std::min<std::uint64_t>(bytes, std::max(*limit - memory_held_by(folder), *limit / 64));
    }
  }
  return bytes / 4 * 3;
}

void require_processor() {
  if (!os::processor_suffices())
    throw SystemError(
        "this processor lacks POPCNT or SSSE3, which those made since 2011 have; in a virtual "
        "machine, choose another model, as with QEMU's -cpu max");
}

std::string default_cache_folder() {
  if (std::string named = os::environment("PUZZLESOLVE_CACHE"); !named.empty()) return named;
  const std::string base = os::cache_base();
  return base.empty() ? "" : base + "/puzzlesolve";
}

void make_cache_folder(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  // The XDG specification wants a base folder that it has to make to be private.
  if (const std::string base = os::cache_base();
      path == base + "/puzzlesolve" && fs::create_directories(os::path_of(base), error)) {
    fs::permissions(os::path_of(base), fs::perms::owner_all, error);
  }
  fs::create_directories(os::path_of(path), error);
  if (error) throw SystemError(format_text("cannot create {}: {}", path, error.message()));
}

}  // namespace puzzlesolve
