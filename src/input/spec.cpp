#include "input/spec.hpp"

#include <algorithm>

#include "support/words.hpp"

namespace puzzlesolve::input {

std::string Fault::describe(std::string_view source) const {
  return line > 0 ? format_text("{}, line {}: {}", source, line, message)
                  : format_text("{}: {}", source, message);
}

std::ptrdiff_t CellGrid::count(std::string_view cell) const {
  return std::ranges::count(cells, cell);
}

std::string Size::name() const { return format_text("{}x{}", width, height); }

std::vector<std::string_view> clauses_of(std::string_view variant) {
  std::vector<std::string_view> clauses;
  for (const std::string_view clause : split(variant, ";")) {
    if (!trim(clause).empty()) clauses.push_back(trim(clause));
  }
  return clauses;
}

std::size_t choice_in(std::string_view field, const std::string& word, std::string_view choices,
                      std::size_t unsaid) {
  const std::vector<std::string_view> words = split(choices, "|");
  const auto found = std::ranges::find(words, lower_case(word));
  if (word.empty() || found != words.end()) return word.empty() ? unsaid : found - words.begin();
  throw Fault{
      format_text("the field {} takes {}, not {}", field, fmt::join(words, ", "), in_quotes(word))};
}

}  // namespace puzzlesolve::input
