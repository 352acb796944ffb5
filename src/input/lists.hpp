// Lists: a board a line, perhaps after an id and before other columns.
#pragma once

#include "input/document.hpp"

namespace puzzlesolve::input {

/// What a list's first lines say of all its lines.
struct ListForm {
  int header_line = 0;  ///< of its column names, its count or its size; 0 if it has none
  std::optional<Size> size = std::nullopt;
  std::optional<std::int64_t> count = std::nullopt;
  bool has_hash_ids = false;
  bool goal_comes_first = false;
  bool is_one_line = false;
  std::size_t leading = 1;   ///< numbers before a board, where that could be read in two ways
  std::size_t trailing = 0;  ///< numbers after it
};

/// Nothing unless these lines are mostly boards of their own. `is_all` if they are a whole file.
std::optional<ListForm> list_form(std::string_view first_lines, bool is_all,
                                  const Expectation& expected);

/// Whether a line of a list holds nothing but space, separators or a comment.
bool is_filler(std::string_view line, const ListForm& form);

/// Takes plain text, and sets `id` before it throws a Fault.
Document read_list_line(std::string_view line, const ListForm& form, const Expectation& expected,
                        std::string& id);

}  // namespace puzzlesolve::input
