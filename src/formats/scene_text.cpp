#include "formats/scene_text.hpp"

#include <algorithm>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

ScenePainter::ScenePainter(const Scene& scene, TextStyle style) : style_(style) {
  // One very long label must not widen every cell.
  constexpr std::size_t widest = 16;
  std::size_t width = 0;
  for (const std::string& label : scene.labels)
    width = std::max(width, std::min(display_width(label), widest));
  for (const std::string& label : scene.labels) padded_labels_.push_back(pad_left(label, width));
}

void ScenePainter::paint(const Scene& scene, Writer& output) const {
  if (scene.is_grid()) return paint_grid(scene, output);
  output << (scene.drawing->line != nullptr ? scene.drawing->line(scene, style_) : one_line(scene));
}

void ScenePainter::paint_grid(const Scene& scene, Writer& output) const {
  for (std::size_t cell = 0, column = 1; cell < scene.values.size(); ++cell, ++column) {
    const std::uint32_t tile = scene.values[cell];
    if (style_.colour && (tile == 0 || std::ranges::count(scene.changed, cell) > 0)) {
      output << style_.styled(padded_labels_[tile], tile == 0 ? "2" : "1;30;43");
    } else {
      output << padded_labels_[tile];
    }
    if (column == scene.sizes[0]) column = 0;
    output << (column == 0 ? '\n' : ' ');
  }
}

std::string ScenePainter::one_line(const Scene& scene) {
  const bool is_grid = scene.is_grid();
  if (!is_grid && !scene.labels.empty()) return scene.drawing->line(scene, {});
  std::string text;
  for (std::size_t index = 0; index < scene.values.size(); ++index) {
    if (index > 0) text += !is_grid ? "," : index % scene.sizes[0] == 0 ? "/" : " ";
    text += is_grid ? scene.labels[scene.values[index]] : std::to_string(scene.values[index]);
  }
  return text;
}

}  // namespace puzzlesolve
