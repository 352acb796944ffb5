#include "library/numbered_space.hpp"

#include "puzzles/own/own_puzzle.hpp"

namespace puzzlesolve {

NumberedSpace::NumberedSpace() {
  static const Searches searches{own::kind(), own::make_puzzle};
  searches_ = &searches;
}

}  // namespace puzzlesolve
