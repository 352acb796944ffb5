// The Engine for any space whose moves are MoveCodes: it runs the method's row of the table.
#pragma once

#include "model/algorithms.hpp"
#include "model/engine.hpp"
#include "model/watcher.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

template <StateSpace Space, Heuristic<Space> H, class Filter = detail::AnyMove>
class SpaceEngine : public Engine {
 public:
  using State = typename Space::State;

  /// IDA* keeps a table of seen states, unless the method prunes only the parent or the filter
  /// `prunes_duplicates`.
  SpaceEngine(Space space, State start, H heuristic, const Method& method, Filter filter = {},
              bool prunes_duplicates = false)
      : space_(std::move(space)),
        start_(std::move(start)),
        heuristic_(std::move(heuristic)),
        method_(method),
        tree_{space_,
              start_,
              heuristic_,
              detail::Weighting(method.weight),
              !prunes_duplicates && method.prune != Prune::parent,
              std::move(filter)} {}
  SpaceEngine(const SpaceEngine&) = delete;
  SpaceEngine& operator=(const SpaceEngine&) = delete;

  void set_backward_heuristic(H heuristic) { backward_heuristic_.emplace(std::move(heuristic)); }

  Solution solve(Context& context) override {
    std::optional<Watcher<Space>> watcher;
    if (context.watch)
      watcher.emplace(space_, start_, estimates({}, context.budget).front(), method_, context);
    tree_.observer = watcher ? &*watcher : nullptr;

    Solution solution;
    const Algorithm* algorithm = method_.algorithm;
    if (!run(algorithm, context, solution)) {
      algorithm = algorithm->uses_heuristic ? static_cast<const Algorithm*>(&algorithms::astar)
                                            : &algorithms::bfs;
      solution.notes.push_back(format_text("{} cannot search this puzzle, so {} ran",
                                           method_.algorithm->name, algorithm->name));
      run(algorithm, context, solution);
    }
    solution.algorithm = algorithm->name;
    if (algorithm->uses_heuristic) solution.heuristic = method_.heuristic->name;
    if (algorithm->deepens && !tree_.remembers_states && !watcher)
      solution.threads = context.setup.threads;
    tree_.observer = nullptr;
    return solution;
  }

  [[nodiscard]] bool can_resume() const override {
    return method_.algorithm->deepens && !tree_.remembers_states && !HasCosts<Space>;
  }

  std::unique_ptr<detail::SubtreeSearcher> searcher(Budget& budget) override {
    return detail::path_searcher(tree_, budget);
  }

  [[nodiscard]] std::vector<Cost> estimates(const std::vector<MoveCode>& moves,
                                            const Budget& budget) const override {
    std::vector<Cost> costs(moves.size() + 1, 0);
    if (!method_.algorithm->uses_heuristic) return costs;
    State state = start_;
    Cost estimate = heuristic_(state);
    for (std::size_t index = 0;; ++index) {
      costs[index] = detail::cost_of(heuristic_, estimate);
      if (index == moves.size()) return costs;
      if (index % 4096 == 4095) budget.check();
      estimate = detail::estimate_after(space_, heuristic_, state, moves[index], estimate);
      detail::step(space_, state, moves[index]);
    }
  }

 protected:
  [[nodiscard]] const detail::IdaTree<Space, H, Filter>& tree() const { return tree_; }

 private:
  /// Returns false if the algorithm needs more than this space has.
  bool run(const Algorithm* algorithm, Context& context, Solution& solution) {
    using Problem = algorithms::Problem<Space, H, Filter>;
    detail::Search<Space> search(space_, context.budget, tree_.observer);
    const detail::SearcherFactory searchers = [&] { return searcher(context.budget); };
    const Problem problem{search, start_,    heuristic_,    backward_heuristic_, method_,
                          tree_,  searchers, context.setup, context.listing};
    const auto run_row = [&](const auto& row) {
      if constexpr (std::invocable<decltype(row.call), const Problem&>) {
        if (&row != algorithm) return false;
        solution.adopt(search.run(start_, [&] { return row.call(problem); }));
        return true;
      } else {
        return false;
      }
    };
    return run_row(algorithms::descent) || run_row(algorithms::listing) ||
           std::apply([&](const auto&... row) { return (run_row(row) || ...); }, algorithms::named);
  }

  Space space_;
  State start_;
  H heuristic_;
  std::optional<H> backward_heuristic_;
  Method method_;
  detail::IdaTree<Space, H, Filter> tree_;
};

template <StateSpace Space, Heuristic<Space> H>
std::unique_ptr<Engine> space_engine(Space space, typename Space::State start, H heuristic,
                                     const Method& method) {
  return std::make_unique<SpaceEngine<Space, H>>(std::move(space), std::move(start),
                                                 std::move(heuristic), method);
}

}  // namespace puzzlesolve
