#include "library/call.hpp"

#include "model/written_moves.hpp"
#include "puzzles/list.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

std::string text_of(const Grid& grid) {
  const std::size_t width = std::max(grid.width, 0);
  if (width == 0 || grid.tiles.empty() || grid.tiles.size() % width != 0)
    throw InputError(
        format_text("{} do not fill rows of {}", count_of(grid.tiles.size(), "tile"), grid.width));
  std::string text;
  for (std::size_t cell = 0; cell < grid.tiles.size(); ++cell) {
    const int tile = grid.tiles[cell];
    if (tile < Grid::any)
      throw InputError(format_text("cell {} holds {}, and no tile is negative", cell, tile));
    text += tile == 0 ? "." : tile == Grid::any ? "?" : std::to_string(tile);
    text += (cell + 1) % width == 0 ? '/' : ' ';
  }
  return text;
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
  if (query.board) set(flags, "board", text_of(*query.board));
  if (query.goal) set(flags, "goal", text_of(*query.goal));
  if (const auto& grid = query.board ? query.board : query.goal; grid && action != action::generate)
    set(flags, "size", format_text("{}x{}", grid->width, std::ssize(grid->tiles) / grid->width));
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
  const bool is_grid = scene.kind == Scene::Kind::grid;
  width_ = static_cast<int>(is_grid ? scene.sizes[0] : scene.values.size());
  if (!is_grid) return;
  numbers_.assign(*std::max_element(scene.values.begin(), scene.values.end()) + 1, 0);
  for (std::size_t tile = 1; tile < numbers_.size(); ++tile) {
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
