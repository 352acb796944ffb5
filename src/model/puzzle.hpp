// One puzzle instance behind one interface, so that each command and format is written once.
// The searches themselves are templates: no virtual call sits inside a search loop.
#pragma once

#include <memory>

#include "model/engine.hpp"
#include "model/plan.hpp"
#include "model/scene.hpp"
#include "puzzlesolve/detail/distance_counts.hpp"

namespace puzzlesolve {

/// A sliding move is named by the direction of the blank or of the tile, or by the tile's label.
enum class Notation : std::uint8_t { blank, tile, number };

using detail::DistanceCounts;

/// A move as a solution's text has it.
struct WrittenMove {
  std::string word;
  std::int64_t times = 1;
  std::vector<std::string> then = {};  ///< further moves that were written as one with it
};

/// What may stand between written moves.
inline constexpr std::string_view move_separators = " \t\r\n;,[]\"'";

/// Plays moves from the start, by the rules alone. It shares no code with the search, so that a
/// replay is an independent check.
class Playback {
 public:
  virtual ~Playback() = default;
  /// Plays the move and adds its cost, or says why it is illegal and changes nothing.
  virtual std::optional<std::string> play(MoveCode move) = 0;
  [[nodiscard]] virtual bool at_goal() const = 0;
  /// The move that a word names in the current state. Throws InputError if it names no move at all.
  [[nodiscard]] virtual MoveCode parse(std::string_view word, Notation notation) const = 0;
  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// Of the moves played so far.
  [[nodiscard]] Cost cost() const { return cost_; }

 protected:
  Scene scene_;
  Cost cost_ = 0;
};

struct Solvability {
  enum class Verdict : std::uint8_t { solvable, unsolvable, unknown };
  Verdict verdict;
  std::string reason;

  [[nodiscard]] std::optional<std::string> why_not() const {
    return verdict == Verdict::unsolvable ? std::optional(reason) : std::nullopt;
  }
};

/// A state on which a heuristic is wrong.
struct Flaw {
  SceneValues state;
  double estimate;
  Cost distance;
  /// Empty if the estimate is too high. Otherwise it falls by more than the move to this state
  /// costs.
  SceneValues neighbour = {};
  double neighbour_estimate = 0;
};

class Puzzle {
 public:
  virtual ~Puzzle() = default;

  [[nodiscard]] virtual std::string description() const = 0;
  /// The start and the goal as they were read, each on one line.
  [[nodiscard]] virtual std::string start_text() const = 0;
  [[nodiscard]] virtual std::string goal_text() const = 0;
  /// Equal exactly for equal puzzles. Checkpoints store its checksum, so it must never change.
  [[nodiscard]] virtual std::string identity() const = 0;
  [[nodiscard]] virtual Solvability solvability() const = 0;
  /// Whether a move may cost something else than 1.
  [[nodiscard]] virtual bool has_costs() const { return false; }

  [[nodiscard]] virtual std::unique_ptr<Playback> playback() const = 0;
  [[nodiscard]] virtual std::string move_name(MoveCode move, Notation notation) const = 0;
  /// Whether a move's name depends on the state. Such names are parted by spaces.
  [[nodiscard]] virtual bool names_moves_by_state(Notation notation) const {
    return notation == Notation::number;
  }
  /// The name of a move from this state, where that matters.
  [[nodiscard]] virtual std::string move_name_at(const SceneValues& /*state*/, MoveCode move,
                                                 Notation notation) const {
    return move_name(move, notation);
  }
  /// Takes a move off the front of text that begins with no separator. Throws InputError.
  [[nodiscard]] virtual WrittenMove take_move(std::string_view& text, Notation /*notation*/) const {
    const std::string_view word = text.substr(0, text.find_first_of(move_separators));
    text.remove_prefix(word.size());
    return {std::string(word)};
  }

  /// What `auto` does. The plan begins at `first_level`, or lower if that is out of reach.
  [[nodiscard]] virtual Plan automatic_plan(const Request& request, unsigned first_level,
                                            const Context& context) const = 0;
  /// What the heuristic needs and this puzzle lacks, in words, if anything.
  [[nodiscard]] virtual std::optional<std::string> unmet_need(
      const HeuristicKind& /*heuristic*/) const {
    return std::nullopt;
  }
  /// Whether it has a single goal, and moves that can be undone.
  [[nodiscard]] virtual bool can_search_backward() const { return true; }
  /// Why it is no use to begin, if so.
  [[nodiscard]] virtual std::optional<std::string> refusal() const { return std::nullopt; }
  /// For a method that is `supported`. Throws at a limit.
  [[nodiscard]] virtual std::unique_ptr<Engine> engine(const Method& method,
                                                       Context& context) const = 0;
  [[nodiscard]] virtual bool can_approximate() const { return false; }
  /// For plans that approximate.
  [[nodiscard]] virtual std::unique_ptr<Approximator> approximator(Context& /*context*/) const {
    return nullptr;
  }
  /// What is known of the optimum without a search.
  [[nodiscard]] virtual Cost lower_bound() const { return 0; }
  /// About the memory that the puzzle, its replay and an engine take before any search.
  [[nodiscard]] virtual std::uint64_t footprint() const { return 0; }
  /// The plans of one family's puzzles have the same levels.
  [[nodiscard]] virtual std::string family() const { return {}; }

  [[nodiscard]] virtual DistanceCounts<SceneValues> explore(std::size_t samples,
                                                            Context& context) const = 0;
  /// The overestimate nearest to the goal, else the nearest inconsistency. Throws InputError, and
  /// at a limit.
  [[nodiscard]] virtual std::optional<Flaw> find_flaw(const CallersHeuristic& heuristic,
                                                      Budget& budget) const;
};

/// The method itself if the puzzle supports it, and otherwise the nearest that it does, with a
/// note.
Method supported(Method method, const Puzzle& puzzle, std::vector<std::string>& notes);

/// For `explore`: `values_of(state)` gives a state's values in the puzzle's scene.
template <class State, class ValuesOf>
DistanceCounts<SceneValues> as_scenes(DistanceCounts<State> found, ValuesOf&& values_of) {
  DistanceCounts<SceneValues> shown{std::move(found.counts), {}, found.stop};
  if (found.stop != Stop::none) return shown;
  for (const State& state : found.farthest) shown.farthest.push_back(values_of(state));
  return shown;
}

}  // namespace puzzlesolve
