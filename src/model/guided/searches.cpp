#include "model/guided/searches.hpp"

#include "model/guided/search_parts.hpp"
#include "support/random.hpp"

namespace puzzlesolve::guided {
namespace {

class ScoredBeam {
 public:
  ScoredBeam(const Space& space, Cost too_dear, unsigned threads, NodeAllowance& allowance)
      : space_(space),
        too_dear_(too_dear),
        threads_(threads),
        allowance_(allowance),
        tree_(space, allowance.budget),
        ranking_(allowance.budget.memory()) {}

  Finding find(std::size_t width) {
    constexpr std::size_t width_on_a_known_way = 16;
    Score best = hopeless;
    std::size_t idle_layers = 0;
    for (Index first = 0; first < tree_.size();) {
      const Index end = tree_.size();
      list_candidates(first, end);
      keep_best(best < space_.known_below ? std::min(width, width_on_a_known_way) : width);
      first = end;
      if (goal_) return {tree_.route_to(*goal_), saw_all_};
      idle_layers = !ranking_.empty() && ranking_[0].score < best ? 0 : idle_layers + 1;
      if (idle_layers == 0) best = ranking_[0].score;
      if (idle_layers > space_.patience && !saw_all_) break;
    }
    return {std::nullopt, saw_all_};
  }

 private:
  /// One thread lists the new children of a part of the layer here.
  struct Part {
    Buffer<StateTree::Node> nodes;
    Buffer<Key> states;
    Buffer<Score> scores;
  };
  struct Ranked {
    Score score;
    std::uint32_t lot;  ///< It decides a tie, and is equal for equal states.
    Cost cost;
    Index part;
    Index index;

    auto operator<=>(const Ranked&) const = default;
  };

  void list_candidates(Index first, Index end) {
    constexpr Index members_worth_a_part = 64;
    constexpr Index most_parts = 32;
    const Index parts = std::min((end - first) / members_worth_a_part + 1, most_parts);
    MemoryAccount& memory = allowance_.budget.memory();
    while (parts_.size() < parts)
      parts_.push_back(
          {Buffer<StateTree::Node>(memory), Buffer<Key>(memory), Buffer<Score>(memory)});
    const Stop stop = allowance_.share(parts, threads_, [&](std::size_t part, NodeAllowance& own) {
      const auto border = [&](std::size_t index) {
        return static_cast<Index>(first + (end - first) * index / parts);
      };
      list_part(border(part), border(part + 1), parts_[part], own);
    });
    if (stop != Stop::none) throw Stopped{stop};

    ranking_.clear();
    for (Index part = 0; part < parts; ++part) {
      allowance_.budget.check();
      for (Index index = 0; index < parts_[part].nodes.size(); ++index) {
        const auto lot = static_cast<std::uint32_t>(hash_of(state_of(part, index)));
        ranking_.push_back(
            {parts_[part].scores[index], lot, parts_[part].nodes[index].cost, part, index});
      }
    }
  }

  void list_part(Index first, Index end, Part& part, NodeAllowance& allowance) const {
    part.nodes.clear();
    part.states.clear();
    part.scores.clear();
    Expander expander(space_, allowance);
    for (Index parent = first; parent < end; ++parent) {
      expander.for_each_child(tree_.state(parent), [&](PackedState child, Children::Step step) {
        const Cost cost = tree_[parent].cost + step.cost;
        if (cost >= too_dear_ || tree_.find(child)) return;
        const Score score = space_.score(child);
        if (score == hopeless) return;
        part.nodes.push_back({parent, step.move, cost});
        part.scores.push_back(score);
        std::ranges::copy(child, part.states.extend(child.size()));
      });
    }
  }

  [[nodiscard]] PackedState state_of(Index part, Index index) const {
    return {&parts_[part].states[index * space_.words()], space_.words()};
  }

  /// Many candidates are the same state, so it sorts a batch at a time until it has enough.
  void keep_best(std::size_t width) {
    constexpr std::size_t largest_batch = 500'000;
    const std::size_t full = tree_.size() + width;
    Ranked* sorted_end = ranking_.begin();
    for (Ranked* next = ranking_.begin(); next != ranking_.end(); ++next) {
      if (tree_.size() == full) {
        saw_all_ = false;
        return;
      }
      if (next == sorted_end) {
        allowance_.budget.check();
        sorted_end +=
            std::min<std::size_t>(std::min(2 * width, largest_batch), ranking_.end() - next);
        std::nth_element(next, sorted_end - 1, ranking_.end());
        std::sort(next, sorted_end);
      }
      const PackedState state = state_of(next->part, next->index);
      if (!tree_.add(state, parts_[next->part].nodes[next->index])) continue;
      if (space_.is_goal(state) && (!goal_ || next->cost < tree_[*goal_].cost))
        goal_ = tree_.size() - 1;
    }
  }

  const Space& space_;
  Cost too_dear_;
  unsigned threads_;
  NodeAllowance& allowance_;
  StateTree tree_;
  std::vector<Part> parts_;
  Buffer<Ranked> ranking_;
  std::optional<Index> goal_;
  bool saw_all_ = true;
};

}  // namespace

Finding find_by_beam(const Space& space, std::size_t width, Cost too_dear, unsigned threads,
                     NodeAllowance& allowance) {
  return ScoredBeam(space, too_dear, threads, allowance).find(width);
}

Finding find_by_diving(const Space& space, Preference preference, std::uint64_t nodes,
                       NodeAllowance& allowance) {
  StateTree tree(space, allowance.budget);
  RankQueue waiting(allowance.budget);
  Expander expander(space, allowance);
  std::optional<Index> goal;
  Random random(nodes);
  waiting.push({0, 0});
  for (std::uint64_t expansions = 0; !goal && !waiting.empty() && expander.nodes < nodes;
       ++expansions) {
    const Index parent = waiting.pop().state;
    expander.for_each_child(tree.state(parent), [&](PackedState child, Children::Step step) {
      if (!tree.add(child, {parent, step.move, tree[parent].cost + step.cost})) return;
      if (space.is_goal(child)) goal = tree.size() - 1;
      if (preference == Preference::latest_state) {
        // In a fixed order, one piece would go to and fro while the others stand still.
        constexpr Cost lots = 1 << 16;
        waiting.push({static_cast<Cost>(random.below(lots)) - lots * static_cast<Cost>(expansions),
                      tree.size() - 1});
      } else if (const Score score = space.score(child); score != hopeless) {
        waiting.push({score, tree.size() - 1});
      }
    });
  }
  if (goal) return {tree.route_to(*goal)};
  return {std::nullopt, waiting.empty()};
}

}  // namespace puzzlesolve::guided
