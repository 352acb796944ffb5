#include "puzzles/blocks/text/forms.hpp"

#include <cmath>

#include "puzzles/blocks/text/pieces.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

using input::npos;
using input::PictureRow;

std::vector<std::string_view> fields_in(std::string_view line,
                                        std::string_view separators = " \t,") {
  std::vector<std::string_view> words = split(line, separators);
  std::erase(words, "");
  return words;
}

int number_at(std::string_view word, int line) {
  if (!all_digits(word) || word.size() > 5)
    throw Fault{format_text("{} is not a row, a column or a length", in_quotes(word)), line};
  return static_cast<int>(*to_integer(word));
}

/// Lists give their rows first.
input::Size size_above(const TrayText& text) {
  const std::vector<std::string_view> sides = text.numbers.empty()
                                                  ? std::vector<std::string_view>()
                                                  : fields_in(text.numbers[0].text, " \t,x");
  if (sides.empty())
    throw Fault{"a list of pieces needs the board's rows and columns on its first line",
                text.start[0].number};
  return {number_at(sides.back(), text.numbers[0].number),
          number_at(sides.front(), text.numbers[0].number)};
}

std::vector<Rectangle> rectangles_in(const std::vector<TextLine>& lines) {
  std::vector<Rectangle> rectangles;
  for (const auto& [text, line] : lines) {
    const std::vector<std::string_view> words = fields_in(text);
    if (words.size() != 4)
      throw Fault{"a rectangle is four numbers: its height, width, row and column", line};
    rectangles.push_back({number_at(words[0], line), number_at(words[1], line),
                          number_at(words[2], line), number_at(words[3], line), line});
  }
  return rectangles;
}

bool is_line_of_car(const TextLine& line) {
  const std::vector<std::string_view> words = fields_in(line.text);
  return words.size() == 5 && is_letter(words[0][0]) &&
         std::all_of(words.begin() + 1, words.end(), all_digits);
}

/// A name, and the row and column of each end.
CellGrid grid_of_cars(const TrayText& text) {
  std::vector<Rectangle> rectangles;
  std::vector<std::string> names;
  for (const TextLine& car : text.start) {
    const int line = car.number;
    if (!is_line_of_car(car))
      throw Fault{"a car is its name, and the row and column of each end", line};
    const std::vector<std::string_view> words = fields_in(car.text);
    if (std::ranges::count(names, words[0]) > 0)
      throw Fault{format_text("there are two cars {}", in_quotes(words[0])), line};
    names.emplace_back(words[0]);
    const auto [top, bottom] = std::minmax({number_at(words[1], line), number_at(words[3], line)});
    const auto [first, last] = std::minmax({number_at(words[2], line), number_at(words[4], line)});
    rectangles.push_back({bottom - top + 1, last - first + 1, top, first, line});
  }
  if (text.numbers.size() > 1 && to_integer(trim(text.numbers[1].text)) != std::ssize(names))
    throw Fault{format_text("this line counts {} cars, but {} follow", trim(text.numbers[1].text),
                            names.size()),
                text.numbers[1].number};
  return grid_of_rectangles(size_above(text), rectangles, std::move(names));
}

/// Takes off a K that stands outside the other rows.
std::optional<Exit> take_exit(std::vector<PictureRow>& rows) {
  if (rows.size() < 2) return std::nullopt;
  for (const Direction side : {up, down}) {
    const auto row = side == up ? rows.begin() : rows.end() - 1;
    if (row->cells != std::vector<std::string>{"K"}) continue;
    const Exit exit{side, row->indent - (side == up ? row[1] : row[-1]).indent, row->line};
    rows.erase(row);
    return exit;
  }
  const auto width_of = [](const PictureRow& row) { return row.cells.size(); };
  const auto longest = std::ranges::max_element(rows, {}, width_of);
  std::vector<std::string>& cells = longest->cells;
  if (std::ranges::count(rows, cells.size() - 1, width_of) + 1 != std::ssize(rows))
    return std::nullopt;
  const bool sticks_out = std::ranges::any_of(
      rows, [&](const PictureRow& row) { return row.indent > longest->indent; });
  const Direction side = cells.back() == "K" && !sticks_out ? right : left;
  const auto mark = side == right ? cells.end() - 1 : cells.begin();
  if (*mark != "K") return std::nullopt;
  cells.erase(mark);
  return Exit{side, static_cast<int>(longest - rows.begin()), longest->line};
}

bool has_slash(const std::vector<TextLine>& lines) { return lines[0].text.find('/') != npos; }

/// Rows of four numbers may be a grid or a list, so only the option makes them a list.
void refuse_unsaid_list(const TrayText& text, const CellGrid& grid) {
  if (text.numbers.empty() || !rectangles_listed_in(grid)) return;
  const input::Size said = size_above(text);
  if (grid.size != said && grid.size != said.transposed())
    throw Fault{"this looks like a list of rectangles; to read it as one, add --layout rectangles",
                text.numbers[0].number};
}

bool is_whole_board(std::string_view word, const TrayOptions& options) {
  const auto side = static_cast<std::size_t>(std::sqrt(word.size()));
  const auto empties = std::ranges::count_if(
      word, [](char cell) { return cell == '.' || cell == '@' || cell == '0'; });
  if (word.find('/') != npos) return word.size() > 4 && word.find_first_of(".@0o?") != npos;
  return options.has_cars ? side >= 5 && side * side == word.size() && !all_digits(word)
                          : word.size() == 20 && empties > 0 && empties < 5;
}

}  // namespace

TraySpec spec_of_text(const TrayText& text, const TrayOptions& options) {
  if (text.start.empty()) throw Fault{"there is a goal here, but no board", text.goal[0].number};
  TraySpec spec;
  for (const std::string& names : text.equal_pieces) {
    const std::vector<std::string_view> characters = characters_of(names);
    spec.equal_pieces.emplace_back(characters.begin(), characters.end());
  }
  spec.has_own_names =
      options.lists_rectangles || (!text.numbers.empty() && is_line_of_car(text.start[0]));
  if (options.lists_rectangles) {
    spec.start = grid_of_rectangles(size_above(text), rectangles_in(text.start));
  } else if (spec.has_own_names) {
    spec.start = grid_of_cars(text);
  } else {
    std::vector<PictureRow> rows = input::picture_rows(text.start);
    if (options.has_cars) spec.exit = take_exit(rows);
    spec.start = input::picture_of_rows(rows, !has_slash(text.start));
    refuse_unsaid_list(text, spec.start);
  }
  if (text.goal.empty()) return spec;

  spec.goal = input::picture_of_rows(input::picture_rows(text.goal), !has_slash(text.goal));
  return spec;
}

bool is_line_of_list(std::string_view line, const TrayOptions& options) {
  return std::ranges::any_of(fields_in(line),
                             [&](std::string_view word) { return is_whole_board(word, options); });
}

TraySpec spec_of_line(const TextLine& line, const TrayOptions& options) {
  std::vector<std::string_view> words = fields_in(line.text);
  const auto is_board = [&](std::string_view word) { return is_whole_board(word, options); };
  // Rows whose cells are parted by spaces.
  const auto piece_of_row = [](std::string_view word) {
    return word.find('/') < 3 && word.size() < 6;
  };
  if (std::ranges::count_if(words, piece_of_row) > 1) words = fields_in(line.text, "\t");
  const auto start = std::ranges::find_if(words, is_board);
  if (start == words.end())
    throw Fault{format_text("there is no board on this line; write {}, or rows parted by /",
                            options.has_cars ? "36 cells" : "20 cells"),
                line.number};

  const auto picture = [&](std::string_view word) {
    return input::picture_of_rows(input::picture_rows(std::array{TextLine{word, line.number}}),
                                  word.find('/') == npos);
  };
  TraySpec spec;
  spec.start = picture(*start);
  if (start != words.begin() && !all_digits(words[0])) spec.id = words[0];
  const auto goal = std::find_if(start + 1, words.end(), [&](std::string_view word) {
    return word.find('/') != npos || word.size() == start->size();
  });
  if (goal != words.end()) spec.goal = picture(*goal);
  return spec;
}

}  // namespace puzzlesolve::blocks
