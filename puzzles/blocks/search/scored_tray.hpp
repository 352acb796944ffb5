// The space of a tray, with a score that guides the search for some solution.
#pragma once

#include "model/guided/guided_space.hpp"
#include "puzzles/blocks/search/places.hpp"

namespace puzzlesolve::blocks {

/// The score counts the moves of the wanted pieces, the pieces in their way, the pieces in the way
/// of those, and so on. The places must outlive the space.
std::unique_ptr<guided::Space> scored_tray(const Places& places);

}  // namespace puzzlesolve::blocks
