#include "puzzles/rules/rule_generator.hpp"

#include "puzzles/rules/rule_puzzle.hpp"
#include "puzzles/rules/search/census.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

/// Draws evenly among the states near the goal, which in a small space are all. Beyond them it
/// walks backwards.
class RuleGenerator : public Generator {
 public:
  RuleGenerator(std::shared_ptr<const RuleBook> book, std::uint64_t seed)
      : book_(std::move(book)), census_(*book_, std::nullopt), random_(seed) {}

  std::unique_ptr<Puzzle> draw_any(bool solvable, Context& context) override {
    if (!solvable)
      throw InputError("starts for rules are made from the goal, so --unsolvable does not apply");
    list_nearest(context);
    if (end_->is_complete) return make_puzzle(book_, drawn_from(nearest_));
    return make_puzzle(book_, walked(first_goal_state(book_->set), 2000 + random_.below(2)));
  }

  std::unique_ptr<Puzzle> draw_at(Cost distance, const Prover& prove, Context& context) override {
    list_nearest(context);
    if (end_->is_complete || distance < end_->beyond) {
      const auto [first, end] = std::ranges::equal_range(costs_, distance);
      if (first == end)
        throw InputError(format_text("no state of these rules is at distance {}", distance));
      return make_puzzle(
          book_, drawn_from(std::span(nearest_).subspan((first - costs_.begin()) * census_.words,
                                                        (end - first) * census_.words)));
    }
    // A walk goes on while it is too near, and takes back a stretch that leads too far.
    Values state = first_goal_state(book_->set);
    Cost reached = 0;
    for (int tries = 0; tries < 5000; ++tries) {
      Values next = walked(
          state, book_->has_costs ? 1 + random_.below(3)
                                  : std::min<Cost>(distance - reached + random_.below(2), 10'000));
      std::unique_ptr<Puzzle> puzzle = make_puzzle(book_, next);
      const Solution solution = prove(*puzzle);
      if (solution.status == Status::limit) throw Stopped{solution.stop};
      if (solution.cost == distance) return puzzle;
      if (solution.cost > distance) continue;
      state = std::move(next);
      reached = solution.cost;
    }
    return nullptr;
  }

 private:
  void list_nearest(Context& context) {
    if (end_) return;
    nearest_.clear();
    costs_.clear();
    end_ =
        census_.run({.states = 400'000 / census_.words, .moves = 20'000'000}, context.setup.threads,
                    context.budget, [&](Cost cost, std::span<const Key> layer) {
                      nearest_.insert(nearest_.end(), layer.begin(), layer.end());
                      costs_.resize(nearest_.size() / census_.words, cost);
                    });
  }

  Values drawn_from(std::span<const Key> states) {
    return census_.state_at(&states[random_.below(states.size() / census_.words) * census_.words]);
  }

  Values walked(const Values& from, std::uint64_t steps) {
    ByteState state(from);
    while (steps > 0 && backward_.take_random_step(state, random_)) --steps;
    return state.values(book_->set.positions());
  }

  std::shared_ptr<const RuleBook> book_;
  Census census_;
  Program backward_{census_.rules()};
  Random random_;
  std::vector<Key> nearest_;
  std::vector<Cost> costs_;  ///< of each of those
  std::optional<SweepEnd> end_;
};

}  // namespace

std::unique_ptr<Generator> rule_generator(std::shared_ptr<const RuleBook> book,
                                          std::uint64_t seed) {
  return std::make_unique<RuleGenerator>(std::move(book), seed);
}

}  // namespace puzzlesolve::rules
