// The searches on a rule file.
#include "model/space_engine.hpp"
#include "puzzles/rules/patterns/schemes.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "puzzles/rules/search/hashed_judge.hpp"
#include "puzzles/rules/search/piece_judge.hpp"
#include "support/errors.hpp"
#include "tables/last_built.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::rules {
namespace {

/// Tiny tables are quicker to build than to load.
template <class Tables, class Order>
std::shared_ptr<const Tables> tables_for(const Order& order, const PatternKind& kind,
                                         Context& context) {
  if (kind.states > trial_states)
    return context.resources.kept<TableCache>().get<Tables>(order, context.budget);
  return context.resources.kept<LastBuilt<std::shared_ptr<const Tables>, std::string>>().get(
      order.table_name().file, context.budget, [&](unsigned threads, MemoryAccount& memory) {
        auto tables = std::make_shared<Tables>(order, memory, context.budget);
        tables->build(threads, context.budget, memory);
        return tables;
      });
}

RuleEstimate estimate_by_tables(const RuleBook& book, const Values& start, const PatternKind& kind,
                                Context& context) {
  const std::shared_ptr<const PieceModel> model = book.pieces_for(start, context.budget);
  const PatternOrder hashed = pattern_order(book, start, kind, context.budget);
  const bool is_dense =
      kind.own != nullptr
          ? kind.own->front()[0].noun == "pieces"
          : model &&
                !(kind.is_named &&
                  context.resources.kept<TableCache>().look_up(hashed.table_name()).was_on_disk);
  if (!is_dense)
    return {book.set, PatternSetEstimate(tables_for<PatternSet>(hashed, kind, context))};
  if (!model)
    throw InputError(
        "these rules do not move distinct pieces, so give --pattern values or positions");
  return {model,
          tables_for<PieceTables>(PieceOrder{model, kind, book.short_name()}, kind, context)};
}

RuleEstimate estimate_for(const RuleBook& book, const Values& start, const Method& method,
                          Context& context) {
  if (!method.algorithm->uses_heuristic) return {};
  if (method.heuristic == &heuristics::hamming) return {book.set, book.set.goals};
  if (method.heuristic == &heuristics::callers) return {book.file, *method.callers_heuristic};
  const PatternKind* const kind = as_patterns(method.heuristic);
  return kind == nullptr ? RuleEstimate() : estimate_by_tables(book, start, *kind, context);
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
    const bool is_refuted = tree.heuristic.has_tables() && tree.heuristic(tree.start) == dead_end;
    Solution solution = is_refuted ? refuted() : Base::solve(context);
    if (tree.heuristic.has_tables()) solution.tables = tree.heuristic.describe_tables();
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
    if (!tree.may_be_cut() || has_free_moves) return Base::searcher(budget);
    if (const PieceModel* const model = tree.heuristic.model();
        model != nullptr && model->permutes && model->is_whole)
      return std::make_unique<PrefetchingSearcher<Space, PieceJudge>>(tree, budget);
    if (tree.heuristic.patterns() != nullptr)
      return std::make_unique<PrefetchingSearcher<Space, HashedJudge<Space>>>(tree, budget);
    return Base::searcher(budget);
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
