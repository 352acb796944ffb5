// One puzzle behind one interface, so that each command and format is written once. A Puzzle has
// the rules, its Wording the text, and its Planner the choice of searches. The searches themselves
// are templates, so no virtual call sits inside a search loop.
#pragma once

#include <memory>

#include "model/engine.hpp"
#include "model/planner.hpp"
#include "model/scene.hpp"
#include "model/wording.hpp"
#include "puzzlesolve/detail/distance_counts.hpp"

namespace puzzlesolve {

using detail::DistanceCounts;

/// It plays moves from the start, by the rules alone. It shares no code with the search, so that a
/// replay is an independent check.
class Playback {
 public:
  /// This is what `resolve` gives for a move that is lawful, but changes nothing and does not
  /// count.
  static constexpr MoveCode no_move = ~MoveCode{0} - 1;

  virtual ~Playback() = default;
  /// It plays the move and adds its cost, or says why it is illegal and changes nothing.
  virtual std::optional<std::string> play(MoveCode move) = 0;
  [[nodiscard]] virtual bool at_goal() const = 0;
  /// It gives what it means in the current state. It throws InputError if it names no move at all.
  [[nodiscard]] virtual MoveCode resolve(const WrittenMove& move, Notation /*notation*/) const {
    return move.code;
  }
  /// It gives the only move that might lead to this state.
  [[nodiscard]] virtual std::optional<MoveCode> move_towards(const SceneValues& /*state*/) const {
    return std::nullopt;
  }
  /// There is such a scene if the user wrote the start in other marks than the scene's labels.
  [[nodiscard]] virtual std::optional<Scene> start_as_written() const { return std::nullopt; }
  /// For the values of such a scene it gives this state, or one in which a single piece has moved.
  /// It is empty if it is neither.
  [[nodiscard]] virtual SceneValues state_written_as(const SceneValues& marks) const {
    return marks;
  }
  /// If the metric counts the last two moves as one: takes back the second's cost, and gives that
  /// one.
  virtual std::optional<MoveCode> join(MoveCode /*first*/, MoveCode /*second*/) {
    return std::nullopt;
  }
  /// Where a word may name several moves: the one that it names now. It throws InputError if that
  /// is not clear.
  [[nodiscard]] virtual MoveCode only_meaning(MoveCode move) const { return move; }

  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// The moves that were played so far cost this much.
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

class Puzzle {
 public:
  Puzzle() = default;
  Puzzle(const Puzzle&) = delete;  // Its wording and its planner refer to it.
  Puzzle& operator=(const Puzzle&) = delete;
  virtual ~Puzzle() = default;

  /// Titles and messages call the puzzle by this.
  [[nodiscard]] virtual std::string description() const = 0;
  /// It is equal exactly for equal puzzles. Checkpoints store its checksum, so it must never
  /// change.
  [[nodiscard]] virtual std::string identity() const = 0;
  [[nodiscard]] virtual Solvability solvability() const {
    return {Solvability::Verdict::unknown, "only a search can tell"};
  }
  /// It tells whether a move may cost something else than 1.
  [[nodiscard]] virtual bool has_costs() const { return false; }
  /// It tells whether it has a single goal, and a way back from it.
  [[nodiscard]] virtual bool can_search_backward() const { return false; }
  /// It tells whether its rules are a caller's code, which only the calling thread may run.
  [[nodiscard]] virtual bool calls_back() const { return false; }

  [[nodiscard]] virtual std::unique_ptr<Playback> playback() const = 0;
  /// A review asks for the same rules and goal, from another state. It throws InputError.
  [[nodiscard]] virtual std::unique_ptr<Puzzle> starting_at(const SceneValues& state) const;

  /// The method must be `supported`. It throws at a limit.
  [[nodiscard]] virtual std::unique_ptr<Engine> engine(const Method& method,
                                                       Context& context) const = 0;
  [[nodiscard]] virtual DistanceCounts<SceneValues> explore(std::size_t samples,
                                                            Context& context) const = 0;
  /// It tells whether the start is sure to reach too many states for a list of them all.
  [[nodiscard]] virtual bool is_vast() const { return false; }

  [[nodiscard]] virtual const Wording& wording() const = 0;
  [[nodiscard]] virtual const Planner& planner() const = 0;
};

/// This is a puzzle that writes only its rules and their replay. Its start and goal are written as
/// the values of its scene, each of its moves has one name, and `auto` runs one method.
class SimplePuzzle : public Puzzle, Wording {
 public:
  /// A move's code is its place among the names.
  SimplePuzzle(std::vector<std::string> move_names, const Method& usual)
      : move_names_(std::move(move_names)), planner_(usual) {}

  [[nodiscard]] const Wording& wording() const final { return *this; }
  [[nodiscard]] const Planner& planner() const final { return planner_; }

 private:
  [[nodiscard]] std::string start() const override;
  [[nodiscard]] std::string goal() const override;
  [[nodiscard]] std::string move_name(MoveCode move, Notation /*notation*/) const override {
    return move_names_[move];
  }
  bool take_move(std::string_view& text, Notation notation,
                 std::vector<WrittenMove>& moves) const override;
  [[nodiscard]] std::string move_examples() const override;

  std::vector<std::string> move_names_;
  Planner planner_;
};

/// It gives the method itself if the puzzle supports it, and otherwise the nearest that it does,
/// with a note.
Method supported(Method method, const Puzzle& puzzle, std::vector<std::string>& notes);

}  // namespace puzzlesolve
