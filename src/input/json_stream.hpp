// JSON objects, one at a time: alone, in a row, on lines, or in one array.
#pragma once

#include <string_view>
#include <vector>

#include "input/field_values.hpp"
#include "input/spec.hpp"
#include "support/input.hpp"

namespace puzzlesolve::input {

/// It tells whether the first thing in the text, after any comments, is an object with quoted
/// names.
bool begins_as_json(std::string_view text);

class JsonStream {
 public:
  explicit JsonStream(std::size_t longest_object) : longest_object_(longest_object) {}

  /// It gives the records of the next object; none at the end.
  std::vector<Record> next(Input& input, const Expectation& expected);

 private:
  bool skip_to_object(Input& input);
  Json take_object(Input& input);

  std::size_t longest_object_;
  int line_ = 1;
  int records_ = 0;
  int open_arrays_ = 0;
  bool has_failed_ = false;
};

}  // namespace puzzlesolve::input
