// With two blanks or more, two tiles of one orbit can trade places, and leave all else as it was:
// they go to a junction, pass each other there, and every other move is played backwards (after
// Luna and Bekris, 2011).
#include "puzzles/lloyd/graph/construction.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// A train is two tiles on neighbouring cells, which move as one.
class Train {
 public:
  Train(Slider& slider, int front, int back) : slider_(slider), front_(front), back_(back) {}

  /// It brings the front onto the junction, with blanks on two of its other neighbours. In a tree
  /// both must be cleared early, through the junction; on a cycle the last blank comes round from
  /// behind.
  bool stand_at(int junction, std::array<int, 2> sidings, bool clears_early) {
    if (front_ == junction) return clear(sidings[0]) && clear(sidings[1]);

    const CellPath way = slider_.paths.between(front_, junction, [&](int cell) {
      return cell != back_ && cell != sidings[0] && cell != sidings[1];
    });
    if (way.empty()) return false;
    for (std::size_t step = 1; step + 1 < way.size(); ++step) {
      if (!advance(way[step])) return false;
    }
    return clear(sidings[0]) && (!clears_early || clear(sidings[1])) && advance(junction) &&
           clear(sidings[1]);
  }

  /// Where it stands.
  void turn_round(std::array<int, 2> sidings) {
    slider_.walk(std::array{sidings[0], front_, back_});
    slider_.walk(std::array{sidings[1], front_, sidings[0]});
    slider_.walk(std::array{back_, front_, sidings[1]});
  }

  /// It moves it a little in either direction, and the blanks beside it.
  void jostle(Random& random) {
    for (int step = 0; step < 4; ++step) {
      if (random.below(2) == 0) std::swap(front_, back_);
      const auto neighbours = slider_.graph.neighbours(front_);
      const int cell = neighbours[random.below(neighbours.size())];
      random.below(2) == 0 ? advance(cell) : vacate(cell);
    }
  }

  [[nodiscard]] std::array<int, 2> cells() const { return {front_, back_}; }

 private:
  bool vacate(int cell) {
    const auto may_change = [&](int other) {
      return other != front_ && other != back_ && std::ranges::count(cleared_, other) == 0;
    };
    return may_change(cell) && slider_.fetch_blank(cell, may_change);
  }

  /// It clears the cell for good.
  bool clear(int cell) {
    if (std::ranges::count(cleared_, cell) > 0) return true;
    const bool is_clear = vacate(cell);
    cleared_.push_back(cell);
    return is_clear;
  }

  bool advance(int cell) {
    if (!vacate(cell)) return false;
    slider_.walk(std::array{cell, front_, back_});
    back_ = front_;
    front_ = cell;
    return true;
  }

  Slider& slider_;
  int front_;
  int back_;
  std::vector<int> cleared_;
};

/// It tries every way into the junction. The moves from `first` on are played backwards after it.
bool exchange_at(Slider& slider, int junction, int front, int back, std::size_t first) {
  const std::size_t before = slider.moves.size();
  for (const int one : slider.graph.neighbours(junction)) {
    for (const int other : slider.graph.neighbours(junction)) {
      for (const bool clears_early : {false, true}) {
        Train train(slider, front, back);
        if (one != other && train.stand_at(junction, {one, other}, clears_early)) {
          const std::size_t last = slider.moves.size();
          train.turn_round({one, other});
          slider.reverse_moves(first, last);
          return true;
        }
        slider.take_back_to(before);
      }
    }
  }
  return false;
}

/// The tiles at the ends of a path that has none of their orbit between them.
void exchange_ends(Slider& slider, std::span<const int> path, const Budget& budget) {
  const std::size_t first = slider.moves.size();
  for (std::size_t step = 1; step + 1 < path.size(); ++step) {
    slider.fetch_blank(path[step],
                       [&](int cell) { return cell != path[step - 1] && cell != path.back(); });
    slider.walk(std::array{path[step], path[step - 1]});
  }
  Train train(slider, path.end()[-2], path.back());
  Pathfinder paths(slider.graph);
  // Where the two shut a blank in, no way into a junction works until they have moved.
  Random random(1);
  for (int tries = 1;; ++tries, train.jostle(random)) {
    const std::array ends = train.cells();
    int junctions = 0;
    const auto works = [&](int cell) {
      if (slider.graph.neighbours(cell).size() < 3) return false;
      budget.check();
      ++junctions;
      return exchange_at(slider, cell, ends[0], ends[1], first) ||
             exchange_at(slider, cell, ends[1], ends[0], first);
    };
    if (!paths.find(ends[0], works, [&](int /*cell*/) { return junctions < 3 * tries; }).empty())
      return;
  }
}

}  // namespace

void exchange_tiles(Slider& slider, int one, int other, const std::function<bool(int)>& is_in_orbit,
                    const Budget& budget) {
  const CellPath path = slider.paths.between(one, other, any_cell);
  std::vector<std::span<const int>> stretches;
  for (auto first = path.begin(), last = first + 1; last != path.end(); ++last) {
    if (!is_in_orbit(*last)) continue;
    stretches.emplace_back(first, last + 1);
    first = last;
  }
  // The one passes all tiles between them, and then the other does.
  for (const std::span stretch : stretches) exchange_ends(slider, stretch, budget);
  for (auto stretch = stretches.rbegin() + 1; stretch != stretches.rend(); ++stretch)
    exchange_ends(slider, *stretch, budget);
}

}  // namespace puzzlesolve::lloyd
