// Runs a Plan whose proof has an Approximator beside it.
#pragma once

#include "solver/task.hpp"

namespace puzzlesolve {

Solution approximate(const Task& task, const Plan& plan);

}  // namespace puzzlesolve
