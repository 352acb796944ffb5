// Passes what an observer sees on to a Watch. Only a space with `scene_values(state)` has a log.
#pragma once

#include <vector>

#include "model/context.hpp"
#include "model/method.hpp"

namespace puzzlesolve {

template <StateSpace Space>
class Watcher : public Observer<Space> {
 public:
  using State = typename Space::State;

  Watcher(const Space& space, const State& start, Cost h, const Method& method, Context& context)
      : space_(space),
        method_(method),
        watch_(context.watch),
        states_{start},
        reservation_(context.budget.memory()) {
    if (watch_.tree != nullptr) *watch_.tree = {watch_.tree->capacity, {{0, 0, 0, h}}};
  }

  void generated(const State& parent, Cost g, MoveCode move, Cost h) override {
    if (watch_.tree == nullptr) return;
    SearchTree& tree = *watch_.tree;
    const bool starts_again =
        parent == states_[0] && g == 0 && tree.nodes.size() > 1 && tree.nodes[1].move == move;
    if (starts_again) {
      tree.nodes.resize(1);
      states_.resize(1);
    }
    tree.truncated = tree.nodes.size() >= tree.capacity;
    if (tree.truncated) return;
    for (std::size_t node = states_.size(); node-- > 0;) {
      if (tree.nodes[node].g != g || !(states_[node] == parent)) continue;
      reservation_.set(states_.size() * detail::heap_bytes(space_));
      tree.nodes.push_back({node, move, g + step_cost(parent, move), h});
      states_.push_back(space_.apply(parent, move));
      return;
    }
  }

  void expanded([[maybe_unused]] const Expansion<Space>& step) override {
    if constexpr (requires { space_.scene_values(step.state); }) {
      if (!watch_.log) return;
      SearchStep shown{node_for(step.state, step.g, step.h), {}, step.frontier, step.bound};
      for (const auto& [move, h] : step.children)
        shown.children
            .emplace_back(
                node_for(space_.apply(step.state, move), step.g + step_cost(step.state, move), h))
            .move = move;
      watch_.log(shown);
    }
  }

 private:
  [[nodiscard]] Cost step_cost(const State& state, MoveCode move) const {
    return method_.algorithm->counts_moves ? 1 : detail::move_cost(space_, state, move);
  }

  [[nodiscard]] SearchStep::Node node_for(const State& state, Cost g, Cost h) const {
    const Algorithm& algorithm = *method_.algorithm;
    const detail::Weighting weighting =
        algorithm.uses_heuristic && !algorithm.proves
            ? detail::Weighting::greedy()
            : detail::Weighting(algorithm.takes_weight ? method_.weight : 1);
    return {space_.scene_values(state), g, h, weighting.shown(weighting.f(g, h))};
  }

  const Space& space_;
  const Method& method_;
  const Watch& watch_;
  std::vector<State> states_;
  MemoryReservation reservation_;
};

}  // namespace puzzlesolve
