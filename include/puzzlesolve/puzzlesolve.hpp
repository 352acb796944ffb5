// The whole public library. Names in `puzzlesolve::detail`, and the headers under detail/, may
// change in any release; the rest will not.
#pragma once

#include "puzzlesolve/astar.hpp"
#include "puzzlesolve/bae.hpp"
#include "puzzlesolve/beam.hpp"
#include "puzzlesolve/bfs.hpp"
#include "puzzlesolve/bibfs.hpp"
#include "puzzlesolve/dfs.hpp"
#include "puzzlesolve/idastar.hpp"
#include "puzzlesolve/ids.hpp"
#include "puzzlesolve/move_list.hpp"
#include "puzzlesolve/replay.hpp"
#include "puzzlesolve/sliding.hpp"
#include "puzzlesolve/solver.hpp"
#include "puzzlesolve/ucs.hpp"
