#include "input/spec.hpp"

#include "support/words.hpp"

namespace puzzlesolve::input {

std::string Fault::describe(std::string_view source) const {
  return line > 0 ? format_text("{}, line {}: {}", source, line, message)
                  : format_text("{}: {}", source, message);
}

std::string Size::name() const { return format_text("{}x{}", width, height); }

}  // namespace puzzlesolve::input
