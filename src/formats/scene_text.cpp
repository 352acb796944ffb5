#include "formats/scene_text.hpp"

#include <algorithm>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

std::string pad_left(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, display_width(text)), ' ').append(text);
}

std::string pad_right(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

ScenePainter::ScenePainter(const Scene& scene, TextStyle style) : style_(style) {
  // One very long label must not widen every cell.
  constexpr std::size_t widest = 16;
  std::size_t width = 0;
  for (const std::string& label : scene.labels)
    width = std::max(width, std::min(display_width(label), widest));
  for (const std::string& label : scene.labels) padded_labels_.push_back(pad_left(label, width));
}

std::string ScenePainter::styled(std::string_view text, std::string_view codes) const {
  return style_.colour ? format_text("\x1B[{}m{}\x1B[0m", codes, text) : std::string(text);
}

void ScenePainter::paint(const Scene& scene, Writer& output) const {
  if (scene.kind == Scene::Kind::grid) return paint_grid(scene, output);
  output << (scene.kind == Scene::Kind::jugs ? paint_jugs(scene) : one_line(scene));
}

void ScenePainter::paint_grid(const Scene& scene, Writer& output) const {
  for (std::size_t cell = 0, column = 1; cell < scene.values.size(); ++cell, ++column) {
    const std::uint32_t tile = scene.values[cell];
    if (style_.colour && (tile == 0 || std::ranges::count(scene.changed, cell) > 0)) {
      output << styled(padded_labels_[tile], tile == 0 ? "2" : "1;30;43");
    } else {
      output << padded_labels_[tile];
    }
    if (column == scene.sizes[0]) column = 0;
    output << (column == 0 ? '\n' : ' ');
  }
}

std::string ScenePainter::paint_jugs(const Scene& scene) const {
  constexpr std::uint64_t longest_bar = 12;
  const std::uint64_t largest = *std::max_element(scene.sizes.begin(), scene.sizes.end());
  std::vector<std::string> jugs;
  for (std::size_t jug = 0; jug < scene.values.size(); ++jug) {
    const std::uint32_t capacity = scene.sizes[jug];
    const std::string whole = std::to_string(capacity);
    const std::string amount = pad_left(std::to_string(scene.values[jug]), whole.size());
    const bool changed = std::count(scene.changed.begin(), scene.changed.end(), jug) > 0;
    std::string text = format_text("{}/{}", changed ? styled(amount, "1;33") : amount, whole);
    if (style_.terminal) {
      const auto columns =
          static_cast<int>((capacity * std::min(largest, longest_bar) + largest - 1) / largest);
      text = format_text("[{}] {}", styled(bar(1.0 * scene.values[jug] / capacity, columns), "34"),
                         text);
    }
    jugs.push_back(std::move(text));
  }
  return format_text("{}", fmt::join(jugs, "  "));
}

std::string ScenePainter::one_line(const Scene& scene) {
  const bool is_grid = scene.kind == Scene::Kind::grid;
  std::string text;
  for (std::size_t index = 0; index < scene.values.size(); ++index) {
    if (index > 0) text += !is_grid ? "," : index % scene.sizes[0] == 0 ? "/" : " ";
    text += is_grid ? scene.labels[scene.values[index]] : std::to_string(scene.values[index]);
  }
  return text;
}

}  // namespace puzzlesolve
