#include "input/lists.hpp"

#include <algorithm>

#include "input/choice.hpp"
#include "input/grid.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

constexpr std::size_t lines_to_judge_by = 8;
constexpr int most_headers = 3;

bool has_hash_id(std::string_view line) {
  return line.size() > 1 && line[0] == '#' && is_digit(line[1]);
}

/// An open bracket, or a label of a start or a goal, ties the line to others.
bool belongs_to_other_lines(std::string_view line, const Expectation& expected) {
  const auto count = [&](char mark) { return std::ranges::count(line, mark); };
  if (expected.subject == subject::values) return false;
  if (count('[') + count('{') != count(']') + count('}')) return true;
  const std::string_view name = line.substr(0, end_of_label(line, expected));
  const std::string_view rest = line.substr(std::min(name.size() + 1, line.size()));
  if (const std::size_t end = end_of_label(rest, expected);
      end != npos && label_in(rest.substr(0, end)).role == Role::goal)
    return true;
  constexpr std::size_t longest_label = 80;
  const Label label = label_in(name.substr(0, longest_label));
  if (name.size() == line.size()) {
    const bool is_row_of_fields = split(trim(line), ",\t").size() > 2;
    if (is_row_of_fields || !label.has_only_known_words) return false;
  } else if (trim(rest).empty() && label.role == Role::start) {
    const bool is_numbered = std::ranges::any_of(name, is_digit);
    if (is_numbered) return true;
  }
  if (label.role == Role::goal)
    return label.is_explicit || rest.empty() || std::ranges::any_of(rest, is_digit);
  return label.has_positions || (label.role == Role::start && label.is_explicit);
}

bool may_be_count(std::string_view word) {
  constexpr std::size_t most_digits = 7;
  return all_digits(word) && word.size() <= most_digits;
}

/// Such a line is `board,length`, or `cases: 1000`.
bool names_columns(std::string_view line, const std::vector<std::string_view>& words) {
  constexpr std::size_t longest_name = 14;
  constexpr int most_digits = 3;
  const auto is_name = [](std::string_view word) {
    return word.size() <= longest_name && word.find_first_of("./[") == npos;
  };
  if (!std::ranges::all_of(words, is_name) || std::ranges::count_if(line, is_letter) < 2)
    return false;
  if (std::ranges::count_if(line, is_digit) <= most_digits) return true;
  return words.size() == 2 && words[0].ends_with(':') && label_in(words[0]).role == Role::other &&
         std::ranges::none_of(words[0], is_digit);
}

/// Such a line is `,0,1,2,3`, as a data frame is saved.
bool numbers_columns(std::string_view line) {
  const std::string_view corner = line.substr(0, line.find(",0,1,2,3"));
  if (corner.size() == line.size() || !std::ranges::all_of(corner, is_letter)) return false;
  return corner.empty() || label_in(corner).role == Role::id;
}

enum class Likeness : std::uint8_t { none, row_or_board, board };

/// A short flat line that passes may still be a row of a larger grid. Rows with slashes are a board
/// even with a slip in them.
Likeness likeness_of(const Record& record, std::string_view line, const Expectation& expected) {
  constexpr std::size_t fewest_flat_cells = 9;
  const CellGrid& start = record.start;
  const bool has_rows = line.find('/') != npos;
  if (record.fault)
    return record.fault->is_final || (has_rows && std::ranges::count(line, '/') > 1)
               ? Likeness::board
               : Likeness::none;
  if (has_rows || expected.subject != subject::tiles || record.forms == "sized" ||
      line.find("[[") != npos)
    return Likeness::board;
  const std::array rows = {Row{tokens_of(start)}};
  if (!is_complete_board(rows[0].cells) && start.cells.size() != expected.cells)
    return Likeness::none;
  return start.size || (start.cells.size() >= fewest_flat_cells && has_written_blank(rows))
             ? Likeness::board
             : Likeness::row_or_board;
}

}  // namespace

List::List(const Expectation& expected)
    : expected_(expected), forms_(forms_for(Scope::line, expected)) {
  if (forms_.size() > 1) std::erase_if(forms_, [](const Form& form) { return form.needs_support; });
}

std::optional<List> List::of(std::string_view first_lines, bool is_all,
                             const Expectation& expected) {
  List list(expected);
  std::vector<TextLine> lines;
  const auto gather = [&] {
    bool after_gap = false;
    for (int number = 1; const std::string_view text : split(first_lines, "\n")) {
      const TextLine line{text, number++, after_gap};
      after_gap = trim(text).empty();
      if (lines.size() < lines_to_judge_by && !list.skips(line)) lines.push_back(line);
    }
  };
  gather();
  list.has_hash_ids_ = lines.empty();
  if (list.has_hash_ids_) gather();
  if (std::ranges::any_of(
          lines, [&](const TextLine& line) { return belongs_to_other_lines(line.text, expected); }))
    return std::nullopt;
  for (int headers = 0;
       headers < most_headers && lines.size() > 1 && list.take_header(lines[0], lines[1].text);
       ++headers)
    lines.erase(lines.begin());
  if (lines.size() == 1 && list.last_header_line_ == 0) list.only_line_ = lines[0].number;
  list.order_forms(lines);

  int others = 0;
  int without_id = 0;
  bool is_certain = false;
  for (const TextLine& line : lines) {
    const Record record = list.read(line);
    if (record.fault && line.text.find('?') != npos && line.number > lines[0].number)
      return std::nullopt;
    const Likeness likeness = likeness_of(record, line.text, expected);
    ++(likeness == Likeness::none ? others : list.boards_seen);
    without_id += !record.fault && record.id.empty() ? 1 : 0;
    is_certain |= likeness == Likeness::board;
  }
  list.has_no_ids_ = without_id > 2 && without_id + 1 >= std::ssize(lines);
  // Whoever writes one word may be waiting for its answer.
  const bool is_one_word = lines.size() == 1 && words_of(lines[0].text, " \t,;").size() == 1;
  if (list.boards_seen == 0 || list.boards_seen < others + (is_certain ? 0 : 1))
    return std::nullopt;
  // A title above each board makes it no list.
  const auto has_title_above = [&](const TextLine& line) {
    return list.read(line).fault.has_value() == ((&line - lines.data()) % 2 == 0);
  };
  if (others > 1 && std::ranges::all_of(lines, has_title_above)) return std::nullopt;
  if (!is_certain && !is_all && !is_one_word && list.boards_seen < 2) return std::nullopt;
  const bool is_start_and_goal = is_all && lines.size() == 2 && lines[1].after_gap &&
                                 list.last_header_line_ == 0 && list.forms_[0].name == "line" &&
                                 expected.subject == subject::tiles;
  return is_start_and_goal ? std::nullopt : std::optional(std::move(list));
}

/// A setting is a line such as `size: 4x3` or `width = 4`. A size that is one number says no more
/// than a square board does.
bool List::take_setting(std::string_view line) {
  const std::size_t end = end_of_label(line, expected_);
  if (end == npos || expected_.subject != subject::tiles) return false;
  const Role role = label_in(line.substr(0, end)).role;
  const std::optional<Size> size = size_of_words(words_in(line.substr(end + 1)));
  if (!size || role < Role::size || role > Role::height) return false;
  if (role == Role::width) sides_.width = size->width;
  if (role == Role::height) sides_.height = size->height;
  if (role == Role::size && size->width != size->height) sides_ = *size;
  if (sides_.cells() > 0 && !expected_.size) expected_.size = sides_;
  return true;
}

/// It takes a setting, a count, a size, the names or numbers of the columns, or other numbers above
/// a count.
bool List::take_header(const TextLine& line, std::string_view next) {
  if (take_setting(line.text)) {
    last_header_line_ = line.number;
    return true;
  }
  const std::vector<std::string_view> words = words_of(line.text, " \t,;");
  const bool is_numbered = numbers_columns(line.text);
  const std::optional<Size> size = words.size() == 2 || line.text.find('x') != npos
                                       ? size_of_words(words_in(line.text))
                                       : std::nullopt;
  const bool is_count = words.size() == 1 && may_be_count(words[0]);
  const bool is_above_count =
      words.size() > 2 && std::ranges::all_of(words, all_digits) && may_be_count(trim(next));
  constexpr std::size_t fewest_cells = 4;
  const bool may_be_board = !is_numbered && !(is_count && words[0].size() < fewest_cells);
  if (may_be_board && !read(line).fault) return false;
  if (expected_.subject == subject::values ||
      !(names_columns(line.text, words) || is_numbered || size || is_count || is_above_count))
    return false;
  if (size && !expected_.size && expected_.subject == subject::tiles) expected_.size = size;
  if (is_count) count = to_integer(words[0]);
  last_header_line_ = line.number;
  return true;
}

/// The more of these lines a form fits, the sooner it is tried.
void List::order_forms(const std::vector<TextLine>& lines) {
  constexpr int ranks = 100;
  std::vector<Form> all = forms_for(Scope::line, expected_);
  forms_.clear();
  for (Form& form : all) {
    const auto fits = std::ranges::count_if(lines, [&](const TextLine& line) {
      const Record record = read_in({&form, 1}, line);
      return !record.fault || record.fault->is_final;
    });
    form.rank -= ranks * static_cast<int>(fits);
    if (!form.needs_support || 2 * fits > std::ssize(lines) || all.size() == 1)
      forms_.push_back(form);
  }
  std::ranges::stable_sort(forms_, {}, &Form::rank);
  has_extra_words = forms_[0].needs_support;
}

bool List::skips(const TextLine& line) const {
  const std::string_view text = trim(line.text);
  if (line.number <= last_header_line_) return true;
  if (!text.empty() && is_digit(text[0])) return false;
  if (text.find_first_not_of(" \t,;") == npos || is_rule_line(text)) return true;
  if (expected_.has_pictures() && text.starts_with('#') && text.find('/') != npos)
    return read(line).fault.has_value();
  if (!trim(without_comment(text, false, expected_)).empty() ||
      (has_hash_ids_ && has_hash_id(text)))
    return false;
  // A row may begin with a wall or a blank.
  return text.find('/') == npos || !text.starts_with('#') || expected_.subject != subject::tiles ||
         read_in(std::array{forms_for(Scope::line, {})[0]}, line).fault;
}

Record List::read(const TextLine& line) const {
  Record record = read_in(forms_, line);
  if (has_no_ids_ && record.id_may_be_tile && !record.fault)
    record.fault = {"this line has a number too many, and the first lines have no id; remove it",
                    line.number};
  return record;
}

Record List::read_in(std::span<const Form> forms, TextLine line) const {
  const bool is_only = line.number == only_line_;
  std::string_view id;
  if (has_hash_ids_ && has_hash_id(line.text))
    id = line.text.substr(0, line.text.find_first_of(" \t,;:"));
  const std::string_view text =
      line.text.substr(std::min(id.size() + (id.empty() ? 0 : 1), line.text.size()));
  line.text = trim(without_comment(text, true, expected_));
  Record record = read_line({.expected = expected_, .text = line, .is_only_line = is_only}, forms);
  if (record.fault && !record.fault->is_final && line.text.find('#') != npos &&
      !text.starts_with('#') && expected_.subject == subject::tiles) {
    line.text = trim(without_comment(text, false, expected_));
    if (Record other =
            read_line({.expected = expected_, .text = line, .is_only_line = is_only}, forms);
        !other.fault)
      record = std::move(other);
  }
  if (!id.empty()) record.id = id;
  return record;
}

}  // namespace puzzlesolve::input
