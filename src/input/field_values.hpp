// What one field's value holds, whatever the field is named.
#pragma once

#include <nlohmann/json.hpp>

#include <vector>

#include "input/spec.hpp"

namespace puzzlesolve::input {

using Json = nlohmann::ordered_json;
inline constexpr int deepest_json = 16;

/// Throws a Fault on that line, also for a name that stands twice in an object.
Json parse_json(const std::string& text, int line);

std::string text_of(const Json& value);
/// Nothing, or a yes or no, as in "solved": true.
bool says_nothing_of_tiles(const Json& value);

/// A move on each line. Throws a Fault.
std::string moves_in(const Json& list);

/// Throws a Fault.
CellGrid grid_of(const Json& value, std::optional<Size> size, const Expectation& expected,
                 Notes& notes);
/// Of tiles.
std::optional<CellGrid> grid_if_any(const Json& value);

/// Whether the value would pass for a board in a field of any name.
bool resembles_board(const Json& value);
bool is_second_board(const Json& value, const Json& start_value, const CellGrid& start);
bool are_boards_of_one_kind(const Json& one, const Json& other);

/// One record, or one for each board of a set that the object holds. All faults are on `line`.
std::vector<Record> records_in(const Json& object, int line, const Expectation& expected);

}  // namespace puzzlesolve::input
