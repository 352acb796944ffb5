// A space for the searches that only look for some solution. Its states are packed in words, so
// these searches are compiled once for all puzzles.
#pragma once

#include <span>

#include "model/approximator.hpp"
#include "puzzlesolve/detail/storage/key_table.hpp"

namespace puzzlesolve::guided {

using detail::Key;
using PackedState = std::span<const Key>;

/// A lower score is more promising. It need not be a bound on anything.
using Score = std::uint32_t;
inline constexpr Score hopeless = ~Score{0};

struct Children {
  struct Step {
    MoveCode move;
    Cost cost;
  };

  /// It returns the room for the child's state.
  Key* add(Step step, std::size_t words) {
    steps.push_back(step);
    states.resize(states.size() + words);
    return &states[states.size() - words];
  }
  [[nodiscard]] PackedState state(std::size_t index, std::size_t words) const {
    return {&states[index * words], words};
  }

  std::vector<Step> steps;
  std::vector<Key> states;
};

/// Threads may call it at once.
class Space {
 public:
  virtual ~Space() = default;

  [[nodiscard]] virtual bool is_goal(PackedState state) const = 0;
  [[nodiscard]] virtual Score score(PackedState state) const = 0;
  /// It counts the parts in which two states differ, and is 0 only if they are equal.
  [[nodiscard]] virtual Score difference(PackedState one, PackedState other) const {
    return std::ranges::equal(one, other) ? 0 : 1;
  }
  /// It builds what `score` needs. It throws at a limit.
  virtual void prepare_scores(Context& /*context*/) {}

  void expand(PackedState state, Children& children) const {
    children.steps.clear();
    children.states.clear();
    add_children(state, children);
  }
  [[nodiscard]] std::size_t words() const { return start.size(); }

  std::vector<Key> start;
  /// A score below this says that the way on is known, so that one state is enough to follow it.
  Score known_below = 0;
  /// This is about what it takes to make and score a state. It turns an effort into nodes.
  double nanoseconds_per_node = 0;
  /// A beam gives up after so many layers without a better score.
  std::size_t patience = 120;

 private:
  virtual void add_children(PackedState state, Children& children) const = 0;
};

inline Key hash_of(PackedState state) {
  Key hash = 0;
  for (const Key word : state) hash = detail::scramble(detail::scramble(hash ^ word) + 1);
  return hash;
}

struct Route {
  std::vector<MoveCode> moves;
  Cost cost = 0;
};

}  // namespace puzzlesolve::guided
