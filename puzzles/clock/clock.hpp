// The clock and vclock puzzles. `clock` is `vclock` with the steps +1 and -1.
#pragma once

#include "model/source.hpp"

namespace puzzlesolve::clock {

inline constexpr std::int64_t max_hours = 2'000'000'000;

struct Clock {
  std::int64_t hours = 12;
  std::int64_t start = 1;  ///< from 1 to `hours`
  std::int64_t goal = 1;
  std::vector<std::int64_t> steps = {1, -1};
  bool costs_hours = false;
};

std::unique_ptr<Puzzle> make_puzzle(Clock clock);

PuzzleKind kind();
PuzzleKind kind_with_steps();

}  // namespace puzzlesolve::clock
