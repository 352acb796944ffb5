// The interface between puzzles and algorithms: a small required core, and optional parts that the
// algorithms detect. A space is never changed by a search, and may be used by
// several threads at once.
#pragma once

#include <concepts>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string>

namespace puzzlesolve {

/// This is a number of moves or their cost, or a heuristic's estimate of one.
using Cost = std::int64_t;

/// Every space must have this core. `moves(s)` lists the legal moves, in the same order each time.
template <class Space>
concept StateSpace =
    std::regular<typename Space::State> && std::regular<typename Space::Move> &&
    requires(const Space& space, const typename Space::State& state, typename Space::Move move) {
      { space.moves(state)[0] } -> std::convertible_to<typename Space::Move>;
      { std::size(space.moves(state)) };
      { space.apply(state, move) } -> std::same_as<typename Space::State>;
      { space.is_goal(state) } -> std::convertible_to<bool>;
    };

/// A reason why no goal can be reached from a state, where one is known without a search.
template <class Space>
concept HasPrecheck = requires(const Space& space, const typename Space::State& state) {
  { space.why_unsolvable(state) } -> std::convertible_to<std::optional<std::string>>;
};

/// `move_cost(s, m)` is a whole number, 0 or more. Without it every move costs 1.
template <class Space>
concept HasCosts =
    requires(const Space& space, const typename Space::State& state, typename Space::Move move) {
      { space.move_cost(state, move) } -> std::integral;
    };

/// `inverse(s, m)` is the move that leads from `apply(s, m)` back to `s`.
template <class Space>
concept Reversible =
    requires(const Space& space, const typename Space::State& state, typename Space::Move move) {
      { space.inverse(state, move) } -> std::same_as<typename Space::Move>;
    };

/// `predecessors(s)` lists every pair {p, m} with `apply(p, m) == s`.
template <class Space>
concept HasPredecessors = requires(const Space& space, const typename Space::State& state) {
  std::begin(space.predecessors(state));
};

template <class Space>
concept WalksBackwards = Reversible<Space> || HasPredecessors<Space>;

/// Bidirectional search needs a single goal, and a way back from it.
template <class Space>
concept Bidirectional = WalksBackwards<Space> && requires(const Space& space) {
  { space.goal() } -> std::convertible_to<typename Space::State>;
};

/// `advance(s, m)` is `s = apply(s, m)` without the copy, for states that own memory.
template <class Space>
concept AdvancesInPlace = requires(const Space& space, typename Space::State& state,
                                   typename Space::Move move) { space.advance(state, move); };

/// States that fit in 64 bits get the most compact tables.
template <class Space>
concept PacksToWord = requires(const Space& space, const typename Space::State& state) {
  { space.pack(state) } -> std::integral;
  { space.unpack(space.pack(state)) } -> std::same_as<typename Space::State>;
};

/// Larger states pack to `packed_words()` words, which `pack` receives zeroed. A state with neither
/// kind of packing must have a `std::hash`, or be plain bytes without padding, which are then
/// compared as bytes, or be a sequence, pair or tuple of such values.
template <class Space>
concept PacksToWords = requires(const Space& space, const typename Space::State& state,
                                std::span<std::uint64_t> words) {
  { space.packed_words() } -> std::convertible_to<std::size_t>;
  space.pack(state, words);
  { space.unpack(words) } -> std::same_as<typename Space::State>;
};

/// Where every packed state is below `key_count()`, and that is small, tables are plain arrays.
template <class Space>
concept PacksDensely = requires(const Space& space) {
  requires PacksToWord<Space> || PacksToWords<Space>;
  { space.key_count() } -> std::convertible_to<std::uint64_t>;
};

/// `heap_bytes()` tells the memory limit about how much one state owns on the heap. Containers are
/// measured without it.
template <class Space>
concept TellsHeapBytes = requires(const Space& space) {
  { space.heap_bytes() } -> std::convertible_to<std::size_t>;
};

/// `h(s)` estimates the moves from `s` to a goal. Solutions are shortest if it never overestimates.
/// It may be any kind of number, and infinite at a dead end; fractions are dropped.
///
/// Three parts are optional. `h.after(s, m, h(s))` gives `h(apply(s, m))` more cheaply. A heuristic
/// that needs to carry more than a number from parent to child returns its own encoding from both,
/// and decodes it with `h.cost(value)`. `h.is_consistent()` vouches that no move lowers h by more
/// than 1, and that several threads may call `h` at once; a wide A* can then go in layers.
template <class H, class Space>
concept Heuristic = requires(const H& heuristic, const typename Space::State& state) {
  { heuristic(state) } -> std::convertible_to<Cost>;
};

struct ZeroHeuristic {
  static constexpr bool is_consistent() { return true; }

  template <class State>
  constexpr Cost operator()(const State& /*state*/) const {
    return 0;
  }
};

}  // namespace puzzlesolve
