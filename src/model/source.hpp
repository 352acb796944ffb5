// A kind of puzzle, and how its instances come from a command line.
#pragma once

#include <variant>

#include "input/grid.hpp"
#include "model/flag.hpp"
#include "model/generator.hpp"
#include "model/puzzle.hpp"
#include "support/resources.hpp"

namespace puzzlesolve {

/// These are the moves that a record has beside its puzzle.
struct WrittenAnswer {
  std::string moves;
  Notation notation;
  std::optional<Cost> cost;  ///< that it claims
  std::string reason;        ///< why it has none
};

/// This is one puzzle to work on.
struct Job {
  std::string id;
  std::shared_ptr<const Puzzle> puzzle = nullptr;  ///< null if the input was bad
  std::string error = {};
  std::vector<std::string> notes = {};
  std::string hint = {};                               ///< to add if it proves unsolvable
  std::optional<WrittenAnswer> answer = std::nullopt;  ///< in a batch to be verified
  std::string_view metric = {};  ///< where every result says how its moves are counted
  /// These are the rules that its start and goal do not show, as a record's field `variant` has
  /// them.
  std::string variant = {};
  std::string forms = {};  ///< the names of those in which it was read
  Stop stop = Stop::none;  ///< the limit that struck before there was a puzzle
};

/// This is a job and what came of it.
struct Outcome {
  Job job;
  Solution solution = {};
  std::vector<SearchStep> steps = {};  ///< of a small search, if they are to be shown

  [[nodiscard]] bool solved() const { return job.puzzle && solution.solved(); }
  [[nodiscard]] bool interrupted() const { return solution.stop == Stop::cancelled; }
};

/// Reading input is sequential, but making sense of it need not be.
using PendingJob = std::function<Job()>;

/// This is a caller's board.
using GivenStart = std::variant<std::string, input::GivenCells>;

struct PuzzleKind;

/// It holds the settings of a puzzle's own flags, and makes jobs from them and the operands.
class PuzzleSource {
 public:
  struct Opening {
    const PuzzleKind& kind;
    unsigned action;
    std::vector<std::string> operands;
    const Budget& budget;  ///< for any wait
    Budget& work;          ///< for what takes long, such as compiling rules; it outlives the source
    Resources& resources;
    std::function<void(std::string_view)> note;
    Notation notation = Notation::blank;
    bool names_algorithm = false;
  };

  virtual ~PuzzleSource() = default;

  virtual std::vector<Flag> flags() { return {}; }
  /// It is for callers whose text must never be taken for a path.
  virtual void forbid_files() {}
  /// It takes a caller's own grids. It throws InputError if the puzzle has none.
  virtual void give_grids(const std::optional<input::GivenCells>& start,
                          const std::optional<input::GivenCells>& goal);
  /// It makes a job for each, in place of any other start. It throws InputError if the puzzle has
  /// no board.
  virtual void give_starts(std::size_t count,
                           const std::function<GivenStart(std::size_t)>& start_at);
  /// Once the flags are set. It throws InputError for bad usage.
  virtual void open(const Opening& opening) = 0;
  /// It is null at the end. It waits for input if need be. A bad puzzle comes as a job with an
  /// error.
  virtual PendingJob next(const Budget& budget) = 0;

  /// It tells whether `next` is unlikely to wait.
  [[nodiscard]] virtual bool has_more_at_hand() const { return false; }

  [[nodiscard]] virtual bool is_batch() const { return false; }
  [[nodiscard]] virtual bool has_costs() const { return false; }
  [[nodiscard]] virtual std::vector<std::string> input_paths(
      const std::vector<std::string>& /*operands*/) const {
    return {};
  }
  [[nodiscard]] virtual std::string output_path() const { return "-"; }
  /// The flags may choose among heuristics of one name. Only for a comparison may they choose
  /// several.
  [[nodiscard]] virtual std::vector<const HeuristicKind*> chosen_heuristics(
      const HeuristicKind* heuristic) const {
    return {heuristic};
  }
  /// It gives a heuristic if the flags describe one so closely that they ask for it.
  [[nodiscard]] virtual const HeuristicKind* implied_heuristic() const { return nullptr; }
  /// It is called in place of `open`. It throws InputError.
  [[nodiscard]] virtual std::unique_ptr<Generator> generator(
      const std::vector<std::string>& operands, std::uint64_t seed, Budget& budget);
  /// It gives the puzzle with this `identity()`, if its kind can be sent to other processes.
  [[nodiscard]] virtual std::unique_ptr<Puzzle> from_identity(std::string_view /*identity*/) const {
    return nullptr;
  }
};

/// It is for a puzzle that its operands give whole.
class OperandSource : public PuzzleSource {
 public:
  void open(const Opening& opening) override;
  PendingJob next(const Budget& budget) override;

 private:
  /// It throws InputError.
  [[nodiscard]] virtual std::unique_ptr<Puzzle> read(const std::vector<std::string>& operands,
                                                     std::vector<std::string>& notes) const = 0;

  std::optional<std::string> id_;
  std::vector<std::string> operands_;
};

/// This is a row in the list of puzzles.
struct PuzzleKind {
  std::string_view name;
  std::string_view operands;  ///< a word for each; the last may end in "..." or stand in brackets
  std::string_view summary;
  std::string_view details;
  std::vector<std::string_view> examples;
  std::unique_ptr<PuzzleSource> (*make_source)();
  std::vector<const HeuristicKind*> heuristics = {&heuristics::zero, &heuristics::hamming,
                                                  &heuristics::manhattan};
  /// This is what a heuristic without an algorithm asks for, if not A*.
  const Algorithm* informed_algorithm = nullptr;
  bool spreads_over_ranks = false;  ///< its source has `from_identity`
};

template <class Source>
std::unique_ptr<PuzzleSource> make_source() {
  return std::make_unique<Source>();
}

/// It gives the flag --cost, whose one choice beside `unit` is `name`.
Flag cost_flag(std::string_view name, std::string_view help, bool& is_chosen);

/// It throws an InputError that shows `form` unless there are `least` to `most` operands.
void expect_operands(const std::vector<std::string>& operands, std::size_t least, std::size_t most,
                     std::string_view form);

}  // namespace puzzlesolve
