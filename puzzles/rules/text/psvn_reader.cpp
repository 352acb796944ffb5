// read_psvn. docs/rules.md has the language.
#include <algorithm>

#include "input/spec.hpp"
#include "puzzles/rules/text/readers.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

using input::Fault;

constexpr int no_variable = -1;

/// One name in one domain, within one rule or goal.
struct Variable {
  Word name;
  int first_position;
  int uses = 0;
};

struct Token {
  std::optional<int> value = std::nullopt;
  int variable = no_variable;  ///< its place among those of its rule or goal
  bool is_starred = false;

  [[nodiscard]] bool is_dash() const { return !value && variable == no_variable; }
};

std::string quoted(const Word& word) {
  return word.text.empty() ? "the end of the file" : in_quotes(word.text);
}

class PsvnReader {
 public:
  PsvnReader(RuleWords& words, Meter& meter) : words_(words), meter_(meter) {}

  RuleFile read() {
    while (words_.take_if("DOMAIN")) read_domain();
    read_positions();
    while (!words_.next().empty()) {
      // A line that is too short takes words from the next, and only there does it show.
      const bool begins_line = words_.next_line() > words_.last_line();
      statement_line_ = words_.next_line();
      variables_.clear();
      variable_numbers_.clear();
      if (begins_line) blamed_line_ = statement_line_;
      if (words_.take_if("GOAL")) {
        read_goal();
      } else {
        begins_line ? read_rule() : read_further_rule();
      }
      if (words_.last_line() == statement_line_) blamed_line_ = statement_line_;
    }
    if (file_.set.goals.empty())
      throw Fault{format_text("there is no goal; add a line with GOAL and {}",
                              count_of(file_.set.sizes.size(), "value")),
                  words_.last_line()};
    settle_case_of_labels();
    return std::move(file_);
  }

 private:
  /// A label is put in capitals, unless another differs from it only by its case.
  void settle_case_of_labels() {
    std::map<std::string, std::optional<std::string>> only_spellings;
    for (const std::size_t rule : labelled_) {
      meter_.budget.check();
      const std::string& label = file_.written[rule].label;
      auto& only = only_spellings.try_emplace(upper_case(label), label).first->second;
      if (only != label) only.reset();
    }
    for (const std::size_t rule : labelled_) {
      std::string& label = file_.written[rule].label;
      if (only_spellings[upper_case(label)]) label = upper_case(label);
    }
  }

  int take_count(std::string_view what, int least, int most) {
    const Word word = words_.take();
    const std::optional<std::int64_t> count = to_integer(word.text);
    if (count < least || count > most)
      throw Fault{format_text("{} must be from {} to {}, not {}", what, least, with_commas(most),
                              quoted(word)),
                  word.line};
    return static_cast<int>(*count);
  }

  static bool is_range(std::string_view name) {
    return all_digits(name.ends_with('N') ? name.substr(0, name.size() - 1) : name);
  }

  Domain& add_domain(const Word& name) {
    constexpr std::size_t bytes_a_value = 150;
    meter_.add(max_values * bytes_a_value);
    if (!domain_numbers_.try_emplace(name.text, file_.domains.size()).second)
      throw Fault{format_text("the domain {} is declared twice", quoted(name)), name.line};
    return file_.domains.emplace_back(Domain{std::string(name.text)});
  }

  void read_domain() {
    const Word name = words_.take();
    if (is_range(name.text))
      throw Fault{
          format_text("a domain needs a name before its size, and {} is a number", quoted(name)),
          name.line};
    if (file_.domains.size() == max_positions)
      throw Fault{format_text("a file has at most {} domains", with_commas(max_positions)),
                  name.line};
    Domain& domain = add_domain(name);
    for (int left = take_count("a domain's size", 2, max_values); left > 0; --left) {
      file_.picture.spellings.emplace_back(words_.next_as_written());
      const Word value = words_.take();
      if (value.text.empty() || value.text == "-" || value.text == "=>" || value.text == "DOMAIN")
        throw Fault{format_text("the domain {} lacks {}, and {} cannot be one", quoted(name),
                                count_of(left, "value"), quoted(value)),
                    name.line};
      if (!domain.numbers.try_emplace(std::string(value.text), domain.values.size()).second)
        throw Fault{
            format_text("the domain {} has the value {} twice, or fewer values than its size",
                        quoted(name), quoted(value)),
            value.line};
      domain.values.emplace_back(value.text);
    }
  }

  /// "5" is 0 to 4, and "5N" 1 to 5.
  void add_range(const Word& name) {
    const int first = name.text.ends_with('N') ? 1 : 0;
    const std::optional<std::int64_t> size =
        to_integer(name.text.substr(0, name.text.size() - first));
    if (size < 1 || size > max_values)
      throw Fault{format_text("a domain has from 1 to {} values, not {}", max_values, quoted(name)),
                  name.line};
    Domain& domain = add_domain(name);
    for (int value = 0; value < size; ++value)
      domain.numbers[domain.values.emplace_back(std::to_string(first + value))] = value;
    std::ranges::copy(domain.values, std::back_inserter(file_.picture.spellings));
  }

  void read_positions() {
    if (const Word word{std::string(words_.next()), words_.next_line()};
        !file_.domains.empty() && !word.text.empty() && !all_digits(word.text))
      throw Fault{format_text("{} stands where the number of positions belongs; is {} the right "
                              "size of the domain {}?",
                              quoted(word), file_.domains.back().values.size(),
                              in_quotes(file_.domains.back().name)),
                  word.line};
    const int positions = take_count("the number of positions", 1, max_positions);
    std::map<int, int> on_line;
    for (int position = 0; position < positions; ++position) {
      const Word name = words_.take();
      if (is_range(name.text) && !domain_numbers_.contains(name.text)) add_range(name);
      const auto domain = domain_numbers_.find(name.text);
      if (domain == domain_numbers_.end())
        throw Fault{
            format_text(
                "position {} of {} needs a domain, and {} is neither a size nor a declared name",
                position + 1, positions, quoted(name)),
            name.line};
      file_.domain_numbers.push_back(domain->second);
      file_.set.sizes.push_back(static_cast<int>(file_.domains[domain->second].values.size()));
      ++on_line[name.line];
      blamed_line_ = name.line;
    }
    const int first_row = on_line.begin()->second;
    const bool is_even =
        std::ranges::all_of(on_line, [&](const auto& row) { return row.second == first_row; });
    file_.width = is_even && first_row > 1 ? first_row : positions;
  }

  [[noreturn]] void refuse_count(std::string_view side, std::string_view found) const {
    const std::size_t wanted = file_.set.sizes.size();
    if (blamed_line_ != statement_line_)
      throw Fault{format_text("this line has too few or too many words; a state has {}",
                              count_of(wanted, "position")),
                  blamed_line_};
    throw Fault{format_text("{} needs {}, one for each position, but {}", side,
                            count_of(wanted, "word"), found),
                statement_line_};
  }

  /// A name that stands once matches anything. Among numbers that is a common way to write a dash,
  /// but among words it is a misspelt value.
  void check_lone_variables(const std::vector<Token>& left) {
    constexpr std::size_t most_doubts = 5;
    for (const Token& token : left) {
      if (token.variable == no_variable || variables_[token.variable].uses > 1) continue;
      const auto& [name, position, uses] = variables_[token.variable];
      const Domain& domain = file_.domain_at(position);
      const bool is_plain = name.text == "_" ||
                            (is_name(name.text) && std::ranges::all_of(domain.values, all_digits));
      if (!is_plain)
        throw Fault{
            format_text("{} is no value of position {}, which takes {}; correct it, or write - for "
                        "any value{}",
                        quoted(name), position + 1, domain.describe(), suggest_value(name, domain)),
            name.line};
      if (name.text == "_" && file_.doubts.size() < most_doubts)
        file_.doubts.push_back(format_text(
            "line {}: '_' is no value, so it is a variable; did you mean '-'?", name.line));
    }
  }

  /// Unlike `X+1`, which looks like arithmetic.
  static bool is_name(std::string_view text) {
    return text.size() == 1 || text.find_first_of("+-*/%<>=,|&()[]{}") == std::string_view::npos;
  }

  static std::string suggest_value(const Word& name, const Domain& domain) {
    std::vector<std::string> values(domain.values.size());
    std::ranges::transform(domain.values, values.begin(), lower_case);
    return suggestion(name.text, {values.begin(), values.end()});
  }

  /// For a word that is no value of its position.
  int take_variable(const Word& name, std::string_view side, int position) {
    const std::string& text = name.text;
    if (text.empty() || text == "=>" || text == "GOAL" || text == "LABEL" || text == "COST")
      refuse_count(side, format_text("has {} before {}", position, quoted(name)));
    if (text.find("=>") != std::string::npos)
      throw Fault{format_text("in {}, => needs a space on each side", quoted(name)), name.line};
    if (!is_letter(text[0]) && to_real(text)) {
      if (blamed_line_ != statement_line_) refuse_count(side, "");
      throw Fault{format_text("{} is no value of position {}, which takes {}", quoted(name),
                              position + 1, file_.domain_at(position).describe()),
                  name.line};
    }
    if (text.find('\\') != std::string::npos || (text.size() > 1 && begins_with_any(text, "!~^")))
      throw Fault{format_text("{} is neither a value nor a variable's name; there is no \"not\", "
                              "so write a rule for each value",
                              quoted(name)),
                  name.line};
    const auto [number, is_new] =
        variable_numbers_.try_emplace({file_.domain_numbers[position], text}, variables_.size());
    if (is_new) variables_.push_back({name, position});
    ++variables_[number->second].uses;
    return number->second;
  }

  std::vector<Token> read_side(std::string_view side, bool takes_stars) {
    std::vector<Token> tokens(file_.set.positions());
    for (int position = 0; position < file_.set.positions(); ++position) {
      if (words_.take_if("-")) continue;
      Word word = words_.take();
      const Domain& domain = file_.domain_at(position);
      Token& token = tokens[position];
      token.is_starred = takes_stars && word.text.size() > 1 && word.text[0] == '*' &&
                         !domain.numbers.contains(word.text);
      if (token.is_starred) word.text.erase(0, 1);
      if (const auto value = domain.numbers.find(word.text); value != domain.numbers.end()) {
        token.value = value->second;
      } else if (word.text != "-") {
        token.variable = take_variable(word, side, position);
      }
    }
    return tokens;
  }

  /// Each variable is bound at its first position.
  static Pattern pattern_of(const std::vector<Token>& tokens, bool is_starred,
                            std::map<int, int>& bound) {
    Pattern pattern;
    for (int position = 0; position < std::ssize(tokens); ++position) {
      const Token& token = tokens[position];
      if (token.is_starred != is_starred) continue;
      if (token.value) pattern.facts.push_back({position, *token.value});
      if (token.variable == no_variable) continue;
      const auto [first, is_new] = bound.try_emplace(token.variable, position);
      if (!is_new) pattern.links.push_back({position, first->second});
    }
    return pattern;
  }

  void read_goal() {
    const std::vector<Token> tokens = read_side("a goal", false);
    check_lone_variables(tokens);
    std::map<int, int> bound;
    meter_.add(file_.set.goals.emplace_back(pattern_of(tokens, false, bound)).bytes());
    if (file_.set.goals.size() > max_rules)
      throw Fault{format_text("a file has at most {} goals", with_commas(max_rules)),
                  statement_line_};
  }

  /// A word such as LABLE begins another rule on the same line, which must not get the blame.
  void read_further_rule() {
    const Word first{std::string(words_.next()), words_.next_line()};
    try {
      read_rule();
    } catch (const Fault&) {
      const std::string advice = suggestion(first.text, {"label", "cost"});
      if (advice.empty() || first.text.size() < 3 || is_among(first.text, "LABEL COST")) throw;
      throw Fault{format_text("{} stands after a rule{}", quoted(first), advice), first.line};
    }
  }

  void read_rule() {
    const std::vector<Token> left = read_side("a rule's left side", true);
    if (!words_.take_if("=>"))
      refuse_count("a rule's left side",
                   format_text("after them comes {}, and not =>", quoted(words_.take())));
    const std::vector<Token> right = read_side("a rule's right side", true);

    check_lone_variables(left);
    std::map<int, int> bound;
    Rule rule{.test = pattern_of(left, false, bound),
              .origin = static_cast<std::uint32_t>(file_.written.size())};
    std::map<int, int> promised = bound;
    rule.promise = pattern_of(left, true, promised);
    std::map<int, std::vector<int>> unbound;
    for (int position = 0; position < std::ssize(right); ++position) {
      const Token& token = right[position];
      const bool is_as_tested = !left[position].is_starred && token.value == left[position].value &&
                                token.variable == left[position].variable;
      if (is_as_tested || token.is_dash()) continue;
      const int variable = token.variable;
      if (token.value) {
        rule.effect.facts.push_back({position, *token.value});
      } else if (bound.contains(variable)) {
        rule.effect.links.push_back({position, bound[variable]});
      } else {
        unbound[variable].push_back(position);
      }
    }
    Choices choices;
    for (auto& [variable, positions] : unbound) choices.push_back(std::move(positions));
    std::ranges::sort(choices);
    read_label_and_cost(rule);

    const bool is_idle = rule.test.is_empty() && std::ranges::all_of(right, &Token::is_dash);
    if (file_.written.size() > max_rules ||
        (!is_idle && !file_.set.add_branches(std::move(rule), choices, max_rules, meter_)))
      throw Fault{format_text("a file has at most {} rules, and {} words on their left sides; a "
                              "variable that is only on the "
                              "right makes a rule for each of its values",
                              with_commas(max_rules), with_commas(max_rule_cells)),
                  statement_line_};
  }

  void read_label_and_cost(Rule& rule) {
    std::string label = format_text("rule_{}", file_.written.size() + 1);
    if (words_.take_if("LABEL")) {
      const Word word = words_.take_as_written();
      if (word.text.empty()) throw Fault{"LABEL needs a word", word.line};
      labelled_.push_back(file_.written.size());
      label = word.text;
    }
    file_.written.push_back({std::move(label), statement_line_});
    if (!words_.take_if("COST")) return;
    const Word word = words_.take();
    const std::optional<double> cost = to_real(word.text);
    if (!(cost >= 0 && cost <= max_rule_cost))
      throw Fault{format_text("a cost must be from 0 to {}, not {}", with_commas(max_rule_cost),
                              quoted(word)),
                  word.line};
    rule.cost = static_cast<Cost>(*cost);
    if (static_cast<double>(rule.cost) != *cost)
      throw Fault{
          format_text("a cost must be a whole number, not {}; multiply all costs by 10 or 100",
                      quoted(word)),
          word.line};
    if (words_.next() == "LABEL") throw Fault{"LABEL must come before COST", words_.next_line()};
  }

  RuleWords& words_;
  Meter& meter_;
  RuleFile file_;
  std::map<std::string, int> domain_numbers_;
  std::vector<std::size_t> labelled_;  ///< These written rules have a label of their own.
  // These two are about the rule or goal that is being read.
  std::vector<Variable> variables_;
  std::map<std::pair<int, std::string>, int> variable_numbers_;  ///< by domain and name
  int statement_line_ = 0;
  int blamed_line_ = 0;
};

}  // namespace

RuleFile read_psvn(RuleWords& words, Meter& meter) { return PsvnReader(words, meter).read(); }

}  // namespace puzzlesolve::rules
