#include "puzzles/lloyd/approximate/goal_and_metric.hpp"

#include "puzzles/lloyd/space/cell_graph.hpp"

namespace puzzlesolve::lloyd {
namespace {

std::size_t slides_to_open_goal(const Board& board, const std::vector<MoveCode>& slides) {
  const CellGraph graph(board);
  Cells cells = board.start;
  const auto wrong_at = [&](int cell) {
    return int{!board.open[cell] && cells[cell] != board.goal[cell]};
  };
  int wrong = 0;
  for (int cell = 0; cell < board.shape.cells(); ++cell) wrong += wrong_at(cell);
  std::size_t count = 0;
  for (; wrong > 0; ++count) {
    const int from = cell_of(slides.at(count));
    const int to = graph.target(slides[count]);
    wrong -= wrong_at(from) + wrong_at(to);
    std::swap(cells[from], cells[to]);
    wrong += wrong_at(from) + wrong_at(to);
  }
  return count;
}

}  // namespace

std::vector<MoveCode> moves_for_goal_and_metric(const Board& board, std::vector<MoveCode> slides) {
  if (!board.open.empty()) slides.resize(slides_to_open_goal(board, slides));
  if (!board.multi_tile) return slides;
  const CellGraph graph(board);
  std::vector<MoveCode> moves;
  for (const MoveCode slide : slides) {
    // A run ends before it comes round to where it began.
    if (!moves.empty() &&
        slide == move_code(graph.target(moves.back()), direction_of(moves.back())) &&
        graph.target(slide) != cell_of(first_slide(moves.back()))) {
      moves.back() = with_run(first_slide(moves.back()), run_of(moves.back()) + 1);
    } else {
      moves.push_back(slide);
    }
  }
  return moves;
}

Cost cost_of_moves(const Board& board, const std::vector<MoveCode>& moves) {
  if (board.costs.empty()) return std::ssize(moves);
  const CellGraph graph(board);
  Cells cells = board.start;
  Cost cost = 0;
  for (const MoveCode move : moves) {
    std::swap(cells[cell_of(move)], cells[graph.target(move)]);
    cost += board.costs[cells[cell_of(move)]];
  }
  return cost;
}

}  // namespace puzzlesolve::lloyd
