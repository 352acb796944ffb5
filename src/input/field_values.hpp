// What one field's value holds, whatever the field is named.
#pragma once

#include <nlohmann/json.hpp>

#include <vector>

#include "input/spec.hpp"

namespace puzzlesolve::input {

using Json = nlohmann::ordered_json;
inline constexpr int deepest_json = 16;

/// It throws a Fault on that line, also for a name that stands twice in an object.
Json parse_json(const std::string& text, int line);

std::string text_of(const Json& value);
/// It tells whether the value is nothing, or a yes or no, as in "solved": true.
bool says_nothing_of_tiles(const Json& value);

/// It gives a move on each line. It throws a Fault.
std::string moves_in(const Json& list);

/// It throws a Fault.
CellGrid grid_of(const Json& value, std::optional<Size> size, const Expectation& expected,
                 Notes& notes);
/// It reads the value as a grid of tiles.
std::optional<CellGrid> grid_if_any(const Json& value);

/// It tells whether the value would pass for a board in a field of any name.
bool resembles_board(const Json& value);
bool is_second_board(const Json& value, const Json& start_value, const CellGrid& start);
bool are_boards_of_one_kind(const Json& one, const Json& other);

/// It gives one record, or one for each board of a set that the object holds. All faults are on
/// `line`.
std::vector<Record> records_in(const Json& object, int line, const Expectation& expected);

}  // namespace puzzlesolve::input
