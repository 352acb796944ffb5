#include "input/choice.hpp"

#include <algorithm>

#include "input/piece_lists.hpp"
#include "support/words.hpp"

namespace puzzlesolve::input {
namespace {

/// It says how far a reading got. Its members are compared in their order.
struct Progress {
  double share_passed = 0;  ///< of its records
  bool is_final = false;
  bool fits_form = false;  ///< so only the puzzle's check refused it
  bool has_shape = false;
  int line = 0;  ///< on which the form stopped

  friend auto operator<=>(const Progress&, const Progress&) = default;
};

bool is_same_puzzle(const Record& one, const Record& other) {
  const auto goal_of = [](const Record& record) { return record.goal.value_or(CellGrid()).cells; };
  return one.start.cells == other.start.cells && one.start.size == other.start.size &&
         goal_of(one) == goal_of(other);
}

Readings readings_by(const Form& form, const Given& given) {
  try {
    return form.read(given);
  } catch (const Fault& fault) {
    return only(faulty_record(fault));
  }
}

Record checked_by_puzzle(Record record, const Expectation& expected) {
  try {
    record.checked = expected.check(record);
  } catch (const Fault& fault) {
    record.fault = fault;
  }
  return record;
}

class Contest {
 public:
  using Judge = Record (*)(Record, const Expectation&);

  explicit Contest(Judge judge) : judge_(judge) {}

  /// It returns whether that settles it.
  bool try_forms(std::span<const Form> forms, const Given& given) {
    for (const Form& form : forms) {
      if (is_settled() && (form.rank != form_.rank || progress_.is_final)) break;
      for (Reading& reading : readings_by(form, given)) {
        if (enter(std::move(reading), form, given.expected)) break;
      }
    }
    return is_settled();
  }

  /// It is for a fault that comes before any form.
  void stop_at(const Fault& fault) {
    const Progress progress{.is_final = fault.is_final, .line = fault.line};
    if (!best_.empty() && progress <= progress_) return;
    best_ = {faulty_record(fault)};
    progress_ = progress;
    form_ = {};
  }

  /// A fault names the form that it is from, unless another scope has done so.
  Reading result(std::string_view if_none) && {
    if (best_.empty()) return {faulty_record({std::string(if_none)})};
    for (Record& record : best_) {
      if (form_.name.empty()) break;
      const bool is_usual = form_.name == "grid";
      if (record.fault && !is_usual && !record.fault->message.ends_with(')'))
        record.fault->message += format_text(" (read as {})", form_.summary);
      record.forms.insert(
          0, record.forms.empty() ? std::string(form_.name) : format_text("{}, ", form_.name));
    }
    return std::move(best_);
  }

 private:
  [[nodiscard]] bool is_settled() const {
    return progress_.share_passed == 1 || progress_.is_final;
  }

  /// It returns whether the form need offer no other.
  bool enter(Reading reading, const Form& form, const Expectation& expected) {
    const Progress progress = judge_all(reading, expected);
    const bool passes = progress.share_passed == 1;
    if (passes && is_settled()) {
      if (!std::ranges::equal(reading, best_, is_same_puzzle)) refuse_both(form);
    } else if (!is_settled() && (best_.empty() || progress > progress_)) {
      best_ = std::move(reading);
      progress_ = progress;
      form_ = form;
    }
    return passes || progress.is_final;
  }

  Progress judge_all(Reading& reading, const Expectation& expected) const {
    const Record& first = reading[0];
    const std::size_t cells = first.start.cells.size();
    Progress progress{.fits_form = !first.fault,
                      .has_shape = !first.fault && (first.start.size || is_square_number(cells) ||
                                                    cells == expected.cells),
                      .line = first.fault ? first.fault->line : 0};
    for (Record& record : reading) {
      if (!record.fault) record = judge_(std::move(record), expected);
    }
    const auto passed =
        std::ranges::count_if(reading, [](const Record& record) { return !record.fault; });
    // A few boards that pass may be chance, as where the rows of one board pass for small ones.
    if (3 * passed >= std::ssize(reading))
      progress.share_passed = static_cast<double>(passed) / static_cast<double>(reading.size());
    if (reading.size() == 1) {
      progress.is_final = first.fault && first.fault->is_final;
    } else if (progress.share_passed == 0) {
      progress.fits_form = false;
    }
    return progress;
  }

  void refuse_both(const Form& other) {
    const Fault fault{
        format_text("this reads both as {} and as {}; choose with --layout {} or --layout {}",
                    form_.summary, other.summary, form_.name, other.name),
        best_[0].start.line_of(), true};
    best_.clear();
    stop_at(fault);
  }

  Judge judge_;
  Reading best_;
  Progress progress_;
  Form form_ = {};
};

/// It gives each dialect that could make a difference to the text.
std::vector<Dialect> dialects_for(std::string_view text, const Expectation& expected) {
  using Titles = Dialect::Titles;
  const bool is_hash_named = expected.blank == "#" || expected.wall == "#";
  const bool has_hash =
      text.find('#') != npos && expected.subject == subject::tiles && !is_hash_named;
  const bool has_words = text.find_first_not_of("0123456789 \t\n,;./[]_") != npos;
  std::vector<Dialect> dialects;
  for (const Titles titles : {Titles::none, Titles::any, Titles::first_line}) {
    dialects.push_back({true, titles});
    if (has_hash) dialects.push_back({false, titles});
    if (!has_words || expected.subject == subject::values) break;
  }
  return dialects;
}

}  // namespace

Record checked(Record record, const Expectation& expected) {
  if (record.fault) return record;
  if (!expected.has_pictures() || expected.is_goal)
    return checked_by_puzzle(std::move(record), expected);
  try {
    settle_pieces(record, expected);
  } catch (const Fault& fault) {
    record.fault = fault;
    return record;
  }
  const Expectation kind{.subject = record.pieces->are_cars ? subject::cars : subject::blocks,
                         .layout = expected.layout};
  Contest contest(checked_by_puzzle);
  contest.try_forms(forms_for(Scope::marks, kind), {.expected = expected, .record = &record});
  Record result = std::move(contest).result(
      format_text("the cells are not in the form {}", expected.layout))[0];
  if (!result.fault) return result;
  record.fault = std::move(result.fault);
  return record;
}

Record read_line(const Given& line, std::span<const Form> forms) {
  Contest contest(checked);
  contest.try_forms(forms, line);
  Record record = std::move(
      std::move(contest).result("there is no board on this line; begin a comment with #")[0]);
  record.number = line.text.number;
  if (record.fault) record.fault->line = record.number;
  return record;
}

Reading read_text(std::string_view text, const Expectation& expected) {
  const std::vector<Form> forms = forms_for(Scope::text, expected);
  Contest contest(checked);
  for (const Dialect dialect : dialects_for(text, expected)) {
    try {
      const Sheet sheet =
          expected.subject == subject::values ? Sheet() : sheet_of(text, dialect, expected);
      if (contest.try_forms(forms, {expected, {text, 1}, &sheet})) break;
    } catch (const Fault& fault) {
      contest.stop_at(fault);
    }
  }
  const bool names_form = scope_of_layout(expected) == Scope::text;
  Reading reading = std::move(contest).result(
      names_form ? format_text("this does not begin as the form {} does", expected.layout)
                 : "there is no board here; write its rows, each on a line or with / between them");
  if (reading.size() > 1 && !expected.is_batch)
    return {faulty_record({std::string(list_advice), 0, true})};
  reading[0].is_alone = reading.size() == 1;
  return reading;
}

}  // namespace puzzlesolve::input
