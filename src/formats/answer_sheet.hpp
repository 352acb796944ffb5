// Reads solutions to be marked: a puzzle and its moves on each line, parted by a tab, or the JSON
// or CSV that a solve printed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/input.hpp"

namespace puzzlesolve {

struct SheetEntry {
  std::string id = {};
  std::string start = {};
  std::string goal = {};  ///< empty: as the options say
  std::string moves = {};
  // Of a solve's record:
  std::string cost = {};
  std::string reason = {};  ///< why it has no moves

  std::string error = {};
};

class AnswerSheet {
 public:
  explicit AnswerSheet(Input input) : input_(std::move(input)) {}

  /// Nothing at the end.
  std::optional<SheetEntry> next();

 private:
  [[nodiscard]] SheetEntry from_csv(const std::vector<std::string>& fields) const;

  Input input_;
  std::vector<std::string> header_;  ///< of CSV
  char separator_ = ',';
};

}  // namespace puzzlesolve
