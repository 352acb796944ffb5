// Searches that find some solution, and prove nothing. Each throws at a limit.
#pragma once

#include "model/guided/guided_space.hpp"

namespace puzzlesolve::guided {

struct Finding {
  std::optional<Route> route = std::nullopt;
  bool saw_all = false;  ///< It left out no state, so more effort would find nothing more.
};

/// It keeps the `width` best states of each layer, and looks only for routes that cost less than
/// `too_dear`.
Finding find_by_beam(const Space& space, std::size_t width, Cost too_dear, unsigned threads,
                     NodeAllowance& allowance);

enum class Preference : std::uint8_t { lowest_score, latest_state };

/// It always expands the state that it prefers, which makes it greedy or depth-first. It gives up
/// after so many nodes.
Finding find_by_diving(const Space& space, Preference preference, std::uint64_t nodes,
                       NodeAllowance& allowance);

}  // namespace puzzlesolve::guided
