// Charts on a logarithmic scale, as SVG inside a card of an HTML page.
#pragma once

#include <string>
#include <vector>

namespace puzzlesolve {

/// It turns a value into an axis label.
using ValueName = std::string (*)(double);

struct Bar {
  std::string label;
  double value;
  std::string caption;
};
std::string bar_chart(std::string_view title, const std::vector<Bar>& bars, ValueName name);

struct Series {
  std::string label;
  std::vector<std::pair<double, double>> points;
};
/// Only y is logarithmic.
std::string scatter_chart(std::string_view title, std::string_view x_title,
                          const std::vector<Series>& series, ValueName name);

}  // namespace puzzlesolve
