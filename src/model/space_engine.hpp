// The Engine for any space whose moves are MoveCodes: it runs the method's row of the table.
#pragma once

#include "model/algorithms.hpp"
#include "model/engine.hpp"
#include "model/watcher.hpp"

namespace puzzlesolve {

/// Only the `Rows` of the table are compiled for it.
template <StateSpace Space, Heuristic<Space> H, class Filter = detail::AnyMove,
          const auto& Rows = algorithms::all>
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

    const Algorithm* const algorithm = method_.algorithm;
    Solution solution = run_row(context);
    solution.method = method_;
    solution.algorithm = algorithm->name;
    if (algorithm == &algorithms::bae && !backward_heuristic_ &&
        method_.heuristic != &heuristics::zero)
      solution.notes.emplace_back(
          "this heuristic has no estimate towards the start, so bae searched back from the goal "
          "without one");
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

  [[nodiscard]] std::optional<Flaw> find_flaw(Budget& budget) const override {
    return flaw_from(space_, start_, *method_.callers_heuristic, budget);
  }

 protected:
  [[nodiscard]] const detail::IdaTree<Space, H, Filter>& tree() const { return tree_; }

 private:
  Solution run_row(const Context& context) {
    using Problem = algorithms::Problem<Space, H, Filter>;
    detail::Search<Space> search(space_, context.budget, tree_.observer);
    const detail::SearcherFactory searchers = [&] { return searcher(context.budget); };
    const Problem problem{search,  start_, heuristic_, backward_heuristic_,
                          method_, tree_,  searchers,  context};
    Solution solution;
    const auto run_if_chosen = [&](const auto& row) {
      if constexpr (std::invocable<decltype(row.call), const Problem&>) {
        if (&row == method_.algorithm)
          solution.adopt(search.run(start_, [&] { return row.call(problem); }));
      }
    };
    std::apply([&](const auto&... row) { (run_if_chosen(row), ...); }, Rows);
    if (search.is_tuned && !method_.algorithm->deepens) solution.threads = context.setup.threads;
    return solution;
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
