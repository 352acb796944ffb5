#include "support/machine.hpp"

#include <doctest/doctest.h>

#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {

TEST_SUITE("library") {
  TEST_CASE("the defaults respect control groups of both versions") {
    const Sandbox box;
    const SystemFiles files{box.path("proc"), box.path("groups")};
    REQUIRE(box.shell("mkdir -p proc/self groups/jobs/mine groups/memory/old").code == 0);
    box.write("proc/meminfo", "MemTotal: 9000000 kB\nMemAvailable:    800000 kB\n");
    CHECK(default_memory_limit(files) == 614'400'000);

    box.write("proc/self/cgroup", "0::/jobs/mine\n");
    box.write("groups/jobs/mine/memory.max", "max\n");
    box.write("groups/jobs/memory.max", "400000000\n");
    box.write("groups/jobs/cpu.max", "50000 100000\n");
    CHECK(default_memory_limit(files) == 300'000'000);
    CHECK(available_cores(files) == 1);
    box.write("groups/jobs/memory.current", "300000000\n");
    box.write("groups/jobs/memory.stat",
              "anon 200000000\ninactive_file 60000000\nactive_file 40000000\n");
    CHECK(default_memory_limit(files) == 150'000'000);
    box.write("groups/jobs/mine/memory.high", "100000000\n");
    CHECK(default_memory_limit(files) == 75'000'000);

    REQUIRE(box.shell("mkdir groups/a:b; echo 40000000 >groups/a:b/memory.max").code == 0);
    box.write("proc/self/cgroup", "0::/a:b\n");
    CHECK(default_memory_limit(files) == 30'000'000);

    box.write("proc/self/cgroup", "5:cpu,cpuacct:/old\n4:memory:/old\n");
    box.write("groups/memory/old/memory.limit_in_bytes", "200000000\n");
    CHECK(default_memory_limit(files) == 150'000'000);
    box.write("groups/memory/old/memory.usage_in_bytes", "120000000\n");
    box.write("groups/memory/old/memory.stat", "inactive_file 1\ntotal_inactive_file 20000000\n");
    CHECK(default_memory_limit(files) == 75'000'000);
  }
}

}  // namespace puzzlesolve::testing
