// The whole public library. Names in `puzzlesolve::detail`, and the headers under detail/, may
// change in any release; the rest will not.
#pragma once

#include <puzzlesolve/dfs.hpp>
#include <puzzlesolve/ids.hpp>
#include <puzzlesolve/ucs.hpp>

#include "puzzlesolve/astar.hpp"
#include "puzzlesolve/bae.hpp"
#include "puzzlesolve/beam.hpp"
#include "puzzlesolve/bfs.hpp"
#include "puzzlesolve/bibfs.hpp"
#include "puzzlesolve/idastar.hpp"
#include "puzzlesolve/move_list.hpp"
#include "puzzlesolve/replay.hpp"
#include "puzzlesolve/sliding.hpp"
