// What the cells of a picture mean. Each form gives grids in which a piece is its name, an empty
// cell a dot and a wall a `#`.
#include <algorithm>

#include "input/forms.hpp"
#include "input/piece_lists.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// Each of the marks is a list that spaces part.
Record with_marks(Record record, const std::string& empty, std::string_view wall) {
  record.pieces->written = record.start.cells;
  for (CellGrid* const grid : {&record.start, record.goal ? &*record.goal : nullptr}) {
    for (std::string& cell : grid == nullptr ? std::span<std::string>() : grid->cells) {
      if (is_among(cell, wall) || cell == record.wall) cell = "#";
      if (is_among(cell, empty) || cell == record.blank) cell = ".";
    }
  }
  return record;
}

/// One other cell is more likely a slip than a sign of another form.
bool keeps_to(const CellGrid& grid, std::string_view marks) {
  return std::ranges::count_if(
             grid.cells, [&](const std::string& cell) { return !is_among(cell, marks); }) <= 1;
}

bool has_only_integers(const CellGrid& grid) {
  return std::ranges::all_of(grid.cells,
                             [](const std::string& cell) { return to_integer(cell) >= -1; });
}

bool is_named(const Given& given, std::string_view form) { return given.expected.layout == form; }

std::vector<Rectangle> rectangles_by_shape(const CellGrid& grid) {
  struct Shape {
    std::string_view cells;
    int width;
  };
  constexpr std::array<Shape, 4> shapes = {{{"1111", 2}, {"2", 1}, {"<>", 2}, {"^v", 1}}};
  const int width = grid.size->width;
  std::vector<std::string> left = grid.cells;
  std::vector<Rectangle> rectangles;
  for (int cell = 0; cell < std::ssize(left); ++cell) {
    if (left[cell] == "." || left[cell] == "?") continue;
    const auto shape =
        std::ranges::find(shapes, left[cell][0], [](const Shape& one) { return one.cells[0]; });
    bool is_whole = shape != shapes.end() && cell % width + shape->width <= width;
    for (int part = 0; is_whole && part < std::ssize(shape->cells); ++part) {
      const int at = cell + part / shape->width * width + part % shape->width;
      is_whole = at < std::ssize(left) && left[at] == shape->cells.substr(part, 1);
      if (is_whole) left[at] = ".";
    }
    if (!is_whole)
      throw Fault{
          format_text("the {} in {} is not part of a whole piece: a 2x2 of 1, a 2, <> or ^ above v",
                      in_quotes(grid.cells[cell]), place_of(cell, width)),
          grid.line_of(cell), true};
    rectangles.push_back({static_cast<int>(shape->cells.size()) / shape->width, shape->width,
                          cell / width, cell % width, grid.line_of(cell)});
  }
  return rectangles;
}

}  // namespace

Readings forms::grid(const Given& given) {
  const Record& record = *given.record;
  const bool has_empty_mark =
      record.start.count(".") > 0 || record.blank || record.pieces->have_own_names;
  return only(with_marks(record, has_empty_mark ? "" : "@ 0 _ -", ""));
}

Readings forms::fogleman(const Given& given) {
  const Record& record = *given.record;
  const CellGrid& start = record.start;
  const auto is_his = [](const std::string& cell) {
    return cell.size() == 1 && ((cell[0] >= 'A' && cell[0] <= 'Z') || is_among(cell, "o x ."));
  };
  const bool is_string = record.pieces->was_flat || (start.count(".") == 0 && start.count("o") > 0);
  if (record.pieces->have_own_names ||
      (!is_named(given, "fogleman") && !(is_string && std::ranges::all_of(start.cells, is_his))))
    return {};
  Record read = with_marks(record, "o", "x");
  if (start.count("X") == 0 && !start.exit) read.pieces->red = "A";
  return only(std::move(read));
}

Readings forms::numbers(const Given& given) {
  const CellGrid& start = given.record->start;
  if (!has_only_integers(start) || (start.count("-1") == 0 && !is_named(given, "numbers")))
    return {};
  return only(with_marks(*given.record, start.count("-1") > 0 ? "-1" : "0", ""));
}

Readings forms::shapes(const Given& given) {
  Record record = *given.record;
  const CellGrid& start = record.start;
  const bool has_ends = (start.count("^") > 0 && start.count("v") > 0) ||
                        (start.count("<") > 0 && start.count(">") > 0);
  const bool is_klotski = start.size == Size{4, 5} && start.count("1") == 4 && start.count("2") > 6;
  if (!is_named(given, "shapes") && !(keeps_to(start, "1 2 < > ^ v .") && (has_ends || is_klotski)))
    return {};
  PieceSpec& spec = *record.pieces;
  spec.written = start.cells;
  record.start = grid_of_rectangles(*start.size, rectangles_by_shape(start));
  if (const std::optional<CellGrid> goal = std::exchange(record.goal, std::nullopt)) {
    spec.goal_rectangles = rectangles_by_shape(*goal);
    if (spec.goal_rectangles.empty()) throw Fault{"the goal names no piece", goal->line_of(), true};
    for (int cell = 0; cell < std::ssize(goal->cells); ++cell) {
      if (goal->cells[cell] == "." && goal->count("?") > 0) spec.empty_in_goal.push_back(cell);
    }
  }
  return only(std::move(record));
}

Readings forms::digits(const Given& given) {
  const CellGrid& start = given.record->start;
  const auto is_small = [&](char digit) { return start.count({&digit, 1}) < 4; };
  const bool is_klotski = start.size == Size{4, 5} && keeps_to(start, "0 1 2 3 4 5 6 7") &&
                          start.count("1") == 4 && start.count("7") > 1 &&
                          std::ranges::all_of(std::string_view("23456"), is_small);
  if (!is_klotski && !is_named(given, "digits")) return {};
  Record record = with_marks(*given.record, "0", "");
  std::vector<std::string> singles;
  for (std::string& cell : record.start.cells) {
    if (cell == "7") cell = singles.emplace_back(name_for(singles.size()));
  }
  // Any single cell may stand for a 7 of the goal.
  std::size_t wanted = 0;
  for (std::string& cell : record.goal ? record.goal->cells : std::span<std::string>()) {
    if (cell == "7" && wanted < singles.size()) cell = singles[wanted++];
  }
  record.pieces->equal.push_back(std::move(singles));
  return only(std::move(record));
}

Readings forms::bricks(const Given& given) {
  const CellGrid& start = given.record->start;
  if (!has_only_integers(start) || start.count("-1") == 0 || start.count("2") == 0) return {};
  if (given.record->goal)
    throw Fault{"the cells -1 are the goal, so there can be no other", start.line_of()};
  Record record = with_marks(*given.record, "0 -1", "1");
  record.goal = start;
  for (std::string& cell : record.goal->cells) cell = cell == "-1" ? "2" : "?";
  record.pieces->gate_keeper = "2";
  return only(std::move(record));
}

}  // namespace puzzlesolve::input
