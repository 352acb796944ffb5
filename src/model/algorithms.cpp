#include "model/algorithms.hpp"

#include <cmath>

#include "support/errors.hpp"

namespace puzzlesolve {

Cost CallersHeuristic::operator()(const SceneValues& state) const {
  return std::clamp(detail::saturated(value_at(state)), detail::distances.low,
                    detail::distances.high);
}

double CallersHeuristic::value_at(const SceneValues& state) const {
  const double value = function(state);
  if (std::isnan(value)) throw InputError("the heuristic returned NaN, which is no estimate");
  return value;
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
