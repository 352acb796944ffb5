// The command `rules`: its file, its starts and its options.
#include <list>

#include "model/file_source.hpp"
#include "puzzles/rules/patterns/pattern_kinds.hpp"
#include "puzzles/rules/rule_playback.hpp"
#include "puzzles/rules/rule_puzzle.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"
#include "tables/last_built.hpp"

namespace puzzlesolve::rules {
namespace {

using input::Fault;

constexpr const HeuristicKind* default_tier = &pattern_tiers[1];

/// These are the databases that some --pattern options name. It points into itself.
struct GivenPatterns {
  void add(const std::string& text) {
    read_own_patterns(text, sums);
    options += format_text("{}--pattern '{}'", options.empty() ? "" : " ", text);
    kind.options = options;
    kind.own = &sums;
  }

  OwnPatterns sums;
  std::string options;
  PatternKind kind = pattern_tiers.back();
};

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
        {"scramble", "MOVES", action::reading, Topic::input,
         "the start is the goal after these moves",
         [this](Value value) { scramble_ = value.text(); }},
        {"allow", "LABEL,..", action::reading | action::generate, Topic::input,
         "only the rules with these labels, and their powers",
         [this](Value value) {
           const std::vector<std::string_view> labels = words_of(value.text(), ", ");
           if (labels.empty()) throw InputError("--allow needs the label of a rule");
           allowed_.insert(allowed_.end(), labels.begin(), labels.end());
         }},
        {"tier", "tiny|small|large|huge", action::solve, Topic::method,
         "the size of the pattern databases for --h pdb; default small, but --algo auto chooses",
         [this](Value value) { tiers_ = {&pattern_tiers.at(value.choice())}; }},
        {"tier", "tiny|small|large|huge", action::compare, Topic::method,
         "a list of the sizes for --h pdb; default small",
         [this](Value value) {
           for (const std::size_t tier : value.choices()) tiers_.push_back(&pattern_tiers.at(tier));
         }},
        {"pattern", "TEXT", action::solve, Topic::method,
         "pattern databases of your own, as --explain words them; of several, the largest counts",
         [this](Value value) {
           patterns_.resize(1);
           patterns_.back().add(value.text());
         }},
        {"pattern", "TEXT", action::compare, Topic::method,
         "pattern databases of your own, as --explain words them; each makes rows of its own",
         [this](Value value) { patterns_.emplace_back().add(value.text()); }}};
  }

  void open(const Opening& opening) override {
    if (opening.notation != Notation::blank)
      throw InputError("--notation is for tiles; a move here is its rule's label");
    if (given_goal_) throw InputError("the goal stands in the rule file");
    if (opening.action == action::solve && !patterns_.empty() && !tiers_.empty())
      throw InputError("--pattern says what the databases hold, so it does not go with --tier");
    Opening rest = opening;
    const auto read = [&](auto&&...) {
      return read_book(rest.operands, opening.budget, opening.work);
    };
    // A game asks one Solver about the same rules again and again.
    using KeptBook = LastBuilt<std::shared_ptr<const RuleBook>,
                               std::pair<std::string, std::vector<std::string>>>;
    book_ = text_ ? opening.resources.kept<KeptBook>().get({*text_, allowed_}, opening.work, read)
                  : read();
    held_.emplace(opening.work.memory(), book_->bytes);
    for (const std::string& doubt : book_->file.doubts) opening.note(book_->name + ", " + doubt);
    const bool reads_input = batch_ || rest.operands == std::vector<std::string>{"-"};
    if (!reads_input && !rest.operands.empty()) {
      if (given_start_) throw InputError("give the start once");
      given_start_ = {{std::exchange(rest.operands, {})}};
    }
    const bool has_start = reads_input || given_start_;
    if (has_start && scramble_)
      throw InputError("--scramble makes the start, so it does not go with another or --batch");
    from_goals_ = !has_start && !scramble_ && opening.action == action::explore;
    if (!has_start && !scramble_ && !from_goals_) refuse_missing_start();
    given_name_ = book_->name;
    expected_.cells = book_->file.written_positions();
    expected_.has_scrambles = book_->file.is_twisty();
    expected_.check = [this](const input::Record& record) { return start_in(record); };
    open_inputs(rest, !has_start);
  }

  [[nodiscard]] std::vector<std::string> input_paths(
      const std::vector<std::string>& operands) const override {
    std::vector<std::string> paths = operands;
    if (given_start_) paths.resize(text_ ? 0 : 1);
    if (batch_ && paths.size() == (text_ ? 0 : 1)) paths.emplace_back("-");
    return paths;
  }

  /// There is no Manhattan distance here, so the default is `pdb`.
  [[nodiscard]] std::vector<const HeuristicKind*> chosen_heuristics(
      const HeuristicKind* heuristic) const override {
    if (heuristic == &heuristics::zero || heuristic == &heuristics::hamming) return {heuristic};
    std::vector<const HeuristicKind*> chosen;
    for (const GivenPatterns& given : patterns_) chosen.push_back(&given.kind);
    chosen.insert(chosen.end(), tiers_.begin(), tiers_.end());
    if (chosen.empty()) chosen = {default_tier};
    return chosen;
  }
  [[nodiscard]] const HeuristicKind* implied_heuristic() const override {
    return patterns_.empty() ? nullptr : default_tier;
  }

  [[nodiscard]] std::unique_ptr<Generator> generator(const std::vector<std::string>& operands,
                                                     std::uint64_t seed, Budget& budget) override {
    std::vector<std::string> rest = operands;
    std::shared_ptr<const RuleBook> book = read_book(rest, budget, budget);
    expect_operands(rest, 0, 0, "generate rules FILE");
    return rule_generator(std::move(book), seed, budget);
  }

 private:
  [[noreturn]] void refuse_missing_start() const {
    if (book_->file.is_twisty())
      throw InputError("give the moves that lead to the start with --scramble, or use --batch");
    throw InputError(format_text(
        "give the start after the file: {}, such as {}; or - to read it, or --scramble or --batch",
        count_of(book_->set.sizes.size(), "value"),
        book_->file.text_of(first_goal_state(book_->set))));
  }

  /// It takes the file's name off the operands.
  std::shared_ptr<const RuleBook> read_book(std::vector<std::string>& operands,
                                            const Budget& waiting, Budget& work) const {
    if (!text_) expect_operands(operands, 1, SIZE_MAX, "rules FILE VALUE...");
    Input file = text_ ? Input::of_text(*text_, "--rules", waiting) : Input(operands[0], waiting);
    const std::string name = file.name();
    if (!text_) operands.erase(operands.begin());
    try {
      return std::make_shared<const RuleBook>(std::move(file), work, allowed_);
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
      const std::vector<std::string>& words = record.start.cells;
      if (!is_scramble(words)) return book_->file.state_in(words);
      return scrambled(book_->whole_file, format_text("{}", fmt::join(words, " ")),
                       Budget(Options()));
    } catch (const Fault& fault) {
      throw Fault{fault.message, record.start.line_of()};
    }
  }

  /// The pieces of a twisty puzzle are numbers, and its moves seldom are.
  [[nodiscard]] bool is_scramble(const std::vector<std::string>& words) const {
    return book_->file.is_twisty() && std::ranges::any_of(words, [&](const std::string& word) {
             return word.find_first_not_of("0123456789+?,;/[]()\"'") != std::string::npos ||
                    (words.size() != expected_.cells && book_->whole_file.find_label(word));
           });
  }

  void add_puzzle(input::Record& record, Job& job) const override {
    job.notes = std::move(record.notes);
    job.puzzle = make_puzzle(book_, std::any_cast<Values>(std::move(record.checked)));
  }

  PendingJob job_without_input(const Budget& budget) override {
    if (!from_goals_ && !scramble_) return nullptr;
    Job job{scramble_ ? book_->name : "goal"};
    try {
      job.puzzle = make_puzzle(
          book_, scramble_ ? std::optional(scrambled(book_->whole_file, *scramble_, budget))
                           : std::nullopt);
    } catch (const Fault& fault) {
      throw InputError(fault.describe("--scramble"));
    }
    return [job] { return job; };
  }

  std::optional<std::string> text_;
  std::optional<std::string> scramble_;
  std::vector<std::string> allowed_;
  std::vector<const HeuristicKind*> tiers_;
  std::list<GivenPatterns> patterns_;
  std::shared_ptr<const RuleBook> book_;
  std::optional<MemoryReservation> held_;  ///< for the book
  bool from_goals_ = false;
};

}  // namespace

PuzzleKind kind() {
  return {.name = "rules",
          .operands = "FILE VALUE...",
          .summary = "solve any puzzle, given by its rules",
          .details =
              "FILE has the rules and the goal, as PSVN, a ksolve definition or KPuzzle JSON. The "
              "values are the start. Moves are the rules' labels. Pattern databases are chosen and "
              "built when a search needs them.",
          .examples = {"rules pancakes.psvn 3 1 7 4 8 5 2 6",
                       "rules cube-3x3x3.tws --scramble \"R U2 F' D\"",
                       "rules pancakes.psvn --batch starts.txt --format length"},
          .make_source = make_source<RuleSource>,
          .heuristics = {&heuristics::zero, &heuristics::hamming, default_tier}};
}

}  // namespace puzzlesolve::rules
