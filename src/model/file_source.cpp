#include "model/file_source.hpp"

#include <fmt/ranges.h>

#include <filesystem>

#include "input/choice.hpp"
#include "support/errors.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

using input::Fault;

Flag FileSource::board_flag(std::string_view help, unsigned actions) {
  return {"board",       "TEXT", actions,
          Topic::common, help,   [this](const FlagValue& value) { board_ = value.text(); }};
}

Flag FileSource::batch_flag() {
  return {"batch",
          "",
          action::searching | action::verify,
          Topic::common,
          "every operand is an input, and may hold many boards",
          [this](const FlagValue&) { batch_ = true; }};
}

Flag FileSource::layout_flag(unsigned actions) {
  return {
      "layout",
      input::layout_names(expected_.subject),
      actions,
      Topic::input,
      "read the input in this form alone",
      [this](const FlagValue& value) {
        const std::string name(split(input::layout_names(expected_.subject), "|")[value.choice()]);
        expected_.layout = std::ranges::find(input::all_forms(), name, &input::Form::name)->name;
      }};
}

void FileSource::check_operands(const Opening& opening, bool makes_own_start) const {
  const bool has_board = board_ || given_start_ || makes_own_start;
  if (!reads_files_ && (batch_ || !paths_.empty() || !has_board))
    throw InputError("give one board, with no operands and no batch");
  const bool has_output = opening.action == action::solve && !batch_;
  if (paths_.size() > 2 && has_output) {
    throw InputError(
        format_text("{} takes one INPUT and one OUTPUT; for several boards add --batch, and for "
                    "the board itself use --board",
                    opening.kind.name));
  }
  if (!batch_ && !has_output && paths_.size() > 1) {
    throw InputError(
        format_text("this command takes one INPUT{}",
                    opening.action == action::compare ? "; for several, add --batch" : ""));
  }
  if (board_ && !paths_.empty() && paths_[0] != "-") {
    throw InputError(format_text("--board and the INPUT {} both give a board{}",
                                 in_quotes(paths_[0]),
                                 has_output ? "; for an OUTPUT, put - before it" : ""));
  }
}

void FileSource::open_inputs(const Opening& opening, bool makes_own_start) {
  paths_ = opening.operands;
  note_ = opening.note;
  notation_ = opening.notation;
  check_operands(opening, makes_own_start);
  expected_.is_batch = batch_;
  if (batch_) content_ = opening.action == action::verify ? Content::answers : Content::boards;
  if (opening.action == action::solve && !batch_ && paths_.size() == 2) output_path_ = paths_[1];
  if (!batch_ || paths_.empty()) paths_.resize(1, "-");
  has_lines_ = !board_ && !given_start_;
}

std::vector<std::string> FileSource::input_paths(const std::vector<std::string>& operands) const {
  std::vector<std::string> paths = operands;
  if (!batch_ || paths.empty()) paths.resize(board_ ? 0 : 1, "-");
  if (goal_) paths.push_back(*goal_);
  return paths;
}

bool FileSource::goal_is_file() const {
  std::error_code error;
  return reads_files_ && std::filesystem::exists(os::path_of(*goal_), error) &&
         !std::filesystem::is_directory(os::path_of(*goal_), error);
}

Input FileSource::open_goal(const Budget& budget) const {
  return goal_is_file() ? Input(*goal_, budget) : Input::of_text(*goal_, "--goal", budget);
}

PendingJob FileSource::next(const Budget& budget) {
  try {
    for (;;) {
      if (input::PendingRecord record = reader_ ? reader_->next() : nullptr)
        return [this, record = std::move(record), name = name_] { return job_for(record(), name); };
      if (opened_ == (start_at_ ? given_starts_ : paths_.size())) return nullptr;
      if (PendingJob only = open_next(budget)) return only;
    }
  } catch (const InputError& error) {
    reader_.reset();
    Job job{.id = name_, .error = error.what(), .metric = metric_};
    return [job = std::move(job)] { return job; };
  }
}

/// It returns the job of a board that comes from no text.
PendingJob FileSource::open_next(const Budget& budget) {
  const std::size_t index = opened_++;
  const std::string& path = paths_[start_at_ ? 0 : index];
  name_ = start_at_ ? std::to_string(index) : has_lines_ ? path : given_name_;
  if (start_at_) {
    GivenStart start = start_at_(index);
    board_.reset();
    if (auto* const text = std::get_if<std::string>(&start)) board_ = std::move(*text);
    if (auto* const cells = std::get_if<input::GivenCells>(&start))
      given_start_ = std::move(*cells);
  }
  try {
    if (PendingJob job = job_without_input(budget)) return job;
    if (!board_ && given_start_)
      return [this, cells = std::move(*given_start_), name = name_] {
        return job_for(record_of(cells), name);
      };
    Input text = board_ ? Input::of_text(*board_, name_, budget) : Input(path, budget);
    name_ = text.name();
    if (text.is_terminal())
      note_("reading from the keyboard; end with Ctrl-D, or on Windows Ctrl-Z and Enter");
    reader_.emplace(std::move(text), content_, expected_, note_);
    return nullptr;
  } catch (const Fault& fault) {
    throw InputError(fault.describe(name_));
  }
}

input::Record FileSource::record_of(const input::GivenCells& cells) const {
  input::Record record;
  try {
    record.start = input::grid_of_cells(cells, std::nullopt, expected_, record.notes);
  } catch (const Fault& fault) {
    record.fault = fault;
  }
  return input::checked(std::move(record), expected_);
}

Job FileSource::job_for(input::Record record, const std::string& source) const {
  const bool has_place = has_lines_ && record.number > 0;
  Job job{!record.id.empty() && batch_ ? record.id
          : has_place                  ? format_text("{}:{}", source, record.number)
                                       : source};
  const int line = record.start.line_of();
  job.metric = metric_;
  try {
    if (content_ == Content::answers) {
      job.answer = {record.moves.value_or(""), notation_, to_integer(record.cost), record.reason};
      job.answer->notation = static_cast<Notation>(input::choice_in(
          "notation", record.notation, "blank|tile|number", static_cast<std::size_t>(notation_)));
    }
    if (record.fault) throw Fault(*record.fault);
    job.forms = std::move(record.forms);
    add_puzzle(record, job);
    if (job.puzzle && job.answer && !record.moves) throw Fault{"there is no field named moves"};
  } catch (const Fault& fault) {
    job.puzzle = nullptr;
    if (record.is_alone) job.id = source;
    job.error =
        Fault{fault.message, fault.line == 0 && batch_ ? line : fault.line}.describe(source);
  }
  return job;
}

}  // namespace puzzlesolve
