#include "input/lines.hpp"

#include <algorithm>
#include <utility>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

Tokens words_of(TokenSpan tokens) {
  Tokens words;
  std::copy_if(tokens.begin(), tokens.end(), std::back_inserter(words),
               [](const Token& token) { return token.is_word() && !token.text.empty(); });
  return words;
}

std::ptrdiff_t count_numeric(TokenSpan words) {
  return std::count_if(words.begin(), words.end(),
                       [](const Token& word) { return is_numeric(word.text); });
}

/// Sorts each line into labels, directives, titles and cells.
class LineSorter {
 public:
  LineSorter(TokenSpan tokens, const Expectation& expected)
      : lines_(lines_of(tokens)), expected_(expected) {
    // The tiles are numbers if more than a size line is.
    std::string_view first_numbers;
    for (const TokenSpan line : lines_) {
      const Tokens words = words_of(line);
      const std::ptrdiff_t numbers = count_numeric(words);
      if (numbers == 0 || (numbers < 4 && numbers < std::ssize(words)) ||
          text_of(words).find_first_of("0123456789") == std::string_view::npos)
        continue;
      is_numeric_ = numbers > 2 || words[0].text.size() > 3 ||
                    (!first_numbers.empty() && first_numbers != text_of(words));
      if (is_numeric_) break;
      first_numbers = text_of(words);
    }
  }

  LabelledRows read() {
    for (index_ = 0; index_ < lines_.size(); ++index_) {
      const TokenSpan line = lines_[index_];
      const bool has_comment = line.size() > 1 && line.end()[-2].kind == Token::comment;
      if (has_comment && line.size() == 2) read_comment(line[0]);
      if (has_comment || has_kind(line, "[]") || builder_.in_bracket() || !words_of(line).empty()) {
        read_line(line.first(line.size() - (has_comment ? 2 : 1)));
      } else {
        builder_.next.after_gap = true;
      }
      builder_.end_line(line.back().column);
    }
    builder_.end_piece(false);
    if (builder_.next.role == Role::goal && !builder_.rows.empty())
      found_.note("no grid follows the last goal label, so it names nothing");
    if (width_ && height_) found_.size = Size{*width_, *height_};
    found_.rows = std::move(builder_.rows);
    return std::move(found_);
  }

 private:
  void read_comment(const Token& comment) {
    const Label label = label_in(comment.text);
    if (label.has_only_known_words && label.is_explicit && label.role <= Role::goal)
      announce(label, "");
    const std::vector<std::string_view> parts = split(comment.text, ":=");
    if (parts.size() == 2 && label_in(parts[0]).has_only_known_words &&
        goal_named(trim(parts[1]))) {
      found_.note(format_text("line {} is a comment, so it does not name the goal", comment.line));
    }
  }

  /// The first label reaches back to the line's beginning unless cells stand there. Others are a
  /// word.
  void read_line(TokenSpan line) {
    TokenSpan label;
    for (std::size_t at = 0, first = 0; at <= line.size(); ++at) {
      if (at < line.size() && (line[at].kind != ':' || at == first)) continue;
      TokenSpan value = line.subspan(first, at - first);
      const bool is_one_word =
          first > 0 || (at > 0 && line[at - 1].is_word() && !is_numeric(line[at - 1].text) &&
                        count_numeric(words_of(value)) > 1);
      const TokenSpan next_label =
          at == line.size() ? TokenSpan() : value.last(is_one_word ? 1 : value.size());
      value = value.first(value.size() - next_label.size());
      if (label.empty()) {
        read_unlabelled(value);
      } else {
        read_labelled(text_of(label), value);
      }
      label = next_label;
      first = at + 1;
    }
  }

  void read_unlabelled(TokenSpan value) {
    const Tokens words = words_of(value);
    if (words.empty() || builder_.in_bracket() ||
        (is_numeric(words[0].text) && std::ssize(words) == count_numeric(words)))
      return builder_.read(value);
    const std::ptrdiff_t numbers = count_numeric(words);
    const Label whole = label_in(text_of(words));
    const Label first = label_in(words[0].text);
    const bool names_grid =
        whole.role <= Role::goal_then_start && (is_numeric_ || whole.is_explicit);
    if (builder_.next.role == Role::goal && words.size() == 1 && goal_named(words[0].text)) {
      builder_.next.role = Role::none;
      found_.goal = goal_named(words[0].text);
    } else if (whole.has_only_known_words && names_grid && numbers <= 1) {
      announce(whole, numbers == 1 ? text_of(words) : "");
    } else if (first.has_only_known_words && first.is_explicit && words[0].text.size() > 1 &&
               words.size() > 1 &&
               (numbers + 1 == std::ssize(words) || goal_named(words[1].text))) {
      const auto rest = std::find_if(value.begin(), value.end(), [&](const Token& token) {
        return token.column > words[0].column && token.kind != ',';
      });
      read_labelled(words[0].text, {rest, value.end()});
    } else if (is_title(words, numbers)) {
      const auto is_label = [](const Token& word) {
        return word.text.size() > 3 && !is_numeric(word.text) &&
               label_in(word.text).role != Role::other;
      };
      if (std::ranges::none_of(words, is_label))
        found_.titles.push_back({text_of(words), words[0].line, words.size()});
      skip(words, !builder_.rows.empty() || !is_numeric_ || whole.is_explicit);
    } else {
      builder_.read(value);
    }
  }

  void read_labelled(std::string_view name, TokenSpan value) {
    builder_.end_piece(false);
    const Label label = label_in(name);
    const Tokens words = words_of(value);
    const std::string_view text = text_of(words);
    const std::optional<Size> size = size_of_words(words);
    const std::ptrdiff_t numbers = count_numeric(words);
    const bool is_prose =
        !words.empty() && (is_numeric_ ? 2 * numbers <= std::ssize(words)
                                       : words.size() == 1 && words[0].text.size() < 4);
    const bool is_short =
        !words.empty() && !has_kind(value, "[(/") && words.size() < 3 && text.size() < 9;

    if (label.role >= Role::size && label.role <= Role::height && size) {
      if (label.role == Role::size) found_.size = size;
      if (label.role == Role::width) width_ = size->width;
      if (label.role == Role::height) height_ = size->width;
    } else if (label.role == Role::id) {
      builder_.next.id = text;
    } else if (label.role == Role::goal && goal_named(text)) {
      found_.goal = goal_named(text);
    } else if (label.role == Role::goal && label.is_explicit && is_prose && words.size() < 3) {
      throw Fault{
          format_text("there is no goal named {}; write last, first or snail, or the goal's grid",
                      in_quotes(text)),
          words[0].line};
    } else if (label.role == Role::row || (all_digits(name) && !is_prose)) {
      builder_.read(value);
    } else if (is_prose || (is_short && !(label.is_explicit && label.role <= Role::goal))) {
      skip(words, label.is_explicit);
    } else {
      if (name.find_first_of("xX") != std::string_view::npos && size_in(name))
        found_.size = size_in(name);
      if (label.role != Role::other || !words.empty() || builder_.next.role == Role::none)
        announce(label, name.find_first_of("0123456789") < name.find_first_of("[x") ? name : "");
      builder_.read(value);
    }
  }

  void announce(const Label& label, std::string_view id) {
    builder_.next.role = label.role <= Role::goal_then_start ? label.role : Role::other;
    builder_.next.after_gap = true;
    if (!id.empty()) builder_.next.id = id;
    found_.layout = std::max(found_.layout, label.layout());
  }

  /// Among numbers, a title is a line that is mostly words. Where the tiles are words themselves,
  /// it is a first line that is not shaped like the last.
  [[nodiscard]] bool is_title(const Tokens& words, std::ptrdiff_t numbers) const {
    const auto is_long = [&](const Token& word) {
      return !is_numeric(word.text) && word.text != expected_.wall &&
             characters_of(word.text).size() > 1;
    };
    const auto is_like = [&](std::size_t index) {
      const Tokens other = index < lines_.size() ? words_of(lines_[index]) : Tokens();
      return other.size() == words.size() &&
             (words.size() > 1 ||
              characters_of(other[0].text).size() == characters_of(words[0].text).size());
    };
    if (!std::any_of(words.begin(), words.end(), is_long)) return false;
    if (is_numeric_)
      return numbers < 4 && 2 * numbers <= std::ssize(words) &&
             !(words.size() == 1 && (is_like(index_ - 1) || is_like(index_ + 1)));
    std::size_t last = lines_.size() - 1;
    while (last > index_ && words_of(lines_[last]).empty()) --last;
    return builder_.rows.empty() && !has_kind(lines_[index_], "/[") && !is_like(last) &&
           !is_like(index_ + 1);
  }

  void skip(const Tokens& words, bool is_notable) {
    builder_.next.after_gap = true;
    if (is_notable)
      found_.note(format_text("line {}, {}, was skipped as text", words[0].line,
                              in_quotes(text_of(words))));
  }

  std::vector<TokenSpan> lines_;
  const Expectation& expected_;
  std::size_t index_ = 0;
  bool is_numeric_ = false;
  RowBuilder builder_;
  LabelledRows found_;
  std::optional<int> width_;
  std::optional<int> height_;
};

/// A start and a goal in which every character is a cell, whatever it is: equal lines under a size
/// that fits them, or two blocks of the same characters that have no separators and are not
/// numbered.
std::optional<LabelledRows> as_characters(std::string_view text) {
  LabelledRows labelled;
  std::string_view size_line;
  std::array<std::string, 2> halves;
  int number = 0;
  bool gap = false;
  for (const std::string_view line : split(text, "\n")) {
    const std::vector<std::string_view> sides = split(trim(line), " ");
    ++number;
    const auto size = number == 1 && sides.size() == 2
                          ? size_in(format_text("{}x{}", sides[0], sides[1]))
                          : std::nullopt;
    if (size) labelled.size = size;
    if (size) size_line = line;
    gap |= line.empty();
    if (line.empty() || line == size_line) continue;
    if (!labelled.size && line.find_first_of(" \t,;|12") != std::string_view::npos)
      return std::nullopt;
    const Row& row =
        labelled.rows.emplace_back(Row{characters_in({line, number}), number, 0, gap, true});
    gap = false;
    if (row.cells.size() != labelled.rows[0].cells.size() ||
        (labelled.size && std::ssize(row.cells) != labelled.size->width &&
         std::ssize(row.cells) != labelled.size->height))
      return std::nullopt;
  }
  const std::size_t half = labelled.rows.size() / 2;
  if (half == 0 || labelled.rows.size() % 2 != 0) return std::nullopt;
  for (const Row& row : labelled.rows) {
    for (const Token& cell : row.cells)
      halves[&row < &labelled.rows[half] ? 0 : 1] += cell.text.empty() ? "." : cell.text;
  }
  for (std::string& characters : halves) std::sort(characters.begin(), characters.end());
  const bool fits =
      labelled.size
          ? std::ssize(labelled.rows[0].cells) * static_cast<std::int64_t>(half) ==
                std::int64_t{labelled.size->width} * labelled.size->height
          : half > 1 && labelled.rows[half].after_gap &&
                std::count(halves[0].begin(), halves[0].end(), '/') < static_cast<int>(half) &&
                halves[0].find("[[") == std::string::npos;
  if (!fits || halves[0] != halves[1]) return std::nullopt;
  labelled.rows[half].role = Role::goal;
  return labelled;
}

bool begins_with_whole_board(const Rows& rows) {
  if (rows.empty()) return false;
  const auto end =
      std::find_if(rows.begin() + 1, rows.end(), [](const Row& row) { return row.after_gap; });
  return is_complete_board(flatten({rows.begin(), end}));
}

}  // namespace

LabelledRows read_rows(std::string_view text, const Expectation& expected) {
  if (std::optional<LabelledRows> labelled = as_characters(text)) return std::move(*labelled);
  const bool is_named = expected.blank == "#" || expected.wall == "#";
  LabelledRows labelled = LineSorter(lex(text, is_named), expected).read();
  if (is_named || text.find('#') == npos) return labelled;

  // A `#` is a cell where nothing else is the blank, or where it fills the rows up.
  LabelledRows with_hashes = LineSorter(lex(text, true), expected).read();
  const bool lacks_blank = !expected.blank && !has_blank(labelled.rows);
  const bool are_cells =
      lacks_blank ||
      (hashes_fill_rows(with_hashes.rows) &&
       (begins_with_whole_board(with_hashes.rows) || !begins_with_whole_board(labelled.rows)));
  return std::move(are_cells ? with_hashes : labelled);
}

}  // namespace puzzlesolve::input
