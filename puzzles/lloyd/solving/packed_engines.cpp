#include "lloyd/rules/packed_space.hpp"
#include "lloyd/solving/engine_for.hpp"

namespace puzzlesolve::lloyd {

std::unique_ptr<Engine> make_packed_engine(const Board& board, const Method& method,
                                           TableStore& store, detail::Monitor& monitor) {
  return engine_for<PackedSpace>(board, method, store, monitor);
}

}  // namespace puzzlesolve::lloyd
