// Writes seeded solutions as people and their programs do, and reads the same moves back.
#include "model/moves/written_moves.hpp"

#include <doctest/doctest.h>

#include "helpers/boards.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::testing {
namespace {

/// A walk, with what each form needs to know of it.
struct BlankWalk {
  std::vector<lloyd::Cells> boards;
  std::vector<int> ways = {};  ///< of the blank: up, left, right or down
  std::vector<int> tiles = {};
  int width = 0;

  /// Each move's text, parted by `between`. In `form`, {0} is its number, {1} its direction and {2}
  /// its tile.
  [[nodiscard]] std::string moves(const std::string& spelling, const std::string& form,
                                  const std::string& between) const {
    const std::vector<std::string_view> names = split(spelling, " ");
    std::vector<std::string> texts;
    for (std::size_t step = 0; step < ways.size(); ++step)
      texts.push_back(fmt::format(fmt::runtime(form), step + 1, names[ways[step]], tiles[step]));
    return fmt::format("{}", fmt::join(texts, between));
  }

  [[nodiscard]] std::string pictures(const std::string& heading, const std::string& cell_gap,
                                     const std::string& row_form, const std::string& blank,
                                     std::size_t first = 0) const {
    std::string text;
    for (std::size_t step = first; step < boards.size(); ++step) {
      text += fmt::format(fmt::runtime(heading), step);
      std::vector<std::string> row;
      for (const lloyd::Tile tile : boards[step]) {
        row.push_back(tile == 0 ? blank : std::to_string(tile));
        if (std::ssize(row) == width)
          text += fmt::format(fmt::runtime(row_form), fmt::join(std::exchange(row, {}), cell_gap));
      }
    }
    return text;
  }
};

std::vector<std::string> forms_of(const BlankWalk& walk) {
  const std::string letters = "U L R D";
  const std::string words = "Up Left Right Down";
  const std::string tiles_way = "down right left up";
  const std::string count = std::to_string(walk.ways.size());
  return {
      walk.moves(letters, "{1}", ""),
      walk.moves("u l r d", "{1}", " "),
      walk.moves("N W E S", "{1}", ""),
      walk.moves("north west east south", "{1}", ", ") + ".",
      walk.moves("↑ ← → ↓", "{1}", ""),
      walk.moves("⬆️ ⬅️ ➡️ ⬇️", "{1}", " "),
      walk.moves("^ < > v", "{1}", ""),
      walk.moves(words, "{1}", " -> "),
      walk.moves("UP LEFT RIGHT DOWN", "{1}", " → "),
      walk.moves(words, "{0}. {1}", "\n"),
      walk.moves(letters, "{0}) {1}", " "),
      walk.moves(words, "{0} {1}", "\r\n"),
      walk.moves(words, "Step {0}: move the blank {1}", "\n"),
      walk.moves(words, "- {1}", "\n"),
      "path_to_goal: [" + walk.moves(words, "'{1}'", ", ") + "]\ncost_of_path: " + count +
          "\nnodes_expanded: 1234\nrunning_time: 0.5",
      R"({"student": "Ed", "moves": [)" + walk.moves(letters, "\"{1}\"", ",") + "]}",
      "# week 3\nName: Wes\nSolution: " + walk.moves(letters, "{1}", "") + ". // found by A*",
      count + "\n" + walk.moves(letters, "{1}", ""),
      count + " " + walk.moves(letters, "{1}", " "),
      walk.moves(letters, "{1}", "") + " (" + count + " moves)\nSolved in 0.25 s",
      "Found a solution with " + count + " steps:\n" + walk.moves(letters, "{1}", "-"),
      walk.moves("D R L U", "{2}{1}", "-"),
      walk.moves("D R L U", "{2}{1}", ""),
      walk.moves(tiles_way, "Move tile {2} {1}", "\n"),
      walk.moves(tiles_way, "{0}. slide {2} {1}", "\n"),
      "[" + walk.moves(tiles_way, "({2}, '{1}')", ", ") + "]",
      walk.moves(letters, "{2}", " "),
      walk.pictures("\n", " ", "{}\n", "0"),
      walk.pictures("", " ", "{}\n", "_", 1),
      walk.pictures("Step {}:\n", ", ", "[{}]\n", "0"),
      walk.pictures("+---+---+\n", " | ", "| {} |\n", "."),
      "Minimum number of moves = " + count + "\n" +
          walk.pictures("\n" + std::to_string(walk.width) + "\n", "  ", " {}\n", "0"),
      walk.pictures("\n{}: ", ",", "{},", "0"),
      walk.pictures("\n", " ", "{}\n", "0") + walk.moves(words, "{1}", " "),
  };
}

Replay replay_of(const Puzzle& puzzle, const std::string& text) {
  const Budget budget{Options()};
  Input input = Input::of_text(text, "test", budget);
  Replay replay{puzzle.playback(), Notation::blank, true};
  replay_text(puzzle.wording(), input, {&replay, 1}, budget);
  return replay;
}

}  // namespace

TEST_SUITE("moves") {
  TEST_CASE("every form reads back as the same moves") {
    Random random(27);
    for (int trial = 0; trial < (sanitized ? 10 : 150); ++trial) {
      const int width = 2 + static_cast<int>(random.below(3));
      lloyd::Board board = lloyd::numbered_board({width, 2 + static_cast<int>(random.below(3))},
                                                 lloyd::NamedGoal::last);
      board = scrambled(board, 50, random);
      BlankWalk walk{.boards = {board.start}, .width = width};
      std::vector<MoveCode> moves;
      for (auto steps = 4 + random.below(30); steps > 0; --steps) {
        const int from = lloyd::find_blank(walk.boards.back());
        const std::vector<lloyd::Cells> next = neighbours_of(walk.boards.back(), width);
        const lloyd::Cells& cells = walk.boards.emplace_back(next[random.below(next.size())]);
        const int step = lloyd::find_blank(cells) - from;
        walk.ways.push_back(step == -width ? 0 : step == -1 ? 1 : step == 1 ? 2 : 3);
        walk.tiles.push_back(cells[from]);
        moves.push_back(lloyd::move_code(from, static_cast<lloyd::Direction>(walk.ways.back())));
      }
      const auto puzzle = lloyd::make_puzzle(board);
      for (const std::string& text : forms_of(walk)) {
        INFO(text);
        REQUIRE(replay_of(*puzzle, text).moves == moves);
      }
    }
  }

  TEST_CASE("a word that could be a move is never dropped") {
    const auto puzzle = lloyd::make_puzzle(solved_board("1 2 3/4 0 5/6 7 8"));
    for (const char* const text :
         {"U Rigth D", "1. Up\n2. Rigth\n3. Down", "Solution: ULXRD", "U\nULDRX\nD",
          "Step 1: up\nStep 2: jump", "U D foo", "U D\nfoo", "W D S", "U 2 D", "R 2", "U ? D",
          "I could not solve it", "U\nthe answer is dwon"}) {
      INFO(std::string(text));
      CHECK_THROWS_AS(replay_of(*puzzle, text), InputError);
    }
  }

  TEST_CASE("a text of several pieces is cut between its moves") {
    const auto puzzle = lloyd::make_puzzle(solved_board("1 2 3/4 0 5/6 7 8"));
    for (const std::string round : {"UD2U", "Up, Down, Down, Up, ", "4R\n4L\n5L\n5R\n"}) {
      std::string text;
      while (text.size() < (sanitized ? 1'100'000 : 3'000'000)) text += round;
      const Replay replay = replay_of(*puzzle, text);
      CHECK((replay.solves() && replay.played == text.size() / round.size() * 4));
    }
  }
}

}  // namespace puzzlesolve::testing
