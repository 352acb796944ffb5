#include "input/json_stream.hpp"

#include <nlohmann/json.hpp>

#include "input/field_values.hpp"
#include "input/piece_lists.hpp"
#include "input/sheet.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

bool is_comment_or_empty(std::string_view line) {
  return trim(line).empty() || begins_with_any(trim(line), "#") || line.starts_with("//") ||
         is_rule_line(line);
}

/// It follows the brackets of a value as its text arrives.
struct BracketCounter {
  int depth = 0;
  bool in_string = false;
  bool is_escaped = false;
  char last_mark = 0;

  /// In valid JSON an object follows one of these marks, so elsewhere it begins the next record.
  [[nodiscard]] bool is_cut_short_by(char character) const {
    return character == '{' && !in_string && depth > 0 && last_mark != '[' && last_mark != ',' &&
           last_mark != ':';
  }

  void take(char character) {
    if (in_string) {
      in_string = character != '\n' && (is_escaped || character != '"');
      is_escaped = !is_escaped && character == '\\';
      return;
    }
    in_string = character == '"';
    if (character > ' ') last_mark = character;
    depth += character == '{' || character == '['   ? 1
             : character == '}' || character == ']' ? -1
                                                    : 0;
  }
};

}  // namespace

bool begins_as_json(std::string_view text) {
  const std::string plain = plain_text(text.substr(0, 1 << 14));
  std::string_view rest = plain;
  while (rest.find('\n') != npos && is_comment_or_empty(rest.substr(0, rest.find('\n'))))
    rest.remove_prefix(rest.find('\n') + 1);
  const std::size_t first = rest.find_first_not_of(" \t\n[");
  if (first == npos || rest[first] != '{') return false;
  // A list of words in braces has no colon.
  rest = trim(rest.substr(first + 1));
  const std::size_t close = rest.find('"', 1);
  return rest.starts_with('"') && close != npos && trim(rest.substr(close + 1)).starts_with(':');
}

std::vector<Record> JsonStream::next(Input& input, const Expectation& expected) {
  try {
    if (has_failed_ || !skip_to_object(input)) return {};
    const int line = line_;
    const bool is_in_array = open_arrays_ > 0;
    Json object = take_object(input);
    if (expected.has_pictures() && is_piece(object)) {
      Json pieces = Json::array({std::move(object)});
      while (pieces.size() <= max_picture_cells && skip_to_object(input))
        pieces.push_back(take_object(input));
      object = {{"pieces", std::move(pieces)}};
    }
    std::vector<Record> records = records_in(object, line, expected);
    const bool is_on_its_line = !is_in_array && line_ == line && records.size() == 1;
    for (Record& record : records) {
      ++records_;
      record.number = is_on_its_line ? line : records_;
    }
    return records;
  } catch (const Fault& fault) {
    return {faulty_record(fault)};
  }
}

bool JsonStream::skip_to_object(Input& input) {
  for (std::string_view text = input.peek(0); !text.empty(); text = input.peek(0)) {
    const char character = text[0];
    if (character == '{') return true;
    const bool is_between_objects = std::string_view(" \t\n,[]").find(character) != npos;
    if (!is_between_objects) {
      const std::string line = plain_text(input.next_line(longest_object_).value_or(""));
      ++line_;
      if (is_comment_or_empty(line)) continue;
      throw Fault{format_text("{} is no JSON object, as the others are", in_quotes(line)),
                  line_ - 1};
    }
    line_ += character == '\n' ? 1 : 0;
    open_arrays_ += character == '[' ? 1 : character == ']' ? -1 : 0;
    input.skip(1);
  }
  has_failed_ = open_arrays_ != 0;
  if (has_failed_) throw Fault{"the JSON's brackets do not match; it may be cut short", line_};
  return false;
}

/// A faulty object costs only the lines up to the next that begins with a brace.
Json JsonStream::take_object(Input& input) {
  const int first_line = line_;
  BracketCounter brackets;
  std::string_view text = input.peek(0);
  std::size_t end = 0;
  do {
    brackets.take(text[end++]);
    if (end == text.size() && brackets.depth > 0) text = input.peek(end);
  } while (brackets.depth > 0 && brackets.depth <= deepest_json && end < text.size() &&
           end <= longest_object_ && !brackets.is_cut_short_by(text[end]));

  const auto skip = [&](std::size_t bytes) {
    line_ += static_cast<int>(std::ranges::count(text.substr(0, bytes), '\n'));
    input.skip(bytes);
  };
  try {
    if (brackets.depth > deepest_json)
      throw Fault{"the JSON is nested too deeply; write a row a line", first_line};
    if (end > longest_object_)
      throw Fault{
          format_text(
              "this object is over {}; for many boards, write an array of them, or one a line",
              size_in_words(longest_object_)),
          first_line};
    Json object = parse_json(std::string(text.substr(0, end)), first_line);
    skip(end);
    return object;
  } catch (const Fault&) {
    const std::size_t next = text.substr(0, end + 1).find("\n{");
    has_failed_ = next == npos && (brackets.depth > deepest_json || end > longest_object_);
    if (brackets.depth > 0 && end == text.size()) open_arrays_ = 0;
    skip(brackets.depth > 0 && next != npos ? next + 1 : end);
    throw;
  }
}

}  // namespace puzzlesolve::input
