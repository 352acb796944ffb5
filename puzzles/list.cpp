#include "puzzles/list.hpp"

#include "puzzles/blocks/blocks.hpp"
#include "puzzles/clock/clock.hpp"
#include "puzzles/lloyd/board_source.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "puzzles/water/water.hpp"

namespace puzzlesolve {

const std::vector<PuzzleKind>& all_puzzles() {
  static const std::vector<PuzzleKind> all = {
      lloyd::kind(), blocks::kind(), blocks::kind_with_cars(), rules::kind(),
      water::kind(), clock::kind(),  clock::kind_with_steps(),
  };
  return all;
}

}  // namespace puzzlesolve
