#include "puzzles/blocks/tray.hpp"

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
    text += tray.walls[cell] ? "#" : cells[cell];
  }
  return tray.height() == 1 ? text + '/' : text;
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
  std::vector<std::string_view> cells(tray.cells(), ".");
  for (const Piece& piece : tray.pieces) {
    for (const int cell : piece.cells) cells[cell] = piece.name;
  }
  return grid_text(tray, cells);
}

std::string goal_text(const Tray& tray) {
  std::vector<std::string_view> cells(tray.cells(), "?");
  for (const int cell : tray.kept_empty) cells[cell] = ".";
  std::string rectangles;
  bool wants_any_of_kind = false;
  bool are_rectangles = true;
  for (const Piece& piece : tray.pieces) {
    if (piece.goal_cells.empty()) continue;
    for (const int cell : piece.goal_cells) cells[cell] = piece.name;
    wants_any_of_kind |= std::ranges::count(tray.pieces, piece.kind, &Piece::kind) > 1;
    const int corner = piece.goal_cells.front();
    const int height = piece.goal_cells.back() / tray.width - corner / tray.width + 1;
    const int width = piece.goal_cells.back() % tray.width - corner % tray.width + 1;
    are_rectangles &= height * width == std::ssize(piece.cells);
    rectangles +=
        format_text("{} {} {} {}/", height, width, corner / tray.width, corner % tray.width);
  }
  return wants_any_of_kind && are_rectangles ? rectangles : grid_text(tray, cells);
}

}  // namespace puzzlesolve::blocks
