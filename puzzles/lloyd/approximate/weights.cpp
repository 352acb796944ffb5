#include "puzzles/lloyd/approximate/weights.hpp"

namespace puzzlesolve::lloyd {

const Weights learned_weights = {{
#include "puzzles/lloyd/approximate/weights.inc"
}};

}  // namespace puzzlesolve::lloyd
