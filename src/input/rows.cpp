#include "input/rows.hpp"

#include <algorithm>
#include <utility>

namespace puzzlesolve::input {
namespace {

/// `[1][2][ ]` is one row of three cells.
bool is_boxed(TokenSpan tokens) {
  std::string kinds;
  if (tokens.size() < 4 || tokens[0].kind != '[') return false;
  for (const Token& token : tokens) kinds += token.is_word() ? 'w' : token.kind;
  for (std::string_view rest = kinds; !rest.empty(); rest.remove_prefix(rest[1] == 'w' ? 3 : 2)) {
    if (!rest.starts_with("[w]") && !rest.starts_with("[]")) return false;
  }
  return true;
}

/// It takes the cells, separators and brackets of one line after another.
class RowBuilder {
 public:
  void read(TokenSpan tokens);
  void end_line(int length);
  void end_piece(bool by_slash);

  Rows rows;
  Row next;  ///< what is known of the next row

 private:
  struct Bracket {
    bool is_call;
    std::size_t first_row;
    bool is_leaf = true;
  };

  [[nodiscard]] bool in_inner_bracket() const;
  void follow(const Token& mark);
  void join_wrapped_list(std::size_t first);
  void add_rows(bool is_marked);

  Tokens piece_;
  std::vector<Bracket> open_;
};

void RowBuilder::read(TokenSpan tokens) {
  if (piece_.empty()) piece_.reserve(tokens.size() + 1);
  const bool boxed = open_.empty() && is_boxed(tokens);
  for (Token token : tokens) {
    if (boxed && token.kind == ']') token.kind = '|';
    if (boxed && token.kind == '[') continue;
    if (token.kind == '[' || token.kind == '(' || token.kind == ']' || token.kind == '/' ||
        token.kind == '>') {
      end_piece(token.kind == '/');
      follow(token);
    } else {
      piece_.push_back(token);
    }
  }
  if (boxed) piece_.pop_back();
}

/// Between inner brackets a line break is only a space.
void RowBuilder::end_line(int length) {
  if (!in_inner_bracket()) end_piece(false);
  for (auto row = rows.rbegin(); row != rows.rend() && row->line_length == 0; ++row)
    row->line_length = length;
}

void RowBuilder::end_piece(bool by_slash) {
  if (has_kind(piece_, "wq")) add_rows(by_slash || in_inner_bracket());
  piece_.clear();
}

bool RowBuilder::in_inner_bracket() const {
  return std::count_if(open_.begin(), open_.end(),
                       [](const Bracket& bracket) { return !bracket.is_call; }) >= 2;
}

void RowBuilder::follow(const Token& mark) {
  if (mark.kind == '[' || mark.kind == '(') {
    if (open_.size() == 16)
      throw Fault{"the brackets are nested too deeply; write a row a line", mark.line};
    if (!open_.empty()) open_.back().is_leaf = false;
    open_.push_back({mark.kind == '(', rows.size()});
  } else if (mark.kind == ']' && !open_.empty()) {
    const Bracket bracket = open_.back();
    open_.pop_back();
    next.after_gap |= !bracket.is_leaf;
    if (bracket.is_leaf) join_wrapped_list(bracket.first_row);
  }
  next.after_gap |= mark.kind == '>' && !rows.empty() && rows[0].line == mark.line;
}

/// In a single bracket, lines that make no grid are a flat list that a printer has wrapped.
void RowBuilder::join_wrapped_list(std::size_t first) {
  const std::span inside = std::span(rows).subspan(first);
  const auto differs = [&](const Row& row) {
    return !row.is_marked && row.line != inside[0].line &&
           (row.cells.size() == 1 || row.cells.size() != inside[0].cells.size());
  };
  if (!std::any_of(inside.begin(), inside.end(), differs)) return;
  for (const Row& row : inside.subspan(1))
    inside[0].cells.insert(inside[0].cells.end(), row.cells.begin(), row.cells.end());
  rows.resize(first + 1);
}

/// The strongest separator parts the piece's fields. Where fields hold several words, as in
/// `1 2; 3 0`, they are rows if they are all as long, and otherwise just more cells.
void RowBuilder::add_rows(bool is_marked) {
  char separator = ' ';
  for (const char stronger : {'\t', ',', ';', '|'}) {
    if (has_kind(piece_, {&stronger, 1})) separator = stronger;
  }
  if (!open_.empty() && piece_.back().kind == ',' && piece_.size() > 1 &&
      piece_.end()[-2].is_word())
    piece_.pop_back();
  Tokens cells;
  cells.reserve(piece_.size());
  std::size_t in_field = 0;
  std::size_t least = SIZE_MAX;
  std::size_t most = 0;
  piece_.push_back({"", piece_.back().line, piece_.back().column + 1, separator});
  for (const Token& token : piece_) {
    if (token.is_word()) cells.push_back(token);
    in_field += token.is_word() ? 1 : 0;
    if (token.kind != separator) continue;
    if (in_field == 0) cells.push_back({"", token.line, token.column, separator});
    if (in_field > 0) least = std::min(least, in_field);
    most = std::max(most, in_field);
    in_field = 0;
  }
  if (most > 1) std::erase_if(cells, [](const Token& cell) { return !cell.is_word(); });
  const auto length = static_cast<std::ptrdiff_t>(most > 1 && least == most ? most : cells.size());
  for (auto first = cells.begin(); first != cells.end(); first += length) {
    next.cells.assign(first, first + length);
    next.line = first->line;
    next.is_marked = is_marked;
    next.is_bracketed = in_inner_bracket();
    rows.push_back(std::exchange(next, {}));
  }
}

}  // namespace

Rows rows_of_words(std::span<const TextLine> lines) {
  RowBuilder builder;
  for (const TextLine& line : lines) {
    builder.next.after_gap |= line.after_gap;
    builder.read(lex(line));
    builder.end_line(static_cast<int>(line.text.size()));
  }
  builder.end_piece(false);
  return std::move(builder.rows);
}

bool has_written_blank(std::span<const Row> rows) {
  const auto is_blank = [](const Token& cell) {
    return number_in(cell.text) == 0 || (!cell.text.empty() && is_blank_mark(cell.text));
  };
  return std::ranges::any_of(
      rows, [&](const Row& row) { return std::ranges::any_of(row.cells, is_blank); });
}

std::int64_t count_cells(std::span<const Row> rows) {
  std::int64_t count = 0;
  for (const Row& row : rows) count += std::ssize(row.cells);
  return count;
}

Tokens flatten(std::span<const Row> rows) {
  Tokens cells;
  cells.reserve(static_cast<std::size_t>(count_cells(rows)));
  for (const Row& row : rows) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  return cells;
}

Tokens written_cells(const Row& row) {
  Tokens cells = row.cells;
  std::erase_if(cells, [](const Token& cell) { return cell.text.empty(); });
  return cells;
}

bool same_cells(TokenSpan one, TokenSpan other) {
  const auto sorted = [](TokenSpan cells) {
    std::vector<std::string_view> texts;
    for (const Token& cell : cells) texts.push_back(is_blank_mark(cell.text) ? "0" : cell.text);
    std::ranges::sort(texts);
    return texts;
  };
  return one.size() == other.size() && sorted(one) == sorted(other);
}

bool are_even(std::span<const Row> rows) {
  return std::all_of(rows.begin(), rows.end(),
                     [&](const Row& row) { return row.cells.size() == rows[0].cells.size(); });
}

}  // namespace puzzlesolve::input
