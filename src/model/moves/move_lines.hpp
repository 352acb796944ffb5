// Finds the moves in a text, among its labels, numbers, comments and prose. A word that could be a
// move is never dropped: it is read, or it is an error.
#pragma once

#include "model/puzzle.hpp"

namespace puzzlesolve {

/// Moves with nothing between them.
struct MoveRun {
  std::string_view text;
  std::uint64_t moves;
  std::string_view piece = {};  ///< a label that stood before its one move
};

struct FoundMoves {
  std::vector<MoveRun> runs = {};
  std::size_t other_numbers = 0;  ///< on lines without moves
  std::string_view prose = {};    ///< the first unknown word that was passed over
};

struct MoveText {
  std::string_view text;
  std::uint64_t first_line = 1;
};

/// Throws an InputError with the line.
FoundMoves find_moves(const Puzzle& puzzle, MoveText text, Notation notation, bool names_pieces);

}  // namespace puzzlesolve
