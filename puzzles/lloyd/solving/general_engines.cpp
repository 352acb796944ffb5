#include "lloyd/rules/general_space.hpp"
#include "lloyd/solving/engine_for.hpp"

namespace puzzlesolve::lloyd {

std::unique_ptr<Engine> make_general_engine(const Board& board, const Method& method,
                                            TableStore& store, detail::Monitor& monitor) {
  return engine_for<GeneralSpace>(board, method, store, monitor);
}

}  // namespace puzzlesolve::lloyd
