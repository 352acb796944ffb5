#include "puzzles/blocks/text/tray_check.hpp"

#include <map>
#include <set>

#include "input/piece_lists.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

using input::CellGrid;
using input::Fault;
using input::place_of;
using input::Record;

using Offsets = std::vector<std::pair<int, int>>;  ///< rows and columns from the first cell

Offsets offsets_of(const std::vector<int>& cells, int width) {
  Offsets offsets;
  for (const int cell : cells)
    offsets.emplace_back(cell / width - cells[0] / width, cell % width - cells[0] % width);
  return offsets;
}

/// It gives the first of the piece's cells that does not hang together with its anchor.
std::optional<int> loose_cell(const Piece& piece, const Tray& tray) {
  std::set<int> loose(piece.cells.begin() + 1, piece.cells.end());
  for (std::vector<int> joined = {piece.cells[0]}; !joined.empty();) {
    const int cell = joined.back();
    joined.pop_back();
    for (const Direction direction : directions) {
      if (tray.has_neighbour(cell, direction) && loose.erase(cell + tray.step(direction)) > 0)
        joined.push_back(cell + tray.step(direction));
    }
  }
  return loose.empty() ? std::nullopt : std::optional(*loose.begin());
}

/// A move must be able to begin with it.
bool can_name_piece(const std::string& name) {
  const std::string_view banned = name.size() == 1 ? "? \t\n/" : " \t\n/:+-,;'\"";
  return name.find_first_of(banned) == std::string::npos && printable(name) == name;
}

/// The pieces do not yet have their kinds or their goal.
Tray pieces_in(const CellGrid& grid, const input::PieceSpec& spec) {
  Tray tray{grid.size->width, std::vector<bool>(grid.cells.size())};
  std::map<std::string_view, std::size_t> numbers;
  for (int cell = 0; cell < tray.cells(); ++cell) {
    const std::string& name = grid.cells[cell];
    tray.walls[cell] = name == "#";
    if (name == "#" || name == ".") continue;
    if (!can_name_piece(name))
      throw Fault{format_text("the {} in {} cannot name a piece; use a letter", in_quotes(name),
                              place_of(cell, tray.width)),
                  grid.line_of(cell)};
    const auto [number, is_new] = numbers.try_emplace(name, tray.pieces.size());
    if (is_new) tray.pieces.push_back({name, {}});
    tray.pieces[number->second].cells.push_back(cell);
    tray.pieces[number->second].written.push_back(spec.written[cell]);
  }
  for (Piece& piece : tray.pieces) {
    const std::string place = place_of(piece.cells[0], tray.width);
    if (const std::optional<int> cell = loose_cell(piece, tray))
      throw Fault{
          format_text(
              "piece {} is in two parts, at {} and at {}; give each piece a character of its own",
              in_quotes(piece.name), place, place_of(*cell, tray.width)),
          grid.line_of(*cell)};
    if (!spec.are_cars) continue;
    const std::optional<Freedom> along = way_along(piece.cells, tray.width);
    if (!along)
      throw Fault{
          format_text("car {} at {} {}", in_quotes(piece.name), place,
                      piece.cells.size() == 1
                          ? "has one cell, and so no length to go along; an empty cell is a dot, "
                            "and a wall is #"
                          : "is not straight; for pieces of other shapes use the command blocks"),
          grid.line_of(piece.cells[0])};
    piece.freedom = *along;
  }
  return tray;
}

Piece& piece_named(const std::string& name, std::string_view as_what, Tray& tray) {
  const auto piece = std::ranges::find(tray.pieces, name, &Piece::name);
  if (piece == tray.pieces.end())
    throw Fault{format_text("there is no piece {} to be {}", in_quotes(name), as_what)};
  return *piece;
}

/// It tells whether the piece can lie so that it covers the cells, if nothing is in its way.
bool can_cover(const Piece& piece, int width) {
  const Offsets shape = offsets_of(piece.cells, width);
  const Offsets wanted = offsets_of(piece.goal_cells, width);
  return std::ranges::any_of(shape, [&](const auto& first) {
    return std::ranges::all_of(wanted, [&](const auto& offset) {
      return std::ranges::binary_search(
          shape, std::pair(first.first + offset.first, first.second + offset.second));
    });
  });
}

void want_pieces(const CellGrid& goal, Tray& tray) {
  std::vector<int> dots;
  for (int cell = 0; cell < tray.cells(); ++cell) {
    const std::string& name = goal.cells[cell];
    if (name == "." && !tray.walls[cell]) dots.push_back(cell);
    if (name == "." || name == "?" || (name == "#" && tray.walls[cell])) continue;
    if (name == "#")
      throw Fault{
          format_text("{} is a wall in the goal alone; walls never move, so give both the same",
                      place_of(cell, tray.width)),
          goal.line_of(cell)};
    const auto piece = std::ranges::find(tray.pieces, name, &Piece::name);
    if (piece == tray.pieces.end())
      throw Fault{format_text("the goal has {} in {}, but the board has no such piece",
                              in_quotes(name), place_of(cell, tray.width)),
                  goal.line_of(cell)};
    piece->goal_cells.push_back(cell);
  }

  std::size_t shown = 0;
  for (const Piece& piece : tray.pieces) {
    if (piece.goal_cells.empty()) continue;
    ++shown;
    if (!can_cover(piece, tray.width))
      throw Fault{
          format_text("piece {} has another shape in the goal, at {}, and pieces do not turn",
                      in_quotes(piece.name), place_of(piece.goal_cells[0], tray.width)),
          goal.line_of(piece.goal_cells[0])};
  }
  if (shown == tray.pieces.size() || std::ranges::count(goal.cells, "?") > 0)
    tray.kept_empty = std::move(dots);
  if (shown == 0 && tray.kept_empty.empty())
    throw Fault{"the goal names no piece; write a piece's character on the cells where it must be",
                goal.line_of()};
}

void want_rectangles(const std::vector<input::Rectangle>& rectangles, Tray& tray) {
  for (const auto& [height, width, row, column, line, name] : rectangles) {
    std::vector<int> cells(height * width);
    for (int part = 0; part < height * width; ++part)
      cells[part] = (row + part / width) * tray.width + column + part % width;
    const Offsets shape = offsets_of(cells, tray.width);
    const auto piece = std::ranges::find_if(tray.pieces, [&](const Piece& one) {
      return one.goal_cells.empty() && offsets_of(one.cells, tray.width) == shape;
    });
    if (piece == tray.pieces.end())
      throw Fault{format_text("the goal wants more pieces {} high and {} wide than the board has",
                              height, width),
                  line};
    piece->goal_cells = std::move(cells);
  }
}

/// It tells whether the car lies across, in the exit's row if there is one, and nothing that must
/// stay in that row is before it.
bool could_drive_out(const Piece& car, const std::optional<input::Exit>& exit, const Tray& tray) {
  const int row = car.cells[0] / tray.width;
  if (car.freedom != Freedom::across || (exit && exit->place != row)) return false;
  const SceneValues cells = tray.start_values();
  return std::none_of(cells.begin() + car.cells.back() + 1,
                      cells.begin() + std::ptrdiff_t{row + 1} * tray.width,
                      [&](std::uint32_t value) {
                        return value == tray.wall_value() ||
                               (value != 0 && tray.pieces[value - 1].freedom == Freedom::across);
                      });
}

std::string red_car_of(const Record& record, const Tray& tray) {
  const CellGrid& start = record.start;
  if (!record.pieces->red.empty()) return record.pieces->red;
  if (start.exit && start.exit->mark == 'K') return "P";
  if (start.count("X") > 0) return "X";
  std::vector<std::string> named;
  std::vector<std::string> free;
  for (const Piece& car : tray.pieces) {
    if (!is_among(car.name, "x R r A *")) continue;
    named.push_back(car.name);
    if (could_drive_out(car, start.exit, tray)) free.push_back(car.name);
  }
  if (named.empty() && start.count("a") > 0) return "a";
  const std::vector<std::string>& meant = free.empty() ? named : free;
  if (meant.size() == 1) return meant[0];
  throw Fault{
      meant.empty()
          ? "there is no red car; name it X, say which it is with --red, or give a goal"
          : format_text("the red car could be {} or {}; say which with --red", meant[0], meant[1]),
      start.line_of(), !meant.empty()};
}

void want_at_exit(Piece& car, const CellGrid& start, const Tray& tray) {
  const int anchor = car.cells[0];
  const input::Exit exit = start.exit.value_or(
      input::Exit{'>', input::Heading::right, anchor / tray.width, start.line_of(anchor)});
  const auto side = static_cast<Direction>(exit.side);
  const bool is_across = car.freedom == Freedom::across;
  if (!allows(car.freedom, side) ||
      exit.place != (is_across ? anchor / tray.width : anchor % tray.width)) {
    constexpr std::array sides = {"above column", "left of row", "right of row", "below column"};
    throw Fault{
        format_text("the exit is {} {}, out of the line of the red car {}, which goes along {} {}; "
                    "move one of them, or give a goal",
                    sides.at(side), exit.place + 1, car.name, is_across ? "row" : "column",
                    (is_across ? anchor / tray.width : anchor % tray.width) + 1),
        exit.line};
  }
  car.goal_cells = car.cells;
  while (std::ranges::all_of(car.goal_cells,
                             [&](int cell) { return tray.has_neighbour(cell, side); })) {
    for (int& cell : car.goal_cells) cell += tray.step(side);
  }
}

void want_square_at_door(const CellGrid& start, Tray& tray) {
  const auto is_square = [&](const Piece& piece) {
    return offsets_of(piece.cells, tray.width) == Offsets{{0, 0}, {0, 1}, {1, 0}, {1, 1}};
  };
  if (tray.width != 4 || tray.height() != 5 || std::ranges::count_if(tray.pieces, is_square) != 1)
    throw Fault{
        "there is no goal, and only Klotski's 4x5 board with one 2x2 has a usual one; give a grid "
        "with --goal, or below the board",
        start.line_of()};
  want_rectangles({{2, 2, 3, 1}}, tray);
}

/// Pieces of one shape are one kind, unless the goal names them. Cars never pass each other, so
/// each is its own.
void sort_into_kinds(const Record& record, Tray& tray) {
  const auto& equal_pieces = record.pieces->equal;
  std::map<std::tuple<Offsets, Freedom, std::string>, int> kinds;
  for (Piece& piece : tray.pieces) {
    const auto equals = std::ranges::find_if(
        equal_pieces, [&](const auto& names) { return std::ranges::count(names, piece.name) > 0; });
    std::string family = record.goal && !piece.goal_cells.empty() ? piece.name : "";
    if (equals != equal_pieces.end()) family = ' ' + equals->front();
    if (is_car(piece, tray.width) || piece.keeps_gate) family = piece.name;
    piece.kind =
        kinds
            .try_emplace({offsets_of(piece.cells, tray.width), piece.freedom, family}, kinds.size())
            .first->second;
  }
  if (kinds.size() > max_kinds)
    throw Fault{
        format_text(
            "there are {} pieces that differ in shape or by the goal, and a board has at most {}",
            kinds.size(), max_kinds),
        record.start.line_of()};
}

void open_gate_to(Piece& keeper, const CellGrid& start, Tray& tray) {
  keeper.keeps_gate = true;
  tray.gates.resize(tray.cells());
  for (const int cell : keeper.goal_cells) {
    tray.gates[cell] = true;
    if (start.cells[cell] != "." && start.cells[cell] != keeper.name)
      throw Fault{format_text("the gate at {} is taken", place_of(cell, tray.width)),
                  start.line_of(cell)};
  }
}

}  // namespace

Tray check_tray(const Record& record, const TrayOptions& options) {
  const input::PieceSpec& spec = *record.pieces;
  Tray tray = pieces_in(record.start, spec);
  if (tray.pieces.empty()) throw Fault{"there are no pieces", record.start.line_of()};
  for (const auto& [name, freedom] : spec.freedoms)
    piece_named(name, "held to one axis", tray).freedom = freedom;
  if (record.goal) {
    want_pieces(*record.goal, tray);
  } else if (!spec.goal_rectangles.empty()) {
    want_rectangles(spec.goal_rectangles, tray);
    tray.kept_empty = spec.empty_in_goal;
  } else if (spec.are_cars) {
    want_at_exit(piece_named(options.red.empty() ? red_car_of(record, tray) : options.red,
                             "the red car; say which it is with --red", tray),
                 record.start, tray);
  } else {
    want_square_at_door(record.start, tray);
  }
  if (!spec.gate_keeper.empty())
    open_gate_to(piece_named(spec.gate_keeper, "let through the gate", tray), record.start, tray);
  sort_into_kinds(record, tray);
  const auto usual = static_cast<std::size_t>(options.metric.value_or(Metric::move));
  tray.metric =
      static_cast<Metric>(input::choice_in("metric", record.metric, "step|slide|move", usual));
  if (spec.are_cars && tray.metric == Metric::move) tray.metric = Metric::slide;
  return tray;
}

}  // namespace puzzlesolve::blocks
