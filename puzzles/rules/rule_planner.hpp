// The plans for a start under a file's rules: a blind search first, and then each tier of pattern
// databases once the search has cost about as much as that tier will. Costs are fixed estimates in
// nanoseconds, and not measurements, so the counts of nodes are the same on every run.
#pragma once

#include "model/planner.hpp"
#include "puzzles/rules/patterns/pattern_kinds.hpp"
#include "puzzles/rules/rule_book.hpp"

namespace puzzlesolve::rules {

class RulePlanner : public Planner {
 public:
  /// Both must outlive it.
  RulePlanner(const RuleBook& book, const Values& start) : book_(book), start_(start) {}

  [[nodiscard]] Plan plan(const Request& request, unsigned first_level,
                          const Context& context) const override;
  [[nodiscard]] bool can_approximate() const override;
  [[nodiscard]] std::unique_ptr<Approximator> approximator(BestSoFar& best,
                                                           Context& context) const override;
  [[nodiscard]] std::string family() const override;

 private:
  /// It gives a blind search, and then one for each tier that fits.
  [[nodiscard]] std::vector<Level> levels(double dearest_tables, const Context& context) const;
  /// Each gives the nanoseconds that the tier's tables will take, if they fit the memory.
  [[nodiscard]] std::optional<double> cost_of_hashed(const PatternKind& tier,
                                                     const Context& context) const;
  [[nodiscard]] std::optional<double> cost_of_dense(const std::shared_ptr<const PieceModel>& model,
                                                    const PatternKind& tier,
                                                    const Context& context) const;
  [[nodiscard]] double cost_of_node(const Algorithm& algorithm) const;
  [[nodiscard]] Method blind_method() const;

  const RuleBook& book_;
  const Values& start_;
};

}  // namespace puzzlesolve::rules
