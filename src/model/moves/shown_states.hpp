// Finds the states that a solution's text shows.
#pragma once

#include "model/puzzle.hpp"

namespace puzzlesolve {

/// Puts spaces in their place, so that only the rest is read for moves. A board has all of the
/// scene's cells, on one line or several.
std::vector<SceneValues> take_shown_states(std::string& text, const Scene& scene);

}  // namespace puzzlesolve
