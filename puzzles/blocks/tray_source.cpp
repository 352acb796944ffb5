// The commands blocks and rushhour.
#include "input/piece_fields.hpp"
#include "input/piece_lists.hpp"
#include "input/vocabulary.hpp"
#include "model/file_source.hpp"
#include "puzzles/blocks/blocks.hpp"
#include "puzzles/blocks/search/estimate.hpp"
#include "puzzles/blocks/text/tray_check.hpp"
#include "support/errors.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

using input::Fault;

class TraySource : public FileSource {
 public:
  explicit TraySource(bool has_cars)
      : FileSource(has_cars ? input::subject::cars : input::subject::blocks), has_cars_(has_cars) {
    expected_.check = [this](const input::Record& record) { return check_tray(record, options_); };
  }

  std::vector<Flag> flags() override {
    using Value = const FlagValue&;
    constexpr unsigned actions = action::reading | action::generate;
    return {
        board_flag(has_cars_ ? "the board itself: its rows parted by /, or 36 characters"
                             : "the board itself, as in AXXB/AXXB/CDDE/CFGE/H..I",
                   actions),
        {"goal", "TEXT|FILE", actions, Topic::common,
         "a grid of the pieces that matter, and ? elsewhere",
         [this](Value value) { goal_ = value.text(); }},
        batch_flag(),
        {"metric", "step|slide|move", actions, Topic::common,
         "one move is one cell, any distance in a line, or any path; default move",
         [this](Value value) { options_.metric = static_cast<Metric>(value.choice()); }},
        {"wall", "TEXT", actions, Topic::input, "the cells that never move, beside #",
         [this](Value value) { expected_.wall = plain_text(value.text()); }},
        layout_flag(actions),
        {"columns", "A,B,..", actions, Topic::input,
         "those of a list of pieces without a header: name, row, column, way, length, height, "
         "width, row2, column2",
         [this](Value value) { take_columns(value.text()); }},
        {"origin", "N", actions, Topic::input,
         "0 or 1: where a list of pieces counts from, if the pieces do not show it",
         [this](Value value) { expected_.origin = static_cast<int>(value.count(0, 1)); }},
        {"red", "NAME", actions, Topic::input,
         "the car that must reach the exit, if there is no goal",
         [this](Value value) { options_.red = plain_text(value.text()); }},
        {"hardest", "", action::generate, Topic::common,
         "the position farthest from the goal that the INPUT or --board can reach",
         [this](Value) { is_hardest_ = true; }},
    };
  }

  void open(const Opening& opening) override {
    if (opening.notation != Notation::blank)
      throw InputError(
          "--notation is for tiles; a move here names its piece and the way that it goes");
    open_inputs(opening, false);
    metric_ = metric_names.at(static_cast<std::size_t>(usual_metric()));
    read_goal(opening.budget);
  }

  [[nodiscard]] std::unique_ptr<Generator> generator(const std::vector<std::string>& operands,
                                                     std::uint64_t seed, Budget& budget) override {
    expect_operands(operands, 0, 1,
                    has_cars_ ? "generate rushhour [WxH | INPUT]" : "generate blocks [INPUT]");
    const std::optional<input::Size> size =
        operands.empty() ? input::Size{6, 6} : input::size_in(operands[0]);
    const bool has_layout = is_hardest_ || board_ || given_start_ || !size;
    if (has_layout) return position_generator(layout(operands, budget), seed);
    if (!has_cars_)
      throw InputError(
          "blocks are generated from a layout; give an INPUT or --board, and --hardest or "
          "--distance");
    if (goal_ || given_goal_)
      throw InputError(
          "a generated board has its exit on the right, so --goal needs an INPUT or --board");
    return car_generator(size->width, size->height, usual_metric(), seed);
  }

 private:
  [[nodiscard]] Metric usual_metric() const {
    const Metric metric = options_.metric.value_or(Metric::move);
    return has_cars_ && metric == Metric::move ? Metric::slide : metric;
  }

  void take_columns(const std::string& names) {
    try {
      expected_.columns = input::columns_named(names);
    } catch (const Fault& fault) {
      throw InputError(fault.describe("--columns"));
    }
  }

  void read_goal(const Budget& budget) {
    if (goal_ && !goal_is_file() && goal_->find_first_of("/?\n ,") == std::string::npos &&
        goal_->find("..") == std::string::npos)
      throw InputError("--goal takes a grid or a file, and there is no file " + in_quotes(*goal_));
    const input::Expectation any_picture{
        .subject = input::subject::blocks,
        .check = [](const input::Record& /*record*/) { return true; },
        .is_goal = true};
    try {
      if (input::Notes unused; given_goal_)
        expected_.goal = input::grid_of_cells(*given_goal_, std::nullopt, any_picture, unused);
      if (!goal_) return;
      const input::Record record =
          input::RecordReader(open_goal(budget), Content::one_board, any_picture, nullptr).next()();
      if (record.fault) throw Fault(*record.fault);
      expected_.goal = record.goal.value_or(record.start);
      expected_.goal->lines.clear();
    } catch (const Fault& fault) {
      throw InputError(fault.describe("--goal"));
    }
  }

  [[nodiscard]] Tray layout(const std::vector<std::string>& operands, const Budget& budget) {
    if (!operands.empty() && (board_ || !reads_files_))
      throw InputError("give the layout as a board, with no operand");
    const std::string name = board_ || given_start_ ? "--board"
                             : operands.empty()     ? "-"
                                                    : operands[0];
    if (name != "--board" && !reads_files_) throw InputError("give the layout as a board");
    read_goal(budget);
    const auto read = [&] {
      return input::RecordReader(
                 board_ ? Input::of_text(*board_, name, budget) : Input(name, budget),
                 Content::one_board, expected_, nullptr)
          .next()();
    };
    const input::Record record = given_start_ ? record_of(*given_start_) : read();
    if (record.fault) throw InputError(record.fault->describe(name));
    return std::any_cast<Tray>(record.checked);
  }

  void add_puzzle(input::Record& record, Job& job) const override {
    auto& tray = std::any_cast<Tray&>(record.checked);
    job.notes = std::move(record.notes);
    job.metric = metric_names.at(static_cast<std::size_t>(tray.metric));
    job.variant = variant_text(tray, has_cars_);
    job.puzzle = make_puzzle(std::move(tray));
  }

  bool has_cars_;
  TrayOptions options_;
  bool is_hardest_ = false;
};

template <bool HasCars>
std::unique_ptr<PuzzleSource> make_tray_source() {
  return std::make_unique<TraySource>(HasCars);
}

constexpr std::array tray_heuristics = {&heuristics::zero, &heuristics::hamming,
                                        &heuristics::manhattan, &heuristics::blockers};

}  // namespace

PuzzleKind kind() {
  return {.name = "blocks",
          .operands = "[INPUT [OUTPUT]]",
          .summary = "slide rigid blocks, as in Klotski",
          .details =
              "Each character is one piece, of any shape; . is empty and # a wall. The goal is a "
              "second grid or --goal, "
              "which shows the pieces that matter. On Klotski's 4x5 board it may be left out.",
          .examples = {"blocks --board AXXB/AXXB/CDDE/CFGE/H..I --format moves",
                       "blocks tray.txt --goal goal.txt --metric step"},
          .make_source = make_tray_source<false>,
          .heuristics = {tray_heuristics.begin(), tray_heuristics.end()}};
}

PuzzleKind kind_with_cars() {
  return {.name = "rushhour",
          .operands = "[INPUT [OUTPUT]]",
          .summary = "slide cars, as in Rush Hour",
          .details =
              "Each letter is one car, or the cars come as a list. The red car must reach the "
              "right edge, or an exit that is drawn outside the grid. It is X, or else the one "
              "that --red names.",
          .examples = {"rushhour --board ooBooCooBooCAABooCoDDDooooooEoFFooEo",
                       "rushhour --batch database.txt --format length"},
          .make_source = make_tray_source<true>,
          .heuristics = {tray_heuristics.begin(), tray_heuristics.end()}};
}

}  // namespace puzzlesolve::blocks
