// The public Solver for JavaScript: JSON in, JSON out.
#include <nlohmann/json.hpp>

#include "input/spec.hpp"
#include "puzzles/rules/text/rule_file.hpp"
#include "puzzlesolve/solver.hpp"
#include "support/errors.hpp"

/// progress.js defines it.
extern "C" void pass_on_progress(const char* json);

namespace puzzlesolve {
namespace {

void report(const Progress& progress) {
  constexpr double seconds_between_reports = 0.1;
  static Stopwatch since_last;
  if (since_last.seconds() < seconds_between_reports) return;
  since_last = {};
  nlohmann::json fields = {{"activity", progress.activity}, {"nodes", progress.nodes}};
  if (progress.bound) fields["bound"] = *progress.bound;
  if (progress.share) fields["share"] = *progress.share;
  pass_on_progress(fields.dump().c_str());
}

std::optional<Grid> grid_in(const nlohmann::json& call, const char* name) {
  if (!call.contains(name)) return std::nullopt;
  return Grid{.width = call[name].at("width"), .tiles = {}, .labels = call[name].at("labels")};
}

/// It gives each rule that applies to the start: its label, its cost, and the scene's values after
/// it.
std::vector<std::string> rule_moves(const Query& query) {
  const std::map<std::string, std::string> options(query.options.begin(), query.options.end());
  if (!options.contains("rules")) throw InputError("moves are listed only for the text of rules");
  Budget budget{Options()};
  Meter meter(budget);
  Input text = Input::of_text(options.at("rules"), "rules", budget);
  const rules::RuleFile whole = rules::read_rules(text, meter);
  const rules::RuleFile file = allowed_part(whole, {}, meter).value_or(whole);
  const rules::Values start =
      query.page_state.empty() ? file.state_in(query.operands) : file.values_of(query.page_state);
  std::vector<std::string> moves;
  for (std::uint32_t number = 0; number < file.set.rules.size(); ++number) {
    const rules::Rule& rule = file.set.rules[number];
    if (!rule.test.matches(start.data())) continue;
    const nlohmann::json move = {{"name", file.name_at(start, number)},
                                 {"cost", rule.cost},
                                 {"values", file.scene_values(rule.applied_to(start))}};
    moves.push_back(move.dump());
  }
  return moves;
}

std::string text_of(const Answer& answer, const std::string& format) {
  if (format == "notes") return nlohmann::json(answer.notes).dump();
  return format == "data" ? answer.page_data() : answer.text(format);
}

nlohmann::json texts_for(const nlohmann::json& call) {
  // This leaves out the tables that would take a browser many seconds to build, but for those of
  // the multi-tile metric.
  static const Solver solver({.threads = 1, .bytes = 500'000'000, .cache_folder = ""});
  const Query query{.puzzle = call.at("puzzle"),
                    .operands = call.at("operands"),
                    .board = grid_in(call, "board"),
                    .goal = grid_in(call, "goal"),
                    .options = call.at("options"),
                    .on_progress = report,
                    .page_state = call.at("state")};
  const std::string action = call.at("action");
  const std::vector<std::string> formats = call.at("formats");
  if (action == "moves") return rule_moves(query);
  if (action == "generate") return solver.generate(query);
  if (action == "compare") return std::vector{solver.compare(query, formats.at(0))};
  std::vector<std::string> texts;
  if (action == "verify") {
    const Verdict verdict = solver.verify(query);
    for (const std::string& format : formats)
      texts.push_back(format == "html" ? verdict.html : verdict.json);
    return texts;
  }
  const auto add = [&](const Answer& answer) {
    for (const std::string& format : formats) texts.push_back(text_of(answer, format));
  };
  action == "solutions" ? solver.solve_each(query, add) : add(solver.solve(query));
  return texts;
}

}  // namespace
}  // namespace puzzlesolve

/// It gives a list of texts, or the message of an error. It lasts until the next call.
extern "C" const char* call(const char* request) {
  static std::string reply;
  nlohmann::json outcome;
  try {
    outcome = puzzlesolve::texts_for(nlohmann::json::parse(request));
  } catch (const std::exception& error) {
    outcome = error.what();
  } catch (const puzzlesolve::input::Fault& fault) {
    outcome = fault.message;
  }
  reply = outcome.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return reply.c_str();
}
