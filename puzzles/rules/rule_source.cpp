#include "puzzles/rules/rule_source.hpp"

#include "input/free_text.hpp"
#include "input/picture.hpp"
#include "model/file_source.hpp"
#include "puzzles/rules/rule_generator.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "puzzles/rules/search/rule_estimate.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

using input::Fault;

const input::Expectation of_words{.has_words = true};

bool begins_comment(const std::string& word) { return word[0] == '#' || word[0] == ';'; }

class RuleSource : public FileSource {
 public:
  std::vector<Flag> flags() override {
    using Value = const FlagValue&;
    Flag batch = batch_flag();
    batch.help = "the operands after FILE are inputs, with a start on each line";
    return {
        batch,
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
    book_ = read_book(rest.operands, opening.budget, opening.work);
    held_.emplace(opening.work.memory(), book_->bytes);
    for (const std::string& doubt : book_->file.doubts) opening.note(book_->name + ", " + doubt);
    const bool reads_input = batch_ || rest.operands == std::vector<std::string>{"-"};
    if (!reads_input && !rest.operands.empty()) {
      if (given_start_) throw InputError("give the start once");
      given_start_.emplace();
      for (const std::string& operand : std::exchange(rest.operands, {}))
        given_start_->rows.push_back(input::words_of_text(operand).cells);
    }
    from_goals_ = !reads_input && !given_start_ && opening.action == action::explore;
    if (!reads_input && !given_start_ && !from_goals_)
      throw InputError(
          format_text("give the start after the file: {}, such as {}; or - to read it, or --batch",
                      count_of(book_->set.sizes.size(), "value"),
                      book_->file.text_of(first_goal_state(book_->set))));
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
                                                     std::uint64_t seed,
                                                     Budget& budget) const override {
    std::vector<std::string> rest = operands;
    std::shared_ptr<const RuleBook> book = read_book(rest, budget, budget);
    expect_operands(rest, 0, 0, "generate rules FILE");
    return rule_generator(std::move(book), seed, budget);
  }

 private:
  /// Takes the file's name off the operands.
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

  [[nodiscard]] PendingJob pending(input::Record record, const std::string& name) const {
    return [this, record = std::move(record), name] {
      return job_for(record, name, [&](Job& job) {
        try {
          if (record.goal_name ||
              (record.goal &&
               record.goal->cells != input::words_of_text(book_->file.goal_text()).cells))
            throw Fault{"this record has another goal than the rule file; remove the field"};
          job.notes = record.notes;
          job.puzzle = make_puzzle(book_, book_->file.state_in(record.start.cells));
        } catch (const Fault& fault) {
          throw Fault{fault.message, record.number};
        }
      });
    };
  }

  PendingJob job_without_text(std::string& name, const Budget& /*budget*/) override {
    if (from_goals_) return [job = Job{"goal", make_puzzle(book_, std::nullopt)}] { return job; };
    if (!given_start_) return nullptr;
    input::Record record;
    record.number = 0;
    for (const std::vector<std::string>& row : given_start_->rows)
      record.start.cells.insert(record.start.cells.end(), row.begin(), row.end());
    if (name == "--board") name = book_->name;
    return pending(std::move(record), name);
  }

  void begin_input(Input input) override {
    if (input::RecordReader::has_named_fields(input)) {
      records_.emplace(std::move(input), content_, of_words, note_);
    } else {
      lines_.emplace(std::move(input));
    }
  }

  PendingJob next_of_input(const std::string& name) override {
    if (const input::PendingRecord record = records_ ? records_->next() : nullptr)
      return pending(record(), name);
    std::optional<input::Record> record = lines_ ? next_listed() : std::nullopt;
    if (!record || !batch_) end_input();
    return record ? pending(std::move(*record), name) : nullptr;
  }

  /// A batch has a start on each line. One start alone may take several.
  std::optional<input::Record> next_listed() {
    input::Record record;
    std::vector<std::string>& words = record.start.cells;
    while (!batch_ || words.empty()) {
      std::optional<std::string> line = lines_->next_line(input::max_board_bytes);
      if (!line || words.size() > max_positions)
        return batch_ ? std::nullopt : std::optional(record);
      if (words.empty()) record.number = static_cast<int>(lines_->line_number());
      if (const std::size_t tab = line->rfind('\t');
          content_ == Content::answers && tab != std::string::npos) {
        record.moves = line->substr(tab);
        line->resize(tab);
      }
      const std::vector<std::string> more = input::words_of_text(*line).cells;
      words.insert(words.end(), more.begin(), std::ranges::find_if(more, begins_comment));
    }
    // As in psvn2c, text after the start is ignored.
    const std::size_t positions = book_->set.sizes.size();
    if (words.size() <= positions || std::ranges::count(words, "/") > 0) return record;
    record.notes.push_back(format_text("a state has {}, so the text from {} on is ignored",
                                       count_of(positions, "value"), in_quotes(words[positions])));
    words.resize(positions);
    return record;
  }

  void end_input() override {
    records_.reset();
    lines_.reset();
  }

  std::optional<std::string> text_;
  const HeuristicKind* tier_ = &pattern_tiers[1];
  std::shared_ptr<const RuleBook> book_;
  std::optional<MemoryReservation> held_;  ///< for the book
  bool from_goals_ = false;
  std::optional<input::RecordReader> records_;
  std::optional<Input> lines_;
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
