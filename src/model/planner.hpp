// Which searches to run on a puzzle. Only the solver calls this.
#pragma once

#include <cmath>

#include "model/approximator.hpp"
#include "model/request.hpp"

namespace puzzlesolve {

struct Stage {
  Method method;
  /// The stage ends after this many nodes, counted from the plan's first.
  std::uint64_t node_budget = unlimited;
  /// A higher level is stronger, and costs more to set up. Checkpoints store it, and a batch starts
  /// its later puzzles on the level that the earlier ones have paid for.
  unsigned level = 0;
};

/// A named algorithm is a plan of one stage, and a Planner makes the plan for `auto`.
struct Plan {
  /// The next runs when one has used up its nodes or, unless it deepens, the memory.
  std::vector<Stage> stages;

  /// This says what the puzzle's Approximator does.
  enum class Approximation : std::uint8_t {
    none,
    /// It finds a solution first, and shortens that if no stage finds a shortest one.
    first,
    /// It looks for a solution only when the stages have ended without an answer. If it finds none,
    /// the plan for a proof runs after all.
    after_proof,
    /// It tries for each of IDA*'s bounds, which may spare the last and largest iteration.
    at_each_bound,
  };
  Approximation approximation = Approximation::none;
  /// Where nobody knows what a node costs, this ends a proof that comes first.
  double seconds_of_proof = Limits().seconds;
  /// A review may spend so many nodes on all its proofs together.
  std::uint64_t nodes_in_reach = unlimited;
};

/// A checkpoint or a watched search asks for the proof as plainly as `--optimal` does.
inline bool wants_only_a_proof(const Request& request, const Context& context) {
  return request.must_prove || request.checkpoint || context.watch;
}

inline Plan plan_of_one(const Method& method) { return {{{method}}}; }

/// This is one way to search, with the tables that it needs. The two costs may be in any one unit.
struct Level {
  Method method;
  double cost_per_node;
  std::optional<double> cost_of_tables;  ///< It is empty if they cannot be had.
};

/// A search goes on to the level whose tables are cheapest, once it has itself cost that much. So
/// an easy puzzle never waits for tables, and a hard one wastes at most about half its time. The
/// stages begin at `first`, or lower if that cannot be had, and end when `most_cost` is spent.
std::vector<Stage> stages_that_repay_tables(std::span<const Level> levels, unsigned first,
                                            double most_cost = INFINITY);

/// As it stands, it runs one method on every puzzle.
class Planner {
 public:
  explicit Planner(Method usual = {}) : usual_(usual) {}
  virtual ~Planner() = default;

  /// It says what `auto` does. The plan begins at `first_level`, or lower if that is out of reach.
  [[nodiscard]] virtual Plan plan(const Request& request, unsigned first_level,
                                  const Context& context) const;
  /// It says in words what the heuristic needs and this puzzle lacks, if anything.
  [[nodiscard]] virtual std::optional<std::string> unmet_need(
      const HeuristicKind& /*heuristic*/) const {
    return std::nullopt;
  }
  /// A comparison adds this to its usual heuristics, if there is a stronger one than those.
  [[nodiscard]] virtual const HeuristicKind* strongest_heuristic() const { return nullptr; }
  /// It says why it is no use to begin, if that is so.
  [[nodiscard]] virtual std::optional<std::string> refusal() const { return std::nullopt; }

  [[nodiscard]] virtual bool can_approximate() const { return false; }
  [[nodiscard]] virtual std::unique_ptr<Approximator> approximator(BestSoFar& /*best*/,
                                                                   Context& /*context*/) const {
    return nullptr;
  }
  /// This much is known of the optimum without a search.
  [[nodiscard]] virtual Cost lower_bound() const { return 0; }
  /// It tells whether each move can be taken back at the same cost.
  [[nodiscard]] virtual bool can_undo_moves() const { return false; }
  /// The puzzle, its replay and an engine take about this much memory before any search.
  [[nodiscard]] virtual std::uint64_t footprint() const { return 0; }
  /// The plans of one family's puzzles have the same levels.
  [[nodiscard]] virtual std::string family() const { return {}; }

 private:
  Method usual_;
};

}  // namespace puzzlesolve
