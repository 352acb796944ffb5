#include "puzzles/own/own_puzzle.hpp"

#include <set>

#include "model/guided/guided_approximator.hpp"
#include "model/space_engine.hpp"
#include "puzzles/own/known_graph.hpp"
#include "puzzles/view_scripts.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::own {
namespace {

/// A scene's values are the state's number, and the place of its name among the labels.
constexpr Drawing own_drawing{
    "name", view_scripts::own,
    [](const Scene& scene, TextStyle /*style*/) { return scene.labels[scene.values[1]]; }};

class OwnPlayback : public Playback {
 public:
  explicit OwnPlayback(NumberedSpace& space) : space_(space) {
    scene_ = {.drawing = &own_drawing,
              .values = {0, 0},
              .sizes = {1},
              .labels = {space.state_name(0)},
              .changed = {0, 1}};
  }

  std::optional<std::string> play(MoveCode move) override {
    std::optional<Cost> cheapest;
    for (const auto [state, cost] : space_.successors(scene_.values[0])) {
      if (state == move) cheapest = std::min(cheapest.value_or(cost), cost);
    }
    if (!cheapest) throw InputError("a state's successors changed from one call to the next");
    cost_ += space_.has_costs ? *cheapest : 1;
    scene_.values = {move, static_cast<std::uint32_t>(scene_.labels.size())};
    scene_.labels.push_back(space_.state_name(move));
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override { return space_.is_goal(scene_.values[0]); }

 private:
  NumberedSpace& space_;
};

/// A caller may only show that its moves have costs by yielding one. A search that counts moves
/// leaves some states short of the goal's depth unexpanded, so this asks for their moves too before
/// it calls an answer cheapest.
class UncostedEngine : public SpaceEngine<OwnSpace, OwnEstimate> {
 public:
  using SpaceEngine::SpaceEngine;

  Solution solve(Context& context) override {
    Solution solution = SpaceEngine::solve(context);
    if (!solution.optimal || !solution.method->algorithm->counts_moves) return solution;
    const Cost estimate = estimates({}, context.budget).front();
    if (estimate >= solution.length() ||
        until_stopped([&] { expand_to(solution.length()); }) == Stop::none)
      return solution;
    solution.optimal = false;
    solution.lower_bound = estimate;
    return solution;
  }

 private:
  void expand_to(Cost depth) const {
    std::set<MoveCode> seen = {0};
    for (std::vector<MoveCode> layer = {0}; depth > 0; --depth) {
      for (const MoveCode state : std::exchange(layer, {})) {
        for (const MoveCode next : tree().space.moves(state)) {
          if (depth > 1 && seen.insert(next).second) layer.push_back(next);
        }
      }
    }
  }
};

/// A state is its number. All have the same score, since a caller's heuristic chooses A*.
class UnscoredSpace : public guided::Space {
 public:
  UnscoredSpace(NumberedSpace& space, Budget& budget)
      : graph_(std::make_unique<KnownGraph>(space, budget)) {
    constexpr double nanoseconds_in_an_interpreter = 10'000;
    start = {0};
    nanoseconds_per_node = nanoseconds_in_an_interpreter;
  }

  [[nodiscard]] bool is_goal(guided::PackedState state) const override {
    return graph_->is_goal(static_cast<std::uint32_t>(state[0]));
  }
  [[nodiscard]] guided::Score score(guided::PackedState state) const override {
    return is_goal(state) ? 0 : 1;
  }

 private:
  void add_children(guided::PackedState state, guided::Children& children) const override {
    const KnownGraph::Node& node = graph_->expanded(static_cast<std::uint32_t>(state[0]));
    for (std::size_t index = 0; const MoveCode next : *node.successors)
      *children.add({next, node.costs.empty() ? 1 : node.costs[index++]}, 1) = next;
  }

  std::unique_ptr<KnownGraph> graph_;
};

class OwnPlanner : public Planner {
 public:
  explicit OwnPlanner(NumberedSpace& space) : space_(space) {}

  [[nodiscard]] Plan plan(const Request& request, unsigned /*first_level*/,
                          const Context& context) const override {
    constexpr double seconds_of_a_try = 5;
    // With the goal tested on expansion, the answer stands even if moves that it never saw are
    // free.
    const Method method =
        space_.has_costs ? Method{&algorithms::ucs}
                         : Method{.algorithm = &algorithms::bfs, .goal_test = GoalTest::expand};
    if (wants_only_a_proof(request, context)) return plan_of_one(method);
    return {{{method}}, Plan::Approximation::after_proof, seconds_of_a_try};
  }

  [[nodiscard]] bool can_approximate() const override { return true; }
  [[nodiscard]] std::unique_ptr<Approximator> approximator(BestSoFar& best,
                                                           Context& context) const override {
    return std::make_unique<guided::GuidedApproximator>(
        std::make_unique<UnscoredSpace>(space_, context.budget), best, context);
  }

 private:
  NumberedSpace& space_;
};

class OwnWording : public Wording {
 public:
  explicit OwnWording(NumberedSpace& space) : space_(space) {}

  [[nodiscard]] std::string start() const override { return space_.state_name(0); }
  [[nodiscard]] std::string goal() const override { return {}; }
  [[nodiscard]] bool names_moves_by_state(Notation /*notation*/) const override { return true; }
  [[nodiscard]] std::string move_name(MoveCode move, Notation /*notation*/) const override {
    return "to " + space_.state_name(move);
  }
  [[nodiscard]] std::string move_name_at(const SceneValues& state, MoveCode move,
                                         Notation /*notation*/) const override {
    return space_.move_name(state[0], move);
  }

 private:
  NumberedSpace& space_;
};

class OwnPuzzle : public Puzzle {
 public:
  explicit OwnPuzzle(std::shared_ptr<NumberedSpace> space) : space_(std::move(space)) {}

  [[nodiscard]] const Wording& wording() const override { return wording_; }
  [[nodiscard]] const Planner& planner() const override { return planner_; }

  [[nodiscard]] std::string description() const override { return "your own space"; }
  [[nodiscard]] std::string identity() const override { return "own"; }
  [[nodiscard]] bool has_costs() const override { return space_->has_costs; }
  [[nodiscard]] bool calls_back() const override { return true; }
  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return std::make_unique<OwnPlayback>(*space_);
  }

  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& method,
                                               Context& context) const override {
    const auto graph = std::make_shared<KnownGraph>(*space_, context.budget);
    const OwnEstimate estimate{
        graph.get(), method.heuristic == &heuristics::callers ? method.callers_heuristic : nullptr};
    if (has_costs()) return space_engine(CostedOwnSpace(graph), 0, estimate, method);
    return std::make_unique<UncostedEngine>(OwnSpace(graph), 0, estimate, method);
  }

  [[nodiscard]] DistanceCounts<SceneValues> explore(std::size_t /*samples*/,
                                                    Context& /*context*/) const override {
    throw InputError("a space of your own can be searched and compared, but not explored");
  }

 private:
  std::shared_ptr<NumberedSpace> space_;
  OwnWording wording_{*space_};
  OwnPlanner planner_{*space_};
};

class OwnSource : public PuzzleSource {
 public:
  void open(const Opening& /*opening*/) override {}
  PendingJob next(const Budget& /*budget*/) override { return nullptr; }
  [[nodiscard]] std::vector<const HeuristicKind*> chosen_heuristics(
      const HeuristicKind* /*heuristic*/) const override {
    return {&heuristics::zero};
  }
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(std::shared_ptr<NumberedSpace> space) {
  return std::make_unique<OwnPuzzle>(std::move(space));
}

const PuzzleKind& kind() {
  static const PuzzleKind own{"own", "", "", "", {}, make_source<OwnSource>, {&heuristics::zero}};
  return own;
}

}  // namespace puzzlesolve::own
