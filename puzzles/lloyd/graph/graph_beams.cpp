// Short solutions for boards with walls or wrapping: one by construction, and then ever wider
// beams.
//
// Construction solves any solvable board. Then two beams, from the start and from the goal, try to
// meet. A tile at distance d adds d + 0.4 d^2 to a board's score. The beams are widened while the
// best solution is far above the lower bound. Above 40 free cells there is only one beam, and
// construction finishes from where it ends. Stretches of about 70 moves are then solved anew by
// such beams.
#include "puzzles/lloyd/approximate/goal_and_metric.hpp"
#include "puzzles/lloyd/graph/shortening.hpp"
#include "puzzles/lloyd/heuristics/tile_distance.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"

namespace puzzlesolve::lloyd {
namespace {

class GraphBeams : public Approximator {
 public:
  GraphBeams(const Board& board, BestSoFar& best)
      : board_(board), alike_(with_unnamed_alike(board)), best_(best) {}

  void find_any() override { offer(finish_in_stages(alike_, {}, {}, best_.allowance), "staged"); }
  void adopt(const std::vector<MoveCode>& moves) override {
    best_.offer(moves, cost_of_moves(board_, moves), "given");
  }

  /// Each round's solution prunes the next. The further it is above the bound, the likelier it is
  /// that corridors mislead the beams, and that more effort pays.
  [[nodiscard]] std::optional<std::size_t> usual_width(std::size_t round) const override {
    if (round >= rounds.size() - (is_small() ? 0 : 1) ||
        ratio_to_bound() < rounds.at(round).least_ratio)
      return std::nullopt;
    return static_cast<std::size_t>(rounds.at(round).boards / work_per_board() / likely_layers()) +
           2;
  }

  bool try_beam(std::size_t width) override {
    constexpr double most_boards = 1e8;
    constexpr double ratio_worth_stretches = 1.5;
    if (!TileDistance::is_tabulated(alike_)) return false;
    const double boards = static_cast<double>(width) * likely_layers();
    const bool counts_slides = board_.costs.empty() && !board_.multi_tile;
    const Cost longest =
        counts_slides ? std::min<Cost>(std::ssize(slides_), best_.cost) - 1 : std::ssize(slides_);
    const BeamEffort effort{width,
                            static_cast<std::size_t>(std::min(boards, 10 * most_boards)) + 10,
                            longest, is_small()};
    BeamSlides found = meeting_beams(alike_, effort, best_.allowance);
    have_met_ |= found.solves;
    if (found.solves) {
      offer(std::move(found.slides), "beam");
    } else if (!have_met_) {
      offer(finish_in_stages(alike_, std::move(found.slides), effort, best_.allowance), "staged");
    }
    if (ratio_to_bound() > ratio_worth_stretches) spend_on_stretches(boards * work_per_board() / 2);
    return !found.saw_all && boards < most_boards;
  }

  bool try_stretches(std::size_t length, std::size_t width) override {
    if (!TileDistance::is_tabulated(alike_)) return false;
    Slides slides = slides_;
    const Stop stop =
        until_stopped([&] { shorten_stretches(alike_, slides, length, width, best_.allowance); });
    offer(std::move(slides), best_.algorithm);
    if (stop != Stop::none) throw Stopped{stop};
    return true;
  }

 private:
  struct Round {
    double boards;
    double least_ratio;  ///< The best solution must be so many times the lower bound.
  };
  static constexpr std::array<Round, 5> rounds = {
      {{5e4, 1}, {3e5, 1}, {1.5e6, 1.25}, {6e6, 2}, {2e7, 3.3}}};
  static constexpr int most_small_cells = 40;

  [[nodiscard]] double ratio_to_bound() const {
    return static_cast<double>(best_.cost) /
           static_cast<double>(std::max<Cost>(best_.lower_bound, 1));
  }
  [[nodiscard]] bool is_small() const {
    return board_.shape.cells() - board_.walls() <= most_small_cells;
  }

  /// A small board has two beams, and their layers are counted together.
  [[nodiscard]] double likely_layers() const {
    const double cells = board_.shape.cells();
    const double slides =
        std::min(static_cast<double>(std::ssize(slides_)), 3 * cells * std::sqrt(cells));
    return is_small() ? 2 * slides : slides;
  }

  /// A board of so many cells, or with so many more blanks, takes twice the work of a tiny one.
  [[nodiscard]] double work_per_board() const {
    constexpr double cells_that_double = 200;
    constexpr double blanks_that_double = 4;
    return 1 + board_.shape.cells() / cells_that_double +
           (board_.blanks() - 1) / blanks_that_double;
  }

  /// A stretch grows with the eighth root of the effort. Unlike a power, roots are the same on
  /// every processor.
  void spend_on_stretches(double boards) {
    constexpr double usual_boards = 25'000;
    constexpr double usual_stretch = 60;
    constexpr double shortest_stretch = 10;
    constexpr double most_of_solution = 0.6;
    constexpr double distances_per_board = 20;
    const auto length = static_cast<double>(slides_.size());
    const double growth = std::sqrt(std::sqrt(std::sqrt(boards / usual_boards)));
    const double stretch = std::min(usual_stretch * growth, most_of_solution * length);
    // Each stretch needs its own table of distances.
    const double cells = board_.shape.cells();
    if (stretch < shortest_stretch ||
        cells * cells * length / stretch > distances_per_board * boards)
      return;
    try_stretches(static_cast<std::size_t>(stretch),
                  static_cast<std::size_t>(boards / 4 / length) + 5);
  }

  void offer(Slides slides, std::string_view algorithm) {
    if (slides_.empty() || slides.size() < slides_.size()) slides_ = slides;
    std::vector<MoveCode> moves = moves_for_goal_and_metric(board_, std::move(slides));
    const Cost cost = cost_of_moves(board_, moves);
    best_.offer(std::move(moves), cost, algorithm);
  }

  const Board& board_;
  Board alike_;
  BestSoFar& best_;
  Slides slides_;  ///< These are the fewest so far.
  bool have_met_ = false;
};

}  // namespace

std::unique_ptr<Approximator> graph_beams(const Board& board, BestSoFar& best) {
  return std::make_unique<GraphBeams>(board, best);
}

}  // namespace puzzlesolve::lloyd
