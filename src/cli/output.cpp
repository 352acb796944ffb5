#include "cli/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>

#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "support/budget.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {

Output::Output(std::string path) : path_(std::move(path)) {
  struct stat status {};
  // Opening such a name anew would give a position of its own in the file, or replace the file.
  if (const std::optional<int> inherited = path_ == "-" ? STDOUT_FILENO : descriptor_named(path_)) {
    if (path_ == "-") path_ = "the output";
    stream_ = Descriptor(dup(*inherited));
  } else if (stat(path_.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
    stream_ = Descriptor(open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  } else {
    // The trial copy goes at once, so that a process that is killed leaves nothing behind.
    const AtomicFile trial(path_);
    return;
  }
  if (!stream_ && stop_requested) throw Stopped{Stop::cancelled};
  if (!stream_) throw SystemError(format_text("cannot write {}: {}", path_, last_error()));
  is_terminal_ = isatty(stream_.number()) != 0;
  may_block_ = fstat(stream_.number(), &status) != 0 || is_terminal_ ||
               !(S_ISREG(status.st_mode) || S_ISCHR(status.st_mode));
}

void Output::deliver(std::string_view text, bool more_follows) {
  if (more_follows && stop_requested) throw Stopped{Stop::cancelled};
  if (stream_) {
    clear_progress();
    write_to_stream(text);
  } else {
    if (!file_) file_ = std::make_unique<AtomicFile>(path_);
    file_->write(text);
  }
}

void Output::commit() {
  flush();
  if (file_) file_->commit(true);
}

void Output::write_to_stream(std::string_view bytes) const {
  while (!bytes.empty()) {
    // The signal may go to another thread, so no write may wait for the reader.
    constexpr int patience_ms = 30;
    if (pollfd wait{stream_.number(), POLLOUT, 0}; may_block_ && poll(&wait, 1, patience_ms) <= 0) {
      if (stop_requested) throw Stopped{Stop::cancelled};
      continue;
    }
    const ssize_t written =
        write(stream_.number(), bytes.data(),
              std::min<std::size_t>(bytes.size(), may_block_ ? PIPE_BUF : SIZE_MAX));
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EPIPE) {
      throw ClosedPipe();
    } else if (errno != EINTR && errno != EAGAIN) {
      throw SystemError(format_text("cannot write {}: {}", path_, last_error()));
    }
  }
}

bool Output::takes_colour() const { return is_terminal_ && cli::takes_colour(stream_.number()); }

}  // namespace puzzlesolve::cli
