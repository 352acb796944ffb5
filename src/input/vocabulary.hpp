// What single words mean to the reader: numbers, blanks, sizes, and the closed list of labels.
#pragma once

#include <optional>

#include "input/tokens.hpp"

namespace puzzlesolve::input {

/// It reads an integer in any spelling that programs print: 7, 007, 7.0, 7.000e+00.
std::optional<std::int64_t> number_in(std::string_view text);

/// It tells whether this is dots, underscores, or nothing.
bool is_blank_mark(std::string_view text);
/// It tells whether this is `x`, `*`, `-`, `-1`, `None` and the like, which are the blank only
/// among numbers.
bool may_stand_for_blank(std::string_view text);
/// It tells whether this is one of those three or a `?`, or several of them packed into a word.
bool is_numeric(std::string_view text);

/// It tells whether the cells are a whole board in themselves: blanks, and distinct tiles from the
/// first on.
bool is_complete_board(TokenSpan cells);

bool is_square_number(std::size_t count);

/// It gives a cell for each character, without the `0x` of a hex board.
Tokens characters_in(const Token& word);

/// It reads "4x3", or "4" for a square.
std::optional<Size> size_in(std::string_view text);

/// It reads the same, or "4 3", or "4 x 3".
std::optional<Size> size_of_words(TokenSpan words);

std::optional<NamedGoal> goal_named(std::string_view text);
/// It reads "fringe" or "rows:2". It throws a Fault for a bad number of rows.
std::optional<GoalStage> stage_named(std::string_view text);

enum class Role : std::uint8_t {
  none,
  start,
  goal,
  goal_then_start,
  size,
  width,
  height,
  id,
  row,
  other
};

struct Label {
  Role role = Role::other;
  bool has_only_known_words = true;  ///< every word of it is on the list, or is a number
  bool is_explicit =
      false;  ///< its role comes from a word such as `goal`, and not one such as `to`
  bool has_positions = false;
  bool has_tile = false;

  [[nodiscard]] Layout layout() const {
    return !has_positions ? Layout::unsaid : has_tile ? Layout::positions : Layout::unclear;
  }
};

Label label_in(std::string_view words);

}  // namespace puzzlesolve::input
