// The form `moves`. Each line is moves, perhaps numbered and after a label, or it is a remark. A
// word that could be a move is never dropped: it is read, or it is an error.
#pragma once

#include "model/puzzle.hpp"

namespace puzzlesolve {

/// These are moves with nothing between them.
struct MoveRun {
  std::string_view text;
  std::uint64_t moves;
  std::string_view piece = {};  ///< a label that stood before its one move
};

struct FoundMoves {
  std::vector<MoveRun> runs = {};
  std::size_t other_numbers = 0;  ///< on lines without moves
  std::string_view remark = {};   ///< the first
};

struct MoveText {
  std::string_view text;
  std::uint64_t first_line = 1;
  bool may_have_remarks = true;
};

/// It throws an InputError with the line.
FoundMoves find_moves(const Wording& wording, MoveText text, Notation notation, bool names_pieces);

/// It puts spaces in their place, so that only the rest is read for moves. A board has all of the
/// scene's cells, on one line or several. The text `is_ours` if it belongs to our own steps.
std::vector<SceneValues> take_shown_states(std::string& text, const Scene& scene, bool is_ours);

}  // namespace puzzlesolve
