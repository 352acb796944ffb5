#include "puzzles/lloyd/graph/shortening.hpp"

#include "puzzles/lloyd/graph/construction.hpp"

namespace puzzlesolve::lloyd {
namespace {

Cells cells_after(Cells cells, std::span<const MoveCode> slides, const CellGraph& graph) {
  for (const MoveCode move : slides) std::swap(cells[cell_of(move)], cells[graph.target(move)]);
  return cells;
}

/// It gives the longest ending of the slides that keeps to so many cells, and those cells.
std::pair<std::size_t, std::vector<bool>> ending_within(int most_cells, const Slides& slides,
                                                        const CellGraph& graph) {
  std::vector<bool> is_used(graph.cells());
  std::size_t length = 0;
  for (auto move = slides.rbegin(); move != slides.rend(); ++move, ++length) {
    const std::array ends = {cell_of(*move), graph.target(*move)};
    for (const int cell : ends) most_cells -= is_used[cell] ? 0 : 1;
    if (most_cells < 0) break;
    for (const int cell : ends) is_used[cell] = true;
  }
  return {length, std::move(is_used)};
}

}  // namespace

Slides finish_in_stages(Board board, Slides slides, const BeamEffort& effort,
                        NodeAllowance& allowance) {
  const CellGraph whole(board);
  const auto play = [&](std::span<const MoveCode> more) {
    board.start = cells_after(std::move(board.start), more, whole);
    for (const MoveCode move : more) {
      if (!slides.empty() && slides.back() == whole.inverse(move)) {
        slides.pop_back();
      } else {
        slides.push_back(move);
      }
    }
  };
  board.start = cells_after(std::move(board.start), slides, whole);
  board.open.clear();
  const Tile wall = board.wall != blank ? board.wall : static_cast<Tile>(board.kinds() + 1);

  while (!board.is_solved()) {
    const Slides rest =
        construct_solution(CellGraph(board), board.start, board.goal, allowance.budget);
    allowance.claim(rest.size());
    const int cells = board.shape.cells() - board.walls();
    const auto [left, is_used] = ending_within(effort.width == 0 ? 0 : cells * 4 / 5, rest, whole);
    play(std::span(rest).first(rest.size() - left));
    if (board.is_solved()) break;

    board.wall = wall;
    for (int cell = 0; cell < whole.cells(); ++cell) {
      if (!is_used[cell]) board.start[cell] = board.goal[cell] = wall;
    }
    constexpr int most_cells_where_beams_meet = 49;
    const BeamSlides found =
        meeting_beams(board,
                      {effort.width, effort.boards / 3, static_cast<Cost>(left) - 1,
                       cells <= most_cells_where_beams_meet},
                      allowance);
    play(found.slides);
  }
  allowance.check(slides.size());
  return slides;
}

void shorten_stretches(Board board, Slides& slides, std::size_t stretch, std::size_t width,
                       NodeAllowance& allowance) {
  const CellGraph graph(board);
  board.open.clear();
  for (std::size_t first = 0; first + stretch / 2 < slides.size(); first += stretch / 2) {
    const auto from_first = [&](std::size_t most) {
      return std::span(slides).subspan(first, std::min(most, slides.size() - first));
    };
    const std::span old = from_first(stretch);
    board.goal = cells_after(board.start, old, graph);
    if (const BeamSlides found = meeting_beams(
            board, {width, 2 * width * stretch, std::ssize(old) - 1, true}, allowance);
        found.solves) {
      const auto begin = slides.begin() + static_cast<std::ptrdiff_t>(first);
      slides.insert(slides.erase(begin, begin + std::ssize(old)), found.slides.begin(),
                    found.slides.end());
    }
    board.start = cells_after(board.start, from_first(stretch / 2), graph);
  }
}

}  // namespace puzzlesolve::lloyd
