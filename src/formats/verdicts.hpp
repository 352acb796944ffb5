// What `verify` prints.
#pragma once

#include "formats/format.hpp"
#include "formats/json.hpp"
#include "solver/marking.hpp"

namespace puzzlesolve {

/// It writes a record on one line, in JSON or CSV. With `has_review`, it has those fields even
/// after an error.
void write_verdict(const std::string& id, const Marking& marking, Format format, bool has_review,
                   Writer& output);
void write_verdicts_header(bool has_review, Writer& output);

/// It gives a row for each move.
std::string review_table(const Review& review, bool colour);
/// It writes the fields of a review, for an object that is open.
void write_review(const Review& review, JsonWriter& json);

}  // namespace puzzlesolve
