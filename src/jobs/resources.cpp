#include "jobs/resources.hpp"

#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "common/errors.hpp"
#include "common/machine.hpp"
#include "io/signals.hpp"
#include "io/terminal.hpp"

namespace puzzlesolve::cli {
namespace {

unsigned read_threads(const Arguments& arguments) {
  if (const auto given = arguments.count("threads", 1, 4096)) return static_cast<unsigned>(*given);
  return arguments.command->name == "compare" ? 1 : available_cores();
}

Limits read_limits(const Arguments& arguments) {
  Limits limits;
  if (arguments.command->name == "compare") limits.seconds = 10;
  if (arguments.has("distance")) limits.seconds = 20;
  limits.seconds = arguments.seconds("time-limit").value_or(limits.seconds);
  limits.nodes = arguments.count("node-limit", 1, unlimited).value_or(unlimited);
  return limits;
}

/// The limit is on the whole process, so some of it is set aside for the program and its threads.
std::uint64_t memory_for_searches(const Arguments& arguments, unsigned threads) {
  std::optional<std::uint64_t> limit = arguments.bytes("memory-limit");
  if (!limit) {
    limit = default_memory_limit();
    if (arguments.command->name == "compare")
      limit = std::min<std::uint64_t>(*limit, 2'000'000'000);
  }
  const std::uint64_t overhead = (std::uint64_t{12} + threads) << 19;
  return std::max(*limit - std::min(*limit, overhead + *limit / 100), *limit / 8);
}

std::string read_cache_folder(const Arguments& arguments) {
  if (arguments.text("cache-dir") == "")
    throw InputError("--cache-dir is empty; to keep no tables, use --no-cache");
  return arguments.has("no-cache")
             ? ""
             : arguments.text("cache-dir").value_or(lloyd::default_cache_folder());
}

/// glibc reserves 64 MB of addresses for each thread's heap, which `ulimit -v` counts.
void spare_address_space() {
#ifdef __GLIBC__
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    mallopt(M_ARENA_MAX, 1);
#endif
}

}  // namespace

Resources::Resources(const Arguments& arguments)
    : threads(read_threads(arguments)),
      options{.limits = read_limits(arguments),
              .cancel = &stop_requested,
              .on_progress = progress_printer()},
      memory(memory_for_searches(arguments, threads)),
      tables({.folder = read_cache_folder(arguments),
              .threads = threads,
              .pool = &memory,
              .note = print_note,
              .must_save = arguments.command->name == "tables"}) {
  spare_address_space();
}

}  // namespace puzzlesolve::cli
