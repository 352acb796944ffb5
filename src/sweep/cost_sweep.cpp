#include "sweep/cost_sweep.hpp"

#include <algorithm>
#include <map>

namespace puzzlesolve {
namespace {

/// Equal states fall into the same shard, so threads can fill the shards without locks.
constexpr int shard_bits = 5;
constexpr std::size_t shard_count = 1 << shard_bits;
constexpr std::size_t slices_per_round = 32;
/// The neighbours of a slice's states take at most so many words, unless it has only one.
constexpr std::size_t made_words_per_slice = 1 << 17;

/// `FixedWords` is the size of a state, where the compiler is to know it, and otherwise 0.
template <std::size_t FixedWords>
class Sweep {
 public:
  Sweep(const SweptSpace& space, unsigned threads, Budget& budget)
      : space_(space),
        threads_(threads),
        budget_(budget),
        slice_states_(std::clamp<std::size_t>(
            made_words_per_slice / (space.most_neighbours + 1) / (space.words + 1), 1, 1024)) {
    for (std::size_t shard = 0; shard < shard_count; ++shard) shards_.emplace_back(budget.memory());
  }

  SweepEnd run(std::span<const Key> roots, SweepLimits limits, const LayerVisitor& visit) {
    Slice& first = slices_.emplace_back(budget_.memory());
    for (std::size_t word = 0; word < roots.size(); word += words()) {
      Key* const root = first.made.extend(words() + 1);
      std::copy_n(&roots[word], words(), root);
      root[words()] = 0;
    }
    sort_into_shards(first, first.made.end());
    admit_slices(1, 0);

    while (!waiting_.empty()) {
      const Cost cost = waiting_.begin()->first;
      Buffer<Key> layer = std::move(waiting_.begin()->second);
      waiting_.erase(waiting_.begin());
      if (space_.has_costs) drop_outdated(layer, cost);
      if (!layer.empty()) visit(cost, layer);
      for (std::span<const Key> rest = layer; !rest.empty();) {
        if (states_ > limits.states || moves_ > limits.moves)
          return {false, space_.has_costs ? cost : cost + 1};
        const std::size_t taken = std::min(rest.size(), slices_per_round * slice_states_ * words());
        admit_slices(expand_in_slices(rest.first(taken)), cost);
        rest = rest.subspan(taken);
        budget_.check();
        budget_.report({.bound = cost, .nodes = moves_});
      }
    }
    return {};
  }

 private:
  /// This is a hash table of states, each followed by its lowest cost if moves have costs.
  struct alignas(64) Shard {
    explicit Shard(MemoryAccount& memory) : slots(memory), improved(memory) {}

    Buffer<Key> slots;
    int bits = 0;  ///< of a slot's number
    std::size_t size = 0;
    Buffer<Key> improved;  ///< in this round: states, each with its cost
  };

  /// These are the neighbours of a few states, each with its move's cost.
  struct alignas(64) Slice {
    explicit Slice(MemoryAccount& memory) : made(memory), sorted(memory) {}

    Buffer<Key> made;
    Buffer<Key> sorted;
    std::array<std::size_t, shard_count + 1> starts = {};  ///< of each shard's words in `sorted`
  };

  [[nodiscard]] std::size_t words() const { return FixedWords != 0 ? FixedWords : space_.words; }
  [[nodiscard]] std::size_t slot_words() const { return words() + (space_.has_costs ? 1 : 0); }

  [[nodiscard]] Key hash_of(const Key* state) const {
    Key hash = 0;
    for (std::size_t word = 0; word < words(); ++word) hash = detail::scramble(hash + state[word]);
    return hash;
  }
  [[nodiscard]] std::size_t shard_of(const Key* state) const {
    return hash_of(state) >> (64 - shard_bits);
  }
  [[nodiscard]] Key* home_of(const Shard& shard, const Key* state) const {
    return &shard.slots[(hash_of(state) << shard_bits >> (64 - shard.bits)) * slot_words()];
  }
  [[nodiscard]] bool is_used(const Key* slot) const { return slot[words() - 1] != 0; }

  /// It gives the state's slot, or the unused one in which it belongs.
  [[nodiscard]] Key* slot_of(const Shard& shard, const Key* state) const {
    for (Key* slot = home_of(shard, state);;) {
      Key differences = 0;
      for (std::size_t word = 0; word < words(); ++word) differences |= slot[word] ^ state[word];
      if (differences == 0 || !is_used(slot)) return slot;
      slot += slot_words();
      if (slot == shard.slots.end()) slot = shard.slots.begin();
    }
  }

  void copy_state(const Key* from, Key* to) const {
    for (std::size_t word = 0; word < words(); ++word) to[word] = from[word];
  }

  void make_room(Shard& shard, std::size_t more) const {
    int bits = shard.bits;
    while (bits < 4 || (shard.size + more) * 10 > std::size_t{7} << bits) ++bits;
    if (bits == shard.bits) return;
    budget_.check();
    Buffer<Key> old(budget_.memory(), slot_words() << bits);
    std::swap(old, shard.slots);
    shard.bits = bits;
    for (const Key* entry = old.begin(); entry != old.end(); entry += slot_words()) {
      if (!is_used(entry)) continue;
      Key* const slot = slot_of(shard, entry);
      copy_state(entry, slot);
      if (space_.has_costs) slot[words()] = entry[words()];
    }
  }

  /// A state that has since been reached more cheaply was visited then.
  void drop_outdated(Buffer<Key>& layer, Cost cost) const {
    Key* kept = layer.begin();
    std::size_t looked_at = 0;
    for (const Key* state = layer.begin(); state != layer.end(); state += words()) {
      if (++looked_at % (1 << 16) == 0) budget_.check();
      if (static_cast<std::size_t>(layer.end() - state) > lookahead * words()) {
        const Key* const later = state + lookahead * words();
        detail::prefetch(home_of(shards_[shard_of(later)], later));
      }
      if (slot_of(shards_[shard_of(state)], state)[words()] != static_cast<Key>(cost)) continue;
      copy_state(state, kept);
      kept += words();
    }
    layer.resize(static_cast<std::size_t>(kept - layer.begin()));
  }

  /// It returns how many slices it has filled.
  std::size_t expand_in_slices(std::span<const Key> states) {
    const std::size_t slice_words = slice_states_ * words();
    const std::size_t count = (states.size() + slice_words - 1) / slice_words;
    while (slices_.size() < count) slices_.emplace_back(budget_.memory());
    parallel_for(count, threads_for(count), [&](std::size_t index) {
      const std::span rest = states.subspan(index * slice_words);
      const std::span parents = rest.first(std::min(slice_words, rest.size()));
      Slice& slice = slices_[index];
      slice.made.resize(parents.size() / words() * space_.most_neighbours * (words() + 1));
      sort_into_shards(slice, space_.expand(parents, slice.made.data()));
    });
    for (const Slice& slice : std::span(slices_).first(count))
      moves_ += slice.sorted.size() / (words() + 1);
    return count;
  }

  void sort_into_shards(Slice& slice, const Key* end) const {
    const std::size_t stride = words() + 1;
    std::array<std::size_t, shard_count> next{};
    for (const Key* made = slice.made.data(); made != end; made += stride)
      next[shard_of(made)] += stride;
    for (std::size_t shard = 0; shard < shard_count; ++shard) {
      slice.starts[shard + 1] = slice.starts[shard] + next[shard];
      next[shard] = slice.starts[shard];
    }
    slice.sorted.resize(slice.starts.back());
    Key* const sorted = slice.sorted.data();
    for (const Key* made = slice.made.data(); made != end; made += stride) {
      std::size_t& place = next[shard_of(made)];
      copy_state(made, sorted + place);
      sorted[place + words()] = made[words()];
      place += stride;
    }
  }

  void admit_slices(std::size_t count, Cost parents_cost) {
    parallel_for(shard_count, threads_for(count), [&](std::size_t shard) {
      for (const Slice& slice : std::span(slices_).first(count))
        admit(shards_[shard], slice.sorted.data() + slice.starts[shard],
              slice.sorted.data() + slice.starts[shard + 1], static_cast<Key>(parents_cost));
    });
    states_ = 0;
    for (Shard& shard : shards_) {
      states_ += shard.size;
      queue(shard.improved);
      shard.improved.clear();
    }
  }

  void admit(Shard& shard, const Key* first, const Key* end, Key parents_cost) const {
    const std::size_t stride = words() + 1;
    if (first == end) return;
    make_room(shard, static_cast<std::size_t>(end - first) / stride);
    const Key* ahead = first;
    for (const Key* state = first; state != end; state += stride) {
      for (; ahead != end && static_cast<std::size_t>(ahead - state) < lookahead * stride;
           ahead += stride)
        detail::prefetch(home_of(shard, ahead));
      Key* const slot = slot_of(shard, state);
      const Key cost = parents_cost + state[words()];
      if (is_used(slot) && (!space_.has_costs || slot[words()] <= cost)) continue;
      if (!is_used(slot)) ++shard.size;
      copy_state(state, slot);
      if (space_.has_costs) slot[words()] = cost;
      Key* const improved = shard.improved.extend(stride);
      copy_state(state, improved);
      improved[words()] = cost;
    }
  }

  void queue(std::span<const Key> improved) {
    auto layer = waiting_.end();
    for (std::size_t word = 0; word < improved.size(); word += words() + 1) {
      const auto cost = static_cast<Cost>(improved[word + words()]);
      if (layer == waiting_.end() || layer->first != cost)
        layer = waiting_.try_emplace(cost, budget_.memory()).first;
      copy_state(&improved[word], layer->second.extend(words()));
    }
  }

  [[nodiscard]] unsigned threads_for(std::size_t slices) const { return slices < 4 ? 1 : threads_; }

  /// So many cache misses overlap.
  static constexpr std::size_t lookahead = 24;

  const SweptSpace& space_;
  unsigned threads_;
  Budget& budget_;
  std::size_t slice_states_;
  std::vector<Shard> shards_;
  std::vector<Slice> slices_;
  std::map<Cost, Buffer<Key>> waiting_;
  std::uint64_t states_ = 0;
  std::uint64_t moves_ = 0;
};

}  // namespace

SweepEnd sweep_by_cost(const SweptSpace& space, std::span<const Key> roots, SweepLimits limits,
                       unsigned threads, Budget& budget, const LayerVisitor& visit) {
  if (space.words == 1) return Sweep<1>(space, threads, budget).run(roots, limits, visit);
  if (space.words == 2) return Sweep<2>(space, threads, budget).run(roots, limits, visit);
  return Sweep<0>(space, threads, budget).run(roots, limits, visit);
}

}  // namespace puzzlesolve
