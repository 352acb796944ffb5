// The Engine for any space whose moves are MoveCodes.
#pragma once

#include "common/engine.hpp"
#include "common/tree_recorder.hpp"
#include "puzzlesolve/astar.hpp"
#include "puzzlesolve/beam.hpp"
#include "puzzlesolve/bfs.hpp"
#include "puzzlesolve/bibfs.hpp"
#include "puzzlesolve/idastar.hpp"

namespace puzzlesolve {

template <StateSpace Space, Heuristic<Space> H, class Filter = detail::AnyMove>
class BasicEngine : public Engine {
 public:
  using State = typename Space::State;

  /// Without `remembers_states`, IDA* prunes only the parent and what the filter refuses.
  BasicEngine(Space space, State start, H heuristic, const Method& method, bool remembers_states,
              Filter filter = {})
      : space_(std::move(space)),
        start_(std::move(start)),
        heuristic_(std::move(heuristic)),
        method_(method),
        tree_{space_,           start_,           heuristic_, detail::Weighting(method.weight),
              remembers_states, std::move(filter)} {}
  BasicEngine(const BasicEngine&) = delete;
  BasicEngine& operator=(const BasicEngine&) = delete;

  Solution solve(Context& context) override {
    Solution solution;
    Algorithm algorithm = method_.algorithm;
    if (algorithm == Algorithm::bibfs && !Bidirectional<Space>) {
      algorithm = Algorithm::bfs;
      solution.notes.emplace_back("this puzzle cannot be searched backwards, so bfs ran");
    }
    solution.algorithm = name_in(algorithm_names, algorithm);
    if (uses_heuristic(algorithm)) solution.heuristic = name_in(estimator_names, method_.heuristic);

    std::unique_ptr<TreeRecorder<Space>> recorder;
    if (context.tree != nullptr) {
      recorder = std::make_unique<TreeRecorder<Space>>(space_, start_, estimates({}).front(),
                                                       *context.tree);
    }
    tree_.observer = recorder.get();
    if (algorithm == Algorithm::idastar) {
      deepen(context, solution);
    } else {
      solution.adopt(run_in_memory(algorithm, context.monitor));
    }
    tree_.observer = nullptr;
    if (context.wants_estimates && solution.solved())
      solution.estimates = estimates(solution.moves);
    return solution;
  }

  std::unique_ptr<detail::SubtreeSearcher> searcher(detail::Monitor& monitor) override {
    return std::make_unique<detail::DepthFirst<Space, H, Filter>>(tree_, monitor);
  }

  [[nodiscard]] std::vector<Cost> estimates(const std::vector<MoveCode>& moves) const override {
    std::vector<Cost> costs(moves.size() + 1, 0);
    if (!uses_heuristic(method_.algorithm)) return costs;
    State state = start_;
    Cost estimate = heuristic_(state);
    for (std::size_t index = 0;; ++index) {
      costs[index] = detail::cost_of(heuristic_, estimate);
      if (index == moves.size()) return costs;
      estimate = detail::estimate_after(space_, heuristic_, state, moves[index], estimate);
      detail::step(space_, state, moves[index]);
    }
  }

 protected:
  [[nodiscard]] const detail::IdaTree<Space, H, Filter>& tree() const { return tree_; }
  [[nodiscard]] virtual std::string kernel_name() const { return "generic"; }

 private:
  Result<MoveCode> run_in_memory(Algorithm algorithm, detail::Monitor& monitor) {
    detail::SearchRun<Space> run(space_, monitor, tree_.observer);
    switch (algorithm) {
      case Algorithm::astar: return detail::best_first(run, start_, heuristic_, tree_.weighting);
      case Algorithm::greedy:
        return detail::best_first(run, start_, heuristic_, detail::Weighting::greedy());
      case Algorithm::beam:
        return detail::beam_search(run, start_, heuristic_,
                                   method_.beam_width.value_or(Options().beam_width));
      case Algorithm::bibfs:
        if constexpr (Bidirectional<Space>) {
          return run.conduct(start_, [&] { return detail::meet_in_the_middle(run, start_); });
        }
        [[fallthrough]];
      default: return run.conduct(start_, [&] { return detail::breadth_first(run, start_); });
    }
  }

  void deepen(Context& context, Solution& solution) {
    const unsigned rung = context.from.rung;
    detail::IdaSetup setup{.threads = context.threads,
                           .idle_cores = context.idle_cores,
                           .from = context.from.position,
                           .position_seconds = context.save_seconds,
                           .on_subtree = context.on_subtree};
    if (context.save) {
      setup.on_position = [&](const detail::IdaPosition& at) { context.save({rung, at}); };
    }
    if (context.search_remotely) {
      setup.remote_slots = context.remote_slots;
      setup.search_remotely = [&](const detail::SubtreeJob& job, const detail::Pulse& pulse) {
        return context.search_remotely(rung, job, pulse);
      };
    }
    solution.adopt(detail::iterative_deepening(
        tree_, [&] { return searcher(context.monitor); }, setup, context.monitor));
    solution.kernel = kernel_name();
    if (!tree_.remembers_states && tree_.observer == nullptr) {
      solution.threads = context.threads;
    } else if (context.save) {
      solution.notes.emplace_back(
          "a search with a table of seen states is saved only when it ends; see --prune");
    }
  }

  Space space_;
  State start_;
  H heuristic_;
  Method method_;
  detail::IdaTree<Space, H, Filter> tree_;
};

/// For a puzzle with cycles and one heuristic class: IDA* keeps a table unless told otherwise.
template <StateSpace Space, Heuristic<Space> H>
Solution solve_by(const Method& method, const Space& space, const typename Space::State& start,
                  const H& heuristic, Context& context) {
  Context local = context;
  local.search_remotely = nullptr;
  return BasicEngine<Space, H>(space, start, heuristic, method, method.prune != Prune::parent)
      .solve(local);
}

}  // namespace puzzlesolve
