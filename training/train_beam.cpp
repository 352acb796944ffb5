// Learns the weights of the guided beam, and prints weights.inc.
//
// It plays seeded random boards with a narrow beam. Of the members of a layer, the one from which
// the solution descends should have scored best, so each batch takes a Newton step, feature by
// feature, on the softmax loss of that choice.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "puzzles/lloyd/approximate/guided_beam.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "support/machine.hpp"

namespace puzzlesolve::lloyd {
namespace {

constexpr double units_per_weight = 1024;
constexpr std::size_t phases = phase_floors.size();
/// One batch.
constexpr auto shapes = std::to_array<Shape>(
    {{20, 20}, {13, 13}, {10, 10}, {4, 16}, {9, 8}, {7, 7}, {7, 7}, {7, 7}, {7, 7}, {8, 5},
     {6, 6},   {6, 6},   {6, 6},   {6, 6},  {3, 9}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {4, 4}});

using Vector = std::vector<double>;
using ByPhase = std::array<Vector, phases>;

ByPhase zeros() {
  ByPhase all;
  all.fill(Vector(features::count));
  return all;
}

Vector features_of(const PaddedBoard& board, const SolvingPlan& plan) {
  const SolvingPlan::Amounts amounts = plan.amounts(board, plan.open_turn(board), board.blank);
  Vector all(amounts.begin(), amounts.end());
  all.resize(features::count);
  features::for_each_local(board, [&](features::Term term) { all[term.feature] += term.amount; });
  return all;
}

/// The first and second derivatives of the loss.
struct Lesson {
  ByPhase slope = zeros();
  ByPhase curvature = zeros();
  double moves = 0;
  double gained = 0;  ///< of the Manhattan sum
  double left = 0;

  /// The last of the members is the one that won.
  void add(std::size_t phase, const std::vector<Vector>& members, const PhaseWeights& weights) {
    const Vector& winner = members.back();
    Vector odds;
    double total = 0;
    for (const Vector& member : members) {
      double lead = 0;
      for (int feature = 0; feature < features::count; ++feature)
        lead += weights[feature] * (winner[feature] - member[feature]);
      total += odds.emplace_back(std::exp(std::min(lead / units_per_weight, 20.0)));
    }
    for (int feature = 0; feature < features::count; ++feature) {
      double mean = 0;
      double square = 0;
      for (std::size_t index = 0; index < members.size(); ++index) {
        const double gap = winner[feature] - members[index][feature];
        mean += gap * odds[index];
        square += gap * gap * odds[index];
      }
      slope[phase][feature] += mean / total;
      curvature[phase][feature] += square / total - mean * mean / total / total;
    }
  }
};

Lesson play(Shape shape, std::uint64_t seed, const Weights& weights) {
  constexpr std::size_t rivals = 6;
  Random random(seed);
  const Board board =
      BoardGenerator(numbered_board(shape, NamedGoal::last), random.next()).uniform(true);
  // Backwards, the blank's home may be anywhere.
  const Workspace start = random.below(2) == 0 ? Workspace::between(shape, board.start, board.goal)
                                               : Workspace::between(shape, board.goal, board.start);
  struct Layer {
    SolvingPlan plan;
    std::size_t phase;
    std::vector<Vector> members = {};
  };
  std::map<std::size_t, Layer> layers;
  const std::size_t width = shape.cells() > 200  ? 60
                            : shape.cells() > 60 ? 250
                            : shape.cells() > 16 ? 600
                                                 : 100;
  const std::size_t spacing = 2 + shape.cells() / 25;
  const std::size_t first = random.below(spacing);
  const auto watch = [&](const BeamSettings::Sighting& seen) {
    if (seen.depth % spacing != first || random.below(width) >= rivals) return;
    Layer& layer = layers.try_emplace(seen.depth, Layer{seen.plan, seen.phase}).first->second;
    layer.members.push_back(features_of(seen.board, seen.plan));
  };
  Budget budget{Options()};
  NodeAllowance allowance{budget};
  const BeamRoute route =
      guided_beam(start, {.width = width, .weights = &weights, .watch = watch}, allowance);

  Lesson lesson;
  Workspace end = start;
  end.play(route.moves);
  lesson.moves = static_cast<double>(route.moves.size());
  lesson.left = static_cast<double>(end.manhattan());
  lesson.gained = static_cast<double>(start.manhattan()) - lesson.left;
  PaddedBoard padded(start);
  for (std::size_t depth = 0; depth < route.moves.size(); padded.play(route.moves[depth++])) {
    const auto layer = layers.find(depth);
    if (layer == layers.end()) continue;
    auto& [plan, phase, members] = layer->second;
    members.push_back(features_of(padded, plan));
    lesson.add(phase, members, weights[phase]);
  }
  return lesson;
}

Weights rounded(const ByPhase& exact) {
  Weights weights{};
  for (std::size_t phase = 0; phase < phases; ++phase) {
    for (int feature = 0; feature < features::count; ++feature)
      weights[phase][feature] = static_cast<std::int16_t>(
          std::lround(std::clamp(exact[phase][feature], -30.0, 30.0) * units_per_weight));
  }
  return weights;
}

Weights train(std::size_t batches) {
  constexpr double damping = 3;
  ByPhase exact = zeros();
  for (Vector& weights : exact) {
    weights[features::steps] = 0.4;
    weights[features::squares] = weights[features::toll] = 0.1;
    weights[features::turns_done] = -0.3;
    weights[features::blank_to_tile] = weights[features::tile_to_home] = 0.08;
  }
  ByPhase curvature = zeros();
  std::map<Shape, std::array<double, 3>> tally;
  for (std::size_t batch = 0; batch < batches; ++batch) {
    const Weights weights = rounded(exact);
    std::vector<Lesson> lessons(shapes.size());
    parallel_for(shapes.size(), available_cores(), [&](std::size_t game) {
      lessons[game] = play(shapes[game], batch * shapes.size() + game + 1'000'000, weights);
    });
    const double rate = 0.06 * (1.02 - static_cast<double>(batch) / static_cast<double>(batches));
    for (std::size_t phase = 0; phase < phases; ++phase) {
      for (int feature = 0; feature < features::count; ++feature) {
        double slope = 0;
        double bend = 0;
        for (const Lesson& lesson : lessons) {
          slope += lesson.slope[phase][feature];
          bend += lesson.curvature[phase][feature];
        }
        double& usual = curvature[phase][feature];
        usual += (bend - usual) / static_cast<double>(std::min<std::size_t>(batch + 1, 10));
        exact[phase][feature] -= rate * slope / (usual + damping);
      }
    }
    for (std::size_t game = 0; game < shapes.size(); ++game) {
      auto& [moves, gained, left] = tally[shapes[game]];
      moves += lessons[game].moves;
      gained += lessons[game].gained;
      left += lessons[game].left;
    }
    if (batch % 20 != 19) continue;
    for (const auto& [shape, sums] : std::exchange(tally, {}))
      fmt::print(stderr, "{} {:.3f} ({:.1f}% left)  ", shape.name(), sums[0] / sums[1],
                 100 * sums[2] / (sums[1] + sums[2]));
    fmt::print(stderr, "\n");
  }
  return rounded(exact);
}

}  // namespace
}  // namespace puzzlesolve::lloyd

int main(int count, char** words) {
  const auto weights = puzzlesolve::lloyd::train(count > 1 ? std::stoul(words[1]) : 500);
  fmt::print("// Made by training/train_beam.cpp. Do not edit.\n");
  for (const auto& phase : weights) fmt::print("{{{}}},\n", fmt::join(phase, ","));
}
