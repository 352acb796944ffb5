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

Values values_of(const SceneValues& state, const RuleFile& file) {
  const SceneValues firsts = file.scene_values(Values(state.size()));
  Values values;
  for (const std::uint32_t value : state)
    values.push_back(static_cast<std::uint8_t>(value - firsts[values.size()]));
  return values;
}

class RuleWording : public Wording {
 public:
  RuleWording(const RuleFile& file, const Values& start) : file_(file), start_(start) {}

  [[nodiscard]] std::string start() const override { return file_.text_of(start_); }
  [[nodiscard]] std::string goal() const override { return file_.goal_text(); }

  [[nodiscard]] bool names_moves_by_state(Notation /*notation*/) const override { return true; }
  [[nodiscard]] std::string move_name(MoveCode move, Notation /*notation*/) const override {
    return file_.full_name(move);
  }
  [[nodiscard]] std::string move_name_at(const SceneValues& state, MoveCode move,
                                         Notation /*notation*/) const override {
    return file_.name_at(values_of(state, file_), move);
  }

  bool take_move(std::string_view& text, Notation /*notation*/,
                 std::vector<WrittenMove>& moves) const override {
    const std::optional<MoveCode> label = take_label(file_, text);
    if (label) moves.push_back({.code = *label});
    return label.has_value();
  }
  [[nodiscard]] std::string move_examples() const override {
    return file_.written.empty() ? "a rule's label" : in_quotes(file_.written[0].label);
  }

 private:
  const RuleFile& file_;
  const Values& start_;
};

class RulePlanner : public Planner {
 public:
  RulePlanner(const RuleBook& book, const Values& start) : book_(book), start_(start) {}

  /// Level 0 is blind, and each later one has a tier of databases. The unit of cost is a node of
  /// A*.
  [[nodiscard]] Plan plan(const Request& /*request*/, unsigned first_level,
                          const Context& context) const override {
    constexpr std::uint64_t bytes_to_build_a_state = 200;
    constexpr double cost_of_blind_search = 200'000;
    constexpr double cost_to_build_a_state = 2;
    constexpr double cost_to_load_a_state = cost_to_build_a_state / 50;
    constexpr double cost_of_idastar_node = 1.0 / 15;
    PatternOrder order = pattern_order(book_, start_, 0, context.budget);
    std::vector<Level> levels = {{blind_method(), 1, 0}};
    for (const PatternTier& tier : pattern_tiers) {
      if (tier.states * bytes_to_build_a_state > context.resources.settings.bytes) break;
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
      const double cost = std::max(of_tables, cost_of_blind_search);
      levels.push_back(book_.pruning().leaves_a_tree
                           ? Level{{&algorithms::idastar, &tier}, cost_of_idastar_node, cost}
                           : Level{{&algorithms::astar, &tier}, 1, cost});
    }
    return {stages_that_repay_tables(levels, first_level)};
  }

  [[nodiscard]] std::string family() const override {
    return "rules" + ByteWriter()(book_.hash).bytes();
  }

 private:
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
    return {Solvability::Verdict::unknown,
            "no invariant of the rules refutes it, so a search tells"};
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return rule_playback(book_->file, start_);
  }
  [[nodiscard]] std::unique_ptr<Puzzle> starting_at(const SceneValues& state) const override {
    return make_puzzle(book_, values_of(state, book_->file));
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
