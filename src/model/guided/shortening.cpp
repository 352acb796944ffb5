#include "model/guided/shortening.hpp"

#include "model/guided/search_parts.hpp"
#include "model/guided/searches.hpp"

namespace puzzlesolve::guided {
namespace {

/// It calls `visit(state, cost)` after each move, with the cost of that move.
template <class Visit>
void follow(const Space& space, const std::vector<MoveCode>& moves, NodeAllowance& allowance,
            const Visit& visit) {
  Expander expander(space, allowance);
  std::vector<Key> state = space.start;
  for (const MoveCode move : moves) {
    Cost cost = std::numeric_limits<Cost>::max();
    expander.for_each_child(state, [&](PackedState child, Children::Step step) {
      if (step.move != move) return;
      std::ranges::copy(child, state.begin());
      cost = std::min(cost, step.cost);
    });
    visit(state, cost);
  }
}

/// This is the way from one state of a space to another.
class Stretch : public Space {
 public:
  Stretch(const Space& whole, PackedState from, PackedState to) : whole_(whole), to_(to) {
    constexpr std::size_t little_patience = 12;
    start.assign(from.begin(), from.end());
    patience = little_patience;
  }

  [[nodiscard]] bool is_goal(PackedState state) const override {
    return std::ranges::equal(state, to_);
  }
  [[nodiscard]] Score score(PackedState state) const override {
    return whole_.difference(state, to_);
  }

 private:
  void add_children(PackedState state, Children& children) const override {
    whole_.expand(state, children);
  }

  const Space& whole_;
  PackedState to_;
};

}  // namespace

Route shortest_nearby(const Space& space, const std::vector<MoveCode>& moves, std::size_t states,
                      NodeAllowance& allowance) {
  constexpr StateTree::Node unreached{0, 0, std::numeric_limits<Cost>::max()};
  StateTree tree(space, allowance.budget);
  Expander expander(space, allowance);
  follow(space, moves, allowance,
         [&](PackedState state, Cost /*cost*/) { tree.add(state, unreached); });
  for (Index next = 0; next < tree.size() && tree.size() < states; ++next) {
    expander.for_each_child(tree.state(next), [&](PackedState child, Children::Step /*step*/) {
      tree.add(child, unreached);
    });
  }

  RankQueue waiting(allowance.budget);
  for (waiting.push({0, 0}); !waiting.empty();) {
    const RankQueue::Entry parent = waiting.pop();
    if (parent.rank > tree[parent.state].cost) continue;
    if (space.is_goal(tree.state(parent.state))) return tree.route_to(parent.state);
    expander.for_each_child(tree.state(parent.state), [&](PackedState child, Children::Step step) {
      const std::optional<Index> known = tree.find(child);
      const Cost cost = parent.rank + step.cost;
      if (!known || cost >= tree[*known].cost) return;
      tree[*known] = {parent.state, step.move, cost};
      waiting.push({cost, *known});
    });
  }
  throw std::logic_error("the moves to shorten do not reach the goal");
}

Route with_stretches_solved(const Space& space, const std::vector<MoveCode>& moves,
                            std::size_t width, unsigned threads, NodeAllowance& allowance) {
  constexpr std::size_t shortest = 24;
  Buffer<Key> states(allowance.budget.memory());
  Buffer<Cost> costs(allowance.budget.memory(), 1);
  std::ranges::copy(space.start, states.extend(space.words()));
  follow(space, moves, allowance, [&](PackedState state, Cost cost) {
    std::ranges::copy(state, states.extend(space.words()));
    costs.push_back(costs.back() + cost);
  });
  const auto state_after = [&](std::size_t played) {
    return PackedState(&states[played * space.words()], space.words());
  };

  Route route;
  std::size_t length = moves.size();
  for (std::size_t first = 0; first < moves.size();) {
    length = std::min(length, moves.size() - first);
    std::size_t end = first + length;
    const Stretch stretch(space, state_after(first), state_after(end));
    std::optional<Route> part =
        find_by_beam(stretch, width, costs[end] - costs[first], threads, allowance).route;
    if (part) {
      length *= 2;
    } else if (length > shortest) {
      length /= 2;
      continue;
    } else {
      end = first + (length + 1) / 2;
      part = {{moves.data() + first, moves.data() + end}, costs[end] - costs[first]};
      length = shortest;
    }
    route.moves.insert(route.moves.end(), part->moves.begin(), part->moves.end());
    route.cost += part->cost;
    first = end;
  }
  return route;
}

}  // namespace puzzlesolve::guided
