#include "puzzles/lloyd/exact/engine_for.hpp"

namespace puzzlesolve::lloyd {

template std::unique_ptr<Engine> engine_for<GeneralSpace>(const Board&, const Method&,
                                                          const InstructionSet&, Context&);

}  // namespace puzzlesolve::lloyd
