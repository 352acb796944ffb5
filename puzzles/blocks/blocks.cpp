#include "puzzles/blocks/blocks.hpp"

#include "model/algorithms.hpp"
#include "model/guided/guided_approximator.hpp"
#include "puzzles/blocks/playback.hpp"
#include "puzzles/blocks/search/engines.hpp"
#include "puzzles/blocks/search/estimate.hpp"
#include "puzzles/blocks/search/scored_tray.hpp"
#include "support/bytes.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

class TrayWording : public Wording {
 public:
  explicit TrayWording(const Tray& tray) : tray_(tray) {}

  [[nodiscard]] std::string start() const override { return start_text(tray_); }
  [[nodiscard]] std::string goal() const override { return goal_text(tray_); }

  [[nodiscard]] bool names_moves_by_state(Notation /*notation*/) const override { return true; }
  [[nodiscard]] std::string move_name(MoveCode move, Notation /*notation*/) const override {
    return format_text("cell {} to {}", origin_of(move), target_of(move));
  }
  [[nodiscard]] std::string move_name_at(const SceneValues& state, MoveCode move,
                                         Notation /*notation*/) const override {
    return name_move(tray_, state, move);
  }
  [[nodiscard]] std::string move_in_words(const SceneValues& state, MoveCode move) const override {
    return describe_move(tray_, state, move);
  }

  bool take_move(std::string_view& text, Notation /*notation*/,
                 std::vector<WrittenMove>& moves) const override {
    return take_piece_move(tray_, text, moves);
  }
  [[nodiscard]] std::string move_examples() const override { return "A:R2, B:DL, XR3 or A+2"; }

 private:
  const Tray& tray_;
};

class TrayPlanner : public Planner {
 public:
  TrayPlanner(const Tray& tray, const Places& places) : tray_(tray), places_(places) {}

  [[nodiscard]] Plan plan(const Request& request, unsigned /*first_level*/,
                          const Context& context) const override {
    Plan plan = plan_of_proof(context);
    if (wants_only_a_proof(request, context)) return plan;
    plan.nodes_in_reach = plan.stages.back().node_budget =
        nodes_of_a_try(plan.stages.back().method);
    plan.approximation = Plan::Approximation::after_proof;
    return plan;
  }

  [[nodiscard]] const HeuristicKind* strongest_heuristic() const override {
    return &heuristics::blockers;
  }

  [[nodiscard]] bool can_approximate() const override { return true; }
  [[nodiscard]] std::unique_ptr<Approximator> approximator(BestSoFar& best,
                                                           Context& context) const override {
    return std::make_unique<guided::GuidedApproximator>(scored_tray(places_), best, context);
  }

  [[nodiscard]] std::uint64_t footprint() const override {
    constexpr std::uint64_t bytes_per_kind = 12;
    constexpr std::uint64_t bytes_per_demand = 6;
    return (places_.kinds.size() * bytes_per_kind + places_.demands.size() * bytes_per_demand) *
           places_.cells;
  }

 private:
  [[nodiscard]] Plan plan_of_proof(const Context& context) const {
    const bool is_small = is_tight() && WordSpace::fits(places_);
    if (!is_small && !context.watch && suits_car_sweep(tray_, places_)) return plan_for_cars();
    if (!is_tight()) return plan_of_one({&algorithms::astar, &heuristics::blockers});
    if (context.watch || !WordSpace::fits(places_)) return plan_of_one({&algorithms::bfs});
    // Beyond the cache, the search in layers is faster and smaller.
    constexpr std::uint64_t nodes_in_cache = 2'500'000;
    return {{{{&word_sweep}, nodes_in_cache}, {{&algorithms::bfs}}}};
  }

  /// A* comes first on a loose board, where a short solution needs few of its nodes. Where the
  /// sweep could not hold all cars, it gets a brief try with those that matter.
  [[nodiscard]] Plan plan_for_cars() const {
    constexpr std::uint64_t nodes_of_brief_try = 1'000'000;
    constexpr std::uint64_t nodes_of_easy_jam = 20'000;
    const Method guided{&algorithms::astar, &heuristics::blockers};
    const bool holds_all = car_sweep_holds_all(tray_, places_);
    Plan plan;
    if (!is_tight()) plan.stages.push_back({guided, nodes_of_easy_jam});
    plan.stages.push_back({{&car_sweep}, holds_all ? unlimited : nodes_of_brief_try});
    if (!holds_all) plan.stages.push_back({guided});
    return plan;
  }

  /// They take about five seconds.
  [[nodiscard]] std::uint64_t nodes_of_a_try(const Method& method) const {
    constexpr std::uint64_t per_node_of_cars = 120;
    constexpr std::uint64_t nanoseconds = 5'000'000'000;
    constexpr std::uint64_t per_node_in_a_word = 40;
    constexpr std::uint64_t per_node = 100;
    constexpr std::uint64_t per_piece = 11;
    if (method.algorithm == &car_sweep) return nanoseconds / per_node_of_cars;
    if (is_tight() && WordSpace::fits(places_)) return nanoseconds / per_node_in_a_word;
    return nanoseconds / (per_node + per_piece * tray_.pieces.size());
  }

  /// In a tight tray nearly all moves are detours, and an estimate spares too few to repay itself.
  [[nodiscard]] bool is_tight() const {
    constexpr int most_empty_among_cars = 24;
    constexpr int most_empty_among_blocks = 7;
    const auto empty = std::ranges::count(tray_.start_values(), 0);
    return places_.demands.size() <= 2 &&
           empty <= (tray_.has_only_cars() ? most_empty_among_cars : most_empty_among_blocks);
  }

  const Tray& tray_;
  const Places& places_;
};

class TrayPuzzle : public Puzzle {
 public:
  explicit TrayPuzzle(Tray tray) : tray_(std::move(tray)), places_(tray_) {}

  [[nodiscard]] const Wording& wording() const override { return wording_; }
  [[nodiscard]] const Planner& planner() const override { return planner_; }

  [[nodiscard]] std::string description() const override {
    return format_text("{}x{} board of {}", tray_.width, tray_.height(),
                       count_of(tray_.pieces.size(), tray_.has_only_cars() ? "car" : "block"));
  }

  [[nodiscard]] std::string identity() const override {
    ByteWriter writer;
    writer(tray_.width, tray_.start_values(), tray_.kept_empty, tray_.metric);
    for (const Piece& piece : tray_.pieces) writer(piece.freedom, piece.kind, piece.goal_cells);
    if (!tray_.gates.empty())
      writer(std::ranges::find(tray_.pieces, true, &Piece::keeps_gate)->kind);
    return "blocks" + writer.bytes();
  }

  [[nodiscard]] Solvability solvability() const override {
    if (const Demand* const demand = places_.hopeless_demand())
      return {Solvability::Verdict::unsolvable,
              format_text("piece {} could not get to its place in the goal even if it were alone",
                          in_quotes(demand->name))};
    return {Solvability::Verdict::unknown,
            "no rule tells whether rigid pieces can reach a goal, so a search does"};
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override { return tray_playback(tray_); }
  [[nodiscard]] std::unique_ptr<Puzzle> starting_at(const SceneValues& state) const override {
    return make_puzzle(tray_.at_position(state));
  }

  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& method,
                                               Context& /*context*/) const override {
    if (method.algorithm == &car_sweep) return car_engine(tray_, places_);
    return method.algorithm == &word_sweep ? sweep_engine(tray_, places_)
                                           : make_engine(tray_, places_, method);
  }

  [[nodiscard]] DistanceCounts<SceneValues> explore(std::size_t samples,
                                                    Context& context) const override {
    return explore_tray(tray_, places_, samples, context);
  }

 private:
  Tray tray_;
  Places places_;
  TrayWording wording_{tray_};
  TrayPlanner planner_{tray_, places_};
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(Tray tray) {
  return std::make_unique<TrayPuzzle>(std::move(tray));
}

}  // namespace puzzlesolve::blocks
