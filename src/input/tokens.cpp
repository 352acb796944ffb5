#include "input/tokens.hpp"

#include <algorithm>

#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// It gives the kind of mark that a character is, or 0.
constexpr char mark_of(char character) {
  switch (character) {
    case '[':
    case '(':
    case '{': return '[';
    case ']':
    case ')':
    case '}': return ']';
    case ' ':
    case '\t':
    case ',':
    case ';':
    case '|':
    case '/': return character;
    default: return 0;
  }
}

/// It gives where the quotation that opens the text closes. Inside it, a doubled quote stands for
/// one.
std::size_t closing_quote(std::string_view text) {
  if (text[0] != '"' && text[0] != '\'') return npos;
  std::size_t close = text.find(text[0], 1);
  while (close != npos && close + 1 < text.size() && text[close + 1] == text[0])
    close = text.find(text[0], close + 2);
  return close;
}

/// It tells whether this is `4-1-3`, but not a date, a range or a negative number.
bool has_dashed_cells(std::string_view word) {
  return is_digit(word[0]) && word.find('-') < 4 && word.find('-') != word.rfind('-') &&
         word.find_first_not_of("0123456789-_.x") == npos && word.size() - word.rfind('-') <= 4;
}

/// It gives the text's beginning, if that fits the pattern, in which 9 stands for one or more
/// digits.
std::string_view beginning_like(std::string_view text, std::string_view pattern) {
  std::size_t end = 0;
  for (const char wanted : pattern) {
    if (end == text.size() || (wanted == '9' ? !is_digit(text[end]) : text[end] != wanted))
      return {};
    end =
        wanted == '9' ? std::min(text.find_first_not_of("0123456789", end), text.size()) : end + 1;
  }
  return text.substr(0, end);
}

/// `1;2,0;3` is a whole board, in which the comma only separates two cells. But `1;2;3,0` is more
/// likely the first row of a larger one.
bool is_whole_board(std::string_view line) {
  const std::vector<std::string_view> cells = words_of(line, "\t;,");
  return !line.ends_with(",0") && std::ranges::count(cells, "0") == 1 &&
         std::ranges::all_of(cells, [&](std::string_view cell) {
           return to_integer(cell).value_or(0) < std::ssize(cells);
         });
}

/// The lines `5,0 1,0 3,0` and `5;1;3,0` have them, but `1 2 3,0 4 5` is two rows.
bool has_decimal_commas(std::string_view line) {
  if (line.find(",0") == npos) return false;
  std::vector<std::string_view> fields = split(line, " \t;|");
  std::erase(fields, "");
  const bool is_from_spreadsheet =
      trim(line).find_first_of(" |") == npos && !is_whole_board(trim(line));
  return fields.size() > 1 && std::ranges::all_of(fields, [&](std::string_view field) {
           if (is_from_spreadsheet && all_digits(field)) return true;
           return beginning_like(field, "9,9") == field &&
                  field.find_first_not_of('0', field.find(',') + 1) == npos;
         });
}

class Lexer {
 public:
  explicit Lexer(const TextLine& line)
      : line_(line.text), number_(line.number), has_decimal_commas_(has_decimal_commas(line_)) {
    tokens.reserve(std::min<std::size_t>(line_.size(), 64));
    while (at_ < line_.size()) read_token();
  }

  Tokens tokens;

 private:
  void add(std::size_t length, char kind) {
    tokens.push_back({line_.substr(at_, length), number_, static_cast<int>(at_), kind});
    at_ += length;
  }

  void read_token() {
    const std::string_view rest = line_.substr(at_, closing_quote_ - at_);
    if (rest.empty()) {
      closing_quote_ = npos;
      add(1, ']');
    } else if (rest[0] == ' ' || (rest.starts_with("- [") && trim(line_).data() == rest.data())) {
      ++at_;
    } else if (const std::size_t length = rest[0] == '[' ? length_of_r_index(rest) : 0) {
      at_ += length;
    } else if (const std::string_view word = spreadsheet_error(rest); !word.empty()) {
      add(word.size(), Token::word);
    } else if (has_decimal_commas_ && rest[0] == ',') {
      at_ += beginning_like(rest, ",9").size();
    } else if (rest.starts_with("->") || rest.starts_with("=>")) {
      add(2, '>');
    } else if (const char mark = mark_of(rest[0])) {
      add(1, mark);
    } else if (const std::size_t close = closing_quote(rest); close != npos) {
      read_quotation(rest.substr(1, close - 1));
    } else {
      read_word(rest);
    }
    if (tokens.size() >= 3 && tokens.back().kind == ']') unwrap_number();
  }

  /// R prints `[,2]` above a column, `[2,]` before a row, and `[1]` before a vector.
  [[nodiscard]] std::size_t length_of_r_index(std::string_view rest) const {
    if (const std::string_view column = beginning_like(rest, "[,9]"); !column.empty())
      return column.size();
    const std::size_t length =
        beginning_like(rest, "[9,] ").size() + beginning_like(rest, "[9] ").size();
    return tokens.empty() && rest.find('[', 1) == npos && !trim(rest.substr(length)).empty()
               ? length
               : 0;
  }

  /// One that holds several cells is read as a bracket around them, or as a call if they have one.
  void read_quotation(std::string_view inner) {
    const bool has_cells =
        trim(inner).size() > 2 && trim(inner).find_first_of(" \t,;/") != npos &&
        (std::any_of(inner.begin(), inner.end(), is_digit) ||
         inner.size() + 2 == trim(line_).size() || split(inner, " ,/").size() > 3);
    if (has_cells && closing_quote_ == npos) {
      add(1, mark_of(trim(inner)[0]) == '[' ? '(' : '[');
      closing_quote_ = at_ + inner.size();
    } else {
      tokens.push_back({trim(inner), number_, static_cast<int>(at_), Token::quoted});
      at_ += inner.size() + 2;
    }
  }

  void read_word(std::string_view rest) {
    std::size_t length = 1;
    while (length < rest.size() && mark_of(rest[length]) == 0) ++length;
    const std::string_view word = rest.substr(0, length);
    if (rest.substr(word.size()).starts_with('(') && is_letter(word[0])) {
      at_ += word.size();
      return add(1, '(');
    }
    if (word.size() < 5 || !has_dashed_cells(word)) return add(word.size(), Token::word);
    for (const std::string_view cell : split(word, "-")) {
      add(cell.size(), Token::word);
      ++at_;
    }
    --at_;
  }

  /// `np.int64(4)` is 4. Any other call stays a bracket of kind '('.
  void unwrap_number() {
    const auto call = tokens.end() - 3;
    if (call[0].kind != '(' || !call[1].is_word()) return;
    call[0] = call[1];
    tokens.resize(tokens.size() - 2);
  }

  std::string_view line_;
  int number_;
  bool has_decimal_commas_;
  std::size_t at_ = 0;
  std::size_t closing_quote_ = npos;
};

}  // namespace

std::string_view spreadsheet_error(std::string_view text) {
  if (!text.starts_with('#')) return {};
  if (text.starts_with("#N/A")) return text.substr(0, 4);
  const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ/0", 1);
  const bool is_error = end > 3 && end != npos && (text[end] == '!' || text[end] == '?');
  return is_error ? text.substr(0, end + 1) : "";
}

Tokens lex(const TextLine& line) { return std::move(Lexer(line).tokens); }

Tokens words_in(std::string_view text) {
  Tokens words = lex({text});
  std::erase_if(words, [](const Token& token) { return !token.is_word() || token.text.empty(); });
  return words;
}

bool has_kind(TokenSpan tokens, std::string_view kinds) {
  return std::any_of(tokens.begin(), tokens.end(),
                     [&](const Token& token) { return std::ranges::count(kinds, token.kind) > 0; });
}

std::string spelling_of(const Token& token) {
  std::string text(token.text);
  if (token.kind != Token::quoted) return text;
  for (std::size_t at = 0; (at = text.find("\"\"", at)) != npos; ++at) text.erase(at, 1);
  return text;
}

}  // namespace puzzlesolve::input
