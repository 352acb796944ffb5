#include "puzzles/blocks/search/places.hpp"

#include <algorithm>

namespace puzzlesolve::blocks {
namespace {

void find_anchors(Kind& kind, const Piece& piece, const Tray& tray) {
  const auto can_step = [&](int anchor, Direction direction) {
    return allows(piece.freedom, direction) && std::ranges::all_of(kind.offsets, [&](int offset) {
             const int next = anchor + offset + tray.step(direction);
             return tray.has_neighbour(anchor + offset, direction) && !tray.walls[next] &&
                    !tray.is_shut_to(piece, next);
           });
  };
  kind.next.resize(tray.cells());
  kind.anchors = kind.starts;
  std::vector<bool> is_reached(tray.cells());
  for (const int anchor : kind.starts) is_reached[anchor] = true;
  for (std::size_t taken = 0; taken < kind.anchors.size(); ++taken) {
    const int anchor = kind.anchors[taken];
    for (const Direction direction : directions) {
      const int next = can_step(anchor, direction) ? anchor + tray.step(direction) : anchor;
      kind.next[anchor][direction] = static_cast<std::uint16_t>(next);
      if (!is_reached[next]) kind.anchors.push_back(next);
      is_reached[next] = true;
    }
  }
  std::ranges::sort(kind.starts);
  std::ranges::sort(kind.anchors);
}

Demand demand_of(const Piece& piece, const Places& places, const Tray& tray) {
  const Kind& kind = places.kinds[piece.kind];
  Demand demand{piece.kind, piece.name};
  for (const int anchor : kind.anchors) {
    const auto is_covered = [&](int cell) {
      return std::ranges::binary_search(kind.offsets, cell - anchor);
    };
    if (std::ranges::all_of(piece.goal_cells, is_covered) && places.may_end_on(piece.kind, anchor))
      demand.anchors.push_back(anchor);
  }

  std::vector<std::uint16_t>& moves = demand.moves_to_go;
  moves.assign(tray.cells(), Demand::out_of_reach);
  std::vector<int> queue = demand.anchors;
  for (const int anchor : queue) moves[anchor] = 0;
  for (std::size_t taken = 0; taken < queue.size(); ++taken) {
    const int from = queue[taken];
    const auto further =
        static_cast<std::uint16_t>(tray.metric == Metric::move ? 1 : moves[from] + 1);
    for (const Direction direction : directions) {
      for (int at = from;
           kind.next[at][direction] != at && (at == from || tray.metric == Metric::slide);) {
        at = kind.next[at][direction];
        if (moves[at] != Demand::out_of_reach) continue;
        moves[at] = further;
        queue.push_back(at);
      }
    }
  }
  return demand;
}

}  // namespace

Places::Places(const Tray& tray)
    : width(tray.width), cells(tray.cells()), metric(tray.metric), kept_empty(tray.kept_empty) {
  std::vector<const Piece*> firsts;  // of each kind
  for (const Piece& piece : tray.pieces) {
    if (piece.kind == std::ssize(kinds)) {
      Kind& kind = kinds.emplace_back(Kind{piece.cells});
      for (int& offset : kind.offsets) offset -= piece.cells[0];
      kind.is_car = is_car(piece, tray.width);
      firsts.push_back(&piece);
    }
    kinds[piece.kind].starts.push_back(piece.cells[0]);
  }
  for (std::size_t kind = 0; kind < kinds.size(); ++kind)
    find_anchors(kinds[kind], *firsts[kind], tray);
  for (const Piece& piece : tray.pieces) {
    if (!piece.goal_cells.empty()) demands.push_back(demand_of(piece, *this, tray));
  }
}

bool Places::may_end_on(int kind, int anchor) const {
  return std::ranges::none_of(kinds[kind].offsets, [&](int offset) {
    return std::ranges::binary_search(kept_empty, anchor + offset);
  });
}

const Demand* Places::hopeless_demand() const {
  const auto found =
      std::ranges::find_if(demands, [](const Demand& demand) { return demand.anchors.empty(); });
  return found == demands.end() ? nullptr : &*found;
}

}  // namespace puzzlesolve::blocks
