// Named fields become a record, whether a JSON object or a table's row holds them. A field that
// could change the answer is never dropped.
#pragma once

#include <vector>

#include "input/field_values.hpp"

namespace puzzlesolve::input {

/// One record, or one for each board of a set that the object holds. All faults are on `line`.
std::vector<Record> records_in(const Json& object, int line, const Expectation& expected);

}  // namespace puzzlesolve::input
