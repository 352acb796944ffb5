#include "library/grid_maker.hpp"

#include <numeric>

#include "support/words.hpp"

namespace puzzlesolve {

GridMaker::GridMaker(const Scene& scene) {
  if (scene.is_grid()) learn_tiles(scene);
  if (scene.picture != nullptr) learn_values(scene);
}

void GridMaker::learn_tiles(const Scene& scene) {
  grid_.width = static_cast<int>(scene.sizes[0]);
  numbers_.resize(std::ranges::max(scene.values) + 1);
  for (std::size_t tile = 1; tile < numbers_.size() && labels_.empty(); ++tile) {
    const std::optional<std::int64_t> number = to_integer(scene.labels[tile]);
    if (number > 0 && number <= INT32_MAX) {
      numbers_[tile] = static_cast<int>(*number);
    } else if (tile != scene.wall) {
      labels_ = scene.labels;
    }
  }
  if (!labels_.empty()) std::iota(numbers_.begin(), numbers_.end(), 0);
  if (scene.wall != 0 && scene.wall < numbers_.size()) numbers_[scene.wall] = Grid::wall;
}

void GridMaker::learn_values(const Scene& scene) {
  const Picture& picture = *scene.picture;
  labels_ = picture.spellings;
  numbers_ = picture.places_in_domains;
  for (std::size_t position = 0; position < scene.values.size(); ++position) {
    if (picture.is_implied[position]) continue;
    shown_.push_back(position);
    if (!picture.names.empty()) grid_.names.push_back(picture.names[position]);
  }
}

const Grid& GridMaker::grid_of(const std::vector<std::uint32_t>& state) {
  const std::size_t cells = shown_.empty() ? state.size() : shown_.size();
  if (grid_.width == 0) grid_.width = static_cast<int>(cells);
  grid_.tiles.resize(cells);
  grid_.labels.resize(labels_.empty() ? 0 : cells);
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const std::uint32_t value = state[shown_.empty() ? cell : shown_[cell]];
    grid_.tiles[cell] = numbers_.empty() ? static_cast<int>(value) : numbers_[value];
    if (!labels_.empty()) grid_.labels[cell] = labels_[value];
  }
  return grid_;
}

}  // namespace puzzlesolve
