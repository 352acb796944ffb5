// The build without MPI.
#include "solver/cluster.hpp"
#include "support/os/os.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

std::unique_ptr<Cluster> Cluster::join(const std::function<Offer()>& /*offer*/,
                                       const std::function<void(std::string_view)>& note) {
  if (to_integer(os::environment("OMPI_COMM_WORLD_SIZE")) > 1 ||
      to_integer(os::environment("PMI_SIZE")) > 1 || to_integer(os::environment("PMIX_RANK")) > 0)
    note("this build has no MPI, so each rank does all of its work alone");
  return nullptr;
}

}  // namespace puzzlesolve
