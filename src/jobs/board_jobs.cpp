#include "jobs/board_jobs.hpp"

#include <filesystem>

#include "arguments/settings.hpp"
#include "common/words.hpp"
#include "io/input.hpp"
#include "io/terminal.hpp"
#include "lloyd/lloyd.hpp"
#include "lloyd/rules/solvability.hpp"

namespace puzzlesolve::cli {
namespace {

/// A board for another convention is a more common mistake than a board that cannot be solved.
std::string other_goals_hint(const lloyd::ReadBoard& read) {
  if (!read.goal_by_name || !lloyd::check_solvability(read.board).why_not()) return "";
  std::vector<std::string> options;
  for (std::size_t goal = 0; goal < lloyd::goal_names.size(); ++goal) {
    const lloyd::Board other =
        lloyd::with_named_goal(read.board, static_cast<lloyd::NamedGoal>(goal));
    if (!lloyd::check_solvability(other).why_not())
      options.push_back(concat("--goal ", lloyd::goal_names[goal]));
  }
  return options.empty() ? "" : "it is solvable with " + join(options, " or ");
}

class BoardJobs : public JobSource {
 public:
  BoardJobs(const Arguments& arguments, lloyd::TableStore& store)
      : store_(store),
        batch_(arguments.has("batch")),
        board_(arguments.text("board")),
        paths_(arguments.operands) {
    const std::optional<std::string> size = arguments.text("size");
    reader_ =
        make_reader(arguments, size ? std::optional(read_shape(*size, "--size")) : std::nullopt);
    const bool has_output = arguments.command->is_puzzle() && !batch_;
    if (paths_.size() > 2 && has_output)
      throw InputError(
          "lloyd takes one INPUT and one OUTPUT; for several boards add --batch, and for the tiles "
          "themselves use --board");
    if (!batch_ && !has_output && paths_.size() > 1) {
      throw InputError(
          concat(arguments.command->name, " takes one INPUT",
                 arguments.command->name == "compare" ? "; for several, add --batch" : ""));
    }
    if (board_ && !paths_.empty() && paths_[0] != "-") {
      throw InputError(concat("--board and the INPUT ", in_quotes(paths_[0]), " both give a board",
                              has_output ? "; for an OUTPUT, put - before it" : ""));
    }
    from_goal_ = arguments.command->name == "explore" && !board_ && paths_.empty() &&
                 (size || reader_.has_goal());
    if (!batch_ || paths_.empty()) paths_.resize(1, "-");
  }

  PendingJob next() override {
    for (;;) {
      try {
        if (PendingJob line = next_of_list()) return line;
        if (opened_ == paths_.size()) return nullptr;
        if (PendingJob whole = open_next()) return whole;
      } catch (const InputError& error) {
        list_.reset();
        return
            [id = board_ ? "--board" : paths_[opened_ - 1], message = std::string(error.what())] {
              return Job{id, nullptr, message};
            };
      }
    }
  }

 private:
  [[nodiscard]] static Job job_for(lloyd::ReadBoard read, std::string place,
                                   lloyd::TableStore& store) {
    std::string hint = other_goals_hint(read);
    return {read.id.empty() ? std::move(place) : read.id,
            lloyd::make_puzzle(std::move(read.board), store), "", std::move(read.notes),
            std::move(hint)};
  }

  [[nodiscard]] PendingJob ready(lloyd::ReadBoard read, std::string place) const {
    return [read = std::move(read), place = std::move(place), &store = store_] {
      return job_for(read, place, store);
    };
  }

  /// Null if the input is a list, which is then open.
  PendingJob open_next() {
    const std::string& path = paths_[opened_++];
    if (from_goal_) return ready({reader_.goal_board()}, "goal");
    if (board_) return ready(reader_.read(decode_text(*board_), "--board"), "--board");
    Input input(path);
    if (input.is_terminal()) print_note("reading from the keyboard; end with Ctrl-D");
    if (!batch_) {
      lloyd::ReadBoard read = reader_.read(input.peek(lloyd::max_board_bytes), input.name());
      const std::string place = concat(input.name(), ":", read.line);
      return ready(std::move(read), place);
    }
    if (input.is_regular_file()) {
      // A long file that begins as a list is not read ahead.
      const std::string_view start = input.peek(1 << 15);
      const bool is_list = reader_.begins_a_list(start);
      if (input.at_end() || !is_list) {
        const std::string_view text = input.peek(lloyd::max_board_bytes);
        if (PendingJob whole = read_whole(text, input.name(), is_list)) return whole;
      }
    }
    list_.emplace(std::move(input));
    return nullptr;
  }

  PendingJob read_whole(std::string_view text, const std::string& name, bool is_list) const {
    std::size_t lines = 0;
    for (const std::string_view line : split(text.substr(0, lloyd::max_board_bytes), "\n"))
      lines += lloyd::is_filler(line) ? 0 : 1;
    // A single line may have an id.
    if (lines < 2) return nullptr;
    std::optional<lloyd::ReadBoard> read = reader_.try_read(text);
    // Rows that are no boards on their own make one faulty grid, not a list of faults.
    if (!read && !is_list && !reader_.begins_a_list(text, 1) &&
        text.size() <= lloyd::max_board_bytes)
      read = reader_.read(text, name);
    if (!read || read->may_be_list) return nullptr;
    const std::string place = concat(name, ":", read->line);
    return ready(std::move(*read), place);
  }

  PendingJob next_of_list() {
    while (list_) {
      std::optional<std::string> line = list_->next_line(lloyd::max_board_bytes);
      if (!line) {
        list_.reset();
      } else if (!lloyd::is_filler(*line)) {
        return [this, text = std::move(*line), name = list_->name(),
                number = list_->line_number()] { return job_for_line(text, name, number); };
      }
    }
    return nullptr;
  }

  [[nodiscard]] Job job_for_line(const std::string& text, const std::string& name,
                                 std::uint64_t number) const {
    const std::string place = concat(name, ":", number);
    try {
      return job_for(reader_.read_line(text), place, store_);
    } catch (const InputError& error) {
      const auto* const with_id = dynamic_cast<const lloyd::LineError*>(&error);
      return {with_id != nullptr && !with_id->id.empty() ? with_id->id : place, nullptr,
              concat(name, ", line ", number, ": ", error.what())};
    }
  }

  lloyd::TableStore& store_;
  bool batch_;
  std::optional<std::string> board_;
  std::vector<std::string> paths_;
  lloyd::BoardReader reader_;
  bool from_goal_ = false;
  std::size_t opened_ = 0;
  std::optional<Input> list_;
};

}  // namespace

lloyd::BoardReader make_reader(const Arguments& arguments, std::optional<lloyd::Shape> size) {
  const std::optional<std::string> goal = arguments.text("goal");
  const std::vector<std::string_view> names(lloyd::goal_names.begin(), lloyd::goal_names.end());
  if (!goal) return {goal, size};
  if (std::count(names.begin(), names.end(), lower_case(*goal)) > 0)
    return {lower_case(*goal), size};
  if (std::error_code error; std::filesystem::exists(*goal, error)) {
    Input input(*goal);
    return {std::string(input.peek(lloyd::max_board_bytes)), size};
  }
  // A goal of letters has a blank, so a plain word or a file's name is a slip.
  const bool is_word = std::all_of(goal->begin(), goal->end(), is_letter) && goal->size() > 2;
  const std::string extension = std::filesystem::path(*goal).extension();
  if (is_word || extension == ".txt" || extension == ".csv") {
    throw InputError(
        concat("--goal takes last, first, snail, a board or a file, and there is no file ",
               in_quotes(*goal), suggestion(*goal, names)));
  }
  return {decode_text(*goal), size};
}

std::unique_ptr<JobSource> open_board_jobs(const Arguments& arguments, lloyd::TableStore& store) {
  return std::make_unique<BoardJobs>(arguments, store);
}

std::string output_path(const Arguments& arguments) {
  const bool has_output = arguments.command->name == "lloyd" && !arguments.has("batch") &&
                          arguments.operands.size() == 2;
  return has_output ? arguments.operands[1] : "-";
}

}  // namespace puzzlesolve::cli
