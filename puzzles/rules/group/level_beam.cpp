#include "puzzles/rules/group/level_beam.hpp"

#include <unordered_set>

#include "support/bytes.hpp"

namespace puzzlesolve::rules {
namespace {

class LevelBeam {
 public:
  LevelBeam(ShortWords& words, const Wanted& goal, std::size_t width, NodeAllowance& allowance)
      : words_(words),
        goal_(goal),
        width_(width),
        allowance_(allowance),
        kept_(allowance.budget.memory()),
        states_(allowance.budget.memory()) {
    while (levels_.size() <= goal.size())
      levels_.push_back({Buffer<Step>(allowance.budget.memory())});
  }

  std::optional<std::vector<MoveCode>> solve(const Values& start) {
    const MoveWord none{identity(start.size()), {}};
    kept_.push_back({});
    std::ranges::copy(start, states_.extend(start.size()));
    add({&none, 0, 0}, level_after(start, none, 0));
    for (std::size_t level = 0; level < goal_.size(); ++level) expand(level);

    const Buffer<Step>& solutions = levels_.back().steps;
    if (solutions.empty()) return std::nullopt;
    MoveWord whole = none;
    MoveWord longer;
    for (Step step = solutions.back(); step.word != nullptr; step = kept_[step.parent]) {
      words_.alphabet.concatenate(*step.word, whole, longer);
      std::swap(whole, longer);
    }
    return words_.alphabet.moves_of(whole);
  }

 private:
  struct Step {
    const MoveWord* word = nullptr;
    std::size_t parent = 0;
    Cost cost = 0;  ///< It counts from the start.
  };
  /// These steps lead to states in which the level's place is the first that is wrong.
  struct Level {
    Buffer<Step> steps;
    Cost too_dear = std::numeric_limits<Cost>::max();
  };

  [[nodiscard]] bool suits(std::uint8_t value, std::size_t place) const {
    return goal_[place].value_or(value) == value;
  }

  /// A word often puts more than one place right.
  [[nodiscard]] std::size_t level_after(const Values& state, const MoveWord& word,
                                        std::size_t level) const {
    while (level < goal_.size() && suits(state[word.effect[level]], level)) ++level;
    return level;
  }

  void keep_cheapest(Level& level) const {
    std::ranges::stable_sort(level.steps, {}, &Step::cost);
    if (level.steps.size() <= width_) return;
    level.steps.resize(width_);
    level.too_dear = level.steps.back().cost;
  }

  void add(const Step& step, std::size_t reached) {
    Level& level = levels_[reached];
    if (step.cost >= level.too_dear) return;
    level.steps.push_back(step);
    if (reached == goal_.size()) {
      level.too_dear = step.cost;
    } else if (level.steps.size() > 2 * width_) {
      keep_cheapest(level);
    }
  }

  void expand(std::size_t level) {
    const std::size_t places = goal_.size();
    keep_cheapest(levels_[level]);
    const Buffer<Step> steps = std::move(levels_[level].steps);
    std::unordered_set<std::uint64_t> seen;
    Values parent;
    Values state;
    for (const Step& step : steps) {
      parent.assign(&states_[step.parent * places], &states_[step.parent * places] + places);
      permute(parent, step.word->effect, state);
      if (!seen.insert(checksum({reinterpret_cast<const char*>(state.data()), places})).second)
        continue;
      kept_.push_back(step);
      std::ranges::copy(state, states_.extend(places));
      std::size_t tried = 0;
      for (std::size_t source = level + 1; source < places; ++source) {
        if (state[source] == goal_[level]) tried += try_words(state, level, source);
      }
      allowance_.claim(tried, 1);
      if (kept_.size() % states_between_checks == 0) allowance_.check(0);
    }
  }

  /// It goes on from the last state that was kept, and returns how many words it tried.
  std::size_t try_words(const Values& state, std::size_t level, std::size_t source) {
    const Step& last = kept_.back();
    const std::vector<MoveWord>& words = words_.entry(level, source);
    for (const MoveWord& word : words) {
      Cost cost = last.cost + word.cost;
      if (!last.word->letters.empty())
        cost -= words_.alphabet.saving(last.word->letters.back(), word.letters[0]);
      add({&word, kept_.size() - 1, cost}, level_after(state, word, level + 1));
    }
    return words.size();
  }

  static constexpr std::size_t states_between_checks = 64;

  ShortWords& words_;
  const Wanted& goal_;
  std::size_t width_;
  NodeAllowance& allowance_;
  std::vector<Level> levels_;
  Buffer<Step> kept_;
  Buffer<std::uint8_t> states_;  ///< There is one for each step that is kept.
};

}  // namespace

std::vector<MoveCode> solve_by_levels(ShortWords& words, const Values& start, const Wanted& goal,
                                      const StabiliserChain::Way& way, std::size_t width,
                                      NodeAllowance& allowance) {
  if (auto moves = LevelBeam(words, goal, width, allowance).solve(start)) return std::move(*moves);
  // Equal values led into a dead end. The way that is known tells them apart.
  const Wanted distinct(way.permutation.begin(), way.permutation.end());
  return LevelBeam(words, distinct, width, allowance).solve(identity(start.size())).value();
}

}  // namespace puzzlesolve::rules
