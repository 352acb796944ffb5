// How jugs look.
#pragma once

#include "model/scene.hpp"

namespace puzzlesolve::water {

/// A scene has each jug's amount, and its capacity as its size.
extern const Drawing drawing;

}  // namespace puzzlesolve::water
