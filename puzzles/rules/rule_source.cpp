// The command `rules`: its file, its starts and its options.
#include "model/file_source.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "puzzles/rules/search/rule_estimate.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"
#include "tables/last_built.hpp"

namespace puzzlesolve::rules {
namespace {

using input::Fault;

class RuleSource : public FileSource {
 public:
  RuleSource() : FileSource(input::subject::values) {}

  std::vector<Flag> flags() override {
    using Value = const FlagValue&;
    Flag batch = batch_flag();
    batch.help = "the operands after FILE are inputs, with a start on each line";
    return {
        batch,
        layout_flag(),
        {"rules", "TEXT", action::reading | action::generate, Topic::input,
         "the rule file itself, in place of FILE", [this](Value value) { text_ = value.text(); }},
        {"tier", "tiny|small|large|huge", action::searching, Topic::method,
         "the size of the pattern databases for --h pdb; default small",
         [this](Value value) { tier_ = &pattern_tiers.at(value.choice()); }}};
  }

  void open(const Opening& opening) override {
    if (opening.notation != Notation::blank)
      throw InputError("--notation is for tiles; a move here is its rule's label");
    if (given_goal_) throw InputError("the goal stands in the rule file");
    Opening rest = opening;
    const auto read = [&](auto&&...) {
      return read_book(rest.operands, opening.budget, opening.work);
    };
    // A game asks one Solver about the same rules again and again.
    using KeptBook = LastBuilt<std::shared_ptr<const RuleBook>, std::string>;
    book_ = text_ ? opening.resources.kept<KeptBook>().get(*text_, opening.work, read) : read();
    held_.emplace(opening.work.memory(), book_->bytes);
    for (const std::string& doubt : book_->file.doubts) opening.note(book_->name + ", " + doubt);
    const bool reads_input = batch_ || rest.operands == std::vector<std::string>{"-"};
    if (!reads_input && !rest.operands.empty()) {
      if (given_start_) throw InputError("give the start once");
      given_start_ = {{std::exchange(rest.operands, {})}};
    }
    from_goals_ = !reads_input && !given_start_ && opening.action == action::explore;
    if (!reads_input && !given_start_ && !from_goals_)
      throw InputError(
          format_text("give the start after the file: {}, such as {}; or - to read it, or --batch",
                      count_of(book_->set.sizes.size(), "value"),
                      book_->file.text_of(first_goal_state(book_->set))));
    given_name_ = book_->name;
    expected_.cells = book_->set.sizes.size();
    expected_.check = [this](const input::Record& record) { return start_in(record); };
    open_inputs(rest, from_goals_);
  }

  [[nodiscard]] std::vector<std::string> input_paths(
      const std::vector<std::string>& operands) const override {
    std::vector<std::string> paths = operands;
    if (given_start_) paths.resize(text_ ? 0 : 1);
    if (batch_ && paths.size() == (text_ ? 0 : 1)) paths.emplace_back("-");
    return paths;
  }

  /// There is no Manhattan distance here, so the default is `pdb`.
  [[nodiscard]] const HeuristicKind* chosen_heuristic(
      const HeuristicKind* heuristic) const override {
    if (heuristic == &heuristics::callers) throw InputError("rules take no heuristic of your own");
    return heuristic == &heuristics::zero || heuristic == &heuristics::hamming ? heuristic : tier_;
  }

  [[nodiscard]] std::unique_ptr<Generator> generator(const std::vector<std::string>& operands,
                                                     std::uint64_t seed, Budget& budget) override {
    std::vector<std::string> rest = operands;
    std::shared_ptr<const RuleBook> book = read_book(rest, budget, budget);
    expect_operands(rest, 0, 0, "generate rules FILE");
    return rule_generator(std::move(book), seed, budget);
  }

 private:
  /// It takes the file's name off the operands.
  std::shared_ptr<const RuleBook> read_book(std::vector<std::string>& operands,
                                            const Budget& waiting, Budget& work) const {
    if (!text_) expect_operands(operands, 1, SIZE_MAX, "rules FILE VALUE...");
    Input file = text_ ? Input::of_text(*text_, "--rules", waiting) : Input(operands[0], waiting);
    const std::string name = file.name();
    if (!text_) operands.erase(operands.begin());
    try {
      return std::make_shared<const RuleBook>(std::move(file), work);
    } catch (const Fault& fault) {
      throw InputError(fault.describe(name));
    }
  }

  [[nodiscard]] Values start_in(const input::Record& record) const {
    const std::string goal = record.goal ? book_->file.goal_text() : "";
    if (record.goal_name ||
        (record.goal && !std::ranges::equal(record.goal->cells, words_of(goal))))
      throw Fault{"this record has another goal than the rule file; remove the field",
                  record.start.line_of()};
    try {
      return book_->file.state_in(record.start.cells);
    } catch (const Fault& fault) {
      throw Fault{fault.message, record.start.line_of()};
    }
  }

  void add_puzzle(input::Record& record, Job& job) const override {
    job.notes = std::move(record.notes);
    job.puzzle = make_puzzle(book_, std::any_cast<Values>(std::move(record.checked)));
  }

  PendingJob job_without_input(const Budget& /*budget*/) override {
    if (!from_goals_) return nullptr;
    return [job = Job{"goal", make_puzzle(book_, std::nullopt)}] { return job; };
  }

  std::optional<std::string> text_;
  const HeuristicKind* tier_ = &pattern_tiers[1];
  std::shared_ptr<const RuleBook> book_;
  std::optional<MemoryReservation> held_;  ///< for the book
  bool from_goals_ = false;
};

}  // namespace

PuzzleKind kind() {
  return {
      .name = "rules",
      .operands = "FILE VALUE...",
      .summary = "solve any puzzle, given by its rules",
      .details =
          "FILE has the rules and the goal, in PSVN, and the values are the start. Moves are the "
          "rules' labels. Pattern databases are chosen and built when a search needs them.",
      .examples = {"rules pancakes.psvn 3 1 7 4 8 5 2 6",
                   "rules pancakes.psvn --batch starts.txt --format length"},
      .make_source = make_source<RuleSource>,
      .heuristics = {&heuristics::zero, &heuristics::hamming, &pattern_tiers[1]}};
}

}  // namespace puzzlesolve::rules
