#include "input/grid.hpp"

#include <algorithm>
#include <cmath>

#include "input/tidy.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

[[noreturn]] void refuse_uneven(std::span<const Row> rows) {
  const auto tally = [&](std::size_t length) {
    return std::count_if(rows.begin(), rows.end(),
                         [&](const Row& row) { return row.cells.size() == length; });
  };
  const std::size_t usual =
      (2 * tally(rows[0].cells.size()) < std::ssize(rows) ? rows.back() : rows[0]).cells.size();
  const Row& odd = *std::find_if(rows.begin(), rows.end(),
                                 [&](const Row& row) { return row.cells.size() != usual; });
  if (&odd == rows.data() && odd.cells.size() == 1 && !odd.is_marked) {
    throw Fault{format_text("{} stands alone above the rows, and is no size; remove it or, if it "
                            "names the blank, give it as --blank",
                            in_quotes(odd.cells[0].text)),
                odd.line};
  }
  const bool is_short = odd.cells.size() < usual;
  throw Fault{
      format_text("row {} is {}: it has {} where the others have {}; {}", &odd - rows.data() + 1,
                  is_short ? "short" : "long", count_of(odd.cells.size(), "cell"), usual,
                  is_short ? "add the missing tile, or . for a blank" : "remove what is no tile"),
      odd.line};
}

/// Takes the size off the front of a flat list, as in `3 1 2 3 4 0 6 7 5 8`.
std::optional<Size> take_leading_size(Tokens& cells) {
  if (cells.size() < 5 || cells[0].text.size() > 3) return std::nullopt;
  for (const int words : {1, 2}) {
    const std::optional<Size> size = size_of_words(TokenSpan(cells).first(words));
    if (!size || size->is_line() || size->cells() + words != std::ssize(cells) ||
        is_complete_board(cells))
      continue;
    cells.erase(cells.begin(), cells.begin() + words);
    return size;
  }
  return std::nullopt;
}

}  // namespace

CellGrid TokenGrid::cell_grid() const {
  const auto side = static_cast<std::size_t>(std::sqrt(cells.size()));
  CellGrid grid{
      {},
      size,
      {},
      size && size->width == 1 && !is_size_given && side > 1 && side * side == cells.size()};
  grid.cells.reserve(cells.size());
  grid.lines.reserve(cells.size());
  for (const Token& cell : cells) {
    grid.cells.push_back(spelling_of(cell));
    grid.lines.push_back(cell.line);
  }
  return grid;
}

TokenGrid read_grid(Rows rows, std::optional<Size> size, const Expectation& expected,
                    Directives& directives) {
  if (!size && rows.size() == 1 && !rows[0].is_marked && rows[0].cells.size() != expected.cells)
    size = take_leading_size(rows[0].cells);
  drop_padding(rows);
  const std::optional<Size> known = size ? size : expected.size;
  if (!known || count_cells(rows) != known->cells()) unpack(rows);
  return sized_grid(rows, size, expected, directives);
}

TokenGrid sized_grid(const Rows& rows, std::optional<Size> stated, const Expectation& expected,
                     Directives& directives) {
  const int line = rows[0].line;
  const std::optional<Size> size = stated ? stated : expected.size;
  if (size && size->cells() > max_cells) {
    throw Fault{format_text("a size of {} is too large; a board has at most {} cells", size->name(),
                            with_commas(max_cells)),
                line};
  }
  if (expected.size && size != expected.size && size != expected.size->transposed()) {
    throw Fault{format_text("the size is {} here, but --size says {}; leave --size out",
                            size->name(), expected.size->name()),
                line};
  }
  TokenGrid grid{
      .cells = flatten(rows), .after_gap = rows[0].after_gap, .has_marked_rows = rows[0].is_marked};
  for (const Token& cell : grid.cells) {
    if (cell.text.find("\uFFFD") != npos)
      throw Fault{"a tile here has a byte that is not UTF-8; save the file as UTF-8", cell.line};
  }
  if (grid.cells.size() > max_cells) {
    throw Fault{format_text("there are {} cells, and a board has at most {}",
                            with_commas(grid.cells.size()), with_commas(max_cells)),
                line};
  }
  const bool fits = size && size->cells() == std::ssize(grid.cells);
  if (!fits && !are_even(rows)) refuse_uneven(rows);
  if (size && !fits) {
    throw Fault{format_text("{} {} needs {}, but there are {}; correct the one or the other",
                            stated ? "the size" : "--size", size->name(),
                            count_of(size->cells(), "cell"), with_commas(grid.cells.size())),
                line};
  }
  if (are_even(rows) && (rows.size() > 1 || rows[0].is_marked))
    grid.size = Size{static_cast<int>(rows[0].cells.size()), static_cast<int>(rows.size())};
  if (!size || grid.size == size) {
    grid.is_size_given = size || (rows.back().is_marked && rows[0].cells.size() == 1) ||
                         (rows[0].is_marked && rows[0].cells.size() > 1);
    return grid;
  }
  if (grid.size == size->transposed() && (stated || !size->is_line())) {
    directives.note(
        format_text("the size says {}, width first, but the rows show {}, so the rows count",
                    size->name(), grid.size->name()));
  } else {
    if (grid.size && !grid.size->is_line())
      directives.note(format_text("the rows show {}, but the size makes it {}", grid.size->name(),
                                  size->name()));
    grid.size = size;
  }
  grid.is_size_given = true;
  return grid;
}

std::optional<TokenGrid> sized_line(std::string_view line, const Expectation& expected) {
  if (line.find(',') > 3 || std::ranges::count(line, ',') != 2) return std::nullopt;
  const std::vector<std::string_view> fields = split(line, ",");
  const std::array<Token, 2> sides = {Token{trim(fields[0])}, Token{trim(fields[1])}};
  const std::optional<Size> size = size_of_words(sides);
  const std::string_view cells = trim(fields[2]);
  if (!size || cells.size() < 4 || cells.find_first_of(" \t\n;|/[\"") != npos) return std::nullopt;
  Directives unused;
  return sized_grid({Row{characters_in({cells, 1}), 1}}, size, expected, unused);
}

bool same_cells(TokenSpan one, TokenSpan other) {
  const auto sorted = [](TokenSpan cells) {
    std::vector<std::string_view> texts;
    for (const Token& cell : cells) texts.push_back(is_blank_mark(cell.text) ? "0" : cell.text);
    std::sort(texts.begin(), texts.end());
    return texts;
  };
  return one.size() == other.size() && sorted(one) == sorted(other);
}

}  // namespace puzzlesolve::input
