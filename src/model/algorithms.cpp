#include "model/algorithms.hpp"

namespace puzzlesolve {

std::span<const Algorithm* const> named_algorithms() {
  static constexpr auto all = std::apply(
      [](const auto&... row) {
        return std::to_array<const Algorithm*>({&algorithms::automatic, &row...});
      },
      algorithms::named);
  return all;
}

}  // namespace puzzlesolve
