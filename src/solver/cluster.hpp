// The other processes of an MPI job, as servers that answer requests. The leader is rank 0. Nothing
// here knows what a request means.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace puzzlesolve {

class Cluster {
 public:
  using Handler = std::function<std::string(const std::string& request)>;

  /// This is what a process was started with. Processes share the work only if they agree on it.
  struct Offer {
    std::uint64_t threads;
    std::uint64_t command;  ///< a checksum, here and below
    std::uint64_t input;    ///< 0 if the process has none of its own to look at
  };

  /// It gives every process calls it once. It is null if no MPI launcher started it and, with a
  /// note, if the processes cannot work together.
  static std::unique_ptr<Cluster> join(const std::function<Offer()>& offer,
                                       const std::function<void(std::string_view)>& note);

  /// The leader's destructor dismisses the others.
  virtual ~Cluster() = default;

  [[nodiscard]] virtual bool is_leader() const = 0;

  /// On the leader, it counts the others' threads.
  [[nodiscard]] virtual unsigned remote_threads() const = 0;
  /// On the leader, from any thread, it has the least busy process answer. It gives up, with
  /// nothing, once `go_on` returns false.
  virtual std::optional<std::string> call(std::string request,
                                          const std::function<bool()>& go_on) = 0;

  /// On the others, it answers requests until it is dismissed, and then calls `stop`. If the
  /// handler throws, the whole job ends with an error.
  virtual void serve(const Handler& handler, const std::function<void()>& stop) = 0;
};

}  // namespace puzzlesolve
