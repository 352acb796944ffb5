#include "puzzles/lloyd/text/rows.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/lloyd/rules/board.hpp"
#include "support/encoding.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t most_cells = std::size_t{5} * max_cells;
constexpr std::size_t deepest_nesting = 16;

bool is_one_of(char character, std::string_view set) { return set.find(character) != npos; }

/// The end of the quotation that opens at `index`, or `index + 1` if none does. A quotation opens
/// where a cell begins, and a doubled quote inside it stands for one.
std::size_t past_quotation(std::string_view text, std::size_t index) {
  const char quote = text[index];
  if (!is_one_of(quote, "\"'") || (index > 0 && !is_one_of(text[index - 1], " \t,;|/[({:="))) {
    return index + 1;
  }
  std::size_t close = text.find(quote, index + 1);
  while (close != npos && close + 1 < text.size() && text[close + 1] == quote) {
    close = text.find(quote, close + 2);
  }
  return close == npos ? index + 1 : close + 1;
}

std::size_t find_unquoted(std::string_view text, std::string_view wanted, std::size_t from = 0) {
  for (; from < text.size(); from = past_quotation(text, from)) {
    if (is_one_of(text[from], wanted)) return from;
  }
  return npos;
}

std::vector<std::string_view> split_unquoted(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> fields;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(find_unquoted(text, separators, begin), text.size());
    fields.push_back(text.substr(begin, end - begin));
    if (fields.size() > 4 * most_cells) throw Fault{"this is far too long for a board"};
    begin = end + 1;
  }
  return fields;
}

std::string unquoted(std::string_view word) {
  if (word.size() < 2 || past_quotation(word, 0) != word.size()) return std::string(word);
  std::string text;
  for (std::size_t index = 1; index + 1 < word.size(); ++index) {
    text += word[index];
    if (word[index] == word[0]) ++index;
  }
  return std::string(trim(text));
}

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = find_unquoted(line, "#"); at != npos;
       at = find_unquoted(line, "#", at + 1)) {
    const bool spaced_before = at == 0 || is_one_of(line[at - 1], " \t,;])");
    if (spaced_before || (is_digit(line[at - 1]) && line.substr(at).starts_with("# "))) {
      return line.substr(0, at);
    }
  }
  return trim(line).starts_with("//") ? std::string_view() : line;
}

bool is_rule_line(std::string_view line) {
  const auto strokes =
      std::count(line.begin(), line.end(), '-') + std::count(line.begin(), line.end(), '=');
  return (strokes >= 2 && line.find_first_not_of("-=+|: \t") == npos) || line.starts_with("```");
}

/// A whole line, or one field of it, that is a quotation around several cells.
std::string_view unwrapped(std::string_view text) {
  const std::string_view inner = trim(text);
  const bool wrapped = inner.size() > 2 && past_quotation(inner, 0) == inner.size();
  return wrapped && inner.find_first_of(" ,;/\t") != npos &&
                 inner.find(inner[0], 1) == inner.size() - 1
             ? inner.substr(1, inner.size() - 2)
             : text;
}

class RowSplitter {
 public:
  Rows split_lines(std::string_view text) {
    for (std::size_t begin = 0; begin < text.size();) {
      const std::size_t end = std::min(text.find('\n', begin), text.size());
      ++number_;
      line_ = text.substr(begin, end - begin);
      if (std::any_of(line_.begin(), line_.end(),
                      [](unsigned char byte) { return byte < 32 && byte != '\t'; })) {
        throw Fault{"this is binary data, not text; save the board as text or CSV", number_};
      }
      read_line();
      begin = end + 1;
    }
    return std::move(rows_);
  }

 private:
  void read_line() {
    if (trim(line_).empty()) gap_ = true;
    const std::string_view text = unwrapped(without_comment(line_));
    // A comment of a word or two may be a grid's label.
    if (trim(text).empty() && line_.size() < 20) role_ = std::max(role_in(line_), role_);
    if (trim(text).empty() || is_rule_line(text)) return;
    const std::size_t rows_before = rows_.size();
    labelled_ = false;
    int boxes = 0;
    std::size_t begin = 0;
    for (std::size_t at = 0; (at = find_unquoted(text, "/:=[](){}", begin)) != npos;
         begin = at + 1) {
      const std::string_view piece = text.substr(begin, at - begin);
      boxes += is_one_of(text[at], "])}") && open_.size() == 1 ? 1 : 0;
      read_piece(piece, text[at]);
    }
    read_piece(text.substr(begin), '\n');
    if (begin == 0 && rows_.size() == rows_before && open_.empty()) gap_ = true;
    if (boxes > 1) merge_boxes(rows_before, text);
  }

  void read_piece(std::string_view piece, char end) {
    if (is_one_of(end, ":=") && is_label(piece)) {
      role_ = std::max(role_in(piece), role_);
      labelled_ = true;
      skips_piece_ = trim(piece).ends_with("dtype");
      return;
    }
    const bool opens = is_one_of(end, "[({");
    const bool names_function = opens && !piece.empty() && is_label(piece) && piece.back() != ' ';
    if (!std::exchange(skips_piece_, false) && !names_function) add_cells(piece, end);
    // Between inner brackets a line break is only a space.
    if (end != '\n' || !in_inner_bracket()) continues_ = false;
    if (opens) open_ += end;
    if (open_.size() > deepest_nesting) throw Fault{"the brackets are nested too deeply", number_};
    if (is_one_of(end, "])}") && !open_.empty()) open_.pop_back();
  }

  static bool is_label(std::string_view piece) {
    const auto two_letters = [](char first, char second) {
      return is_letter(first) && is_letter(second);
    };
    const std::string_view word = trim(piece);
    return std::adjacent_find(word.begin(), word.end(), two_letters) != word.end() ||
           (word.size() == 1 && is_letter(word[0]));
  }

  /// The strongest separator in the piece parts its fields. Where fields hold several words, as in
  /// `1 2; 3 0`, they are rows if they are all as long, and otherwise just more cells.
  void add_cells(std::string_view piece, char end) {
    std::string_view separator = " ";
    for (const std::string_view stronger : {"\t", ",", ";", "|"}) {
      if (find_unquoted(piece, stronger) != npos) separator = stronger;
    }
    std::vector<Cell> cells;
    std::vector<std::size_t> group_sizes;
    const std::vector<std::string_view> fields = split_unquoted(piece, separator);
    for (const std::string_view field : fields) {
      const std::size_t before = cells.size();
      add_words(field, cells);
      if (cells.size() > before) {
        group_sizes.push_back(cells.size() - before);
      } else if (separator != " ") {
        cells.push_back({"", number_, offset_of(field)});
      }
    }
    if (group_sizes.empty()) return;
    const auto [least, most] = std::minmax_element(group_sizes.begin(), group_sizes.end());
    const bool breaks_after_comma =
        end == '\n' && in_inner_bracket() && cells.size() > 1 && cells.back().text.empty();
    if (*most > 1) {
      cells.clear();
      for (const std::string_view field : fields) add_words(field, cells);
    } else if (breaks_after_comma) {
      cells.pop_back();
    }
    const std::size_t row_length = *least > 1 && *least == *most ? *least : cells.size();
    const bool closed = end == '/' || in_inner_bracket();
    for (auto first = cells.begin(); first != cells.end();
         first += static_cast<std::ptrdiff_t>(row_length)) {
      add_row({std::make_move_iterator(first),
               std::make_move_iterator(first + static_cast<std::ptrdiff_t>(row_length))},
              closed);
    }
    continues_ = row_length == cells.size() && closed && !rows_.empty();
  }

  void add_words(std::string_view field, std::vector<Cell>& cells) {
    for (std::size_t begin = 0; begin < field.size();) {
      const std::size_t end = std::min(find_unquoted(field, " \t,;", begin), field.size());
      const std::string_view word = field.substr(begin, end - begin);
      if (!word.empty()) cells.push_back({unquoted(word), number_, offset_of(word)});
      if (cells.size() > 4 * most_cells) throw Fault{"this is far too long for a board"};
      begin = end + 1;
    }
  }

  void add_row(std::vector<Cell> cells, bool closed) {
    cell_count_ += cells.size();
    if (cell_count_ > most_cells) {
      throw Fault{
          fmt::format("there are too many cells; a board has at most {}", with_commas(max_cells)),
          number_};
    }
    if (std::all_of(cells.begin(), cells.end(), [](const Cell& cell) { return cell.text.empty(); }))
      return;
    if (continues_) {
      rows_.back().cells.insert(rows_.back().cells.end(), cells.begin(), cells.end());
      return;
    }
    rows_.push_back({std::move(cells), number_, line_.size(), std::exchange(gap_, false), closed,
                     labelled_, std::exchange(role_, Role::none)});
  }

  /// `[1][2][ ]` is one row of three cells.
  void merge_boxes(std::size_t first, std::string_view text) {
    const auto single = [](const Row& row) { return row.cells.size() == 1; };
    const auto begin = rows_.begin() + static_cast<std::ptrdiff_t>(first);
    if (begin == rows_.end() || !std::all_of(begin, rows_.end(), single)) return;
    std::vector<Cell> cells;
    for (const std::string_view box : split_unquoted(text, "])}")) {
      const std::size_t open = find_unquoted(box, "[({");
      if (open != npos)
        cells.push_back({unquoted(trim(box.substr(open + 1))), number_, offset_of(box)});
    }
    begin->cells = std::move(cells);
    rows_.erase(begin + 1, rows_.end());
  }

  /// Inside `[[` or `[(`. In `{"board": [1,2,3,0]}` or `array([1,2,3,0])` the outer bracket belongs
  /// to the language, not to the grid.
  [[nodiscard]] bool in_inner_bracket() const {
    const std::size_t depth = open_.size();
    return depth >= 2 && (open_[depth - 2] == '[' || open_[depth - 2] == open_[depth - 1]);
  }

  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - line_.data());
  }

  Rows rows_;
  std::string_view line_;
  int number_ = 0;
  std::string open_;  ///< the brackets not yet closed
  std::size_t cell_count_ = 0;
  Role role_ = Role::none;
  bool gap_ = false;
  bool labelled_ = false;
  bool continues_ = false;
  bool skips_piece_ = false;
};

}  // namespace

Rows split_rows(std::string_view text) { return RowSplitter().split_lines(text); }

Rows split_literally(std::string_view text) {
  Rows rows;
  if (text.size() > 4 * most_cells) return rows;
  int number = 0;
  bool gap = false;
  for (const std::string_view line : split(text, "\n")) {
    Row row{.cells = {}, .line = ++number, .after_gap = std::exchange(gap, line.empty())};
    const std::vector<std::string_view> words = split(trim(line), " ");
    const bool is_size =
        number == 1 && words.size() == 2 && all_digits(words[0]) && all_digits(words[1]);
    row.closed = !is_size;
    for (const std::string_view cell : is_size ? words : characters_of(line)) {
      row.cells.push_back({std::string(trim(cell)), number});
    }
    if (!row.cells.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

Role role_in(std::string_view words) {
  const std::string lower = lower_case(words);
  const auto has = [&](std::string_view word) { return lower.find(word) != npos; };
  if (has("start") || has("initial") || has("scrambled")) return Role::start;
  if (has("goal") || has("target") || has("final") || has("solved") || has("solution"))
    return Role::goal;
  return has("puzzle") ? Role::start : Role::none;
}

}  // namespace puzzlesolve::lloyd
