#include "input/record_reader.hpp"

#include <algorithm>

#include "input/free_text.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

constexpr double pause_seconds = 0.1;
constexpr std::size_t max_answer_bytes = std::size_t{1} << 28;

Record answer_in_line(std::string_view line, int number, const Expectation& expected) {
  // A spreadsheet leaves a tab for each empty column, but one alone stands before no moves.
  if (const std::size_t last = line.find_last_not_of(" \t");
      line.find('\t', line.find_first_not_of(" \t")) < last)
    line = line.substr(0, last + 1);
  const std::size_t tab = line.rfind('\t');
  if (tab == npos) return faulty_record({"a tab must part the board from its moves", number});
  Record record = record_in_line(line.substr(0, tab), number, {}, expected);
  record.moves = line.substr(tab + 1);
  return record;
}

}  // namespace

RecordReader::RecordReader(Input input, Content content, const Expectation& expected,
                           std::function<void(std::string_view)> note)
    : input_(std::move(input)),
      content_(content),
      expected_(expected),
      note_(std::move(note)),
      longest_record_(content == Content::answers ? max_answer_bytes : max_board_bytes) {
  content == Content::one_board ? read_one_board() : choose_form();
}

bool RecordReader::has_named_fields(Input& input) {
  constexpr std::size_t enough = 1 << 15;
  std::string_view text = input.peek(input.is_regular_file() ? enough : 0);
  while (!input.all_at_hand() && text.size() < enough && std::ranges::count(text, '\n') < 12 &&
         input.more_arrives(pause_seconds))
    text = input.peek(0);
  return begins_as_json(text) ||
         TableStream::of(input.all_at_hand() ? text : text.substr(0, text.rfind('\n') + 1));
}

std::optional<ListForm> RecordReader::form_of_list(std::string_view lines, bool is_all) const {
  try {
    return list_form(plain_text(lines), is_all, expected_);
  } catch (const Fault&) {
    return std::nullopt;
  }
}

void RecordReader::read_one_board() {
  const std::string_view text = input_.peek(max_board_bytes);
  if (begins_as_json(text)) json_.emplace(longest_record_);
  if (!json_) table_ = TableStream::of(text);
  const bool is_named = json_ || table_;
  std::vector<Record> records = is_named ? next_named() : records_in_text(text, expected_, false);
  if (records.empty()) records = {faulty_record({"there is no board below the header"})};
  if (is_named && records.size() == 1 && !records[0].fault) {
    const std::vector<Record> more = next_named();
    if (!more.empty() && more[0].fault && json_) records.clear();
    records.insert(records.end(), more.begin(), more.end());
  }
  const bool is_list = !is_named && records[0].fault && trim(text).find('\n') != npos &&
                       form_of_list(text.substr(0, max_board_bytes), true);
  ready_ = {records.size() > 1 || is_list ? faulty_record({std::string(list_advice)}) : records[0]};
  ready_[0].is_alone = true;
  json_.reset();
  table_.reset();
}

/// Judges by the first lines. A writer that pauses may be waiting for the answer to its first.
void RecordReader::choose_form() {
  constexpr std::size_t enough = 1 << 15;
  for (bool pauses = false;; pauses = !input_.more_arrives(pause_seconds)) {
    const std::string_view text = input_.peek(input_.is_regular_file() ? enough : 0);
    if (begins_as_json(text)) {
      json_.emplace(longest_record_);
      return;
    }
    const bool is_all = input_.all_at_hand();
    const std::string_view lines = is_all ? text : text.substr(0, text.rfind('\n') + 1);
    const auto count = std::ranges::count(lines, '\n');
    const bool is_enough =
        is_all || text.size() > max_board_bytes || (text.size() > enough && count > 2);
    if (!is_enough && !pauses && count < 12) continue;
    table_ = TableStream::of(lines);
    if (table_) return;
    const bool is_one_line = trim(lines).find('\n') == npos;
    const bool awaits_more = !is_enough && is_one_line &&
                             (trim(lines).size() < 2 || TableStream::may_be_header(trim(lines)));
    // A list in brackets may hold several boards.
    if (content_ == Content::boards && is_all && is_one_line &&
        trim(lines).find_first_of("[{") == 0)
      break;
    std::optional<ListForm> form = content_ == Content::answers
                                       ? ListForm()
                                       : form_of_list(lines, is_all && input_.is_regular_file());
    const bool is_lone_board =
        is_one_line && split(lines, " ,\t/").size() > (pauses ? 8 : 1) && lines.find(':') == npos;
    if (!form && is_lone_board) form.emplace();
    if (form && !awaits_more) {
      if (form->trailing > 0)
        note_(format_text("{}: {} after each board skipped", input_.name(),
                          count_of(form->trailing, "column")));
      form->is_one_line &= is_all;
      list_ = std::make_shared<ListForm>(*form);
      return;
    }
    if (is_enough) break;
    if (pauses) input_.peek(text.size());
  }
  const std::string_view text = input_.peek(max_board_bytes);
  if (trim(text).empty()) return;
  std::ranges::move(records_in_text(text, expected_, true), std::back_inserter(ready_));
  ready_[0].is_alone = ready_.size() == 1;
}

std::vector<Record> RecordReader::next_named() {
  return json_ ? json_->next(input_, expected_) : table_->next(input_, longest_record_, expected_);
}

PendingRecord RecordReader::next() {
  if (list_) return next_line();
  if (ready_.empty() && (json_ || table_))
    std::ranges::move(next_named(), std::back_inserter(ready_));
  if (ready_.empty()) return nullptr;
  PendingRecord pending = [record = std::move(ready_.front())]() mutable {
    return std::move(record);
  };
  ready_.pop_front();
  return pending;
}

PendingRecord RecordReader::next_line() {
  while (std::optional<std::string> line = input_.next_line(longest_record_)) {
    const auto number = static_cast<int>(input_.line_number());
    if (number <= list_->header_line || is_filler(plain_text(*line), *list_)) continue;
    ++listed_;
    return
        [text = std::move(*line), number, form = list_, &expected = expected_, content = content_] {
          return content == Content::answers ? answer_in_line(text, number, expected)
                                             : record_in_line(text, number, *form, expected);
        };
  }
  if (list_->count.value_or(listed_) != listed_ && listed_ > 1)
    note_(format_text("{}: the first line counts {}, but there are {}", input_.name(),
                      count_of(*list_->count, "board"), listed_));
  list_.reset();
  return nullptr;
}

}  // namespace puzzlesolve::input
