// The truth about a small space with costs, by the plainest means.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "puzzlesolve/state_space.hpp"

namespace puzzlesolve::testing {

template <class State>
using Edges = std::vector<std::pair<State, Cost>>;

template <class State>
class Dijkstra {
 public:
  Dijkstra(const State& start, std::function<Edges<State>(const State&)> edges,
           std::function<bool(const State&)> is_goal)
      : start_(start), edges_(std::move(edges)), is_goal_(std::move(is_goal)) {
    for (std::set<std::pair<Cost, State>> open = {{0, start}}; !open.empty();) {
      const auto [cost, state] = open.extract(open.begin()).value();
      if (!costs_.emplace(state, cost).second) continue;
      if (!optimum && is_goal_(state)) optimum = cost;
      for (const auto& [next, step] : edges_(state)) open.emplace(cost + step, next);
    }
  }

  /// Whether these are the numbers of states at each cost.
  template <class Counts>
  [[nodiscard]] bool agrees_with(const Counts& explored) const {
    std::map<Cost, std::uint64_t> counts;
    for (const auto& [state, cost] : costs_) ++counts[cost];
    std::map<Cost, std::uint64_t> found;
    for (std::size_t layer = 0; layer < explored.counts.size(); ++layer)
      found[explored.distance_of(layer)] = explored.counts[layer];
    return found == counts;
  }

  /// All that the start reaches, each with its least cost.
  [[nodiscard]] const std::map<State, Cost>& states() const { return costs_; }

  /// The first few that visit no state twice, each as the states after the start.
  [[nodiscard]] std::vector<std::vector<State>> cheapest_paths(std::size_t most) const {
    std::vector<std::vector<State>> paths;
    for (std::vector<std::vector<State>> waiting = {{start_}};
         !waiting.empty() && paths.size() < most;) {
      const std::vector<State> path = std::move(waiting.back());
      waiting.pop_back();
      if (is_goal_(path.back())) {
        paths.emplace_back(path.begin() + 1, path.end());
        continue;
      }
      const Edges<State> edges = edges_(path.back());
      for (auto edge = edges.rbegin(); edge != edges.rend(); ++edge) {
        const Cost cost = costs_.at(path.back()) + edge->second;
        if (cost == costs_.at(edge->first) && cost <= optimum &&
            std::count(path.begin(), path.end(), edge->first) == 0)
          waiting.emplace_back(path).push_back(edge->first);
      }
    }
    return paths;
  }

  std::optional<Cost> optimum;

 private:
  State start_;
  std::function<Edges<State>(const State&)> edges_;
  std::function<bool(const State&)> is_goal_;
  std::map<State, Cost> costs_;
};

}  // namespace puzzlesolve::testing
