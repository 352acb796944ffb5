#include "cli/output.hpp"

#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "support/budget.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {

Output::Output(std::string path) : path_(std::move(path)) {
  std::optional<File> stream =
      path_ == "-" ? File::standard(os::Stream::output) : File::open_stream(path_);
  if (!stream) {
    // The trial copy goes at once, so that a process that is killed leaves nothing behind.
    const AtomicFile trial(path_);
    return;
  }
  if (path_ == "-") path_ = "the output";
  if (!*stream && stop_requested) throw Stopped{Stop::cancelled};
  if (!*stream) throw SystemError(format_text("cannot write {}: {}", path_, os::last_error()));
  stream_ = std::move(*stream);
  is_terminal_ = stream_.kind() == File::Kind::terminal;
  may_block_ = is_terminal_ || stream_.kind() == File::Kind::pipe;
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
    const auto [end, written] = stream_.write_some(bytes, may_block_);
    if (end == os::Transfer::End::reader_gone) throw ClosedPipe();
    if (end == os::Transfer::End::failed)
      throw SystemError(format_text("cannot write {}: {}", path_, os::last_error()));
    if (end == os::Transfer::End::try_again && stop_requested) throw Stopped{Stop::cancelled};
    bytes.remove_prefix(written);
  }
}

bool Output::takes_colour() const { return is_terminal_ && cli::takes_colour(stream_); }

}  // namespace puzzlesolve::cli
