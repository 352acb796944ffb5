#include "puzzles/lloyd/text/board_check.hpp"

#include <algorithm>

#include "puzzles/lloyd/space/open_goal.hpp"
#include "puzzles/lloyd/text/labels.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

using input::BoardSpec;
using input::Layout;

Board board_with_grid(CellGrid start, CellGrid goal, const BoardSpec& spec) {
  settle_labels(start, &goal, spec);
  Board board = board_between(start, goal);
  board.wraps = spec.wraps;
  if (!board.open.empty()) complete_goal(board);
  return board;
}

void open_beyond(const std::optional<input::GoalStage>& stage, Board& board) {
  if (!stage) return;
  const Shape shape = board.shape;
  if (stage->rows > shape.height)
    throw Fault{
        format_text("the goal asks for {} rows, and the board has {}", stage->rows, shape.height)};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const bool is_wanted =
        shape.row(cell) < stage->rows || (stage->has_first_column && shape.column(cell) == 0);
    board.open.push_back(!is_wanted && !board.is_wall(cell));
  }
  if (std::ranges::count(board.open, true) == 0) return board.open.clear();
  complete_goal(board);
}

void note_surprises(const BoardSpec& spec, bool has_empty_cell, CheckedBoard& checked) {
  const Board& board = checked.board;
  const auto has_label = [&](std::string_view label) {
    return std::ranges::count(board.labels, label) > 0;
  };
  const bool begins_as_usual =
      (has_label("1") || has_label("a") || has_label("A") || board.wall != blank) &&
      !has_label("0");
  if (!begins_as_usual && spec.id_may_be_tile)
    throw Fault{
        format_text("after the id {}, the tiles do not begin at 1; if it is a tile, give --size",
                    in_quotes(spec.id)),
        spec.start.line_of()};
  if (!begins_as_usual && board.labels.size() > 1)
    checked.notes.push_back(format_text("the tiles do not begin at 1 or A, so the goal is {}",
                                        in_quotes(one_line(board, board.goal))));
  if (has_empty_cell && board.blanks() > 1)
    checked.notes.push_back(
        format_text("an empty cell is a blank, so there are {}", board.blanks()));
}

}  // namespace

CheckedBoard check_board(BoardSpec spec, const BoardSpec& options) {
  if (options.layout != Layout::unsaid) spec.layout = options.layout;
  if (options.blank) spec.blank = options.blank;
  if (options.wall) spec.wall = options.wall;
  spec.wraps |= options.wraps;
  if (spec.layout == Layout::unclear)
    throw Fault{
        "a label speaks of positions; say what the numbers are with --layout positions or --layout "
        "tiles",
        spec.start.line_of(), true};
  if (spec.goal && spec.goal_name)
    throw Fault{"the goal is both named and given as a grid; remove one", spec.goal->line_of()};

  CheckedBoard checked{
      {}, std::move(spec.notes), !options.goal && (options.goal_name || !spec.goal)};
  // A second grid that --goal overrides must still be a goal, or half a board would pass for one.
  if (spec.goal) checked.board = board_with_grid(spec.start, *spec.goal, spec);
  if ((spec.goal || spec.goal_name) && (options.goal || options.goal_name))
    checked.notes.emplace_back("--goal overrides the goal in the input");
  if (options.goal) checked.board = board_with_grid(spec.start, *options.goal, spec);
  if (checked.has_goal_by_name) {
    const bool has_empty_cell = std::ranges::count(spec.start.cells, "") > 0;
    settle_labels(spec.start, nullptr, spec);
    checked.board = board_in_order(
        spec.start, options.goal_name.value_or(spec.goal_name.value_or(NamedGoal::last)));
    checked.board.wraps = spec.wraps;
    note_surprises(spec, has_empty_cell, checked);
    open_beyond(options.goal_name ? options.stage : spec.stage, checked.board);
  } else if (checked.board.has_repeats() && has_blocks(spec.start)) {
    checked.notes.emplace_back(
        "equal tiles move singly here; for the rigid pieces of Klotski, use the command blocks");
  }
  if (!spec.wall && std::ranges::count(checked.board.labels, "#") > 0 &&
      std::ranges::count(spec.start.cells, "#") > 1)
    checked.notes.emplace_back(
        "# is in other cells in the goal, so it is a tile here, and no wall");
  return checked;
}

Board goal_board(const BoardSpec& options, std::optional<input::Size> size) {
  if (!options.goal && !size) throw InputError("give a board, or a size such as 3x3");
  try {
    if (!options.goal) {
      Board board =
          numbered_board({size->width, size->height}, options.goal_name.value_or(NamedGoal::last));
      board.wraps = options.wraps;
      open_beyond(options.stage, board);
      return board;
    }
    Board board = board_with_grid(*options.goal, *options.goal, options);
    if (board.blanks() == 0 && std::ranges::count(board.labels, open_label) > 0)
      throw Fault{
          "it leaves the blank's place open, and with no board it is the start too; put the blank "
          "in it"};
    return board;
  } catch (const Fault& fault) {
    throw InputError("--goal: " + fault.message);
  }
}

Board with_named_goal(const Board& board, NamedGoal goal) {
  CellGrid tiles{{}, input::Size{board.shape.width, board.shape.height}};
  for (int cell = 0; cell < board.shape.cells(); ++cell)
    tiles.cells.push_back(board.is_wall(cell) ? std::string(wall_mark)
                                              : board.labels[board.start[cell]]);
  Board other = board_in_order(tiles, goal);
  other.wraps = board.wraps;
  return other;
}

}  // namespace puzzlesolve::lloyd
