#include "puzzles/blocks/tray.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

std::string grid_text(const Tray& tray, const std::vector<std::string_view>& cells) {
  const bool is_spaced = std::ranges::any_of(tray.pieces, [](const Piece& piece) {
    return piece.name.size() > 1 && characters_of(piece.name).size() > 1;
  });
  std::string text;
  for (int cell = 0; cell < tray.cells(); ++cell) {
    if (cell > 0 && (is_spaced || cell % tray.width == 0))
      text += cell % tray.width == 0 ? '/' : ' ';
    text += cells[cell];
  }
  return tray.height() == 1 ? text + '/' : text;
}

std::vector<std::string_view> walls_among(const Tray& tray, std::string_view others) {
  std::vector<std::string_view> cells(tray.cells());
  for (int cell = 0; cell < tray.cells(); ++cell) cells[cell] = tray.walls[cell] ? "#" : others;
  return cells;
}

/// It gives the height and width of the cells, if they fill a rectangle.
std::optional<std::pair<int, int>> sides_of(const std::vector<int>& cells, int width) {
  const int rows = cells.back() / width - cells[0] / width + 1;
  const int columns = static_cast<int>(cells.size()) / rows;
  for (int part = 0; part < std::ssize(cells); ++part) {
    if (cells[part] != cells[0] + part / columns * width + part % columns) return std::nullopt;
  }
  if (cells[0] % width + columns > width || rows * columns != std::ssize(cells))
    return std::nullopt;
  return {{rows, columns}};
}

/// It tells whether the goal is no more than rectangles, and some of them may be filled by several
/// pieces.
bool wants_any_of_a_size(const Tray& tray) {
  bool has_choice = false;
  for (const Piece& piece : tray.pieces) {
    if (piece.goal_cells.empty()) continue;
    const auto sides = sides_of(piece.goal_cells, tray.width);
    if (!sides || piece.goal_cells.size() != piece.cells.size()) return false;
    for (const Piece& other : tray.pieces) {
      if (&other == &piece || sides_of(other.cells, tray.width) != sides) continue;
      if (other.kind != piece.kind) return false;
      has_choice = true;
    }
  }
  return has_choice && tray.kept_empty.empty();
}

}  // namespace

std::optional<Freedom> way_along(const std::vector<int>& cells, int width) {
  if (cells.size() < 2) return std::nullopt;
  if (cells.back() / width == cells[0] / width) return Freedom::across;
  const auto is_in_column = [&](int cell) { return cell % width == cells[0] % width; };
  return std::ranges::all_of(cells, is_in_column) ? std::optional(Freedom::upright) : std::nullopt;
}

bool Tray::has_only_cars() const {
  return std::ranges::none_of(pieces,
                              [](const Piece& piece) { return piece.freedom == Freedom::any; });
}

SceneValues Tray::start_values() const {
  SceneValues values(walls.size());
  for (int cell = 0; cell < cells(); ++cell) values[cell] = walls[cell] ? wall_value() : 0;
  for (std::uint32_t number = 1; const Piece& piece : pieces) {
    for (const int cell : piece.cells) values[cell] = number;
    ++number;
  }
  return values;
}

Tray Tray::at_position(const SceneValues& values) const {
  Tray tray = *this;
  for (Piece& piece : tray.pieces) piece.cells.clear();
  for (int cell = 0; cell < cells(); ++cell) {
    if (values[cell] != 0 && !walls[cell]) tray.pieces[values[cell] - 1].cells.push_back(cell);
  }
  return tray;
}

std::string start_text(const Tray& tray) {
  std::vector<std::string_view> cells = walls_among(tray, ".");
  for (const Piece& piece : tray.pieces) {
    for (const int cell : piece.cells) cells[cell] = piece.name;
  }
  return grid_text(tray, cells);
}

std::string goal_text(const Tray& tray) {
  if (wants_any_of_a_size(tray)) {
    std::string rectangles;
    for (const Piece& piece : tray.pieces) {
      if (piece.goal_cells.empty()) continue;
      const auto [height, width] = *sides_of(piece.goal_cells, tray.width);
      const int corner = piece.goal_cells[0];
      rectangles +=
          format_text("{} {} {} {}/", height, width, corner / tray.width, corner % tray.width);
    }
    return rectangles;
  }
  std::vector<std::string_view> cells = walls_among(tray, "?");
  for (const int cell : tray.kept_empty) cells[cell] = ".";
  bool shows_every_piece = true;
  for (const Piece& piece : tray.pieces) {
    for (const int cell : piece.goal_cells) cells[cell] = piece.name;
    shows_every_piece &= !piece.goal_cells.empty();
  }
  // Only beside a question mark is a dot then an empty cell.
  if (!shows_every_piece && std::ranges::count(cells, "?") == 0)
    std::ranges::replace(cells, std::string_view("#"), std::string_view("?"));
  return grid_text(tray, cells);
}

std::string variant_text(const Tray& tray, bool expects_cars) {
  const bool has_cars = std::ranges::all_of(
      tray.pieces, [&](const Piece& piece) { return is_car(piece, tray.width); });
  std::vector<std::string> clauses;
  if (has_cars != expects_cars) clauses.emplace_back(has_cars ? "cars" : "blocks");
  const auto add_clause = [&](std::string clause, std::size_t least, const auto& applies_to) {
    if (std::ranges::count_if(tray.pieces, applies_to) < static_cast<int>(least)) return;
    for (const Piece& piece : tray.pieces) clause += applies_to(piece) ? ' ' + piece.name : "";
    if (std::ranges::count(clauses, clause) == 0) clauses.push_back(std::move(clause));
  };
  if (!has_cars) {
    add_clause("across", 1, [](const Piece& piece) { return piece.freedom == Freedom::across; });
    add_clause("upright", 1, [](const Piece& piece) { return piece.freedom == Freedom::upright; });
  }
  add_clause("gate", 1, [](const Piece& piece) { return piece.keeps_gate; });
  const bool goal_names_pieces = !wants_any_of_a_size(tray);
  for (const Piece& wanted : tray.pieces) {
    if (goal_names_pieces && !wanted.goal_cells.empty())
      add_clause("equiv", 2, [&](const Piece& piece) { return piece.kind == wanted.kind; });
  }
  return format_text("{}", fmt::join(clauses, "; "));
}

}  // namespace puzzlesolve::blocks
