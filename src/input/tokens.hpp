// The reader's first step: text becomes tokens with their places.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "input/spec.hpp"

namespace puzzlesolve::input {

inline constexpr std::size_t npos = std::string_view::npos;

struct Token {
  /// A mark is its own kind, except that the `=` after a label is a colon, an arrow `>`, and each
  /// bracket `[` or `]`.
  static constexpr char word = 'w';
  static constexpr char quoted = 'q';
  static constexpr char comment = '#';

  std::string_view text;  ///< empty for an empty cell
  int line = 0;
  int column = 0;
  char kind = word;

  [[nodiscard]] bool is_word() const { return kind == word || kind == quoted; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Takes plain text, which must outlive the tokens. Each line ends with a token of kind '\n'. Rule
/// lines are dropped, and so is what a programming language writes around a number or a list.
Tokens lex(std::string_view text, bool hash_is_cell);

/// The `#REF!` or `#N/A` that a spreadsheet has saved, if the text begins with one.
std::string_view spreadsheet_error(std::string_view text);
/// A drawing's line, or Markdown's fence.
bool is_rule_line(std::string_view line);

/// Each with its end.
std::vector<TokenSpan> lines_of(TokenSpan tokens);
bool has_kind(TokenSpan tokens, std::string_view kinds);

/// The text from the first token to the last.
std::string_view text_of(TokenSpan tokens);

/// A token's text, with each doubled quote as one.
std::string spelling_of(const Token& token);

}  // namespace puzzlesolve::input
