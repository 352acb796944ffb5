// Where results go: standard output, a device or a pipe as they come, or a file that is replaced
// only once they are complete.
#pragma once

#include <memory>

#include "support/files.hpp"
#include "support/writer.hpp"

namespace puzzlesolve::cli {

/// It throws SystemError, ClosedPipe or `Stopped`.
class Output : public Writer {
 public:
  /// "-" is standard output. A file that cannot be written is refused now, before any search.
  explicit Output(std::string path = "-");

  /// Without this, a file stays as it was.
  void commit();

  [[nodiscard]] bool is_terminal() const { return is_terminal_; }
  [[nodiscard]] bool takes_colour() const;

 private:
  void deliver(std::string_view text, bool more_follows) override;
  void write_to_stream(std::string_view bytes) const;

  std::string path_;
  File stream_;
  bool may_block_ = false;
  bool is_terminal_ = false;
  std::unique_ptr<AtomicFile> file_;
};

}  // namespace puzzlesolve::cli
