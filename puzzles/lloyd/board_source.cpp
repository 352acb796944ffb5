#include "puzzles/lloyd/board_source.hpp"

#include "input/vocabulary.hpp"
#include "model/algorithms.hpp"
#include "model/moves/written_moves.hpp"
#include "puzzles/lloyd/generator.hpp"
#include "puzzles/lloyd/heuristics/kinds.hpp"
#include "puzzles/lloyd/lloyd.hpp"
#include "puzzles/lloyd/space/solvability.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

using input::goal_names;

/// A board for another convention is a more common mistake than a board that cannot be solved.
std::string other_goals_hint(const CheckedBoard& read) {
  const Board& board = read.board;
  if (!read.has_goal_by_name) return "";
  // Most boards pass this test, which spares a batch the wording of their verdicts.
  const bool goes_by_parity = board.has_usual_rules() && !board.shape.is_line() &&
                              board.shape.cells() > 4 && board.blanks() == 1;
  if (goes_by_parity ? parities_agree(board.shape, board.start, board.goal)
                     : !check_solvability(board).why_not())
    return "";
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

input::Size read_size(std::string_view text, std::string_view what) {
  const std::optional<input::Size> size = input::size_in(plain_text(trim(text)));
  if (!size)
    throw InputError(
        format_text("{} must be like 4x3, width first, not {}", what, in_quotes(text)));
  if (size->cells() > max_cells) {
    throw InputError(format_text("{} {} is too large; a board has at most {} cells", what,
                                 in_quotes(text), with_commas(max_cells)));
  }
  return *size;
}

std::vector<Cost> costs_on_tiles(const Board& board) {
  std::vector<Cost> costs;
  for (const std::string& label : board.labels) {
    const std::optional<Cost> cost =
        costs.size() == blank || costs.size() == board.wall ? 0 : to_integer(label);
    if (cost < 0 || cost > max_cells)
      throw Fault{format_text("--cost tile needs a number from 0 to {} on each tile, not {}",
                              with_commas(max_cells), in_quotes(label))};
    costs.push_back(*cost);
  }
  return costs;
}

std::string variant_of(const Board& board) {
  std::vector<std::string_view> clauses;
  if (board.wraps) clauses.emplace_back("wrap");
  if (board.multi_tile) clauses.emplace_back("metric multi");
  if (!board.costs.empty()) clauses.emplace_back("cost tile");
  return clauses.empty() ? "" : format_text("{}", fmt::join(clauses, "; "));
}

/// Any grid can be a goal, so one of distinct tiles, or with open cells, is looked for first. That
/// tells it from a title or a size above it.
input::Record goal_in(std::string_view text, input::Expectation expected, const Budget& budget) {
  const auto read = [&] {
    return input::RecordReader(Input::of_text(text, "--goal", budget),
                               input::RecordReader::Content::one_board, expected, nullptr)
        .next()();
  };
  expected.check = [](const input::Record& record) {
    const CellGrid& grid = record.goal ? *record.goal : record.start;
    const bool is_open =
        grid.count(open_label) > 0 && std::ranges::all_of(grid.cells, input::is_numeric);
    if (!is_open && !input::is_complete_board(input::tokens_of(grid)))
      throw Fault{"it is no usual goal"};
    return true;
  };
  if (input::Record record = read(); !record.fault) return record;
  expected.check = [](const input::Record& /*record*/) { return true; };
  return read();
}

/// It returns whether the record's variant has this clause.
bool has_clause(const input::Record& record, std::string_view wanted) {
  bool is_there = false;
  for (const std::string_view clause : input::clauses_of(record.variant)) {
    input::choice_in("variant", std::string(clause), "wrap|metric multi|cost tile", 0);
    is_there |= lower_case(clause) == wanted;
  }
  return is_there;
}

constexpr std::string_view cost_against_metric =
    "--cost tile does not go with --metric multi: tiles cost the same however they are pushed";

}  // namespace

PuzzleKind kind() {
  return {.name = "lloyd",
          .operands = "[INPUT [OUTPUT]]",
          .summary = "solve a sliding-tile board",
          .details =
              "The board is any rectangle, written as a grid or on one line. The blank is 0, _ or "
              "a dot, and a wall is =. "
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
          .spreads_over_ranks = true};
}

std::vector<Flag> BoardSource::flags() {
  using Value = const FlagValue&;
  return {
      board_flag("the board itself, as in '1 2 3/4 0 6/7 5 8'"),
      {"goal", "last|first|snail|fringe|rows:N|TEXT|FILE", action::any, Topic::common,
       "where the tiles belong; default: the blank last",
       [this](Value value) { goal_ = value.text(); }},
      batch_flag(),
      {"size", "WxH", action::reading, Topic::input, "the shape of a flat list, width first",
       [this](Value value) { expected_.size = read_size(value.text(), "--size"); }},
      {"blank", "TEXT", action::reading | action::generate, Topic::input,
       "what stands for the blank, if not 0, _ or a dot",
       [this](Value value) { options_.blank = expected_.blank = plain_text(value.text()); }},
      {"wall", "TEXT", action::reading | action::generate, Topic::input,
       "the cells that never move, if not = or several #",
       [this](Value value) { options_.wall = expected_.wall = plain_text(value.text()); }},
      {"wrap", "", action::reading | action::generate, Topic::input,
       "the blank may leave by one edge and come back by the opposite one",
       [this](Value) { options_.wraps = true; }},
      layout_flag(),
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
      {"tier", "small|large|varied", action::compare, Topic::method,
       "a list of the tables for --h pdb; default small",
       [this](Value value) {
         tiers_.clear();
         for (const std::size_t tier : value.choices()) tiers_.push_back(static_cast<Tier>(tier));
       }},
      {"tier", "small|large|varied", action::solve | action::tables, Topic::method,
       "which pattern tables; default small",
       [this](Value value) { tiers_ = {static_cast<Tier>(value.choice())}; }},
  };
}

void BoardSource::open(const Opening& opening) {
  const std::vector<std::string>& paths = opening.operands;
  open_inputs(opening, scramble_ || opening.action == action::explore);
  if (costs_tiles_ && multi_tile_) throw InputError(std::string(cost_against_metric));
  if (scramble_ && (board_ || given_start_ || batch_ || (!paths.empty() && paths[0] != "-")))
    throw InputError(
        "--scramble makes the board, so it does not go with --board, --batch or an INPUT");
  if (scramble_ && !expected_.size && !goal_ && !given_goal_)
    throw InputError("--scramble needs --size, or a board as --goal");

  if (expected_.layout == "tiles") options_.layout = input::Layout::tiles;
  if (expected_.layout == "positions") options_.layout = input::Layout::positions;
  options_ = with_goal(expected_.size, opening.budget);
  expected_.check = [this](const input::Record& record) {
    input::BoardSpec spec = record;
    spec.wraps |= has_clause(record, "wrap");
    return check_board(std::move(spec), options_);
  };
  // A goal of one cell is likely a slip, and would make any row a list of boards.
  const std::size_t goal_cells = options_.goal ? options_.goal->cells.size() : 0;
  expected_.cells = goal_cells > 1 ? goal_cells : 0;
  const bool has_start = board_ || given_start_ || !paths.empty();
  from_goal_ = scramble_ || (opening.action == action::explore && !has_start &&
                             (expected_.size || goal_ || given_goal_));
  if (order_ && !opening.names_algorithm) {
    note_("--order has no effect on auto");
    order_.reset();
  } else if (order_ && notation_ == Notation::tile) {
    std::transform(order_->begin(), order_->end(), order_->begin(), opposite);
  }
}

std::vector<std::string> BoardSource::input_paths(const std::vector<std::string>& operands) const {
  std::vector<std::string> paths = FileSource::input_paths(operands);
  if (scramble_) paths.erase(paths.begin());
  return paths;
}

std::vector<const HeuristicKind*> BoardSource::chosen_heuristics(
    const HeuristicKind* heuristic) const {
  if (!heuristics::uses_tables(heuristic)) return {heuristic};
  constexpr std::array by_tier = {&heuristics::small_tables, &heuristics::large_tables,
                                  &heuristics::varied_tables};
  std::vector<const HeuristicKind*> chosen(tiers_.size());
  std::ranges::transform(tiers_, chosen.begin(),
                         [&](Tier tier) { return by_tier.at(static_cast<std::size_t>(tier)); });
  return chosen;
}

std::unique_ptr<Puzzle> BoardSource::from_identity(std::string_view identity) const {
  return make_puzzle(board_from_identity(identity));
}

std::unique_ptr<Generator> BoardSource::generator(const std::vector<std::string>& operands,
                                                  std::uint64_t seed, Budget& budget) {
  expect_operands(operands, 1, 1, "generate WxH");
  return std::make_unique<BoardGenerator>(solved_board(operands[0], budget), seed);
}

Board BoardSource::solved_board(std::string_view size, const Budget& budget) const {
  const input::Size read = read_size(size, "the size");
  Board board = goal_board(with_goal(read, budget), read);
  board.multi_tile = multi_tile_;
  return board;
}

input::BoardSpec BoardSource::with_goal(std::optional<input::Size> size,
                                        const Budget& budget) const {
  input::BoardSpec options = options_;
  options.goal_name = input::goal_named(goal_.value_or(""));
  if ((!goal_ && !given_goal_) || options.goal_name) return options;
  const input::Expectation expected{
      .size = size, .blank = options.blank, .wall = options.wall, .is_goal = true};
  try {
    options.stage = input::stage_named(goal_.value_or(""));
    if (options.stage) options.goal_name = NamedGoal::last;
    if (options.stage) return options;
    if (input::Notes unused; !goal_) {
      options.goal = input::grid_of_cells(*given_goal_, std::nullopt, expected, unused);
      return options;
    }
    // A goal of letters has a blank, so a plain word or a file's name is a slip.
    const bool is_word =
        std::ranges::all_of(*goal_, is_letter) && goal_->size() > 2 && !options.blank;
    if (!goal_is_file() && (is_word || goal_->ends_with(".txt") || goal_->ends_with(".csv"))) {
      throw InputError(format_text(
          "--goal takes last, first, snail, fringe, rows:N, a board or a file, and there is no "
          "file {}{}",
          in_quotes(*goal_), suggestion(*goal_, {goal_names.begin(), goal_names.end()})));
    }
    input::Record record =
        goal_in(open_goal(budget).peek(input::max_board_bytes), expected, budget);
    if (record.fault) throw Fault(*record.fault);
    options.goal_name = record.goal_name;
    if (record.goal_name) return options;
    options.goal = record.goal.value_or(record.start);
    options.goal->lines.clear();
    if (record.layout == input::Layout::positions && options.layout == input::Layout::unsaid)
      settle_labels(*options.goal, nullptr, {.blank = options.blank, .layout = record.layout});
    return options;
  } catch (const Fault& fault) {
    throw InputError("--goal: " + fault.message);
  }
}

PendingJob BoardSource::job_without_input(const Budget& budget) {
  if (!from_goal_) return nullptr;
  const Board solved = goal_board(options_, expected_.size);
  Job job{scramble_ ? "--scramble" : "goal"};
  try {
    add_board(scramble_ ? scrambled(solved, budget) : solved, {}, job);
  } catch (const Fault& fault) {
    throw InputError(fault.describe(job.id));
  }
  return [job] { return job; };
}

void BoardSource::add_puzzle(input::Record& record, Job& job) const {
  auto& checked = std::any_cast<CheckedBoard&>(record.checked);
  job.hint = other_goals_hint(checked);
  job.notes = std::move(checked.notes);
  add_board(std::move(checked.board), record, job);
}

void BoardSource::add_board(Board board, const input::Record& record, Job& job) const {
  const Notation notation = job.answer ? job.answer->notation : notation_;
  if (notation == Notation::number && !board.is_classic())
    throw Fault{
        "--notation number needs distinct tiles and one blank, or a label could name two moves"};
  board.order = order_.value_or(directions);
  board.multi_tile =
      input::choice_in("metric", record.metric, "single|multi", multi_tile_ ? 1 : 0) == 1 ||
      has_clause(record, "metric multi");
  if (board.multi_tile && board.wraps && notation == Notation::number)
    throw Fault{
        "--notation number does not go with --metric multi and --wrap: a tile can be pushed from "
        "either side"};
  if (board.multi_tile && std::max(board.shape.width, board.shape.height) >= longest_run)
    throw Fault{format_text("--metric multi needs sides under {}", with_commas(longest_run))};
  const bool names_cost =
      !record.cost.empty() && is_letter(record.cost[0]) && !input::may_stand_for_blank(record.cost);
  if (input::choice_in("cost", names_cost ? record.cost : "", "unit|tile", costs_tiles_ ? 1 : 0) ==
          1 ||
      has_clause(record, "cost tile"))
    board.costs = costs_on_tiles(board);
  if (board.multi_tile && !board.costs.empty()) throw Fault{std::string(cost_against_metric)};
  job.variant = variant_of(board);
  job.puzzle = make_puzzle(std::move(board));
}

Board BoardSource::scrambled(Board board, const Budget& budget) const {
  const std::unique_ptr<Puzzle> solved = make_puzzle(board);
  Replay replay{solved->playback(), notation_};
  Input moves = Input::of_text(*scramble_, "--scramble", budget);
  replay_text(solved->wording(), moves, {&replay, 1}, budget);
  if (!replay.illegal.empty()) throw InputError("--scramble: " + replay.illegal);
  const SceneValues& cells = replay.playback->scene().values;
  std::transform(cells.begin(), cells.end(), board.start.begin(),
                 [](std::uint32_t tile) { return static_cast<Tile>(tile); });
  return board;
}

}  // namespace puzzlesolve::lloyd
