// What one search has learned of a caller's space, so that it asks about each state only once.
#pragma once

#include <span>

#include "model/method.hpp"
#include "model/solution.hpp"
#include "puzzlesolve/solver.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::own {

class KnownGraph {
 public:
  struct Node {
    std::optional<std::vector<MoveCode>> successors = std::nullopt;
    std::vector<Cost> costs = {};  ///< of each, if moves have costs
    std::optional<bool> is_goal = std::nullopt;
    std::optional<Cost> estimate = std::nullopt;
  };

  KnownGraph(NumberedSpace& space, Budget& budget)
      : space_(space), budget_(budget), reservation_(budget.memory()) {}

  /// The lists stay where they are, and the node only until the next call.
  const Node& expanded(std::uint32_t state) {
    if (nodes_[state].successors) return nodes_[state];
    // The caller's code may be slow, so the clock is read each time.
    budget_.check();
    const std::vector<NumberedSpace::Edge> edges = space_.successors(state);
    std::vector<MoveCode> successors;
    successors.reserve(edges.size());
    std::size_t states = nodes_.size();
    for (const auto [next, cost] : edges) {
      successors.push_back(next);
      if (space_.has_costs) nodes_[state].costs.push_back(cost);
      states = std::max<std::size_t>(states, next + 1);
    }
    edges_ += edges.size();
    reservation_.set(states * bytes_a_state + edges_ * sizeof(NumberedSpace::Edge));
    nodes_.resize(states);
    nodes_[state].successors = std::move(successors);
    return nodes_[state];
  }

  bool is_goal(std::uint32_t state) {
    if (!nodes_[state].is_goal) nodes_[state].is_goal = space_.is_goal(state);
    return *nodes_[state].is_goal;
  }

  Cost estimate(std::uint32_t state, const CallersHeuristic& heuristic) {
    if (!nodes_[state].estimate) nodes_[state].estimate = heuristic({state});
    return *nodes_[state].estimate;
  }

 private:
  /// With a guess at what the caller keeps of it.
  static constexpr std::uint64_t bytes_a_state = 2 * sizeof(Node) + 250;

  NumberedSpace& space_;
  Budget& budget_;
  MemoryReservation reservation_;
  std::vector<Node> nodes_ = std::vector<Node>(1);
  std::uint64_t edges_ = 0;
};

class OwnSpace {
 public:
  using State = std::uint32_t;
  using Move = MoveCode;

  explicit OwnSpace(std::shared_ptr<KnownGraph> known) : graph(std::move(known)) {}

  [[nodiscard]] std::span<const Move> moves(State state) const {
    return *graph->expanded(state).successors;
  }
  [[nodiscard]] static State apply(State /*state*/, Move move) { return move; }
  [[nodiscard]] bool is_goal(State state) const { return graph->is_goal(state); }
  [[nodiscard]] static std::uint32_t pack(State state) { return state; }
  [[nodiscard]] static State unpack(std::uint32_t word) { return word; }
  [[nodiscard]] static SceneValues scene_values(State state) { return {state}; }

  std::shared_ptr<KnownGraph> graph;
};

class CostedOwnSpace : public OwnSpace {
 public:
  using OwnSpace::OwnSpace;

  /// It gives the cost of the cheapest move there.
  [[nodiscard]] Cost move_cost(State state, Move move) const {
    const KnownGraph::Node& node = graph->expanded(state);
    Cost cheapest = std::numeric_limits<Cost>::max();
    for (std::size_t index = 0; index < node.costs.size(); ++index) {
      if ((*node.successors)[index] == move) cheapest = std::min(cheapest, node.costs[index]);
    }
    return cheapest;
  }
};

struct OwnEstimate {
  Cost operator()(std::uint32_t state) const {
    return callers == nullptr ? 0 : graph->estimate(state, *callers);
  }

  KnownGraph* graph;
  const CallersHeuristic* callers;
};

}  // namespace puzzlesolve::own
