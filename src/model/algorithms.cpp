#include "model/algorithms.hpp"

namespace puzzlesolve {

Cost OwnHeuristic::operator()(const SceneValues& state) const {
  return std::clamp(detail::saturated(function(state)), detail::distances.low,
                    detail::distances.high);
}

std::span<const Algorithm* const> named_algorithms() {
  static constexpr auto all = std::apply(
      [](const auto&... row) {
        return std::to_array<const Algorithm*>({&algorithms::automatic, &row...});
      },
      algorithms::named);
  return all;
}

}  // namespace puzzlesolve
