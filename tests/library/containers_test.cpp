#include <doctest/doctest.h>

#include <set>
#include <unordered_map>

#include "puzzlesolve/detail/storage/beam_parts.hpp"
#include "puzzlesolve/detail/storage/bucket_queue.hpp"
#include "support/budget.hpp"
#include "support/random.hpp"

namespace puzzlesolve::testing {

TEST_SUITE("library") {
  TEST_CASE("the key table keeps every entry as it grows in place") {
    Budget budget{Options()};
    detail::KeyTable<detail::Present> table(budget);
    std::unordered_map<detail::Key, std::uint32_t> truth;
    Random random(3);
    for (std::uint32_t turn = 1; turn < 300'000; ++turn) {
      detail::Key key = turn % 2 == 0 ? random.next() : random.below(50'000);
      // A crowd at each end of the table, where growing has its special cases.
      while (turn < 400 && (detail::scramble(key) + (1ULL << 52)) >> 53 != 0) key = random.next();
      truth[key] = table.claim(key).mark = turn;
    }
    CHECK(table.size() == truth.size());
    CHECK(std::all_of(truth.begin(), truth.end(), [&](const auto& entry) {
      const detail::Present* const found = table.find(entry.first);
      return found != nullptr && found->mark == entry.second;
    }));
    CHECK(table.find(50'001) == nullptr);
  }

  TEST_CASE("the bucket queue gives the lowest priority, and the newest among equals") {
    MemoryAccount memory;
    detail::BucketQueue queue(memory);
    std::set<std::pair<detail::Priority, Cost>> truth;
    const auto index_for = [](Cost turn) { return static_cast<std::size_t>(turn % 300); };
    Random random(4);
    for (Cost turn = 0; turn < 60'000; ++turn) {
      if (truth.empty() || random.below(5) < (turn < 30'000 ? 4U : 1U)) {
        const auto g = static_cast<Cost>(random.below(20));
        const auto h = static_cast<Cost>(random.below(20));
        queue.push({g + h, h, g, h}, {static_cast<detail::Key>(turn), index_for(turn)});
        truth.insert({{g + h, h, g, h}, -turn});
      } else {
        const Cost pushed = -truth.extract(truth.begin()).value().second;
        const detail::OpenNode node = queue.pop();
        REQUIRE(static_cast<Cost>(node.parent) == pushed);
        REQUIRE(node.move_index == index_for(pushed));
      }
    }
  }

  TEST_CASE("the beam keeps exactly the best candidates") {
    struct Candidate {
      Cost score;
    };
    Random random(5);
    MemoryAccount memory;
    for (const std::uint64_t range : {1ULL, 7ULL, 5000ULL, 1ULL << 40}) {
      Buffer<Candidate> candidates(memory);
      std::multiset<Cost> best;
      while (candidates.size() < 3000)
        candidates.push_back({*best.insert(static_cast<Cost>(random.below(range)) - 3)});
      best.erase(std::next(best.begin(), 1000), best.end());
      detail::keep_best(candidates, 1000);
      std::multiset<Cost> kept;
      for (const Candidate& candidate : candidates) kept.insert(candidate.score);
      CHECK(kept == best);
    }
  }

  TEST_CASE("budgets share a pool, and get back what is freed") {
    MemoryAccount pool(1000);
    MemoryAccount one(unlimited, &pool);
    MemoryAccount other(unlimited, &pool);
    {
      const MemoryReservation held(one, 700);
      CHECK_THROWS_AS(other.charge(400), std::bad_alloc);
    }
    CHECK(other.available() == 1000);
    CHECK(one.peak() == 700);
  }
}

}  // namespace puzzlesolve::testing
