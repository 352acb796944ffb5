// Boards from text, by the command's reader and check.
#pragma once

#include <string>

#include "input/record_reader.hpp"
#include "puzzles/lloyd/text/board_check.hpp"
#include "support/random.hpp"

namespace puzzlesolve::testing {

/// Throws a Fault, here and below.
inline input::Record record_in(std::string_view bytes, input::Expectation expected = {}) {
  if (!expected.check) expected.check = [](const input::Record& /*record*/) { return true; };
  const Budget budget{Options()};
  input::Record record =
      input::RecordReader(Input::of_text(bytes, "in", budget),
                          input::RecordReader::Content::one_board, expected, nullptr)
          .next()();
  if (record.fault) throw input::Fault(*record.fault);
  return record;
}

inline lloyd::CheckedBoard read_board(std::string_view bytes, const input::BoardSpec& options = {},
                                      input::Expectation expected = {}) {
  expected.check = [&](const input::Record& record) { return lloyd::check_board(record, options); };
  return std::any_cast<lloyd::CheckedBoard>(record_in(bytes, expected).checked);
}

/// As the only line of a list.
inline input::Record record_in_line(std::string_view line) {
  const input::Expectation expected{
      .check = [](const input::Record& record) { return lloyd::check_board(record, {}); }};
  return input::List(expected).read({line, 1});
}

/// With other line ends, and as UTF-8 with or without a mark, or as UTF-16 in either byte order.
inline std::string saved(const std::string& text, Random& random) {
  const std::array<std::string_view, 3> line_ends = {"\n", "\r\n", "\r"};
  const std::string_view line_end = line_ends[random.below(3)];
  std::string bytes;
  for (const char character : text)
    bytes += character == '\n' ? line_end : std::string_view(&character, 1);
  const std::uint64_t encoding = random.below(4);
  if (encoding < 2 ||
      std::any_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) != 0; })) {
    return encoding == 0 ? "\xEF\xBB\xBF" + bytes : bytes;
  }
  std::string wide = encoding == 2 ? "\xFF\xFE" : "\xFE\xFF";
  for (const char byte : bytes)
    wide += encoding == 2 ? std::string{byte, '\0'} : std::string{'\0', byte};
  return wide;
}

}  // namespace puzzlesolve::testing
