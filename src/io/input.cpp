#include "io/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "common/errors.hpp"
#include "common/words.hpp"
#include "io/signals.hpp"

namespace puzzlesolve::cli {

Input::Input(const std::string& path)
    : name_(path == "-" ? "stdin" : to_utf8(path)),
      file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (stop_requested) throw Interrupted();
  struct stat status {};
  if (!file_ || fstat(file_.number(), &status) != 0) {
    const std::string cause = last_error();
    const bool looks_like_board =
        path.find_first_not_of("0123456789 ,/._[]") == std::string::npos && path.size() > 6;
    throw InputError(concat("cannot read ", name_, ": ", cause,
                            looks_like_board ? "; to give the board itself, use --board" : ""));
  }
  if (S_ISDIR(status.st_mode)) throw InputError(concat("cannot read ", name_, ": it is a folder"));
  regular_ = S_ISREG(status.st_mode);
}

bool Input::is_terminal() const { return isatty(file_.number()) != 0; }

void Input::read_more() {
  // The signal may go to another thread, so a wait must not rely on being interrupted.
  constexpr int patience_ms = 50;
  for (pollfd wait{file_.number(), POLLIN, 0};
       !stop_requested && !regular_ && poll(&wait, 1, patience_ms) <= 0;) {
  }
  if (stop_requested) throw Interrupted();
  std::array<char, 1 << 15> chunk;
  const ssize_t got = read(file_.number(), chunk.data(), chunk.size());
  if (got < 0 && (errno == EINTR || errno == EAGAIN)) return;
  if (got < 0) throw SystemError(concat("cannot read ", name_, ": ", last_error()));
  text_.erase(0, std::exchange(taken_, 0));
  decoder_.feed({chunk.data(), static_cast<std::size_t>(got)}, text_);
  ended_ = got == 0;
  if (ended_) decoder_.finish(text_);
}

std::string_view Input::peek(std::size_t bytes) {
  while (!ended_ && text_.size() - taken_ <= bytes) read_more();
  return std::string_view(text_).substr(taken_);
}

std::optional<std::string> Input::next_line(std::size_t longest) {
  ++line_number_;
  for (std::size_t searched = 0;; read_more()) {
    const std::string_view rest = std::string_view(text_).substr(taken_);
    const std::size_t end = std::min(rest.find('\n', searched), rest.size());
    if (end > longest) {
      throw InputError(concat(name_, ", line ", line_number_, ": it is over ",
                              size_in_words(longest), ", too long for a board"));
    }
    if (rest.empty() && ended_) return std::nullopt;
    if (end < rest.size() || ended_) {
      taken_ += std::min(end + 1, rest.size());
      return std::string(rest.substr(0, end));
    }
    searched = end;
  }
}

}  // namespace puzzlesolve::cli
