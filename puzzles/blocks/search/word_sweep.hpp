// Breadth-first search of a WordSpace, tuned for spaces that fit the cache.
//
// Which piece can move, how far, and whether that is new are all beyond guessing. So it takes many
// states through each of those stages in turn, and appends to its lists without a branch. And where
// one move takes a piece anywhere that it can go, a state need not move the piece that brought it
// about.
#pragma once

#include "model/engine.hpp"
#include "puzzles/blocks/search/word_space.hpp"

namespace puzzlesolve::blocks {

/// For plans alone.
inline constexpr Algorithm word_sweep{.name = "bfs", .counts_moves = true};

std::unique_ptr<Engine> sweep_engine(const Tray& tray, const Places& places);

}  // namespace puzzlesolve::blocks
