// How jugs look.
#include <fmt/ranges.h>

#include <algorithm>

#include "puzzles/view_scripts.hpp"
#include "puzzles/water/water.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::water {
namespace {

/// On a terminal each has a bar for its level.
std::string paint_jugs(const Scene& scene, TextStyle style) {
  constexpr std::uint64_t longest_bar = 12;
  const std::uint64_t largest = *std::max_element(scene.sizes.begin(), scene.sizes.end());
  std::vector<std::string> jugs;
  for (std::size_t jug = 0; jug < scene.values.size(); ++jug) {
    const std::uint32_t capacity = scene.sizes[jug];
    const std::string whole = std::to_string(capacity);
    const std::string amount = pad_left(std::to_string(scene.values[jug]), whole.size());
    const bool changed = std::count(scene.changed.begin(), scene.changed.end(), jug) > 0;
    std::string text = format_text("{}/{}", changed ? style.styled(amount, "1;33") : amount, whole);
    if (style.terminal) {
      const auto columns =
          static_cast<int>((capacity * std::min(largest, longest_bar) + largest - 1) / largest);
      text = format_text(
          "[{}] {}", style.styled(bar(1.0 * scene.values[jug] / capacity, columns), "34"), text);
    }
    jugs.push_back(std::move(text));
  }
  return format_text("{}", fmt::join(jugs, "  "));
}

}  // namespace

const Drawing drawing{"jugs", view_scripts::water, paint_jugs};

}  // namespace puzzlesolve::water
