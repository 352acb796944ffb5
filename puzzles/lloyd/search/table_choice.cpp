#include "puzzles/lloyd/search/table_choice.hpp"

#include "puzzles/lloyd/search/board_engine.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzles/lloyd/tables/dense_tables.hpp"
#include "puzzles/lloyd/tables/multi_tile_table.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// It gives the nodes of one iteration, or `unlimited` if it has more than `cap` or holds a goal.
std::uint64_t count_nodes(const Board& board, const PatternEstimate& estimate, Cost bound,
                          std::uint64_t cap, const InstructionSet& set, Budget& budget) {
  const GeneralSpace space(board);
  const GeneralSpace::State start = GeneralSpace::state_of(board.start);
  const detail::IdaTree<GeneralSpace, PatternEstimate, MoveFilter> tree{
      space,    start,
      estimate, detail::Weighting(),
      false,    {MoveAutomaton::shared(board.shape, 12, budget)}};
  if (tree.f_of_start() > bound) return 0;
  const PatternAdapter adapter(board, estimate, tree.filter, tree.weighting, *set.kernels);
  const detail::SubtreeResult result =
      KernelSearcher(tree, adapter, budget).search({{}, bound, cap}, [&](std::uint64_t) {
        return budget.due() == Stop::none;
      });
  budget.check();
  return result.end == detail::SubtreeEnd::exhausted ? result.generated : unlimited;
}

/// It races estimates on shallow iterations of one board.
class Trial {
 public:
  Trial(const Board& board, const PatternEstimate& first, const InstructionSet& set, Budget& budget)
      : board_(board),
        set_(set),
        budget_(budget),
        best_(first),
        bound_(PatternEstimate::cost(first(GeneralSpace::state_of(board.start)))),
        fewest_(count_nodes(board, best_, bound_, unlimited, set, budget)) {}

  void enter(const PatternEstimate& rival) {
    if (fewest_ == unlimited) return;
    const std::uint64_t nodes = count_nodes(board_, rival, bound_, fewest_, set_, budget_);
    if (nodes >= fewest_) return;
    best_ = rival;
    fewest_ = nodes;
  }

  /// It raises the bound, unless the iteration is large enough to go by, or holds a goal.
  bool deepen() {
    constexpr std::uint64_t enough_nodes = 50'000;
    if (fewest_ >= enough_nodes) return false;
    bound_ += 2;
    fewest_ = count_nodes(board_, best_, bound_, unlimited, set_, budget_);
    return true;
  }

  [[nodiscard]] const PatternEstimate& best() const { return best_; }

 private:
  const Board& board_;
  const InstructionSet& set_;
  Budget& budget_;
  PatternEstimate best_;
  Cost bound_;
  std::uint64_t fewest_;
};

}  // namespace

bool has_tables(const Board& board) {
  const int cells = board.shape.cells();
  if (board.is_plain_line()) return false;
  if (!board.open.empty()) return cells > 4 && OpenGoalTables::fit(board);
  if (!board.is_classic()) return false;
  if (board.has_usual_rules()) return cells <= max_table_cells;
  if (board.multi_tile)
    return board.is_plain_rectangle() && cells > 4 && cells <= max_multi_tile_cells;
  return PatternSums::fit(board);
}

std::vector<Partition> stored_partitions(const Board& board, Tier tier) {
  if (!board.costs.empty() || !board.open.empty() || !board.is_plain_rectangle()) return {};
  if (!board.multi_tile) return partitions_of(orient(board.shape, find_blank(board.goal)), tier);
  std::vector<Partition> partitions;
  for (const MultiTileView& view : multi_tile_views(board.shape, find_blank(board.goal))) {
    if (std::ranges::count(partitions, view.partition) == 0) partitions.push_back(view.partition);
  }
  return partitions;
}

PatternEstimate choose_tables(const Board& board, Tier tier, Context& context) {
  const Orientation orientation = orient(board.shape, find_blank(board.goal));
  std::vector<PatternEstimate> layouts;
  for (const Partition& partition : partitions_of(orientation, tier))
    layouts.emplace_back(
        board, orientation,
        context.resources.kept<TableCache>().get<PatternTables>(partition, context.budget));
  if (layouts.size() == 1 || board.start == board.goal) return std::move(layouts[0]);

  Trial trial(board, layouts[0], best_instruction_set(context.widest_kernel), context.budget);
  while (trial.deepen()) {
    for (const PatternEstimate& layout : layouts) trial.enter(layout);
  }
  // Where one view is the rule, a second halves the nodes but does not repay its look-up.
  if (orientation.views.size() == 1) return trial.best();
  // Two views need not be mirror images, so each in turn may give way to any other.
  for (const std::size_t place : {0, 1}) {
    const PatternEstimate::View kept = trial.best().views()[place];
    for (const PatternEstimate& layout : layouts) {
      for (const PatternEstimate::View& view : layout.views())
        trial.enter({board.shape, {kept, view}});
    }
  }
  return trial.best();
}

}  // namespace puzzlesolve::lloyd
