#include "support/writer.hpp"

namespace puzzlesolve {

void Writer::append_formatted(fmt::string_view format, fmt::format_args arguments) {
  fmt::vformat_to(fmt::appender(buffer_), format, arguments);
}

}  // namespace puzzlesolve
