#include "puzzles/lloyd/graph/reachability.hpp"

#include "puzzles/lloyd/graph/orbits.hpp"
#include "puzzles/lloyd/graph/slider.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

using Verdict = Solvability::Verdict;

std::string place_of(Shape shape, int cell) {
  return format_text("row {}, column {}", shape.row(cell) + 1, shape.column(cell) + 1);
}

std::string why_unmatched(const Board& board, const Orbit& orbit, Match match, int blanks) {
  const std::string place = place_of(board.shape, std::ranges::min(orbit.cells));
  if (match == Match::other_tiles && blanks == 0)
    return format_text("the walls keep every blank from {}, whose tile is not the goal's", place);
  if (match == Match::other_tiles)
    return format_text(
        "with {}, tiles cannot pass each other in a corridor or a dead end, so the goal's tiles "
        "cannot all get to the part with {}",
        count_of(blanks, "blank"), place);
  if (orbit.freedom == Orbit::Freedom::rotations)
    return format_text("tiles keep their order round the ring through {}, and the goal has another",
                       place);
  return format_text(
      "the parity is wrong: with the blank at home, the part with {} is an odd number of swaps "
      "from the goal, and every round trip of the blank makes an even number",
      place);
}

/// These are the ways to put a room's blanks on the cells that the goal leaves free.
class BlankPlacements {
 public:
  BlankPlacements(const Board& board, const Rooms::Room& room) {
    int unplaced = room.blanks;
    Cells named;
    for (const int cell : room.cells) {
      if (board.is_open(cell)) free_cells_.push_back(cell);
      if (!board.is_open(cell)) named.push_back(board.goal[cell]);
      if (!board.is_open(cell) && board.goal[cell] == blank) --unplaced;
    }
    Cells at_hand = tiles_on(room.cells, board.start);
    std::ranges::sort(named);
    std::ranges::sort(at_hand);
    has_its_tiles = std::ranges::includes(at_hand, named);
    // The start's own placement is the likeliest to do, and the nearest.
    std::ranges::stable_partition(free_cells_,
                                  [&](int cell) { return board.start[cell] == blank; });
    for (int place = 0; place < std::ssize(free_cells_); ++place)
      marks_.push_back(place < unplaced ? blank : 1);
  }

  void mark_in(Cells& pattern) const {
    for (std::size_t place = 0; place < marks_.size(); ++place)
      pattern[free_cells_[place]] = marks_[place];
  }

  /// It is false after the last.
  bool advance() { return std::next_permutation(marks_.begin(), marks_.end()); }

  bool has_its_tiles;

 private:
  std::vector<int> free_cells_;
  Cells marks_;
};

Cells with_blanks_as_in(const Cells& pattern, const CellGraph& graph, Cells tiles) {
  Slider slider(graph, std::move(tiles), false);
  slider.bring_blanks_to(pattern);
  return std::move(slider.cells);
}

}  // namespace

Reachability check_reachability(const Board& board) {
  const CellGraph graph(board);
  const Rooms at_start(graph, board.start);
  std::vector<BlankPlacements> placements;
  for (const Rooms::Room& room : at_start.rooms) {
    if (placements.emplace_back(board, room).has_its_tiles) continue;
    return {{Verdict::unsolvable,
             format_text("the walls make separate rooms, and the one with {} holds other tiles "
                         "than the goal has there",
                         place_of(board.shape, std::ranges::min(room.cells)))}};
  }

  constexpr int most_cells_tried = 1'000'000;
  Cells pattern = board.goal;
  for (int tried = 0; tried < most_cells_tried; tried += graph.cells()) {
    for (const BlankPlacements& room : placements) room.mark_in(pattern);
    Cells tiles = with_blanks_as_in(pattern, graph, board.start);
    std::vector<bool> has_failed(placements.size());
    for (const Orbit& orbit : orbits_of(graph, Rooms(graph, tiles), tiles)) {
      const int room = at_start.places[orbit.cells[0]].room;
      if (has_failed[room]) continue;
      const Match match = match_orbit(orbit, board.goal, board.open, tiles);
      has_failed[room] = match != Match::made;
      if (has_failed[room] && !placements[room].advance())
        return {
            {Verdict::unsolvable, why_unmatched(board, orbit, match, at_start.rooms[room].blanks)}};
    }
    if (std::ranges::count(has_failed, true) == 0)
      return {
          {Verdict::solvable,
           "each tile can get to its part of the board, and each part can take the goal's order"},
          std::move(tiles)};
  }
  return {
      {Verdict::unknown, "the goal leaves the blanks too many places, so only a search can tell"}};
}

Cells random_reachable(const Board& board, Random& random) {
  // Each placement of the blanks has equally many boards.
  const CellGraph graph(board);
  Cells pattern = board.goal;
  const auto put = [&](const std::vector<int>& cells, const Cells& order) {
    for (std::size_t place = 0; place < cells.size(); ++place) pattern[cells[place]] = order[place];
  };
  for (const Rooms::Room& room : Rooms(graph, board.goal).rooms) {
    Cells order = tiles_on(room.cells, board.goal);
    random.shuffle(order);
    put(room.cells, order);
  }

  Cells tiles = with_blanks_as_in(pattern, graph, board.goal);
  for (const Orbit& orbit : orbits_of(graph, Rooms(graph, tiles), tiles)) {
    Cells order = tiles_on(orbit.cells, tiles);
    do {
      if (orbit.freedom == Orbit::Freedom::rotations) {
        std::ranges::rotate(order, order.begin() + static_cast<int>(random.below(order.size())));
      } else {
        random.shuffle(order);
      }
      put(orbit.cells, order);
    } while (match_orbit(orbit, pattern, {}, tiles) != Match::made);
  }
  return tiles;
}

}  // namespace puzzlesolve::lloyd
