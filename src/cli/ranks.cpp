#include "cli/ranks.hpp"

#include <filesystem>

#include "cli/commands/commands.hpp"
#include "cli/terminal.hpp"
#include "solver/remote.hpp"
#include "support/bytes.hpp"
#include "support/errors.hpp"

namespace puzzlesolve::cli {

Rank::Rank(const std::vector<std::string>& words) {
  cluster_ = Cluster::join([&] { return offer_for(words); }, print_requested_note);
}

Cluster::Offer Rank::offer_for(const std::vector<std::string>& words) {
  Cluster::Offer offer{0, checksum(ByteWriter()(words).bytes()), 0};
  try {
    Invocation invocation = read_invocation(words);
    if (invocation.kind == nullptr) return offer;
    // One name may be another file for each rank.
    for (const std::string& path : invocation.source->input_paths(invocation.operands)) {
      constexpr std::size_t sample = 1 << 24;
      const std::string name = path == "-" ? "/dev/stdin" : path;
      if (const File file = File::open_regular(name))
        offer.input ^= checksum(file.read_start(sample)) + file.size();
      if (std::error_code error; std::filesystem::is_fifo(os::path_of(name), error))
        has_piped_input_ = true;
    }
    if (!invocation.kind->spreads_over_ranks || invocation.command->action != action::solve)
      return offer;
    offer.threads = invocation.resources.threads;
    shared_ = std::move(invocation);
  } catch (const InputError&) {
    // The leader meets the same error, and tells of it.
    shared_.reset();
  }
  return offer;
}

void Rank::help() {
  os::ignore_stop_requests();
  if (has_piped_input_)
    print_requested_note(
        "only the first rank's input is read, and this rank's pipe is not; for a board of its own, "
        "give each rank a file");
  if (!shared_) return cluster_->serve(nullptr, [] {});
  if (!shared_->quiet) shared_->resources.on_note = print_note;
  Resources resources(shared_->resources);
  serve_leader(*cluster_, *shared_->kind, *shared_->source, shared_->request, resources);
}

}  // namespace puzzlesolve::cli
