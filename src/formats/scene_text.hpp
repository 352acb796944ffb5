// Draws states as text.
#pragma once

#include "model/puzzle.hpp"
#include "support/unicode.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

class ScenePainter {
 public:
  /// It serves this scene, and later ones of the same puzzle.
  ScenePainter(const Scene& scene, TextStyle style);

  /// A grid takes a line for each row, each with its end. Anything else is one line without.
  void paint(const Scene& scene, Writer& output) const;
  /// A grid's rows are parted by slashes. Without a line end.
  [[nodiscard]] static std::string one_line(const Scene& scene);

 private:
  void paint_grid(const Scene& scene, Writer& output) const;

  TextStyle style_;
  std::vector<std::string> padded_labels_;
};

}  // namespace puzzlesolve
