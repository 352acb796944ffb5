// What earlier puzzles say about the tables that the next should start with.
#pragma once

#include <map>
#include <mutex>

#include "model/puzzle.hpp"

namespace puzzlesolve {

/// This is the level on which each family's next board starts. Many boards together repay tables
/// that no single one would. It learns in input order, so it is the same at any number of threads.
class StartingLevels {
 public:
  unsigned level_for(const Puzzle& puzzle) {
    const std::string family = puzzle.planner().family();
    const std::lock_guard lock(mutex_);
    const auto known = families_.find(family);
    return known == families_.end() ? 0 : known->second.level;
  }

  /// It returns whether the level has risen.
  bool learn(const Puzzle& puzzle, const LastStage& last) {
    const std::string family = puzzle.planner().family();
    if (family.empty() || (last.level == 0 && last.node_budget == unlimited)) return false;
    const std::lock_guard lock(mutex_);
    Standing& standing = families_[family];
    standing.nodes += last.nodes;
    if (last.level <= standing.level && standing.nodes < last.node_budget) return false;
    standing = {last.level > standing.level ? last.level : last.next_level, 0};
    return true;
  }

 private:
  struct Standing {
    unsigned level = 0;
    std::uint64_t nodes = 0;
  };

  std::mutex mutex_;
  std::map<std::string, Standing> families_;
};

}  // namespace puzzlesolve
