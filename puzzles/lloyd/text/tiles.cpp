#include "puzzles/lloyd/text/tiles.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "puzzles/lloyd/rules/open_goal.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

using Labels = std::vector<std::string>;
constexpr std::string_view blank_label = ".";
constexpr std::string_view open_label = "?";

bool is_hex_board(const Labels& labels) {
  std::string seen;
  for (const std::string& label : labels) {
    if (label.size() != 1) return false;
    seen += label;
  }
  const auto present = [&](char digit) { return seen.find(digit) != std::string::npos; };
  constexpr std::string_view decimal = "123456789";
  return labels.size() > 10 && std::count_if(decimal.begin(), decimal.end(), present) >= 8 &&
         lower_case(seen).find_first_not_of("0123456789abcdef.x*-?") == std::string::npos;
}

/// Where no cell is a blank mark: what stands for the blank among numbers.
std::string stand_in_for_blank(const Labels& labels) {
  const auto is_odd = [](const std::string& label) { return !all_digits(label); };
  const auto count = [&](std::string_view label) {
    return std::count(labels.begin(), labels.end(), label);
  };
  const auto odd = std::find_if(labels.begin(), labels.end(), is_odd);
  const bool is_only = odd != labels.end() && std::none_of(odd + 1, labels.end(), is_odd);
  if (count("0") > 0) {
    const bool zero_is_a_tile =
        is_only && may_stand_for_blank(*odd) && count(std::to_string(labels.size() - 1)) == 0;
    return zero_is_a_tile ? *odd : "0";
  }
  if (is_only && (may_stand_for_blank(*odd) ||
                  (odd->size() == 1 && is_letter(odd->front()) && labels.size() > 3)))
    return *odd;
  const std::string last = std::to_string(labels.size());
  return odd == labels.end() && count(last) == 1 ? last : "";
}

int line_of(const Arrangement& grid, std::size_t cell = 0) {
  return cell < grid.lines.size() ? grid.lines[cell] : 0;
}

/// `may_be_column` if nothing speaks against the column that the rows show.
Shape shape_of(const Arrangement& grid, std::optional<Shape> other, bool may_be_column) {
  const auto count = static_cast<int>(grid.labels.size());
  const auto side = static_cast<int>(std::lround(std::sqrt(count)));
  if (grid.may_be_flat && !(may_be_column && line_of(grid) == line_of(grid, 1))) {
    throw Fault{format_text("this reads both as one column and as a flat list for {0}x{0}; choose "
                            "with --size 1x{1} or --size {0}x{0}",
                            side, count),
                line_of(grid)};
  }
  if (grid.shape) return *grid.shape;
  if (other && other->cells() == count) return *other;
  if (side * side == count) return Shape{side, side};
  int width = side;
  while (count % width != 0) --width;
  throw Fault{format_text("a flat list of {0} cells is not square; give its shape, as in --size "
                          "{1}x{2} or --size {2}x{1}, or end each row with /{3}",
                          count, std::max(width, count / width), std::min(width, count / width),
                          count == side * side + 1 ? "; if the first is an id, add --batch" : ""),
              line_of(grid)};
}

std::string shown(const std::string& label) {
  if (label == blank_label) return "the blank";
  return format_text("tile {}", to_integer(label) ? label : in_quotes(label));
}

/// The goal with the start's other tiles in its free cells, and any other blanks last.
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

/// A tile's place in the order of numbers or of letters.
struct Ordinal {
  std::int64_t value;
  char first;  ///< '1', 'a' or 'A'

  static std::optional<Ordinal> of(const std::string& label) {
    if (const auto number = to_integer(label); number && *number >= 0 && *number < 1'000'000'000)
      return {{*number, '1'}};
    if (label.size() != 1 || !is_letter(label[0])) return std::nullopt;
    const char first = label[0] >= 'a' ? 'a' : 'A';
    return {{label[0] - first + 1, first}};
  }
  [[nodiscard]] std::string label() const {
    return first == '1' ? std::to_string(value)
                        : std::string(1, static_cast<char>(first + value - 1));
  }
};

/// The `first` that most tiles have, or 0 if none has any.
char usual_kind(const Labels& labels) {
  std::array<int, 128> counts{};
  char usual = 0;
  for (const std::string& label : labels) {
    const std::optional<Ordinal> ordinal = Ordinal::of(label);
    if (ordinal && ++counts.at(ordinal->first) > counts.at(usual)) usual = ordinal->first;
  }
  return usual;
}

/// Names what keeps the sorted tiles from being `first`, `first + 1` and so on.
Fault out_of_sequence(const Arrangement& grid,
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
             line_of(grid, cell)};
  }
  if (repeats >= 3 && 3 * repeats >= sorted.size()) {
    return {has_blocks(grid) ? "this looks like Klotski, but equal tiles move singly here, not as "
                               "blocks; to solve it so, give a goal"
                             : "many tiles are repeated; give a goal with these tiles, or part the "
                               "grids by an empty line",
            fault.line};
  }
  const Ordinal absent{missing, sorted[0].first.first};
  if (absent.first == '1' || missing <= 26)
    fault.message += format_text(" and {} is missing", shown(absent.label()));
  if (const std::size_t blanks = grid.labels.size() - sorted.size(); blanks > 1)
    fault.message += format_text(", with {} cells blank", blanks);
  fault.message += "; correct it, or give a goal with these tiles";
  return fault;
}

}  // namespace

Arrangement arrange(const Grid& grid, const std::optional<std::string>& blank_name,
                    bool positions) {
  const std::size_t count = grid.cells.size();
  const auto side = static_cast<std::size_t>(std::sqrt(count));
  Arrangement tiles{
      Labels(count),
      grid.shape,
      {},
      grid.shape && grid.shape->width == 1 && !grid.closed && side > 1 && side * side == count};
  Labels& labels = tiles.labels;
  tiles.lines.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    const Token& cell = grid.cells[index];
    const std::optional<std::int64_t> number = number_in(cell.text);
    tiles.lines.push_back(cell.line);
    if (!positions) {
      const bool is_named =
          blank_name && (cell.text == *blank_name || (number && number == number_in(*blank_name)));
      labels[index] = is_named || is_blank_mark(cell.text) ? std::string(blank_label)
                      : number                             ? fmt::format_int(*number).str()
                                                           : spelling_of(cell);
    } else if (number >= 0 && *number < std::ssize(labels) && labels[*number].empty()) {
      labels[*number] =
          blank_name == std::to_string(index) ? std::string(blank_label) : std::to_string(index);
    } else {
      throw Fault{
          format_text(
              "tile {} cannot stand in cell {}; give each tile a cell of its own, from 0 to {}",
              index, in_quotes(cell.text), count - 1),
          cell.line};
    }
  }
  if (is_hex_board(labels)) {
    for (std::string& label : labels) {
      if (const char letter = lower_case(label)[0]; letter >= 'a' && letter <= 'f')
        label = std::to_string(letter - 'a' + 10);
    }
  }
  if (std::count(labels.begin(), labels.end(), blank_label) > 0) return tiles;
  if (blank_name && std::count(labels.begin(), labels.end(), open_label) == 0)
    throw Fault{format_text("no cell is the blank {}; correct --blank, or leave it out",
                            in_quotes(*blank_name)),
                line_of(tiles)};
  std::replace(labels.begin(), labels.end(), stand_in_for_blank(labels), std::string(blank_label));
  return tiles;
}

Board board_between(const Arrangement& start, const Arrangement& goal) {
  const Shape shape = shape_of(start, goal.shape, true);
  const Labels& from = start.labels;
  const bool is_open = std::count(goal.labels.begin(), goal.labels.end(), open_label) > 0 &&
                       std::count(from.begin(), from.end(), open_label) == 0;
  const Labels to = is_open ? filled_in(goal.labels, from) : goal.labels;
  if (to.size() != from.size() || (goal.shape && !goal.may_be_flat && *goal.shape != shape)) {
    throw Fault{
        format_text("the start is {}, but the goal {}; give them one shape, or use --batch for "
                    "several boards",
                    shape.name(),
                    goal.shape ? "is " + goal.shape->name() : "has " + count_of(to.size(), "cell")),
        line_of(goal)};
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
      board.open.push_back(goal.labels[cell] == open_label);
    if (is_open) complete_goal(board);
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
    throw Fault{tally(*lacking) + "; correct one of them", line_of(goal, lacking - to.begin())};
  throw Fault{
      format_text("{}, and {}; give the two the same tiles{}", tally(*extra), tally(*lacking),
                  *lacking == "*" || *lacking == blank_label ? ", or write ? for a free cell" : ""),
      line_of(start, extra - from.begin())};
}

Board board_in_order(const Arrangement& start, NamedGoal goal) {
  const Labels& labels = start.labels;
  const char usual = usual_kind(labels);
  std::vector<std::pair<Ordinal, std::size_t>> sorted;
  sorted.reserve(labels.size());
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (labels[cell] == blank_label) continue;
    const std::optional<Ordinal> ordinal = Ordinal::of(labels[cell]);
    if (!ordinal || ordinal->first != usual) {
      throw Fault{shown(labels[cell]) +
                      " has no place in a run of numbers or of letters; correct it, name it with "
                      "--blank, or give a goal",
                  line_of(start, cell)};
    }
    sorted.emplace_back(*ordinal, cell);
  }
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
  const std::vector<int> order =
      filling_order(shape, goal, static_cast<int>(labels.size() - sorted.size()));
  std::vector<std::size_t> origins(labels.size(), SIZE_MAX);
  for (std::int64_t index = 0; index < std::ssize(sorted); ++index) {
    if (sorted[index].first.value != first + index) throw out_of_sequence(start, sorted, first);
    origins[order[index]] = sorted[index].second;
  }
  Board board{shape, Cells(labels.size()), Cells(labels.size()), {std::string(blank_label)}};
  board.labels.reserve(labels.size());
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (origins[cell] == SIZE_MAX) continue;
    board.goal[cell] = board.start[origins[cell]] = static_cast<Tile>(board.labels.size());
    board.labels.push_back(labels[origins[cell]]);
  }
  return board;
}

bool has_blocks(const Arrangement& grid) {
  if (!grid.shape || grid.shape->is_line()) return false;
  std::map<std::string_view, std::vector<int>> groups;
  for (int cell = 0; cell < grid.shape->cells(); ++cell) groups[grid.labels[cell]].push_back(cell);
  groups.erase(blank_label);
  return std::count_if(groups.begin(), groups.end(), [shape = *grid.shape](const auto& group) {
           const std::vector<int>& cells = group.second;
           const int columns = shape.column(cells.back()) - shape.column(cells[0]) + 1;
           return cells.size() > 1 &&
                  columns * (shape.row(cells.back()) - shape.row(cells[0]) + 1) ==
                      std::ssize(cells);
         }) >= 3;
}

}  // namespace puzzlesolve::lloyd
