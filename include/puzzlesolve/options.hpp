// What a caller can ask of a search, and how it can watch one.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>

#include "puzzlesolve/state_space.hpp"

namespace puzzlesolve {

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// Ceilings. A search that meets one ends with `Status::limit`, unless it has a solution in hand.
struct Limits {
  double seconds = std::numeric_limits<double>::infinity();
  std::uint64_t bytes = unlimited;
  std::uint64_t nodes = unlimited;  ///< generated nodes
};

/// What IDA* skips.
enum class Prune : std::uint8_t {
  parent,      ///< the move that undoes the last; may never end on an unsolvable space
  duplicates,  ///< states already reached as cheaply; always ends on a finite space
};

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
  unsigned threads = 1;             ///< IDA* with `Prune::parent`
  std::size_t beam_width = 10'000;
  const std::atomic<bool>* cancel = nullptr;  ///< set it, from anywhere, to stop the search
  std::function<void(const Progress&)> on_progress = nullptr;  ///< called often, from any thread
};

/// Sees the search tree grow. An observed search runs on one thread.
template <class Space>
class Observer {
 public:
  virtual ~Observer() = default;
  /// `move` led from `parent`, which is `g` moves from the start, to a state estimated at `h`.
  virtual void generated(const typename Space::State& parent, Cost g, typename Space::Move move,
                         Cost h) = 0;
};

}  // namespace puzzlesolve
