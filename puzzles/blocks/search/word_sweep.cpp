// Breadth-first search of a WordSpace, tuned for spaces that fit the cache.
//
// Which piece can move, how far, and whether that is new are all beyond guessing. So it takes many
// states through each of those stages in turn, and appends to its lists without a branch. And where
// one move takes a piece anywhere that it can go, a state need not move the piece that brought it
// about.
#include "puzzles/blocks/search/engines.hpp"
#include "puzzlesolve/detail/search.hpp"

namespace puzzlesolve::blocks {
namespace {

class WordSweep {
 public:
  using Spot = WordSpace::Spot;

  WordSweep(detail::Search<WordSpace>& search, const Tray& tray)
      : search_(search),
        space_(search.space),
        most_targets_(std::ranges::count(tray.start_values(), 0) + 1),
        skips_last_(tray.metric == Metric::move ||
                    (tray.metric == Metric::slide && tray.has_only_cars())),
        has_cars_(tray.has_only_cars()),
        nodes_(search.budget.memory()),
        slots_(search.budget.memory()),
        roots_(search.budget.memory(), chunk * tray.pieces.size() + 1),
        visits_(search.budget.memory()) {}

  detail::MaybeMoves<WordSpace> find_goal() {
    make_room(1);
    admit(space_.start(), 0, 0);
    std::uint32_t layer_end = end_;
    Cost depth = 0;
    for (std::uint32_t first = 1; first != end_;) {
      if (first == layer_end) {
        layer_end = end_;
        search_.count_depth(++depth);
        search_.count_frontier(end_ - first);
        search_.poll();
      }
      search_.prove_at_least(depth);
      const std::uint32_t last = std::min(first + chunk, layer_end);
      for (std::uint32_t node = first; node != last; ++node) {
        if (space_.is_goal(nodes_[node].state)) return moves_to(node);
      }
      const std::size_t roots =
          has_cars_ ? find_movable<2>(first, last) : find_movable<4>(first, last);
      const std::size_t visits = has_cars_ ? find_targets<2>(roots) : find_targets<4>(roots);
      search_.count_together(last - first, visits - roots);
      admit_children(roots, visits);
      first = last;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint32_t chunk = 48;

  struct Node {
    std::uint64_t state;
    std::uint64_t spent;  ///< the anchors of pieces whose moves all lead to known states
    std::uint32_t parent;
  };
  /// This is a piece that can move, in one state.
  struct Root {
    const Spot* spot;
    std::uint64_t others;  ///< the cells that they cover
    std::uint64_t closed;  ///< the anchors that it has had, or may not have
    std::uint32_t node;
  };
  struct Visit {
    const Spot* spot;
    Root* root;
  };

  template <std::size_t Ways>
  [[gnu::noinline]] std::size_t find_movable(std::uint32_t first, std::uint32_t last) {
    Root* next = roots_.data();
    for (std::uint32_t node = first; node != last; ++node) {
      std::array<const Spot*, 64> pieces;
      std::size_t count = 0;
      std::uint64_t taken = 0;
      space_.for_each_spot(nodes_[node].state, [&](const Spot& spot) {
        pieces[count++] = &spot;
        taken |= spot.cells;
      });
      const std::uint64_t spent = skips_last_ ? nodes_[node].spent : 0;
      for (const Spot* const piece : std::span(pieces).first(count)) {
        next->spot = piece;
        next->others = taken;
        next->node = node;
        next += std::uint64_t{piece->can_step<Ways>(taken)} & ~(spent >> piece->anchor);
      }
    }
    return next - roots_.data();
  }

  /// The roots' own anchors come first among the visits.
  template <std::size_t Ways>
  [[gnu::noinline]] std::size_t find_targets(std::size_t roots) {
    visits_.resize(roots * most_targets_ + 1);
    Visit* end = visits_.data();
    for (Root& root : std::span(roots_.data(), roots)) {
      root.others ^= root.spot->cells;
      root.closed = std::uint64_t{1} << root.spot->anchor | ~space_.range_from(root.spot->anchor);
      *end++ = {root.spot, &root};
    }
    for (const Visit* visit = visits_.data(); visit != end; ++visit) {
      const Spot& spot = *visit->spot;
      Root& root = *visit->root;
      const Spot* const of_kind = &space_.spot_at(spot.kind, 0);
      const std::uint64_t others = root.others;
      std::uint64_t closed = root.closed;
#pragma GCC unroll 4
      for (std::size_t way = 0; way < Ways; ++way) {
        const std::uint8_t anchor = spot.next[way];
        const std::uint64_t is_open =
            std::uint64_t{(spot.fronts[way] & others) == 0} & ~(closed >> anchor);
        *end = {of_kind + anchor, &root};
        end += is_open;
        closed |= is_open << anchor;
      }
      root.closed = closed;
    }
    return end - visits_.data();
  }

  [[gnu::noinline]] void admit_children(std::size_t first, std::size_t last) {
    make_room(last - first);
    for (const auto& [spot, root] : std::span(visits_.data(), last).subspan(first))
      admit(space_.moved(nodes_[root->node].state, *root->spot, *spot), root->node,
            std::uint64_t{1} << spot->anchor);
  }

  /// An empty slot points to the first node, which holds the state itself. So one test ends the
  /// probe either way.
  void admit(std::uint64_t state, std::uint32_t parent, std::uint64_t spent) {
    nodes_[0].state = state;
    std::size_t slot = detail::scramble(state) >> shift_;
    while (nodes_[slots_[slot]].state != state) slot = (slot + 1) & (slots_.size() - 1);
    const std::uint32_t is_new = slots_[slot] == 0 ? 1 : 0;
    nodes_[end_] = {state, 0, parent};
    slots_[slot] |= end_ & -is_new;
    nodes_[slots_[slot]].spent |= spent;
    end_ += is_new;
  }

  void make_room(std::size_t more) {
    if (end_ + more < slots_.size() / 4) return;
    slots_.resize(std::bit_ceil(std::max<std::size_t>(5 * (end_ + more), 1 << 14)));
    std::ranges::fill(slots_, 0);
    nodes_.resize(slots_.size() / 4 + 1);
    shift_ = std::countl_zero(std::uint64_t{slots_.size()}) + 1;
    for (std::uint32_t node = 1; node != end_; ++node) {
      std::size_t slot = detail::scramble(nodes_[node].state) >> shift_;
      while (slots_[slot] != 0) slot = (slot + 1) & (slots_.size() - 1);
      slots_[slot] = node;
    }
  }

  [[nodiscard]] std::vector<MoveCode> moves_to(std::uint32_t node) const {
    std::vector<MoveCode> moves;
    for (; nodes_[node].parent != 0; node = nodes_[node].parent) {
      const std::uint64_t parent = nodes_[nodes_[node].parent].state;
      const WordSpace::Moves legal = space_.moves(parent);
      moves.push_back(*std::ranges::find(
          legal, nodes_[node].state, [&](MoveCode move) { return space_.apply(parent, move); }));
    }
    std::ranges::reverse(moves);
    return moves;
  }

  detail::Search<WordSpace>& search_;
  const WordSpace& space_;
  std::size_t most_targets_;
  bool skips_last_;
  bool has_cars_;
  Buffer<Node> nodes_;  ///< from the second on, in the order in which they were found
  std::uint32_t end_ = 1;
  Buffer<std::uint32_t> slots_;
  int shift_ = 0;
  Buffer<Root> roots_;
  Buffer<Visit> visits_;
};

class SweepEngine : public Engine {
 public:
  SweepEngine(const Tray& tray, const Places& places) : tray_(tray), space_(places) {}

  Solution solve(Context& context) override {
    detail::Search<WordSpace> search(space_, context.budget);
    Solution solution;
    solution.adopt(
        search.run(space_.start(), [&] { return WordSweep(search, tray_).find_goal(); }));
    solution.method = {&word_sweep};
    solution.algorithm = word_sweep.name;
    if (solution.status == Status::unsolvable)
      solution.reason = none_meets_goal(solution.statistics.expanded);
    return solution;
  }

  [[nodiscard]] std::vector<Cost> estimates(const std::vector<MoveCode>& moves,
                                            const Budget& /*budget*/) const override {
    return std::vector<Cost>(moves.size() + 1);
  }

 private:
  const Tray& tray_;
  WordSpace space_;
};

}  // namespace

std::unique_ptr<Engine> sweep_engine(const Tray& tray, const Places& places) {
  return std::make_unique<SweepEngine>(tray, places);
}

}  // namespace puzzlesolve::blocks
