#include "puzzles/lloyd/graph/ear_filler.hpp"

namespace puzzlesolve::lloyd {
namespace {

std::span<const int> inner_cells(const CellPath& ear) { return {ear.begin() + 1, ear.end() - 1}; }

}  // namespace

EarFiller::EarFiller(const CellGraph& graph, const std::vector<int>& block, std::vector<int> homes,
                     int blank_cell)
    : graph_(graph),
      blank_paths_(graph),
      tile_paths_(graph),
      is_open_(graph.cells()),
      tiles_(std::move(homes)),
      cells_(graph.cells()),
      trail_{blank_cell} {
  for (const int cell : block) {
    is_open_[cell] = 1;
    cells_[tiles_[cell]] = cell;
  }
}

void EarFiller::walk(std::span<const int> path) {
  for (const int to : path.subspan(1)) {
    const int from = trail_.back();
    std::swap(tiles_[from], tiles_[to]);
    std::swap(cells_[tiles_[from]], cells_[tiles_[to]]);
    if (trail_.size() > 1 && trail_.end()[-2] == to) {
      trail_.pop_back();
    } else {
      trail_.push_back(to);
    }
  }
}

void EarFiller::walk_to(int cell, int avoided) {
  walk(blank_paths_.between(trail_.back(), cell,
                            [&](int next) { return next != avoided && is_open(next); }));
}

/// Of the tile's shortest ways, each step takes the one that the blank gets ahead on soonest.
void EarFiller::carry(int tile, int cell) {
  tile_paths_.between(cell, cells_[tile], [&](int next) { return is_open(next); });
  for (int at = cells_[tile]; at != cell; at = cells_[tile]) {
    const auto is_ahead = [&](int next) {
      return tile_paths_.steps_to(next) < tile_paths_.steps_to(at) &&
             std::ranges::count(graph_.neighbours(at), next) > 0;
    };
    CellPath way = blank_paths_.find(trail_.back(), is_ahead,
                                     [&](int next) { return next != at && is_open(next); });
    way.push_back(at);
    walk(way);
  }
}

void EarFiller::push_into(const CellPath& ear) {
  walk_to(ear.back(), ear.front());
  walk(CellPath(ear.rbegin(), ear.rend()));
}

/// The tile leaves by the far end. With `keeps_rest`, those behind it go back to where they were.
void EarFiller::draw_out(int tile, const CellPath& ear, bool keeps_rest) {
  int pushes = 0;
  for (; !is_open(cells_[tile]); ++pushes) {
    walk_to(ear.back());
    push_into(ear);
  }
  if (!keeps_rest || pushes == 0) return;

  const auto is_aside = [&](int cell) { return cell != ear.front() && cell != ear.back(); };
  const int aside =
      tile_paths_.find(ear.back(), is_aside, [&](int cell) { return is_open(cell); }).back();
  carry(tile, aside);
  for (; pushes > 0; --pushes) {
    walk_to(ear.front(), aside);
    walk(ear);
  }
}

void EarFiller::fill(const CellPath& ear, std::span<const int> tiles) {
  const std::span inner = inner_cells(ear);
  if (const auto at = std::ranges::find(ear, trail_.back()); at > ear.begin() && at < ear.end() - 1)
    walk({at, ear.end()});
  for (const int cell : inner) is_open_[cell] = 0;

  const auto holds = [&](int cell, int tile) { return tiles_[cell] == tile; };
  if (std::ranges::equal(inner.first(tiles.size()), tiles, holds)) return;
  for (auto tile = tiles.rbegin(); tile != tiles.rend(); ++tile) {
    draw_out(*tile, ear, tile != tiles.rbegin());
    carry(*tile, ear.front());
    push_into(ear);
  }
}

void EarFiller::reopen(const CellPath& ear) {
  for (const int cell : inner_cells(ear)) is_open_[cell] = 1;
}

}  // namespace puzzlesolve::lloyd
