#include "formats/charts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/escaping.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// Okabe and Ito's colours, which stay apart under colour blindness, and then ever new hues.
std::string colour(std::size_t index) {
  constexpr std::array colours = {"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                  "#d55e00", "#56b4e9", "#8a8a8a"};
  return index < colours.size()
             ? colours[index]
             : format_text("hsl({} 65% {}%)", index * 137 % 360, index % 2 == 0 ? 68 : 38);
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

// Here x is a share of the width, and y is in pixels. So text keeps its size on any screen.

std::string card(std::string_view title, double height, const std::string& shapes,
                 const std::string& legend = "") {
  return format_text(
      "<section class=\"card\"><h2>{0}</h2>{3}\n<div{4}><svg class=\"chart\" role=\"img\" "
      "aria-label=\"{0}\" "
      "height=\"{1}\">\n{2}</svg></div></section>\n",
      html_text(title), height, shapes, legend, legend.empty() ? "" : " class=\"plot\"");
}

std::string label(double x, double y, std::string_view anchor, std::string_view text,
                  bool faint = false) {
  return format_text("<text x=\"{:.2f}%\" y=\"{:.1f}\" text-anchor=\"{}\"{}>{}</text>\n", 100 * x,
                     y, anchor, faint ? " class=\"faint\"" : "", html_text(text));
}

std::string rule(double x1, double y1, double x2, double y2) {
  return format_text(
      "<line class=\"rule\" x1=\"{:.2f}%\" y1=\"{:.1f}\" x2=\"{:.2f}%\" y2=\"{:.1f}\"/>\n",
      100 * x1, y1, 100 * x2, y2);
}

}  // namespace

std::string bar_chart(std::string_view title, const std::vector<Bar>& bars, ValueName name) {
  constexpr double pitch = 38;
  constexpr int most_gaps = 4;
  Decades scale;
  for (const Bar& bar : bars) scale.include(bar.value);
  if (scale.low > scale.high) return "";
  const double bottom = pitch * static_cast<double>(bars.size());
  std::string shapes;
  for (int power = scale.low; power <= scale.high; ++power) {
    const double x = scale.share(std::pow(10, power));
    shapes += rule(x, 0, x, bottom + 4);
    if ((power - scale.low) % ((scale.high - scale.low - 1) / most_gaps + 1) != 0) continue;
    shapes += label(x, bottom + 20,
                    power == scale.low    ? "start"
                    : power == scale.high ? "end"
                                          : "middle",
                    name(std::pow(10, power)), true);
  }
  for (std::size_t index = 0; index < bars.size(); ++index) {
    const double top = pitch * static_cast<double>(index);
    shapes += format_text("<rect y=\"{}\" width=\"{:.2f}%\" height=\"14\" rx=\"3\" fill=\"{}\"/>\n",
                          top + 18, 100 * scale.share(bars[index].value), colour(index));
    shapes += label(0, top + 13, "start", bars[index].label) +
              label(1, top + 13, "end", bars[index].caption);
  }
  return card(title, bottom + 28, shapes);
}

std::string scatter_chart(std::string_view title, std::string_view x_title,
                          const std::vector<Series>& series, ValueName name) {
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
  const auto x_at = [&](double x) { return (x - least) / (most - least); };
  const auto y_at = [&](double y) { return bottom - (bottom - top) * scale.share(y); };

  std::string shapes = label(0.5, bottom + 44, "middle", x_title);
  for (int power = scale.low; power <= scale.high; ++power) {
    const double y = y_at(std::pow(10, power));
    shapes += rule(0, y, 1, y) + label(-0.005, y + 4, "end", name(std::pow(10, power)), true);
  }
  const auto stride = static_cast<std::int64_t>(std::ceil((most - least) / 8));
  for (auto x = static_cast<std::int64_t>(least + 1); x < static_cast<std::int64_t>(most);
       x += stride) {
    const double at = x_at(static_cast<double>(x));
    shapes += rule(at, bottom, at, bottom + 5) +
              label(at, bottom + 21, "middle", std::to_string(x), true);
  }
  std::string legend;
  for (std::size_t index = 0; index < series.size(); ++index) {
    for (const auto& [x, y] : series[index].points) {
      shapes += format_text(
          "<circle cx=\"{:.2f}%\" cy=\"{:.1f}\" r=\"4.5\" fill=\"{}\" fill-opacity=\".75\"/>\n",
          100 * x_at(x), y_at(y), colour(index));
    }
    legend += format_text("<span class=\"key\"><span style=\"color: {}\">●</span> {}</span>",
                          colour(index), html_text(series[index].label));
  }
  return card(title, bottom + 52, shapes, legend);
}

}  // namespace puzzlesolve
