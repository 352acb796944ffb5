#include "puzzles/lloyd/space/move_automaton.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "puzzlesolve/detail/storage/key_table.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// These are up to 15 moves, two bits each, the first one highest, below a leading 1.
using Sequence = std::uint32_t;
constexpr Sequence no_moves = 1;

int length_of(Sequence sequence) { return (static_cast<int>(std::bit_width(sequence)) - 1) / 2; }

Direction move_at(Sequence sequence, int index) {
  return static_cast<Direction>(sequence >> 2 * (length_of(sequence) - 1 - index) & 3);
}

/// This is how far the blank has strayed in each direction.
using Reach = std::array<int, 4>;

/// This is a board so large that no sequence meets its edge.
class Plane {
 public:
  struct Effect {
    std::uint64_t hash = 0;  ///< of which tile is where
    Reach reach = {};
    int blank_cell = origin;
  };

  Plane() { std::iota(tiles_.begin(), tiles_.end(), 0); }

  /// It puts the tiles back, and plays the sequence.
  Effect play(Sequence sequence) {
    for (const int cell : visited_) tiles_[cell] = static_cast<std::uint16_t>(cell);
    visited_.assign(1, origin);
    moved_.clear();
    Effect effect;
    for (int index = 0; index < length_of(sequence); ++index) {
      const int from = effect.blank_cell;
      effect = after(effect, move_at(sequence, index));
      std::swap(tiles_[from], tiles_[effect.blank_cell]);
      visited_.push_back(effect.blank_cell);
      moved_.push_back(tiles_[from]);
    }
    return effect;
  }

  /// It gives the effect of one more move, without playing it.
  [[nodiscard]] Effect after(Effect effect, Direction direction) const {
    const int target = effect.blank_cell + shape.step(direction);
    const std::uint64_t tile = std::uint64_t{tiles_[target]} << 16;
    effect.hash ^= detail::scramble(tile + target) ^ detail::scramble(tile + effect.blank_cell);
    effect.blank_cell = target;
    const int offset = (is_vertical(direction) ? target / side : target % side) - side / 2;
    effect.reach[direction] =
        std::max(effect.reach[direction], direction < right ? -offset : offset);
    return effect;
  }

  [[nodiscard]] bool moves_no_tile_more_than(const Plane& other) const {
    return std::all_of(moved_.begin(), moved_.end(), [&](int tile) {
      return std::count(moved_.begin(), moved_.end(), tile) <=
             std::count(other.moved_.begin(), other.moved_.end(), tile);
    });
  }

  [[nodiscard]] bool same_tiles(const Plane& other) const {
    const auto agree = [&](int cell) { return tiles_[cell] == other.tiles_[cell]; };
    return std::all_of(visited_.begin(), visited_.end(), agree) &&
           std::all_of(other.visited_.begin(), other.visited_.end(), agree);
  }

 private:
  static constexpr int side = 32;
  static constexpr Shape shape{side, side};
  static constexpr int origin = side / 2 * side + side / 2;

  std::array<std::uint16_t, std::size_t{side} * side> tiles_{};
  std::vector<int> visited_;
  std::vector<int> moved_;
};

/// It walks all sequences in order, and finds those that are duplicates but hold no shorter
/// duplicate.
class DuplicateFinder {
 public:
  /// Its memory counts against the limits, but not as the search's own.
  DuplicateFinder(Shape shape, Budget& limits, bool for_costs)
      : shape_(shape),
        for_costs_(for_costs),
        limits_(limits),
        budget_(Options(), &limits.memory()),
        first_with_(budget_),
        kept_(budget_.memory()) {
    first_with_.claim(0).mark = no_moves;
    kept_.push_back({no_moves, 0, {}});
  }

  std::vector<Sequence> find(int depth) {
    for (std::size_t index = 0; index < kept_.size(); ++index) {
      if (index % 4096 == 0) limits_.check();
      const Kept parent = kept_[index];
      const Plane::Effect effect = plane_.play(parent.sequence);
      std::array<Plane::Effect, 4> effects;
      for (const Direction direction : directions) {
        effects[direction] = plane_.after(effect, direction);
        first_with_.prefetch(effects[direction].hash);
      }
      for (const Direction direction : directions) {
        const std::uint32_t tail = index == 0 ? 0 : kept_[parent.tail].longer[direction];
        const Sequence sequence = parent.sequence << 2 | direction;
        if ((index != 0 && tail == 0) || !keeps(sequence, effects[direction])) continue;
        if (length_of(sequence) == depth) continue;
        kept_[index].longer[direction] = static_cast<std::uint32_t>(kept_.size());
        kept_.push_back({sequence, tail, {}});
      }
    }
    return duplicates_;
  }

 private:
  struct Kept {
    Sequence sequence;
    std::uint32_t tail;                   ///< the sequence without its first move
    std::array<std::uint32_t, 4> longer;  ///< with one more move; 0 if that is not kept
  };

  bool keeps(Sequence sequence, const Plane::Effect& effect) {
    const Reach& reach = effect.reach;
    if (reach[left] + reach[right] >= shape_.width || reach[up] + reach[down] >= shape_.height) {
      return false;
    }
    // Sequences with one effect lie under consecutive keys.
    for (std::uint64_t key = effect.hash;; ++key) {
      Sequence& earlier = first_with_.claim(key).mark;
      if (earlier == 0) {
        earlier = sequence;
        return true;
      }
      if (replaces(earlier, sequence)) {
        duplicates_.push_back(sequence);
        return false;
      }
    }
  }

  bool replaces(Sequence earlier, Sequence later) {
    const Reach inner = first_.play(earlier).reach;
    const Reach outer = second_.play(later).reach;
    return std::equal(inner.begin(), inner.end(), outer.begin(), std::less_equal()) &&
           first_.same_tiles(second_) && (!for_costs_ || first_.moves_no_tile_more_than(second_));
  }

  Shape shape_;
  bool for_costs_;
  Budget& limits_;
  Budget budget_;
  detail::KeyTable<detail::Present> first_with_;
  Buffer<Kept> kept_;
  std::vector<Sequence> duplicates_;
  Plane plane_;
  Plane first_;
  Plane second_;
};

constexpr std::uint32_t refused = UINT32_MAX;
using Transitions = std::vector<std::array<std::uint32_t, 4>>;

/// It gives a trie of the duplicates in which their last moves lead to `refused`, and missing moves
/// to 0.
Transitions trie_of(const std::vector<Sequence>& duplicates) {
  Transitions trie(1);
  for (const Sequence sequence : duplicates) {
    std::size_t state = 0;
    const int last = length_of(sequence) - 1;
    for (int index = 0; index < last; ++index) {
      const Direction direction = move_at(sequence, index);
      if (trie[state][direction] == 0) {
        trie[state][direction] = static_cast<std::uint32_t>(trie.size());
        trie.emplace_back();
      }
      state = trie[state][direction];
    }
    trie[state][move_at(sequence, last)] = refused;
  }
  return trie;
}

/// As in the automaton of Aho and Corasick, a missing move goes where it would from the longest
/// suffix in the trie.
void add_fallbacks(Transitions& trie) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> queue = {{0, 0}};
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const auto [state, suffix] = queue[index];
    for (const Direction direction : directions) {
      const std::uint32_t fallback = state == 0 ? 0 : trie[suffix][direction];
      std::uint32_t& next = trie[state][direction];
      if (next == 0) {
        next = fallback;
      } else if (next != refused) {
        queue.emplace_back(next, fallback);
      }
    }
  }
}

}  // namespace

MoveAutomaton::MoveAutomaton(Shape shape, int depth, Budget& budget, bool for_costs) {
  Transitions trie = trie_of(DuplicateFinder(shape, budget, for_costs).find(depth));
  add_fallbacks(trie);
  const auto node_of = [&](std::uint32_t state) {
    std::uint32_t node = (state + 1) * 16;
    for (const Direction direction : directions) {
      if (trie[state][direction] != refused) node |= 1U << direction;
    }
    return node;
  };
  edges_.assign(4, node_of(0));
  for (const auto& state : trie) {
    for (const std::uint32_t next : state) edges_.push_back(next == refused ? 0 : node_of(next));
  }
}

std::shared_ptr<const MoveAutomaton> MoveAutomaton::shared(Shape shape, int depth, Budget& budget,
                                                           bool for_costs) {
  static std::timed_mutex mutex;
  static std::map<std::tuple<Shape, int, bool>, std::shared_ptr<const MoveAutomaton>> learned;
  // Sequences that range further are rare, and seldom duplicates.
  constexpr int widest = 6;
  const Shape window{std::min(shape.width, widest), std::min(shape.height, widest)};
  const auto lock = lock_within(mutex, budget);
  std::shared_ptr<const MoveAutomaton>& automaton = learned[{window, depth, for_costs}];
  if (!automaton) automaton = std::make_shared<MoveAutomaton>(window, depth, budget, for_costs);
  return automaton;
}

}  // namespace puzzlesolve::lloyd
