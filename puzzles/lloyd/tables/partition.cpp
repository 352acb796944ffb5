#include "puzzles/lloyd/tables/partition.hpp"

#include <algorithm>
#include <set>

#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

std::vector<int> cell_map(Shape shape, bool transposed, bool flip_rows, bool flip_columns) {
  std::vector<int> map;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const int row = flip_rows ? shape.height - 1 - shape.row(cell) : shape.row(cell);
    const int column = flip_columns ? shape.width - 1 - shape.column(cell) : shape.column(cell);
    map.push_back(transposed ? column * shape.height + row : shape.cell(row, column));
  }
  return map;
}

/// It gives the most tiles that one pattern may have.
int pattern_size(int cells, Tier tier) {
  if (tier == Tier::large) return cells <= 16 ? 8 : 7;
  return cells <= 9 ? 4 : 6;
}

/// It gives compact patterns for a blank in the first cell: runs of a walk down strips two or three
/// wide.
std::string layout_in_strips(Shape shape, Tier tier) {
  std::vector<int> walk;
  const int strip_width = shape.width == 4 ? 2 : shape.width;
  for (int first = 0; first < shape.width; first += strip_width) {
    for (int step = 0; step < shape.height * strip_width; ++step) {
      const int row = first == 0 ? step / strip_width : shape.height - 1 - step / strip_width;
      walk.push_back(shape.cell(row, first + step % strip_width));
    }
  }
  // The tiles far from the blank get the full patterns.
  const int size = pattern_size(shape.cells(), tier);
  std::string layout(walk.size(), '.');
  for (int taken = 0; taken + 1 < shape.cells(); ++taken) {
    layout[walk[walk.size() - 1 - taken]] = static_cast<char>('a' + taken / size);
  }
  return layout;
}

/// The square boards' layouts are the best of those that benchmarks/partitions.cpp has compared.
std::string corner_layout(Shape shape, Tier tier) {
  if (shape == Shape{4, 4}) return tier == Tier::small ? ".aabaabbaabbcccb" : ".aaaaaaabbbbbbbb";
  if (shape == Shape{5, 5}) {
    return tier == Tier::small ? ".aaabaaabbccbbbccdddccddd" : ".aaabaaabbacbbbccdddccddd";
  }
  return layout_in_strips(shape, tier);
}

/// Beside the small tier's, these are the layouts of which the best for each board had the fewest
/// nodes.
std::vector<std::string> other_layouts(Shape shape) {
  if (shape == Shape{4, 4}) return {".aaaaaacbbbcbbbc", ".aaaaaabcbbbccbb"};
  if (shape == Shape{5, 5})
    return {".aabbaaabbacdbbccdddcccdd", ".abbbaabbbaacccadcccddddd", ".aabbaaabbccabbccdddccddd"};
  if (shape == Shape{4, 6})
    return {".dddddccbbccbbccbbaaaaaa", ".dddddccccccbbbbbbaaaaaa", ".dddddccccccbbaabbaabbaa"};
  if (shape == Shape{3, 8})
    return {".ddddcdcccccbbbbbabaaaaa", ".cdcddcddcccbbbaabaabaab", ".dddddccccccbbabbabaabaa"};
  return {};
}

}  // namespace

Orientation orient(Shape shape, int goal_blank_cell) {
  Orientation best{{std::min(shape.width, shape.height), std::max(shape.width, shape.height)},
                   shape.cells(),
                   {}};
  // Each map comes next to its own mirror image, so two views never differ by a mere rotation.
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const bool transposed = (symmetry & 1) != 0;
    if (transposed ? shape.width < shape.height : shape.width > shape.height) continue;
    std::vector<int> map = cell_map(shape, transposed, (symmetry & 2) != 0, (symmetry & 4) != 0);
    if (map[goal_blank_cell] < best.blank_cell) {
      best.blank_cell = map[goal_blank_cell];
      best.views.clear();
    }
    if (map[goal_blank_cell] == best.blank_cell && best.views.size() < 2) {
      best.views.push_back(std::move(map));
    }
  }
  return best;
}

std::vector<std::uint32_t> Partition::patterns() const {
  std::vector<std::uint32_t> cells(*std::max_element(layout.begin(), layout.end()) - 'a' + 1);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (layout[cell] != '.') cells[layout[cell] - 'a'] |= 1U << cell;
  }
  return cells;
}

std::string Partition::sizes() const {
  std::vector<std::ptrdiff_t> parts;
  for (const char letter : std::set(layout.begin(), layout.end())) {
    if (letter != '.') parts.push_back(std::ranges::count(layout, letter));
  }
  std::sort(parts.rbegin(), parts.rend());
  return format_text("{}", fmt::join(parts, "-"));
}

TableName Partition::table_name() const {
  std::string file =
      format_text("{}{}-blank{}-{}", tile_table_prefix, shape.name(), blank_cell(), sizes());
  if (multi_tile) file += "-multi-" + layout;
  if (alternative > 0) file += format_text("-variant{}", alternative);
  return {file + ".pdb", {shape.width, shape.height, layout}};
}

std::vector<Partition> partitions_of(const Orientation& orientation, Tier tier) {
  const Shape shape = orientation.shape;
  std::vector<Partition> partitions = {
      {shape, corner_layout(shape, tier == Tier::large ? tier : Tier::small)}};
  if (tier == Tier::varied) {
    for (std::string& layout : other_layouts(shape))
      partitions.push_back({shape, std::move(layout), static_cast<int>(partitions.size())});
  }
  // Sliding the blank to its place shifts a few tiles by one cell, so the patterns stay compact.
  for (int cell = 0; cell != orientation.blank_cell;) {
    const bool sideways = shape.column(cell) < shape.column(orientation.blank_cell);
    const int next = cell + shape.step(sideways ? right : down);
    for (Partition& partition : partitions)
      std::swap(partition.layout[cell], partition.layout[next]);
    cell = next;
  }
  return partitions;
}

}  // namespace puzzlesolve::lloyd
