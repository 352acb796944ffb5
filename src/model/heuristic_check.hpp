// Holds a caller's heuristic to the true distances of every state that a start can reach.
#pragma once

#include <optional>

#include "model/method.hpp"
#include "puzzlesolve/detail/storage/node_store.hpp"
#include "support/budget.hpp"

namespace puzzlesolve {

/// This is a state on which a heuristic is wrong.
struct Flaw {
  SceneValues state;
  double estimate;
  Cost distance;
  /// It is empty if the estimate is too high. Otherwise it falls by more than the move to this
  /// state costs.
  SceneValues neighbour = {};
  double neighbour_estimate = 0;
};

/// This is a whole space, whose states are numbered from 0.
struct StateGraph {
  struct Edge {
    std::uint32_t to;
    std::uint32_t from;
    Cost cost;
  };

  Buffer<Edge> edges;
  std::vector<std::uint32_t> goals = {};
  std::uint32_t states = 1;
  std::function<SceneValues(std::uint32_t)> values_of = nullptr;
};

/// It finds the overestimate nearest to a goal, or else the nearest inconsistency. States that
/// cannot reach a goal may have any estimate. It throws at a limit.
std::optional<Flaw> flaw_in(StateGraph graph, const CallersHeuristic& heuristic, Budget& budget);

template <StateSpace Space>
std::optional<Flaw> flaw_from(const Space& space, const typename Space::State& start,
                              const CallersHeuristic& heuristic, Budget& budget) {
  detail::Search<Space> search(space, budget);
  detail::NodeStore<Space> nodes(search, start);
  StateGraph graph{Buffer<StateGraph::Edge>(budget.memory())};
  for (std::uint32_t node = 0; node < graph.states; ++node) {
    const auto state = nodes.state(node);
    if (space.is_goal(state)) graph.goals.push_back(node);
    for (const auto move : space.moves(state)) {
      search.count_generated();
      const std::uint32_t child = nodes.record(space.apply(state, move), node, 0, 0);
      graph.states = std::max(graph.states, child + 1);
      graph.edges.push_back({child, node, detail::move_cost(space, state, move)});
    }
  }
  graph.values_of = [&](std::uint32_t node) { return space.scene_values(nodes.state(node)); };
  return flaw_in(std::move(graph), heuristic, budget);
}

}  // namespace puzzlesolve
