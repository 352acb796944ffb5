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
  if (scene.picture == nullptr) return;
  for (const std::vector<Picture::Cell>& row : scene.picture->rows) {
    column_widths_.resize(std::max(column_widths_.size(), row.size()), 1);
    for (std::size_t column = 0; column < row.size(); ++column)
      column_widths_[column] =
          std::max(column_widths_[column], std::min(row[column].width, widest));
  }
}

void ScenePainter::paint(const Scene& scene, Writer& output, std::size_t indent) const {
  if (scene.is_grid()) return paint_grid(scene, output);
  std::vector<std::string> lines;
  if (const Picture* const picture = scene.picture) {
    for (const auto& row : picture->rows) lines.push_back(text_of_row(scene, row));
    if (!picture->piles.empty()) lines.push_back(text_of_piles(scene));
    if (lines.empty() && !picture->names.empty()) lines.push_back(text_by_names(scene));
  }
  if (lines.empty())
    lines = {scene.drawing->line != nullptr ? scene.drawing->line(scene, style_) : one_line(scene)};
  output << format_text("{}", fmt::join(lines, "\n" + std::string(indent, ' ')));
}

std::string ScenePainter::styled(const Scene& scene, std::optional<std::size_t> position,
                                 const Picture::Look& look, std::size_t width) const {
  const bool has_changed = std::ranges::count(scene.changed, position) > 0;
  const std::string text = pad_left(look.mark, width);
  if (!look.colour) return has_changed ? style_.styled(text, "1;33") : text;
  const std::uint32_t red = *look.colour >> 16;
  const std::uint32_t green = *look.colour >> 8 & 0xFF;
  const std::uint32_t blue = *look.colour & 0xFF;
  const bool is_light = 3 * red + 6 * green + blue > 1200;
  return style_.styled(text, format_text("{}{};48;2;{};{};{}", has_changed ? "4;" : "",
                                         is_light ? 30 : 97, red, green, blue));
}

std::string ScenePainter::text_of_row(const Scene& scene,
                                      const std::vector<Picture::Cell>& row) const {
  std::string text;
  for (std::size_t column = 0; const Picture::Cell& cell : row) {
    if (column > 0) text += ' ';
    const Picture::Look& look =
        cell.position ? scene.picture->looks[scene.values[*cell.position]] : cell.fixed;
    text += styled(scene, cell.position, look, column_widths_[column++]);
  }
  return text.erase(text.find_last_not_of(' ') + 1);
}

std::string ScenePainter::text_of_piles(const Scene& scene) const {
  std::vector<std::string> piles;
  for (const std::uint32_t value : scene.picture->piles) {
    std::string& pile = piles.emplace_back(scene.picture->looks[value].mark + ":");
    for (const auto& [position, look] : scene.picture->items) {
      if (scene.values[position] == value) pile += " " + styled(scene, position, look);
    }
  }
  return format_text("{}", fmt::join(piles, " | "));
}

std::string ScenePainter::text_by_names(const Scene& scene) const {
  std::string text;
  for (std::size_t position = 0; const std::string& name : scene.picture->names) {
    text += format_text("{}{}={}", position == 0 ? "" : " ", name,
                        styled(scene, position, scene.picture->looks[scene.values[position]]));
    ++position;
  }
  return text;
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
