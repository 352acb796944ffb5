#include "puzzles/lloyd/graph/graph_approximator.hpp"

#include "puzzles/lloyd/approximate/goal_and_metric.hpp"
#include "puzzles/lloyd/graph/construction.hpp"
#include "puzzles/lloyd/graph/meeting_beams.hpp"
#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/rules/open_goal.hpp"

namespace puzzlesolve::lloyd {
namespace {

class GraphApproximator : public Approximator {
 public:
  GraphApproximator(const Board& board, Context& context)
      : board_(board),
        alike_(with_unnamed_alike(board)),
        graph_(board),
        allowance_{context.budget} {}

  void find_any() override { finish({}); }

  void adopt(const std::vector<MoveCode>& moves) override { offer(moves, "given"); }

  void count_against_limit(std::uint64_t nodes) override {
    allowance_.node_limit -= std::min(nodes, allowance_.nodes_left());
  }

  void shorten(std::optional<std::size_t> width, Cost lower_bound) override {
    if (!has_beams()) return;
    if (width) return try_width(*width);
    // A narrow beam first, whose solution prunes the wide one.
    try_width(width_for(usual_boards / 30));
    if (is_worth_widening(lower_bound)) try_width(width_for(usual_boards));
    // Where corridors mislead them, a small board's beams must be wider still to meet.
    for (int tries = 0; tries < 2 && !have_met_ && is_small() && is_worth_widening(lower_bound);
         ++tries)
      try_width(4 * widest_);
  }

  void improve(Cost lower_bound) override {
    while (has_beams() && is_worth_widening(lower_bound)) try_width(3 * widest_ + 10);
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
  static constexpr double usual_boards = 2e6;

  [[nodiscard]] bool has_beams() const { return TileDistance::is_tabulated(alike_); }
  [[nodiscard]] bool is_small() const { return board_.shape.cells() <= 64; }

  [[nodiscard]] bool is_worth_widening(Cost lower_bound) const {
    return cost() > lower_bound && !saw_all_ && boards_for(widest_) < 1e8;
  }

  /// Of the two beams together.
  [[nodiscard]] double likely_layers() const {
    const double cells = board_.shape.cells();
    const double slides =
        std::min(static_cast<double>(fewest_slides_), 3 * cells * std::sqrt(cells));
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
    const Cost longest = counts_slides ? std::min(fewest_slides_, cost()) - 1 : fewest_slides_;
    const auto boards = static_cast<std::size_t>(std::min(boards_for(width), 1e9)) + 10;
    BeamSlides found = meeting_beams(alike_, {width, boards, longest, is_small()}, allowance_);
    saw_all_ = found.saw_all;
    have_met_ |= found.solves;
    if (found.solves) {
      offer_slides(std::move(found.slides), "beam");
    } else if (!have_met_) {
      finish(std::move(found.slides));
    }
  }

  /// By construction, from where these slides lead.
  void finish(std::vector<MoveCode> slides) {
    Cells cells = alike_.start;
    for (const MoveCode move : slides) std::swap(cells[cell_of(move)], cells[graph_.target(move)]);
    const std::vector<MoveCode> rest =
        construct_solution(graph_, cells, alike_.goal, allowance_.budget);
    allowance_.claim(rest.size());
    for (const MoveCode move : rest) {
      if (!slides.empty() && slides.back() == graph_.inverse(move)) {
        slides.pop_back();
      } else {
        slides.push_back(move);
      }
    }
    allowance_.check(slides.size());
    offer_slides(std::move(slides), "staged");
  }

  void offer_slides(std::vector<MoveCode> slides, std::string_view algorithm) {
    fewest_slides_ = std::min<Cost>(fewest_slides_, std::ssize(slides));
    offer(moves_for_goal_and_metric(board_, std::move(slides)), algorithm);
  }

  void offer(std::vector<MoveCode> moves, std::string_view algorithm) {
    const Cost offered = cost_of_moves(board_, moves);
    if (offered >= best_cost_) return;
    best_cost_ = offered;
    best_.moves = std::move(moves);
    best_.algorithm = algorithm;
    best_.heuristic = algorithm == "beam" ? "guided" : "";
  }

  const Board& board_;
  Board alike_;
  CellGraph graph_;
  NodeAllowance allowance_;
  Solution best_;
  Cost best_cost_ = std::numeric_limits<Cost>::max();
  Cost fewest_slides_ = std::numeric_limits<Cost>::max();
  std::size_t widest_ = 0;
  bool have_met_ = false;
  bool saw_all_ = false;
};

}  // namespace

std::unique_ptr<Approximator> graph_approximator(const Board& board, Context& context) {
  return std::make_unique<GraphApproximator>(board, context);
}

}  // namespace puzzlesolve::lloyd
