// read_psvn. docs/rules.md has the language.
#include <algorithm>
#include <set>

#include "input/spec.hpp"
#include "puzzles/rules/text/rule_file.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

using input::Fault;

struct Word {
  std::string_view text;  ///< empty at the end of the file
  int line = 0;
};

class Words {
 public:
  explicit Words(std::string_view text) : rest_(text) { take(); }

  [[nodiscard]] const Word& next() const { return next_; }
  [[nodiscard]] int last_line() const { return last_line_; }

  Word take() {
    const Word taken = next_;
    last_line_ = taken.line;
    for (; !rest_.empty(); rest_.remove_prefix(1)) {
      if (rest_[0] == '#' || rest_[0] == ';') rest_.remove_prefix(rest_.find('\n'));
      if (rest_[0] == '\n') ++line_;
      if (!is_space(rest_[0])) break;
    }
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if(rest_, is_space) - rest_.begin());
    next_ = {rest_.substr(0, length), length == 0 ? taken.line : line_};
    rest_.remove_prefix(length);
    return taken;
  }

  bool take_if(std::string_view keyword) {
    if (next_.text != keyword) return false;
    take();
    return true;
  }

 private:
  static bool is_space(char character) { return static_cast<unsigned char>(character) <= ' '; }

  std::string_view rest_;
  int line_ = 1;
  int last_line_ = 0;
  Word next_;
};

/// A dash has neither a value nor a variable.
struct Token {
  std::optional<int> value = std::nullopt;
  std::string_view variable = {};
  bool is_starred = false;
};

std::string quoted(const Word& word) {
  return word.text.empty() ? "the end of the file" : in_quotes(word.text);
}

class PsvnReader {
 public:
  explicit PsvnReader(std::string_view text) : words_(text) {}

  RuleFile read() {
    while (words_.take_if("DOMAIN")) read_domain();
    read_positions();
    while (!words_.next().text.empty()) {
      // A line that is too short takes words from the next, and only there does it show.
      const bool begins_line = words_.next().line > words_.last_line();
      statement_line_ = words_.next().line;
      if (begins_line) blamed_line_ = statement_line_;
      words_.take_if("GOAL") ? read_goal() : read_rule();
      if (words_.last_line() == statement_line_) blamed_line_ = statement_line_;
    }
    if (file_.set.goals.empty())
      throw Fault{format_text("there is no goal; add a line with GOAL and {}",
                              count_of(file_.set.sizes.size(), "value")),
                  words_.last_line()};
    index_labels();
    return std::move(file_);
  }

 private:
  using Variable = std::pair<int, std::string_view>;  ///< with its domain

  void index_labels() {
    for (std::uint32_t rule = 0; rule < file_.set.rules.size(); ++rule) {
      const std::string label = upper_case(file_.written[file_.set.rules[rule].origin].label);
      const auto [number, is_new] =
          file_.label_numbers.try_emplace(label, file_.rules_by_label.size());
      if (is_new) file_.rules_by_label.emplace_back();
      file_.rules_by_label[number->second].push_back(rule);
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
  }

  void read_positions() {
    if (const Word word = words_.next();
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

  void doubt(int line, const std::string& message) {
    constexpr std::size_t most_doubts = 5;
    if (file_.doubts.size() < most_doubts)
      file_.doubts.push_back(format_text("line {}: {}", line, message));
  }

  /// A misspelt value is a variable, and matches anything.
  void doubt_variable(const Word& name, int position) {
    constexpr std::size_t most_tried = 2000;
    if (name.text.size() < 3 && name.text != "_") return;
    if (tried_.size() == most_tried ||
        !tried_.emplace(file_.domain_numbers[position], name.text).second)
      return;
    std::vector<std::string> values;
    for (const std::string& value : file_.domain_at(position).values) {
      if (value.size() > 1) values.push_back(lower_case(value));
    }
    const std::string advice = name.text == "_"
                                   ? "; did you mean '-'?"
                                   : suggestion(name.text, {values.begin(), values.end()});
    if (!advice.empty())
      doubt(name.line, format_text("{} is no value, so it is a variable{}", quoted(name), advice));
  }

  std::vector<Token> read_side(std::string_view side, bool takes_stars) {
    std::vector<Token> tokens;
    for (int position = 0; position < file_.set.positions(); ++position) {
      const Word word = words_.take();
      const Domain& domain = file_.domain_at(position);
      Token& token = tokens.emplace_back();
      token.is_starred = takes_stars && word.text.size() > 1 && word.text[0] == '*' &&
                         !domain.numbers.contains(word.text);
      const std::string_view name = word.text.substr(token.is_starred ? 1 : 0);
      if (const auto value = domain.numbers.find(name); value != domain.numbers.end()) {
        token.value = value->second;
      } else if (name.empty() || name == "=>" || name == "GOAL" || name == "LABEL" ||
                 name == "COST") {
        refuse_count(side, format_text("has {} before {}", position, quoted(word)));
      } else if (name.find("=>") != std::string_view::npos) {
        throw Fault{format_text("in {}, => needs a space on each side", quoted(word)), word.line};
      } else if (to_real(name) && !is_letter(name[0])) {
        if (blamed_line_ != statement_line_) refuse_count(side, "");
        throw Fault{format_text("{} is no value of position {}, which takes {}", in_quotes(name),
                                position + 1, domain.describe()),
                    word.line};
      } else if (name != "-") {
        token.variable = name;
        doubt_variable({name, word.line}, position);
      }
    }
    return tokens;
  }

  /// Each variable is bound at its first position.
  Pattern pattern_of(const std::vector<Token>& tokens, bool is_starred,
                     std::map<Variable, int>& bound) const {
    Pattern pattern;
    for (int position = 0; position < std::ssize(tokens); ++position) {
      const Token& token = tokens[position];
      if (token.is_starred != is_starred) continue;
      if (token.value) pattern.facts.push_back({position, *token.value});
      if (token.variable.empty()) continue;
      const auto [first, is_new] =
          bound.try_emplace({file_.domain_numbers[position], token.variable}, position);
      if (!is_new) pattern.links.push_back({position, first->second});
    }
    return pattern;
  }

  void read_goal() {
    std::map<Variable, int> bound;
    file_.set.goals.push_back(pattern_of(read_side("a goal", false), false, bound));
    if (file_.set.goals.size() > max_rules)
      throw Fault{format_text("a file has at most {} goals", with_commas(max_rules)),
                  statement_line_};
  }

  void read_rule() {
    const std::vector<Token> left = read_side("a rule's left side", true);
    if (!words_.take_if("=>"))
      refuse_count("a rule's left side",
                   format_text("after them comes {}, and not =>", quoted(words_.next())));
    const std::vector<Token> right = read_side("a rule's right side", true);

    std::map<Variable, int> bound;
    Rule rule{.test = pattern_of(left, false, bound),
              .origin = static_cast<std::uint32_t>(file_.written.size())};
    std::map<Variable, int> promised = bound;
    rule.promise = pattern_of(left, true, promised);
    std::map<Variable, std::vector<int>> unbound;
    for (int position = 0; position < std::ssize(right); ++position) {
      const Token& token = right[position];
      const bool is_as_tested = !left[position].is_starred && token.value == left[position].value &&
                                token.variable == left[position].variable;
      if (is_as_tested || (!token.value && token.variable.empty())) continue;
      const Variable variable{file_.domain_numbers[position], token.variable};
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

    const bool is_idle = rule.test.is_empty() && std::ranges::all_of(right, [](const Token& token) {
                           return !token.value && token.variable.empty();
                         });
    if (file_.written.size() > max_rules ||
        (!is_idle && !file_.set.add_branches(std::move(rule), choices, max_rules)))
      throw Fault{format_text("a file has at most {} rules, and {} words on their left sides; a "
                              "variable that is only on the "
                              "right makes a rule for each of its values",
                              with_commas(max_rules), with_commas(max_rule_cells)),
                  statement_line_};
  }

  void read_label_and_cost(Rule& rule) {
    std::string label = format_text("rule_{}", file_.written.size() + 1);
    if (words_.take_if("LABEL")) {
      const Word word = words_.take();
      if (word.text.empty()) throw Fault{"LABEL needs a word", word.line};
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
      doubt(word.line, format_text("costs are whole, so {} counts as {}", quoted(word), rule.cost));
    if (words_.next().text == "LABEL")
      throw Fault{"LABEL must come before COST", words_.next().line};
  }

  Words words_;
  RuleFile file_;
  std::map<std::string_view, int> domain_numbers_;
  std::set<Variable> tried_;
  int statement_line_ = 0;
  int blamed_line_ = 0;
};

}  // namespace

RuleFile read_psvn(std::string_view text) {
  if (text.size() > max_file_bytes)
    throw Fault{format_text("a rule file has at most {}", size_in_words(max_file_bytes))};
  // The last line's end closes its comment.
  const std::string plain = upper_case(printable(plain_text(text))) + '\n';
  return PsvnReader(plain).read();
}

}  // namespace puzzlesolve::rules
