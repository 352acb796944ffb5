// A state as the formats draw it. Each puzzle brings its own Drawing.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace puzzlesolve {

struct TextStyle {
  bool terminal = false;
  bool colour = false;  ///< what moved stands out

  /// In a terminal's colours, if there are any.
  [[nodiscard]] std::string styled(const std::string& text, const std::string& codes) const {
    return colour ? "\x1B[" + codes + "m" + text + "\x1B[0m" : text;
  }
};

struct Scene;

struct Drawing {
  std::string_view view;    ///< the name under which `script` adds itself to a page's views
  std::string_view script;  ///< the puzzle's view.js
  /// A state that is no grid, as a line of text. Without it, the values are parted by commas.
  std::string (*line)(const Scene&, TextStyle) = nullptr;
};

struct Scene {
  const Drawing* drawing = nullptr;
  std::vector<std::uint32_t> values = {};  ///< of a grid: what is on each cell, 0 for nothing
  std::vector<std::uint32_t> sizes = {};   ///< of a grid: its width
  std::vector<std::string> labels = {};    ///< the text of each value, which only a grid has
  std::vector<std::uint32_t> goal = {};
  std::uint32_t wall = 0;                 ///< of a grid: the value that never moves, if any
  std::vector<std::size_t> changed = {};  ///< the values that the last move changed

  [[nodiscard]] bool is_grid() const { return !labels.empty(); }
};

}  // namespace puzzlesolve
