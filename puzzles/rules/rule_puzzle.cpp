#include "puzzles/rules/rule_puzzle.hpp"

#include "model/algorithms.hpp"
#include "puzzles/rules/patterns/schemes.hpp"
#include "puzzles/rules/rule_playback.hpp"
#include "puzzles/rules/search/rule_estimate.hpp"
#include "puzzles/rules/search/rule_sweep.hpp"
#include "support/bytes.hpp"
#include "support/words.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::rules {
namespace {

class RulePlanner : public Planner {
 public:
  RulePlanner(const RuleBook& book, const Values& start) : book_(book), start_(start) {}

  /// Level 0 is blind, and each later one has a tier of databases. The unit of cost is a node of
  /// A*.
  [[nodiscard]] Plan plan(const Request& request, unsigned first_level,
                          const Context& context) const override {
    constexpr std::uint64_t bytes_to_build_a_state = 200;
    constexpr double cost_of_blind_search = 200'000;
    constexpr double cost_to_build_a_state = 2;
    constexpr double cost_to_load_a_state = cost_to_build_a_state / 50;
    constexpr double cost_of_idastar_node = 1.0 / 15;
    constexpr double most_cost_of_tables_in_a_try = 2'000'000;
    constexpr std::size_t most_rule_cells_in_a_try =
        1'000'000;  // Each database compiles them anew.
    const bool is_a_try = !wants_only_a_proof(request, context) && can_approximate();
    constexpr double usual_rule_cells = 1000;
    const double width = std::max(
        1.0, static_cast<double>(book_.set.rules.size() * start_.size()) / usual_rule_cells);
    PatternOrder order = pattern_order(book_, start_, pattern_tiers[0], context.budget);
    std::vector<Level> levels = {{blind_method(), 1, 0}};
    for (const PatternKind& tier : pattern_tiers) {
      if (tier.states * bytes_to_build_a_state > context.resources.settings.bytes) break;
      if (is_a_try && book_.set.rules.size() * start_.size() > most_rule_cells_in_a_try) break;
      if (levels.size() == 1) {
        // A* ends every search of a small space, and IDA* is faster in a large one.
        levels.push_back({{&algorithms::astar, &tier}, 1, cost_of_blind_search});
        continue;
      }
      order.states = tier.states;
      const bool is_stored =
          context.resources.kept<TableCache>().look_up(order.table_name()).was_on_disk;
      const double of_tables = static_cast<double>(tier.states) *
                               (is_stored ? cost_to_load_a_state : cost_to_build_a_state);
      if (is_a_try && of_tables * width > most_cost_of_tables_in_a_try) break;
      const double cost = std::max(of_tables, cost_of_blind_search);
      levels.push_back(book_.pruning().leaves_a_tree
                           ? Level{{&algorithms::idastar, &tier}, cost_of_idastar_node, cost}
                           : Level{{&algorithms::astar, &tier}, 1, cost});
    }
    if (!is_a_try) return {stages_that_repay_tables(levels, first_level)};
    Plan plan{stages_that_repay_tables(levels, first_level), Plan::Approximation::after_proof};
    Stage& last = plan.stages.back();
    plan.nodes_in_reach = last.node_budget = nodes_of_a_try(*last.method.algorithm);
    return plan;
  }

  /// Only an engine checks that the promises hold along its solution.
  [[nodiscard]] bool can_approximate() const override {
    return !book_.has_promises ||
           promises_hold(book_.set, book_.set.rules, start_, Budget(Options()));
  }
  [[nodiscard]] std::unique_ptr<Approximator> approximator(BestSoFar& best,
                                                           Context& context) const override {
    return rule_approximator(book_, start_, best, context);
  }

  [[nodiscard]] std::string family() const override {
    return "rules" + ByteWriter()(book_.hash).bytes();
  }

 private:
  /// With their tables, they take about five seconds.
  [[nodiscard]] std::uint64_t nodes_of_a_try(const Algorithm& algorithm) const {
    constexpr std::uint64_t nanoseconds = 4'000'000'000;
    constexpr std::uint64_t per_idastar_node = 85;
    constexpr std::uint64_t per_stored_node = 250;
    constexpr std::uint64_t per_position = 5;
    constexpr std::uint64_t rules_per_nanosecond = 7;
    return nanoseconds / (book_.set.rules.size() / rules_per_nanosecond +
                          (algorithm.deepens ? per_idastar_node
                                             : per_stored_node + per_position * start_.size()));
  }

  [[nodiscard]] Method blind_method() const {
    if (book_.has_costs) return {&algorithms::ucs};
    const bool is_as_narrow_backwards =
        book_.backward && book_.backward->set.rules.size() <= book_.set.rules.size();
    return is_as_narrow_backwards ? Method{&algorithms::bibfs} : Method{&algorithms::bfs};
  }

  const RuleBook& book_;
  const Values& start_;
};

class RulePuzzle : public Puzzle {
 public:
  RulePuzzle(std::shared_ptr<const RuleBook> book, std::optional<Values> start)
      : book_(std::move(book)),
        has_start_(start.has_value()),
        start_(start ? std::move(*start) : first_goal_state(book_->set)) {}

  [[nodiscard]] const Wording& wording() const override { return wording_; }
  [[nodiscard]] const Planner& planner() const override { return planner_; }

  [[nodiscard]] std::string description() const override {
    if (!book_->file.title.empty()) return book_->file.title;
    if (book_->name == "--rules") return "the given rules";
    return "the rules of " + book_->short_name();
  }
  [[nodiscard]] std::string identity() const override {
    return planner_.family() + ByteWriter()(start_).bytes();
  }
  [[nodiscard]] bool has_costs() const override { return book_->has_costs; }

  [[nodiscard]] Solvability solvability() const override {
    if (auto reason = refutation(book_->set, book_->orbits, start_))
      return {Solvability::Verdict::unsolvable, std::move(*reason)};
    using Kind = StabiliserChain::Way::Kind;
    const Kind way = book_->way_from(start_).second.kind;
    if (way == Kind::none)
      return {Solvability::Verdict::unsolvable,
              "the rules only rearrange the values, and none of the arrangements that they can "
              "make of this start meets the goal"};
    if (way == Kind::found)
      return {Solvability::Verdict::solvable,
              "the rules only rearrange the values, and one of the arrangements that they can make "
              "of this start meets the goal"};
    return {Solvability::Verdict::unknown,
            "no invariant of the rules refutes it, so a search tells"};
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return rule_playback(book_->file, start_);
  }
  [[nodiscard]] std::unique_ptr<Puzzle> starting_at(const SceneValues& state) const override {
    return make_puzzle(book_, book_->file.values_of(state));
  }

  [[nodiscard]] bool can_search_backward() const override { return book_->backward.has_value(); }
  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& method,
                                               Context& context) const override {
    return rule_engine(*book_, start_, method, context);
  }

  [[nodiscard]] DistanceCounts<SceneValues> explore(std::size_t samples,
                                                    Context& context) const override {
    Budget& budget = context.budget;
    Meter meter(budget);
    const RuleSweep sweep(*book_, has_start_ ? std::optional(start_) : std::nullopt, meter);
    DistanceCounts<SceneValues> found;
    MemoryReservation counts(budget.memory());
    const auto count = [&](Cost cost, std::span<const Key> layer) {
      found.add_at_cost(cost, layer.size() / sweep.words, counts, budget);
      for (std::size_t word = 0; word < layer.size(); word += sweep.words) {
        const bool is_sample = found.farthest.size() < samples;
        if (!is_sample && !context.on_state) break;
        const SceneValues state = book_->file.scene_values(sweep.state_at(&layer[word]));
        if (is_sample) found.farthest.push_back(state);
        if (context.on_state) context.on_state(state, cost);
      }
    };
    found.stop = until_stopped([&] {
      if (!sweep.run({.moves = budget.limits().nodes}, context.setup.threads, budget, count)
               .is_complete)
        throw Stopped{Stop::nodes};
    });
    if (found.stop == Stop::none) return found;
    // Free moves may add to the last layer.
    if (book_->has_costs) found.drop_last_cost();
    found.farthest.clear();
    return found;
  }

 private:
  std::shared_ptr<const RuleBook> book_;
  bool has_start_;
  Values start_;
  RuleWording wording_{book_->file, start_};
  RulePlanner planner_{*book_, start_};
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(std::shared_ptr<const RuleBook> book,
                                    std::optional<Values> start) {
  return std::make_unique<RulePuzzle>(std::move(book), std::move(start));
}

}  // namespace puzzlesolve::rules
