// The one check between a picture as it was read and a tray to solve.
#pragma once

#include "input/spec.hpp"
#include "puzzles/blocks/tray.hpp"

namespace puzzlesolve::blocks {

/// This is what was said beside the input.
struct TrayOptions {
  std::optional<Metric> metric = std::nullopt;
  std::string red = {};
};

/// The record's grids have a piece's name, a dot or a `#` in each cell. It throws a Fault.
Tray check_tray(const input::Record& record, const TrayOptions& options);

}  // namespace puzzlesolve::blocks
