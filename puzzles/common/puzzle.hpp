// One puzzle instance behind one interface, so that each command and format is written once.
// The searches themselves are templates: no virtual call sits inside a search loop.
#pragma once

#include <memory>

#include "common/engine.hpp"

namespace puzzlesolve {

/// Whose direction a sliding move names.
enum class Notation : std::uint8_t { blank, tile };

using WordSink = std::function<void(std::string_view)>;

/// A state as the formats draw it.
struct Scene {
  enum class Kind : std::uint8_t { grid, jugs, dial };
  Kind kind = Kind::grid;
  /// Grid: each cell's tile, 0 for a blank. Jugs: each jug's amount. Dial: the hour.
  std::vector<std::uint32_t> values = {};
  /// Grid: its width. Jugs: each capacity. Dial: its hours.
  std::vector<std::uint32_t> sizes = {};
  /// Grid: each tile's text, and the goal's `values`.
  std::vector<std::string> labels = {};
  std::vector<std::uint32_t> goal = {};
  /// Which values the last move changed. On a grid the moved tile comes first.
  std::vector<std::size_t> changed = {};
};

/// Plays moves from the start, by the rules alone. It shares no code with the search, so that a
/// replay is an independent check.
class Playback {
 public:
  virtual ~Playback() = default;
  /// Plays the move, or says why it is illegal and changes nothing.
  virtual std::optional<std::string> play(MoveCode move) = 0;
  [[nodiscard]] virtual bool at_goal() const = 0;
  /// The move that a word names in the current state. Throws InputError if it names no move at all.
  [[nodiscard]] virtual MoveCode parse(std::string_view word, Notation notation) const = 0;
  [[nodiscard]] const Scene& scene() const { return scene_; }

 protected:
  Scene scene_;
};

struct Solvability {
  enum class Verdict : std::uint8_t { solvable, unsolvable, unknown };
  Verdict verdict;
  std::string reason;

  [[nodiscard]] std::optional<std::string> why_not() const {
    return verdict == Verdict::unsolvable ? std::optional(reason) : std::nullopt;
  }
};

struct Survey {
  std::vector<std::uint64_t> counts;  ///< states at each distance
  std::vector<Scene> farthest;
  Stop stop = Stop::none;
};

class Puzzle {
 public:
  virtual ~Puzzle() = default;

  [[nodiscard]] virtual std::string description() const = 0;
  /// Equal exactly for equal puzzles. Checkpoints store its checksum, so it must never change.
  [[nodiscard]] virtual std::string identity() const = 0;
  [[nodiscard]] virtual Solvability solvability() const = 0;
  [[nodiscard]] virtual Survey explore(std::size_t samples, Context& context) const = 0;

  [[nodiscard]] virtual std::unique_ptr<Playback> playback() const = 0;
  [[nodiscard]] virtual std::string move_name(MoveCode move, Notation notation) const = 0;
  /// Passes on the words of a written solution, one a move. Throws InputError.
  virtual void split_moves(std::string_view text, const WordSink& take) const = 0;

  /// Puzzles of one family climb the same ladder.
  [[nodiscard]] virtual std::string family() const { return {}; }
  /// For a process that searches subtrees for another. Null if this puzzle never asks for that.
  [[nodiscard]] virtual std::unique_ptr<Engine> engine(const Method& /*method*/, unsigned /*rung*/,
                                                       Context& /*context*/) const {
    return nullptr;
  }

  /// Runs the pre-check and the search, and replays the solution.
  [[nodiscard]] Solution solve(const Method& method, Context& context) const;

 protected:
  [[nodiscard]] virtual Solution search(const Method& method, Context& context) const = 0;
};

}  // namespace puzzlesolve
