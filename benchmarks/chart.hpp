// A bar chart in SVG, for the manual.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace puzzlesolve::bench {

struct Bar {
  std::string label;  ///< without XML's special characters
  double value;
};

inline std::string bar_chart(std::string_view title, const std::vector<Bar>& bars) {
  constexpr int row = 28;
  constexpr int left = 230;
  constexpr double longest = 350;
  double most = 0;
  for (const Bar& bar : bars) most = std::max(most, bar.value);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 {}" width="640" font-family="sans-serif" font-size="14">
<rect width="100%" height="100%" fill="white"/><text x="10" y="22" font-weight="bold">{}</text>
)",
      row * std::ssize(bars) + 44, title);
  int top = 36;
  for (const Bar& bar : bars) {
    const double length = longest * bar.value / most;
    svg += fmt::format(R"(<text x="{}" y="{}" text-anchor="end">{}</text>)", left - 8, top + 15,
                       bar.label);
    svg += fmt::format(R"(<rect x="{}" y="{}" width="{:.0f}" height="20" fill="#3465a4"/>)", left,
                       top, length);
    svg += fmt::format("<text x=\"{:.0f}\" y=\"{}\">{:.1f}</text>\n", left + length + 6, top + 15,
                       bar.value);
    top += row;
  }
  return svg + "</svg>\n";
}

}  // namespace puzzlesolve::bench
