// What the Solver lends to the work on one puzzle.
#pragma once

#include <functional>
#include <optional>

#include "model/method.hpp"
#include "model/solution.hpp"
#include "puzzlesolve/detail/parallel.hpp"
#include "puzzlesolve/detail/parallel_ida/scheduler.hpp"
#include "support/resources.hpp"

namespace puzzlesolve {

/// These are the first nodes that a search generated; for IDA*, those of its last iteration.
struct SearchTree {
  struct Node {
    std::size_t parent;
    MoveCode move;
    Cost g;
    Cost h;
  };
  std::size_t capacity = 0;
  std::vector<Node> nodes = {};  ///< the start comes first
  bool truncated = false;
};

/// This is one expansion, in terms that fit every puzzle.
struct SearchStep {
  struct Node {
    SceneValues state;
    Cost g;
    Cost h;
    double f;
    MoveCode move = 0;  ///< to a child
  };
  Node node;
  std::vector<Node> children;
  std::uint64_t frontier;
  std::optional<double> bound;
};

/// This is what is to be seen of a search. It then runs on one thread, without a vector kernel.
struct Watch {
  SearchTree* tree = nullptr;
  std::function<void(const SearchStep&)> log = nullptr;

  explicit operator bool() const { return tree != nullptr || log; }
};

/// It asks an engine for all the solutions of a known optimum.
struct Listing {
  Cost optimum;
  bool has_many_ways;  ///< to each state, so that a search must remember them
  std::function<bool(std::vector<MoveCode>, const Statistics&)>
      visit;  ///< returns whether to go on
};

/// It gets each state that `explore` finds, and its distance.
using SceneVisitor = std::function<void(const SceneValues&, Cost)>;

struct Context {
  Budget& budget;
  Resources& resources;
  /// These are the threads, and for IDA* where to begin and who helps.
  detail::IdaSetup setup = {.threads = resources.settings.threads};
  Watch watch = {};
  const Listing* listing = nullptr;
  VectorUnit widest_kernel = VectorUnit::avx512;
  /// IDA* asks before each iteration: is a solution within this bound at hand already?
  std::function<std::optional<std::vector<MoveCode>>(Cost bound)> solution_within = nullptr;
  SceneVisitor on_state = nullptr;

  [[nodiscard]] detail::Cores cores() const { return {setup.threads, setup.idle_cores}; }
};

}  // namespace puzzlesolve
