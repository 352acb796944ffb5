#include "puzzles/lloyd/text/grid.hpp"

#include <algorithm>

#include "puzzles/lloyd/text/tidy.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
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
  const bool is_short = odd.cells.size() < usual;
  throw Fault{
      format_text("row {} is {}: it has {} where the others have {}; {}", &odd - rows.data() + 1,
                  is_short ? "short" : "long", count_of(odd.cells.size(), "cell"), usual,
                  is_short ? "add the missing tile, or . for a blank" : "remove what is no tile"),
      odd.line};
}

/// Takes the size off the front of a flat list, as in `3 1 2 3 4 0 6 7 5 8`.
std::optional<Shape> take_leading_size(Tokens& cells) {
  if (cells.size() < 5 || cells[0].text.size() > 3) return std::nullopt;
  for (const int words : {1, 2}) {
    const std::optional<Shape> size = shape_of_words(TokenSpan(cells).first(words));
    if (!size || size->is_line() || area(*size) + words != std::ssize(cells) || is_whole(cells))
      continue;
    cells.erase(cells.begin(), cells.begin() + words);
    return size;
  }
  return std::nullopt;
}

}  // namespace

Grid read_grid(Rows rows, std::optional<Shape> size, const Expectation& expected,
               Directives& directives) {
  const int line = rows[0].line;
  if (!size && rows.size() == 1 && !rows[0].closed && rows[0].cells.size() != expected.cells)
    size = take_leading_size(rows[0].cells);
  if (size && area(*size) > max_cells) {
    throw Fault{format_text("a size of {} is too large; a board has at most {} cells", size->name(),
                            with_commas(max_cells)),
                line};
  }
  if (size && expected.size && size != expected.size &&
      size != Shape{expected.size->height, expected.size->width}) {
    throw Fault{format_text("the size is {} here, but --size says {}; leave --size out",
                            size->name(), expected.size->name()),
                line};
  }
  const bool is_stated = size.has_value();
  if (!size) size = expected.size;
  drop_padding(rows);
  if (!size || count_cells(rows) != area(*size)) unpack(rows);
  Grid grid{.cells = flatten(rows), .after_gap = rows[0].after_gap, .closed = rows[0].closed};
  if (grid.cells.size() > max_cells) {
    throw Fault{format_text("there are {} cells, and a board has at most {}",
                            with_commas(grid.cells.size()), with_commas(max_cells)),
                line};
  }
  const bool fits = size && area(*size) == std::ssize(grid.cells);
  if (!fits && !are_even(rows)) refuse_uneven(rows);
  if (size && !fits) {
    throw Fault{format_text("{} {} needs {}, but there are {}; correct the one or the other",
                            is_stated ? "the size" : "--size", size->name(),
                            count_of(area(*size), "cell"), with_commas(grid.cells.size())),
                line};
  }
  if (are_even(rows) && (rows.size() > 1 || rows[0].closed))
    grid.shape = Shape{static_cast<int>(rows[0].cells.size()), static_cast<int>(rows.size())};
  if (!size || grid.shape == size) {
    grid.closed = size || (rows.back().closed && rows[0].cells.size() == 1) ||
                  (grid.closed && rows[0].cells.size() > 1);
    return grid;
  }
  if (grid.shape == Shape{size->height, size->width} && (is_stated || !size->is_line())) {
    directives.note(
        format_text("the size says {}, width first, but the rows show {}, so the rows count",
                    size->name(), grid.shape->name()));
  } else {
    if (grid.shape && !grid.shape->is_line())
      directives.note(format_text("the rows show {}, but the size makes it {}", grid.shape->name(),
                                  size->name()));
    grid.shape = size;
  }
  grid.closed = true;
  return grid;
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

}  // namespace puzzlesolve::lloyd
