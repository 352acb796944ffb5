#include "puzzles/lloyd/graph/graph_approximator.hpp"

#include "puzzles/lloyd/approximate/goal_and_metric.hpp"
#include "puzzles/lloyd/graph/shortening.hpp"
#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/rules/open_goal.hpp"

namespace puzzlesolve::lloyd {
namespace {

class GraphApproximator : public Approximator {
 public:
  GraphApproximator(const Board& board, Context& context)
      : board_(board),
        alike_(with_unnamed_alike(board)),

        allowance_{context.budget} {}

  void find_any() override { offer_slides(finish_in_stages(alike_, {}, {}, allowance_), "staged"); }

  void adopt(const std::vector<MoveCode>& moves) override { offer(moves, "given"); }

  void count_against_limit(std::uint64_t nodes) override {
    allowance_.node_limit -= std::min(nodes, allowance_.nodes_left());
  }

  void shorten(std::optional<std::size_t> width, Cost lower_bound) override {
    if (!has_beams()) return;
    if (width) return try_width(*width);
    // Each round's solution prunes the next. The further it is above the bound, the likelier it is
    // that corridors mislead the beams, and that more effort pays.
    for (const auto& [boards, least_ratio] :
         std::span(rounds).first(rounds.size() - (is_small() ? 0 : 1))) {
      if (!is_worth_widening(lower_bound) || ratio_to(lower_bound) < least_ratio) break;
      try_width(width_for(boards));
      if (ratio_to(lower_bound) > 1.5) try_stretches(boards / 2);
    }
  }

  void improve(Cost lower_bound) override {
    while (has_beams() && is_worth_widening(lower_bound)) {
      try_width(3 * widest_ + 10);
      try_stretches(boards_for(widest_) / 2);
    }
  }

  /// No plan for such a board asks.
  void try_for(Cost /*length*/) override {}

  [[nodiscard]] Cost length() const override { return best_.length(); }
  [[nodiscard]] Cost cost() const override { return best_cost_; }

  [[nodiscard]] Solution result() const override {
    Solution solution = best_;
    solution.statistics = allowance_.counts;
    return solution;
  }

 private:
  struct Round {
    double boards;
    double least_ratio;  ///< of the best solution to the lower bound
  };
  static constexpr std::array<Round, 5> rounds = {
      {{5e4, 1}, {3e5, 1}, {1.5e6, 1.25}, {6e6, 2}, {2e7, 3.3}}};

  [[nodiscard]] double ratio_to(Cost lower_bound) const {
    return static_cast<double>(cost()) / static_cast<double>(std::max<Cost>(lower_bound, 1));
  }
  [[nodiscard]] bool has_beams() const { return TileDistance::is_tabulated(alike_); }
  [[nodiscard]] bool is_small() const { return board_.shape.cells() - board_.walls() <= 40; }

  [[nodiscard]] bool is_worth_widening(Cost lower_bound) const {
    return cost() > lower_bound && !saw_all_ && boards_for(widest_) < 1e8;
  }

  /// Of the two beams together.
  [[nodiscard]] double likely_layers() const {
    const double cells = board_.shape.cells();
    const double slides =
        std::min(static_cast<double>(std::ssize(slides_)), 3 * cells * std::sqrt(cells));
    return is_small() ? 2 * slides : slides;
  }

  [[nodiscard]] double boards_for(std::size_t width) const {
    return static_cast<double>(width) * likely_layers();
  }

  /// Larger boards, and more blanks, make each of them dearer.
  [[nodiscard]] std::size_t width_for(double boards) const {
    const double dearness = 1 + board_.shape.cells() / 200.0 + (board_.blanks() - 1) / 4.0;
    return static_cast<std::size_t>(boards / dearness / likely_layers()) + 2;
  }

  void try_width(std::size_t width) {
    widest_ = width;
    const bool counts_slides = board_.costs.empty() && !board_.multi_tile;
    const Cost longest =
        counts_slides ? std::min<Cost>(std::ssize(slides_), cost()) - 1 : std::ssize(slides_);
    const auto boards = static_cast<std::size_t>(std::min(boards_for(width), 1e9)) + 10;
    const BeamEffort effort{width, boards, longest, is_small()};
    BeamSlides found = meeting_beams(alike_, effort, allowance_);
    saw_all_ = found.saw_all;
    have_met_ |= found.solves;
    if (found.solves) {
      offer_slides(std::move(found.slides), "beam");
    } else if (!have_met_) {
      offer_slides(finish_in_stages(alike_, std::move(found.slides), effort, allowance_), "staged");
    }
  }

  void try_stretches(double boards) {
    const auto length = static_cast<double>(slides_.size());
    // Roots, since only those are the same on every processor.
    const double stretch =
        std::min(60 * std::sqrt(std::sqrt(std::sqrt(boards / 25'000))), 0.6 * length);
    // Each stretch needs its own table of distances.
    const double cells = board_.shape.cells();
    if (stretch < 10 || cells * cells * length / stretch > 20 * boards) return;
    Slides slides = slides_;
    const Stop stop = until_stopped([&] {
      shorten_stretches(alike_, slides, static_cast<std::size_t>(stretch),
                        static_cast<std::size_t>(boards / 4 / length) + 5, allowance_);
    });
    offer_slides(std::move(slides), std::string(best_.algorithm));
    if (stop != Stop::none) throw Stopped{stop};
  }

  void offer_slides(Slides slides, const std::string& algorithm) {
    if (slides_.empty() || slides.size() < slides_.size()) slides_ = slides;
    offer(moves_for_goal_and_metric(board_, std::move(slides)), algorithm);
  }

  void offer(std::vector<MoveCode> moves, const std::string& algorithm) {
    const Cost offered = cost_of_moves(board_, moves);
    if (offered >= best_cost_) return;
    best_cost_ = offered;
    best_.moves = std::move(moves);
    best_.algorithm = algorithm;
    best_.heuristic = algorithm == "given" ? "" : "guided";
  }

  const Board& board_;
  Board alike_;
  NodeAllowance allowance_;
  Solution best_;
  Cost best_cost_ = std::numeric_limits<Cost>::max();
  Slides slides_;  ///< the fewest so far
  std::size_t widest_ = 0;
  bool have_met_ = false;
  bool saw_all_ = false;
};

}  // namespace

std::unique_ptr<Approximator> graph_approximator(const Board& board, Context& context) {
  return std::make_unique<GraphApproximator>(board, context);
}

}  // namespace puzzlesolve::lloyd
