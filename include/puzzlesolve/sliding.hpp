// The sliding-tile solver that `puzzlesolve lloyd` runs, for use in a program.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "puzzlesolve/options.hpp"
#include "puzzlesolve/result.hpp"

namespace puzzlesolve {

/// The blank at this row and column, both counted from 0, goes 'U', 'D', 'L' or 'R'.
struct Slide {
  int row = 0;
  int column = 0;
  char direction = 'U';

  friend bool operator==(const Slide&, const Slide&) = default;
};

/// It keeps pattern tables in memory between solves. One solver may serve several threads.
class SlidingSolver {
 public:
  struct Settings {
    /// Prove a shortest solution however long that takes. Otherwise a board that is harder than a
    /// 4x4 may get a short one, with `optimal` false.
    bool must_prove = false;
    unsigned threads = 0;  ///< 0: all cores
    /// Where tables are kept. Without it, where the command keeps them; empty, nowhere.
    std::optional<std::string> cache_folder = std::nullopt;
    Limits limits = {};                         ///< for each solve
    const std::atomic<bool>* cancel = nullptr;  ///< set it, from anywhere, to stop every solve
  };

  SlidingSolver();
  explicit SlidingSolver(Settings settings);
  /// Copies share their tables. A move is a copy, so no solver is ever left empty.
  SlidingSolver(const SlidingSolver&) = default;
  SlidingSolver& operator=(const SlidingSolver&) = default;

  /// The board is text in any form that the command reads, such as "1 2 3/4 0 6/7 5 8". The goal is
  /// "last", "first", "snail" or another board. It throws std::invalid_argument on bad text.
  [[nodiscard]] Result<Slide> solve(std::string_view board,
                                    const std::optional<std::string>& goal = std::nullopt) const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace puzzlesolve
