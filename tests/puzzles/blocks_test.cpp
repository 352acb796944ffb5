// Holds rigid blocks to a plain search on pictures, in which every piece keeps its own name.
#include <doctest/doctest.h>
#include <puzzlesolve/solver.hpp>

#include <set>

#include "helpers/boards.hpp"
#include "library/call.hpp"
#include "support/words.hpp"

namespace puzzlesolve::testing {
namespace {

struct Jam {
  int width;
  std::string start;
  std::string goal = {};
  bool has_cars = false;
  std::string metric = {};

  [[nodiscard]] int height() const { return static_cast<int>(start.size()) / width; }

  /// It adds `padding` columns of walls, which can make a state too large for one word.
  [[nodiscard]] std::string rows(const std::string& cells, int padding, char fill) const {
    std::string text;
    for (std::size_t first = 0; first < cells.size(); first += width)
      text += cells.substr(first, width) + std::string(padding, fill) + "/";
    return text;
  }

  [[nodiscard]] std::optional<std::string> pushed(const std::string& cells, char piece, int down,
                                                  int right) const {
    const bool lies_across = width > 1 && cells[cells.find(piece) + 1] == piece;
    if (has_cars && lies_across != (down == 0)) return std::nullopt;
    std::string next = cells;
    std::ranges::replace(next, piece, '.');
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
      if (cells[cell] != piece) continue;
      const int row = cell / width + down;
      const int column = cell % width + right;
      if (row < 0 || row >= height() || column < 0 || column >= width) return std::nullopt;
      if (next[row * width + column] != '.') return std::nullopt;
      next[row * width + column] = piece;
    }
    return next;
  }
};

constexpr std::array<std::pair<int, int>, 4> offsets = {{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

std::vector<std::string> one_move_from(const Jam& jam, const std::string& cells) {
  std::vector<std::string> found;
  for (const char piece : std::set(cells.begin(), cells.end())) {
    if (piece == '.' || piece == '#') continue;
    const auto steps = [&](const std::string& from) {
      std::vector<std::string> reached;
      for (const auto& [down, right] : offsets) {
        for (auto next = jam.pushed(from, piece, down, right); next;
             next = jam.metric == "step" ? std::nullopt : jam.pushed(*next, piece, down, right))
          reached.push_back(*next);
      }
      return reached;
    };
    if (jam.metric == "move") {
      for (const auto& [next, distance] : distances_from(cells, steps)) found.push_back(next);
    } else {
      std::ranges::copy(steps(cells), std::back_inserter(found));
    }
  }
  return found;
}

std::optional<int> fewest_moves(const Jam& jam) {
  std::optional<int> optimum;
  const auto moves = [&](const std::string& cells) { return one_move_from(jam, cells); };
  for (const auto& [cells, distance] : distances_from(jam.start, moves)) {
    if (std::ranges::equal(jam.goal, cells,
                           [](char wanted, char cell) { return wanted == '?' || wanted == cell; }))
      optimum = std::min(optimum.value_or(distance), distance);
  }
  return optimum;
}

/// Grows the piece over empty cells: anyhow, or for a car in a line. Returns whether it fitted.
bool add_piece(Jam& jam, char name, Random& random) {
  std::string cells = jam.start;
  int row = static_cast<int>(random.below(jam.height()));
  int column = static_cast<int>(random.below(jam.width));
  std::pair heading = offsets[random.below(4)];
  for (auto size = jam.has_cars ? 2 + random.below(2) : 1 + random.below(4); size > 0; --size) {
    if (row < 0 || row >= jam.height() || column < 0 || column >= jam.width) return false;
    if (jam.start[row * jam.width + column] != '.') return false;
    cells[row * jam.width + column] = name;
    if (!jam.has_cars) heading = offsets[random.below(4)];
    row += heading.first;
    column += heading.second;
  }
  jam.start = cells;
  return true;
}

/// The goal shows up to two pieces, where a walk left them or, at times, one step further. It may
/// want a cell empty too.
Jam random_jam(Random& random) {
  const bool has_cars = random.below(3) == 0;
  const int width = 1 + static_cast<int>(random.below(6));
  const std::size_t height = (has_cars ? 20 : 12) / width - random.below(2);
  Jam jam{width, std::string(width * height, '.'), "", has_cars, "step"};
  if (random.below(2) == 0) jam.start[random.below(jam.start.size())] = '#';
  char name = 'A';
  for (int tries = 0; name < 'B' || (tries < 40 && name < (has_cars ? 'H' : 'F')); ++tries)
    name = static_cast<char>(name + (add_piece(jam, name, random) ? 1 : 0));
  jam.goal = jam.start;
  for (int step = 0; step < 60; ++step) {
    const std::vector<std::string> next = one_move_from(jam, jam.goal);
    if (!next.empty()) jam.goal = next[random.below(next.size())];
  }
  const char last_shown = random.below(2) == 0 || name == 'C' ? 'A' : 'B';
  std::ranges::replace_if(
      jam.goal, [&](char cell) { return cell != '#' && (cell < 'A' || cell > last_shown); }, '.');
  const auto [down, right] = offsets[random.below(4)];
  jam.goal = jam.pushed(jam.goal, 'A', down, right).value_or(jam.goal);
  std::ranges::replace(jam.goal, '.', '?');
  if (const std::size_t cell = random.below(jam.goal.size());
      jam.goal[cell] == '?' && std::ranges::count(jam.goal, '?') > 1 && random.below(2) == 0)
    jam.goal[cell] = '.';
  return jam;
}

}  // namespace

TEST_SUITE("blocks") {
  TEST_CASE("every method agrees with a plain search, in each metric and in both spaces") {
    const Solver solver({.threads = 1, .cache_folder = ""});
    const std::vector<std::pair<std::string, std::string>> methods = {
        {"auto", ""},           {"bfs", ""},           {"astar", "hamming"},
        {"astar", "manhattan"}, {"astar", "blockers"}, {"idastar", "blockers"}};
    Random random(25);
    int unsolvable = 0;
    int longest = 0;
    for (int trial = 0; trial < (sanitized ? 10 : 150); ++trial) {
      Jam jam = random_jam(random);
      for (const char* const metric : {"step", "slide", "move"}) {
        jam.metric = metric;
        const std::optional<int> optimum = fewest_moves(jam);
        unsolvable += optimum ? 0 : 1;
        longest = std::max(longest, optimum.value_or(0));
        for (const auto& [algorithm, heuristic] : methods) {
          for (const int padding : {0, 20}) {
            Query query{.puzzle = jam.has_cars ? "rushhour" : "blocks",
                        .options = {{"board", jam.rows(jam.start, padding, '#')},
                                    {"goal", jam.rows(jam.goal, padding, '?')},
                                    {"metric", metric},
                                    {"algo", algorithm}}};
            if (!heuristic.empty()) query.options.emplace_back("h", heuristic);
            INFO(query.options[0].second, " ", query.options[1].second, " ", query.puzzle, " ",
                 jam.metric, " ", algorithm, " ", heuristic);
            const Answer answer = solver.solve(query);
            REQUIRE(answer.status == (optimum ? Status::solved : Status::unsolvable));
            if (optimum) REQUIRE((answer.length() == *optimum && answer.optimal));
          }
        }
      }
    }
    CHECK((unsolvable > 0 && longest > 8));
  }

  TEST_CASE("leaving out cars, and orders of their moves, never costs a move") {
    const Solver solver({.threads = 1, .cache_folder = ""});
    Random random(37);
    Cost longest = 0;
    for (int trial = 0; trial < (sanitized ? 20 : 300); ++trial) {
      Jam jam{6, std::string(36, '.'), "", true};
      jam.start.replace(12 + random.below(2), 2, "XX");
      for (char name = 'A', tries = 0; tries < 100 && name < 'M'; ++tries)
        name = static_cast<char>(name + (add_piece(jam, name, random) ? 1 : 0));
      const std::string goal = std::string(16, '?') + "XX" + std::string(18, '?');
      Query query{.puzzle = "rushhour",
                  .options = {{"board", jam.rows(jam.start, 9, '#')},
                              {"goal", jam.rows(goal, 9, '?')},
                              {"metric", trial % 2 == 0 ? "slide" : "step"}}};
      INFO(query.options[0].second, " ", query.options[2].second);
      const Answer swept = solver.solve(query);
      query.options.emplace_back("algo", "bfs");
      const Answer plain = solver.solve(query);
      REQUIRE((swept.status == plain.status && swept.optimal == plain.optimal &&
               swept.length() == plain.length()));
      longest = std::max(longest, plain.length());
    }
    CHECK(longest > (sanitized ? 3 : 15));
  }

  TEST_CASE("in a small tray the guided searches find a solution whenever there is one") {
    SolverCore core({});
    Random random(35);
    for (int trial = 0; trial < (sanitized ? 10 : 90); ++trial) {
      Jam jam = random_jam(random);
      jam.metric = std::array{"step", "slide", "move"}.at(trial % 3);
      const Query query{.puzzle = jam.has_cars ? "rushhour" : "blocks",
                        .options = {{"board", jam.rows(jam.start, 0, '#')},
                                    {"goal", jam.rows(jam.goal, 0, '?')},
                                    {"metric", jam.metric}}};
      INFO(query.options[0].second, " ", query.options[1].second, " ", jam.metric);
      Call call(query, action::solve, core);
      const Job job = call.open();
      if (job.puzzle->solvability().why_not()) continue;
      const std::optional<Cost> optimum = fewest_moves(jam);
      const std::optional<Cost> found = approximated_cost(*job.puzzle);
      REQUIRE((found.has_value() == optimum.has_value() && found >= optimum));
    }
  }
}

}  // namespace puzzlesolve::testing
