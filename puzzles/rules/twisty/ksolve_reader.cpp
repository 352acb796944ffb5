// read_ksolve: the definitions of ksolve and of twsearch, which are read line by line.
#include "input/spec.hpp"
#include "puzzles/rules/text/readers.hpp"
#include "puzzles/rules/twisty/definition.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

class KsolveReader {
 public:
  explicit KsolveReader(RuleWords& words) : words_(words) {}

  RuleFile read(Meter& meter) {
    while (!words_.next().empty()) {
      const std::string keyword(words_.next());
      read_statement(keyword, take_line());
    }
    return definition_.to_rules(meter);
  }

 private:
  using Line = std::vector<std::string>;
  /// A ? stands for a piece or an orientation that does not matter.
  static constexpr int unknown = -1;

  /// A block has this for each set that it names: a line for the pieces, and one for their
  /// orientations.
  struct Entry {
    Definition::PieceSet* set;
    std::vector<int> pieces;
    std::vector<int> orientations;
    int line;
  };

  [[noreturn]] void refuse(std::string message) const {
    throw input::Fault{std::move(message), words_.last_line()};
  }

  Line take_line() {
    Line line;
    for (const int number = words_.next_line();
         !words_.next().empty() && words_.next_line() == number;)
      line.push_back(words_.take_as_written().text);
    return line;
  }

  void expect_words(const Line& line, std::string_view form) const {
    if (line.size() != words_of(form).size()) refuse(format_text("the form is: {}", form));
  }

  void read_statement(const std::string& keyword, const Line& line) {
    const int number = words_.last_line();
    const std::span<const std::string> rest = std::span(line).subspan(1);
    if (keyword == "NAME") {
      definition_.title = format_text("{}", fmt::join(rest, " "));
      // A program writes this name into every definition that it makes.
      if (definition_.title == "PuzzleGeometryPuzzle") definition_.title.clear();
    } else if (keyword == "SET") {
      expect_words(line, "Set NAME PIECES ORIENTATIONS");
      definition_.add_set(line[1], to_integer(line[2]).value_or(0), to_integer(line[3]).value_or(0),
                          number);
    } else if (keyword == "SOLVED" || keyword == "STARTSTATE") {
      expect_words(line, line[0]);
      read_solved();
    } else if (keyword == "IGNORE") {
      read_ignored();
    } else if (keyword == "MOVE" || keyword == "MOVETRANSFORMATION") {
      expect_words(line, line[0] + " NAME");
      read_move(definition_.add_move(line[1], number), keyword == "MOVE");
    } else if (keyword == "MOVEALIAS" || keyword == "MOVESEQUENCE") {
      if (line.size() < 3) refuse(format_text("the form is: {} NAME MOVES", line[0]));
      definition_.add_derived_move(line[1], format_text("{}", fmt::join(rest.subspan(1), " ")),
                                   number);
    } else {
      refuse(
          format_text("{} is not supported; a definition may have Name, Set, Solved, "
                      "StartState, Ignore, Move, MoveTransformation, MoveAlias and MoveSequence",
                      in_quotes(line[0])));
    }
  }

  [[nodiscard]] bool numbers_come_next() const {
    return words_.next() == "?" || all_digits(words_.next());
  }

  std::vector<int> take_numbers(const Definition::PieceSet& set, int highest) {
    std::vector<int> numbers;
    for (const std::string& word : take_line()) {
      const std::optional<std::int64_t> number = to_integer(word);
      if (word != "?" && !(number >= 0 && number <= highest))
        refuse(format_text("{} is not a number from 0 to {}", in_quotes(word), highest));
      numbers.push_back(static_cast<int>(number.value_or(unknown)));
    }
    if (std::ssize(numbers) != set.size())
      refuse(format_text("this line has {}, but the set {} has {}",
                         count_of(numbers.size(), "number"), in_quotes(set.name),
                         count_of(set.solved.size(), "piece")));
    return numbers;
  }

  /// It reads up to the word End. Where the numbers are flags, each is 0 or 1.
  std::vector<Entry> read_block(bool has_flags = false) {
    std::vector<Entry> entries;
    while (!words_.take_if("END")) {
      if (words_.next().empty()) refuse("the file ends before the word End");
      const Line line = take_line();
      if (line.size() > 1) refuse("here belongs the name of a set, or the word End");
      Definition::PieceSet& set = definition_.set_named(line[0], words_.last_line());
      if (std::ranges::count(entries, &set, &Entry::set) > 0)
        refuse(format_text("the set {} stands twice before an End", in_quotes(set.name)));
      if (!numbers_come_next()) refuse("a line of numbers must follow the name of a set");
      Entry& entry = entries.emplace_back(Entry{&set, {}, std::vector<int>(set.size()), 0});
      entry.pieces = take_numbers(set, has_flags ? 1 : max_places);
      entry.line = words_.last_line();
      if (numbers_come_next())
        entry.orientations = take_numbers(set, has_flags ? 1 : set.orientations - 1);
    }
    return entries;
  }

  void read_solved() {
    if (std::exchange(has_goal_, true)) refuse("the solved state must come once, before Ignore");
    for (const auto& [set, pieces, orientations, line] : read_block()) {
      for (int place = 0; place < set->size(); ++place) {
        const bool is_free = orientations[place] == unknown;
        set->solved[place] = {pieces[place] == unknown ? "?" : std::to_string(pieces[place]),
                              is_free ? 0 : orientations[place], is_free ? 1 : set->orientations};
      }
    }
  }

  void read_ignored() {
    has_goal_ = true;
    for (const auto& [set, pieces, orientations, line] : read_block(true)) {
      for (int place = 0; place < set->size(); ++place) {
        Definition::Piece& piece = set->solved[place];
        if (orientations[place] != 0) piece.distinct_orientations = 1;
        // Ignored pieces are equal only if their orientations matter alike.
        if (pieces[place] != 0) piece.name = piece.distinct_orientations > 1 ? "?" : "??";
      }
    }
  }

  /// A Move counts from 1, and gives each twist at the place that its piece comes from. A
  /// MoveTransformation counts from 0, and gives it at the place that the piece goes to.
  void read_move(Permutation& move, bool is_ksolves_own) {
    for (auto& [set, sources, twists, line] : read_block()) {
      if (std::ranges::count(twists, unknown) > 0) refuse("a move cannot have a ?");
      const std::vector<int> written = twists;
      for (int place = 0; is_ksolves_own && place < set->size(); ++place) {
        const int source = --sources[place];
        if (source >= 0 && source < set->size()) twists[place] = written[source];
      }
      Definition::move_pieces(*set, sources, twists, move, line);
    }
  }

  RuleWords& words_;
  Definition definition_;
  bool has_goal_ = false;
};

}  // namespace

RuleFile read_ksolve(RuleWords& words, Meter& meter) { return KsolveReader(words).read(meter); }

}  // namespace puzzlesolve::rules
