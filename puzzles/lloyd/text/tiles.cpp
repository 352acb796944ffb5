// A grid of settled labels gets its goal, and becomes a board. These throw a Fault.
#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "input/grid.hpp"
#include "input/vocabulary.hpp"
#include "puzzles/lloyd/text/labels.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

using Labels = std::vector<std::string>;
/// `may_be_column` says that nothing speaks against the column that the rows show.
Shape shape_of(const CellGrid& grid, std::optional<input::Size> other, bool may_be_column) {
  const auto count = static_cast<int>(grid.cells.size());
  const auto side = static_cast<int>(std::lround(std::sqrt(count)));
  if (grid.may_be_flat && !(may_be_column && grid.line_of() == grid.line_of(1))) {
    throw Fault{format_text("this reads both as one column and as a flat list for {0}x{0}; choose "
                            "with --size 1x{1} or --size {0}x{0}",
                            side, count),
                grid.line_of(), input::is_complete_board(input::tokens_of(grid))};
  }
  if (grid.size) return {grid.size->width, grid.size->height};
  if (other && other->cells() == count) return {other->width, other->height};
  if (side * side == count) return Shape{side, side};
  int width = side;
  while (count % width != 0) --width;
  throw Fault{format_text("a flat list of {0} cells is not square; give its shape, as in --size "
                          "{1}x{2} or --size {2}x{1}, or end each row with /{3}",
                          count, std::max(width, count / width), std::min(width, count / width),
                          count == side * side + 1 ? "; if the first is an id, add --batch" : ""),
              grid.line_of()};
}

std::string shown(const std::string& label) {
  if (label == blank_label) return "the blank";
  if (label == wall_mark) return "a wall";
  return format_text("tile {}", to_integer(label) ? label : in_quotes(label));
}

/// It gives the goal with the start's other tiles in its free cells, and any other blanks last.
Labels filled_in(Labels goal, Labels start) {
  std::unordered_map<std::string, int> named;
  for (const std::string& label : goal) ++named[label];
  std::stable_partition(start.begin(), start.end(),
                        [](const std::string& label) { return label != blank_label; });
  auto cell = goal.begin();
  for (const std::string& label : start) {
    cell = std::find(cell, goal.end(), open_label);
    if (--named[label] < 0 && cell != goal.end()) *cell = label;
  }
  return goal;
}

/// This is a tile's place in the order of numbers or of letters.
struct Ordinal {
  std::int64_t value;
  char first;  ///< '1', 'a', 'A' or `mixed`

  static constexpr char mixed = 'm';  ///< 1 to 9, and then A

  static std::optional<Ordinal> of(const CellGrid& grid, std::size_t cell) {
    if (!grid.numbers.empty())
      return grid.numbers[cell] > 0 ? std::optional(Ordinal{grid.numbers[cell], '1'})
                                    : std::nullopt;
    const std::string& label = grid.cells[cell];
    if (const auto number = to_integer(label); number && *number >= 0 && *number < 1'000'000'000)
      return {{*number, '1'}};
    if (label.size() != 1 || !is_letter(label[0])) return std::nullopt;
    const char first = label[0] >= 'a' ? 'a' : 'A';
    return {{label[0] - first + 1, first}};
  }
  [[nodiscard]] std::string label() const {
    if (first == '1' || (first == mixed && value < 10)) return std::to_string(value);
    return {static_cast<char>(first == mixed ? 'A' + value - 10 : first + value - 1)};
  }
};

/// It gives the `first` that most tiles have, or 0 if none has any.
char usual_kind(const CellGrid& grid) {
  std::array<int, 128> counts{};
  char usual = 0;
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    const std::optional<Ordinal> ordinal = Ordinal::of(grid, cell);
    if (ordinal && ++counts.at(ordinal->first) > counts.at(usual)) usual = ordinal->first;
  }
  return usual;
}

/// Each ordinal comes with its tile's cell. Where every tile is one character, and digits cannot be
/// enough, letters follow them.
std::vector<std::pair<Ordinal, std::size_t>> ordinals_in(const CellGrid& grid, bool has_walls) {
  const Labels& labels = grid.cells;
  const char usual = usual_kind(grid);
  const bool letters_follow =
      labels.size() > 10 &&
      std::ranges::all_of(labels, [](const std::string& label) { return label.size() == 1; }) &&
      std::ranges::count_if(labels, [](const std::string& label) { return is_digit(label[0]); }) >=
          (has_walls ? 1 : 8);
  std::vector<std::pair<Ordinal, std::size_t>> ordinals;
  ordinals.reserve(labels.size());
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (labels[cell] == blank_label || labels[cell] == wall_mark) continue;
    std::optional<Ordinal> ordinal = Ordinal::of(grid, cell);
    if (!ordinal || (ordinal->first != usual && !letters_follow)) {
      throw Fault{shown(labels[cell]) +
                      " has no place in a run of numbers or of letters; correct it, name it with "
                      "--blank or --wall, or give a goal",
                  grid.line_of(cell)};
    }
    if (letters_follow)
      ordinal = {ordinal->value + (ordinal->first == '1' ? 0 : 9), Ordinal::mixed};
    ordinals.emplace_back(*ordinal, cell);
  }
  return ordinals;
}

/// It names what keeps the sorted tiles from being `first`, `first + 1` and so on.
Fault out_of_sequence(const CellGrid& grid,
                      const std::vector<std::pair<Ordinal, std::size_t>>& sorted,
                      std::int64_t first) {
  const auto last = first + std::ssize(sorted) - 1;
  Fault fault;
  std::int64_t missing = first;
  std::size_t repeats = 0;
  for (std::size_t index = 0; index < sorted.size(); ++index) {
    const auto& [ordinal, cell] = sorted[index];
    if (ordinal.value == missing) ++missing;
    const bool repeated = index > 0 && sorted[index - 1].first.value == ordinal.value;
    repeats += repeated ? 1 : 0;
    if (!fault.message.empty() || (!repeated && ordinal.value <= last)) continue;
    fault = {shown(ordinal.label()) + (repeated ? " is repeated" : " is out of sequence"),
             grid.line_of(cell)};
  }
  if (repeats >= 3 && 3 * repeats >= sorted.size()) {
    return {has_blocks(grid) ? "this looks like Klotski, which the command blocks solves; here "
                               "equal tiles move singly, and need a goal"
                             : "many tiles are repeated; give a goal with these tiles, or part the "
                               "grids by an empty line",
            fault.line};
  }
  const Ordinal absent{missing, sorted[0].first.first};
  if (absent.first == '1' || missing <= 26)
    fault.message += format_text(" and {} is missing", shown(absent.label()));
  if (const std::size_t blanks = grid.cells.size() - sorted.size(); blanks > 1)
    fault.message += format_text(", with {} cells blank", blanks);
  fault.message += "; correct it, or give a goal with these tiles";
  return fault;
}

}  // namespace

Board board_between(const CellGrid& start, const CellGrid& goal) {
  const Shape shape = shape_of(start, goal.size, true);
  const Labels& from = start.cells;
  const bool is_open = std::count(goal.cells.begin(), goal.cells.end(), open_label) > 0 &&
                       std::count(from.begin(), from.end(), open_label) == 0;
  const Labels to = is_open ? filled_in(goal.cells, from) : goal.cells;
  if (to.size() != from.size() ||
      (goal.size && !goal.may_be_flat && *goal.size != input::Size{shape.width, shape.height})) {
    throw Fault{
        format_text("the start is {}, but the goal {}; give them one shape, or use --batch for "
                    "several boards",
                    shape.name(),
                    goal.size ? "is " + goal.size->name() : "has " + count_of(to.size(), "cell")),
        goal.line_of()};
  }
  struct Kind {
    Tile tile;
    int surplus;
  };
  std::unordered_map<std::string_view, Kind> kinds = {{blank_label, {blank, 0}}};
  Board board{shape, {}, {}, {std::string(blank_label)}};
  for (const std::string& label : to) {
    const auto [entry, is_new] = kinds.try_emplace(label, Kind{static_cast<Tile>(kinds.size()), 0});
    if (is_new) board.labels.push_back(label);
    board.goal.push_back(entry->second.tile);
    --entry->second.surplus;
  }
  for (const std::string& label : from) {
    board.start.push_back(kinds[label].tile);
    ++kinds[label].surplus;
  }
  const auto extra = std::find_if(from.begin(), from.end(),
                                  [&](const auto& label) { return kinds[label].surplus > 0; });
  if (extra == from.end()) {
    for (std::size_t cell = 0; is_open && cell < to.size(); ++cell)
      board.open.push_back(goal.cells[cell] == open_label);
    if (kinds.contains(wall_mark)) board.wall = kinds[wall_mark].tile;
    if (board.wall != blank) board.labels[board.wall] = wall_label;
    return board;
  }
  const auto lacking = std::find_if(to.begin(), to.end(),
                                    [&](const auto& label) { return kinds[label].surplus < 0; });
  const auto tally = [&](const std::string& label) {
    return format_text("{} occurs {} in the start and {} in the goal", shown(label),
                       count_of(std::count(from.begin(), from.end(), label), "time"),
                       std::count(to.begin(), to.end(), label));
  };
  if (is_open)
    throw Fault{tally(*lacking) + "; correct one of them", goal.line_of(lacking - to.begin())};
  throw Fault{
      format_text("{}, and {}; give the two the same tiles{}", tally(*extra), tally(*lacking),
                  *lacking == "*" || *lacking == blank_label ? ", or write ? for a free cell" : ""),
      start.line_of(extra - from.begin())};
}

Board board_in_order(const CellGrid& start, NamedGoal goal) {
  const Labels& labels = start.cells;
  const auto wall_count = static_cast<std::size_t>(std::ranges::count(labels, wall_mark));
  std::vector<bool> walls;
  for (std::size_t cell = 0; wall_count > 0 && cell < labels.size(); ++cell)
    walls.push_back(labels[cell] == wall_mark);
  std::vector<std::pair<Ordinal, std::size_t>> sorted = ordinals_in(start, wall_count > 0);
  const auto before = [](const auto& one, const auto& other) {
    return std::pair(one.first.value, one.second) < std::pair(other.first.value, other.second);
  };
  const Shape shape =
      shape_of(start, std::nullopt,
               labels.size() == 4 || std::is_sorted(sorted.begin(), sorted.end(), before));
  std::sort(sorted.begin(), sorted.end(), before);

  // A couple of tiles, or a grid's row without a blank, are consecutive by chance too easily.
  const std::int64_t lowest = sorted.empty() ? 1 : sorted[0].first.value;
  const bool is_run = sorted.size() >= 3 && sorted.size() < labels.size() &&
                      sorted.back().first.value == lowest + std::ssize(sorted) - 1;
  const std::int64_t first = is_run ? lowest : std::min<std::int64_t>(lowest, 1);
  const std::vector<int> order = filling_order(
      shape, goal, static_cast<int>(labels.size() - wall_count - sorted.size()), walls);
  std::vector<std::size_t> origins(labels.size(), SIZE_MAX);
  for (std::int64_t index = 0; index < std::ssize(sorted); ++index) {
    const auto& [ordinal, cell] = sorted[index];
    if (walls.empty() && ordinal.value != first + index)
      throw out_of_sequence(start, sorted, first);
    if (index > 0 && ordinal.value == sorted[index - 1].first.value)
      throw Fault{shown(labels[cell]) + " is repeated; correct it, or give a goal with these tiles",
                  start.line_of(cell)};
    origins[order[index]] = cell;
  }
  Board board{shape, Cells(labels.size()), Cells(labels.size()), {std::string(blank_label)}};
  board.labels.reserve(labels.size());
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (origins[cell] == SIZE_MAX) continue;
    board.goal[cell] = board.start[origins[cell]] = static_cast<Tile>(board.labels.size());
    board.labels.push_back(labels[origins[cell]]);
  }
  if (walls.empty()) return board;
  board.wall = static_cast<Tile>(board.labels.size());
  board.labels.emplace_back(wall_label);
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (walls[cell]) board.goal[cell] = board.start[cell] = board.wall;
  }
  return board;
}

bool has_blocks(const CellGrid& grid) {
  if (!grid.size || grid.size->is_line()) return false;
  std::map<std::string_view, std::vector<int>> groups;
  for (int cell = 0; cell < grid.size->cells(); ++cell) groups[grid.cells[cell]].push_back(cell);
  groups.erase(blank_label);
  return std::count_if(groups.begin(), groups.end(),
                       [shape = Shape{grid.size->width, grid.size->height}](const auto& group) {
                         const std::vector<int>& cells = group.second;
                         const int columns =
                             shape.column(cells.back()) - shape.column(cells[0]) + 1;
                         return cells.size() > 1 &&
                                columns * (shape.row(cells.back()) - shape.row(cells[0]) + 1) ==
                                    std::ssize(cells);
                       }) >= 3;
}

}  // namespace puzzlesolve::lloyd
