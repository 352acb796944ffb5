#include "puzzlesolve/solver.hpp"

#include "formats/comparison.hpp"
#include "formats/distances.hpp"
#include "formats/player.hpp"
#include "formats/record.hpp"
#include "formats/steps.hpp"
#include "formats/verdicts.hpp"
#include "library/answer_source.hpp"
#include "model/algorithms.hpp"
#include "support/errors.hpp"
#include "support/machine.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

Format format_named(std::string_view name, const std::string& choices) {
  const Flag flag{"format", choices, action::any, Topic::output, "", nullptr};
  const std::string_view chosen = flag.choices()[FlagValue(flag, std::string(name)).choice()];
  return static_cast<Format>(std::find(format_names.begin(), format_names.end(), chosen) -
                             format_names.begin());
}

/// `Stopped` never leaves the library.
template <class Work>
void to_the_end(Work&& work) {
  if (const Stop stop = until_stopped(work); stop != Stop::none) throw OutOfReach(describe(stop));
}

}  // namespace

std::string Answer::text(std::string_view format) const {
  const Format chosen = format_named(format, "steps|moves|json|csv|html");
  if (!source_) throw InputError("this answer is not a solver's");
  const auto& [outcome, notation] = *source_;
  TextWriter writer;
  if (is_bad_input && chosen != Format::json && chosen != Format::csv) throw InputError(reason);
  if (!outcome.job.puzzle && chosen == Format::html) throw OutOfReach(reason);
  if (chosen == Format::html) {
    write_player(outcome, notation, writer);
  } else if (chosen == Format::moves) {
    if (outcome.solved())
      write_moves(*outcome.job.puzzle, outcome.solution.moves, notation, writer);
  } else if (chosen != Format::steps) {
    RecordWriter(writer, chosen == Format::json, notation).write(outcome.job, outcome.solution);
  } else if (outcome.solved()) {
    write_steps(outcome, notation, {}, writer);
  } else {
    writer << reason << "\n";
  }
  return writer.take();
}

std::string Answer::page_data() const {
  if (!source_ || !source_->outcome.job.puzzle) throw InputError(reason);
  TextWriter writer;
  write_player_data(source_->outcome, source_->notation, writer);
  return writer.take();
}

std::vector<Grid> Answer::grids() const {
  if (!source_ || !source_->outcome.solved()) return {};
  const std::unique_ptr<Playback> playback = source_->outcome.job.puzzle->playback();
  GridMaker maker(playback->scene());
  std::vector<Grid> path = {maker.grid_of(playback->scene().values)};
  for (const MoveCode move : source_->outcome.solution.moves) {
    playback->play(move);
    path.push_back(maker.grid_of(playback->scene().values));
  }
  return path;
}

struct Solver::Shared {
  explicit Shared(const Settings& settings)
      : core({.threads = settings.threads == 0 ? available_cores() : settings.threads,
              .bytes = settings.bytes == 0 ? default_memory_limit() : settings.bytes,
              .cache_folder = settings.cache_folder.value_or(default_cache_folder())}) {}

  SolverCore core;
};

Solver::Solver() : Solver(Settings()) {}

Solver::Solver(const Settings& settings) : shared_(std::make_shared<Shared>(settings)) {}

Answer Solver::solve(const Query& query) const {
  Call call(query, action::solve, shared_->core);
  if (call.request.solutions)
    throw InputError("solutions asks for several answers, and this call gives one");
  const Job job = call.open();
  if (!job.puzzle) return Answer::Source::answer_for(job, {}, call);
  return Answer::Source::answer_for(job, shared_->core.solve_next(*job.puzzle, call.request), call);
}

void Solver::solve_each(const Query& query, const std::function<void(Answer)>& visit) const {
  Query all = query;
  all.options.emplace(all.options.begin(), "solutions", "all");
  Call call(all, action::solve, shared_->core);
  const Job job = call.open();
  if (!job.puzzle) return visit(Answer::Source::answer_for(job, {}, call));
  shared_->core.list_solutions(*job.puzzle, call.request, {}, [&](Solution solution) {
    visit(Answer::Source::answer_for(job, std::move(solution), call));
  });
}

void Solver::solve_many(const Query& query,
                        const std::vector<std::variant<std::string, Grid>>& boards,
                        const std::function<void(Answer)>& visit) const {
  Call call(query, action::solve, shared_->core);
  call.open_many(boards);
  const auto report = [&](const Outcome& outcome) {
    visit(Answer::Source::answer_for(outcome.job, outcome.solution, call));
  };
  const auto pause = [&] {
    if (query.on_progress) query.on_progress({});
  };
  if (call.callers_heuristics.empty())
    return shared_->core.solve_all(*call.source, call.request, {report, pause});
  while (const std::optional<Job> job = call.next_job())
    report({*job, job->puzzle ? shared_->core.solve_next(*job->puzzle, call.request) : Solution()});
}

std::string Solver::explore(const Query& query,
                            const std::function<void(const Grid&, Cost)>& visit) const {
  Call call(query, action::explore, shared_->core);
  const Job job = call.open();
  SceneVisitor on_state;
  if (visit)
    on_state = [&](const SceneValues& state, Cost distance) {
      visit(call.as_grid(state), distance);
    };
  TextWriter writer;
  write_distances(job, shared_->core.explore(*job.puzzle, call.request, farthest_shown, on_state),
                  Format::json, false, writer);
  return writer.take();
}

Verdict Solver::verify(const Query& query) const {
  Call call(query, action::verify, shared_->core);
  if (!call.moves) throw InputError("give the moves to verify");
  const Job job = call.open();
  Budget budget = shared_->core.budget_for(call.request);
  Marking marking;
  to_the_end([&] {
    marking = Marker(shared_->core, *job.puzzle, call.request, {.review = call.review})
                  .mark(Input::of_text(*call.moves, "the moves", budget), call.notation, budget);
  });
  TextWriter json;
  write_verdict(job.id, marking, Format::json, call.review, json);
  TextWriter html;
  if (call.review) write_reviewed_player(*job.puzzle, marking, html);
  const Replay& replay = *marking.replay;
  return {replay.solves(), replay.played, replay.playback->cost(), marking.optimum, marking.verdict,
          json.take(),     html.take()};
}

std::string Solver::compare(const Query& query, std::string_view format) const {
  const Format chosen = format_named(format, "table|markdown|json|csv|html");
  Call call(query, action::compare, shared_->core);
  const Job job = call.open();
  Comparison comparison{methods_to_compare(call, *job.puzzle), false, {job}};
  comparison.measurements = {
      shared_->core.compare(*job.puzzle, call.request, comparison.methods, {})};
  TextWriter writer;
  write_comparison(comparison, chosen, call.notation, false, writer);
  return writer.take();
}

std::string Solver::compare(const Query& query,
                            const std::vector<std::variant<std::string, Grid>>& boards,
                            std::string_view format) const {
  const Format chosen = format_named(format, "table|markdown|json|csv|html");
  Call call(query, action::compare, shared_->core);
  call.open_many(boards);
  Comparison comparison{call.methods};
  for (bool has_all_methods = false; const std::optional<Job> job = call.next_job();) {
    comparison.jobs.push_back(*job);
    std::vector<Measurement>& rows = comparison.measurements.emplace_back();
    if (!job->puzzle) continue;
    if (!std::exchange(has_all_methods, true))
      comparison.methods = methods_to_compare(call, *job->puzzle);
    rows =
        shared_->core.compare(*job->puzzle, call.request, comparison.methods, repetition_in_batch);
  }
  if (comparison.jobs.empty()) throw InputError("there are no boards to compare");
  TextWriter writer;
  write_comparison(comparison, chosen, call.notation, false, writer);
  return writer.take();
}

std::vector<std::string> Solver::generate(const Query& query) const {
  const Call call(query, action::generate, shared_->core);
  std::vector<std::string> lines;
  to_the_end([&] {
    shared_->core.generate(*call.source, query.operands, call.generation, call.request,
                           [&](const std::string& line) { lines.push_back(line); });
  });
  return lines;
}

std::optional<HeuristicFlaw> Solver::check_heuristic(const Query& query) const {
  Call call(query, action::explore, shared_->core);
  if (call.callers_heuristics.size() != 1) throw InputError("give one heuristic to check");
  const Job job = call.open();
  if (job.puzzle->is_vast())
    throw InputError(
        "a heuristic is checked on every board, so give at most 10 cells, or few kinds of tile");
  Budget budget = shared_->core.budget_for(call.request);
  std::optional<Flaw> flaw;
  Context context{budget, shared_->core.resources()};
  const Method method{.algorithm = &algorithms::astar,
                      .heuristic = &heuristics::callers,
                      .callers_heuristic = &call.callers_heuristics[0]};
  to_the_end([&] { flaw = job.puzzle->engine(method, context)->find_flaw(budget); });
  if (!flaw) return std::nullopt;
  return HeuristicFlaw{
      call.as_grid(flaw->state), flaw->estimate, flaw->distance,
      flaw->neighbour.empty() ? std::nullopt : std::optional(call.as_grid(flaw->neighbour)),
      flaw->neighbour_estimate};
}

}  // namespace puzzlesolve
