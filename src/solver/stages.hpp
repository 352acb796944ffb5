// Runs a Plan's stages in turn, each from the bound that the last has proved.
#pragma once

#include "solver/task.hpp"

namespace puzzlesolve {

Solution run_stages(const Task& task, const std::vector<Stage>& stages);

}  // namespace puzzlesolve
