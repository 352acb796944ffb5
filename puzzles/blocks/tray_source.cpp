#include "puzzles/blocks/tray_source.hpp"

#include "input/free_text.hpp"
#include "input/picture.hpp"
#include "model/file_source.hpp"
#include "puzzles/blocks/blocks.hpp"
#include "puzzles/blocks/generator.hpp"
#include "puzzles/blocks/search/estimate.hpp"
#include "puzzles/blocks/text/pieces.hpp"
#include "puzzles/blocks/text/sections.hpp"
#include "puzzles/blocks/text/tray_reader.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::blocks {
namespace {

/// A caller's array has = for a wall.
CellGrid picture_given(const input::GivenCells& given) {
  CellGrid grid = input::picture_of_cells(given);
  if (!given.is_flat) std::ranges::replace(grid.cells, "=", "#");
  return grid;
}

class TraySource : public FileSource {
 public:
  explicit TraySource(bool has_cars) : options_{has_cars} {}

  std::vector<Flag> flags() override {
    using Value = const FlagValue&;
    constexpr unsigned actions = action::reading | action::generate;
    return {
        board_flag(options_.has_cars ? "the board itself: its rows parted by /, or 36 characters"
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
         [this](Value value) { options_.wall = plain_text(value.text()); }},
        {"layout", "grid|rectangles", actions, Topic::input,
         "rectangles: rows and columns, and then each piece's height, width, row and column",
         [this](Value value) { options_.lists_rectangles = value.choice() == 1; }},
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
    options_ = with_goal(opening.budget);
  }

  [[nodiscard]] std::unique_ptr<Generator> generator(const std::vector<std::string>& operands,
                                                     std::uint64_t seed,
                                                     Budget& budget) const override {
    expect_operands(
        operands, 0, 1,
        options_.has_cars ? "generate rushhour [WxH | INPUT]" : "generate blocks [INPUT]");
    const std::optional<input::Size> size =
        operands.empty() ? input::Size{6, 6} : input::size_in(operands[0]);
    const bool has_layout = is_hardest_ || board_ || given_start_ || !size;
    if (has_layout) return position_generator(layout(operands, budget), seed);
    if (!options_.has_cars)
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
    return options_.has_cars && metric == Metric::move ? Metric::slide : metric;
  }

  [[nodiscard]] TrayOptions with_goal(const Budget& budget) const {
    TrayOptions options = options_;
    try {
      if (given_goal_) options.goal = picture_given(*given_goal_);
      if (!goal_) return options;
      if (!goal_is_file() && goal_->find_first_of("/?\n ") == std::string::npos &&
          goal_->find("..") == std::string::npos)
        throw InputError("--goal takes a grid or a file, and there is no file " +
                         in_quotes(*goal_));
      const std::string plain =
          input::plain_board_text(open_goal(budget).peek(input::max_board_bytes));
      const std::vector<TrayText> texts = trays_in(plain, false);
      if (texts.size() != 1) throw Fault{"give one goal"};
      const std::vector<TextLine>& lines = texts[0].goal.empty() ? texts[0].start : texts[0].goal;
      options.goal =
          input::picture_of_rows(input::picture_rows(lines), plain.find('/') == std::string::npos);
      options.goal->lines.clear();
      return options;
    } catch (const Fault& fault) {
      throw InputError(fault.describe("--goal"));
    }
  }

  [[nodiscard]] Tray layout(const std::vector<std::string>& operands, const Budget& budget) const {
    if (!operands.empty() && (board_ || !reads_files_))
      throw InputError("give the layout as a board, with no operand");
    const TrayOptions options = with_goal(budget);
    const std::string name = board_ || given_start_ ? "--board"
                             : operands.empty()     ? "-"
                                                    : operands[0];
    if (name != "--board" && !reads_files_) throw InputError("give the layout as a board");
    try {
      const auto read = [&] {
        return *TrayReader(board_ ? Input::of_text(*board_, name, budget) : Input(name, budget),
                           Content::one_board, options)
                    .next();
      };
      const TraySpec spec = given_start_ ? TraySpec{{{picture_given(*given_start_)}}} : read();
      if (spec.fault) throw Fault(*spec.fault);
      std::vector<std::string> notes;
      return check_tray(spec, options, notes);
    } catch (const Fault& fault) {
      throw InputError(fault.describe(name));
    }
  }

  [[nodiscard]] PendingJob pending(TraySpec spec, const std::string& name) const {
    return [this, spec = std::move(spec), name] {
      return job_for(spec, name, [&](Job& job) {
        Tray tray = check_tray(spec, options_, job.notes);
        job.metric = metric_names.at(static_cast<std::size_t>(tray.metric));
        job.variant = variant_text(tray, options_.has_cars);
        job.puzzle = make_puzzle(std::move(tray));
      });
    };
  }

  PendingJob job_without_text(std::string& name, const Budget& /*budget*/) override {
    return given_start_ ? pending({{{picture_given(*given_start_)}}}, name) : nullptr;
  }
  void begin_input(Input input) override { reader_.emplace(std::move(input), content_, options_); }
  PendingJob next_of_input(const std::string& name) override {
    std::optional<TraySpec> spec = reader_ ? reader_->next() : std::nullopt;
    return spec ? pending(std::move(*spec), name) : nullptr;
  }
  void end_input() override { reader_.reset(); }

  TrayOptions options_;
  bool is_hardest_ = false;
  std::optional<TrayReader> reader_;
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
              "Each letter is one car. The red car, X or else A, must reach the right edge; or P "
              "an exit K outside the grid.",
          .examples = {"rushhour --board ooBooCooBooCAABooCoDDDooooooEoFFooEo",
                       "rushhour --batch database.txt --format length"},
          .make_source = make_tray_source<true>,
          .heuristics = {tray_heuristics.begin(), tray_heuristics.end()}};
}

}  // namespace puzzlesolve::blocks
