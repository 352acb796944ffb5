#include "input/sheet.hpp"

#include <algorithm>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

constexpr std::string_view cell_separators = " \t,;|/[](){}\"'";
/// No label is longer, so that a row of walls takes no quadratic time.
constexpr std::size_t longest_label = 80;

bool is_small_letter(char character) { return character >= 'a' && character <= 'z'; }

/// A name has two small letters in a row, and a row of cells seldom does.
bool has_a_name(std::string_view text) {
  return std::ranges::adjacent_find(text, [](char one, char next) {
           return is_small_letter(one) && is_small_letter(next);
         }) != text.end();
}

std::ptrdiff_t count_numeric(TokenSpan words) {
  return std::ranges::count_if(words, [](const Token& word) { return is_numeric(word.text); });
}

/// It tells whether the rest of a line, from a `#` on, could be cells.
bool has_only_cells(std::string_view rest) {
  const bool is_packed = trim(rest).find_first_of(" \t,;|") == npos;
  return std::ranges::all_of(words_of(rest, cell_separators), [&](std::string_view word) {
    if (is_packed) return !has_a_name(word) && word.find(':') == npos;
    return word.size() == 1 || word.find_first_not_of("#0123456789._?=") == npos;
  });
}

/// It tells whether slashes part the line into several rows of one width.
bool has_even_rows(std::string_view line) {
  const std::vector<std::string_view> rows = words_of(line, "/");
  const auto width = [](std::string_view row) { return words_of(row, cell_separators).size(); };
  return rows.size() > 1 && std::ranges::count(rows, width(rows[0]), width) == std::ssize(rows);
}

/// A row of a picture may begin with a wall, and then it has no name in it, or ends with a wall
/// too.
bool is_comment_on_picture(std::string_view line) {
  if (line.starts_with("//") || line.starts_with("$ ") || line == "$" || line == "#") return true;
  if (!line.starts_with('#') || line.ends_with('#')) return false;
  const auto is_word = [](std::string_view word) {
    return word.size() > 1 && std::ranges::count_if(word, is_letter) > 0 && word.find('/') > 1;
  };
  if (line.starts_with("# ")) return std::ranges::any_of(words_of(line), is_word);
  return has_a_name(line) && line.find_first_of("./") == npos;
}

/// Otherwise the `=` is a wall.
bool equals_ends_label(std::string_view head, std::string_view rest) {
  const std::string_view name = trim(head.substr(head.find_last_of(":=,;/|") + 1));
  if (begins_with_any(trim(rest), "[({\"'")) return true;
  if (std::ranges::none_of(name, is_letter) || rest.starts_with('>')) return false;
  const bool precedes_number = begins_with_any(trim(rest), "0123456789");
  if (label_in(name).has_only_known_words && name.size() == 1) return precedes_number;
  if (label_in(name).has_only_known_words && std::ranges::count_if(name, is_letter) > 2)
    return true;
  return has_a_name(name) && (head.find(' ') != npos || precedes_number);
}

/// `= = =` is always one. `===` is one only beside rows that are as long, and have walls too.
bool is_row_of_walls(std::span<const std::string_view> lines, std::size_t index) {
  constexpr std::size_t reach = 8;
  const std::string_view line = trim(lines[index]);
  if (line.find_first_not_of("= \t|") != npos) return false;
  const auto is_walled_row = [&](std::string_view other) {
    return trim(other).size() == line.size() && other.find('=') != npos && !is_rule_line(other) &&
           trim(other).find(' ') == npos;
  };
  const std::span near =
      lines.first(std::min(index + reach, lines.size())).subspan(index - std::min(index, reach));
  return line.find("==") == npos || std::ranges::any_of(near, is_walled_row);
}

/// Among tiles, a title is a line that is mostly words.
bool is_title_of_tiles(TokenSpan words, const Expectation& expected) {
  const auto is_long = [&](const Token& word) {
    return !is_numeric(word.text) && word.text != expected.wall &&
           characters_of(word.text).size() > 1;
  };
  const std::ptrdiff_t numbers = count_numeric(words);
  return std::ranges::any_of(words, is_long) && numbers < 4 && 2 * numbers <= std::ssize(words);
}

/// Above a picture, a title has small letters where the row below has none, or capitals where that
/// has only small ones.
bool is_title_of_picture(std::string_view line, std::string_view below) {
  const auto names_small_piece = [](char cell) {
    return is_small_letter(cell) && cell != 'o' && cell != 'x';
  };
  const auto is_capital = [](char cell) { return is_letter(cell) && !is_small_letter(cell); };
  const Tokens words = words_in(line);
  const auto cells = std::ranges::count_if(
      words, [](const Token& word) { return word.text.size() == 1 || is_numeric(word.text); });
  if (cells > 2 && words.size() == words_in(below).size()) return false;
  if (std::ranges::count_if(line, names_small_piece) < 2 || line.find_first_of("./?") != npos ||
      line.starts_with('#'))
    return false;
  return std::ranges::none_of(below, names_small_piece) ||
         (std::ranges::any_of(line, is_capital) && line.size() != below.size());
}

class SheetMaker {
 public:
  SheetMaker(std::string_view text, Dialect dialect, const Expectation& expected)
      : lines_(split(text, "\n")), dialect_(dialect), expected_(expected) {}

  Sheet make() {
    for (index_ = 0; index_ < lines_.size(); ++index_) read_line(lines_[index_]);
    if (next_.role == Role::goal)
      sheet_.notes.emplace_back("no grid follows the last goal label, so it names nothing");
    if (width_ && height_) sheet_.size = Size{*width_, *height_};
    for (Section& section : sheet_.sections)
      section.rows =
          expected_.has_pictures() ? rows_of_picture(section.lines) : rows_of_words(section.lines);
    std::erase_if(sheet_.sections, [](const Section& section) { return section.rows.empty(); });
    return std::move(sheet_);
  }

 private:
  [[nodiscard]] int number() const { return static_cast<int>(index_) + 1; }

  void read_line(std::string_view line) {
    if (is_rule_line(line) && !is_row_of_walls(lines_, index_) && !is_row_of_picture(line)) return;
    std::string_view rest = without_comment(line, dialect_.hash_is_cell, expected_);
    if (rest.size() < line.size() && trim(rest).empty()) return read_comment(trim(line).substr(1));
    if (rest.find_first_not_of(" \t,;\"") == npos && !is_row_of_picture(rest)) {
      after_gap_ = true;
      return;
    }
    if (rest.starts_with("% ")) rest.remove_prefix(2);
    std::optional<std::string_view> label;
    for (std::size_t end = 0; (end = end_of_label(rest, expected_)) != npos;
         rest.remove_prefix(end + 1)) {
      const std::size_t begin = beginning_of_label(rest.substr(0, end), label.has_value());
      if (label || begin > 0) read_item(label, rest.substr(0, begin));
      label = trim(rest.substr(begin, end - begin));
    }
    read_item(label, rest);
  }

  /// A picture's row may be all spaces or dashes, but it is as long as the one above it.
  [[nodiscard]] bool is_row_of_picture(std::string_view line) const {
    return expected_.has_pictures() && !after_gap_ && !sheet_.sections.empty() &&
           !line.starts_with("```") &&
           line.size() == sheet_.sections.back().lines.back().text.size();
  }

  /// A line's first label may be several words. After cells, or another label, it is one.
  static std::size_t beginning_of_label(std::string_view head, bool follows_label) {
    const std::size_t last = head.find_last_not_of(" \t\"'");
    const std::size_t word = head.find_last_of(" \t,;[]{}", last) + 1;
    if (follows_label) return word;
    return count_numeric(words_in(head.substr(0, word))) > 1 && !is_numeric(trim(head.substr(word)))
               ? word
               : 0;
  }

  void read_comment(std::string_view comment) {
    const Label label = label_in(comment);
    if (label.has_only_known_words && label.is_explicit && label.role <= Role::goal)
      announce(label, "");
    const std::vector<std::string_view> parts = split(comment, ":=");
    if (parts.size() == 2 && label_in(parts[0]).role == Role::goal && goal_named(trim(parts[1])))
      note(format_text("line {} is a comment, so it does not name the goal", number()));
  }

  void read_item(std::optional<std::string_view> label, std::string_view value) {
    if (label) return read_labelled(*label, value);
    const bool may_have_words =
        std::ranges::any_of(value, [](unsigned char byte) { return byte > '9'; });
    const Tokens words = may_have_words ? words_in(value) : Tokens();
    if (words.empty()) return add_cells(value);
    if (read_bare_label(value, words)) return;
    if (!is_title(value, words)) return add_cells(value);
    sheet_.titles.push_back({value, number()});
    if (expected_.has_pictures()) next_.id = trim(value);
    skip(value, !sheet_.sections.empty() && !expected_.has_pictures());
  }

  /// It reads a label without a colon: `Goal state`, `Puzzle 2`, `size 4 5` or `goal first`.
  bool read_bare_label(std::string_view line, const Tokens& words) {
    const std::string_view first = words[0].text;
    const std::string_view rest =
        line.substr(std::min<std::size_t>(first.data() + first.size() - line.data(), line.size()));
    const Label whole = label_in(line);
    const Label leading = label_in(first);
    const std::ptrdiff_t numbers = count_numeric(words);
    const bool is_word = first.size() > 2 && std::ranges::all_of(first, is_letter);
    const bool has_only_numbers = words.size() > 1 && numbers + 1 == std::ssize(words);
    if (expected_.has_pictures() && is_among(lower_case(first), "display equiv step end")) {
      read_keyword(lower_case(first), trim(rest));
    } else if (next_.role == Role::goal && words.size() == 1 && goal_named(first)) {
      next_.role = Role::none;
      sheet_.goal = goal_named(first);
    } else if (whole.has_only_known_words && whole.role <= Role::goal_then_start && numbers <= 1 &&
               (is_word || whole.is_explicit)) {
      announce(whole, numbers == 1 ? trim(line) : "");
    } else if (is_word && leading.is_explicit && (has_only_numbers || goal_named(trim(rest)))) {
      read_labelled(first, rest.substr(std::min(rest.find_first_not_of(" \t,;"), rest.size())));
    } else {
      return false;
    }
    return true;
  }

  /// Collections of sliding blocks have these.
  void read_keyword(const std::string& keyword, std::string_view rest) {
    after_gap_ = true;
    if (keyword == "display") next_.id = rest;
    if (keyword != "equiv" || sheet_.sections.empty()) return;
    const std::vector<std::string_view> words = words_of(rest, " \t,:");
    const std::vector<std::string_view> names = words.size() == 1 ? characters_of(words[0]) : words;
    sheet_.sections.back().equal_pieces.emplace_back(names.begin(), names.end());
  }

  [[nodiscard]] bool is_between_rows_as_long() const {
    if (after_gap_ || sheet_.sections.empty() || index_ + 1 == lines_.size()) return false;
    return lines_[index_ - 1].size() == lines_[index_].size() &&
           lines_[index_ + 1].size() == lines_[index_].size();
  }

  [[nodiscard]] bool is_title(std::string_view line, const Tokens& words) const {
    const bool is_first = sheet_.sections.empty() && sheet_.titles.empty();
    if (dialect_.titles == Dialect::Titles::none ||
        (dialect_.titles == Dialect::Titles::first_line && !is_first))
      return false;
    if (!expected_.has_pictures())
      return is_title_of_tiles(words, expected_) && !is_between_rows_as_long();
    const auto below = std::find_if(lines_.begin() + number(), lines_.end(),
                                    [](std::string_view other) { return !trim(other).empty(); });
    return is_title_of_picture(trim(line), below == lines_.end() ? "" : trim(*below));
  }

  void read_labelled(std::string_view name, std::string_view value) {
    const Label label = label_in(name);
    const Tokens words = words_in(value);
    const std::string_view text = words.size() == 1 ? words[0].text : trim(value);
    const std::optional<Size> size = size_of_words(words);
    const bool is_prose = !expected_.has_pictures() && dialect_.titles != Dialect::Titles::none &&
                          is_title_of_tiles(words, expected_);
    const bool is_short =
        !words.empty() && words.size() < 3 && text.size() < 9 && value.find_first_of("[(/") == npos;
    const bool names_grid = label.is_explicit && label.role <= Role::goal;
    if (size && label.role == Role::size) {
      sheet_.size = size;
    } else if (size && (label.role == Role::width || label.role == Role::height)) {
      (label.role == Role::width ? width_ : height_) = size->width;
    } else if (label.role == Role::id) {
      next_.id = text;
      after_gap_ = true;
    } else if (lower_case(name) == "equiv") {
      read_keyword("equiv", value);
    } else if (label.role == Role::goal && goal_named(text)) {
      sheet_.goal = goal_named(text);
    } else if (label.role == Role::goal && names_grid && is_prose && words.size() < 3) {
      throw Fault{
          format_text("there is no goal named {}; write last, first or snail, or the goal's grid",
                      in_quotes(text)),
          number(), true};
    } else if (label.role == Role::row || (all_digits(name) && !is_prose)) {
      add_cells(value);
    } else if (is_prose || (is_short && !names_grid)) {
      skip(value, label.is_explicit);
    } else {
      if (name.find_first_of("xX") != npos && size_in(name)) sheet_.size = size_in(name);
      const bool is_numbered = name.find_first_of("0123456789") < name.find_first_of("[x");
      const bool is_title_above =
          expected_.has_pictures() && label.role == Role::other && words.empty();
      if (label.role != Role::other || next_.role == Role::none)
        announce(label, is_numbered || is_title_above ? name : "");
      if (!trim(value).empty()) add_cells(expected_.has_pictures() ? trim(value) : value);
    }
  }

  void announce(const Label& label, std::string_view id) {
    next_.role = label.role <= Role::goal_then_start ? label.role : Role::other;
    after_gap_ = true;
    if (!id.empty()) next_.id = id;
    sheet_.layout = std::max(sheet_.layout, label.layout());
  }

  void add_cells(std::string_view text) {
    const bool is_announced = next_.role != Role::none || !next_.id.empty();
    if (is_announced || sheet_.sections.empty() || (after_gap_ && expected_.has_pictures()))
      sheet_.sections.push_back(std::exchange(next_, {}));
    sheet_.sections.back().lines.push_back({text, number(), std::exchange(after_gap_, false)});
  }

  void skip(std::string_view text, bool is_notable) {
    after_gap_ = true;
    if (is_notable)
      note(format_text("line {}, {}, was skipped as text", number(), in_quotes(trim(text))));
  }

  void note(std::string text) {
    constexpr std::size_t most_notes = 5;
    if (sheet_.notes.size() < most_notes) sheet_.notes.push_back(std::move(text));
  }

  std::vector<std::string_view> lines_;
  Dialect dialect_;
  const Expectation& expected_;
  std::size_t index_ = 0;
  Sheet sheet_;
  Section next_;  ///< what labels have announced
  bool after_gap_ = false;
  std::optional<int> width_;
  std::optional<int> height_;
};

}  // namespace

Sheet sheet_of(std::string_view text, Dialect dialect, const Expectation& expected) {
  return SheetMaker(text, dialect, expected).make();
}

std::string_view without_comment(std::string_view line, bool hash_is_cell,
                                 const Expectation& expected) {
  if (expected.has_pictures()) return is_comment_on_picture(trim(line)) ? "" : line;
  if (line.find('#') == npos && line.find(';') == npos && line.find("//") == npos) return line;
  const bool is_between_walls = line.starts_with('#') && line.ends_with('#') && !has_a_name(line);
  if (hash_is_cell && is_between_walls) return line;
  // A comment must not swallow the later rows of a board, since one cell alone is a board too.
  const bool may_be_cell = hash_is_cell || (!line.starts_with('#') && has_even_rows(line));
  bool in_quotes = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    const char before = at == 0 ? ' ' : line[at - 1];
    const bool begins_word = before == ' ' || before == '\t';
    in_quotes ^= rest[0] == '"';
    if (expected.subject == subject::values) {
      if (begins_word && begins_with_any(rest, "#;")) return line.substr(0, at);
    } else if (!in_quotes && begins_word && rest.starts_with("//") &&
               (at == 0 || !rest.starts_with("///"))) {
      return line.substr(0, at);
    } else if (!in_quotes && rest[0] == '#' && before != '\'' && spreadsheet_error(rest).empty()) {
      const bool stands_apart = cell_separators.find(before) != npos || rest.starts_with("# ");
      if (stands_apart && !(may_be_cell && has_only_cells(rest.substr(0, longest_label))))
        return line.substr(0, at);
    }
  }
  return line;
}

bool is_rule_line(std::string_view line) {
  if (line.starts_with("```") || line.starts_with("~~~")) return true;
  return line.find_first_not_of("-=+|: \t") == npos &&
         std::ranges::count(line, '-') + std::ranges::count(line, '=') >= 2;
}

std::size_t end_of_label(std::string_view line, const Expectation& expected) {
  for (std::size_t at = line.find_first_of(":="); at != npos;
       at = line.find_first_of(":=", at + 1)) {
    const std::string_view head =
        line.substr(at - std::min(at, longest_label), std::min(at, longest_label));
    const std::string_view rest = line.substr(at + 1, longest_label);
    if (trim(head).empty() || (std::ranges::count(head, '"') % 2 == 1 && rest.starts_with('"')))
      continue;
    const bool is_time = is_digit(head.back()) && begins_with_any(rest, "0123456789") &&
                         std::ranges::none_of(head, is_letter);
    const bool is_label = line[at] == ':' ? !is_time : equals_ends_label(head, rest);
    if (is_label && (!expected.has_pictures() || has_a_name(head) || label_in(head).is_explicit))
      return at;
  }
  return npos;
}

}  // namespace puzzlesolve::input
