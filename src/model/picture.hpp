// How a state that is a list of values is shown: what its positions are called, and where they lie.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace puzzlesolve {

struct Picture {
  struct Look {
    std::string mark;
    std::optional<std::uint32_t> colour = std::nullopt;  ///< It has the form 0xRRGGBB.
  };
  /// A cell shows a position, or else it has a fixed look. Without a mark, that is a gap.
  struct Cell {
    std::optional<std::uint32_t> position = std::nullopt;
    Look fixed = {};
    std::size_t width = 0;  ///< It needs so many columns of a terminal.
  };
  /// An item is a position that is drawn on the pile of its value, as a disc is on its peg.
  struct Item {
    std::uint32_t position;
    Look look;
  };

  std::vector<std::string> names;  ///< They go by position, and there may be none.
  /// An implied position follows from the one before it, so a state's text leaves it out.
  std::vector<bool> is_implied;
  // These three go by the scene's values.
  std::vector<std::string> spellings;  ///< They are as the file has them.
  std::vector<int> places_in_domains;
  std::vector<Look> looks;

  std::vector<std::vector<Cell>> rows;
  std::vector<Item> items;           ///< The lowest comes first.
  std::vector<std::uint32_t> piles;  ///< These are the values that the items can have.
  bool tapers = false;               ///< Each item is narrower than the one before it.
};

}  // namespace puzzlesolve
