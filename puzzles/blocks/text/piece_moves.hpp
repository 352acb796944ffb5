// The moves of rigid pieces as people write them.
#pragma once

#include "model/puzzle.hpp"
#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

/// Takes "A:R2", "B:DL", "XR3", "A right 2" or "A+2" off the front, and adds it as so many moves as
/// the metric counts. The code of each is its piece's place in the tray's list. Throws InputError.
bool take_piece_move(const Tray& tray, std::string_view& text, std::vector<WrittenMove>& moves);

}  // namespace puzzlesolve::blocks
