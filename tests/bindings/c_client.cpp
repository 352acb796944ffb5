// Solves the 3x3 boards on standard input through the C library, on four threads that share one
// solver, and prints their moves.
#include <puzzlesolve/puzzlesolve.h>

#include <iostream>
#include <iterator>
#include <string>
#include <thread>
#include <vector>

int main() {
  const std::vector<int> tiles{std::istream_iterator<int>(std::cin), {}};
  std::vector<std::string> lines(tiles.size() / 9);
  puzzlesolve_solver* const solver = puzzlesolve_solver_new(2, 0, "");
  std::vector<std::thread> threads;
  for (std::size_t first = 0; first < 4; ++first) {
    threads.emplace_back([&, first] {
      puzzlesolve_query* const query = puzzlesolve_query_new("lloyd");
      if (first == 0) puzzlesolve_query_option(query, "h", "pdb");
      for (std::size_t board = first; board < lines.size(); board += 4) {
        puzzlesolve_query_board(query, &tiles[9 * board], 3, 3);
        puzzlesolve_answer* const answer = puzzlesolve_solve(solver, query);
        for (std::size_t move = 0; move < puzzlesolve_answer_length(answer); ++move)
          lines[board] += puzzlesolve_answer_move(answer, move);
        puzzlesolve_answer_free(answer);
      }
      puzzlesolve_query_free(query);
    });
  }
  for (std::thread& thread : threads) thread.join();
  puzzlesolve_solver_free(solver);
  for (const std::string& line : lines) std::cout << line << '\n';
}
