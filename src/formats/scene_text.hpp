// Draws states as text.
#pragma once

#include "model/puzzle.hpp"
#include "support/writer.hpp"

namespace puzzlesolve {

struct TextStyle {
  bool terminal = false;  ///< jugs get level bars
  bool colour = false;    ///< what moved stands out
};

class ScenePainter {
 public:
  /// For this scene and later ones of the same puzzle.
  ScenePainter(const Scene& scene, TextStyle style);

  /// A grid takes a line for each row, each with its end. Anything else is one line without.
  void paint(const Scene& scene, Writer& output) const;
  /// A grid's rows are parted by slashes. Without a line end.
  [[nodiscard]] static std::string one_line(const Scene& scene);

 private:
  void paint_grid(const Scene& scene, Writer& output) const;
  [[nodiscard]] std::string paint_jugs(const Scene& scene) const;
  [[nodiscard]] std::string styled(std::string_view text, std::string_view codes) const;

  TextStyle style_;
  std::vector<std::string> padded_labels_;
};

/// Pads with spaces to a width in terminal columns.
std::string pad_left(std::string_view text, std::size_t width);
std::string pad_right(std::string_view text, std::size_t width);

}  // namespace puzzlesolve
