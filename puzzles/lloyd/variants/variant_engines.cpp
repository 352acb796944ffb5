#include "model/space_engine.hpp"
#include "puzzles/lloyd/variants/line_searcher.hpp"
#include "puzzles/lloyd/variants/open_goal.hpp"
#include "puzzles/lloyd/variants/variants.hpp"

namespace puzzlesolve::lloyd {
namespace {

template <class Space>
class VariantEngine : public SpaceEngine<Space, VariantEstimate, VariantFilter> {
 public:
  using Base = SpaceEngine<Space, VariantEstimate, VariantFilter>;

  VariantEngine(Board board, const Method& method, const VariantFilter& filter, Context& context)
      : Base(Space(board), Space::state_of(board.start),
             VariantEstimate(board, method, filter.alternates, context), method, filter,
             board.blanks() == 1),
        board_(std::move(board)) {
    if (method.algorithm != &algorithms::bae || method.own != nullptr) return;
    Board backwards = board_;
    std::swap(backwards.start, backwards.goal);
    this->set_backward_heuristic(VariantEstimate(backwards, method, false, context));
  }

  std::unique_ptr<detail::SubtreeSearcher> searcher(Budget& budget) override {
    const auto& tree = this->tree();
    if constexpr (!HasCosts<Space>) {
      if (tree.heuristic.multi_tile() && tree.may_be_cut() && tree.weighting.plain() &&
          board_.order == directions)
        return std::make_unique<LineSearcher>(tree, board_, budget);
    }
    return Base::searcher(budget);
  }

 private:
  Board board_;
};

}  // namespace

std::unique_ptr<Engine> variant_engine(const Board& board, Method method, Context& context) {
  if (!method.algorithm->uses_heuristic) method.heuristic = &heuristics::zero;
  const bool has_costs = !board.costs.empty();
  VariantFilter filter;
  if (board.multi_tile) {
    filter.alternates = board.blanks() == 1 &&
                        (method.algorithm->prunes || method.algorithm == &algorithms::listing);
  } else if (board.blanks() == 1 && method.algorithm->prunes && method.prune == Prune::duplicates) {
    filter.single.automaton = MoveAutomaton::shared(board.shape, board.shape.cells() <= 9 ? 8 : 12,
                                                    context.budget, has_costs);
  }
  if (has_costs)
    return std::make_unique<VariantEngine<CostedSpace>>(board, method, filter, context);
  return std::make_unique<VariantEngine<VariantSpace>>(
      method.own != nullptr ? board : with_unnamed_alike(board), method, filter, context);
}

}  // namespace puzzlesolve::lloyd
