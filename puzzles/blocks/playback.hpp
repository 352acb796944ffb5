// How the moves in a tray are replayed, named and read.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

/// The tray must outlive it.
std::unique_ptr<Playback> tray_playback(const Tray& tray);

/// It gives the piece and its path, as in `B:DL2`, for a legal move.
std::string name_move(const Tray& tray, const SceneValues& state, MoveCode move);
/// It gives the same in words, as in "B down then left 2".
std::string describe_move(const Tray& tray, const SceneValues& state, MoveCode move);

/// It takes "A:R2", "B:DL", "XR3", "A right 2" or "A+2" off the front, and adds it as so many moves
/// as the metric counts. The code of each is its piece's place in the tray's list. It throws
/// InputError.
bool take_piece_move(const Tray& tray, std::string_view& text, std::vector<WrittenMove>& moves);

}  // namespace puzzlesolve::blocks
