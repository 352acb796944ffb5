#include "cli/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "support/budget.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {

Output::Output(std::string path) : path_(std::move(path)) {
  struct stat status {};
  if (path_ == "-" || path_ == "/dev/stdout") {
    path_ = "the output";
    stream_ = Descriptor(dup(STDOUT_FILENO));
  } else if (stat(path_.c_str(), &status) == 0 &&
             (!S_ISREG(status.st_mode) || path_ == "/dev/stderr" ||
              path_.starts_with("/dev/fd/"))) {
    stream_ = Descriptor(open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  } else {
    // The trial copy goes at once, so that a process that is killed leaves nothing behind.
    const AtomicFile trial(path_);
    return;
  }
  if (!stream_ && stop_requested) throw Stopped{Stop::cancelled};
  if (!stream_) throw SystemError(fmt::format("cannot write {}: {}", path_, last_error()));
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
    const ssize_t written = write(stream_.number(), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EPIPE) {
      throw ClosedPipe();
    } else if (errno == EAGAIN) {
      pollfd wait{stream_.number(), POLLOUT, 0};
      poll(&wait, 1, 50);
    } else if (errno != EINTR) {
      throw SystemError(fmt::format("cannot write {}: {}", path_, last_error()));
    }
    if (!bytes.empty() && stop_requested) throw Stopped{Stop::cancelled};
  }
}

bool Output::is_terminal() const { return stream_ && isatty(stream_.number()) != 0; }

bool Output::takes_colour() const { return stream_ && cli::takes_colour(stream_.number()); }

}  // namespace puzzlesolve::cli
