#include "library/call.hpp"

#include "model/written_moves.hpp"
#include "puzzles/list.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

std::optional<input::GivenCells> cells_of(const std::optional<Grid>& grid) {
  if (!grid) return std::nullopt;
  std::vector<std::string> labels = grid->labels;
  if (!labels.empty() && !grid->tiles.empty())
    throw InputError("give a grid's tiles or its labels, not both");
  for (const int tile : grid->tiles) {
    if (tile < Grid::wall)
      throw InputError(
          format_text("cell {} holds {}, and no tile is negative", labels.size(), tile));
    constexpr std::array marks = {".", "?", "="};
    labels.push_back(tile <= 0 ? marks.at(-tile) : std::to_string(tile));
  }
  if (grid->width == 0 && !grid->labels.empty())
    return input::GivenCells{{std::move(labels)}, true};
  if (grid->width <= 0 || labels.empty() || std::ssize(labels) % grid->width != 0)
    throw InputError(
        format_text("{} do not fill rows of {}", count_of(labels.size(), "tile"), grid->width));
  input::GivenCells cells;
  for (auto row = labels.begin(); row != labels.end(); row += grid->width)
    cells.rows.emplace_back(row, row + grid->width);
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

Call::Call(const Query& query, unsigned action) : query_(query), action_(action) {
  std::vector<Flag> flags = begin_draft(*this, kind_named(query.puzzle));
  keep_flags_for(action, flags);
  source->forbid_files();
  request.limits = query.limits;
  source->give_grids(cells_of(query.board), cells_of(query.goal));
  for (const auto& [name, value] : query.options) set(flags, name, value);

  request.cancel = query.cancel;
  request.on_progress = query.on_progress;
  if (query.heuristic) {
    if (action == action::solve && !heuristics.empty())
      throw InputError("give a heuristic's name or a function, not both");
    callers_heuristic_ = {
        [this](const SceneValues& state) { return query_.heuristic(as_grid(state)); },
        query.is_admissible};
    request.method.callers_heuristic = &callers_heuristic_;
    heuristics.push_back(&heuristics::callers);
  }
  settle(*this, action);
}

Job Call::open() {
  const Budget reading{Options()};
  source->open({*kind, action_, query_.operands, reading,
                [this](std::string_view note) { notes.emplace_back(note); }, notation,
                !request.method.is_automatic() || !methods.empty()});
  Job job = source->next(reading)();
  if (!job.puzzle) throw InputError(job.error);
  if (moves)
    request.known_solution =
        read_solution(*job.puzzle, Input::of_text(*moves, "the moves", reading), notation, reading);
  if (query_.heuristic) learn_numbers(job.puzzle->playback()->scene());
  return job;
}

void Call::learn_numbers(const Scene& scene) {
  const bool is_grid = scene.is_grid();
  width_ = static_cast<int>(is_grid ? scene.sizes[0] : scene.values.size());
  if (!is_grid) return;
  numbers_.assign(*std::max_element(scene.values.begin(), scene.values.end()) + 1, 0);
  for (std::size_t tile = 1; tile < numbers_.size(); ++tile) {
    if (tile == scene.wall) {
      numbers_[tile] = Grid::wall;
      continue;
    }
    const std::optional<std::int64_t> number = to_integer(scene.labels[tile]);
    if (number <= 0 || number > INT32_MAX) return numbers_.clear();
    numbers_[tile] = static_cast<int>(*number);
  }
}

Grid Call::as_grid(const SceneValues& state) const {
  Grid grid{width_, std::vector<int>(state.size())};
  std::transform(state.begin(), state.end(), grid.tiles.begin(), [&](std::uint32_t value) {
    return numbers_.empty() ? static_cast<int>(value) : numbers_[value];
  });
  return grid;
}

}  // namespace puzzlesolve
