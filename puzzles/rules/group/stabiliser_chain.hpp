// The group of the permutations that some rules make, as a chain of stabilisers (Sims, 1970). Level
// k of the chain has the permutations that leave the first k places alone. For each place from
// which they can bring a value to place k, it keeps one that does.
#pragma once

#include <memory>

#include "puzzles/rules/group/permutation.hpp"
#include "support/random.hpp"

namespace puzzlesolve::rules {

inline constexpr std::size_t max_generators = 1024;

/// It has the value that each place must get, if it must get any.
using Wanted = std::vector<std::optional<std::uint8_t>>;

class StabiliserChain {
 public:
  /// It is null unless all rules only permute. It is made from random permutations, so it may
  /// lack a few entries, unless it `is_complete`.
  static std::unique_ptr<const StabiliserChain> of(const RuleSet& set);
  /// It gives a chain that is proved complete, or null if that would take too long.
  [[nodiscard]] std::unique_ptr<const StabiliserChain> completed() const;
  [[nodiscard]] bool is_complete() const { return is_complete_; }

  /// It rearranges the state by a permutation that is drawn uniformly from the chain.
  [[nodiscard]] Values shuffled(const Values& state, Random& random) const;

  /// A place is a position, counted in the order in which the chain solves them.
  [[nodiscard]] Values by_place(const Values& state) const;

  struct Way {
    enum class Kind : std::uint8_t { found, none, undecided };
    Kind kind;
    std::size_t goal = 0;
    Permutation permutation = {};  ///< It takes the start to that goal, if a way is found.
  };
  /// Equal values leave choices. If those are too many to try, the way may stay undecided. Only in
  /// a complete chain does `none` prove that there is none.
  [[nodiscard]] Way way_from(const Values& start) const;

  [[nodiscard]] std::size_t places() const { return positions_.size(); }
  [[nodiscard]] bool can_bring(std::size_t source, std::size_t level) const {
    return !levels_[level].bringers[source].empty();
  }

  std::vector<Permutation> moves;  ///< There is one for each rule.
  std::vector<Wanted> goals;

 private:
  struct Level {
    std::vector<Permutation> generators;
    std::vector<Permutation> bringers;  ///< They go by source, and are empty where there is none.
    std::vector<Permutation> inverses;
  };
  /// This is a generator of a level, which is still to be played before one of its bringers.
  struct Product {
    std::size_t level;
    std::size_t generator;
    std::size_t source;
  };

  StabiliserChain(const RuleSet& set, const std::vector<Permutation>& by_position);

  void clear();
  bool fill_at_random();
  bool complete();
  std::size_t sift(Permutation& permutation, std::size_t level);
  void add_bringer(const Permutation& permutation, std::size_t level);
  void add_generator(const Permutation& permutation, std::size_t level, std::vector<Product>& due);
  [[nodiscard]] Way way_to(std::size_t goal, const Values& start, std::uint64_t& tries_left,
                           const Permutation& sources) const;

  Permutation positions_;  ///< They go by place.
  std::vector<Level> levels_;
  std::uint64_t work_ = 0;
  bool is_complete_ = false;
};

}  // namespace puzzlesolve::rules
