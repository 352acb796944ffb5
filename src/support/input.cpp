#include "support/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

Input::Input(const std::string& path, const Budget& budget)
    : budget_(&budget),
      name_(path == "-" ? "stdin" : to_utf8(path)),
      file_(path == "-" ? dup(STDIN_FILENO)
                        : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  budget.check();
  struct stat status {};
  if (!file_ || fstat(file_.number(), &status) != 0) {
    const std::string cause = last_error();
    const bool looks_like_board =
        path.find_first_not_of("0123456789 ,/._[]") == std::string::npos && path.size() > 6;
    throw InputError(
        format_text("cannot read {}: {}{}", name_, cause,
                    looks_like_board ? "; to give the board itself, use --board" : ""));
  }
  if (S_ISDIR(status.st_mode))
    throw InputError(format_text("cannot read {}: it is a folder", name_));
  if ((fcntl(file_.number(), F_GETFL) & O_ACCMODE) == O_WRONLY)
    throw InputError(format_text("cannot read {}: it is closed", name_));
  regular_ = S_ISREG(status.st_mode);
}

Input Input::of_text(std::string_view bytes, std::string name, const Budget& budget) {
  Input input(budget, std::move(name));
  for (const std::string_view piece : {bytes, std::string_view()})
    input.decoder_.feed(piece, input.name_, input.text_);
  input.ended_ = true;
  return input;
}

std::string Input::take_some() {
  std::string_view text = peek(4);
  // The last character may not have all its bytes yet.
  for (int tail = 0; !ended_ && tail < 4 && (text.back() & 0x80) != 0; ++tail) {
    const bool begins_character = (text.back() & 0x40) != 0;
    text.remove_suffix(1);
    if (begins_character) break;
  }
  taken_ += text.size();
  return std::string(text);
}

bool Input::more_arrives(double seconds) {
  pollfd wait{file_.number(), POLLIN, 0};
  if (ended_ || poll(&wait, 1, static_cast<int>(1000 * seconds)) == 0) return false;
  read_more();
  return true;
}

bool Input::is_terminal() const { return isatty(file_.number()) != 0; }

void Input::read_more() {
  // The signal may go to another thread, so a wait must not rely on being interrupted.
  constexpr int patience_ms = 50;
  for (pollfd wait{file_.number(), POLLIN, 0};
       budget_->due() == Stop::none && !regular_ && poll(&wait, 1, patience_ms) <= 0;) {
  }
  budget_->check();
  std::array<char, 1 << 15> chunk;
  const ssize_t got = read(file_.number(), chunk.data(), chunk.size());
  if (got < 0 && (errno == EINTR || errno == EAGAIN)) return;
  if (got < 0) throw SystemError(format_text("cannot read {}: {}", name_, last_error()));
  text_.erase(0, taken_);
  taken_ = 0;
  decoder_.feed({chunk.data(), static_cast<std::size_t>(got)}, name_, text_);
  ended_ = got == 0;
}

std::string_view Input::peek(std::size_t bytes) {
  while (!ended_ && text_.size() - taken_ <= bytes) read_more();
  return std::string_view(text_).substr(taken_);
}

std::optional<std::string> Input::next_line(std::size_t longest) {
  if (in_long_line_) skip_line(16 * longest);
  in_long_line_ = false;
  ++line_number_;
  for (std::size_t searched = 0;; read_more()) {
    const std::string_view rest = std::string_view(text_).substr(taken_);
    const std::size_t end = std::min(rest.find('\n', searched), rest.size());
    if (rest.empty() && ended_) return std::nullopt;
    in_long_line_ = end > longest;
    if (in_long_line_) return std::string(rest.substr(0, longest + 1));
    if (end < rest.size() || ended_) {
      taken_ += std::min(end + 1, rest.size());
      return std::string(rest.substr(0, end));
    }
    searched = end;
  }
}

void Input::skip_line(std::size_t longest_in_stream) {
  for (std::size_t skipped = 0;; read_more()) {
    const std::size_t end = text_.find('\n', taken_);
    skipped += text_.size() - taken_;
    taken_ = end == std::string::npos ? text_.size() : end + 1;
    if (end != std::string::npos || ended_) return;
    if (!regular_ && skipped > longest_in_stream) {
      throw InputError(format_text("{}, line {}: it shows no end, so the rest is not read", name_,
                                   line_number_));
    }
  }
}

}  // namespace puzzlesolve
