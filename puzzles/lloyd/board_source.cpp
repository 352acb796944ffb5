#include "puzzles/lloyd/board_source.hpp"

#include <filesystem>

#include "model/algorithms.hpp"
#include "model/written_moves.hpp"
#include "puzzles/lloyd/generator.hpp"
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
      options.push_back(format_text("--goal {}", goal_names[goal]));
  }
  return options.empty() ? "" : format_text("it is solvable with {}", fmt::join(options, " or "));
}

std::array<Direction, 4> read_order(const std::string& text) {
  std::string letters = lower_case(text);
  std::erase_if(letters, [](char letter) { return letter == ',' || letter == ' '; });
  const std::string all = lower_case(direction_letters);
  if (!std::is_permutation(letters.begin(), letters.end(), all.begin(), all.end()))
    throw InputError(
        format_text("--order must have each of U, D, L and R once, not {}", in_quotes(text)));
  std::array<Direction, 4> order{};
  for (std::size_t place = 0; place < order.size(); ++place)
    order[place] = static_cast<Direction>(all.find(letters[place]));
  return order;
}

bool holds_a_board(const std::string& path) {
  return looks_like_boards(decode_text(Descriptor::open_regular(path).read_start(1 << 18)));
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
                         &heuristics::varied_tables, &heuristics::assignment},
          .informed_algorithm = &algorithms::idastar,
          .spreads_over_ranks = true,
          .is_held_in = holds_a_board};
}

Shape read_shape(std::string_view text, std::string_view what) {
  const std::optional<Shape> shape = shape_in(plain_text(trim(text)));
  if (!shape)
    throw InputError(
        format_text("{} must be like 4x3, width first, not {}", what, in_quotes(text)));
  if (std::int64_t{shape->width} * shape->height > max_cells) {
    throw InputError(format_text("{} {} is too large; a board has at most {} cells", what,
                                 in_quotes(text), with_commas(max_cells)));
  }
  return *shape;
}

std::vector<Flag> BoardSource::flags() {
  using Value = const FlagValue&;
  return {
      {"board", "TEXT", action::reading, Topic::common,
       "the board itself, as in '1 2 3/4 0 6/7 5 8'",
       [this](Value value) { board_ = value.text(); }},
      {"goal", "last|first|snail|TEXT|FILE", action::any, Topic::common,
       "where the tiles belong; default: the blank last",
       [this](Value value) { goal_ = value.text(); }},
      {"batch", "", action::searching | action::verify, Topic::common,
       "every operand is an input, and may hold many boards", [this](Value) { batch_ = true; }},
      {"size", "WxH", action::reading, Topic::input, "the shape of a flat list, width first",
       [this](Value value) { size_ = read_shape(value.text(), "--size"); }},
      {"blank", "TEXT", action::reading | action::generate, Topic::input,
       "what stands for the blank, if not 0, _ or a dot",
       [this](Value value) { blank_ = plain_text(value.text()); }},
      {"layout", "tiles|positions", action::reading, Topic::input,
       "positions: the k-th number is the cell in which tile k stands",
       [this](Value value) { positions_ = value.choice() == 1; }},
      {"scramble", "MOVES", action::reading, Topic::input,
       "the start is the goal after these moves; with --size or --goal",
       [this](Value value) { scramble_ = value.text(); }},
      {"order", "UDLR", action::searching, Topic::method,
       "the order in which a named algorithm tries the moves; default ULRD",
       [this](Value value) { order_ = read_order(value.text()); }},
      cost_flag("tile", "tile: a move costs the number on its tile", costs_tiles_),
      {"metric", "single|multi", action::any, Topic::method,
       "multi: pushing several tiles of a line is one move, written R3",
       [this](Value value) { multi_tile_ = value.choice() == 1; }},
      {"tier", "small|large|varied", action::searching | action::tables, Topic::method,
       "which pattern tables; default small",
       [this](Value value) { tier_ = static_cast<Tier>(value.choice()); }},
  };
}

void BoardSource::open(const Opening& opening) {
  paths_ = opening.operands;
  note_ = opening.note;
  if (!reads_files_ &&
      (batch_ || !paths_.empty() || (!board_ && !scramble_ && opening.action != action::explore)))
    throw InputError("give one board, with no operands and no batch");
  if (costs_tiles_ && multi_tile_)
    throw InputError(
        "--cost tile does not go with --metric multi: tiles cost the same however they are pushed");
  reader_ = make_reader(size_, opening.budget);
  const bool has_output = opening.action == action::solve && !batch_;
  if (paths_.size() > 2 && has_output) {
    throw InputError(
        "lloyd takes one INPUT and one OUTPUT; for several boards add --batch, and for the tiles "
        "themselves use --board");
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
  if (scramble_ && (board_ || batch_ || (!paths_.empty() && paths_[0] != "-")))
    throw InputError(
        "--scramble makes the board, so it does not go with --board, --batch or an INPUT");
  if (scramble_ && !size_ && !goal_)
    throw InputError("--scramble needs --size, or a board as --goal");
  from_goal_ = scramble_ ||
               (opening.action == action::explore && !board_ && paths_.empty() && (size_ || goal_));
  notation_ = opening.notation;
  if (order_ && !opening.names_algorithm) {
    note_("--order has no effect on auto");
    order_.reset();
  } else if (order_ && notation_ == Notation::tile) {
    std::transform(order_->begin(), order_->end(), order_->begin(), opposite);
  }
  if (has_output && paths_.size() == 2) output_path_ = paths_[1];
  if (!batch_ || paths_.empty()) paths_.resize(1, "-");
}

std::vector<std::string> BoardSource::input_paths() const {
  std::vector<std::string> paths = board_ || scramble_ ? std::vector<std::string>() : paths_;
  if (goal_) paths.push_back(*goal_);
  return paths;
}

const HeuristicKind* BoardSource::chosen_heuristic(const HeuristicKind* heuristic) const {
  if (!heuristics::uses_tables(heuristic) || tier_ == Tier::small) return heuristic;
  return tier_ == Tier::large ? &heuristics::large_tables : &heuristics::varied_tables;
}

std::unique_ptr<Puzzle> BoardSource::from_identity(std::string_view identity) const {
  return make_puzzle(board_from_identity(identity));
}

std::unique_ptr<Generator> BoardSource::generator(std::string_view size, std::uint64_t seed,
                                                  const Budget& budget) const {
  return std::make_unique<BoardGenerator>(goal_board(read_shape(size, "the size"), budget), seed);
}

BoardReader BoardSource::make_reader(std::optional<Shape> size, const Budget& budget) const {
  namespace fs = std::filesystem;
  BoardReader::Settings settings{goal_, size, blank_, positions_};
  if (!goal_ || goal_named(*goal_)) return BoardReader(settings);
  const std::string extension = fs::path(*goal_).extension();
  if (std::error_code error;
      reads_files_ && fs::exists(*goal_, error) && !fs::is_directory(*goal_, error)) {
    settings.goal = Input(*goal_, budget).peek(max_board_bytes);
  } else if ((std::all_of(goal_->begin(), goal_->end(), is_letter) && goal_->size() > 2 &&
              !blank_) ||
             extension == ".txt" || extension == ".csv") {
    // A goal of letters has a blank, so a plain word or a file's name is a slip.
    throw InputError(
        format_text("--goal takes last, first, snail, a board or a file, and there is no file {}{}",
                    in_quotes(*goal_), suggestion(*goal_, {goal_names.begin(), goal_names.end()})));
  } else {
    settings.goal = decode_text(*goal_);
  }
  return BoardReader(settings);
}

PendingJob BoardSource::next(const Budget& budget) {
  for (;;) {
    try {
      if (PendingJob line = next_of_list()) return line;
      if (!ready_.empty()) {
        ReadBoard read = std::move(ready_.back());
        ready_.pop_back();
        return [this, read = std::move(read), name = name_]() mutable {
          return job_for(std::move(read), name);
        };
      }
      if (opened_ == paths_.size()) return nullptr;
      open_next(budget);
    } catch (const InputError& error) {
      list_.reset();
      return [id = board_      ? "--board"
                   : scramble_ ? "--scramble"
                               : paths_[opened_ - 1],
              message = std::string(error.what())] {
        return Job{id, nullptr, message};
      };
    }
  }
}

Job BoardSource::job_for(ReadBoard read, const std::string& source) const {
  const bool has_lines = !board_ && !from_goal_;
  std::string id = !read.id.empty() && batch_ ? std::move(read.id)
                   : has_lines                ? format_text("{}:{}", source, read.line)
                                              : source;
  if (read.fault) return {std::move(id), nullptr, describe(*read.fault, source)};
  if (notation_ == Notation::number && !read.board.is_classic())
    return {
        std::move(id), nullptr,
        "--notation number needs distinct tiles and one blank, or a label could name two moves"};
  read.board.order = order_.value_or(directions);
  read.board.multi_tile = multi_tile_;
  if (multi_tile_ && std::max(read.board.shape.width, read.board.shape.height) >= longest_run)
    return {std::move(id), nullptr,
            format_text("--metric multi needs sides under {}", with_commas(longest_run))};
  for (std::size_t tile = 0; costs_tiles_ && tile < read.board.labels.size(); ++tile) {
    const std::optional<Cost> cost = tile == blank ? 0 : to_integer(read.board.labels[tile]);
    if (cost < 0 || cost > max_cells)
      return {std::move(id), nullptr,
              format_text("--cost tile needs a number from 0 to {} on each tile, not {}",
                          with_commas(max_cells), in_quotes(read.board.labels[tile]))};
    read.board.costs.push_back(*cost);
  }
  std::string hint = other_goals_hint(read);
  return {std::move(id), make_puzzle(std::move(read.board)), "", std::move(read.notes),
          std::move(hint)};
}

Job BoardSource::from_text(std::string id, std::string_view start, std::string_view goal) const {
  Job job;
  try {
    job = job_for((goal.empty() ? reader_ : BoardReader({std::string(goal)})).read_line(start), id);
  } catch (const InputError& error) {
    job.error = format_text("{}: {}", id, error.what());
  }
  job.id = std::move(id);
  return job;
}

Board BoardSource::scrambled(Board board, const Budget& budget) const {
  const std::unique_ptr<Puzzle> solved = make_puzzle(board);
  Replay replay{solved->playback(), notation_};
  Input moves = Input::of_text(*scramble_, "--scramble", budget);
  replay_text(*solved, moves, {&replay, 1}, budget);
  if (!replay.illegal.empty()) throw InputError("--scramble: " + replay.illegal);
  const SceneValues& cells = replay.playback->scene().values;
  std::transform(cells.begin(), cells.end(), board.start.begin(),
                 [](std::uint32_t tile) { return static_cast<Tile>(tile); });
  return board;
}

void BoardSource::open_next(const Budget& budget) {
  const std::string& path = paths_[opened_++];
  if (from_goal_) {
    name_ = scramble_ ? "--scramble" : "goal";
    ready_ = {{scramble_ ? scrambled(reader_.goal_board(), budget) : reader_.goal_board()}};
    return;
  }
  Input input = board_ ? Input::of_text(*board_, "--board", budget) : Input(path, budget);
  name_ = input.name();
  if (input.is_terminal()) note_("reading from the keyboard; end with Ctrl-D");
  if (!batch_) {
    ready_.push_back(reader_.read(input.peek(max_board_bytes), name_));
  } else if (const std::optional<ListForm> form = wait_for_form(input)) {
    if (form->trailing > 0)
      note_(format_text("{}: {} after each board skipped", name_,
                        count_of(form->trailing, "column")));
    form_ = std::make_shared<ListForm>(*form);
    listed_ = 0;
    list_.emplace(std::move(input));
  } else if (!trim(input.peek(max_board_bytes)).empty()) {
    ready_ = reader_.read_all(input.peek(max_board_bytes));
    if (ready_.size() == 1 && ready_[0].fault)
      throw InputError(describe(*std::exchange(ready_, {})[0].fault, name_));
    std::reverse(ready_.begin(), ready_.end());
  }
}

/// Judges by the first lines. A writer that pauses may be waiting for the answer to its first.
std::optional<ListForm> BoardSource::wait_for_form(Input& input) const {
  constexpr double pause_seconds = 0.1;
  constexpr std::size_t enough = 1 << 15;
  for (bool pauses = false;; pauses = !input.more_arrives(pause_seconds)) {
    const std::string_view text = input.peek(input.is_regular_file() ? enough : 0);
    const std::string_view lines =
        input.all_at_hand() ? text : text.substr(0, text.rfind('\n') + 1);
    const auto count = std::count(lines.begin(), lines.end(), '\n');
    const bool is_enough =
        input.all_at_hand() || text.size() > max_board_bytes || (text.size() > enough && count > 2);
    if (!is_enough && !pauses && count < 12) continue;
    // JSON on one line may hold several boards.
    if (input.all_at_hand() && trim(lines).find('\n') == std::string_view::npos &&
        trim(lines).find_first_of("[{") == 0)
      return std::nullopt;
    const std::optional<ListForm> form =
        reader_.form_of_list(lines, input.all_at_hand() && input.is_regular_file());
    const bool is_lone = split(trim(lines), "\n").size() == 1 &&
                         split(lines, " ,\t/").size() > (pauses ? 8 : 1) &&
                         lines.find(':') == std::string_view::npos;
    if (form || is_enough || is_lone)
      return form ? form : is_lone ? std::optional(ListForm()) : std::nullopt;
    if (pauses) input.peek(text.size());
  }
}

PendingJob BoardSource::next_of_list() {
  while (list_) {
    std::optional<std::string> line = list_->next_line(max_board_bytes);
    const auto number = static_cast<int>(list_->line_number());
    if (!line) {
      const std::int64_t count = form_->count.value_or(listed_);
      if (count != listed_ && listed_ > 1)
        note_(format_text("{}: the first line counts {}, but there are {}", name_,
                          count_of(count, "board"), listed_));
      list_.reset();
    } else if (number > form_->header_line && !is_filler(plain_text(*line), *form_)) {
      ++listed_;
      return [this, text = std::move(*line), name = name_, form = form_, number] {
        ReadBoard read = reader_.read_line(text, *form);
        read.line = number;
        if (read.fault) read.fault->line = number;
        return job_for(std::move(read), name);
      };
    }
  }
  return nullptr;
}

}  // namespace puzzlesolve::lloyd
