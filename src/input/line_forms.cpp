// The forms of one line in a list.
#include <algorithm>
#include <cmath>
#include <set>

#include "input/field_values.hpp"
#include "input/forms.hpp"
#include "input/grid.hpp"
#include "input/table_stream.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

constexpr std::string_view word_separators = " \t,;";
/// A picture without rows has at least so many cells.
constexpr std::size_t fewest_cells_of_picture = 16;

/// A fault stays in the record, so that it keeps its id.
Record record_on_line(std::string_view id, std::string_view board, const Given& given,
                      std::optional<Size> size = std::nullopt) {
  const Expectation& expected = given.expected;
  Record record;
  // The number before one of Fogleman's strings is its length.
  if (!expected.has_pictures() || !all_digits(id)) record.id = id;
  const bool is_ordinal =
      (id.ends_with(')') || id.ends_with(':')) && all_digits(id.substr(0, id.size() - 1));
  if (is_ordinal) record.id.pop_back();
  try {
    record.start = grid_of_text(board, size, expected, record.notes, given.text.number);
    if (expected.has_pictures() && !record.start.size && !expected.goal &&
        record.start.cells.size() < fewest_cells_of_picture)
      throw Fault{
          "there is no board on this line; write all of its cells, or its rows with / between "
          "them"};
  } catch (const Fault& fault) {
    record.fault = fault;
  }
  return record;
}

std::string_view take_first_word(std::string_view& text) {
  text = trim(text);
  const std::size_t close = text.starts_with('"') ? text.find('"', 1) : 0;
  const std::size_t end =
      std::min(text.find_first_of(word_separators, close == npos ? 0 : close), text.size());
  const bool is_quoted = close > 0 && close + 1 == end;
  const std::string_view word = is_quoted ? text.substr(1, close - 1) : text.substr(0, end);
  text = trim(text.substr(std::min(end + 1, text.size())));
  return word;
}

/// It skips one to three words at the end, but fewer than half as many as the board has cells.
Readings without_last_words(std::string_view id, std::string_view rest, const Given& given) {
  Readings readings;
  for (std::size_t skipped = 1; skipped <= 3; ++skipped) {
    const std::size_t gap =
        rest.find_last_of(word_separators, rest.find_last_not_of(word_separators));
    if (gap == npos) break;
    if (given.expected.subject != subject::values && rest.find_first_of("/]", gap) != npos) break;
    rest = rest.substr(0, gap);
    if (trim(rest).ends_with('/') && std::ranges::count(rest, '/') > 1) break;
    Record record = record_on_line(id, rest, given);
    if (2 * (skipped + (id.empty() ? 0 : 1)) > record.start.cells.size()) continue;
    // A second blank shows that a tile has been pushed off the board's end.
    if (given.expected.subject == subject::tiles && record.start.count("0") > 1 && skipped > 1)
      continue;
    record.id_may_be_tile = is_numeric(id) && !id.empty();
    if (given.expected.subject == subject::values)
      record.notes.push_back(format_text("{} after the start skipped", count_of(skipped, "word")));
    readings.push_back({std::move(record)});
  }
  return readings;
}

/// It gives the number of its cells if the field could be a board in any column, or else 0.
std::size_t size_as_board(const std::string& field, const Expectation& expected) {
  if (expected.subject == subject::values)
    return words_of(field).size() == expected.cells && expected.cells > 1 ? expected.cells : 0;
  if (expected.has_pictures()) {
    const bool has_empty_cell = field.find_first_of(".@0o_-?") != npos;
    const bool is_flat = field.size() >= fewest_cells_of_picture && !all_digits(field);
    return has_empty_cell && (is_flat || field.find('/') != npos) ? field.size() : 0;
  }
  return resembles_board(field) ? grid_if_any(field)->cells.size() : 0;
}

bool is_in_order(const CellGrid& grid) {
  std::vector<std::optional<std::int64_t>> tiles;
  for (const std::string& cell : grid.cells) {
    if (number_in(cell) > 0) tiles.push_back(number_in(cell));
  }
  return std::ranges::is_sorted(tiles);
}

/// It tells whether the field has rows, and nearly as many different cells as a board has.
bool is_board_with_slip(const std::string& field, std::size_t cells_of_board) {
  const std::vector<std::string_view> cells =
      field.find_first_of(" ,") == npos ? characters_of(field) : words_of(field, " ,/");
  const std::size_t different = std::set(cells.begin(), cells.end()).size();
  return field.find('/') != npos && different + 2 >= cells_of_board &&
         cells.size() <= 2 * cells_of_board;
}

/// The largest field is the board, and the next that has as many cells its goal.
std::optional<Record> record_in_fields(const std::vector<std::string>& fields, char separator,
                                       const Given& given) {
  const Expectation& expected = given.expected;
  const auto size_of = [&](const std::string& field) { return size_as_board(field, expected); };
  auto board = expected.has_pictures() ? std::ranges::find_if(fields, size_of)
                                       : std::ranges::max_element(fields, {}, size_of);
  if (board == fields.end() || size_of(*board) == 0) return std::nullopt;
  const auto has_slip = [&, cells = size_of(*board)](const std::string& field) {
    return is_board_with_slip(field, cells);
  };
  board = std::find_if(fields.begin(), board, has_slip);
  Record record = record_on_line(board == fields.begin() ? "" : trim(fields[0]), *board, given);
  for (auto field = fields.begin(); field != fields.end() && !record.fault; ++field) {
    if (field == board || trim(*field).empty() ||
        (all_digits(trim(*field)) && !all_digits(trim(*board))))
      continue;
    const Record other = record_on_line("", *field, given);
    const std::size_t cells = other.start.cells.size();
    const bool is_second_board =
        cells == record.start.cells.size() ||
        (expected.has_pictures() && field > board && field->find('/') != npos);
    if (is_second_board && field > board && !record.goal) {
      record.goal = other.start;
      record.fault = other.fault;
    } else if (other.fault && has_slip(*field)) {
      record.fault = other.fault;
    } else if (field->find_first_of(" ,/") != npos && 2 * cells > record.start.cells.size() &&
               has_written_blank(std::array{Row{tokens_of(other.start)}})) {
      return std::nullopt;
    } else if (expected.has_pictures() && separator != '\t' && field > board &&
               !number_in(*field)) {
      record.fault = {format_text(
          "{} stands after the board, and could change its rules; remove it", in_quotes(*field))};
    }
  }
  if (given.is_only_line && separator == ',' && fields.size() == 2 && record.goal &&
      !expected.has_pictures() && !is_in_order(*record.goal))
    record.fault = {
        "this could be two boards, or a start and its goal; write a board a line, or put the line "
        "start,goal above it",
        0, true};
  return record;
}

}  // namespace

Readings forms::line(const Given& given) {
  return only(record_on_line("", given.text.text, given));
}

Readings forms::sized_line(const Given& given) {
  std::string_view rest = given.text.text;
  const std::array<Token, 2> sides = {Token{take_first_word(rest)}, Token{take_first_word(rest)}};
  const std::optional<Size> size = size_of_words(sides);
  if (!size || size->is_line() || rest.find('/') != npos) return {};
  const bool is_packed = rest.find_first_of(word_separators) == npos;
  if (is_packed ? rest.size() < 4 : std::ssize(words_of(rest, word_separators)) != size->cells())
    return {};
  return only(record_on_line("", rest, given, size));
}

Readings forms::labelled(const Given& given) {
  const std::string_view line = given.text.text;
  const std::size_t colon = line.rfind(':');
  if (colon == npos) return {};
  const std::string_view label = trim(line.substr(0, colon));
  const bool may_hold_cells = label.find_first_of("[{") != npos ||
                              std::ranges::count_if(words_of(label, " \t,;/"), is_numeric) > 3;
  if (may_hold_cells) return {};
  const std::string_view last = label.substr(label.find_last_of(" \t") + 1);
  const std::optional<Size> size = last.find_first_of("xX") == npos ? std::nullopt : size_in(last);
  return only(record_on_line(size ? trim(label.substr(0, label.size() - last.size())) : label,
                             trim(line.substr(colon + 1)), given, size));
}

Readings forms::id(const Given& given) {
  std::string_view rest = given.text.text;
  const std::string_view id = take_first_word(rest);
  if (rest.empty() || std::ranges::count(id, '[') != std::ranges::count(id, ']')) return {};
  Record record = record_on_line(id, rest, given);
  record.id_may_be_tile = is_numeric(id);
  return only(std::move(record));
}

Readings forms::extra(const Given& given) { return without_last_words("", given.text.text, given); }

Readings forms::id_and_extra(const Given& given) {
  std::string_view rest = given.text.text;
  const std::string_view id = take_first_word(rest);
  return without_last_words(id, rest, given);
}

Readings forms::columns(const Given& given) {
  std::string line(given.text.text);
  if (const std::size_t arrow = line.find("->"); arrow != npos) line.replace(arrow, 2, "\t");
  Readings readings;
  const auto offer = [&](const std::vector<std::string>& fields, char separator) {
    if (fields.size() < 2) return;
    if (std::optional<Record> record = record_in_fields(fields, separator, given))
      readings.push_back({std::move(*record)});
  };
  for (const char separator : std::string_view("\t;|,"))
    offer(fields_of(line, separator), separator);
  if (given.expected.has_pictures()) {
    const std::vector<std::string_view> words = words_of(line, word_separators);
    offer({words.begin(), words.end()}, ' ');
  }
  return readings;
}

Readings forms::pair(const Given& given) {
  const std::vector<std::string_view> words = words_of(given.text.text, word_separators);
  const std::size_t half = words.size() / 2;
  const bool is_of_size = given.expected.size
                              ? given.expected.size->cells() == static_cast<std::int64_t>(half)
                              : half >= 9 && is_square_number(half);
  if (!is_of_size || half < 2 || given.text.text.find("[[") != npos) return {};
  const std::string_view line = given.text.text;
  const auto start = static_cast<std::size_t>(words[words.size() % 2].data() - line.data());
  const auto goal = static_cast<std::size_t>(words[words.size() - half].data() - line.data());
  const bool has_id =
      words.size() % 2 == 1 && words[0] != std::to_string(std::lround(std::sqrt(half)));
  Record record = record_on_line(has_id ? words[0] : "", line.substr(start, goal - start), given);
  record.goal = record_on_line("", line.substr(goal), given).start;
  record.id_may_be_tile = has_id && is_numeric(words[0]);
  return only(std::move(record));
}

}  // namespace puzzlesolve::input
