#include "model/heuristic_check.hpp"

#include <queue>

namespace puzzlesolve {

std::optional<Flaw> flaw_in(StateGraph graph, const CallersHeuristic& heuristic, Budget& budget) {
  constexpr double rounding = 1e-9;
  constexpr std::size_t no_edge = SIZE_MAX;
  // The edges into each state form a list, so that they can be followed backwards.
  Buffer<std::size_t> first_into(budget.memory(), graph.states);
  Buffer<std::size_t> next_into(budget.memory(), graph.edges.size());
  std::ranges::fill(first_into, no_edge);
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge)
    next_into[edge] = std::exchange(first_into[graph.edges[edge].to], edge);

  // This is Dijkstra's algorithm, from all goals at once.
  using Entry = std::pair<Cost, std::uint32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  for (const std::uint32_t goal : graph.goals) waiting.emplace(0, goal);
  struct Known {
    bool is_settled;
    Cost distance;
    double estimate;
  };
  Buffer<Known> known(budget.memory(), graph.states);
  for (; !waiting.empty(); budget.check()) {
    const auto [distance, state] = waiting.top();
    waiting.pop();
    if (known[state].is_settled) continue;
    known[state] = {true, distance, heuristic.value_at(graph.values_of(state))};
    if (known[state].estimate > static_cast<double>(distance) + rounding)
      return Flaw{graph.values_of(state), known[state].estimate, distance};
    for (std::size_t edge = first_into[state]; edge != no_edge; edge = next_into[edge]) {
      const auto [to, from, cost] = graph.edges[edge];
      if (!known[from].is_settled) waiting.emplace(distance + cost, from);
    }
  }

  std::optional<Flaw> nearest;
  for (const auto [to, from, cost] : graph.edges) {
    const Known& before = known[from];
    const bool falls_too_far =
        known[to].is_settled &&
        before.estimate > known[to].estimate + static_cast<double>(cost) + rounding;
    if (falls_too_far && (!nearest || before.distance < nearest->distance))
      nearest = Flaw{graph.values_of(from), before.estimate, before.distance, graph.values_of(to),
                     known[to].estimate};
  }
  return nearest;
}

}  // namespace puzzlesolve
