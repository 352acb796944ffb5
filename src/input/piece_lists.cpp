#include "input/piece_lists.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "input/grid.hpp"
#include "input/piece_fields.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// A list counts from 0 if it has a 0, and from 1 if a piece would otherwise leave the board.
int origin_of(const std::vector<Rectangle>& pieces, Size size, const Expectation& expected) {
  if (expected.origin) return *expected.origin;
  if (std::ranges::any_of(
          pieces, [](const Rectangle& piece) { return piece.row == 0 || piece.column == 0; }))
    return 0;
  if (std::ranges::any_of(pieces, [&](const Rectangle& piece) {
        return piece.row + piece.height > size.height || piece.column + piece.width > size.width;
      }))
    return 1;
  throw Fault{
      "the pieces do not show whether rows and columns count from 0 or from 1; say which with "
      "--origin",
      pieces[0].line, true};
}

/// Cars without a size are on the smallest square that holds them, but at least on the usual one.
Size size_for_cars(const std::vector<Rectangle>& cars, const Expectation& expected) {
  constexpr int usual_side = 6;
  if (expected.subject != subject::cars)
    throw Fault{"a list of blocks needs the board's rows and columns on its first line",
                cars[0].line, true};
  const bool has_zero = std::ranges::any_of(
      cars, [](const Rectangle& car) { return car.row == 0 || car.column == 0; });
  const int origin = expected.origin.value_or(has_zero ? 0 : 1);
  int side = usual_side;
  for (const Rectangle& car : cars)
    side = std::max({side, car.row + car.height - origin, car.column + car.width - origin});
  return {side, side};
}

std::array<int, 2> pair_in(const Json& object, const char* name, std::array<int, 2> unsaid) {
  if (!object.contains(name)) return unsaid;
  const Json& pair = object[name];
  if (!pair.is_array() || pair.size() != 2)
    throw Fault{format_text("the field {} takes two numbers", name)};
  const PieceFields entry{{{Column::row, text_of(pair[0])}, {Column::column, text_of(pair[1])}}, 0};
  return {entry.number(Column::row), entry.number(Column::column)};
}

/// It reads the files of jeantimex/klotski. Where they give no size and no goal, those are
/// Klotski's.
void read_shaped_blocks(const Json& blocks, const Json& game, const Expectation& expected,
                        Record& record) {
  PieceSpec& spec = record.pieces.emplace();
  std::vector<Rectangle> pieces;
  for (const Json& block : blocks) {
    const std::string name = std::to_string(pieces.size() + 1);
    if (!is_piece(block) || !block.contains("shape"))
      throw Fault{format_text("block {} needs a shape and a position", name)};
    const auto [height, width] = pair_in(block, "shape", {});
    const auto [row, column] = pair_in(block, "position", {});
    pieces.push_back({height, width, row, column, 0, name});
    // They are numbered down, right, up and left.
    std::set<std::string> ways;
    for (const Json& way : block.value("directions", Json{0, 1, 2, 3})) ways.insert(text_of(way));
    const bool is_upright = ways == std::set<std::string>{"0", "2"};
    if (is_upright || ways == std::set<std::string>{"1", "3"}) {
      spec.freedoms.emplace_back(name, is_upright ? Freedom::upright : Freedom::across);
    } else if (ways.size() != 4) {
      throw Fault{
          format_text("block {} must have all four directions, or two opposite ones", name)};
    }
  }
  const auto [rows, columns] = pair_in(game, "boardSize", {5, 4});
  const auto [row, column] = pair_in(game, "escapePoint", {3, 1});
  record.goal = grid_of_rectangles({columns, rows},
                                   {{pieces[0].height, pieces[0].width, row, column, 0, "1"}}, "?");
  place_pieces(std::move(pieces), Size{columns, rows}, 0, expected, record);
}

void take_variant(Record& record) {
  PieceSpec& spec = *record.pieces;
  for (const std::string_view clause : clauses_of(record.variant)) {
    const std::vector<std::string_view> words = words_of(clause);
    const std::vector<std::string> names(words.begin() + 1, words.end());
    const std::string word = lower_case(words[0]);
    choice_in("variant", word, "cars|blocks|across|upright|equiv|gate", 0);
    if (word == "cars" || word == "blocks") spec.are_cars = word == "cars";
    if (word == "equiv") spec.equal.push_back(names);
    for (const std::string& name : names) {
      if (word == "gate") spec.gate_keeper = name;
      if (word == "across" || word == "upright")
        spec.freedoms.emplace_back(name, word == "across" ? Freedom::across : Freedom::upright);
    }
  }
}

/// A flat list is a square, or Klotski's board, unless the goal has its cells in another shape.
void give_shape(CellGrid& grid, std::optional<Size> of_goal) {
  constexpr Size klotski{4, 5};
  const auto count = std::ssize(grid.cells);
  const auto side = static_cast<int>(std::lround(std::sqrt(count)));
  if (grid.size) return;
  grid.size = of_goal && of_goal->cells() == count ? *of_goal
              : count == klotski.cells()           ? klotski
                                                   : Size{side, side};
  if (grid.size->cells() != count)
    throw Fault{
        format_text("a flat list of {} cells is neither square nor 4x5; end each row with /",
                    count),
        grid.line_of()};
}

/// With names it becomes a grid. Without, any piece of the size will do.
void read_listed_goal(Record& record) {
  PieceSpec& spec = *record.pieces;
  const CellGrid list = *std::exchange(record.goal, std::nullopt);
  const auto width = std::ssize(spec.columns);
  for (auto first = list.cells.begin(); first != list.cells.end(); first += width) {
    Rectangle& piece = spec.goal_rectangles.emplace_back(rectangle_in(
        {first, first + width}, spec.columns, list.line_of(first - list.cells.begin())));
    piece.row -= spec.origin;
    piece.column -= spec.origin;
  }
  const CellGrid grid = grid_of_rectangles(*record.start.size, spec.goal_rectangles, "?");
  if (spec.goal_rectangles[0].name.empty()) return;
  spec.goal_rectangles.clear();
  record.goal = grid;
}

}  // namespace

std::string place_of(int cell, int width) {
  return format_text("row {}, column {}", cell / width + 1, cell % width + 1);
}

std::string name_for(std::size_t index) {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnpqrstuwyz";
  const std::size_t round = index / letters.size();
  return letters[index % letters.size()] + (round == 0 ? "" : std::to_string(round + 1));
}

CellGrid grid_of_rectangles(Size size, std::vector<Rectangle> rectangles,
                            std::string_view elsewhere) {
  if (rectangles.empty()) throw Fault{"there are no pieces"};
  if (size.cells() > max_picture_cells)
    throw Fault{format_text("there are {} cells, and a board of blocks has at most {}",
                            with_commas(size.cells()), with_commas(max_picture_cells)),
                rectangles[0].line};
  const auto area = [](const Rectangle& one) { return one.height * one.width; };
  const int largest = area(std::ranges::max(rectangles, {}, area));
  const bool has_main = std::ranges::count(rectangles, largest, area) == 1;
  const auto cells = static_cast<std::size_t>(size.cells());
  CellGrid grid{std::vector(cells, std::string(elsewhere)), size,
                std::vector(cells, rectangles[0].line)};
  for (std::size_t named = 0; auto& [height, width, row, column, line, name] : rectangles) {
    if (name.empty()) name = has_main && height * width == largest ? "X" : name_for(named++);
    if (grid.count(name) > 0)
      throw Fault{format_text("{} cannot name this piece, as it is taken", in_quotes(name)), line};
    if (height < 1 || width < 1 || row < 0 || column < 0 || row + height > size.height ||
        column + width > size.width)
      throw Fault{format_text("a piece {} high and {} wide does not fit at row {}, column {} of {} "
                              "rows and {} columns, counted from 0",
                              height, width, row, column, size.height, size.width),
                  line};
    for (int part = 0; part < height * width; ++part) {
      const int cell = (row + part / width) * size.width + column + part % width;
      if (grid.cells[cell] != elsewhere)
        throw Fault{
            format_text("this piece overlaps an earlier one at row {}, column {}, counted from 0",
                        cell / size.width, cell % size.width),
            line};
      grid.cells[cell] = name;
      grid.lines[cell] = line;
    }
  }
  return grid;
}

void place_pieces(std::vector<Rectangle> pieces, std::optional<Size> stated,
                  std::optional<int> origin, const Expectation& expected, Record& record) {
  if (pieces.empty()) throw Fault{"there are no pieces"};
  const Size size = stated ? *stated : size_for_cars(pieces, expected);
  PieceSpec& spec = record.pieces ? *record.pieces : record.pieces.emplace();
  spec.have_own_names = true;
  spec.origin = origin ? expected.origin.value_or(*origin) : origin_of(pieces, size, expected);
  for (int number = 1; Rectangle & piece : pieces) {
    piece.row -= spec.origin;
    piece.column -= spec.origin;
    if (piece.name.empty() && expected.subject == subject::cars)
      piece.name = std::to_string(number);
    ++number;
  }
  record.number = pieces[0].line;
  record.start = grid_of_rectangles(size, std::move(pieces));
}

bool is_piece(const Json& value) {
  if (!value.is_object()) return false;
  std::set<std::optional<Column>> columns;
  for (const auto& [name, field] : value.items()) columns.insert(column_named(name));
  return (columns.contains(Column::row) && columns.contains(Column::column)) ||
         (value.contains("shape") && value.contains("position"));
}

void read_pieces(const Json& pieces, const Json& game, std::optional<Size> size,
                 const Expectation& expected, Record& record) {
  if (pieces[0].contains("shape")) return read_shaped_blocks(pieces, game, expected, record);
  std::vector<Rectangle> rectangles;
  for (const Json& piece : pieces) {
    if (!is_piece(piece))
      throw Fault{format_text("piece {} needs a row and a column", rectangles.size() + 1)};
    PieceFields entry{{}, 0};
    for (const auto& [name, value] : piece.items()) {
      for (const Column column : columns_named(name))
        entry.fields[column] = plain_text(text_of(value));
    }
    rectangles.push_back(entry.rectangle());
  }
  place_pieces(std::move(rectangles), size, std::nullopt, expected, record);
}

void settle_pieces(Record& record, const Expectation& expected) {
  PieceSpec& spec = record.pieces ? *record.pieces : record.pieces.emplace();
  const std::string kind = lower_case(record.kind);
  spec.are_cars = is_among(kind, "rush rushhour") ||
                  (expected.subject == subject::cars && !is_among(kind, "free blocks"));
  take_variant(record);
  if (expected.wall) record.wall = expected.wall;
  if (expected.goal && (record.goal || record.start.exit))
    record.notes.emplace_back("--goal overrides the goal in the input");
  if (expected.goal) record.goal = expected.goal;
  if (record.goal_name)
    throw Fault{"the goal of blocks is a grid, and has no name", record.start.line_of()};
  CellGrid& start = record.start;
  spec.was_flat = !start.size;
  give_shape(start, record.goal ? record.goal->size : std::nullopt);
  if (!record.goal) return;

  CellGrid& goal = *record.goal;
  const bool has_shape =
      goal.size ? goal.size == start.size : goal.cells.size() == start.cells.size();
  const bool has_numbers =
      2 * std::ranges::count_if(goal.cells, all_digits) > std::ssize(goal.cells);
  const bool has_columns =
      (goal.size ? goal.size->width : std::ssize(goal.cells)) == std::ssize(spec.columns);
  if (has_numbers && has_columns && !(has_shape && std::ranges::any_of(start.cells, all_digits)))
    return read_listed_goal(record);
  if (!has_shape)
    throw Fault{format_text("the board is {}, but the goal {}; give them one shape, or use --batch "
                            "for several boards",
                            start.size->name(),
                            goal.size ? "is " + goal.size->name()
                                      : "has " + count_of(goal.cells.size(), "cell")),
                goal.line_of()};
  goal.size = start.size;
}

}  // namespace puzzlesolve::input
