// Users' text stays text: in JSON, CSV, HTML, Markdown and DOT. Invalid UTF-8 is made valid.
#pragma once

#include <string>
#include <string_view>

namespace puzzlesolve::cli {

/// With its quotes. It is also safe inside an HTML script element.
std::string json_string(std::string_view text);
/// What a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_field(std::string_view text);
std::string html_text(std::string_view text);
std::string markdown_text(std::string_view text);
/// Without its quotes.
std::string dot_text(std::string_view text);

/// `[a,b,c]`, where `show` turns an item into JSON.
template <class Items, class Show>
std::string json_list(const Items& items, Show&& show) {
  std::string text = "[";
  for (const auto& item : items) {
    if (text.size() > 1) text += ',';
    text += show(item);
  }
  return text + "]";
}

template <class Numbers>
std::string json_numbers(const Numbers& numbers) {
  return json_list(numbers, [](auto number) { return std::to_string(number); });
}

}  // namespace puzzlesolve::cli
