// The library's limits, memory and threads, under the short names that the rest of the program
// uses.
#pragma once

#include "puzzlesolve/detail/budget.hpp"
#include "puzzlesolve/detail/parallel.hpp"
#include "puzzlesolve/detail/storage/buffer.hpp"

namespace puzzlesolve {

using detail::Budget;
using detail::Buffer;
using detail::describe;
using detail::MemoryAccount;
using detail::MemoryReservation;
using detail::parallel_for;
using detail::Stopped;
using detail::Stopwatch;
using detail::until_stopped;

}  // namespace puzzlesolve
