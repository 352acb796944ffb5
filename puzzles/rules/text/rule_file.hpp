// A file of rules, in any format: the rules, and the names that it gives to values and moves.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "model/picture.hpp"
#include "puzzles/rules/logic/rule_set.hpp"
#include "puzzles/rules/twisty/sequence.hpp"
#include "support/input.hpp"

namespace puzzlesolve::rules {

struct Domain {
  std::string name;
  std::vector<std::string> values = {};                  ///< They are in capitals.
  std::map<std::string, int, std::less<>> numbers = {};  ///< Each value has its place here.
  /// Where the values are stickers, this gives the next sticker of the same piece.
  std::vector<std::uint8_t> next_stickers = {};

  /// It gives "0 to 8", or the first few.
  [[nodiscard]] std::string describe() const;
};

/// This is the `origin` of each of its branches.
struct WrittenRule {
  std::string label;
  int line;
  std::uint32_t label_number = 0;
  std::vector<std::string> other_labels = {};  ///< They are read, but never written.
  bool is_rotation = false;                    ///< It turns the whole puzzle, which solves nothing.
};

struct RuleFile {
  RuleSet set;
  std::vector<Domain> domains = {};
  std::vector<int> domain_numbers = {};  ///< by position
  std::vector<WrittenRule> written = {};
  std::map<std::string, std::uint32_t> label_numbers = {};
  std::vector<std::vector<std::uint32_t>> rules_by_label = {};
  std::string choice_mark = "@";  ///< between a shared label and one rule's number; no label has it
  std::vector<std::string> doubts = {};  ///< about words that are lawful, but look like slips
  int width = 0;  ///< of the rows in which the domains stand, and in which a page draws a state

  std::string title = {};
  Picture picture = {};
  NamedMoves twists = {};  ///< Only the definition of a twisty puzzle has them.

  [[nodiscard]] bool is_twisty() const { return !twists.empty(); }
  /// It fills `label_numbers` and `rules_by_label`, once the rules stand. It throws at a limit.
  void index_labels(Meter& meter);
  /// It gives the label's number. Letter case counts only where the file has made it count.
  [[nodiscard]] std::optional<std::uint32_t> find_label(std::string_view word) const;
  /// It gives the position's name, or else its number from 1.
  [[nodiscard]] std::string position_name(int position) const;
  [[nodiscard]] std::optional<int> find_position(std::string_view word) const;

  [[nodiscard]] const Domain& domain_at(int position) const {
    return domains[domain_numbers[position]];
  }
  /// It gives its label and, if other rules have that too, its place among them: `FLIP@3`.
  [[nodiscard]] std::string full_name(std::uint32_t rule) const;
  /// It gives the label alone, unless another rule of that label would do something else in this
  /// state.
  [[nodiscard]] std::string name_at(const Values& state, std::uint32_t rule) const;
  [[nodiscard]] std::string text_of(const Values& state) const;
  /// A scene numbers the values of all domains in a row.
  [[nodiscard]] std::vector<std::uint32_t> scene_values(const Values& state) const;
  [[nodiscard]] Values values_of(const std::vector<std::uint32_t>& scene) const;
  /// It gives the first few, with - where any value will do.
  [[nodiscard]] std::string goal_text() const;
  /// It gives the number of words in the text of a state.
  [[nodiscard]] std::size_t written_positions() const;
  /// It throws a Fault.
  [[nodiscard]] Values state_in(std::vector<std::string> words) const;
};

/// It reads PSVN, a ksolve definition or KPuzzle JSON. It throws a Fault, and at a limit.
RuleFile read_rules(Input& input, Meter& meter);

/// It keeps the rules with these labels, and their powers. Without labels it keeps all but the
/// rotations. It gives nothing if that is the whole file. It throws InputError, and at a limit.
std::optional<RuleFile> allowed_part(const RuleFile& whole, const std::vector<std::string>& labels,
                                     Meter& meter);

}  // namespace puzzlesolve::rules
