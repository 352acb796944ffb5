// The sliding-tile puzzle.
#pragma once

#include "common/puzzle.hpp"
#include "lloyd/rules/board.hpp"
#include "lloyd/tables/table_store.hpp"

namespace puzzlesolve::lloyd {

std::unique_ptr<Puzzle> make_puzzle(Board board, TableStore& store);

/// The board behind a puzzle's `identity()`, without labels.
Board board_from_identity(std::string_view identity);

}  // namespace puzzlesolve::lloyd
