#include "puzzles/blocks/text/pieces.hpp"

#include <cmath>
#include <map>

#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

bool has_cell(const CellGrid& grid, std::string_view text) {
  return std::ranges::count(grid.cells, text) > 0;
}

void refuse_if_too_large(std::int64_t cells, int line) {
  if (cells > max_cells)
    throw Fault{format_text("there are {} cells, and a board of blocks has at most {}",
                            with_commas(cells), with_commas(max_cells)),
                line};
}

/// The first of the piece's cells that does not hang together with its anchor.
std::optional<int> loose_cell(const Piece& piece, const Tray& tray) {
  std::vector<int> joined = {piece.cells[0]};
  std::vector<bool> is_joined(piece.cells.size());
  is_joined[0] = true;
  for (std::size_t taken = 0; taken < joined.size(); ++taken) {
    for (const Direction direction : directions) {
      if (!tray.has_neighbour(joined[taken], direction)) continue;
      const int cell = joined[taken] + tray.step(direction);
      const auto found = std::ranges::lower_bound(piece.cells, cell);
      if (found == piece.cells.end() || *found != cell || is_joined[found - piece.cells.begin()])
        continue;
      is_joined[found - piece.cells.begin()] = true;
      joined.push_back(cell);
    }
  }
  if (joined.size() == piece.cells.size()) return std::nullopt;
  return piece.cells[std::find(is_joined.begin(), is_joined.end(), false) - is_joined.begin()];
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

void give_shape(CellGrid& grid, std::optional<input::Size> other) {
  refuse_if_too_large(std::ssize(grid.cells), grid.line_of());
  const auto count = static_cast<int>(grid.cells.size());
  const auto side = static_cast<int>(std::lround(std::sqrt(count)));
  if (grid.size) return;
  grid.size = other && other->cells() == count ? *other
              : count == 20                    ? input::Size{4, 5}
                                               : input::Size{side, side};
  if (grid.size->cells() != count)
    throw Fault{
        format_text("a flat list of {} cells is neither square nor 4x5; end each row with /",
                    count),
        grid.line_of()};
}

bool is_drawn_by_shape(const CellGrid& grid) {
  const auto is_shape = [](const std::string& cell) {
    return cell.size() == 1 && std::string_view("12<>^v.?").find(cell[0]) != std::string::npos;
  };
  const bool has_ends =
      (has_cell(grid, "^") && has_cell(grid, "v")) || (has_cell(grid, "<") && has_cell(grid, ">"));
  const bool is_klotski = grid.size == input::Size{4, 5} &&
                          std::ranges::count(grid.cells, "1") == 4 &&
                          std::ranges::count(grid.cells, "2") > 6;
  return std::ranges::all_of(grid.cells, is_shape) && (has_ends || is_klotski);
}

std::vector<Rectangle> rectangles_by_shape(const CellGrid& grid) {
  struct Form {
    std::string_view cells;
    int width;
  };
  constexpr std::array<Form, 4> forms = {{{"1111", 2}, {"2", 1}, {"<>", 2}, {"^v", 1}}};
  const int width = grid.size->width;
  std::vector<std::string> left = grid.cells;
  std::vector<Rectangle> rectangles;
  for (int cell = 0; cell < std::ssize(left); ++cell) {
    if (left[cell] == "." || left[cell] == "?") continue;
    const auto form =
        std::ranges::find(forms, left[cell][0], [](const Form& one) { return one.cells[0]; });
    bool is_whole = form != forms.end() && cell % width + form->width <= width;
    for (int part = 0; is_whole && part < std::ssize(form->cells); ++part) {
      const int at = cell + part / form->width * width + part % form->width;
      is_whole = at < std::ssize(left) && left[at] == form->cells.substr(part, 1);
      if (is_whole) left[at] = ".";
    }
    if (!is_whole)
      throw Fault{
          format_text("the {} in {} is not part of a whole piece: a 2x2 of 1, a 2, <> or ^ above v",
                      in_quotes(grid.cells[cell]), place_of(cell, width)),
          grid.line_of(cell)};
    rectangles.push_back({static_cast<int>(form->cells.size()) / form->width, form->width,
                          cell / width, cell % width, grid.line_of(cell)});
  }
  return rectangles;
}

std::optional<std::vector<Rectangle>> rectangles_listed_in(const CellGrid& grid) {
  const bool has_numbers = std::ranges::all_of(
      grid.cells, [](const std::string& cell) { return all_digits(cell) && cell.size() < 6; });
  if (!has_numbers || (grid.size ? grid.size->width : std::ssize(grid.cells)) != 4)
    return std::nullopt;
  std::vector<Rectangle> rectangles;
  for (std::size_t first = 0; first < grid.cells.size(); first += 4) {
    const auto number = [&](std::size_t place) { return std::stoi(grid.cells[first + place]); };
    rectangles.push_back({number(0), number(1), number(2), number(3), grid.line_of(first)});
  }
  return rectangles;
}

CellGrid grid_of_rectangles(input::Size size, const std::vector<Rectangle>& rectangles,
                            std::vector<std::string> names) {
  if (rectangles.empty()) throw Fault{"there are no pieces"};
  refuse_if_too_large(size.cells(), rectangles[0].line);
  const auto area = [](const Rectangle& one) { return std::int64_t{one.height} * one.width; };
  const std::int64_t largest = area(std::ranges::max(rectangles, {}, area));
  const bool has_main = std::ranges::count(rectangles, largest, area) == 1;
  for (std::size_t named = 0; names.size() < rectangles.size();)
    names.push_back(has_main && area(rectangles[names.size()]) == largest ? "X"
                                                                          : name_for(named++));

  CellGrid grid{std::vector<std::string>(size.cells(), "."), size,
                std::vector<int>(size.cells(), rectangles[0].line)};
  for (std::size_t index = 0; index < rectangles.size(); ++index) {
    const auto [height, width, row, column, line] = rectangles[index];
    if (height < 1 || width < 1 || row < 0 || column < 0 || row + height > size.height ||
        column + width > size.width)
      throw Fault{format_text("a piece {} high and {} wide does not fit at row {}, column {} of {} "
                              "rows and {} columns, counted from 0",
                              height, width, row, column, size.height, size.width),
                  line};
    for (int part = 0; part < height * width; ++part) {
      const int cell = (row + part / width) * size.width + column + part % width;
      if (grid.cells[cell] != ".")
        throw Fault{
            format_text(
                "piece {} of the list overlaps an earlier one at row {}, column {}, counted from 0",
                index + 1, cell / size.width, cell % size.width),
            line};
      grid.cells[cell] = names[index];
      grid.lines[cell] = line;
    }
  }
  return grid;
}

void settle_marks(CellGrid& grid, const CellGrid& start, const TraySpec& spec,
                  const TrayOptions& options) {
  const std::optional<std::string>& wall = options.wall ? options.wall : spec.wall;
  // Fogleman's cars are capitals, so there o is empty and x a wall.
  const auto is_small_letter = [](const std::string& cell) {
    return cell.size() == 1 && cell[0] >= 'a' && cell[0] <= 'z' && cell != "o" && cell != "x";
  };
  const bool has_dots = has_cell(start, ".");
  const bool has_capital_cars =
      options.has_cars && !spec.has_own_names && std::ranges::none_of(start.cells, is_small_letter);
  for (std::string& cell : grid.cells) {
    const bool may_be_empty = cell == "@" || cell == "0" || cell == "_" || cell == "-";
    if (cell == "#" || cell == wall || (cell == "x" && has_capital_cars)) {
      cell = "#";
    } else if (cell == spec.blank || (cell == "o" && has_capital_cars) ||
               (may_be_empty && !has_dots && !spec.blank)) {
      cell = ".";
    }
  }
}

Tray tray_of_grid(const CellGrid& grid, bool has_cars) {
  Tray tray{grid.size->width, std::vector<bool>(grid.cells.size())};
  std::map<std::string_view, std::size_t> numbers;
  for (int cell = 0; cell < tray.cells(); ++cell) {
    const std::string& name = grid.cells[cell];
    tray.walls[cell] = name == "#";
    if (name == "#" || name == ".") continue;
    if (name == "?" || name.find_first_of(" \t/") != std::string::npos ||
        name.find_first_of(":+-,'\"", 1) != std::string::npos)
      throw Fault{format_text("the {} in {} cannot name a piece; use a letter", in_quotes(name),
                              place_of(cell, tray.width)),
                  grid.line_of(cell)};
    const auto [number, is_new] = numbers.try_emplace(name, tray.pieces.size());
    if (is_new) tray.pieces.push_back({name, {}});
    tray.pieces[number->second].cells.push_back(cell);
  }

  for (Piece& piece : tray.pieces) {
    if (const std::optional<int> cell = loose_cell(piece, tray))
      throw Fault{
          format_text(
              "piece {} is in two parts, at {} and at {}; give each piece a character of its own",
              in_quotes(piece.name), place_of(piece.cells[0], tray.width),
              place_of(*cell, tray.width)),
          grid.line_of(*cell)};
    if (!has_cars) continue;
    const std::optional<Freedom> along = way_along(piece.cells, tray.width);
    if (!along)
      throw Fault{format_text("car {} at {} {}; for such pieces use the command blocks",
                              in_quotes(piece.name), place_of(piece.cells[0], tray.width),
                              piece.cells.size() == 1 ? "has one cell, and so no length to go along"
                                                      : "is not straight"),
                  grid.line_of(piece.cells[0])};
    piece.freedom = *along;
  }
  return tray;
}

}  // namespace puzzlesolve::blocks
