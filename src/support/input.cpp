#include "support/input.hpp"

#include <array>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

Input::Input(const std::string& path, const Budget& budget)
    : budget_(&budget),
      name_(path == "-" ? "stdin" : to_utf8(path)),
      file_(path == "-" ? File::standard(os::Stream::input) : File::open_to_read(path)) {
  budget.check();
  if (!file_) {
    const std::string cause = os::last_error();
    const bool looks_like_board =
        path.find_first_not_of("0123456789 ,/._[]") == std::string::npos && path.size() > 6;
    throw InputError(
        format_text("cannot read {}: {}{}", name_, cause,
                    looks_like_board ? "; to give the board itself, use --board" : ""));
  }
  if (file_.kind() == File::Kind::folder)
    throw InputError(format_text("cannot read {}: it is a folder", name_));
  if (!file_.can_be_read()) throw InputError(format_text("cannot read {}: it is closed", name_));
  regular_ = file_.kind() == File::Kind::regular;
}

Input Input::of_text(std::string_view bytes, std::string name, const Budget& budget) {
  Input input(budget, std::move(name));
  for (const std::string_view piece : {bytes, std::string_view()})
    input.decoder_.feed(piece, input.name_, input.text_);
  input.ended_ = true;
  return input;
}

bool Input::is_terminal() const { return file_.kind() == File::Kind::terminal; }

void Input::read_more() {
  // The signal may go to another thread, so a wait must not rely on being interrupted.
  constexpr int patience_ms = 50;
  do {
    budget_->check();
  } while (!regular_ && !file_.becomes_readable(patience_ms));
  std::array<char, 1 << 15> chunk;
  const auto [end, got] = file_.read_some(chunk.data(), chunk.size());
  if (end == os::Transfer::End::try_again) return;
  if (end != os::Transfer::End::done)
    throw SystemError(format_text("cannot read {}: {}", name_, os::last_error()));
  text_.erase(0, taken_);
  taken_ = 0;
  decoder_.feed({chunk.data(), got}, name_, text_);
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
