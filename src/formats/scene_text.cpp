#include "formats/scene_text.hpp"

#include <algorithm>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

std::string pad_left(std::string_view text, std::size_t width) {
  return format_text("{}{}", std::string(width - std::min(width, display_width(text)), ' '), text);
}

std::string pad_right(std::string_view text, std::size_t width) {
  return format_text("{}{}", text, std::string(width - std::min(width, display_width(text)), ' '));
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

std::string ScenePainter::paint(const Scene& scene) const {
  if (scene.kind == Scene::Kind::grid) return paint_grid(scene);
  return (scene.kind == Scene::Kind::jugs ? paint_jugs(scene) : one_line(scene)) + "\n";
}

std::string ScenePainter::paint_grid(const Scene& scene) const {
  std::string text;
  for (std::size_t cell = 0; cell < scene.values.size(); ++cell) {
    const std::string& label = padded_labels_[scene.values[cell]];
    if (style_.colour && scene.values[cell] != 0 &&
        std::count(scene.changed.begin(), scene.changed.end(), cell) > 0) {
      text += styled(label, "1;30;43");
    } else {
      text += scene.values[cell] == 0 ? styled(label, "2") : label;
    }
    text += (cell + 1) % scene.sizes[0] == 0 ? '\n' : ' ';
  }
  return text;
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
