#include "input/json_stream.hpp"

#include <nlohmann/json.hpp>

#include <set>

#include "input/fields.hpp"
#include "input/lists.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

constexpr int deepest = 16;

/// Typographic spaces and quotes mean something only inside a string.
Json parsed(const std::string& text, int line) {
  std::vector<std::set<std::string>> names;  // of each object that is open
  const auto refuse_repeats = [&](int /*depth*/, Json::parse_event_t event, const Json& name) {
    if (event == Json::parse_event_t::object_start) names.emplace_back();
    if (event == Json::parse_event_t::object_end) names.pop_back();
    if (event == Json::parse_event_t::key && !names.back().insert(name.get<std::string>()).second)
      throw Fault{
          format_text("the field {} stands twice; remove one", in_quotes(name.get<std::string>())),
          line};
    return true;
  };
  const std::string valid = to_utf8(text);
  try {
    return Json::parse(Json::accept(valid, true) ? valid : plain_text(text), refuse_repeats, true,
                       true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw Fault{
        format_text("this is not valid JSON: {}", message.substr(message.find(": ") + 2, 160)),
        line};
  }
}

}  // namespace

bool begins_as_json(std::string_view text) {
  const std::string plain = plain_text(text.substr(0, 1 << 14));
  std::string_view rest = plain;
  while (rest.find('\n') != npos && is_filler(rest.substr(0, rest.find('\n')), {}))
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
    std::vector<Record> records = records_in(parsed(take_object(input), line), line, expected);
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
      if (is_filler(line, {})) continue;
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

/// Up to its closing brace. One that is left open ends where a line begins another.
std::string JsonStream::take_object(Input& input) {
  const int first_line = line_;
  std::string object;
  int depth = 0;
  bool in_string = false;
  bool is_escaped = false;
  for (std::string_view text = input.peek(0); !text.empty(); text = input.peek(0)) {
    for (const char character : text) {
      const bool begins_another = character == '{' && line_ == first_line + 1 &&
                                  object.ends_with('\n') && object.size() > 20;
      if (begins_another && trim(object).back() != '[') return object;
      object += character;
      input.skip(1);
      line_ += character == '\n' ? 1 : 0;
      if (in_string) {
        in_string = character != '\n' && (is_escaped || character != '"');
        is_escaped = !is_escaped && character == '\\';
        continue;
      }
      in_string = character == '"';
      depth += character == '{' || character == '['   ? 1
               : character == '}' || character == ']' ? -1
                                                      : 0;
      if (depth == 0) return object;
      if (depth > deepest) break;
    }
    has_failed_ = depth > deepest || object.size() > longest_object_;
    if (depth > deepest) throw Fault{"the JSON is nested too deeply; write a row a line", line_};
    if (has_failed_)
      throw Fault{
          format_text(
              "this object is over {}; for many boards, write an array of them, or one a line",
              size_in_words(longest_object_)),
          first_line};
  }
  open_arrays_ = 0;
  return object;
}

}  // namespace puzzlesolve::input
