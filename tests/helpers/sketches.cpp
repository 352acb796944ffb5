#include "helpers/sketches.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace puzzlesolve::testing {
namespace {

using Texts = std::vector<std::string>;

constexpr std::string_view word_begins = "‹";
constexpr std::string_view word_ends = "›";

template <class Value>
std::string word(const Value& value) {
  return fmt::format("{}{}{}", word_begins, value, word_ends);
}

int between(int least, int most, Random& random) {
  return least + static_cast<int>(random.below(most - least + 1));
}

struct Sketch {
  int width;
  int height;
  Texts cells;

  [[nodiscard]] std::string place(int cell) const {
    return fmt::format("{},{}", cell / width, cell % width);
  }

  [[nodiscard]] Texts rows(std::string_view gap = " ") const {
    Texts texts(height);
    for (int cell = 0; cell < width * height; ++cell)
      texts[cell / width] += fmt::format("{}{}", cell % width == 0 ? "" : gap, word(cells[cell]));
    return texts;
  }

  [[nodiscard]] std::string text(std::string_view row_gap = "\n",
                                 std::string_view gap = " ") const {
    return fmt::format("{}", fmt::join(rows(gap), row_gap));
  }

  [[nodiscard]] Sketch with(const std::map<std::string, std::string>& marks) const {
    Sketch changed = *this;
    for (std::string& cell : changed.cells) cell = marks.contains(cell) ? marks.at(cell) : cell;
    return changed;
  }

  [[nodiscard]] Facts tiles(std::string_view prefix = "") const {
    Facts facts;
    for (int cell = 0; cell < width * height; ++cell)
      facts.insert(fmt::format("{}{}={}", prefix, place(cell), cells[cell]));
    return facts;
  }

  /// The piece X is the wanted one.
  [[nodiscard]] Facts pieces() const {
    std::map<std::string, std::string> places;
    for (int cell = 0; cell < width * height; ++cell) {
      if (cells[cell] != ".") places[cells[cell]] += place(cell) + " ";
    }
    Facts facts;
    for (const auto& [name, covered] : places)
      facts.insert(covered + (name == "X" ? "wanted" : ""));
    return facts;
  }
};

Sketch board_of(int width, int height, Random& random) {
  Sketch board{width, height, {}};
  for (int tile = 0; tile < width * height; ++tile) board.cells.push_back(std::to_string(tile));
  random.shuffle(board.cells);
  return board;
}

using BoardText = std::function<std::string(const Sketch&)>;

FormWriter of_board(std::string form, bool is_square, const BoardText& text) {
  return {std::move(form), "lloyd", [=](Random& random) {
            const int width = between(3, 5, random);
            const Sketch board = board_of(width, is_square ? width : between(3, 5, random), random);
            return Written{text(board), board.tiles()};
          }};
}

using PairText = std::function<std::string(const Sketch&, const Sketch&)>;

FormWriter of_pair(std::string form, const PairText& text, int largest_side = 4) {
  return {std::move(form), "lloyd", [=](Random& random) {
            const int side = between(3, largest_side, random);
            const Sketch start = board_of(side, side, random);
            const Sketch goal = board_of(side, side, random);
            Written written{text(start, goal), start.tiles()};
            written.facts.merge(goal.tiles("goal "));
            return written;
          }};
}

std::string side_by_side(const Sketch& start, const Sketch& goal) {
  std::string text;
  for (int row = 0; row < start.height; ++row)
    text += fmt::format("{}    {}\n", start.rows()[row], goal.rows()[row]);
  return text;
}

std::string numbered_table(const Sketch& board) {
  std::string text;
  for (int column = 0; column < board.width; ++column) text += "," + word(column);
  for (int row = 0; row < board.height; ++row)
    text += fmt::format("\n{},{}", word(row), board.rows(",")[row]);
  return text;
}

std::string aligned_columns(const Sketch& board) {
  std::string text;
  for (int cell = 0; cell < std::ssize(board.cells); ++cell) {
    const std::string& tile = board.cells[cell];
    text += tile == "0" ? "   " : std::string(3 - tile.size(), ' ') + word(tile);
    if ((cell + 1) % board.width == 0) text += '\n';
  }
  return text;
}

std::string cells_of_tiles(const Sketch& board) {
  Sketch positions = board;
  for (int cell = 0; cell < std::ssize(board.cells); ++cell)
    positions.cells[std::stoi(board.cells[cell])] = std::to_string(cell);
  return "tile positions: " + positions.text(" ");
}

std::vector<FormWriter> tile_writers() {
  using Board = const Sketch&;
  const auto size = [](Board board) { return word(board.width) + " " + word(board.height); };
  return {
      of_board("rows", false, [](Board board) { return board.text(); }),
      of_board("tiles", false, [](Board board) { return board.text("\n", ","); }),
      of_board("side", true, [](Board board) { return word(board.width) + "\n" + board.text(); }),
      of_board("size", false, [=](Board board) { return size(board) + "\n" + board.text(); }),
      of_board("count", false, [](Board board) { return word(1) + "\n" + board.text(); }),
      of_board("tile-count", true,
               [](Board board) { return word(board.cells.size() - 1) + "\n" + board.text(); }),
      of_board("numbered", false, numbered_table),
      of_board("aligned", false, aligned_columns),
      of_board("positions", true, cells_of_tiles),
      of_board("line", false, [](Board board) { return board.text("/"); }),
      of_board("sized", false, [=](Board board) { return size(board) + " " + board.text(" "); }),
      of_board("labelled", false,
               [](Board board) { return word("Monday") + ": " + board.text("/"); }),
      of_board("id", true, [](Board board) { return word("first") + " " + board.text(" "); }),
      of_board("extra", false, [](Board board) { return board.text("/") + " " + word("easy"); }),
      of_board(
          "id-extra", false,
          [](Board board) { return word("first") + " " + board.text("/") + " " + word("easy"); }),
      of_board("json", false,
               [](Board board) { return "{\"board\": [[" + board.text("], [", ", ") + "]]}"; }),
      of_board("table", false,
               [](Board board) { return "id,board\n" + word("first") + "," + board.text("/"); }),
      of_pair("rows", [](Board start, Board goal) { return start.text() + "\n\n" + goal.text(); }),
      of_pair("rows",
              [](Board start, Board goal) {
                return "start:\n" + start.text() + "\ngoal:\n" + goal.text();
              }),
      of_pair("beside", side_by_side),
      of_pair("nested",
              [](Board start, Board goal) {
                return "[[" + start.text(", ", ", ") + "], [" + goal.text(", ", ", ") + "]]";
              }),
      of_pair(
          "characters",
          [](Board start, Board goal) {
            return "3 3\n" + start.text("\n", "") + "\n\n" + goal.text("\n", "");
          },
          3),
      of_pair("columns",
              [](Board start, Board goal) {
                return word("first") + ";" + start.text("/") + ";" + goal.text("/");
              }),
      of_pair("pair",
              [](Board start, Board goal) { return start.text(" ") + " " + goal.text(" "); }),
  };
}

struct Block {
  std::string name;
  int height, width, row, column;
};

struct TraySketch : Sketch {
  std::vector<Block> blocks = {};

  void add_if_free(const Block& block) {
    if (block.row + block.height > height || block.column + block.width > width) return;
    Texts covered = cells;
    for (int part = 0; part < block.height * block.width; ++part) {
      std::string& cell =
          covered[(block.row + part / block.width) * width + block.column + part % block.width];
      if (cell != ".") return;
      cell = block.name;
    }
    cells = covered;
    blocks.push_back(block);
  }

  /// In `pattern`, {0} is a piece's name, {1} and {2} its row and column, {3} and {4} its height
  /// and width, {5} its way and {6} its length.
  [[nodiscard]] std::string list(const std::string& pattern, std::string_view gap = "\n") const {
    Texts lines;
    for (const Block& block : blocks)
      lines.push_back(fmt::format(fmt::runtime(pattern), word(block.name), word(block.row),
                                  word(block.column), word(block.height), word(block.width),
                                  word(block.height == 1 ? "H" : "V"),
                                  word(block.height * block.width)));
    return fmt::format("{}", fmt::join(lines, gap));
  }
};

/// The cars in two corners show where a list counts from, and how large the board is.
TraySketch jam_of(Random& random) {
  TraySketch jam{{6, 6, Texts(36, ".")}};
  jam.add_if_free({"X", 1, 2, 2, between(0, 3, random)});
  jam.add_if_free({"B", 1, 2, 0, 0});
  jam.add_if_free({"C", 2, 1, 4, 0});
  for (const char name : std::string_view("DEFGHIJLMN")) {
    const int length = between(2, 3, random);
    const bool is_across = random.below(2) == 0;
    jam.add_if_free({{name},
                     is_across ? 1 : length,
                     is_across ? length : 1,
                     between(0, 5, random),
                     between(0, 5, random)});
  }
  return jam;
}

/// It has up to five dominoes, named from 2 to 6, and then at least two single cells.
TraySketch klotski_of(Random& random) {
  TraySketch tray{{4, 5, Texts(20, ".")}};
  tray.add_if_free({"X", 2, 2, between(0, 3, random), between(0, 2, random)});
  for (char name = '2'; name <= '6' || tray.blocks.size() < 3; ++name) {
    const int height = between(1, 2, random);
    tray.add_if_free({std::to_string(tray.blocks.size() + 1), height, 3 - height,
                      between(0, 4, random), between(0, 3, random)});
  }
  for (const std::string name : {"p", "q", "s"}) {
    // They stand on cells of one colour of a chessboard, since digits that touch have two readings.
    const int cell = between(0, 19, random);
    for (int next = cell; next < cell + 20 && tray.blocks.back().name != name; ++next) {
      const int row = next % 20 / 4;
      if ((row + next) % 2 == 0) tray.add_if_free({name, 1, 1, row, next % 4});
    }
  }
  return tray;
}

std::string by_shape(const TraySketch& tray) {
  Sketch shapes = tray;
  for (const Block& block : tray.blocks) {
    const std::string_view marks =
        std::array{"2", "<>", "^v", "1111"}[2 * block.height + block.width - 3];
    for (int part = 0; part < std::ssize(marks); ++part)
      shapes.cells[(block.row + part / block.width) * tray.width + block.column +
                   part % block.width] = marks[part];
  }
  return shapes.text("\n", "");
}

/// The gate is the first cell that is empty.
std::string as_bricks(const TraySketch& tray) {
  Sketch bricks =
      tray.with({{"X", "2"}, {"2", "7"}, {"p", "8"}, {"q", "9"}, {"s", "10"}, {".", "0"}});
  *std::ranges::find(bricks.cells, "0") = "-1";
  return "4,5,\n" + bricks.text(",\n", ",") + ",";
}

std::string as_numbers(const TraySketch& jam) {
  std::map<std::string, std::string> numbers = {{".", "-1"}};
  for (const Block& car : jam.blocks) numbers.emplace(car.name, std::to_string(numbers.size() - 1));
  return jam.with(numbers).text("\n", ",");
}

FormWriter of_tray(std::string form, const std::string& command,
                   const std::function<std::string(const TraySketch&)>& text) {
  return {std::move(form), command, [=](Random& random) {
            const TraySketch tray = command == "blocks" ? klotski_of(random) : jam_of(random);
            return Written{text(tray), tray.pieces()};
          }};
}

std::vector<FormWriter> piece_writers() {
  using Tray = const TraySketch&;
  const std::string cars = "rushhour";
  const std::map<std::string, std::string> digits = {
      {"X", "1"}, {"p", "7"}, {"q", "7"}, {"s", "7"}, {".", "0"}};
  return {
      of_tray("rows", "blocks", [](Tray tray) { return tray.text("\n", ""); }),
      of_tray("grid", cars, [](Tray jam) { return jam.text(); }),
      of_tray("size", cars,
              [](Tray jam) { return word(6) + " " + word(6) + "\n" + jam.text("\n", ""); }),
      of_tray("shapes", "blocks", by_shape),
      of_tray("digits", "blocks", [=](Tray tray) { return tray.with(digits).text("\n", ""); }),
      of_tray("bricks", "blocks", as_bricks),
      of_tray(
          "rectangles", "blocks",
          [](Tray tray) { return word(5) + " " + word(4) + "\n" + tray.list("{3} {4} {1} {2}"); }),
      of_tray("fogleman", cars,
              [](Tray jam) {
                return jam.with({{"X", "A"}, {".", "o"}}).text("", "");
              }),
      of_tray("numbers", cars, as_numbers),
      of_tray(
          "pieces", cars,
          [](Tray jam) { return "car,way,column,row,length\n" + jam.list("{0},{5},{2},{1},{6}"); }),
      of_tray("json", cars,
              [](Tray jam) {
                return "[" +
                       jam.list(
                           R"({{"id": "{0}", "y": {1}, "x": {2}, "height": {3}, "width": {4}}})",
                           ",\n") +
                       "]";
              }),
      of_tray("id", cars, [](Tray jam) { return word("first") + " " + jam.text("/", ""); }),
  };
}

Written start_of_rules(std::string_view gap, Random& random) {
  const Sketch start = board_of(6, 1, random);
  return {start.text("", gap), start.tiles()};
}

}  // namespace

std::vector<FormWriter> form_writers() {
  std::vector<FormWriter> writers = tile_writers();
  std::ranges::move(piece_writers(), std::back_inserter(writers));
  writers.push_back(
      {"values", "rules", [](Random& random) { return start_of_rules("\n", random); }});
  writers.push_back({"line", "rules", [](Random& random) { return start_of_rules(" ", random); }});
  return writers;
}

std::string unmarked(std::string marked) {
  for (const std::string_view mark : {word_begins, word_ends}) {
    for (std::size_t at = 0; (at = marked.find(mark, at)) != std::string::npos;)
      marked.erase(at, mark.size());
  }
  return marked;
}

std::string with_slip(const std::string& marked, Random& random) {
  std::vector<std::pair<std::size_t, std::size_t>> words;
  for (std::size_t at = 0; (at = marked.find(word_begins, at)) != std::string::npos; ++at)
    words.emplace_back(at, marked.find(word_ends, at) + word_ends.size() - at);
  const auto any_word = [&] { return words[random.below(words.size())]; };
  const auto [at, length] = any_word();
  const auto [other_at, other_length] = any_word();
  const std::string chosen = marked.substr(at, length);
  const bool is_packed =
      marked.find(fmt::format("{}{}", word_ends, word_begins)) != std::string::npos;
  const std::array<std::string, 4> slips = {"", chosen + (is_packed ? "" : " ") + chosen,
                                            marked.substr(other_at, other_length),
                                            is_packed ? "Z" : "oops"};
  return unmarked(std::string(marked).replace(at, length, slips[random.below(slips.size())]));
}

}  // namespace puzzlesolve::testing
