#include "formats/charts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/escaping.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// The colours are Okabe and Ito's, which stay apart under colour blindness, and then ever new
/// hues.
std::string colour(std::size_t index) {
  constexpr std::array colours = {"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                  "#d55e00", "#56b4e9", "#8a8a8a"};
  return index < colours.size()
             ? colours[index]
             : format_text("hsl({} 65% {}%)", index * 137 % 360, index % 2 == 0 ? 68 : 38);
}

/// These are whole powers of ten that enclose the positive values.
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

std::string card(std::string_view title, const std::string& content) {
  return format_text("<section class=\"card\"><h2>{}</h2>\n{}</section>\n", html_text(title),
                     content);
}

/// A picture without a name only repeats the text beside it.
std::string picture(double height, const std::string& shapes, std::string_view name = "") {
  return format_text("<svg class=\"chart\" height=\"{}\" {}>\n{}</svg>\n", height,
                     name.empty() ? R"(aria-hidden="true")"
                                  : format_text(R"(role="img" aria-label="{}")", html_text(name)),
                     shapes);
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

/// It gives 1, 2 or 5 times a power of ten, at which labels up to `most` stay apart on a phone.
std::int64_t round_stride(double least, double most) {
  constexpr double digits_across = 28;
  const double label_digits = std::floor(std::log10(most)) + 2;
  const double needed = (most - least) * label_digits / digits_across;
  for (std::int64_t power = 1;; power *= 10) {
    for (const std::int64_t stride : {power, 2 * power, 5 * power}) {
      if (static_cast<double>(stride) >= needed) return stride;
    }
  }
}

}  // namespace

std::string bar_chart(std::string_view title, const std::vector<Bar>& bars, ValueName name) {
  constexpr double bar_height = 14;
  constexpr int most_gaps = 4;
  Decades scale;
  for (const Bar& bar : bars) scale.include(bar.value);
  if (scale.low > scale.high) return "";

  const int stride = (scale.high - scale.low + most_gaps - 1) / most_gaps;
  std::string grid;
  std::string axis;
  for (int power = scale.low; power <= scale.high; ++power) {
    const double x = scale.share(std::pow(10, power));
    grid += rule(x, 0, x, bar_height);
    if ((power - scale.low) % stride == 0)
      axis += rule(x, 0, x, 8) + label(x, 22, "middle", name(std::pow(10, power)), true);
  }
  // A bar's words are HTML, so that long ones wrap.
  std::string rows;
  for (std::size_t index = 0; index < bars.size(); ++index) {
    const Bar& bar = bars[index];
    rows += format_text(R"(<div class="bar-label"><span>{}</span><span>{}</span></div>)",
                        html_text(bar.label), html_text(bar.caption));
    rows += picture(bar_height,
                    grid + format_text(R"(<rect width="{:.2f}%" height="{}" rx="3" fill="{}"/>)",
                                       100 * scale.share(bar.value), bar_height, colour(index)));
  }
  return card(title, R"(<div class="bars">)" + rows + picture(28, axis) + "</div>");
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
  constexpr double inset = 0.03;  // keeps the dots off the labels
  const auto x_at = [&](double x) { return inset + (1 - inset) * (x - least) / (most - least); };
  const auto y_at = [&](double y) { return bottom - (bottom - top) * scale.share(y); };

  std::string shapes = label(0.5, bottom + 44, "middle", x_title);
  for (int power = scale.low; power <= scale.high; ++power) {
    const double y = y_at(std::pow(10, power));
    shapes += rule(0, y, 1, y) + label(-0.01, y + 4, "end", name(std::pow(10, power)), true);
  }
  const std::int64_t stride = round_stride(least, most);
  const std::int64_t first = (static_cast<std::int64_t>(least) + stride) / stride * stride;
  for (std::int64_t x = first; x < static_cast<std::int64_t>(most); x += stride) {
    const double at = x_at(static_cast<double>(x));
    shapes += rule(at, bottom, at, bottom + 5) +
              label(at, bottom + 21, "middle", std::to_string(x), true);
  }
  std::string legend;
  for (std::size_t index = 0; index < series.size(); ++index) {
    for (const auto& [x, y] : series[index].points) {
      shapes += format_text(
          "<circle class=\"dot\" cx=\"{:.2f}%\" cy=\"{:.1f}\" r=\"4.5\" fill=\"{}\"/>\n",
          100 * x_at(x), y_at(y), colour(index));
    }
    legend += format_text(
        R"(<span class="key"><span class="swatch" style="background: {}"></span> {}</span>)",
        colour(index), html_text(series[index].label));
  }
  return card(title,
              legend + R"(<div class="plot">)" + picture(bottom + 52, shapes, title) + "</div>");
}

}  // namespace puzzlesolve
