// The words that stand round the moves in a program's output.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace puzzlesolve::input {

enum class WordAboutMoves : std::uint8_t {
  unknown,
  filler,    ///< "solution", "then"
  one_move,  ///< "step": a move should follow
  piece,     ///< "tile": a number after it is a label
  measure,   ///< "cost": a number after it is no move
  unit,      ///< "moves": a number before it is none
  heading,   ///< "name": nothing on the line that it labels is a move
};

WordAboutMoves meaning_of(std::string_view word);

/// If the text is a JSON object: the moves in its field `moves`, `solution` or `path`.
std::optional<std::string> moves_in_object(std::string_view text);

}  // namespace puzzlesolve::input
