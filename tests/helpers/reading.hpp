// Boards from text, by the command's reader and check.
#pragma once

#include <string>

#include "input/record_reader.hpp"
#include "puzzles/lloyd/text/board_check.hpp"

namespace puzzlesolve::testing {

/// Throws a Fault, here and below.
inline input::Record record_in(std::string_view bytes, const input::Expectation& expected = {}) {
  const Budget budget{Options()};
  input::Record record =
      input::RecordReader(Input::of_text(bytes, "in", budget),
                          input::RecordReader::Content::one_board, expected, nullptr)
          .next()();
  if (record.fault) throw input::Fault(*record.fault);
  return record;
}

inline lloyd::CheckedBoard read_board(std::string_view bytes) {
  return lloyd::check_board(record_in(bytes), {});
}

}  // namespace puzzlesolve::testing
