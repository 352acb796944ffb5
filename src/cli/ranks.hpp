// This process's part in an MPI job.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/invocation.hpp"
#include "solver/cluster.hpp"

namespace puzzlesolve::cli {

class Rank {
 public:
  explicit Rank(const std::vector<std::string>& words);

  /// It is null if the process works alone.
  [[nodiscard]] Cluster* cluster() const { return cluster_.get(); }
  [[nodiscard]] bool is_helper() const { return cluster_ && !cluster_->is_leader(); }
  /// Until the leader is done.
  void help();

 private:
  Cluster::Offer offer_for(const std::vector<std::string>& words);

  std::optional<Invocation> shared_;  ///< if it is a solve in which others can help
  bool has_piped_input_ = false;
  std::unique_ptr<Cluster> cluster_;
};

}  // namespace puzzlesolve::cli
