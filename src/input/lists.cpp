#include "input/lists.hpp"

#include <algorithm>
#include <cmath>

#include "input/wall_marks.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// The line's columns, as tabs, commas, semicolons or bars outside brackets part them.
std::vector<TokenSpan> fields_of(TokenSpan line) {
  std::vector<TokenSpan> fields;
  int depth = 0;
  auto first = line.begin();
  for (auto token = first; token != line.end(); ++token) {
    depth += token->kind == '[' || token->kind == '(' ? 1 : token->kind == ']' ? -1 : 0;
    if (depth == 0 && std::string_view("\t,;|>").find(token->kind) != npos) {
      fields.emplace_back(first, token);
      first = token + 1;
    }
  }
  fields.emplace_back(first, line.end());
  return fields;
}

/// The cells that a column would give a board.
Tokens cells_of(TokenSpan field, bool only_numeric) {
  Tokens cells;
  for (const Token& token : field) {
    if (!token.is_word()) continue;
    const bool is_packed = token.text.size() > 3 && is_complete_board(characters_in(token));
    if (is_packed) std::ranges::copy(characters_in(token), std::back_inserter(cells));
    if (!is_packed && (!only_numeric || is_numeric(token.text))) cells.push_back(token);
  }
  return cells;
}

/// A first word such as `set/b1` or `run(2)`, whose marks would otherwise be read as the board's.
std::string_view punctuated_id(std::string_view line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  const std::string_view rest = trim(line.substr(word.size()));
  const bool is_id =
      std::any_of(word.begin(), word.end(), is_letter) && !rest.empty() &&
      (is_digit(rest[0]) || rest[0] == '[') && word.find_first_of(",;:[\"") == npos &&
      ((word[0] == '=' && word.size() > 1) || word.back() == ')' || word.find('/') != npos);
  return is_id ? word : "";
}

std::ptrdiff_t count_of_marks(std::string_view line, std::string_view marks) {
  return std::count_if(line.begin(), line.end(),
                       [&](char mark) { return marks.find(mark) != npos; });
}

/// A bracket that stays open, or a label of a goal or of positions. A header's column may be named
/// goal too.
bool belongs_to_other_lines(std::string_view line) {
  if (count_of_marks(line, "[{") != count_of_marks(line, "]}")) return true;
  const std::size_t colon = line.find_first_of(":=");
  if (colon != npos && line[colon] == '=' && !equals_ends_label(line, colon)) return false;
  const Label label = label_in(line.substr(0, colon));
  const bool is_alone = label.has_only_known_words && split(trim(line), ",\t").size() < 3;
  return (label.role == Role::goal || label.has_positions) && (colon != npos || is_alone);
}

/// A board that a `#` puts out of use has one cell too many in its first row.
bool has_walls_of_hashes(std::string_view line) {
  if (line.find('#') == npos || line.find_first_of("/[") == npos) return false;
  try {
    const Tokens tokens = lex(line, true);
    const Rows rows = rows_in(TokenSpan(tokens).first(tokens.size() - 1));
    return hashes_fill_rows(rows) && (!line.starts_with('#') || are_even(rows));
  } catch (const Fault&) {
    return false;
  }
}

/// How much a line looks like a board of its own. A short flat one may be a grid's row.
enum class Likeness : std::uint8_t { none, faulty, row_or_board, board };

class LineReader {
 public:
  LineReader(const ListForm& form, const Expectation& expected, std::string& id)
      : form_(form), expected_(expected), id_(id) {}

  Document read(std::string_view line) {
    if (std::optional<TokenGrid> grid = sized_line(trim(line), expected_)) {
      document_.grids.push_back(std::move(*grid));
      has_own_size = true;
      return std::move(document_);
    }
    id_ = form_.has_hash_ids && line.starts_with('#') ? line.substr(0, line.find_first_of(" \t,;:"))
                                                      : punctuated_id(line);
    line.remove_prefix(id_.empty() ? 0 : std::min(id_.size() + 1, line.size()));
    Tokens tokens =
        lex(line, expected_.blank == "#" || expected_.wall == "#" ||
                      line.find_first_of("0._") > line.find('#') || has_walls_of_hashes(line));
    std::erase_if(tokens, [](const Token& token) {
      return token.kind == '\n' || token.kind == Token::comment;
    });

    std::vector<TokenSpan> boards = take_columns(take_label(tokens));
    if (boards.size() == 1) boards = take_halves(boards[0]);
    if (form_.goal_comes_first) std::reverse(boards.begin(), boards.end());
    for (const TokenSpan board : boards) {
      Rows rows = rows_in(board);
      if (rows.empty()) throw Fault{"there is no board on this line; begin a comment with #"};
      trim_rows(rows);
      document_.grids.push_back(read_grid(std::move(rows), size_, expected_, document_));
    }
    if (trailing > 0 && trailing != form_.trailing)
      document_.note(format_text("{} after the board skipped", count_of(trailing, "word")));
    if (boards.size() > 1) document_.grids.back().role = Role::goal;
    const auto in_order = [](TokenGrid goal) {
      std::erase_if(goal.cells, [](const Token& cell) { return number_in(cell.text) <= 0; });
      return std::ranges::is_sorted(goal.cells, {},
                                    [](const Token& cell) { return number_in(cell.text); });
    };
    if (form_.is_one_line && boards.size() > 1 && id_.empty() &&
        has_kind({boards[0].end(), boards[1].begin()}, ",") && !in_order(document_.grids[1]))
      throw Fault{
          "this could be two boards, or a start and its goal; write a board a line, or put the "
          "line start,goal above it"};
    return std::move(document_);
  }

  Likeness likeness_of(std::string_view line) {
    const auto slashes = count_of_marks(line, "/");
    TokenGrid grid;
    try {
      grid = std::move(read(line).grids[0]);
    } catch (const Fault&) {
      return slashes > 1 && count_of_marks(line, "0123456789") > 0 ? Likeness::faulty
                                                                   : Likeness::none;
    }
    if (has_own_size) return Likeness::board;
    const std::size_t count = grid.cells.size();
    const auto side = static_cast<std::size_t>(std::sqrt(count));
    const bool has_rows = grid.size && (slashes > 0 || line.find("[[") != npos);
    const bool is_shaped = has_rows || (count > 3 && (grid.size || side * side == count));
    if (count != expected_.cells && !(is_shaped && is_complete_board(grid.cells)) &&
        !(has_rows && grid.is_size_given && grid.size->height > 1))
      return Likeness::none;
    return grid.size || (count >= 9 && has_blank(std::array{Row{grid.cells}}, true))
               ? Likeness::board
               : Likeness::row_or_board;
  }

  std::size_t leading = 0;
  std::size_t trailing = 0;
  bool is_ambiguous = false;
  bool has_own_size = false;

 private:
  void take_id(TokenSpan words) {
    if (words.size() > 2 && words[0].kind == '[') words = words.subspan(1, words.size() - 2);
    if (id_.empty()) id_ = words.size() == 1 ? spelling_of(words[0]) : text_of(words);
  }

  /// `name:` is an id, and `3x2:` a size.
  TokenSpan take_label(TokenSpan line) {
    const auto colon = std::find_if(line.rbegin(), line.rend(), [](const Token& token) {
                         return token.kind == ':';
                       }).base();
    TokenSpan label(line.begin(), colon == line.begin() ? colon : colon - 1);
    if (label.empty() || cells_of({colon, line.end()}, false).size() < 2) return line;
    if (label.back().text.find_first_of("xX") != npos && size_in(label.back().text)) {
      size_ = size_in(label.back().text);
      label = label.first(std::min<std::size_t>(label.size() - 1, 1));
    }
    take_id(label);
    return {colon, line.end()};
  }

  /// A column with far more cells than the others is the board, and one of the same tiles its goal.
  std::vector<TokenSpan> take_columns(TokenSpan line) {
    const std::vector<TokenSpan> fields = fields_of(line);
    if (fields.size() == 1) return {line};
    const bool only_numeric = cells_of(line, true).size() > 3;
    std::vector<Tokens> cells;
    cells.reserve(fields.size());
    for (const TokenSpan field : fields) cells.push_back(cells_of(field, only_numeric));
    const auto largest = std::max_element(
        cells.begin(), cells.end(),
        [](const Tokens& one, const Tokens& other) { return one.size() < other.size(); });
    std::vector<TokenSpan> boards;
    for (std::size_t index = 0; index < fields.size(); ++index) {
      if (same_cells(cells[index], *largest)) {
        boards.push_back(fields[index]);
      } else if (cells[index].size() + 2 > largest->size()) {
        return {line};
      }
    }
    if (largest->size() < 4 || boards.size() > 2) return {line};
    if (largest != cells.begin()) take_id(fields[0]);
    return boards;
  }

  /// Two square boards of the same tiles, perhaps after their side or an id, are a start and its
  /// goal.
  std::vector<TokenSpan> take_halves(TokenSpan line) {
    const std::size_t half = line.size() / 2;
    const auto side = static_cast<std::size_t>(std::sqrt(half));
    if (side < 3 || side * side != half || size_ || expected_.size || expected_.cells > 0)
      return {line};
    const TokenSpan start = line.last(2 * half).first(half);
    if (!is_complete_board(start) || !same_cells(start, line.last(half))) return {line};
    if (line.size() % 2 == 1 && line[0].text != std::to_string(side)) take_id(line.first(1));
    return {start, line.last(half)};
  }

  /// Takes off the words that stand before and after the board.
  void trim_rows(Rows& rows) {
    if (rows.size() > 1 && !rows[0].is_marked &&
        (rows[0].cells.size() < rows[1].cells.size() || rows[1].is_marked)) {
      take_id(rows[0].cells);
      rows.erase(rows.begin());
    }
    Tokens& first = rows[0].cells;
    Tokens& last = rows.back().cells;
    if (rows.size() == 1) {
      choose_window(first, rows[0].is_marked);
    } else {
      const std::size_t width = std::min(rows[1].cells.size(), first.size());
      leading = first.size() - width;
      trailing = last.size() - std::min(width, last.size());
      if (leading > 1 && is_numeric(first[0].text)) leading = 0;
    }
    if (leading > 0) take_id(TokenSpan(first).first(rows.size() > 1 ? leading : 1));
    last.resize(last.size() - trailing);
    first.erase(first.begin(), first.begin() + static_cast<std::ptrdiff_t>(leading));
  }

  /// In a single row, the board is the stretch of the right length whose tiles are a whole board.
  void choose_window(Tokens& cells, bool is_marked) {
    if (has_blank(std::array{Row{cells}}, true))
      std::erase_if(cells, [](const Token& cell) { return cell.text.empty(); });
    const std::size_t count = cells.size();
    const auto packed = std::max_element(
        cells.begin(), cells.end(),
        [](const Token& one, const Token& other) { return one.text.size() < other.text.size(); });
    const auto side = static_cast<std::size_t>(std::sqrt(count));
    const std::optional<Size> size = size_ ? size_ : expected_.size;
    const std::size_t wanted = size ? static_cast<std::size_t>(size->width) * size->height
                               : expected_.cells > 0 ? expected_.cells
                               : is_marked           ? count - 1
                                                     : side * side;
    if (count == wanted || count < 2) return;
    // An id that completes the tiles, as 9 before a 3x3 board does, is one only in the list's own
    // form.
    if (!size && is_complete_board(cells) &&
        (count != form_.leading + wanted + form_.trailing ||
         !is_complete_board(TokenSpan(cells).subspan(form_.leading, wanted))))
      return;
    if (count < 4 && packed->text.size() > 3) {
      leading = is_complete_board(characters_in(cells[0])) ? 0 : 1;
      trailing = count - 1 - leading;
      return;
    }
    if (count < wanted || count > wanted + (wanted < 9 ? 1 : 3) ||
        (wanted < 4 && !is_marked && !size))
      return;
    std::vector<std::size_t> offsets;
    for (std::size_t offset = 0; offset + wanted <= count; ++offset) {
      if (is_complete_board(TokenSpan(cells).subspan(offset, wanted))) offsets.push_back(offset);
    }
    is_ambiguous = offsets.size() != 1;
    leading = offsets.empty() || std::count(offsets.begin(), offsets.end(), form_.leading) > 0
                  ? std::min(form_.leading, count - wanted)
                  : offsets[0];
    trailing = count - wanted - leading;
    if (offsets.empty() && trailing != form_.trailing) leading = trailing = 0;
  }

  const ListForm& form_;
  const Expectation& expected_;
  std::string& id_;
  std::optional<Size> size_ = form_.size;
  Document document_;
};

/// Column names, the numbers that pandas gives its columns, a count, or a size.
bool read_header(std::string_view line, ListForm& form) {
  Tokens words = lex(line, false);
  const bool has_corner = words.empty() || !words[0].is_word();
  std::erase_if(words, [](const Token& token) { return !token.is_word() || token.text.empty(); });
  const auto numbers = std::count_if(words.begin(), words.end(),
                                     [](const Token& word) { return is_numeric(word.text); });
  if (words.empty() || line.find_first_of("[/") != npos) return false;
  if (words.size() == 1 && line.size() < 8 && all_digits(words[0].text) &&
      !is_complete_board(characters_in(words[0])))
    form.count = to_integer(words[0].text);
  if (words.size() > 1 || line.find('x') != npos) form.size = size_of_words(words);
  if (form.size && (form.size->width > 255 || form.size->height > 255)) form.size.reset();
  form.goal_comes_first = label_in(line).role == Role::goal_then_start;
  const auto is_name = [](const Token& word) {
    return word.text.size() > 1 &&
           std::all_of(word.text.begin(), word.text.begin() + 2, is_letter) &&
           !is_numeric(word.text);
  };
  const bool has_names = numbers < 4 && (std::any_of(words.begin(), words.end(), is_name) ||
                                         is_letter(words.back().text[0]));
  const bool is_numbered =
      (has_corner || is_name(words[0])) && numbers > 3 && words[has_corner ? 0 : 1].text == "0" &&
      number_in(words.back().text) == numbers - 1 && line.find("0,1,2,3") != npos;
  return form.count || form.size || is_numbered ||
         (has_names && !is_complete_board(words) &&
          !(words.size() == 1 && line.find_first_of("0123456789.") != npos));
}

}  // namespace

std::optional<ListForm> list_form(std::string_view first_lines, bool is_all,
                                  const Expectation& expected) {
  const std::vector<std::string_view> lines = split(first_lines, "\n");
  ListForm form;
  form.has_hash_ids = std::all_of(lines.begin(), lines.end(),
                                  [](std::string_view line) { return is_filler(line, {}); });
  std::vector<std::size_t> boards;
  std::size_t others = 0;
  bool is_certain = false;
  bool has_ids = false;
  bool is_settled = false;
  for (std::size_t index = 0; index < lines.size() && boards.size() + others < 8; ++index) {
    const std::string_view line = lines[index];
    if (is_filler(line, form)) continue;
    if (belongs_to_other_lines(line)) return std::nullopt;
    std::string id;
    LineReader reader(form, expected, id);
    const Likeness likeness = reader.likeness_of(line);
    const bool is_board = likeness > (boards.empty() ? Likeness::faulty : Likeness::none);
    const bool is_first = boards.empty() && others == 0;
    if (is_first && (!is_board || line.starts_with(",0,1,2,3")) && read_header(line, form)) {
      form.header_line = static_cast<int>(index) + 1;
    } else if (is_board) {
      // Such a list may have more lines of numbers above it, of which the last is its count.
      if (boards.empty() && reader.has_own_size && others > 0 &&
          read_header(trim(lines[index - 1]), form)) {
        form.header_line = static_cast<int>(index);
        others = 0;
      }
      boards.push_back(index);
      is_certain |= likeness == Likeness::board;
      has_ids |= !id.empty();
      if (is_settled || reader.is_ambiguous || reader.leading + reader.trailing == 0) continue;
      is_settled = true;
      form.leading = reader.leading;
      form.trailing = reader.trailing;
    } else {
      ++others;
    }
  }
  const bool is_pair = is_all && boards.size() == 2 && others == 0 && !has_ids && !form.count &&
                       boards[1] > boards[0] + 1 && trim(lines[boards[0] + 1]).empty();
  form.is_one_line = boards.size() == 1 && others == 0 && form.header_line == 0;
  return boards.size() >= others + (is_certain ? 0 : 1) && !is_pair ? std::optional(form)
                                                                    : std::nullopt;
}

bool is_filler(std::string_view line, const ListForm& form) {
  const std::size_t first = line.find_first_not_of(" \t,;");
  if (first == npos || is_rule_line(line) || line.starts_with("//")) return true;
  return line[first] == '#' && spreadsheet_error(line.substr(first)).empty() &&
         !has_walls_of_hashes(line) && !(form.has_hash_ids && line.size() > 1 && is_digit(line[1]));
}

Document read_list_line(std::string_view line, const ListForm& form, const Expectation& expected,
                        std::string& id) {
  return LineReader(form, expected, id).read(line);
}

}  // namespace puzzlesolve::input
