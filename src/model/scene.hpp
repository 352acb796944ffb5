// A state as the formats draw it. Each puzzle brings its own Drawing.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "model/picture.hpp"

namespace puzzlesolve {

struct TextStyle {
  bool terminal = false;
  bool colour = false;  ///< what moved stands out

  /// It gives the text in a terminal's colours, if there are any.
  [[nodiscard]] std::string styled(const std::string& text, const std::string& codes) const {
    return colour ? "\x1B[" + codes + "m" + text + "\x1B[0m" : text;
  }
};

struct Scene;

struct Drawing {
  std::string_view view;    ///< the name under which `script` adds itself to a page's views
  std::string_view script;  ///< the puzzle's view.js
  /// It draws a state that is no grid as a line of text. Without it, numbers are parted by commas.
  std::string (*line)(const Scene&, TextStyle) = nullptr;
};

/// It shows the scene's numbers.
inline constexpr Drawing plain_drawing{"numbers", ""};

struct Scene {
  const Drawing* drawing = &plain_drawing;
  std::vector<std::uint32_t> values = {};  ///< of a grid: what is on each cell, 0 for nothing
  std::vector<std::uint32_t> sizes = {};   ///< of a grid: its width
  std::vector<std::string> labels = {};    ///< the text of each value, unless they are numbers
  std::vector<std::uint32_t> goal = {};
  std::uint32_t wall = 0;                 ///< of a grid: the value that never moves, if any
  std::vector<std::size_t> changed = {};  ///< the values that the last move changed
  const Picture* picture = nullptr;       ///< It lasts as long as the puzzle.

  [[nodiscard]] bool is_grid() const { return !labels.empty() && drawing->line == nullptr; }
};

}  // namespace puzzlesolve
