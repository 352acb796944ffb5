// The table of flags: those that all puzzles share, and each puzzle's own.
#pragma once

#include "cli/invocation.hpp"

namespace puzzlesolve::cli {

/// What the flags fill in. The settings here wait for others before they become an Invocation's.
struct Draft : Invocation {
  std::optional<unsigned> threads;

  std::optional<std::uint64_t> memory_limit;

  std::optional<std::string> cache_folder;
  bool no_cache = false;
};

struct FlagTable {
  struct Row : Flag {
    const PuzzleKind* kind = nullptr;  ///< if it is one puzzle's own
  };

  FlagTable();
  FlagTable(const FlagTable&) = delete;
  FlagTable& operator=(const FlagTable&) = delete;

  /// The rows that a command's help lists, by topic.
  [[nodiscard]] std::vector<const Row*> rows_for(const Command& command) const;

  Draft draft;
  std::vector<std::unique_ptr<PuzzleSource>> sources;  ///< one for each of `all_puzzles()`
  std::vector<Row> rows;                               ///< one name may have several
};

}  // namespace puzzlesolve::cli
