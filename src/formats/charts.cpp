#include "formats/charts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/escaping.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

constexpr double chart_width = 1000;

/// Okabe and Ito's colours, which stay apart under colour blindness.
std::string_view colour(std::size_t index) {
  constexpr std::array colours = {"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                  "#d55e00", "#56b4e9", "#8a8a8a"};
  return colours[index % colours.size()];
}

/// Whole powers of ten that enclose the positive values.
struct Decades {
  int low = 99;
  int high = -99;

  void include(double value) {
    if (value <= 0) return;
    low = std::min(low, static_cast<int>(std::ceil(std::log10(value))) - 1);
    high = std::max(high, static_cast<int>(std::ceil(std::log10(value))));
  }
  [[nodiscard]] double share(double value) const {
    return value > 0 ? (std::log10(value) - low) / (high - low) : 0;
  }
};

std::string card(std::string_view title, double height, const std::string& shapes) {
  return fmt::format(
      "<section class=\"card\"><h2>{0}</h2>\n<svg class=\"chart\" role=\"img\" aria-label=\"{0}\" "
      "viewBox=\"0 0 {1} {2}\">\n{3}</svg></section>\n",
      html_text(title), chart_width, height, shapes);
}

std::string label(double x, double y, std::string_view anchor, std::string_view text,
                  bool faint = false) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\"{}>{}</text>\n", x, y,
                     anchor, faint ? " class=\"faint\"" : "", html_text(text));
}

std::string rule(double x1, double y1, double x2, double y2) {
  return fmt::format("<path class=\"rule\" d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\"/>\n", x1, y1, x2, y2);
}

}  // namespace

std::string bar_chart(std::string_view title, const std::vector<Bar>& bars, ValueName name) {
  constexpr double left = 170;
  constexpr double span = chart_width - left - 150;
  constexpr double pitch = 30;
  Decades scale;
  for (const Bar& bar : bars) scale.include(bar.value);
  const double bottom = pitch * static_cast<double>(bars.size());

  std::string shapes;
  for (int power = scale.low; power <= scale.high; ++power) {
    const double x = left + span * scale.share(std::pow(10, power));
    shapes += rule(x, 0, x, bottom + 4) +
              label(x, bottom + 20, "middle", name(std::pow(10, power)), true);
  }
  for (std::size_t index = 0; index < bars.size(); ++index) {
    const double top = pitch * static_cast<double>(index) + 5;
    const double length = span * scale.share(bars[index].value);
    shapes += fmt::format(
        "<rect x=\"{}\" y=\"{}\" width=\"{:.1f}\" height=\"20\" rx=\"3\" fill=\"{}\"/>\n", left,
        top, length, colour(index));
    shapes += label(left - 10, top + 15, "end", bars[index].label) +
              label(left + length + 8, top + 15, "start", bars[index].caption);
  }
  return card(title, bottom + 28, shapes);
}

std::string scatter_chart(std::string_view title, std::string_view x_title,
                          const std::vector<Series>& series, ValueName name) {
  constexpr double left = 70;
  constexpr double right = chart_width - 190;
  constexpr double top = 12;
  constexpr double bottom = 360;
  Decades scale;
  double least = INFINITY;
  double most = 0;
  for (const Series& one : series) {
    for (const auto& [x, y] : one.points) {
      scale.include(y);
      least = std::min(least, x - 1);
      most = std::max(most, x + 1);
    }
  }
  if (scale.low > scale.high) return "";
  const auto x_at = [&](double x) { return left + (right - left) * (x - least) / (most - least); };
  const auto y_at = [&](double y) { return bottom - (bottom - top) * scale.share(y); };

  std::string shapes = label((left + right) / 2, bottom + 44, "middle", x_title);
  for (int power = scale.low; power <= scale.high; ++power) {
    const double y = y_at(std::pow(10, power));
    shapes +=
        rule(left, y, right, y) + label(left - 8, y + 4, "end", name(std::pow(10, power)), true);
  }
  const auto stride = static_cast<std::int64_t>(std::ceil((most - least) / 14));
  for (auto x = static_cast<std::int64_t>(least + 1); x < static_cast<std::int64_t>(most);
       x += stride) {
    const double at = x_at(static_cast<double>(x));
    shapes += rule(at, bottom, at, bottom + 5) +
              label(at, bottom + 21, "middle", std::to_string(x), true);
  }
  for (std::size_t index = 0; index < series.size(); ++index) {
    const auto dot = [&](double x, double y) {
      return fmt::format(
          "<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"4.5\" fill=\"{}\" fill-opacity=\".75\"/>\n", x,
          y, colour(index));
    };
    for (const auto& [x, y] : series[index].points) shapes += dot(x_at(x), y_at(y));
    const double legend = top + 10 + 22 * static_cast<double>(index);
    shapes += dot(right + 26, legend) + label(right + 38, legend + 4, "start", series[index].label);
  }
  return card(title, bottom + 52, shapes);
}

}  // namespace puzzlesolve
