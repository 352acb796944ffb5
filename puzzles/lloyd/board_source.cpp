#include "puzzles/lloyd/board_source.hpp"

#include <filesystem>

#include "model/algorithms.hpp"
#include "puzzles/lloyd/heuristics/kinds.hpp"
#include "puzzles/lloyd/lloyd.hpp"
#include "puzzles/lloyd/rules/solvability.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// A board for another convention is a more common mistake than a board that cannot be solved.
std::string other_goals_hint(const ReadBoard& read) {
  if (!read.goal_by_name || !check_solvability(read.board).why_not()) return "";
  std::vector<std::string> options;
  for (std::size_t goal = 0; goal < goal_names.size(); ++goal) {
    const Board other = with_named_goal(read.board, static_cast<NamedGoal>(goal));
    if (!check_solvability(other).why_not())
      options.push_back(fmt::format("--goal {}", goal_names[goal]));
  }
  return options.empty() ? "" : fmt::format("it is solvable with {}", fmt::join(options, " or "));
}

/// A flat list that needs a size, or a grid with a slip in it.
bool is_rows_of_numbers(const std::string& text) {
  std::size_t cells = 0;
  std::size_t numbers = 0;
  try {
    for (const Row& row : split_rows(plain_text(text))) {
      if (row.cells.size() < 2) continue;
      cells += row.cells.size();
      for (const Cell& cell : row.cells) numbers += all_digits(cell.text) ? 1 : 0;
    }
  } catch (const Fault&) {
    return false;
  }
  return cells >= 4 && 4 * numbers >= 3 * cells;
}

/// Also a grid of letters that needs a goal: it reads when it is its own.
bool holds_a_board(const std::string& path) {
  const std::string text =
      decode_text(Descriptor::open_regular(path).read_start(2 * max_board_bytes));
  const BoardReader plain;
  if (const auto read = plain.try_read(text)) return read->board.shape.cells() > 1;
  if (is_rows_of_numbers(text) || plain.begins_a_list(text) || plain.begins_a_list(text, 1))
    return true;
  try {
    const auto read = BoardReader(text, std::nullopt).try_read(text);
    return read && !read->board.shape.is_line() && read->board.blanks() > 0 &&
           trim(text).find_first_of("\n/") != std::string_view::npos;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

PuzzleKind kind() {
  return {.name = "lloyd",
          .operands = "[INPUT [OUTPUT]]",
          .summary = "solve a sliding-tile board",
          .details =
              "The board is any rectangle, written as a grid or on one line. The blank is 0, _ or "
              "a dot. "
              "The goal is the tiles in order with the blank last, unless a second grid or --goal "
              "gives "
              "another. INPUT and OUTPUT default to -, the standard streams.",
          .examples = {"lloyd board.txt", "lloyd --algo astar --h manhattan board.txt",
                       "lloyd --board '1 2 3/4 0 6/7 5 8' --format moves",
                       "lloyd --batch boards.txt --format csv"},
          .make_source = make_source<BoardSource>,
          .heuristics = {&heuristics::zero, &heuristics::hamming, &heuristics::manhattan,
                         &heuristics::linear, &heuristics::small_tables, &heuristics::large_tables,
                         &heuristics::assignment},
          .informed_algorithm = &algorithms::idastar,
          .spreads_over_ranks = true,
          .is_held_in = holds_a_board};
}

Shape read_shape(std::string_view text, std::string_view what) {
  const std::optional<Shape> shape = shape_in(plain_text(trim(text)));
  if (!shape)
    throw InputError(
        fmt::format("{} must be like 4x3, width first, not {}", what, in_quotes(text)));
  if (std::int64_t{shape->width} * shape->height > max_cells) {
    throw InputError(fmt::format("{} {} is too large; a board has at most {} cells", what,
                                 in_quotes(text), with_commas(max_cells)));
  }
  return *shape;
}

std::vector<Flag> BoardSource::flags() {
  using Value = const FlagValue&;
  std::vector<std::string_view> kernels;
  for (const InstructionSet& set : instruction_sets()) kernels.push_back(set.name);
  return {
      {"board", "TEXT", action::reading, Topic::common,
       "the board itself, as in '1 2 3/4 0 6/7 5 8'",
       [this](Value value) { board_ = value.text(); }},
      {"goal", "last|first|snail|TEXT|FILE", action::any, Topic::common,
       "where the tiles belong; default: the blank last",
       [this](Value value) { goal_ = value.text(); }},
      {"batch", "", action::searching, Topic::common,
       "every operand is an input, and may hold many boards", [this](Value) { batch_ = true; }},
      {"size", "WxH", action::reading, Topic::input, "the shape of a flat list, width first",
       [this](Value value) { size_ = read_shape(value.text(), "--size"); }},
      {"tier", "small|large", action::searching | action::tables, Topic::method,
       "which pattern tables; default small",
       [this](Value value) { tier_ = static_cast<Tier>(value.choice()); }},
      {"kernel", fmt::format("{}", fmt::join(kernels, "|")), action::searching, Topic::method,
       "the widest vector kernel to use; default the widest that runs here",
       [this](Value value) { widest_kernel_ = &instruction_sets()[value.choice()]; }, "", true},
  };
}

void BoardSource::open(const Opening& opening) {
  paths_ = opening.operands;
  note_ = opening.note;
  reader_ = make_reader(size_, opening.budget);
  const bool has_output = opening.action == action::solve && !batch_;
  if (paths_.size() > 2 && has_output) {
    throw InputError(
        "lloyd takes one INPUT and one OUTPUT; for several boards add --batch, and for the tiles "
        "themselves use --board");
  }
  if (!batch_ && !has_output && paths_.size() > 1) {
    throw InputError(
        fmt::format("this command takes one INPUT{}",
                    opening.action == action::compare ? "; for several, add --batch" : ""));
  }
  if (board_ && !paths_.empty() && paths_[0] != "-") {
    throw InputError(fmt::format("--board and the INPUT {} both give a board{}",
                                 in_quotes(paths_[0]),
                                 has_output ? "; for an OUTPUT, put - before it" : ""));
  }
  from_goal_ = opening.action == action::explore && !board_ && paths_.empty() && (size_ || goal_);
  if (has_output && paths_.size() == 2) output_path_ = paths_[1];
  if (!batch_ || paths_.empty()) paths_.resize(1, "-");
}

std::vector<std::string> BoardSource::input_paths() const {
  std::vector<std::string> paths = board_ ? std::vector<std::string>() : paths_;
  if (goal_) paths.push_back(*goal_);
  return paths;
}

const HeuristicKind* BoardSource::variant_of(const HeuristicKind* heuristic) const {
  return heuristics::uses_tables(heuristic) && tier_ == Tier::large ? &heuristics::large_tables
                                                                    : heuristic;
}

std::unique_ptr<Puzzle> BoardSource::from_identity(std::string_view identity) const {
  return make_puzzle(board_from_identity(identity), widest_kernel_);
}

BoardReader BoardSource::make_reader(std::optional<Shape> size, const Budget& budget) const {
  const std::vector<std::string_view> names(goal_names.begin(), goal_names.end());
  if (!goal_) return {goal_, size};
  if (std::count(names.begin(), names.end(), lower_case(*goal_)) > 0)
    return {lower_case(*goal_), size};
  if (std::error_code error;
      std::filesystem::exists(*goal_, error) && !std::filesystem::is_directory(*goal_, error)) {
    Input input(*goal_, budget);
    return {std::string(input.peek(max_board_bytes)), size};
  }
  // A goal of letters has a blank, so a plain word or a file's name is a slip.
  const bool is_word = std::all_of(goal_->begin(), goal_->end(), is_letter) && goal_->size() > 2;
  const std::string extension = std::filesystem::path(*goal_).extension();
  if (is_word || extension == ".txt" || extension == ".csv") {
    throw InputError(
        fmt::format("--goal takes last, first, snail, a board or a file, and there is no file {}{}",
                    in_quotes(*goal_), suggestion(*goal_, names)));
  }
  return {decode_text(*goal_), size};
}

PendingJob BoardSource::next(const Budget& budget) {
  for (;;) {
    try {
      if (PendingJob line = next_of_list()) return line;
      if (opened_ == paths_.size()) return nullptr;
      if (PendingJob whole = open_next(budget)) return whole;
    } catch (const InputError& error) {
      list_.reset();
      return [id = board_ ? "--board" : paths_[opened_ - 1], message = std::string(error.what())] {
        return Job{id, nullptr, message};
      };
    }
  }
}

Job BoardSource::job_for(ReadBoard read, std::string place) const {
  std::string hint = other_goals_hint(read);
  return {read.id.empty() ? std::move(place) : read.id,
          make_puzzle(std::move(read.board), widest_kernel_), "", std::move(read.notes),
          std::move(hint)};
}

PendingJob BoardSource::ready(ReadBoard read, std::string place) const {
  return [read = std::move(read), place = std::move(place), this] { return job_for(read, place); };
}

/// Null if the input is a list, which is then open.
PendingJob BoardSource::open_next(const Budget& budget) {
  const std::string& path = paths_[opened_++];
  if (from_goal_) return ready({reader_.goal_board()}, "goal");
  if (board_) return ready(reader_.read(decode_text(*board_), "--board"), "--board");
  Input input(path, budget);
  if (input.is_terminal()) note_("reading from the keyboard; end with Ctrl-D");
  if (!batch_) {
    ReadBoard read = reader_.read(input.peek(max_board_bytes), input.name());
    const std::string place = fmt::format("{}:{}", input.name(), read.line);
    return ready(std::move(read), place);
  }
  if (input.is_regular_file()) {
    // A long file that begins as a list is not read ahead.
    const std::string_view start = input.peek(1 << 15);
    const bool is_list = reader_.begins_a_list(start);
    if (input.all_at_hand() || !is_list) {
      const std::string_view text = input.peek(max_board_bytes);
      if (PendingJob whole = read_whole(text, input.name(), is_list)) return whole;
    }
  }
  list_.emplace(std::move(input));
  return nullptr;
}

PendingJob BoardSource::read_whole(std::string_view text, const std::string& name,
                                   bool is_list) const {
  std::size_t lines = 0;
  for (const std::string_view line : split(text.substr(0, max_board_bytes), "\n"))
    lines += is_filler(line) ? 0 : 1;
  // A single line may have an id.
  if (lines < 2) return nullptr;
  std::optional<ReadBoard> read = reader_.try_read(text);
  // Rows that are no boards on their own make one faulty grid, not a list of faults.
  if (!read && !is_list && !reader_.begins_a_list(text, 1) && text.size() <= max_board_bytes)
    read = reader_.read(text, name);
  if (!read || read->may_be_list) return nullptr;
  const std::string place = fmt::format("{}:{}", name, read->line);
  return ready(std::move(*read), place);
}

PendingJob BoardSource::next_of_list() {
  while (list_) {
    std::optional<std::string> line = list_->next_line(max_board_bytes);
    if (!line) {
      list_.reset();
    } else if (!is_filler(*line)) {
      return [this, text = std::move(*line), name = list_->name(), number = list_->line_number()] {
        return job_for_line(text, name, number);
      };
    }
  }
  return nullptr;
}

Job BoardSource::job_for_line(const std::string& text, const std::string& name,
                              std::uint64_t number) const {
  const std::string place = fmt::format("{}:{}", name, number);
  try {
    return job_for(reader_.read_line(text), place);
  } catch (const InputError& error) {
    const auto* const with_id = dynamic_cast<const LineError*>(&error);
    return {with_id != nullptr && !with_id->id.empty() ? with_id->id : place, nullptr,
            fmt::format("{}, line {}: {}", name, number, error.what())};
  }
}

}  // namespace puzzlesolve::lloyd
