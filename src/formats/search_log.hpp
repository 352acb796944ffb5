// `--log`, and the search inside the HTML page: a JSON object for each expansion.
#pragma once

#include "formats/json.hpp"
#include "model/puzzle.hpp"

namespace puzzlesolve {

class SearchLog {
 public:
  SearchLog(const Puzzle& puzzle, Notation notation)
      : puzzle_(puzzle), notation_(notation), scene_(puzzle.playback()->scene()) {}

  /// With `for_page` a state is its scene's values, and otherwise text.
  void write(const SearchStep& step, JsonWriter& json, bool for_page = false);

 private:
  const Puzzle& puzzle_;
  Notation notation_;
  Scene scene_;
};

}  // namespace puzzlesolve
