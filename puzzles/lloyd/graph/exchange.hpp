// With two blanks or more, two tiles of one orbit can trade places, and leave all else as it was:
// they go to a junction, pass each other there, and every other move is played backwards (after
// Luna and Bekris, 2011).
#pragma once

#include <functional>

#include "puzzles/lloyd/graph/slider.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

/// Throws at a limit.
void exchange_tiles(Slider& slider, int one, int other, const std::function<bool(int)>& is_in_orbit,
                    const Budget& budget);

}  // namespace puzzlesolve::lloyd
