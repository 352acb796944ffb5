// A line of cells as tokens: its words, separators and brackets.
#pragma once

#include <span>

#include "input/spec.hpp"

namespace puzzlesolve::input {

struct Token {
  /// A mark is its own kind, except that an arrow is `>`, each bracket `[` or `]`, and the bracket
  /// of a call `(`.
  static constexpr char word = 'w';
  static constexpr char quoted = 'q';

  std::string_view text;  ///< empty for an empty cell
  int line = 0;
  int column = 0;
  char kind = word;

  [[nodiscard]] bool is_word() const { return kind == word || kind == quoted; }
};
using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// It takes plain text, which must outlive the tokens. What a programming language writes around a
/// number or a list is dropped.
Tokens lex(const TextLine& line);
/// It gives the same without the marks and the empty cells.
Tokens words_in(std::string_view text);

/// It gives the `#REF!` or `#N/A` that a spreadsheet has saved, if the text begins with one.
std::string_view spreadsheet_error(std::string_view text);

bool has_kind(TokenSpan tokens, std::string_view kinds);
/// It gives a token's text, with each doubled quote as one.
std::string spelling_of(const Token& token);

}  // namespace puzzlesolve::input
