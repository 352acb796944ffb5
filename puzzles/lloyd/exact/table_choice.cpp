#include "puzzles/lloyd/exact/table_choice.hpp"

#include "puzzles/lloyd/exact/kernel_engine.hpp"
#include "puzzles/lloyd/rules/general_space.hpp"
#include "puzzles/lloyd/tables/table_store.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// The nodes of one iteration, or `unlimited` if it has more than `cap` or holds a goal.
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

}  // namespace

PatternEstimate choose_tables(const Board& board, Tier tier, const InstructionSet& set,
                              Context& context) {
  const Orientation orientation = orient(board.shape, find_blank(board.goal));
  std::vector<PatternEstimate> choices;
  for (const Partition& partition : partitions_of(orientation, tier))
    choices.emplace_back(board, orientation,
                         context.resources.kept<TableStore>().get(partition, context.budget));
  if (choices.size() == 1 || board.start == board.goal) return std::move(choices[0]);

  constexpr std::uint64_t enough_nodes = 200'000;
  std::size_t best = 0;
  Cost bound = PatternEstimate::cost(choices[0](GeneralSpace::state_of(board.start)));
  for (std::uint64_t fewest = 0; fewest < enough_nodes; bound += 2) {
    fewest = unlimited;
    for (std::size_t turn = 0, first = best; turn < choices.size(); ++turn) {
      const std::size_t index = (first + turn) % choices.size();
      const std::uint64_t nodes =
          count_nodes(board, choices[index], bound, fewest, set, context.budget);
      if (nodes < fewest) std::tie(best, fewest) = std::pair(index, nodes);
      if (fewest == unlimited) break;
    }
  }
  return std::move(choices[best]);
}

}  // namespace puzzlesolve::lloyd
