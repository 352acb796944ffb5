#include "puzzles/lloyd/text/tiles.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "puzzles/lloyd/text/titles.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

using Labels = std::vector<std::string>;
constexpr std::string_view blank_label = ".";
/// A fault in the tiles shows that the layout was plausible.
constexpr int tile_fault = 10;

bool is_hex_board(const Labels& labels) {
  std::string seen;
  for (const std::string& label : labels) {
    if (label.size() != 1) return false;
    seen += label;
  }
  const auto present = [&](char digit) { return seen.find(digit) != std::string::npos; };
  constexpr std::string_view decimal = "123456789";
  return labels.size() > 10 && std::count_if(decimal.begin(), decimal.end(), present) >= 8 &&
         lower_case(seen).find_first_not_of("0123456789abcdef.x*-") == std::string::npos;
}

/// Each cell's tile in its standard spelling, and "." for a blank.
Labels labels_of(const Grid& grid) {
  Labels labels;
  labels.reserve(grid.cells.size());
  std::size_t numbers = 0;
  for (const Cell& cell : grid.cells) {
    const std::optional<std::int64_t> number = number_in(cell.text);
    const bool is_blank = cell.text.find_first_not_of('_') == std::string::npos ||
                          cell.text.find_first_not_of('.') == std::string::npos;
    labels.push_back(number     ? std::to_string(*number)
                     : is_blank ? std::string(blank_label)
                                : cell.text);
    numbers += number ? 1 : 0;
  }
  if (is_hex_board(labels)) {
    for (std::string& label : labels) {
      if (const char letter = lower_case(label)[0]; letter >= 'a' && letter <= 'f') {
        label = std::to_string(letter - 'a' + 10);
        ++numbers;
      }
    }
  }
  const auto count = [&](std::string_view label) {
    return std::count(labels.begin(), labels.end(), label);
  };
  if (count(blank_label) > 0) return labels;
  std::string stand_in = count("0") > 0 ? "0" : "";
  if (stand_in.empty() && std::count_if(labels.begin(), labels.end(), may_stand_for_blank) == 1) {
    const std::string& mark = *std::find_if(labels.begin(), labels.end(), may_stand_for_blank);
    if (numbers + (mark == "-1" ? 0 : 1) == labels.size()) stand_in = mark;
  }
  if (const std::string last = std::to_string(labels.size());
      stand_in.empty() && numbers == labels.size() && count(last) == 1) {
    stand_in = last;
  }
  std::replace(labels.begin(), labels.end(), stand_in, std::string(blank_label));
  return labels;
}

std::variant<Shape, Fault> shape_of(const Grid& grid, std::optional<Shape> other) {
  const auto count = static_cast<int>(grid.cells.size());
  const auto side = static_cast<int>(std::lround(std::sqrt(count)));
  const int line = grid.cells[0].line;
  if (grid.may_be_flat && side > 1 && side * side == count) {
    return Fault{fmt::format("this reads both as one column and as a flat list for {}; choose with "
                             "--size 1x{} or --size {}",
                             Shape{side, side}.name(), count, Shape{side, side}.name()),
                 line, tile_fault};
  }
  if (grid.shape) return *grid.shape;
  if (other && other->cells() == count) return *other;
  if (side * side == count) return Shape{side, side};
  int width = side;
  while (count % width != 0) --width;
  const Shape wide{std::max(width, count / width), std::min(width, count / width)};
  return Fault{fmt::format("a flat list of {} cells is not square; give its shape, as in --size {} "
                           "or --size {}, or end each row with /",
                           count, wide.name(), Shape{wide.height, wide.width}.name()),
               line, 1};
}

Board numbered(Shape shape, const Labels& start, const Labels& goal) {
  Board board{shape, {}, {}, {std::string(blank_label)}};
  std::map<std::string_view, Tile> tiles = {{blank_label, blank}};
  for (const std::string& label : goal) {
    const auto [entry, is_new] = tiles.try_emplace(label, static_cast<Tile>(tiles.size()));
    if (is_new) board.labels.push_back(label);
    board.goal.push_back(entry->second);
  }
  for (const std::string& label : start) board.start.push_back(tiles.at(label));
  return board;
}

std::string shown(const std::string& label) {
  if (label == blank_label) return "the blank";
  return fmt::format("tile {}", to_integer(label) ? label : in_quotes(label));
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
  std::map<char, int> counts;
  char usual = 0;
  for (const std::string& label : labels) {
    const std::optional<Ordinal> ordinal = Ordinal::of(label);
    if (ordinal && ++counts[ordinal->first] > counts[usual]) usual = ordinal->first;
  }
  return usual;
}

/// Names what keeps the sorted tiles from being `first`, `first + 1` and so on.
Fault out_of_sequence(const Grid& grid, const std::vector<std::pair<Ordinal, std::size_t>>& sorted,
                      std::int64_t first) {
  const auto last = first + std::ssize(sorted) - 1;
  Fault fault{"", 0, tile_fault};
  std::int64_t missing = first;
  std::size_t repeats = 0;
  for (std::size_t index = 0; index < sorted.size(); ++index) {
    const auto& [ordinal, cell] = sorted[index];
    if (ordinal.value == missing) ++missing;
    const bool repeated = index > 0 && sorted[index - 1].first.value == ordinal.value;
    repeats += repeated ? 1 : 0;
    if (!fault.message.empty() || (!repeated && ordinal.value <= last)) continue;
    fault.message = fmt::format("{}{}", shown(ordinal.label()),
                                repeated ? " is repeated" : " is out of sequence");
    fault.line = grid.cells[cell].line;
  }
  if (repeats >= 3 && 3 * repeats >= sorted.size()) {
    fault.message =
        "many tiles are repeated. If this is a start and a goal, make them the same size and put "
        "an empty line between; if it is several boards, write one a line and add --batch; "
        "otherwise give a goal";
    return fault;
  }
  const Ordinal absent{missing, sorted[0].first.first};
  if (absent.first == '1' || missing <= 26)
    fault.message += fmt::format(" and {} is missing", shown(absent.label()));
  if (const std::size_t blanks = grid.cells.size() - sorted.size(); blanks > 1) {
    fault.message += fmt::format(", with {} cells blank", blanks);
  }
  fault.message += "; correct it, or give a goal with these tiles";
  return fault;
}

}  // namespace

std::variant<Board, Fault> board_between(const Grid& start, const Grid& goal) {
  const auto shape = shape_of(start, goal.shape);
  if (const Fault* const fault = std::get_if<Fault>(&shape)) return *fault;
  const Shape size = std::get<Shape>(shape);
  const int line = goal.cells[0].line;
  if (goal.cells.size() != start.cells.size() ||
      (goal.shape && !goal.may_be_flat && *goal.shape != size)) {
    return Fault{fmt::format("the start is {}, but the goal {}", size.name(),
                             goal.shape ? "is " + goal.shape->name()
                                        : "has " + count_of(goal.cells.size(), "cell")),
                 line, 1};
  }
  const Labels from = labels_of(start);
  const Labels to = labels_of(goal);
  std::map<std::string, int> surplus;
  for (std::size_t cell = 0; cell < from.size(); ++cell) {
    ++surplus[from[cell]];
    --surplus[to[cell]];
  }
  const auto extra =
      std::find_if(from.begin(), from.end(), [&](const auto& label) { return surplus[label] > 0; });
  if (extra == from.end()) return numbered(size, from, to);
  const auto lacking =
      std::find_if(to.begin(), to.end(), [&](const auto& label) { return surplus[label] < 0; });
  const auto tally = [&](const std::string& label) {
    return fmt::format("{} occurs {} in the start and {} in the goal", shown(label),
                       count_of(std::count(from.begin(), from.end(), label), "time"),
                       std::count(to.begin(), to.end(), label));
  };
  return Fault{fmt::format("the start and the goal must hold the same tiles, but {}, and {}",
                           tally(*extra), tally(*lacking)),
               start.cells[extra - from.begin()].line, tile_fault};
}

std::variant<Board, Fault> board_in_order(const Grid& start, NamedGoal goal, bool from_first) {
  const auto shape = shape_of(start, std::nullopt);
  if (const Fault* const fault = std::get_if<Fault>(&shape)) return *fault;
  const Labels labels = labels_of(start);
  const char usual = usual_kind(labels);
  std::vector<std::pair<Ordinal, std::size_t>> sorted;
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (labels[cell] == blank_label) continue;
    const std::optional<Ordinal> ordinal = Ordinal::of(labels[cell]);
    if (!ordinal || ordinal->first != usual) {
      return Fault{
          fmt::format(
              "{} has no place in a run of numbers or of letters; correct it, or give a goal",
              shown(labels[cell])),
          start.cells[cell].line, usual == 0 ? 0 : tile_fault};
    }
    sorted.emplace_back(*ordinal, cell);
  }
  std::stable_sort(sorted.begin(), sorted.end(), [](const auto& one, const auto& other) {
    return one.first.value < other.first.value;
  });

  // A couple of tiles, or a grid's row without a blank, are consecutive by chance too easily.
  const bool any_first = !from_first && sorted.size() >= 3 && sorted.size() < labels.size();
  const std::int64_t lowest = sorted.empty() ? 1 : sorted[0].first.value;
  const std::int64_t first = any_first ? lowest : std::min<std::int64_t>(lowest, 1);
  const std::vector<int> order =
      filling_order(std::get<Shape>(shape), goal, static_cast<int>(labels.size() - sorted.size()));
  Labels ordered(labels.size(), std::string(blank_label));
  for (std::int64_t index = 0; index < std::ssize(sorted); ++index) {
    if (sorted[index].first.value != first + index) return out_of_sequence(start, sorted, first);
    ordered[order[index]] = labels[sorted[index].second];
  }
  return numbered(std::get<Shape>(shape), labels, ordered);
}

}  // namespace puzzlesolve::lloyd
