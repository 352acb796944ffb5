// Boards as people write them. docs/boards.md gives the rules.
//
//   text → tokens → rows → document → records
//
// Each step has one result, and each token is used, is a comment or decoration, or is reported.
#pragma once

#include <string_view>
#include <vector>

#include "input/lists.hpp"

namespace puzzlesolve::input {

/// Longer input is refused unread, unless it is a list. A drawn board of the largest size, with its
/// goal, fits.
inline constexpr std::size_t max_board_bytes = std::size_t{4} << 20;

/// Text that is no list, and holds any number of boards. There is at least one record.
std::vector<Record> records_in_text(std::string_view text, const Expectation& expected,
                                    bool in_batch);

Record record_in_line(std::string_view line, int number, const ListForm& form,
                      const Expectation& expected);

/// Whether the text has rows of tiles, even with a slip in them.
bool looks_like_boards(std::string_view text);

/// Names the kinds of file that people take for a board in a Fault, and makes the rest plain.
std::string plain_board_text(std::string_view text);

inline constexpr std::string_view list_advice =
    "this is a list of boards; add --batch to solve them all";

}  // namespace puzzlesolve::input
