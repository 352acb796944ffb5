// Counts the states at each distance from a root.
#pragma once

#include <bit>

#include "puzzlesolve/detail/layers/layered_search.hpp"
#include "puzzlesolve/detail/plain_or_tuned.hpp"
#include "puzzlesolve/detail/storage/bfs_frontier.hpp"
#include "puzzlesolve/detail/storage/node_heap.hpp"
#include "puzzlesolve/detail/storage/node_store.hpp"

namespace puzzlesolve::detail {

/// States numbered below `rank_count()` need only a bit each. `neighbours(r)` lists the ranks that
/// are one move from rank `r`.
template <class Space>
concept Ranked = requires(const Space& space, std::uint64_t rank) {
  { space.rank_count() } -> std::convertible_to<std::uint64_t>;
  std::begin(space.neighbours(rank));
};

inline constexpr Cost every_depth = std::numeric_limits<Cost>::max();

/// A clock has up to a billion distances, and their counts must be out by the time limit too.
inline constexpr double seconds_to_print_count = 60e-9;
/// Where more distances than this have no state, only the others are printed.
inline constexpr Cost most_empty_distances = 10'000'000;

template <class State>
struct DistanceCounts {
  std::vector<std::uint64_t> counts;  ///< of whole layers only
  std::vector<State> farthest;        ///< the first few of the last layer counted
  Stop stop = Stop::none;             ///< if set, there are more layers
  /// Each count has its distance here, where moves have costs and many distances may have no state.
  /// Otherwise empty.
  std::vector<Cost> distances = {};

  [[nodiscard]] Cost distance_of(std::size_t layer) const {
    return distances.empty() ? static_cast<Cost>(layer) : distances[layer];
  }

  /// It is for states that come cheapest first. It throws at a limit.
  void add_at_cost(Cost cost, std::uint64_t states, MemoryReservation& held, Budget& budget) {
    if (distances.empty() || cost > distances.back()) {
      held.set(3 * (sizeof(Cost) + sizeof(std::uint64_t)) * counts.size());
      const Cost printed = std::min<Cost>(cost, std::ssize(counts) + most_empty_distances);
      budget.set_aside(seconds_to_print_count * static_cast<double>(printed));
      budget.check();
      counts.push_back(0);
      distances.push_back(cost);
      farthest.clear();
    }
    counts.back() += states;
  }

  /// After a limit, more states may have the last cost.
  void drop_last_cost() {
    if (counts.size() < 2) return;
    counts.pop_back();
    distances.pop_back();
  }
};

/// It gets each state with its distance, the nearest first.
template <class Space>
using StateVisitor = std::function<void(const StateOf<Space>&, Cost)>;

/// It searches breadth-first, with a hash table. It throws at a limit, here and below.
template <StateSpace Space>
void count_by_queue(Search<Space>& search, const StateOf<Space>& root, std::size_t samples,
                    Cost last_depth, DistanceCounts<StateOf<Space>>& found,
                    const StateVisitor<Space>& visit = nullptr) {
  const Space& space = search.space;
  Budget& budget = search.budget;
  StateKeys<Space> keys(space, budget);
  BfsLayers<Space> layers(search, keys);
  layers.add_root(root);
  BfsFrontier& frontier = layers.frontier;
  MemoryReservation reservation(budget.memory());
  while (!frontier.empty()) {
    const std::size_t size = frontier.layer().size();
    const std::size_t sample_bytes = 2 * sizeof(StateOf<Space>) + heap_bytes(space);
    reservation.set(3 * sizeof(std::uint64_t) * found.counts.size() +
                    std::min(samples, size) * sample_bytes);
    budget.set_aside(seconds_to_print_count * static_cast<double>(found.counts.size()));
    found.counts.push_back(size);
    found.farthest.clear();
    for (const Arrival& arrival : std::span(frontier.layer().data(), std::min(samples, size))) {
      if (found.farthest.size() % 1024 == 1023) budget.check();
      found.farthest.push_back(keys.state(arrival.key));
    }
    if (frontier.depth() == last_depth) break;
    search.prove_at_least(frontier.depth());
    layers.expand_layer(search, [&](const StateOf<Space>& state) {
      if (visit) visit(state, frontier.depth());
    });
  }
}

/// It goes on from the counts that are there.
template <Packs Space>
void count_in_layers(Search<Space>& search, const StateOf<Space>& root, std::size_t samples,
                     Cores cores, DistanceCounts<StateOf<Space>>& found) {
  const ZeroHeuristic zero;
  LayeredSearch<Space, ZeroHeuristic> layers(search, root, zero, std::nullopt, cores);
  for (Cost depth = 0; layers.expand_layer() && depth < layers.buckets().depths(); ++depth) {
    const Bucket& layer = layers.buckets().at(depth).front();
    if (layer.size == 0 || depth < std::ssize(found.counts)) continue;
    found.counts.push_back(layer.size);
    found.farthest = layers.buckets().first_states(layer, samples);
  }
}

/// It is for any space.
template <StateSpace Space>
DistanceCounts<StateOf<Space>> count_distances(const Space& space, const StateOf<Space>& root,
                                               std::size_t samples, Budget& budget,
                                               Cores cores = {},
                                               const StateVisitor<Space>& visit = nullptr) {
  DistanceCounts<StateOf<Space>> found;
  found.stop = until_stopped([&] {
    Search<Space> search(space, budget);
    const auto by_queue = [&] { count_by_queue(search, root, samples, every_depth, found, visit); };
    if constexpr (Packs<Space>) {
      if (visit) return by_queue();
      plain_or_tuned(search, while_narrow<Space>, by_queue,
                     [&] { count_in_layers(search, root, samples, cores, found); });
    } else {
      by_queue();
    }
  });
  return found;
}

/// For a space with costs: a distance is the least cost, and some may have no state.
template <StateSpace Space>
DistanceCounts<StateOf<Space>> count_costs(const Space& space, const StateOf<Space>& root,
                                           std::size_t samples, Budget& budget,
                                           const StateVisitor<Space>& visit = nullptr) {
  DistanceCounts<StateOf<Space>> found;
  found.stop = until_stopped([&] {
    Search<Space> search(space, budget);
    CostOrder<Space> order(search, root);
    MemoryReservation reservation(budget.memory());
    while (const auto entry = order.next()) {
      found.add_at_cost(entry->g, 1, reservation, budget);
      const StateOf<Space> state = order.reached.state(entry->node);
      if (found.farthest.size() < samples) found.farthest.push_back(state);
      if (visit) visit(state, entry->g);
      for (const auto move : space.moves(state)) {
        search.count_generated();
        order.offer(space.apply(state, move), entry->node,
                    entry->g + move_cost(space, state, move));
      }
    }
  });
  if (found.stop != Stop::none) found.drop_last_cost();
  return found;
}

/// It is for a ranked space, with three bits a rank and on several threads.
template <Ranked Space>
class RankedCounter {
 public:
  RankedCounter(const Space& space, unsigned threads, Budget& budget)
      : space_(space),
        threads_(threads),
        budget_(budget),
        words_((space.rank_count() + 63) / 64),
        seen_(budget.memory(), words_),
        layer_(budget.memory(), words_),
        next_(budget.memory(), words_) {}

  void count_from(std::uint64_t root, std::size_t samples, DistanceCounts<std::uint64_t>& found,
                  Cost last_depth = every_depth) {
    next_[root / 64] = bit(root);
    std::uint64_t total = 0;
    while (const std::uint64_t count = adopt_next_layer()) {
      found.counts.push_back(count);
      found.farthest = first_of_layer(samples);
      if (std::ssize(found.counts) > last_depth) return;
      total += count;
      if (total > budget_.limits().nodes) throw Stopped{Stop::nodes};
      const Progress progress{.bound = static_cast<Cost>(found.counts.size()), .nodes = total};
      for_each_chunk([&](std::size_t begin, std::size_t end) {
        budget_.report(progress);
        for (std::size_t word = begin; word < end; ++word) expand(word);
      });
    }
  }

 private:
  static constexpr std::size_t chunk_words = 4096;

  static std::uint64_t bit(std::uint64_t rank) { return std::uint64_t{1} << (rank % 64); }

  template <class Body>
  void for_each_chunk(Body&& body) {
    parallel_for((words_ + chunk_words - 1) / chunk_words, threads_, [&](std::size_t chunk) {
      budget_.check();
      body(chunk * chunk_words, std::min(words_, (chunk + 1) * chunk_words));
    });
  }

  std::uint64_t adopt_next_layer() {
    std::atomic<std::uint64_t> count = 0;
    for_each_chunk([&](std::size_t begin, std::size_t end) {
      std::uint64_t fresh = 0;
      for (std::size_t word = begin; word < end; ++word) {
        layer_[word] = std::exchange(next_[word], 0) & ~seen_[word];
        if (layer_[word] == 0) continue;
        seen_[word] |= layer_[word];
        fresh += static_cast<std::uint64_t>(std::popcount(layer_[word]));
      }
      count += fresh;
    });
    return count;
  }

  void expand(std::size_t word) {
    for (std::uint64_t bits = layer_[word]; bits != 0; bits &= bits - 1) {
      const std::uint64_t rank = word * 64 + static_cast<unsigned>(std::countr_zero(bits));
      for (const std::uint64_t neighbour : space_.neighbours(rank)) {
        AtomicRef<std::uint64_t>(next_[neighbour / 64])
            .fetch_or(bit(neighbour), std::memory_order_relaxed);
      }
    }
  }

  [[nodiscard]] std::vector<std::uint64_t> first_of_layer(std::size_t samples) const {
    std::vector<std::uint64_t> ranks;
    for (std::size_t word = 0; word < words_ && ranks.size() < samples; ++word) {
      for (std::uint64_t bits = layer_[word]; bits != 0 && ranks.size() < samples;
           bits &= bits - 1) {
        ranks.push_back(word * 64 + static_cast<unsigned>(std::countr_zero(bits)));
      }
    }
    return ranks;
  }

  const Space& space_;
  unsigned threads_;
  Budget& budget_;
  std::size_t words_;
  Buffer<std::uint64_t> seen_;
  Buffer<std::uint64_t> layer_;
  Buffer<std::uint64_t> next_;
};

}  // namespace puzzlesolve::detail
