// What a caller can ask of a search, and how it can watch one.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "puzzlesolve/state_space.hpp"

namespace puzzlesolve {

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// These are ceilings. A search that meets one ends with `Status::limit`, unless it has a solution
/// in hand.
struct Limits {
  double seconds = std::numeric_limits<double>::infinity();
  std::uint64_t bytes = unlimited;
  std::uint64_t nodes = unlimited;  ///< generated nodes
};

/// It says what IDA* skips.
enum class Prune : std::uint8_t {
  parent,      ///< the move that undoes the last; may never end on an unsolvable space
  duplicates,  ///< states already reached as cheaply; always ends on a finite space
};

/// It says when breadth-first and depth-first search look for the goal.
enum class GoalTest : std::uint8_t { generate, expand };

struct Progress {
  std::string_view activity = "searching";
  std::optional<Cost> bound = std::nullopt;
  std::uint64_t nodes = 0;
  std::optional<double> share = std::nullopt;  ///< of this bound or activity, from 0 to 1
};

struct Options {
  Limits limits = {};
  double weight = 1;                ///< A* and IDA*: accept up to this many times the optimum
  Prune prune = Prune::duplicates;  ///< IDA*
  unsigned threads = 1;             ///< IDA* with `Prune::parent`; a wide BFS or A*
  std::size_t beam_width = 10'000;
  const std::atomic<bool>* cancel = nullptr;  ///< set it, from anywhere, to stop the search
  std::function<void(const Progress&)> on_progress = nullptr;  ///< called often, from any thread
  std::optional<GoalTest> goal_test =
      std::nullopt;  ///< by default, generate for BFS and expand for DFS
};

/// This is one step of a search.
template <class Space>
struct Expansion {
  struct Child {
    typename Space::Move move;
    Cost h;
  };
  typename Space::State state;
  Cost g;
  Cost h;
  std::vector<Child> children = {};
  std::uint64_t frontier = 0;                  ///< its size after the step
  std::optional<double> bound = std::nullopt;  ///< of iterative deepening
};

/// It sees the search tree grow. An observed search runs on one thread.
template <class Space>
class Observer {
 public:
  virtual ~Observer() = default;
  /// `move` led from `parent`, which is `g` moves from the start, to a state estimated at `h`.
  virtual void generated(const typename Space::State& parent, Cost g, typename Space::Move move,
                         Cost h) = 0;
  /// It comes for each expansion, in their order.
  virtual void expanded(const Expansion<Space>& /*step*/) {}
};

}  // namespace puzzlesolve
