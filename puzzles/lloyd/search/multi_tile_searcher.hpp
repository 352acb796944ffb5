// IDA*'s subtrees under the multi-tile tables, in the same order and with the same counts as the
// plain searcher. A node is the line along which it may move, so its children are found without
// making a board, and their entries are fetched together.
#pragma once

#include "puzzles/lloyd/search/any_estimate.hpp"
#include "puzzles/lloyd/space/move_automaton.hpp"
#include "puzzlesolve/detail/compiler.hpp"
#include "puzzlesolve/detail/parallel_ida/path_searcher.hpp"

namespace puzzlesolve::lloyd {

class MultiTileSearcher : public detail::PathSearcher<GeneralSpace, GeneralEstimate, MoveFilter> {
 public:
  using Tree = detail::IdaTree<GeneralSpace, GeneralEstimate, MoveFilter>;

  MultiTileSearcher(const Tree& tree, const Board& board, Budget& budget)
      : PathSearcher(tree, budget),
        space_(tree.space),
        shape_(board.shape),
        goal_blank_(find_blank(board.goal)),
        views_(std::get<MultiTileEstimate>(tree.heuristic.chosen).views()) {
    for (std::size_t view = 0; view < view_count; ++view) {
      const std::vector<int>& cells = views_[view].table_cell;
      is_flipped_[view] = {cells[1] < cells[0], cells[shape_.width] < cells[0]};
    }
  }

  detail::SubtreeResult search(const detail::SubtreeJob& job,
                               const detail::KeepGoing& keep_going) override {
    if (job.root.empty()) return PathSearcher::search(job, keep_going);  // the start has two lines
    path().walk_to(job.root);
    const int axis = path().filter_state() == 1 ? 1 : 0;
    const int cell = path().state().data.back();
    Lines lines;
    for (std::size_t view = 0; view < view_count; ++view)
      lines[view] = views_[view].line(path().state(), axis);
    Run run{job, keep_going, job.root};
    descend(lines, axis, shape_.row(cell), shape_.column(cell), run);
    return std::move(run.result);
  }

 private:
  static constexpr std::size_t view_count = MultiTileEstimate::view_count;
  static constexpr int longest_line = max_multi_tile_cells / 2;
  using Lines = std::array<MultiTileTable::Line, view_count>;

  struct Run {
    const detail::SubtreeJob& job;
    const detail::KeepGoing& keep_going;
    detail::Path path;
    detail::SubtreeResult result = {.expanded = 1};
  };

  /// It returns whether to go on.
  // NOLINTNEXTLINE(misc-no-recursion): no solution on 16 cells is deep.
  bool descend(const Lines& lines, int axis, int row, int column, Run& run) {
    const int length = axis == 0 ? shape_.width : shape_.height;
    const int from = axis == 0 ? column : row;
    const auto place_of = [&](int child) { return child < from ? from - 1 - child : child + 1; };
    std::array<Lines, longest_line> children;
    std::array<std::array<const std::uint8_t*, view_count>, longest_line> entries;
    for (int child = 0; child + 1 < length; ++child) {
      for (std::size_t view = 0; view < view_count; ++view) {
        const MultiTileTable& table = *views_[view].table;
        children[child][view] = table.crossing(
            lines[view], is_flipped_[view][axis] ? length - 1 - place_of(child) : place_of(child));
        entries[child][view] = &table.entry(children[child][view]);
        detail::prefetch(entries[child][view]);
      }
    }
    detail::SubtreeResult& result = run.result;
    run.path.emplace_back();
    for (int child = 0; child + 1 < length; ++child) {
      if (!count_child(run)) return false;
      const int next_row = axis == 0 ? row : place_of(child);
      const int next_column = axis == 0 ? place_of(child) : column;
      // The list of moves has those up, then those along the row, and then those down.
      run.path.back() = axis == 0 ? row + child : child < from ? child : child + shape_.width - 1;
      const Cost h = std::max({*entries[child][0], *entries[child][1], *entries[child][2]});
      if (h == 1 && shape_.cell(next_row, next_column) == goal_blank_ && ends_at_goal(run))
        return false;
      if (const Cost f = std::ssize(run.path) + h; f > run.job.bound) {
        result.next_bound = std::min(result.next_bound, f);
        continue;
      }
      ++result.expanded;
      if (!descend(children[child], 1 - axis, next_row, next_column, run)) return false;
    }
    run.path.pop_back();
    return true;
  }

  static bool count_child(Run& run) {
    detail::SubtreeResult& result = run.result;
    if (result.generated == run.job.node_cap) {
      result.end = detail::SubtreeEnd::capped;
    } else if (++result.generated % 4096 == 0 && !run.keep_going(result.generated)) {
      result.end = detail::SubtreeEnd::abandoned;
    } else {
      result.deepest = std::max<std::uint64_t>(result.deepest, run.path.size());
    }
    return result.end == detail::SubtreeEnd::exhausted;
  }

  /// Where tiles are of one kind in every view, the tables cannot tell.
  bool ends_at_goal(Run& run) {
    path().walk_to(run.path);
    if (!space_.is_goal(path().state())) return false;
    run.result.end = detail::SubtreeEnd::goal;
    run.result.to_goal = run.path;
    return true;
  }

  const GeneralSpace& space_;
  Shape shape_;
  int goal_blank_;
  const std::vector<MultiTileEstimate::View>& views_;
  std::array<std::array<bool, 2>, view_count> is_flipped_{};  ///< by view and axis
};

}  // namespace puzzlesolve::lloyd
