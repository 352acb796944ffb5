// Solutions for rules where a proof is out of reach: by the chain of stabilisers if the rules only
// permute, and by the guided searches.
#include "model/guided/guided_approximator.hpp"
#include "puzzles/rules/group/level_beam.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "puzzles/rules/search/scored_rules.hpp"

namespace puzzlesolve::rules {
namespace {

using guided::GuidedApproximator;

class ChainApproximator : public Approximator {
 public:
  ChainApproximator(const RuleBook& book, const Values& start, const StabiliserChain& chain,
                    StabiliserChain::Way way, BestSoFar& best, Context& context)
      : chain_(chain),
        start_(chain_.by_place(start)),
        way_(std::move(way)),
        best_(best),
        words_(chain_, book.set.rules, best.allowance),
        guided_(std::make_unique<ScoredRules>(book, start), best, context) {}

  void find_any() override { try_words(narrowest); }
  void adopt(const std::vector<MoveCode>& moves) override { guided_.adopt(moves); }

  [[nodiscard]] std::optional<std::size_t> usual_width(std::size_t round) const override {
    if (!suits_guided_beam()) return round == 0 ? std::optional(widest_usual) : std::nullopt;
    return guided_.usual_width(round);
  }

  bool try_beam(std::size_t width) override {
    // The words of one width are the stock from which those of the next are made.
    constexpr std::size_t growth = 4;
    const std::size_t own_width = suits_guided_beam() ? width / growth : width;
    while (widest_ < own_width) try_words(std::min(own_width, growth * widest_));
    return !suits_guided_beam() || guided_.try_beam(width);
  }

  bool try_stretches(std::size_t length, std::size_t width) override {
    return guided_.try_stretches(length, width);
  }

 private:
  static constexpr std::size_t narrowest = 400;
  static constexpr std::size_t widest_usual = 16'000;

  /// In a larger space, or one whose pieces have several stickers, the score leads nowhere.
  [[nodiscard]] bool suits_guided_beam() const {
    constexpr std::size_t most_places = 30;
    return chain_.places() <= most_places;
  }

  void try_words(std::size_t width) {
    constexpr std::size_t words_per_state = 4;
    words_.improve(words_per_state * width);
    const std::vector<MoveCode> moves =
        solve_by_levels(words_, start_, chain_.goals[way_.goal], way_, width, best_.allowance);
    widest_ = width;
    guided_.shorten(moves, 0, "staged");
  }

  const StabiliserChain& chain_;
  Values start_;
  StabiliserChain::Way way_;
  BestSoFar& best_;
  ShortWords words_;
  GuidedApproximator guided_;
  std::size_t widest_ = 0;
};

}  // namespace

std::unique_ptr<Approximator> rule_approximator(const RuleBook& book, const Values& start,
                                                BestSoFar& best, Context& context) {
  if (auto [chain, way] = book.way_from(start); way.kind == StabiliserChain::Way::Kind::found)
    return std::make_unique<ChainApproximator>(book, start, *chain, std::move(way), best, context);
  return std::make_unique<GuidedApproximator>(std::make_unique<ScoredRules>(book, start), best,
                                              context);
}

}  // namespace puzzlesolve::rules
