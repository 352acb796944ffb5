// The build without MPI.
#include "solver/cluster.hpp"

namespace puzzlesolve {

std::unique_ptr<Cluster> Cluster::join(const std::function<unsigned()>& /*threads*/) {
  return nullptr;
}

}  // namespace puzzlesolve
