// check_tray: the goal, and which pieces count as equal.
#include <map>

#include "puzzles/blocks/text/pieces.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

using Offsets = std::vector<std::pair<int, int>>;  ///< rows and columns from the first cell

Offsets offsets_of(const std::vector<int>& cells, int width) {
  Offsets offsets;
  for (const int cell : cells)
    offsets.emplace_back(cell / width - cells[0] / width, cell % width - cells[0] % width);
  return offsets;
}

/// Whether the piece can lie so that it covers the cells, if nothing is in its way.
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

void want_rectangles(const std::vector<Rectangle>& rectangles, Tray& tray) {
  grid_of_rectangles({tray.width, tray.height()}, rectangles);
  for (const auto& [height, width, row, column, line] : rectangles) {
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

void want_red_car_at_exit(const TraySpec& spec, Tray& tray) {
  auto car = std::ranges::find(tray.pieces, spec.exit ? "P" : "X", &Piece::name);
  for (const char* const name : {"x", "A", "a"}) {
    if (car == tray.pieces.end() && !spec.exit)
      car = std::ranges::find(tray.pieces, name, &Piece::name);
  }
  if (car == tray.pieces.end())
    throw Fault{
        format_text("there is no red car; name it {}, or give a goal", spec.exit ? "P" : "X or A"),
        spec.start.line_of()};

  const int anchor = car->cells[0];
  const Exit exit =
      spec.exit.value_or(Exit{right, anchor / tray.width, spec.start.line_of(anchor)});
  const bool is_across = car->freedom == Freedom::across;
  if (!allows(car->freedom, exit.side) ||
      exit.place != (is_across ? anchor / tray.width : anchor % tray.width)) {
    constexpr std::array sides = {"above column", "left of row", "right of row", "below column"};
    throw Fault{
        format_text("the exit is {} {}, out of the line of the red car {}, which goes along {} {}; "
                    "move one of them, or give a goal",
                    sides.at(exit.side), exit.place + 1, car->name, is_across ? "row" : "column",
                    (is_across ? anchor / tray.width : anchor % tray.width) + 1),
        exit.line};
  }
  car->goal_cells = car->cells;
  while (std::ranges::all_of(car->goal_cells,
                             [&](int cell) { return tray.has_neighbour(cell, exit.side); })) {
    for (int& cell : car->goal_cells) cell += tray.step(exit.side);
  }
}

void want_square_at_door(const TraySpec& spec, Tray& tray) {
  const auto is_square = [&](const Piece& piece) {
    return offsets_of(piece.cells, tray.width) == Offsets{{0, 0}, {0, 1}, {1, 0}, {1, 1}};
  };
  if (tray.width != 4 || tray.height() != 5 || std::ranges::count_if(tray.pieces, is_square) != 1)
    throw Fault{
        "there is no goal, and only Klotski's 4x5 board with one 2x2 has a usual one; give a grid "
        "with --goal, or below the board",
        spec.start.line_of()};
  want_rectangles({{2, 2, 3, 1}}, tray);
}

/// Pieces of one shape are one kind, unless the goal names them. Cars never pass each other, so
/// each is its own.
void sort_into_kinds(const TraySpec& spec, bool goal_names_pieces, Tray& tray) {
  std::map<std::tuple<Offsets, Freedom, std::string>, int> kinds;
  for (Piece& piece : tray.pieces) {
    const auto equals = std::ranges::find_if(spec.equal_pieces, [&](const auto& names) {
      return std::ranges::count(names, piece.name) > 0;
    });
    std::string family = goal_names_pieces && !piece.goal_cells.empty() ? piece.name : "";
    if (equals != spec.equal_pieces.end()) family = ' ' + equals->front();
    if (is_car(piece, tray.width)) family = piece.name;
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
        spec.start.line_of()};
}

/// A grid of another size may be a list of rectangles, and one that is drawn by shape is one.
void settle_goal(TraySpec& spec, bool is_by_shape) {
  CellGrid& goal = *spec.goal;
  const auto is_digit_name = [](const std::string& cell) { return all_digits(cell); };
  const bool may_be_grid = goal.cells.size() == spec.start.cells.size() &&
                           std::ranges::any_of(spec.start.cells, is_digit_name);
  if (auto rectangles = may_be_grid ? std::nullopt : rectangles_listed_in(goal)) {
    spec.goal_rectangles = std::move(*rectangles);
    return spec.goal.reset();
  }
  if (!goal.size && goal.cells.size() == spec.start.cells.size()) goal.size = spec.start.size;
  if (goal.size != spec.start.size)
    throw Fault{format_text("the board is {}, but the goal {}; give them one shape, or use --batch "
                            "for several boards",
                            spec.start.size->name(),
                            goal.size ? "is " + goal.size->name()
                                      : "has " + count_of(goal.cells.size(), "cell")),
                goal.line_of()};
  if (!is_by_shape) return;
  spec.goal_rectangles = rectangles_by_shape(goal);
  if (spec.goal_rectangles.empty()) throw Fault{"the goal names no piece", goal.line_of()};
  for (int cell = 0; cell < std::ssize(goal.cells); ++cell) {
    if (goal.cells[cell] == ".") spec.empty_in_goal.push_back(cell);
  }
  if (std::ranges::count(goal.cells, "?") == 0) spec.empty_in_goal.clear();
  spec.goal.reset();
}

void take_variant(TraySpec& spec) {
  for (const std::string_view clause : input::clauses_of(spec.variant)) {
    const std::vector<std::string_view> words = split(clause, " ");
    const std::vector<std::string> names(words.begin() + 1, words.end());
    const std::string word = lower_case(words[0]);
    input::choice_in("variant", word, "cars|blocks|across|upright|equiv", 0);
    if (word == "cars" || word == "blocks") {
      spec.kind = word == "cars" ? "rush" : "free";
    } else if (word == "equiv") {
      spec.equal_pieces.push_back(names);
    } else {
      for (const std::string& name : names)
        spec.freedoms.emplace_back(name, word == "across" ? Freedom::across : Freedom::upright);
    }
  }
}

}  // namespace

Tray check_tray(TraySpec spec, const TrayOptions& given, std::vector<std::string>& notes) {
  TrayOptions options = given;
  take_variant(spec);
  const std::string kind = lower_case(spec.kind);
  if (kind == "free" || kind == "blocks" || kind == "rush" || kind == "rushhour")
    options.has_cars = kind[0] == 'r';
  if (options.goal || !options.goal_rectangles.empty()) {
    if (spec.goal || !spec.goal_rectangles.empty() || spec.exit)
      notes.emplace_back("--goal overrides the goal in the input");
    spec.goal = options.goal;
    spec.goal_rectangles = options.goal_rectangles;
  }
  if (spec.goal_name)
    throw Fault{"the goal of blocks is a grid, and has no name", spec.start.line_of()};

  give_shape(spec.start, spec.goal ? spec.goal->size : std::nullopt);
  const bool is_by_shape =
      !options.has_cars && !spec.has_own_names && is_drawn_by_shape(spec.start);
  if (spec.goal) settle_goal(spec, is_by_shape);
  if (is_by_shape)
    spec.start = grid_of_rectangles(*spec.start.size, rectangles_by_shape(spec.start));
  const CellGrid written = spec.start;
  settle_marks(spec.start, written, spec, options);
  Tray tray = tray_of_grid(spec.start, options.has_cars);
  for (const auto& [name, freedom] : spec.freedoms) {
    const auto piece = std::ranges::find(tray.pieces, name, &Piece::name);
    if (piece == tray.pieces.end())
      throw Fault{"the variant names a piece that is not there, " + in_quotes(name)};
    piece->freedom = freedom;
  }

  if (spec.goal) {
    settle_marks(*spec.goal, written, spec, options);
    want_pieces(*spec.goal, tray);
  } else if (!spec.goal_rectangles.empty()) {
    want_rectangles(spec.goal_rectangles, tray);
    tray.kept_empty = spec.empty_in_goal;
  } else {
    options.has_cars ? want_red_car_at_exit(spec, tray) : want_square_at_door(spec, tray);
  }
  sort_into_kinds(spec, spec.goal.has_value(), tray);

  const Metric usual = options.metric.value_or(Metric::move);
  tray.metric = static_cast<Metric>(
      input::choice_in("metric", spec.metric, "step|slide|move", static_cast<std::size_t>(usual)));
  if (options.has_cars && tray.metric == Metric::move) tray.metric = Metric::slide;
  return tray;
}

}  // namespace puzzlesolve::blocks
