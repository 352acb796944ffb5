// The group of the permutations that some rules make, as a chain of stabilisers (Sims, 1970). Level
// k of the chain has the permutations that leave the first k places alone. For each place from
// which they can bring a value to place k, it keeps one that does.
#pragma once

#include <memory>

#include "puzzles/rules/logic/rule_set.hpp"

namespace puzzlesolve::rules {

/// Each place gets the value of the place that stands at its index.
using Permutation = std::vector<std::uint8_t>;

/// It rearranges `values`, which may be a permutation that came before. `result` must be a third
/// object.
inline void permute(const Values& values, const Permutation& by, Values& result) {
  const std::size_t size = by.size();
  result.resize(size);
  const std::uint8_t* const from = values.data();
  const std::uint8_t* const sources = by.data();
  std::uint8_t* const to = result.data();
  for (std::size_t place = 0; place < size; ++place) to[place] = from[sources[place]];
}

inline void invert(const Permutation& permutation, Permutation& result) {
  result.resize(permutation.size());
  for (std::size_t place = 0; place < result.size(); ++place)
    result[permutation[place]] = static_cast<std::uint8_t>(place);
}

/// It gives the size if the permutation moves nothing.
inline std::size_t first_moved(const Permutation& permutation) {
  std::size_t place = 0;
  while (place < permutation.size() && permutation[place] == place) ++place;
  return place;
}

Permutation identity(std::size_t places);

/// It has the value that each place must get, if it must get any.
using Wanted = std::vector<std::optional<std::uint8_t>>;

class StabiliserChain {
 public:
  /// It is null unless all rules only permute, and the chain can be proved complete with little
  /// work.
  static std::unique_ptr<const StabiliserChain> of(const RuleSet& set);

  /// A place is a position, counted in the order in which the chain solves them.
  [[nodiscard]] Values by_place(const Values& state) const;

  struct Way {
    enum class Kind : std::uint8_t { found, none, undecided };
    Kind kind;
    std::size_t goal = 0;
    Permutation permutation = {};  ///< It takes the start to that goal, if a way is found.
  };
  /// Equal values leave choices. If those are too many to try, the way stays undecided.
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
  [[nodiscard]] Way way_to(std::size_t goal, const Values& start, std::uint64_t& tries_left) const;

  Permutation positions_;  ///< They go by place.
  std::vector<Level> levels_;
  std::uint64_t work_ = 0;
};

}  // namespace puzzlesolve::rules
