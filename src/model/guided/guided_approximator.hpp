// The Approximator for any puzzle that can give its states a score.
#pragma once

#include <memory>

#include "model/guided/searches.hpp"
#include "model/guided/shortening.hpp"

namespace puzzlesolve::guided {

class GuidedApproximator : public Approximator {
 public:
  /// The last two must outlive it.
  GuidedApproximator(std::unique_ptr<Space> space, BestSoFar& best, Context& context)
      : space_(std::move(space)), best_(best), context_(context) {}

  [[nodiscard]] bool cannot_fail() const override { return false; }
  /// A beam, a greedy search and a depth-first search take turns, with ever more nodes.
  void find_any() override;
  void adopt(const std::vector<MoveCode>& moves) override { shorten(moves, 0, "given"); }

  [[nodiscard]] std::optional<std::size_t> usual_width(std::size_t round) const override;
  bool try_beam(std::size_t width) override;
  bool try_stretches(std::size_t length, std::size_t width) override;

  /// It offers the moves, or a cheaper route among so many states near them. It returns whether
  /// that is the best so far.
  bool shorten(const std::vector<MoveCode>& moves, std::size_t states, std::string_view found_by);

 private:
  void prepare_scores();
  Finding run_beam(std::size_t width);
  void shorten_once();
  [[nodiscard]] bool has_slack() const;
  [[nodiscard]] double nodes_in(double seconds) const;

  std::unique_ptr<Space> space_;
  BestSoFar& best_;
  Context& context_;
  bool has_scores_ = false;
  std::size_t widest_ = 0;
  std::uint64_t nodes_of_widest_ = 0;
  std::uint64_t nodes_spent_ = 0;
  std::size_t stretch_width_ = 1;
};

}  // namespace puzzlesolve::guided
