#include <numeric>

#include "model/exploration.hpp"
#include "model/space_engine.hpp"
#include "puzzles/blocks/search/engines.hpp"
#include "puzzles/blocks/search/estimate.hpp"
#include "puzzles/blocks/search/list_space.hpp"
#include "puzzles/blocks/search/word_space.hpp"

namespace puzzlesolve::blocks {
namespace {

template <class Work>
auto in_its_space(const Tray& tray, const Places& places, const Work& work) {
  return WordSpace::fits(places) ? work(ShownSpace<WordSpace>(tray, places))
                                 : work(ShownSpace<ListSpace>(tray, places));
}

template <class Space>
class TrayEngine : public SpaceEngine<ShownSpace<Space>, TrayEstimate<Space>> {
 public:
  using Base = SpaceEngine<ShownSpace<Space>, TrayEstimate<Space>>;

  TrayEngine(const ShownSpace<Space>& space, const Method& method)
      : Base(space, space.start(), TrayEstimate<Space>(space, method), method) {}

  Solution solve(Context& context) override {
    Solution solution = Base::solve(context);
    if (solution.status != Status::unsolvable || context.listing != nullptr) return solution;
    std::uint64_t states = solution.statistics.expanded;
    // The others may expand a state more than once.
    if (solution.method->algorithm != &algorithms::bfs) {
      const auto found = detail::count_distances(this->tree().space, this->tree().start, 0,
                                                 context.budget, context.cores());
      if (found.stop != Stop::none) return solution;
      states = std::accumulate(found.counts.begin(), found.counts.end(), std::uint64_t{0});
    }
    solution.reason = none_meets_goal(states);
    return solution;
  }
};

}  // namespace

std::unique_ptr<Engine> make_engine(const Tray& tray, const Places& places, const Method& method) {
  return in_its_space(tray, places,
                      [&]<class Space>(const ShownSpace<Space>& space) -> std::unique_ptr<Engine> {
                        return std::make_unique<TrayEngine<Space>>(space, method);
                      });
}

DistanceCounts<SceneValues> explore_tray(const Tray& tray, const Places& places,
                                         std::size_t samples, Context& context) {
  return in_its_space(tray, places, [&](const auto& space) {
    return explore_space(space, space.start(), samples, context);
  });
}

Positions positions_at(Cost distance, const Tray& tray, const Places& places, Budget& budget) {
  return in_its_space(tray, places, [&]<class Space>(const Space& space) {
    detail::Search<Space> search(space, budget);
    detail::StateKeys<Space> keys(space, budget);
    detail::BfsLayers<Space> from_start(search, keys);
    detail::BfsLayers<Space> from_goals(search, keys);
    for (from_start.add_root(space.start()); !from_start.frontier.empty();) {
      from_start.expand_layer(search, [&](const auto& state) {
        if (space.is_goal(state)) from_goals.add_root(state);
      });
    }

    detail::BfsFrontier& frontier = from_goals.frontier;
    Positions found{-1};
    if (frontier.empty()) return found;
    for (found.distance = 0; found.distance < distance; ++found.distance) {
      from_goals.expand_layer(search, [](const auto& /*state*/) {});
      if (frontier.size() == 0 || frontier.empty()) break;
    }
    constexpr std::size_t most_samples = 64;
    const std::size_t stride = frontier.layer().size() / most_samples + 1;
    for (std::size_t index = 0; index < frontier.layer().size(); index += stride)
      found.samples.push_back(space.scene_values(keys.state(frontier.layer()[index].key)));
    return found;
  });
}

}  // namespace puzzlesolve::blocks
