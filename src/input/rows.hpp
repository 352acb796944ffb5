// Rows of cells, and how separators and brackets make them.
#pragma once

#include "input/vocabulary.hpp"

namespace puzzlesolve::input {

struct Row {
  Tokens cells;
  int line = 0;
  int line_length = 0;
  bool after_gap = false;     ///< an empty line or a title comes before it
  bool is_marked = false;     ///< a slash or an inner bracket marks it as a row, not a flat list
  Role role = Role::none;     ///< of the label before it
  std::string id = {};        ///< from that label
  bool is_bracketed = false;  ///< so among others of the same tiles it is a flat list
};

using Rows = std::vector<Row>;

/// Takes the cells, separators and brackets of one line after another.
class RowBuilder {
 public:
  void read(TokenSpan tokens);
  void end_line(int length);
  void end_piece(bool by_slash);
  [[nodiscard]] bool in_bracket() const { return !open_.empty(); }

  Rows rows;
  Row next;  ///< what has been announced for the next row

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

/// A part of a line that holds only cells.
Rows rows_in(TokenSpan tokens);

/// Whether some cell is, or may hold, the blank. With `only_plain`, a written 0 or blank mark.
bool has_blank(std::span<const Row> rows, bool only_plain = false);

std::int64_t count_cells(std::span<const Row> rows);
Tokens flatten(std::span<const Row> rows);
/// Whether some rows hold a `#`, and each of them is as wide as a row beside it, in the same grid.
bool hashes_fill_rows(std::span<const Row> rows);

bool are_even(std::span<const Row> rows);

}  // namespace puzzlesolve::input
