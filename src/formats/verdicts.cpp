#include "formats/verdicts.hpp"

#include "formats/scene_text.hpp"
#include "formats/table.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

template <class Field>
auto column_of(std::span<const ReviewedState> states, const Field& field) {
  std::vector<std::decay_t<std::invoke_result_t<Field, const ReviewedState&>>> column;
  column.reserve(states.size());
  for (const ReviewedState& state : states) column.push_back(std::invoke(field, state));
  return column;
}

/// There is one only where the move that was made lost ground.
std::optional<std::string> better_move(const ReviewedState& state) {
  return state.loses_ground && !state.best_move.empty() ? std::optional(state.best_move)
                                                        : std::nullopt;
}

/// It calls `visit(name, value)` for each field.
template <class Visit>
void visit_review(const Review& review, const Visit& visit) {
  const std::span moves = std::span(review).first(review.empty() ? 0 : review.size() - 1);
  visit("moves", column_of(moves, &ReviewedState::played_move));
  visit("remaining", column_of(review, &ReviewedState::remaining));
  visit("lost", column_of(moves, &ReviewedState::lost));
  visit("better", column_of(moves, better_move));
  visit("lower_bounds", column_of(review, [](const ReviewedState& state) {
          return state.is_dead_end ? std::nullopt : std::optional(state.lower_bound);
        }));
  visit("upper_bounds", column_of(review, &ReviewedState::upper_bound));
}

std::string status_of(const Marking& marking) {
  if (marking.replay) return marking.replay->solves() ? "solved" : "wrong";
  if (marking.code == exit_code::bad_input) return "unreadable";
  return marking.code == exit_code::unsolvable ? "missing" : "limit";
}

template <class Visit>
void visit_verdict(const std::string& id, const Marking& marking, bool has_review,
                   const Visit& visit) {
  const std::optional<Replay>& replay = marking.replay;
  visit("id", id);
  visit("solves", replay && replay->solves());
  visit("played", replay ? replay->played : 0);
  visit("optimum", marking.optimum);
  visit("state",
        replay ? std::optional(ScenePainter::one_line(replay->playback->scene())) : std::nullopt);
  visit("verdict", marking.verdict);
  visit("cost", replay ? replay->playback->cost() : 0);
  visit("first_bad_move", marking.first_bad_move);
  if (has_review) visit_review(marking.review, visit);
  visit("status", status_of(marking));
}

std::string as_cell(const std::string& text) { return text; }
template <std::integral Number>
std::string as_cell(Number number) {
  return format_text("{}", number);
}
template <class Value>
std::string as_cell(const std::optional<Value>& known) {
  return known ? as_cell(*known) : "";
}
template <class Value>
std::string as_cell(const std::vector<Value>& items) {
  std::string text;
  for (const Value& item : items) text += (&item == items.data() ? "" : ";") + as_cell(item);
  return text;
}

std::string remaining_in_words(const ReviewedState& state) {
  if (state.is_dead_end) return "no way";
  if (state.remaining()) return std::to_string(state.lower_bound);
  return state.upper_bound ? format_text("{} to {}", state.lower_bound, *state.upper_bound)
                           : format_text("{} or more", state.lower_bound);
}

}  // namespace

void write_review(const Review& review, JsonWriter& json) {
  visit_review(review, [&](std::string_view name, const auto& value) { json.field(name, value); });
  json.field("played_in_words", column_of(review, &ReviewedState::played_in_words));
  json.field("best_in_words", column_of(review, &ReviewedState::best_in_words));
}

void write_verdicts_header(bool has_review, Writer& output) {
  visit_verdict("", {}, has_review, [&](std::string_view name, const auto& /*value*/) {
    output << (name == "id" ? "" : ",") << name;
  });
  output << "\n";
}

void write_verdict(const std::string& id, const Marking& marking, Format format, bool has_review,
                   Writer& output) {
  if (format == Format::csv) {
    visit_verdict(id, marking, has_review, [&](std::string_view name, const auto& value) {
      output << (name == "id" ? "" : ",") << csv_field(as_cell(value));
    });
  } else {
    JsonWriter json(output);
    json.open("{");
    visit_verdict(id, marking, has_review,
                  [&](std::string_view name, const auto& value) { json.field(name, value); });
    json.close("}");
  }
  output << "\n";
}

std::string review_table(const Review& review, bool colour) {
  Table table{{{"step"}, {"move", true}, {"remaining"}, {"lost"}, {"better", true}}};
  table.rows.push_back({"0", "start", remaining_in_words(review[0]), "", ""});
  for (std::size_t step = 1; step < review.size(); ++step) {
    const ReviewedState& before = review[step - 1];
    table.rows.push_back(
        {std::to_string(step), before.played_move, remaining_in_words(review[step]),
         before.lost > 0 ? as_cell(before.lost) : "", as_cell(better_move(before))});
  }
  return table.aligned(colour);
}

}  // namespace puzzlesolve
