// Named fields become a record, whether a JSON object or a table's row holds them. A field that
// could change the answer is never dropped.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <vector>

#include "input/spec.hpp"

namespace puzzlesolve::input {

using Json = nlohmann::ordered_json;

/// One record, or one for each board of a set that the object holds. All faults are on `line`.
std::vector<Record> records_in(const Json& object, int line, const Expectation& expected);

/// Whether the value would pass for a board in a field of any name.
bool resembles_board(const Json& value);

}  // namespace puzzlesolve::input
