// A beam that stores no boards. Its members are the leaves of a tree of moves, and neighbouring
// leaves share nearly all of their path, so one board visits them all in a few moves each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "puzzles/lloyd/approximate/padded_board.hpp"
#include "support/budget.hpp"

namespace puzzlesolve::lloyd {

/// This is the paths of one layer, each as what it shares with the one before, and the rest. The
/// first begins where all paths of the last layer agreed.
struct LayerPaths {
  explicit LayerPaths(MemoryAccount& memory) : shared(memory), moves(memory) {}

  /// It calls `visit(index, shared)` with each path in `path`, which held one of the last layer or
  /// this.
  template <class Visit>
  void for_each_path(Route& path, Visit&& visit) const {
    path.resize(depth);
    const Direction* next = moves.data();
    for (std::uint32_t index = 0; index < shared.size(); ++index) {
      for (Direction& move : std::span(path).subspan(shared[index])) move = *next++;
      visit(index, shared[index]);
    }
  }

  /// It becomes the layer after `last`. The children, each a `parent` and a `move`, are in order.
  template <class Child>
  void follow(const LayerPaths& last, const Buffer<Child>& children, Route& path) {
    depth = last.depth + 1;
    shared.clear();
    moves.clear();
    std::uint32_t agreed = last.trunk;
    trunk = depth - 1;
    const Child* child = children.begin();
    last.for_each_path(path, [&](std::uint32_t index, std::uint32_t common) {
      if (index > 0) agreed = std::min(agreed, common);
      for (; child != children.end() && child->parent == index; ++child) {
        if (!shared.empty()) trunk = std::min(trunk, agreed);
        shared.push_back(agreed);
        Direction* next = moves.extend(depth - agreed);
        for (; agreed < last.depth; ++agreed) *next++ = path[agreed];
        *next = child->move;
      }
    });
  }

  std::uint32_t depth = 0;
  std::uint32_t trunk = 0;  ///< all paths agree this far
  Buffer<std::uint32_t> shared;
  Buffer<Direction> moves;
};

/// It takes a board round each layer in turn.
class Walker {
 public:
  explicit Walker(const Workspace& start) : board(start) {}

  /// It calls `visit(index)` with the board at each leaf from `first` to before `last`.
  template <class Visit>
  void walk(const LayerPaths& layer, std::size_t first, std::size_t last, Visit&& visit) {
    std::uint32_t agreed = agreed_;
    layer.for_each_path(path_, [&](std::uint32_t index, std::uint32_t common) {
      agreed = std::min(agreed, common);
      if (index < first || index >= last) return;
      for (std::size_t level = played_.size(); level > agreed;)
        board.play(opposite(played_[--level]));
      played_.resize(layer.depth);
      for (; agreed < layer.depth; ++agreed) board.play(played_[agreed] = path_[agreed]);
      visit(index);
    });
    agreed_ = agreed;
  }

  PaddedBoard board;

 private:
  Route path_;
  Route played_;
  std::uint32_t agreed_ = 0;  ///< how far the two do
};

}  // namespace puzzlesolve::lloyd
