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

/// Breadth-first from all the states of the first layer at once, each time that `advance` is
/// called.
template <class Space>
class Ripples {
 public:
  Ripples(detail::Search<Space>& search, detail::StateKeys<Space>& keys)
      : layer(search.budget.memory()),
        search_(search),
        keys_(keys),
        seen_(search.budget),
        next_(search.budget.memory()) {}

  /// To the next layer.
  void add(const typename Space::State& state) {
    const detail::Key key = keys_.key(state);
    detail::Present& entry = seen_.claim(key);
    if (entry.mark == 0) next_.push_back(key);
    entry.mark = 1;
  }

  /// False, with the layer as it was, after the last.
  bool advance() {
    for (const detail::Key key : layer) {
      detail::for_each_neighbour<detail::Way::forwards>(search_.space, keys_.state(key),
                                                        [&](const auto& state, MoveCode /*move*/) {
                                                          search_.count_generated();
                                                          add(state);
                                                        });
    }
    if (next_.empty()) return false;
    std::swap(layer, next_);
    next_.clear();
    return true;
  }

  Buffer<detail::Key> layer;

 private:
  detail::Search<Space>& search_;
  detail::StateKeys<Space>& keys_;
  detail::KeyTable<detail::Present> seen_;
  Buffer<detail::Key> next_;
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
    Ripples<Space> from_start(search, keys);
    Ripples<Space> from_goals(search, keys);
    for (from_start.add(space.start()); from_start.advance();) {
      for (const detail::Key key : from_start.layer) {
        if (space.is_goal(keys.state(key))) from_goals.add(keys.state(key));
      }
    }
    Positions found{-1};
    while (found.distance < distance && from_goals.advance()) ++found.distance;
    constexpr std::size_t most_samples = 64;
    const std::size_t stride = from_goals.layer.size() / most_samples + 1;
    for (std::size_t index = 0; index < from_goals.layer.size(); index += stride)
      found.samples.push_back(space.scene_values(keys.state(from_goals.layer[index])));
    return found;
  });
}

}  // namespace puzzlesolve::blocks
