#include "input/record_reader.hpp"

#include <algorithm>

#include "input/choice.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

constexpr std::size_t max_answer_bytes = std::size_t{1} << 28;
/// A stream's form shows within so many bytes, unless its lines are very long.
constexpr std::size_t opening_bytes = 1 << 15;

/// It names the kinds of file that people take for a board in a Fault, and makes the rest plain.
std::string plain_board_text(std::string_view text) {
  const auto begins_with = [&](std::initializer_list<std::string_view> marks) {
    return std::ranges::any_of(marks,
                               [&](std::string_view mark) { return text.starts_with(mark); });
  };
  constexpr std::size_t bytes_that_tell_the_kind = 4096;
  const std::string_view start = text.substr(0, bytes_that_tell_the_kind);
  const auto has = [&](std::string_view part) { return start.find(part) != npos; };
  if (begins_with({"\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF", "II*"}) || has("<svg") ||
      (begins_with({"BM"}) && has({"\0\0", 2})) ||
      (begins_with({"P2\n", "P3\n", "P5\n", "P6\n"}) && has("\n255\n")))
    throw Fault{"this is a picture; type its tiles' numbers, a row a line"};
  if (begins_with({"PK\x03\x04", "\xD0\xCF\x11\xE0"}))
    throw Fault{"this is a workbook or another archive; save the sheet as CSV"};
  if (has("(define") && (has("(problem") || has("(domain")))
    throw Fault{"this is a PDDL file; write the board itself, a row a line"};
  if (text.size() > max_board_bytes)
    throw Fault{format_text(
        "this is over {}, too long for a board; for many, write one a line and add --batch",
        size_in_words(max_board_bytes))};
  std::string plain = plain_text(text);
  const auto control = std::ranges::find_if(
      plain, [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n'; });
  if (control != plain.end())
    throw Fault{
        "this is binary data, or text in another encoding; save the board as UTF-8 text or CSV",
        static_cast<int>(std::count(plain.begin(), control, '\n')) + 1};
  return plain;
}

/// Such a level has walls all round, a player and a box, and nothing but Sokoban's marks.
bool is_sokoban_level(std::string_view text) {
  std::string level;
  for (const std::string_view line : split(text, "\n")) {
    if (trim(line).starts_with('#') && trim(line).ends_with('#')) level += line;
  }
  return level.find_first_not_of("#@+$*. -_") == npos && level.find_first_of("@+") != npos &&
         level.find_first_of("$*") != npos;
}

Record record_in_line(std::string_view line, int number, const List& list, bool has_moves) {
  try {
    if (!has_moves)
      return list.read({line.size() > max_board_bytes || line.find('\0') != npos
                            ? plain_board_text(line)
                            : plain_text(line),
                        number});
    // A spreadsheet leaves a tab for each empty column, but one alone stands before no moves.
    if (const std::size_t last = line.find_last_not_of(" \t");
        line.find('\t', line.find_first_not_of(" \t")) < last)
      line = line.substr(0, last + 1);
    const std::size_t tab = line.rfind('\t');
    if (tab == npos) throw Fault{"a tab must part the board from its moves"};
    Record record = list.read({plain_board_text(line.substr(0, tab)), number});
    record.moves = line.substr(tab + 1);
    return record;
  } catch (const Fault& fault) {
    return faulty_record({fault.message, number});
  }
}

/// A text that no form of a whole text reads may be a list, or one line of a list.
std::optional<Record> as_a_list(std::string_view text, const Expectation& expected) {
  const List any_lines(expected);
  std::vector<TextLine> lines;
  for (int number = 1;
       const std::string_view line : split(text.substr(0, text.find('\n', opening_bytes)), "\n")) {
    if (!any_lines.skips({line, number})) lines.push_back({line, number});
    ++number;
  }
  if (lines.size() != 1) {
    const std::optional<List> list =
        expected.is_batch ? std::nullopt : List::of(text.substr(0, opening_bytes), false, expected);
    if (!list || list->boards_seen < 2) return std::nullopt;
    return faulty_record({std::string(list_advice)});
  }
  // Beside one board of tiles, a further word is more likely a slip than an id.
  Record record = any_lines.read(lines[0]);
  if (scope_of_layout(expected) == Scope::line) return record;
  if (expected.subject == subject::tiles) {
    const bool is_whole = !record.fault && record.id.empty();
    return is_whole && is_among(record.forms, "sized pair") ? std::optional(record) : std::nullopt;
  }
  if (!record.fault || record.fault->is_final) return record;
  const bool resembles_columns = record.forms == "columns" && words_of(lines[0].text).size() > 1;
  return resembles_columns ? std::optional(record) : std::nullopt;
}

}  // namespace

RecordReader::RecordReader(Input input, Content content, const Expectation& expected,
                           std::function<void(std::string_view)> note)
    : input_(std::move(input)),
      content_(content),
      expected_(expected),
      note_(std::move(note)),
      longest_record_(content == Content::answers ? max_answer_bytes : max_board_bytes) {
  content == Content::one_board ? read_one_board() : begin_batch();
}

bool RecordReader::begin_fields(std::string_view lines) {
  const auto may_be = [&](std::string_view name) {
    const std::optional<Scope> named = scope_of_layout(expected_);
    return !named || named == Scope::marks || expected_.layout == name;
  };
  if (may_be("json") && begins_as_json(lines)) json_.emplace(longest_record_);
  if (may_be("table") && !json_ && expected_.columns.empty()) table_ = TableStream::of(lines);
  return json_ || table_;
}

void RecordReader::read_one_board() {
  if (!begin_fields(input_.peek(max_board_bytes))) return read_whole();
  std::vector<Record> records = next_named();
  if (records.empty()) records = {faulty_record({"there is no board below the header"})};
  if (records.size() == 1 && !records[0].fault) {
    const std::vector<Record> more = next_named();
    if (!more.empty() && more[0].fault && json_) records.clear();
    records.insert(records.end(), more.begin(), more.end());
  }
  ready_ = {records.size() > 1 ? faulty_record({std::string(list_advice)}) : records[0]};
  ready_[0].is_alone = true;
  json_.reset();
  table_.reset();
}

/// It waits for more only while the lines so far leave the form open, since whoever writes them may
/// be waiting for an answer.
void RecordReader::begin_batch() {
  constexpr int most_opening_lines = 12;
  const std::optional<Scope> named = scope_of_layout(expected_);
  for (std::string_view text = input_.peek(input_.is_regular_file() ? opening_bytes : 0);;
       text = input_.peek(text.size())) {
    const bool is_all = input_.all_at_hand();
    const std::string_view lines = is_all ? text : text.substr(0, text.rfind('\n') + 1);
    if (begins_as_json(text) ? begin_fields(text) : begin_fields(lines)) return;
    const bool has_overlong_line =
        text.size() > max_board_bytes && text.find('\n') >= max_board_bytes;
    const bool is_enough =
        is_all || text.size() > max_board_bytes ||
        (text.size() > opening_bytes && std::ranges::count(lines, '\n') >= most_opening_lines);
    std::optional<List> list;
    if (content_ == Content::boards && named != Scope::text && expected_.columns.empty())
      list = List::of(plain_text(lines.substr(0, max_board_bytes)),
                      is_all && input_.is_regular_file(), expected_);
    const bool has_only_lines = content_ == Content::answers || named == Scope::line ||
                                expected_.subject == subject::values;
    const bool is_past_header =
        is_enough || (content_ == Content::answers && lines.find_first_of("0123456789/") != npos);
    if (!list && (has_overlong_line || (has_only_lines && is_past_header))) list.emplace(expected_);
    if (list && list->has_extra_words)
      note_(input_.name() + ": the words after each board are skipped");
    if (list) list_ = std::make_shared<const List>(std::move(*list));
    if (list) return;
    if (is_enough) break;
  }
  if (!trim(input_.peek(max_board_bytes)).empty()) read_whole();
}

void RecordReader::read_whole() {
  try {
    if (scope_of_layout(expected_) == Scope::fields)
      throw Fault{format_text("this does not begin as the form {} does", expected_.layout)};
    const std::string text = plain_board_text(input_.peek(max_board_bytes));
    if (expected_.subject == subject::tiles && expected_.layout.empty() && is_sokoban_level(text))
      throw Fault{
          "this is a Sokoban level; examples/sokoban.py, among puzzlesolve's sources, solves it"};
    const bool names_line = scope_of_layout(expected_) == Scope::line;
    Reading reading = names_line
                          ? Reading{faulty_record({"this form is for one line, or for --batch"})}
                          : read_text(text, expected_);
    if (reading.size() == 1 && reading[0].fault && !reading[0].fault->is_final &&
        scope_of_layout(expected_) != Scope::text && !expected_.is_goal) {
      if (std::optional<Record> record = as_a_list(text, expected_))
        reading[0] = std::move(*record);
    }
    std::ranges::move(reading, std::back_inserter(ready_));
  } catch (const Fault& fault) {
    ready_ = {faulty_record(fault)};
  }
  ready_[0].is_alone = ready_.size() == 1;
}

std::vector<Record> RecordReader::next_named() {
  std::vector<Record> records =
      json_ ? json_->next(input_, expected_) : table_->next(input_, longest_record_, expected_);
  for (Record& record : records) record.forms = json_ ? "json" : "table";
  return records;
}

PendingRecord RecordReader::next() {
  if (list_) return next_line();
  if (ready_.empty() && (json_ || table_))
    std::ranges::move(next_named(), std::back_inserter(ready_));
  if (ready_.empty()) return nullptr;
  PendingRecord pending = [record = std::move(ready_.front()), &expected = expected_]() mutable {
    return record.checked.has_value() ? std::move(record) : checked(std::move(record), expected);
  };
  ready_.pop_front();
  return pending;
}

PendingRecord RecordReader::next_line() {
  while (std::optional<std::string> line = input_.next_line(longest_record_)) {
    const auto number = static_cast<int>(input_.line_number());
    if (list_->skips({plain_text(*line), number})) continue;
    ++listed_;
    return
        [text = std::move(*line), number, list = list_, has_moves = content_ == Content::answers] {
          return record_in_line(text, number, *list, has_moves);
        };
  }
  if (list_->count.value_or(listed_) != listed_ && listed_ > 1)
    note_(format_text("{}: the first line counts {}, but there are {}", input_.name(),
                      count_of(*list_->count, "board"), listed_));
  list_.reset();
  return nullptr;
}

}  // namespace puzzlesolve::input
