// The build without MPI.
#include "cluster/cluster.hpp"

namespace puzzlesolve::cli {

std::unique_ptr<Cluster> Cluster::join(const std::function<unsigned()>& /*threads*/) {
  return nullptr;
}

}  // namespace puzzlesolve::cli
