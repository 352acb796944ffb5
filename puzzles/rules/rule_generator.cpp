// Random starts for a rule file, from which a goal can be reached.
#include <ranges>
#include <unordered_set>

#include "puzzles/rules/group/level_beam.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "puzzles/rules/search/rule_sweep.hpp"
#include "support/bytes.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

/// It draws evenly among the states near the goal, which in a small space are all. In a larger one
/// it draws from the chain of stabilisers if there is one, and otherwise walks backwards.
class RuleGenerator : public Generator {
 public:
  RuleGenerator(std::shared_ptr<const RuleBook> book, std::uint64_t seed, Budget& budget)
      : book_(std::move(book)),
        meter_(budget),
        sweep_(*book_, std::nullopt, meter_),
        backward_(sweep_.rules(), meter_),
        random_(seed) {
    meter_.add(book_->bytes);
  }

  std::unique_ptr<Puzzle> draw_any(bool solvable, Context& context) override {
    if (!solvable)
      throw InputError("starts for rules are made from the goal, so --unsolvable does not apply");
    list_nearest(context);
    is_from_chain_ = !end_->is_complete && book_->has_one_goal && book_->chain() != nullptr;
    if (is_from_chain_)
      return make_puzzle(book_, book_->chain()->shuffled(first_goal_state(book_->set), random_));
    if (!end_->is_complete)
      return make_puzzle(book_, walked(first_goal_state(book_->set),
                                       steps_to_mix + random_.below(2), context.budget));
    const bool has_only_goals = goal_words_ == nearest_.size();
    return make_puzzle(book_,
                       drawn_from(std::span(nearest_).subspan(has_only_goals ? 0 : goal_words_)));
  }

  std::unique_ptr<Puzzle> draw_at(Cost distance, const Prover& prove, Context& context) override {
    list_nearest(context);
    if (end_->is_complete || distance < end_->beyond) {
      const auto [first, end] = std::ranges::equal_range(costs_, distance);
      if (first == end)
        throw InputError(format_text("no state of these rules is at distance {}", distance));
      return make_puzzle(
          book_, drawn_from(std::span(nearest_).subspan((first - costs_.begin()) * sweep_.words,
                                                        (end - first) * sweep_.words)));
    }
    // A walk goes on while it is too near, and takes back a stretch that leads too far.
    Values state = first_goal_state(book_->set);
    Cost reached = 0;
    for (int tries = 0; tries < most_stretches; ++tries) {
      Values next = walked(
          state,
          book_->has_costs ? 1 + random_.below(3)
                           : std::min<Cost>(distance - reached + random_.below(2), longest_stretch),
          context.budget);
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

  std::vector<MoveCode> scramble_of(const Puzzle& puzzle, const Prover& solve,
                                    Context& context) override {
    if (!book_->has_one_goal) return Generator::scramble_of(puzzle, solve, context);
    std::vector<Values> states = {book_->file.values_of(puzzle.playback()->scene().values)};
    const std::vector<MoveCode> solution =
        is_from_chain_ ? quick_solution(states[0], context.budget) : solve(puzzle).moves;
    for (const MoveCode move : solution)
      states.push_back(book_->set.rules[move].applied_to(states.back()));
    std::vector<MoveCode> scramble;
    for (const MoveCode move : std::views::reverse(solution)) {
      const Values later = std::move(states.back());
      states.pop_back();
      take_back(move, later, states.back(), scramble, context.budget);
    }
    return scramble;
  }

 private:
  static constexpr std::uint64_t steps_to_mix = 2000;
  static constexpr int most_stretches = 5000;
  static constexpr Cost longest_stretch = 10'000;
  static constexpr std::size_t most_listed_words = 400'000;
  static constexpr std::uint64_t most_listing_moves = 20'000'000;

  struct Fork {
    ByteState state;
    std::vector<std::uint32_t> untried = {};  ///< backward rules
  };

  /// A scramble need not be short, so it gets no proof and only a narrow beam.
  std::vector<MoveCode> quick_solution(const Values& start, Budget& budget) {
    constexpr std::size_t width = 400;
    const StabiliserChain& chain = *book_->chain();
    const StabiliserChain::Way way = chain.way_from(start);
    if (way.kind != StabiliserChain::Way::Kind::found)
      throw InputError("no scramble was found for a start; leave out --format moves");
    if (!words_) words_.emplace(chain, book_->set.rules, allowance_).improve(4 * width);
    NodeAllowance allowance{budget};
    return solve_by_levels(*words_, chain.by_place(start), chain.goals[0], way, width, allowance);
  }

  /// It adds one rule that undoes the move or, failing that, repeats the move until it is undone.
  void take_back(MoveCode move, Values state, const Values& earlier, std::vector<MoveCode>& moves,
                 const Budget& budget) const {
    const std::vector<Rule>& rules = book_->set.rules;
    for (; state != earlier; state = rules[moves.back()].applied_to(state)) {
      budget.check();
      const auto undoing = std::ranges::find_if(rules, [&](const Rule& rule) {
        return rule.test.matches(state.data()) && rule.applied_to(state) == earlier;
      });
      if (undoing == rules.end() && !rules[move].as_permutation(book_->set.positions()))
        throw InputError(format_text("no rule undoes {}, so these starts have no scrambles",
                                     in_quotes(book_->file.full_name(move))));
      moves.push_back(undoing == rules.end() ? move
                                             : static_cast<MoveCode>(undoing - rules.begin()));
    }
  }

  void list_nearest(Context& context) {
    if (end_) return;
    nearest_.clear();
    costs_.clear();
    end_ = sweep_.run({.states = most_listed_words / sweep_.words, .moves = most_listing_moves},
                      context.setup.threads, context.budget,
                      [&](Cost cost, std::span<const Key> layer) {
                        if (nearest_.empty()) goal_words_ = layer.size();
                        nearest_.insert(nearest_.end(), layer.begin(), layer.end());
                        costs_.resize(nearest_.size() / sweep_.words, cost);
                      });
  }

  Values drawn_from(std::span<const Key> states) {
    return sweep_.state_at(&states[random_.below(states.size() / sweep_.words) * sweep_.words]);
  }

  /// Where rules overwrite values unseen, most predecessors are dead ends, and a plain walk would
  /// stay beside the goal. So this one meets no state twice, and backs out of dead ends. If it
  /// cannot take all its steps, it gives the end of its longest path.
  Values walked(const Values& from, std::size_t steps, const Budget& budget) {
    constexpr int most_tries = 100'000;
    std::unordered_set<std::uint64_t> seen;
    std::vector<Fork> path;
    const auto enter_if_new = [&](const ByteState& state) {
      if (!seen.insert(checksum(state.bytes(), from.size())).second) return;
      Fork& fork = path.emplace_back(Fork{state});
      backward_.for_each_rule(state, [&](std::uint32_t rule) { fork.untried.push_back(rule); });
    };
    enter_if_new(ByteState(from));
    ByteState farthest(from);
    std::size_t longest = 0;
    for (int tries = 0; tries < most_tries && !path.empty() && longest < steps; ++tries) {
      budget.check();
      std::vector<std::uint32_t>& untried = path.back().untried;
      if (untried.empty()) {
        path.pop_back();
        continue;
      }
      std::swap(untried[random_.below(untried.size())], untried.back());
      ByteState earlier;
      backward_.apply(path.back().state, untried.back(), earlier);
      untried.pop_back();
      enter_if_new(earlier);
      if (path.size() - 1 <= longest || book_->goals.has_match(path.back().state)) continue;
      longest = path.size() - 1;
      farthest = path.back().state;
    }
    return farthest.values(book_->set.positions());
  }

  std::shared_ptr<const RuleBook> book_;
  Meter meter_;
  RuleSweep sweep_;
  Program backward_;
  Random random_;
  std::vector<Key> nearest_;
  std::size_t goal_words_ = 0;  ///< the goals come first among them
  std::vector<Cost> costs_;     ///< of each
  std::optional<SweepEnd> end_;
  bool is_from_chain_ = false;  ///< It is about the last draw.
  NodeAllowance allowance_{meter_.budget};
  std::optional<ShortWords> words_;
};

}  // namespace

std::unique_ptr<Generator> rule_generator(std::shared_ptr<const RuleBook> book, std::uint64_t seed,
                                          Budget& budget) {
  return std::make_unique<RuleGenerator>(std::move(book), seed, budget);
}

}  // namespace puzzlesolve::rules
