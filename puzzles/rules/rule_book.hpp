// All that the puzzles of one rule file share. Thread-safe.
#pragma once

#include <memory>
#include <mutex>

#include "puzzles/rules/compiled/program.hpp"
#include "puzzles/rules/group/stabiliser_chain.hpp"
#include "puzzles/rules/logic/invariants.hpp"
#include "puzzles/rules/logic/redundant_pairs.hpp"
#include "puzzles/rules/pieces/piece_model.hpp"
#include "puzzles/rules/text/rule_file.hpp"

namespace puzzlesolve::rules {

class RuleBook {
 public:
  /// It reads the rules, and compiles those that the labels allow. It throws a Fault or
  /// InputError, and at a limit.
  RuleBook(Input input, Budget& budget, const std::vector<std::string>& allowed = {})
      : RuleBook(input, allowed, Meter(budget)) {}

  /// Each rule's `origin` is the one that it undoes.
  struct Backward {
    RuleSet set;
    Program program;
  };

  struct Pruning {
    RedundantPairs pairs;
    /// Few other sequences lead to one state, so IDA* needs no table of those that it has seen.
    bool leaves_a_tree;
  };
  [[nodiscard]] const Pruning& pruning() const;
  /// It is null unless the rules only permute.
  [[nodiscard]] const StabiliserChain* chain() const;
  /// It gives the chain that decides whether this start can be solved, if there is one, and its
  /// verdict.
  [[nodiscard]] std::pair<const StabiliserChain*, StabiliserChain::Way> way_from(
      const Values& start) const;

  /// It is null unless the rules move distinct pieces, and the start has each of them once.
  [[nodiscard]] std::shared_ptr<const PieceModel> pieces_for(const Values& start,
                                                             Budget& budget) const;

  /// It gives the values with which an open goal can be filled from this start.
  [[nodiscard]] ValueCounts value_counts_for(const Values& start) const {
    return set.has_open_goal() ? ValueCounts(set.sizes, orbits, start) : ValueCounts(set.sizes);
  }

  /// It gives the file's name without its folder.
  [[nodiscard]] std::string short_name() const { return name.substr(name.find_last_of("/\\") + 1); }

  /// It throws an InputError with the rule's line, unless its promise holds in this state.
  void check_promise(std::uint32_t rule, const ByteState& state) const;

  const std::string name;
  const RuleFile whole_file;  ///< A scramble may use any of its moves.
  const std::optional<RuleFile> part_of_file;
  const RuleFile& file = part_of_file ? *part_of_file : whole_file;
  const RuleSet& set = file.set;
  const Program program;
  const DecisionTree goals;
  const BitPacker packer{set.sizes, false};
  const Orbits orbits;
  const std::uint64_t hash;
  const bool has_costs = set.has_costs();
  const bool has_promises = set.has_promises();
  const bool has_one_goal = set.goals.size() == 1 && !set.has_open_goal();

  /// Only with one goal, and where the predecessors are few enough to list.
  const std::optional<Backward> backward;
  const std::uint64_t bytes;  ///< of memory, for all of this

 private:
  RuleBook(Input& input, const std::vector<std::string>& allowed, Meter&& meter);

  mutable std::mutex mutex_;
  mutable std::optional<Pruning> pruning_;
  mutable std::optional<std::shared_ptr<const PieceModel>> pieces_;
  mutable std::optional<std::unique_ptr<const StabiliserChain>> chain_;
  mutable std::optional<std::unique_ptr<const StabiliserChain>> completed_chain_;
};

}  // namespace puzzlesolve::rules
