// One puzzle instance behind one interface, so that each command and format is written once.
// The searches themselves are templates: no virtual call sits inside a search loop.
#pragma once

#include <memory>

#include "input/headings.hpp"
#include "model/engine.hpp"
#include "model/plan.hpp"
#include "model/scene.hpp"
#include "puzzlesolve/detail/distance_counts.hpp"

namespace puzzlesolve {

/// A sliding move is named by the direction of the blank or of the tile, or by the tile's label.
enum class Notation : std::uint8_t { blank, tile, number };

using detail::DistanceCounts;

/// A move as a solution's text has it. Its Playback makes a MoveCode of it.
struct WrittenMove {
  std::string_view text = {};  ///< for messages
  MoveCode code = 0;           ///< what the puzzle makes of the text alone
  std::int64_t times = 1;
  std::string_view piece = {};  ///< the label of what moves
  std::vector<input::Heading> path = {};
  input::Alphabet alphabet = input::Alphabet::words;
};

/// Plays moves from the start, by the rules alone. It shares no code with the search, so that a
/// replay is an independent check.
class Playback {
 public:
  /// What `resolve` gives for a move that is lawful, but changes nothing and does not count.
  static constexpr MoveCode no_move = ~MoveCode{0} - 1;

  virtual ~Playback() = default;
  /// Plays the move and adds its cost, or says why it is illegal and changes nothing.
  virtual std::optional<std::string> play(MoveCode move) = 0;
  [[nodiscard]] virtual bool at_goal() const = 0;
  /// What it means in the current state. Throws InputError if it names no move at all.
  [[nodiscard]] virtual MoveCode resolve(const WrittenMove& move, Notation /*notation*/) const {
    return move.code;
  }
  /// The only move that might lead to this state.
  [[nodiscard]] virtual std::optional<MoveCode> move_towards(const SceneValues& /*state*/) const {
    return std::nullopt;
  }
  /// If its user wrote the start in other marks than the scene's labels.
  [[nodiscard]] virtual std::optional<Scene> start_as_written() const { return std::nullopt; }
  /// For the values of such a scene: this state, or one in which a single piece has moved. Empty if
  /// it is neither.
  [[nodiscard]] virtual SceneValues state_written_as(const SceneValues& marks) const {
    return marks;
  }
  /// If the metric counts the last two moves as one: takes back the second's cost, and gives that
  /// one.
  virtual std::optional<MoveCode> join(MoveCode /*first*/, MoveCode /*second*/) {
    return std::nullopt;
  }
  /// Where a word may name several moves: the one that it names now. Throws InputError if that is
  /// not clear.
  [[nodiscard]] virtual MoveCode only_meaning(MoveCode move) const { return move; }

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
  /// Takes a move off the front of a line, if one is there, and adds it or its parts to the list.
  /// Throws InputError for one that is clearly meant, but wrong.
  virtual bool take_move(std::string_view& /*text*/, Notation /*notation*/,
                         std::vector<WrittenMove>& /*moves*/) const {
    return false;
  }
  /// For messages: "U, R2 or 2,3:L".
  [[nodiscard]] virtual std::string move_examples() const { return {}; }
  /// The moves that lead from the goal back to the start. Throws InputError.
  [[nodiscard]] virtual std::vector<MoveCode> undoing(const std::vector<MoveCode>& solution) const;
  /// For a review: the same rules and goal, from another state. Throws InputError.
  [[nodiscard]] virtual std::unique_ptr<Puzzle> starting_at(const SceneValues& state) const;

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
  /// Whether its rules are a caller's code, which only the calling thread may run.
  [[nodiscard]] virtual bool calls_back() const { return false; }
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

}  // namespace puzzlesolve
