// The jugs' moves as people write them.
#pragma once

#include <string_view>

#include "puzzles/water/jugs.hpp"

namespace puzzlesolve::water {

/// Takes "fill 1", "Empty jug B", "pour(1, 2)" or "pour the 4-litre jug into the 9-litre jug" off
/// the front.
std::optional<Transfer> take_transfer(std::string_view& text,
                                      const std::vector<std::uint32_t>& capacities);

}  // namespace puzzlesolve::water
