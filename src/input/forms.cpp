#include "input/forms.hpp"

#include <algorithm>

#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

constexpr unsigned of_tiles = subject::tiles;
constexpr unsigned of_pieces = subject::pieces;
constexpr unsigned of_any = of_tiles | of_pieces | subject::values;

// docs/forms.md shows this table, and a test reads each example.
// clang-format off
constexpr std::array form_table = std::to_array<Form>({
    {"pieces", Scope::text, of_pieces, 0, "a list of pieces",
     "car,way,column,row,length⏎X,H,1,3,2⏎B,V,6,4,3", forms::pieces},
    {"side", Scope::text, of_tiles, 0, "a side or a spelt size, and then the tiles",
     "2⏎1⏎2⏎0⏎3", forms::side},
    {"rows", Scope::text, of_tiles | of_pieces, 1, "rows of cells", "1 2 3⏎4 0 5", forms::rows},
    {"size", Scope::text, of_tiles, 2, "a width and a height, and then the tiles",
     "3 2⏎1 2 3⏎4 0 5", forms::size},
    {"size", Scope::text, of_pieces, 2, "a size and perhaps a count, and then the rows", "2 4⏎XX.B⏎...B", forms::sized_picture},
    {"rectangles", Scope::text, of_pieces, 2, "a list of rectangles", "5 4⏎2 2 0 1⏎1 1 4 0", forms::rectangles},
    {"count", Scope::text, of_tiles, 3, "a count, and then that many boards",
     "1⏎1 2 3⏎4 0 5", forms::count},
    {"tile-count", Scope::text, of_tiles, 4, "the number of tiles or cells, and then the board",
     "5⏎1 2 3⏎4 0 5", forms::tile_count},
    {"beside", Scope::text, of_tiles, 4, "a start beside its goal",
     "1 2   1 2⏎0 3   3 0", forms::beside},
    {"nested", Scope::text, of_tiles, 4, "flat boards in one bracket",
     "[[1, 2, 0, 3], [1, 2, 3, 0]]", forms::nested},
    {"numbered", Scope::text, of_tiles, 5, "a table with numbered rows or columns",
     "  0 1⏎0 1 2⏎1 0 3", forms::numbered},
    {"aligned", Scope::text, of_tiles, 5, "aligned columns with a hole for the blank",
     "1 2 3⏎4   5", forms::aligned},
    {"characters", Scope::text, of_tiles, 6, "a start and a goal in which any character is a cell",
     "2 2⏎(:⏎./⏎⏎(:⏎/.", forms::characters},
    {"values", Scope::text, subject::values, 0, "the values of a start", "0 1 2⏎3 4 5", forms::values},

    {"line", Scope::line, of_any, 0, "a board on one line", "1 2/0 3", forms::line},
    {"sized", Scope::line, of_tiles, 1, "a width, a height and the cells",
     "3,2,123405", forms::sized_line},
    {"labelled", Scope::line, of_tiles | of_pieces, 1, "a name with a colon, and a board",
     "my board: 1 2/0 3", forms::labelled},
    {"columns", Scope::line, of_any, 2, "a board, and perhaps its goal, among other columns",
     "easy;1 2/0 3;1 2/3 0;2024", forms::columns},
    {"pair", Scope::line, of_tiles, 3, "a flat start and then its goal",
     "1 2 3 4 5 6 7 0 8 1 2 3 4 5 6 7 8 0", forms::pair},
    {"id", Scope::line, of_any, 4, "an id and a board", "first 1 2/0 3", forms::id},
    {"extra", Scope::line, subject::values, 4, "a start and up to three more words", "0 1 2 3 4 5 easy", forms::extra},
    {"extra", Scope::line, of_tiles, 5, "a board and up to three more words",
     "1 2 3/4 0 5 easy", forms::extra, true},
    {"id-extra", Scope::line, of_tiles, 6, "an id, a board and up to three more words",
     "first 1 2 3/4 0 5 1", forms::id_and_extra, true},

    {"json", Scope::fields, of_any, 0, "JSON objects", R"({"board": [[1, 2], [0, 3]]})"},
    {"table", Scope::fields, of_any, 0, "a table with a header", "id,board⏎first,1 2/0 3"},

    {"tiles", Scope::marks, of_tiles, 0, "the tile on each cell", "1 2/0 3"},
    {"positions", Scope::marks, of_tiles, 1, "the cell of each tile, both from 0",
     "tile positions: 2 0 1 3"},
    {"bricks", Scope::marks, subject::blocks, 0, "numbered bricks with a gate",
     "3,3,⏎1,1,1,⏎1,2,0,⏎1,1,-1,", forms::bricks},
    {"shapes", Scope::marks, subject::blocks, 0, "a character for each shape",
     "^11^/v11v/^<>^/v22v/2..2", forms::shapes},
    {"fogleman", Scope::marks, subject::cars, 0, "Fogleman's string",
     "ooxoooooBoooAABoooooCCoooooooooooooo", forms::fogleman},
    {"numbers", Scope::marks, subject::cars, 0, "cars as numbers, with -1 for an empty cell", "0 0 -1/-1 1 1", forms::numbers},
    {"grid", Scope::marks, of_pieces, 1, "a name for each piece", "..B./XXB./..../....", forms::grid},
    {"digits", Scope::marks, subject::blocks, 1, "Klotski in digits, with 7 for every single cell",
     "2113/2113/4556/4776/7007", forms::digits},

    {"move-list", Scope::moves, subject::moves, 0, "moves in JSON, or as Python prints objects",
     R"([{"car": "X", "direction": "right", "steps": 2}])", forms::move_list},
    {"move-table", Scope::moves, subject::moves, 0, "a table of moves", "car,move⏎X,2",
     forms::move_table},
    {"moves", Scope::moves, subject::moves, 1, "moves, with their numbers and labels", "1. XR2"},
    {"states", Scope::moves, subject::moves, 2, "the states, one after another", "XX../⏎..XX/"},
});
// clang-format on

}  // namespace

std::span<const Form> all_forms() { return form_table; }

std::vector<Form> forms_for(Scope scope, const Expectation& expected) {
  const bool is_named = scope_of_layout(expected) == scope;
  std::vector<Form> chosen;
  for (const Form& form : form_table) {
    if (expected.has_scrambles && !is_named && is_among(form.name, "id extra")) continue;
    if (form.scope == scope && (form.subjects & expected.subject) != 0 &&
        (!is_named || form.name == expected.layout))
      chosen.push_back(form);
  }
  return chosen;
}

std::optional<Scope> scope_of_layout(const Expectation& expected) {
  if (expected.layout.empty()) return std::nullopt;
  return std::ranges::find(all_forms(), expected.layout, &Form::name)->scope;
}

std::string layout_names(unsigned subject) {
  std::string names;
  for (const Form& form : form_table) {
    if ((form.subjects & subject) != 0)
      names += format_text("{}{}", names.empty() ? "" : "|", form.name);
  }
  return names;
}

}  // namespace puzzlesolve::input
