// The weights of the beam's score. What matters changes as a board nears its goal, so there is a
// set for each phase. They are whole numbers, so every processor gives the same moves.
#pragma once

#include <array>
#include <cstdint>

#include "puzzles/lloyd/approximate/features.hpp"

namespace puzzlesolve::lloyd {

/// These are the least Manhattan sum of each phase.
inline constexpr std::array phase_floors = {0, 20, 45, 90, 180, 400, 1200};

using PhaseWeights = std::array<std::int16_t, features::count>;
using Weights = std::array<PhaseWeights, phase_floors.size()>;

/// It is made by training/train_beam.cpp.
extern const Weights learned_weights;

}  // namespace puzzlesolve::lloyd
