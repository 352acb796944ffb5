// The searches on a rule file.
#include "model/space_engine.hpp"
#include "puzzles/rules/patterns/schemes.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "puzzles/rules/search/prefetching_searcher.hpp"
#include "tables/last_built.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::rules {
namespace {

std::shared_ptr<const PatternSet> patterns_for(const PatternOrder& order, Context& context) {
  using Shared = std::shared_ptr<const PatternSet>;
  if (order.states > trial_states)
    return context.resources.kept<TableCache>().get<PatternSet>(order, context.budget);
  return context.resources.kept<LastBuilt<Shared, Key>>().get(
      order.space, context.budget, [&](unsigned threads, MemoryAccount& memory) {
        auto set = std::make_shared<PatternSet>(order, memory, context.budget);
        set->build(threads, context.budget, memory);
        return set;
      });
}

RuleEstimate estimate_for(const RuleBook& book, const Values& start, const Method& method,
                          Context& context) {
  if (!method.algorithm->uses_heuristic) return {};
  if (method.heuristic == &heuristics::hamming) return {book.set, book.set.goals};
  if (method.heuristic == &heuristics::callers) return {book.file, *method.callers_heuristic};
  const PatternKind* const kind = as_patterns(method.heuristic);
  if (kind == nullptr) return {};
  const PatternOrder order = pattern_order(book, start, *kind, context.budget);
  return {book.set, PatternSetEstimate(patterns_for(order, context))};
}

template <class Space>
class RuleEngine : public SpaceEngine<Space, RuleEstimate, PairFilter> {
 public:
  using Base = SpaceEngine<Space, RuleEstimate, PairFilter>;

  RuleEngine(const RuleBook& book, const Values& start, RuleEstimate estimate, const Method& method,
             PairFilter filter)
      : Base(Space(book), ByteState(start), std::move(estimate), method, filter,
             filter.pairs != nullptr),
        method_(method) {
    if (method.algorithm != &algorithms::bae || method.heuristic != &heuristics::hamming) return;
    Pattern target;
    for (const std::uint8_t value : start)
      target.facts.push_back({static_cast<int>(target.facts.size()), value});
    this->set_backward_heuristic({book.set, {target}});
  }

  Solution solve(Context& context) override {
    const auto& tree = this->tree();
    const bool is_refuted =
        tree.heuristic.patterns() != nullptr && tree.heuristic(tree.start) == dead_end;
    Solution solution = is_refuted ? refuted() : Base::solve(context);
    if (const PatternSetEstimate* const patterns = tree.heuristic.patterns())
      solution.tables = patterns->description();
    ByteState state = tree.start;
    for (const MoveCode rule : solution.moves) {
      tree.space.book().check_promise(rule, state);
      state = tree.space.apply(state, rule);
    }
    return solution;
  }

  std::unique_ptr<detail::SubtreeSearcher> searcher(Budget& budget) override {
    const auto& tree = this->tree();
    const bool has_free_moves = std::ranges::count(tree.space.book().set.rules, 0, &Rule::cost) > 0;
    if (tree.heuristic.patterns() == nullptr || !tree.may_be_cut() || has_free_moves)
      return Base::searcher(budget);
    return std::make_unique<PrefetchingSearcher<Space>>(tree, budget);
  }

 private:
  [[nodiscard]] Solution refuted() const {
    Solution solution;
    solution.status = Status::unsolvable;
    solution.reason =
        "no goal can be reached even in a pattern database, which forgets a part of each state";
    solution.algorithm = method_.algorithm->name;
    solution.heuristic = method_.heuristic->name;
    return solution;
  }

  Method method_;
};

}  // namespace

std::unique_ptr<Engine> rule_engine(const RuleBook& book, const Values& start, const Method& method,
                                    Context& context) {
  RuleEstimate estimate = estimate_for(book, start, method, context);
  const bool prunes_pairs =
      method.algorithm->prunes && !method.prune && book.pruning().leaves_a_tree;
  const PairFilter filter{prunes_pairs ? &book.pruning().pairs : nullptr};
  if (book.has_costs)
    return std::make_unique<RuleEngine<CostedRuleSpace>>(book, start, std::move(estimate), method,
                                                         filter);
  return std::make_unique<RuleEngine<RuleSpace>>(book, start, std::move(estimate), method, filter);
}

}  // namespace puzzlesolve::rules
