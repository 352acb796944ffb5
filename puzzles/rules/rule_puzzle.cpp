#include "puzzles/rules/rule_puzzle.hpp"

#include "model/exploration.hpp"
#include "puzzles/rules/pieces/piece_exploration.hpp"
#include "puzzles/rules/rule_planner.hpp"
#include "puzzles/rules/rule_playback.hpp"
#include "puzzles/rules/search/rule_sweep.hpp"
#include "support/bytes.hpp"

namespace puzzlesolve::rules {
namespace {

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
    // A table has room for every placing of the pieces, of which the rules may reach very few.
    constexpr std::uint64_t fewest_states_for_a_table = 100'000;
    const std::optional<Values> root = has_start_ ? std::optional(start_) : std::nullopt;
    if (!context.on_state && context.budget.limits().nodes == unlimited &&
        book_->pieces_for(start_, context.budget)) {
      DistanceCounts<SceneValues> few =
          explore_by_sweep(root, {.states = fewest_states_for_a_table}, samples, context);
      if (few.stop != Stop::nodes) return few;
      if (auto found = explore_in_table(*book_, root, samples, context))
        return as_scenes(std::move(*found),
                         [&](const Values& state) { return book_->file.scene_values(state); });
    }
    return explore_by_sweep(root, {.moves = context.budget.limits().nodes}, samples, context);
  }

 private:
  [[nodiscard]] DistanceCounts<SceneValues> explore_by_sweep(const std::optional<Values>& root,
                                                             SweepLimits limits,
                                                             std::size_t samples,
                                                             Context& context) const {
    Budget& budget = context.budget;
    Meter meter(budget);
    const RuleSweep sweep(*book_, root, meter);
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
      if (!sweep.run(limits, context.setup.threads, budget, count).is_complete)
        throw Stopped{Stop::nodes};
    });
    if (found.stop == Stop::none) return found;
    // Free moves may add to the last layer.
    if (book_->has_costs) found.drop_last_cost();
    found.farthest.clear();
    return found;
  }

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
