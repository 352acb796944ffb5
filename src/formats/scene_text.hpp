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

  /// A grid takes a line for each row, each with its end. Anything else lacks its last line end,
  /// and any further lines of it are indented by `indent`.
  void paint(const Scene& scene, Writer& output, std::size_t indent = 0) const;
  /// A grid's rows are parted by slashes. Without a line end.
  [[nodiscard]] static std::string one_line(const Scene& scene);

 private:
  void paint_grid(const Scene& scene, Writer& output) const;
  [[nodiscard]] std::string text_of_row(const Scene& scene,
                                        const std::vector<Picture::Cell>& row) const;
  [[nodiscard]] std::string text_of_piles(const Scene& scene) const;
  [[nodiscard]] std::string text_by_names(const Scene& scene) const;
  /// It gives a mark, at least `width` wide, in any colours of the terminal.
  [[nodiscard]] std::string styled(const Scene& scene, std::optional<std::size_t> position,
                                   const Picture::Look& look, std::size_t width = 0) const;

  TextStyle style_;
  std::vector<std::string> padded_labels_;
  std::vector<std::size_t> column_widths_;  ///< They are those of a picture.
};

}  // namespace puzzlesolve
