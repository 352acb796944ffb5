// JSON objects that hold boards. Their fields' names are labels like any others.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace puzzlesolve::lloyd {

struct JsonBoard {
  std::string text;  ///< in the reader's own syntax, a labelled line for each field that counts
  std::vector<std::string> notes = {};
};

/// Nothing unless the text is JSON with an object in it. Throws a Fault.
std::optional<std::vector<JsonBoard>> boards_in_json(std::string_view text);

}  // namespace puzzlesolve::lloyd
