#include "puzzles/lloyd/text/tokens.hpp"

#include <algorithm>

#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// The kind of mark that a character is, or 0.
constexpr char mark_of(char character) {
  switch (character) {
    case '[':
    case '(':
    case '{': return '[';
    case ']':
    case ')':
    case '}': return ']';
    case '=': return ':';
    case ' ':
    case '\t':
    case ',':
    case ';':
    case '|':
    case '/':
    case ':': return character;
    default: return 0;
  }
}

/// Where the quotation that opens the text closes. Inside it, a doubled quote stands for one.
std::size_t closing_quote(std::string_view text) {
  if (text[0] != '"' && text[0] != '\'') return npos;
  std::size_t close = text.find(text[0], 1);
  while (close != npos && close + 1 < text.size() && text[close + 1] == text[0])
    close = text.find(text[0], close + 2);
  return close;
}

/// `4-1-3`, but not a date, a range or a negative number.
bool has_dashed_cells(std::string_view word) {
  return is_digit(word[0]) && word.find('-') < 4 && word.find('-') != word.rfind('-') &&
         word.find_first_not_of("0123456789-_.x") == npos && word.size() - word.rfind('-') <= 4;
}

class Lexer {
 public:
  explicit Lexer(bool hash_is_cell) : hash_is_cell_(hash_is_cell) {}

  void read_line(std::string_view line) {
    ++number_;
    line_ = line;
    if (std::any_of(line.begin(), line.end(),
                    [](unsigned char byte) { return byte < 32 && byte != '\t'; })) {
      throw Fault{"this is binary data, not text; save the board as text or CSV", number_};
    }
    if (is_rule_line(line)) return;
    for (at_ = 0; at_ < line.size();) read_token();
    closing_quote_ = npos;
    add(0, '\n');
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
    } else if (begins_comment(rest)) {
      add(line_.size() - at_, Token::comment);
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

  [[nodiscard]] bool begins_comment(std::string_view rest) const {
    if (rest.starts_with("//"))
      return at_ == 0 || (line_[at_ - 1] == ' ' && !rest.starts_with("///"));
    if (rest[0] != '#' || closing_quote_ != npos) return false;
    return !hash_is_cell_ || rest.find_first_not_of("#0123456789 \t,;|/[]") != npos;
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
    std::string_view word =
        rest.substr(0, std::find_if(rest.begin(), rest.end(), mark_of) - rest.begin());
    if (word.size() > 1 && word.ends_with('#') && is_digit(word[0]) &&
        rest.substr(word.size()).starts_with(' ') && !hash_is_cell_)
      word.remove_suffix(1);
    if (rest.substr(word.size()).starts_with('(') && word.size() > 1 && is_letter(word[0])) {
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

  bool hash_is_cell_;
  std::string_view line_;
  int number_ = 0;
  std::size_t at_ = 0;
  std::size_t closing_quote_ = npos;
};

}  // namespace

bool is_rule_line(std::string_view line) {
  if (line.starts_with("```") || line.starts_with("~~~")) return true;
  return line.find_first_not_of("-=+|: \t") == npos &&
         std::count_if(line.begin(), line.end(),
                       [](char mark) { return mark == '-' || mark == '='; }) >= 2;
}

Tokens lex(std::string_view text, bool hash_is_cell) {
  Lexer lexer(hash_is_cell);
  lexer.tokens.reserve(std::min<std::size_t>(text.size(), 64));
  for (const std::string_view line : split(text, "\n")) lexer.read_line(line);
  return std::move(lexer.tokens);
}

bool has_kind(TokenSpan tokens, std::string_view kinds) {
  return std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) {
    return kinds.find(token.kind) != std::string_view::npos;
  });
}

std::string_view text_of(TokenSpan tokens) {
  // An empty cell has no place in the text.
  while (!tokens.empty() && tokens.front().text.empty()) tokens = tokens.subspan(1);
  while (!tokens.empty() && tokens.back().text.empty()) tokens = tokens.first(tokens.size() - 1);
  if (tokens.empty()) return {};
  return {tokens.front().text.data(), tokens.back().text.data() + tokens.back().text.size()};
}

std::string spelling_of(const Token& token) {
  std::string text(token.text);
  if (token.kind != Token::quoted) return text;
  for (std::size_t at = 0; (at = text.find("\"\"", at)) != npos; ++at) text.erase(at, 1);
  return text;
}

}  // namespace puzzlesolve::lloyd
