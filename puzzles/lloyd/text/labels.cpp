#include "puzzles/lloyd/text/labels.hpp"

#include <algorithm>
#include <span>

#include "input/grid.hpp"
#include "input/vocabulary.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

using input::may_stand_for_blank;
using input::number_in;

bool is_hex_board(const std::vector<std::string>& labels) {
  std::string seen;
  for (const std::string& label : labels) {
    if (label.size() != 1) return false;
    seen += label;
  }
  const auto present = [&](char digit) { return seen.find(digit) != std::string::npos; };
  constexpr std::string_view decimal = "123456789";
  return labels.size() > 10 && std::count_if(decimal.begin(), decimal.end(), present) >= 8 &&
         lower_case(seen).find_first_not_of("0123456789abcdef.x*-?") == std::string::npos;
}

/// Where no cell is a blank mark: what stands for the blank among numbers.
std::string stand_in_for_blank(const std::vector<std::string>& labels) {
  const auto is_odd = [](const std::string& label) {
    return !all_digits(label) && label != wall_mark;
  };
  const auto count = [&](std::string_view label) {
    return std::count(labels.begin(), labels.end(), label);
  };
  const auto odd = std::find_if(labels.begin(), labels.end(), is_odd);
  const bool is_only = odd != labels.end() && std::none_of(odd + 1, labels.end(), is_odd);
  if (count("0") > 0) {
    const bool zero_is_a_tile =
        is_only && may_stand_for_blank(*odd) && count(std::to_string(labels.size() - 1)) == 0;
    return zero_is_a_tile ? *odd : "0";
  }
  if (is_only && (may_stand_for_blank(*odd) ||
                  (odd->size() == 1 && is_letter(odd->front()) && labels.size() > 3)))
    return *odd;
  const std::string last = std::to_string(labels.size());
  return odd == labels.end() && count(last) == 1 ? last : "";
}

/// It gives the one tile beside the run from 1 on, as 99 is beside 1 to 7. With it, 0 could be a
/// tile too.
std::optional<std::string> outlying_tile(std::span<const std::string> labels, std::size_t cells) {
  std::vector<bool> seen(cells);
  std::optional<std::string> outlier;
  for (const std::string& label : labels) {
    if (label == "0" || label == blank_label) continue;
    const std::optional<std::int64_t> number = to_integer(label);
    const bool is_outlying = number >= std::ssize(seen);
    if (number < 1 || (is_outlying ? outlier.has_value() : seen[*number])) return std::nullopt;
    if (is_outlying) outlier = label;
    if (!is_outlying) seen[*number] = true;
  }
  return cells > 4 && std::count(seen.begin(), seen.end() - 1, false) == 1 ? outlier : std::nullopt;
}

bool is_spelt_as(const std::string& cell, const std::string& name) {
  return cell == name || (number_in(cell) && number_in(cell) == number_in(name));
}

void spell_tiles(CellGrid& grid, const std::optional<std::string>& blank_name) {
  if (!grid.numbers.empty() && !blank_name) return;
  for (std::size_t index = 0; index < grid.cells.size(); ++index) {
    std::string& cell = grid.cells[index];
    const std::optional<std::int64_t> number = number_in(cell);
    if (cell == wall_mark) continue;
    if ((blank_name && is_spelt_as(cell, *blank_name)) || input::is_blank_mark(cell)) {
      cell = blank_label;
    } else if (number) {
      cell = fmt::format_int(*number).str();
    } else if (printable(cell) != cell || cell.find('\n') != std::string::npos) {
      throw Fault{format_text("the tile {} holds a control character", in_quotes(cell)),
                  grid.line_of(index)};
    }
  }
}

void place_tiles(CellGrid& grid, const std::optional<std::string>& blank_name) {
  std::vector<std::string> labels(grid.cells.size());
  for (std::size_t tile = 0; tile < labels.size(); ++tile) {
    const std::optional<std::int64_t> cell =
        grid.numbers.empty() ? number_in(grid.cells[tile]) : grid.numbers[tile];
    if (cell < 0 || *cell >= std::ssize(labels) || !labels[*cell].empty()) {
      throw Fault{
          format_text(
              "tile {} cannot stand in cell {}; give each tile a cell of its own, from 0 to {}",
              tile, in_quotes(grid.cells[tile]), labels.size() - 1),
          grid.line_of(tile)};
    }
    labels[*cell] =
        blank_name == std::to_string(tile) ? std::string(blank_label) : std::to_string(tile);
  }
  grid.cells = std::move(labels);
  grid.numbers.clear();
}

void read_as_hex(CellGrid& grid) {
  for (std::string& label : grid.cells) {
    if (const char letter = lower_case(label)[0];
        label.size() == 1 && letter >= 'a' && letter <= 'f')
      label = std::to_string(letter - 'a' + 10);
  }
}

bool has(const CellGrid& grid, std::string_view label) {
  return std::ranges::count(grid.cells, label) > 0;
}

/// Where `#` is in the same cells of the start and the goal. One alone is a blank if nothing else
/// is.
bool are_hashes_walls(const CellGrid& start, const CellGrid* goal, const input::BoardSpec& spec) {
  const auto stays = [](const std::string& first, const std::string& last) {
    return (first == "#") == (last == "#") || (first == "#" && last == open_label);
  };
  if (!has(start, "#") || spec.blank == "#" ||
      (goal != nullptr && !std::ranges::equal(start.cells, goal->cells, stays)))
    return false;
  if (std::ranges::count(start.cells, "#") > 1) return true;
  const auto is_blank = [](const std::string& cell) {
    return input::is_blank_mark(cell) || number_in(cell) == 0;
  };
  if (!spec.blank && std::ranges::none_of(start.cells, is_blank)) return false;
  throw Fault{"the one # could be a wall or the blank; say which, with --wall '#' or --blank '#'",
              start.line_of(std::ranges::find(start.cells, "#") - start.cells.begin()),
              input::is_complete_board(input::tokens_of(start))};
}

void mark_walls(CellGrid& start, CellGrid* goal, const input::BoardSpec& spec) {
  if (spec.wall && spec.wall == spec.blank)
    throw Fault{format_text("{} is named as both the wall and the blank", in_quotes(*spec.wall))};
  const bool has_hash_walls = !spec.wall && are_hashes_walls(start, goal, spec);
  const auto is_wall = [&](const std::string& cell) {
    if (spec.wall) return !spec.wall->empty() && is_spelt_as(cell, *spec.wall);
    return (cell == wall_label && spec.blank != wall_label) || (has_hash_walls && cell == "#");
  };
  std::ranges::replace_if(start.cells, is_wall, std::string(wall_mark));
  if (goal == nullptr) return;
  std::ranges::replace_if(goal->cells, is_wall, std::string(wall_mark));
  if (goal->cells.size() != start.cells.size()) return;
  for (std::size_t cell = 0; cell < start.cells.size(); ++cell) {
    const bool is_in_start = start.cells[cell] == wall_mark;
    if (is_in_start && goal->cells[cell] == open_label) goal->cells[cell] = wall_mark;
    if (is_in_start == (goal->cells[cell] == wall_mark)) continue;
    const std::size_t width = start.size ? start.size->width : start.cells.size();
    throw Fault{
        format_text(
            "row {}, column {} is a wall in the {} alone; walls never move, so give both the same",
            cell / width + 1, cell % width + 1, is_in_start ? "start" : "goal"),
        (is_in_start ? start : *goal).line_of(cell)};
  }
}

void make_blank(CellGrid& grid, const std::string& label) {
  std::ranges::replace(grid.cells, label, std::string(blank_label));
}

}  // namespace

void settle_labels(CellGrid& start, CellGrid* goal, const input::BoardSpec& spec) {
  const std::optional<std::string>& blank_name = spec.blank;
  const bool positions = spec.layout == input::Layout::positions;
  if (!positions) mark_walls(start, goal, spec);
  const auto settle = positions ? place_tiles : spell_tiles;
  settle(start, blank_name);
  const bool is_hex = is_hex_board(start.cells);
  if (is_hex) read_as_hex(start);
  if (blank_name && !has(start, blank_label) && !has(start, open_label))
    throw Fault{format_text("no cell is the blank {}; correct --blank, or leave it out",
                            in_quotes(*blank_name)),
                start.line_of()};
  const std::string stand_in = has(start, blank_label) ? "" : stand_in_for_blank(start.cells);
  make_blank(start, stand_in);
  if (goal == nullptr) return;

  settle(*goal, blank_name);
  if (is_hex || is_hex_board(goal->cells)) read_as_hex(*goal);
  if (has(*goal, blank_label)) return;
  if (const auto outlier =
          stand_in == "0" ? outlying_tile(start.cells, start.cells.size()) : std::nullopt)
    throw Fault{format_text("the blank could be 0 or {0}; say which, with --blank 0 or --blank {0}",
                            *outlier),
                start.line_of(), true};
  const std::string goals_stand_in =
      has(*goal, stand_in) ? stand_in : stand_in_for_blank(goal->cells);
  if (!has(start, goals_stand_in)) make_blank(*goal, goals_stand_in);
}

std::string one_line(const Board& board, const Cells& cells) {
  const bool numbers =
      !outlying_tile(board.labels, cells.size()) &&
      std::all_of(board.labels.begin() + 1, board.labels.end(), [](const std::string& label) {
        return (all_digits(label) && label != "0") || label == open_label || label == wall_label;
      });
  std::string text;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (cell > 0) text += board.shape.column(cell) == 0 ? '/' : ' ';
    const std::string& label = board.labels[cells[cell]];
    if (cells[cell] == blank && numbers) {
      text += '0';
    } else if (all_digits(label) || board.is_wall(cell) ||
               label.find_first_of(" \t,;|/:=#[](){}\"'") == std::string::npos) {
      text += label;
    } else {
      text += '"';
      for (const char character : label) text.append(character == '"' ? 2 : 1, character);
      text += '"';
    }
  }
  return board.shape.height == 1 ? text + '/' : text;
}

}  // namespace puzzlesolve::lloyd
