// A tray's rules once more, for the replay, and the names of its moves.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

/// The tray must outlive it.
std::unique_ptr<Playback> tray_playback(const Tray& tray);

/// The piece and its path, as in `B:DL2`, for a legal move.
std::string name_move(const Tray& tray, const SceneValues& state, MoveCode move);

}  // namespace puzzlesolve::blocks
