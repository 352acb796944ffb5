// Beam search's bookkeeping: the paths to the states in the beam, the states it has already held,
// and the choice of the best candidates.
#pragma once

#include <array>
#include <bit>

#include "puzzlesolve/detail/storage/state_keys.hpp"

namespace puzzlesolve::detail {

/// This is the tree of moves behind the beam. Branches that died out are swept away as it grows.
template <class Move>
class Ancestry {
 public:
  static constexpr std::uint32_t root = 0;

  explicit Ancestry(MemoryAccount& memory) : links_(memory, 1), renumbered_(memory) {}

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(links_.size()); }
  void add(std::uint32_t parent, Move move) { links_.push_back({parent, move}); }

  [[nodiscard]] std::vector<Move> moves_to(std::uint32_t node) const {
    std::vector<Move> moves;
    for (; node != root; node = links_[node].parent) moves.push_back(links_[node].move);
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

  /// It keeps the last `living` nodes, still as the last, and their ancestors.
  void tidy(std::uint32_t living) {
    if (links_.size() < 4 * kept_ + 100'000) return;
    renumbered_.resize(links_.size());
    std::fill(renumbered_.begin(), renumbered_.end() - living, 0);
    std::fill(renumbered_.end() - living, renumbered_.end(), 1);

    for (std::uint32_t node = size() - 1; node != root; --node) {
      renumbered_[links_[node].parent] |= renumbered_[node];
    }
    renumbered_[root] = root;
    std::uint32_t kept = 1;
    for (std::uint32_t node = 1; node < size(); ++node) {
      const std::uint32_t lives = std::exchange(renumbered_[node], kept);
      links_[kept] = {renumbered_[links_[node].parent], links_[node].move};
      kept += lives;
    }
    links_.resize(kept);

    kept_ = kept;
  }

 private:
  struct Link {
    std::uint32_t parent;
    Move move;
  };

  Buffer<Link> links_;
  Buffer<std::uint32_t> renumbered_;
  std::size_t kept_ = 0;
};

/// It remembers every state that the beam has held, so a beam on a finite space always ends.
template <class Space>
class BeamMemory {
 public:
  BeamMemory(const Space& space, Budget& budget) : keys_(space, budget), table_(budget) {}

  bool holds(const StateOf<Space>& state) {
    const std::optional<Key> key = keys_.known_key(state);
    return key && table_.find(*key) != nullptr;
  }
  /// It returns whether the state is new.
  bool add(const StateOf<Space>& state) {
    return std::exchange(table_.claim(keys_.key(state)).mark, 1) == 0;
  }

 private:
  StateKeys<Space> keys_;
  KeyTable<Present> table_;
};

/// It keeps the `count` candidates of lowest `score`, in their order. Among equals the earlier win.
template <class Candidate>
void keep_best(Buffer<Candidate>& candidates, std::size_t count) {
  constexpr int most_bits = 11;
  const int radix_bits =
      std::clamp(static_cast<int>(std::bit_width(candidates.size())), 5, most_bits);
  Cost low = std::numeric_limits<Cost>::max();
  Cost high = std::numeric_limits<Cost>::min();
  for (const Candidate& candidate : candidates) {
    low = std::min<Cost>(low, candidate.score);
    high = std::max<Cost>(high, candidate.score);
  }
  // Narrow [low, high] down to the score at the cut, a histogram at a time.
  std::size_t ties = count;
  while (low < high) {
    const auto range = static_cast<std::uint64_t>(high - low);
    const int shift = std::max(static_cast<int>(std::bit_width(range)) - radix_bits, 0);
    std::array<std::uint32_t, (1 << most_bits) + 1> histogram;
    std::fill_n(histogram.begin(), (1 << radix_bits) + 1, 0);
    for (const Candidate& candidate : candidates) {
      const auto offset = static_cast<std::uint64_t>(candidate.score - low);
      ++histogram[offset <= range ? offset >> shift : 1 << radix_bits];
    }
    std::size_t bin = 0;
    while (histogram[bin] < ties) ties -= histogram[bin++];
    low += static_cast<Cost>(bin) << shift;
    high = std::min(high, low + (Cost{1} << shift) - 1);
  }
  std::size_t kept = 0;
  for (const Candidate& candidate : candidates) {
    const bool tie_kept = (candidate.score == low) & (ties > 0);
    const bool keep = (candidate.score < low) | tie_kept;
    candidates[kept] = candidate;
    kept += static_cast<std::size_t>(keep);
    ties -= static_cast<std::size_t>(tie_kept);
  }
  candidates.resize(kept);
}

}  // namespace puzzlesolve::detail
