#include "library/call.hpp"

#include "library/numbered_space.hpp"
#include "model/moves/written_moves.hpp"
#include "puzzles/list.hpp"
#include "support/errors.hpp"
#include "support/machine.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

input::GivenCells cells_of(const Grid& grid) {
  std::vector<std::string> labels = grid.labels;
  const std::vector<int> tiles = labels.empty() ? grid.tiles : std::vector<int>();
  for (const int tile : tiles) {
    if (tile < Grid::wall)
      throw InputError(
          format_text("cell {} holds {}, and no tile is negative", labels.size(), tile));
    constexpr std::array marks = {".", "?", "="};
    labels.push_back(tile <= 0 ? marks.at(-tile) : std::to_string(tile));
  }
  if (grid.width == 0 && !grid.labels.empty()) return input::GivenCells{{std::move(labels)}, true};
  if (grid.width <= 0 || labels.empty() || std::ssize(labels) % grid.width != 0)
    throw InputError(
        format_text("{} do not fill rows of {}", count_of(labels.size(), "tile"), grid.width));
  input::GivenCells cells{.rows = {}, .numbers = tiles};
  for (auto row = labels.begin(); row != labels.end(); row += grid.width)
    cells.rows.emplace_back(row, row + grid.width);
  return cells;
}

const PuzzleKind& kind_named(const std::string& name) {
  std::vector<std::string_view> names;
  for (const PuzzleKind& kind : all_puzzles()) {
    if (kind.name == name) return kind;
    names.push_back(kind.name);
  }
  throw InputError(
      format_text("unknown puzzle {}; use one of {}", in_quotes(name), fmt::join(names, ", ")));
}

void set(const std::vector<Flag>& flags, const std::string& name, const std::string& value) {
  std::string dashed = name;
  std::replace(dashed.begin(), dashed.end(), '_', '-');
  const Flag* const flag = find_flag(flags, dashed);
  if (flag == nullptr)
    throw InputError(format_text("there is no option {} here{}", in_quotes(name),
                                 suggest_flag(flags, dashed, "")));
  if (flag->value.empty() && !value.empty())
    throw InputError(format_text("{} is a switch, and takes no value", name));
  flag->set({*flag, value});
}

}  // namespace

Call::Call(const Query& query, unsigned action, SolverCore& solver)
    : query_(query), action_(action), solver_(solver) {
  require_processor();
  std::vector<Flag> flags =
      begin_draft(*this, query.space ? query.space->searches_->kind : kind_named(query.puzzle));
  keep_flags_for(action, flags);
  source->forbid_files();
  request.limits = query.limits;
  source->give_grids(query.board ? std::optional(cells_of(*query.board)) : std::nullopt,
                     query.goal ? std::optional(cells_of(*query.goal)) : std::nullopt);
  for (const auto& [name, value] : query.options) set(flags, name, value);

  request.cancel = query.cancel;
  request.on_progress = query.on_progress;
  if (query.heuristic) add_heuristic("", query.heuristic);
  for (const auto& [name, function] : query.named_heuristics) add_heuristic(name, function);
  if (query.space && action == action::compare && heuristics.empty() && callers_heuristics.empty())
    heuristics = {&heuristics::zero};
  if (query.space && request.checkpoint)
    throw InputError("a space of your own keeps no checkpoint");
  settle(*this, action);
}

void Call::add_heuristic(const std::string& name,
                         const std::function<double(const Grid&)>& function) {
  callers_heuristics.push_back(
      {[this, &function](const SceneValues& state) { return function(as_grid(state)); },
       query_.is_admissible, name});
}

void Call::open_source() {
  puzzlesolve::open_source(*this, solver_, action_, query_.operands, reading_,
                           [this](std::string_view note) { notes.emplace_back(note); });
}

Job Call::open() {
  open_source();
  Job job = query_.space ? Job{"own", query_.space->searches_->make_puzzle(query_.space)}
                         : source->next(reading_)();
  if (job.stop != Stop::none && action_ == action::solve) return job;
  if (job.stop != Stop::none) throw OutOfReach(job.error);
  if (!job.puzzle) throw InputError(job.error);
  if (!query_.page_state.empty()) {
    if (query_.page_state.size() != job.puzzle->playback()->scene().values.size())
      throw InputError("this state belongs to another puzzle");
    job.puzzle = job.puzzle->starting_at(query_.page_state);
  }
  if (moves && action_ == action::solve)
    request.known_solution = read_solution(
        *job.puzzle, Input::of_text(*moves, "the moves", reading_), notation, reading_);
  if (!callers_heuristics.empty() || action_ == action::explore) turn_to(*job.puzzle);
  return job;
}

void Call::open_many(const std::vector<std::variant<std::string, Grid>>& boards) {
  if (moves || request.solutions)
    throw InputError("shorten and solutions are for one board at a time");
  source->give_starts(boards.size(), [&boards](std::size_t index) {
    const Grid* const grid = std::get_if<Grid>(&boards[index]);
    return grid != nullptr ? GivenStart(cells_of(*grid))
                           : GivenStart(std::get<std::string>(boards[index]));
  });
  open_source();
}

std::optional<Job> Call::next_job() {
  const PendingJob pending = source->next(reading_);
  if (!pending) return std::nullopt;
  Job job = pending();
  if (job.puzzle) turn_to(*job.puzzle);
  return job;
}

}  // namespace puzzlesolve
