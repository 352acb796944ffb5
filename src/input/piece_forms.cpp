// The forms of a text that lists rigid pieces, one on each line.
#include <algorithm>
#include <set>

#include "input/forms.hpp"
#include "input/grid.hpp"
#include "input/piece_fields.hpp"
#include "input/piece_lists.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

using Words = std::vector<std::string_view>;

/// These are the lines of a list: up to two of numbers above it, which are its size and its count,
/// and then the rest.
struct ListText {
  std::vector<Words> numbers;
  std::vector<TextLine> lines;
  const Section* goal = nullptr;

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
      pieces.push_back(rectangle_in(piece_fields_in(line.text), columns, line.number));
    if (numbers.size() == 2 && to_integer(numbers[1][0]) != std::ssize(pieces))
      throw Fault{format_text("the count is {}, but {} follow", numbers[1][0],
                              count_of(pieces.size(), "piece")),
                  lines.empty() ? 0 : lines.back().number};
    Record record;
    place_pieces(std::move(pieces), size() ? size() : given.sheet->size, origin, given.expected,
                 record);
    record.pieces->columns = columns;
    if (goal != nullptr)
      record.goal = grid_of_rows(goal->rows, std::nullopt, given.expected, record.notes);
    return record;
  }
};

/// It is empty unless the line names a piece's row and column.
std::vector<Column> columns_in_header(const TextLine& line) {
  const Words names = piece_fields_in(line.text);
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
    const Words words = piece_fields_in(line.text);
    return words.size() >= 5 && words.size() <= 6 &&
           std::ranges::any_of(words, [](std::string_view word) { return is_letter(word[0]); }) &&
           std::ranges::count_if(words, all_digits) >= 3 && names.insert(words[0]).second;
  });
}

}  // namespace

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
    if (list.size() && all_digits(piece_fields_in(list.lines[0].text)[1]))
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
    const Words words = piece_fields_in(line.text);
    return words.size() == 4 && std::ranges::all_of(words, all_digits);
  };
  if (!list.size() || list.lines.empty() || !is_rectangle(list.lines[0]) ||
      given.expected.is_goal || !given.expected.columns.empty())
    return {};
  return only(list.read(PieceSpec().columns, 0, given));
}

}  // namespace puzzlesolve::input
