// A tray's rules once more, for the replay, and its moves as text.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

/// The tray must outlive it.
std::unique_ptr<Playback> tray_playback(const Tray& tray);

/// The piece and its path, as in `B:DL2`, for a legal move.
std::string name_move(const Tray& tray, const SceneValues& state, MoveCode move);

/// Takes `B:DL2` or `B+2` off the front, as so many moves as the metric makes of it. Throws
/// InputError.
WrittenMove take_piece_move(const Tray& tray, std::string_view& text);

}  // namespace puzzlesolve::blocks
