#include "puzzles/lloyd/text/layouts.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "support/encoding.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

using RowSpan = std::span<const Row>;
constexpr int unlikely_layout = -50;

bool is_empty(const Cell& cell) { return cell.text.empty(); }

std::size_t count_cells(RowSpan rows) {
  std::size_t count = 0;
  for (const Row& row : rows) count += row.cells.size();
  return count;
}

std::size_t count_characters(RowSpan rows) {
  std::size_t count = 0;
  for (const Row& row : rows) {
    for (const Cell& cell : row.cells) count += cell.text.size();
  }
  return count;
}

/// Without overflow, for a size that no board could have.
std::size_t area(Shape shape) {
  return static_cast<std::size_t>(shape.width) * static_cast<std::size_t>(shape.height);
}

std::vector<Cell> flatten(RowSpan rows) {
  std::vector<Cell> cells;
  for (const Row& row : rows) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  return cells;
}

std::optional<Shape> size_in(std::span<const Cell> cells) {
  std::string text;
  int words = 0;
  for (const Cell& cell : cells) {
    if (cell.text.empty() || lower_case(cell.text) == "x") continue;
    if (++words > 2) return std::nullopt;
    text += words == 1 ? cell.text : "x" + cell.text;
  }
  return shape_in(text);
}

/// The size may stand again, halfway, above the goal.
void drop_repeated_size(Rows& rows, Shape size) {
  const std::size_t half = rows.size() / 2;
  if (rows.size() % 2 == 1 && size_in(rows[half].cells) == size &&
      count_characters(RowSpan(rows).first(half)) + 1 >= area(size) && half > 0) {
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(half));
  }
}

/// The first row whose length differs from most.
std::optional<Fault> uneven_row(RowSpan rows) {
  std::map<std::size_t, int> lengths;
  std::size_t usual = rows.empty() ? 0 : rows[0].cells.size();
  for (const Row& row : rows) {
    if (++lengths[row.cells.size()] > lengths[usual]) usual = row.cells.size();
  }
  for (const Row& row : rows) {
    if (row.cells.size() == usual) continue;
    return Fault{
        fmt::format(
            "row {} is {}: it has {} where the others have {}{}", &row - rows.data() + 1,
            row.cells.size() < usual ? "short" : "long", count_of(row.cells.size(), "cell"), usual,
            row.cells.size() + 1 == usual ? "; add the missing tile, or . for a blank" : ""),
        row.line};
  }
  return std::nullopt;
}

void drop_empty_edges(Rows& rows) {
  if (rows.empty() || uneven_row(rows)) return;
  std::size_t leading = rows[0].cells.size();
  std::size_t trailing = leading;
  for (const Row& row : rows) {
    const auto& cells = row.cells;
    leading = std::min<std::size_t>(
        leading, std::find_if_not(cells.begin(), cells.end(), is_empty) - cells.begin());
    trailing = std::min<std::size_t>(
        trailing, std::find_if_not(cells.rbegin(), cells.rend(), is_empty) - cells.rbegin());
  }
  for (Row& row : rows) {
    row.cells.resize(row.cells.size() - trailing);
    const auto dropped = static_cast<std::ptrdiff_t>(std::min(leading, row.cells.size()));
    row.cells.erase(row.cells.begin(), row.cells.begin() + dropped);
  }
}

/// Puts an empty cell where a row that is one short leaves a visible hole under a full one.
void fill_aligned_gaps(Rows& rows) {
  const auto by_length = [](const Row& one, const Row& other) {
    return one.cells.size() < other.cells.size();
  };
  const std::vector<Cell> full = std::max_element(rows.begin(), rows.end(), by_length)->cells;
  const auto aligned = [](const Cell& one, const Cell& other) {
    return one.offset == other.offset ||
           one.offset + one.text.size() == other.offset + other.text.size();
  };
  for (Row& row : rows) {
    if (row.cells.size() + 1 != full.size()) continue;
    const auto [cell, hole] =
        std::mismatch(row.cells.begin(), row.cells.end(), full.begin(), aligned);
    if (std::equal(cell, row.cells.end(), hole + 1, aligned) && row.line_length > hole->offset) {
      row.cells.insert(cell, {"", row.line});
    }
  }
}

/// Rows that are one word each, with a cell for each character.
std::optional<Rows> spelled_out(Rows rows) {
  bool changes = false;
  for (Row& row : rows) {
    if (row.cells.size() != 1 || row.cells[0].text.size() > std::size_t{8} * max_cells)
      return std::nullopt;
    const std::string word = std::move(row.cells[0].text);
    row.cells.clear();
    for (const std::string_view character : characters_of(word))
      row.cells.push_back({std::string(trim(character)), row.line});
    changes |= row.cells.size() > 1;
  }
  return changes ? std::optional(std::move(rows)) : std::nullopt;
}

std::string swap_note(Shape size) {
  return fmt::format("the size says {}, width first, but the rows show {}, so the rows count",
                     size.name(), Shape{size.height, size.width}.name());
}

class LayoutFinder {
 public:
  LayoutFinder(Empties empties, std::optional<Shape> given) : empties_(empties), given_(given) {}

  Layouts find(const Rows& rows) {
    add_readings(rows, std::nullopt, {});
    const Row& first = rows.front();
    if (const auto size = size_in(first.cells); size && rows.size() > 1 && !first.closed) {
      Rows rest(rows.begin() + 1, rows.end());
      drop_repeated_size(rest, *size);
      const bool looks_like_a_row =
          first.cells.size() == rest[0].cells.size() &&
          (first.cells.size() > 1 ||
           (all_digits(first.cells[0].text) && count_characters(RowSpan(rest)) < area(*size) / 2));
      add_readings(std::move(rest), size, {.start = {}, .likelihood = looks_like_a_row ? -2 : 2},
                   first.line);
    }
    for (std::size_t words = 1; words <= 2 && words < first.cells.size(); ++words) {
      const auto size = size_in(std::span(first.cells).first(words));
      if (!size || size->is_line() || first.closed || count_cells(rows) - words != area(*size))
        continue;
      Rows rest = rows;
      rest[0].cells.erase(rest[0].cells.begin(),
                          rest[0].cells.begin() + static_cast<std::ptrdiff_t>(words));
      add_readings(std::move(rest), size, {.start = {}, .strain = 2, .likelihood = unlikely_layout},
                   first.line);
    }
    return std::move(layouts_);
  }

 private:
  /// Once with a word for a cell, and once with a character.
  void add_readings(Rows rows, std::optional<Shape> size, Layout layout, int size_line = 0) {
    if (empties_ == Empties::inner_blanks) drop_empty_edges(rows);
    if (empties_ == Empties::aligned_gap) fill_aligned_gaps(rows);
    if (empties_ == Empties::padding) {
      for (Row& row : rows) std::erase_if(row.cells, is_empty);
    }
    const auto add = [&](const Rows& cells) {
      if (size) {
        add_sized(cells, *size, size_line, layout);
      } else {
        add_unsized(cells, layout);
      }
    };
    if (const std::optional<Rows> characters =
            rows[0].cells.size() == 1 ? spelled_out(rows) : std::nullopt) {
      add(*characters);
      // A column of long words is more likely a grid with a fault than a list of tiles.
      ++layout.strain;
      if (count_cells(*characters) >= 2 * rows.size() && !(size && area(*size) == rows.size()))
        layout.likelihood = unlikely_layout;
    }
    add(rows);
  }

  void add_sized(RowSpan rows, Shape size, int line, Layout layout) {
    if (area(size) > max_cells) {
      return fail({fmt::format("a size of {} is too large; a board has at most {} cells",
                               size.name(), with_commas(max_cells)),
                   line},
                  layout);
    }
    if (given_ && *given_ != size && *given_ != Shape{size.height, size.width}) {
      return fail(
          {fmt::format("the size is {} here, but --size says {}", size.name(), given_->name()),
           line},
          layout);
    }
    std::vector<Cell> cells = flatten(rows);
    if (cells.size() != area(size) && cells.size() != 2 * area(size))
      return fail(miscount(rows, size, line), layout);

    const Shape swapped{size.height, size.width};
    const auto rows_have = [&](int width) {
      return !uneven_row(rows) && std::ssize(rows[0].cells) == width;
    };
    if (!rows_have(size.width)) ++layout.strain;
    if (size != swapped && rows_have(swapped.width)) {
      layout.notes.push_back(swap_note(size));
      size = swapped;
    }
    if (cells.size() > area(size)) {
      layout.goal = {{cells.begin() + size.cells(), cells.end()}, size};
      cells.resize(area(size));
    }
    layout.start = {std::move(cells), size};
    finish(rows, std::move(layout));
  }

  static Fault miscount(RowSpan rows, Shape size, int line) {
    if (std::optional<Fault> uneven = uneven_row(rows); uneven && rows.size() > 2) return *uneven;
    return {fmt::format("the size {} needs {}, or twice that with a goal, but there are {}",
                        size.name(), count_of(area(size), "cell"), with_commas(count_cells(rows))),
            line};
  }

  void add_unsized(RowSpan rows, Layout layout) {
    const std::size_t total = count_cells(rows);
    std::size_t before = 0;
    for (std::size_t index = 1; index < rows.size(); ++index) {
      before += rows[index - 1].cells.size();
      const Row& row = rows[index];
      const bool named =
          row.role == Role::goal || (row.role == Role::start && rows[0].role == Role::goal);
      if (!named && !(row.after_gap && 2 * before == total)) continue;
      Layout pair = layout;
      ++pair.likelihood;
      pair.goal.emplace();
      if (make_grid(rows.first(index), pair.start, pair) &&
          make_grid(rows.subspan(index), *pair.goal, pair))
        finish(rows, pair);
      if (named) return;
    }
    if (make_grid(rows, layout.start, layout)) finish(rows, std::move(layout));
  }

  bool make_grid(RowSpan rows, Grid& grid, Layout& layout) {
    grid = {flatten(rows), std::nullopt};
    std::optional<Fault> fault = uneven_row(rows);
    if (!fault && (rows.size() > 1 || rows[0].closed)) {
      grid.shape = Shape{static_cast<int>(rows[0].cells.size()), static_cast<int>(rows.size())};
    }
    if (given_ && grid.cells.size() == area(*given_)) {
      fault.reset();
      if (grid.shape == Shape{given_->height, given_->width} && grid.shape != given_ &&
          !grid.shape->is_line()) {
        layout.notes.push_back(swap_note(*given_));
      } else {
        if (grid.shape && grid.shape != given_ && !grid.shape->is_line()) {
          layout.notes.push_back(fmt::format("the rows show {}, but --size makes it {}",
                                             grid.shape->name(), given_->name()));
        }
        grid.shape = given_;
      }
    } else if (given_ && !fault) {
      fault = {fmt::format("--size {} needs {}, but there are {}", given_->name(),
                           count_of(area(*given_), "cell"), with_commas(grid.cells.size())),
               rows[0].line};
    } else if (grid.shape && grid.shape->width == 1 && !rows[0].closed) {
      grid.may_be_flat = true;
    }
    if (grid.cells.size() > max_cells) {
      fault = {fmt::format("there are {} cells, and a board has at most {}",
                           with_commas(grid.cells.size()), with_commas(max_cells)),
               rows[0].line};
    }
    if (fault) fail(*fault, layout);
    return !fault;
  }

  void finish(RowSpan rows, Layout layout) {
    const auto announces_start = [](const Row& row) { return row.role == Role::start; };
    const bool goal_first =
        rows[0].role == Role::goal && std::any_of(rows.begin(), rows.end(), announces_start);
    if (layout.goal && goal_first) std::swap(layout.start, *layout.goal);
    if (!layout.start.cells.empty()) layouts_.found.push_back(std::move(layout));
  }

  void fail(Fault fault, const Layout& layout) {
    fault.likelihood = layout.likelihood;
    layouts_.faults.push_back(std::move(fault));
  }

  Empties empties_;
  std::optional<Shape> given_;
  Layouts layouts_;
};

}  // namespace

Layouts find_layouts(const Rows& rows, Empties empties, std::optional<Shape> size) {
  return rows.empty() ? Layouts() : LayoutFinder(empties, size).find(rows);
}

std::optional<Shape> shape_in(std::string_view text) {
  const std::vector<std::string_view> sides = split(text, "xX");
  if (sides.size() > 2 || !all_digits(sides.front()) || !all_digits(sides.back()))
    return std::nullopt;
  // A side that is too long for any board stays too long, and cannot overflow.
  const auto side = [](std::string_view digits) {
    constexpr std::int64_t longest = 2'000'000'000;
    return static_cast<int>(std::min(to_integer(digits).value_or(longest), longest));
  };
  const Shape shape{side(sides.front()), side(sides.back())};
  return shape.width > 0 && shape.height > 0 ? std::optional(shape) : std::nullopt;
}

}  // namespace puzzlesolve::lloyd
