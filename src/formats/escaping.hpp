// Users' text stays text: in JSON, CSV, HTML, Markdown and DOT. Invalid UTF-8 is made valid.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace puzzlesolve {

/// The text comes without its quotes. It is also safe inside an HTML script element.
std::string json_text(std::string_view text);
inline bool is_plain_in_json(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char byte) {
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\' && byte != '<';
  });
}

/// It gives what goes before and after a field: quotes, and an apostrophe where a spreadsheet would
/// run it.
std::pair<std::string, std::string> csv_guards(std::string_view text);
std::string csv_field(std::string_view text);
std::string html_text(std::string_view text);
std::string markdown_text(std::string_view text);
/// The text comes without its quotes.
std::string dot_text(std::string_view text);

}  // namespace puzzlesolve
