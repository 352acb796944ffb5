#include "puzzles/rules/rule_planner.hpp"

#include "model/algorithms.hpp"
#include "puzzles/rules/patterns/schemes.hpp"
#include "puzzles/rules/pieces/piece_tables.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "support/bytes.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::rules {
namespace {

/// A proof that nobody has asked for gets so long, and no tables that take longer.
constexpr double cost_of_a_try = 4e9;
constexpr double share_of_loading = 1.0 / 50;

bool is_on_disk(const TableName& name, const Context& context) {
  return context.resources.kept<TableCache>().look_up(name).was_on_disk;
}

/// Dense tables are built once the search has cost this share of them. They mostly cut a search by
/// far more than they cost, so they are bought early, unless they take much time and memory.
double share_paid_in_advance(const PatternKind& tier) {
  constexpr std::uint64_t most_entries_bought_early = 200'000'000;
  return tier.entries <= most_entries_bought_early ? 0.1 : 0.6;
}

}  // namespace

Plan RulePlanner::plan(const Request& request, unsigned first_level, const Context& context) const {
  if (wants_only_a_proof(request, context) || !can_approximate())
    return {stages_that_repay_tables(levels(INFINITY, context), first_level)};
  Plan plan{stages_that_repay_tables(levels(cost_of_a_try, context), first_level),
            Plan::Approximation::after_proof};
  Stage& last = plan.stages.back();
  plan.nodes_in_reach = last.node_budget =
      static_cast<std::uint64_t>(cost_of_a_try / cost_of_node(*last.method.algorithm));
  return plan;
}

std::vector<Level> RulePlanner::levels(double dearest_tables, const Context& context) const {
  constexpr double nodes_of_blind_search = 200'000;
  constexpr double most_states_of_small_space = 1e9;
  const std::shared_ptr<const PieceModel> model = book_.pieces_for(start_, context.budget);
  const double of_stored_node = cost_of_node(algorithms::astar);
  const double least_cost = nodes_of_blind_search * of_stored_node;

  std::vector<Level> found = {{blind_method(), of_stored_node, 0}};
  for (const PatternKind& tier : planned_tiers) {
    const std::optional<double> cost =
        model ? cost_of_dense(model, tier, context) : cost_of_hashed(tier, context);
    if (!cost || *cost > dearest_tables) break;
    // A* ends every search of a small space, and IDA* is faster in a large one.
    const bool is_large =
        found.size() > 1 || (model && entries_for_all(*model) > most_states_of_small_space);
    const bool deepens = is_large && book_.pruning().leaves_a_tree;
    const Algorithm* algorithm = &algorithms::astar;
    if (deepens) algorithm = &algorithms::idastar;
    const double paid = model ? share_paid_in_advance(tier) * *cost : *cost;
    found.push_back({{algorithm, &tier}, cost_of_node(*algorithm), std::max(paid, least_cost)});
    if (model && entries_for_all(*model) <= static_cast<double>(tier.entries)) break;
  }
  return found;
}

std::optional<double> RulePlanner::cost_of_hashed(const PatternKind& tier,
                                                  const Context& context) const {
  constexpr std::uint64_t bytes_to_build_a_state = 200;
  constexpr double cost_to_build_a_state = 700;
  // Each database compiles the rules anew.
  constexpr double cost_to_compile_a_cell = 4000;
  constexpr double usual_rule_cells = 1000;
  constexpr double heaviest_rules = 50;
  if (tier.states * bytes_to_build_a_state > context.resources.settings.bytes) return std::nullopt;
  const auto cells = static_cast<double>(book_.set.rules.size() * start_.size());
  const double building = cost_to_build_a_state * static_cast<double>(tier.states);
  if (is_on_disk(pattern_order(book_, start_, tier, context.budget).table_name(), context))
    return share_of_loading * building;
  return std::max(building * std::clamp(cells / usual_rule_cells, 1.0, heaviest_rules),
                  cost_to_compile_a_cell * cells);
}

std::optional<double> RulePlanner::cost_of_dense(const std::shared_ptr<const PieceModel>& model,
                                                 const PatternKind& tier,
                                                 const Context& context) const {
  constexpr double most_tables = 3.5;
  constexpr double cost_of_an_entry = 30;
  const double for_all = entries_for_all(*model);
  const auto entries = static_cast<double>(tier.entries);
  if (std::min(for_all, most_tables * entries) >
      static_cast<double>(context.resources.settings.bytes) / 2)
    return std::nullopt;
  // With a blank, every piece needs a table, and each entry is visited several times.
  // More pieces mean more tables, and more rules to try for each entry. The tables are not chosen
  // yet, so this is right on average for 13 to 60 pieces, but often off by a factor of three.
  constexpr double usual_pieces = 20;
  const double size = std::max(1.0, static_cast<double>(model->pieces.size()) / usual_pieces);
  const double building =
      cost_of_an_entry * size * size * std::min(for_all, (model->blank ? 6 : 1) * entries);
  return is_on_disk(PieceOrder{model, tier, ""}.table_name(), context) ? share_of_loading * building
                                                                       : building;
}

double RulePlanner::cost_of_node(const Algorithm& algorithm) const {
  constexpr double of_idastar_node = 85;
  constexpr double of_stored_node = 250;
  constexpr double per_position = 5;
  constexpr double per_rule = 1.0 / 7;
  return per_rule * static_cast<double>(book_.set.rules.size()) +
         (algorithm.deepens ? of_idastar_node
                            : of_stored_node + per_position * static_cast<double>(start_.size()));
}

Method RulePlanner::blind_method() const {
  if (book_.has_costs) return {&algorithms::ucs};
  const bool is_as_narrow_backwards =
      book_.backward && book_.backward->set.rules.size() <= book_.set.rules.size();
  return is_as_narrow_backwards ? Method{&algorithms::bibfs} : Method{&algorithms::bfs};
}

/// Only an engine checks that the promises hold along its solution.
bool RulePlanner::can_approximate() const {
  return !book_.has_promises ||
         promises_hold(book_.set, book_.set.rules, start_, Budget(Options()));
}

std::unique_ptr<Approximator> RulePlanner::approximator(BestSoFar& best, Context& context) const {
  return rule_approximator(book_, start_, best, context);
}

std::string RulePlanner::family() const { return "rules" + ByteWriter()(book_.hash).bytes(); }

}  // namespace puzzlesolve::rules
