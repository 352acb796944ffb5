#include "input/piece_lists.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "input/forms.hpp"
#include "input/grid.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// They are in the order of `Column`.
constexpr std::array<std::string_view, 10> column_names = {
    "name car id piece vehicle", "row y",           "column col x", "way orientation direction",
    "length len size",           "height",          "width",        "row2 y2",
    "column2 col2 x2",           "- _ colour color"};

std::optional<Column> column_named(std::string_view name) {
  const auto* const found = std::ranges::find_if(
      column_names.data(), column_names.data() + column_names.size(),
      [&](std::string_view names) { return is_among(lower_case(name), names); });
  const auto index = static_cast<std::size_t>(found - column_names.data());
  return index < column_names.size() ? std::optional(static_cast<Column>(index)) : std::nullopt;
}

/// These are one piece's fields.
struct Entry {
  std::map<Column, std::string> fields;
  int line;

  [[nodiscard]] int number(Column column) const {
    const std::string_view name = words_of(column_names.at(static_cast<std::size_t>(column)))[0];
    if (!fields.contains(column)) throw Fault{format_text("this piece has no {}", name), line};
    const std::optional<std::int64_t> value = number_in(fields.at(column));
    if (value < 0 || value > max_picture_cells)
      throw Fault{format_text("a piece's {} is a number from 0 to {}, not {}", name,
                              with_commas(max_picture_cells), in_quotes(fields.at(column))),
                  line};
    return static_cast<int>(*value);
  }

  [[nodiscard]] Rectangle rectangle() const {
    Rectangle piece{1,
                    1,
                    number(Column::row),
                    number(Column::column),
                    line,
                    fields.contains(Column::name) ? fields.at(Column::name) : ""};
    if (fields.contains(Column::way)) {
      const std::string way = lower_case(fields.at(Column::way));
      const bool is_across = is_among(way, "h hor horizontal across");
      if (!is_across && !is_among(way, "v ver vertical upright down"))
        throw Fault{
            format_text("a piece's way is H or V, not {}", in_quotes(fields.at(Column::way))),
            line};
      (is_across ? piece.width : piece.height) = number(Column::length);
    } else if (fields.contains(Column::row2)) {
      piece.height = std::abs(number(Column::row2) - piece.row) + 1;
      piece.width = std::abs(number(Column::column2) - piece.column) + 1;
      piece.row = std::min(piece.row, number(Column::row2));
      piece.column = std::min(piece.column, number(Column::column2));
    } else {
      piece.height = number(Column::height);
      piece.width = number(Column::width);
    }
    return piece;
  }
};

using Words = std::vector<std::string_view>;

Rectangle rectangle_in(const Words& words, const std::vector<Column>& columns, int line) {
  if (words.size() != columns.size())
    throw Fault{format_text("this line has {}, and a piece has {}", count_of(words.size(), "field"),
                            columns.size()),
                line};
  Entry entry{{}, line};
  for (std::size_t index = 0; index < words.size(); ++index)
    entry.fields[columns[index]] = words[index];
  return entry.rectangle();
}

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

void place(std::vector<Rectangle> pieces, std::optional<Size> stated, std::optional<int> origin,
           const Expectation& expected, Record& record) {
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

/// These are the lines of a list: up to two of numbers above it, which are its size and its count,
/// and then the rest.
struct ListText {
  std::vector<Words> numbers;
  std::vector<TextLine> lines;
  const Section* goal = nullptr;

  static Words fields_in(const TextLine& line) { return words_of(line.text, " \t,;\""); }

  explicit ListText(const Sheet& sheet) {
    for (const Section& section : sheet.sections) {
      if (section.role == Role::goal) goal = &section;
      for (const TextLine& line :
           section.role == Role::goal ? std::vector<TextLine>() : section.lines) {
        const Words words = words_of(line.text, " \t,;x");
        if (lines.empty() && numbers.size() < 2 && !words.empty() && words.size() <= 2 &&
            std::ranges::all_of(words, all_digits)) {
          numbers.push_back(words);
        } else {
          lines.push_back(line);
        }
      }
    }
  }

  /// A list gives its rows first.
  [[nodiscard]] std::optional<Size> size() const {
    if (numbers.empty()) return std::nullopt;
    return size_in(format_text("{}x{}", numbers[0].back(), numbers[0].front()));
  }

  [[nodiscard]] Record read(const std::vector<Column>& columns, std::optional<int> origin,
                            const Given& given) const {
    std::vector<Rectangle> pieces;
    pieces.reserve(lines.size());
    for (const TextLine& line : lines)
      pieces.push_back(rectangle_in(fields_in(line), columns, line.number));
    if (numbers.size() == 2 && to_integer(numbers[1][0]) != std::ssize(pieces))
      throw Fault{format_text("the count is {}, but {} follow", numbers[1][0],
                              count_of(pieces.size(), "piece")),
                  lines.empty() ? 0 : lines.back().number};
    Record record;
    place(std::move(pieces), size() ? size() : given.sheet->size, origin, given.expected, record);
    record.pieces->columns = columns;
    if (goal != nullptr)
      record.goal = grid_of_rows(goal->rows, std::nullopt, given.expected, record.notes);
    return record;
  }
};

/// It is empty unless the line names a piece's row and column.
std::vector<Column> columns_in_header(const TextLine& line) {
  const Words names = ListText::fields_in(line);
  const auto has = [&](Column column) {
    return std::ranges::count(names, column, column_named) > 0;
  };
  if (!has(Column::row) || !has(Column::column) || names.size() < 4 ||
      std::ranges::count_if(names, std::not_fn(column_named)) > 2)
    return {};
  try {
    return columns_named(line.text);
  } catch (const Fault& fault) {
    throw Fault{fault.message, line.number, true};
  }
}

/// A line of a piece has a name of its own, and then mostly numbers.
bool has_lines_of_pieces(const std::vector<TextLine>& lines) {
  std::set<std::string_view> names;
  return std::ranges::all_of(lines, [&](const TextLine& line) {
    const Words words = ListText::fields_in(line);
    return words.size() >= 5 && words.size() <= 6 &&
           std::ranges::any_of(words, [](std::string_view word) { return is_letter(word[0]); }) &&
           std::ranges::count_if(words, all_digits) >= 3 && names.insert(words[0]).second;
  });
}

std::array<int, 2> pair_in(const Json& object, const char* name, std::array<int, 2> unsaid) {
  if (!object.contains(name)) return unsaid;
  const Json& pair = object[name];
  if (!pair.is_array() || pair.size() != 2)
    throw Fault{format_text("the field {} takes two numbers", name)};
  const Entry entry{{{Column::row, text_of(pair[0])}, {Column::column, text_of(pair[1])}}, 0};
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
  place(std::move(pieces), Size{columns, rows}, 0, expected, record);
}

void take_variant(Record& record) {
  PieceSpec& spec = *record.pieces;
  for (const std::string_view clause : clauses_of(record.variant)) {
    const Words words = words_of(clause);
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

std::vector<Column> columns_named(std::string_view names) {
  std::vector<Column> columns;
  for (const std::string_view name : ListText::fields_in({names})) {
    const std::optional<Column> column = column_named(name);
    if (!column || (column != Column::skipped && std::ranges::count(columns, *column) > 0))
      throw Fault{
          format_text("{} is {}; the columns are name, row, column, way, length, height, width, "
                      "row2 and column2, and - skips one",
                      in_quotes(name), column ? "there twice" : "no column")};
    columns.push_back(*column);
  }
  return columns;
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
    Entry entry{{}, 0};
    for (const auto& [name, value] : piece.items()) {
      for (const Column column : columns_named(name))
        entry.fields[column] = plain_text(text_of(value));
    }
    rectangles.push_back(entry.rectangle());
  }
  place(std::move(rectangles), size, std::nullopt, expected, record);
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

Readings forms::pieces(const Given& given) {
  ListText list(*given.sheet);
  if (list.lines.empty() || given.expected.is_goal) return {};
  std::vector<Column> columns = columns_in_header(list.lines[0]);
  if (!columns.empty()) list.lines.erase(list.lines.begin());
  if (!given.expected.columns.empty()) columns = given.expected.columns;
  if (columns.empty() && !has_lines_of_pieces(list.lines)) return {};
  try {
    if (!columns.empty()) return only(list.read(columns, std::nullopt, given));
    // One course gives a size, and then each car's name and both of its ends.
    if (list.size() && all_digits(ListText::fields_in(list.lines[0])[1]))
      return only(list.read(
          {Column::name, Column::row, Column::column, Column::row2, Column::column2}, 0, given));
  } catch (const Fault& fault) {
    // A title may stand above a list, so only a later line settles that this is one.
    throw Fault{fault.message, fault.line,
                fault.is_final || (!columns.empty() && fault.line != list.lines[0].number)};
  }
  if (list.lines.size() < 2) return {};
  throw Fault{
      "these lines look like pieces; name their columns in a header, or as in --columns "
      "name,way,row,column,length",
      list.lines[0].number, true};
}

Readings forms::rectangles(const Given& given) {
  const ListText list(*given.sheet);
  const auto is_rectangle = [](const TextLine& line) {
    const Words words = ListText::fields_in(line);
    return words.size() == 4 && std::ranges::all_of(words, all_digits);
  };
  if (!list.size() || list.lines.empty() || !is_rectangle(list.lines[0]) ||
      given.expected.is_goal || !given.expected.columns.empty())
    return {};
  return only(list.read(PieceSpec().columns, 0, given));
}

}  // namespace puzzlesolve::input
