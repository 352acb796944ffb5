#include "puzzles/blocks/search/scored_tray.hpp"

#include "puzzles/blocks/search/list_space.hpp"

namespace puzzlesolve::blocks {
namespace {

/// It finds the pieces that must move, each by the slide that meets the fewest others.
class Clearing {
 public:
  void begin(const Places& places) {
    places_ = &places;
    owners_.assign(places.cells, none);
    pieces.clear();
    due_.clear();
  }

  void add_piece(int kind, int anchor) {
    for (const int offset : places_->kinds[kind].offsets)
      owners_[anchor + offset] = static_cast<int>(pieces.size());
    pieces.push_back({kind, anchor});
  }

  /// The piece `asker` needs this cell.
  void ask_for(int cell, int asker) {
    const int owner = owners_[cell];
    if (owner == none || pieces[owner].must_move) return;
    pieces[owner].must_move = true;
    pieces[owner].asker = asker;
    due_.emplace_back(owner, cell);
  }
  void ask_for_place(int piece, int anchor) {
    for (const int offset : kind_of(piece).offsets) ask_for(anchor + offset, piece);
  }

  /// It returns about how many moves that takes.
  int clear_all() {
    int moves = 0;
    for (std::size_t next = 0; next < due_.size();) {
      const auto [piece, cell] = due_[next++];
      Slide best;
      for (const Direction direction : directions) {
        const Slide slide = slide_off(cell, piece, direction);
        if (slide.obstacles < best.obstacles) best = slide;
      }
      moves += best.is_circular ? 1 + moves_for_a_circle : 1;
      for (int step = 0, anchor = pieces[piece].anchor; step < best.steps; ++step)
        ask_for_place(piece, anchor = kind_of(piece).next[anchor][best.direction]);
    }
    return moves;
  }

  static constexpr int none = -1;
  struct Placed {
    int kind;
    int anchor;
    bool must_move = false;
    int asker = none;
  };
  std::vector<Placed> pieces;

 private:
  /// A piece that must wait for the one that waits for it takes a detour.
  static constexpr int moves_for_a_circle = 2;

  struct Slide {
    int obstacles = std::numeric_limits<int>::max();
    Direction direction = up;
    int steps = 0;
    bool is_circular = false;
  };

  [[nodiscard]] const Kind& kind_of(int piece) const { return places_->kinds[pieces[piece].kind]; }

  [[nodiscard]] bool is_waiting_for(int waiter, int piece) const {
    while (piece != none && piece != waiter) piece = pieces[piece].asker;
    return piece == waiter;
  }

  [[nodiscard]] Slide slide_off(int cell, int piece, Direction direction) const {
    const Kind& kind = kind_of(piece);
    Slide slide{0, direction};
    int last_met = none;
    bool covers = true;
    for (int anchor = pieces[piece].anchor; covers; ++slide.steps) {
      if (kind.next[anchor][direction] == anchor) return {};
      anchor = kind.next[anchor][direction];
      covers = false;
      for (const int offset : kind.offsets) {
        covers |= anchor + offset == cell;
        const int other = owners_[anchor + offset];
        if (other == none || other == piece || std::exchange(last_met, other) == other) continue;
        const bool is_circular = is_waiting_for(other, piece);
        slide.is_circular |= is_circular;
        slide.obstacles += is_circular ? 1 + moves_for_a_circle : 1;
      }
    }
    return slide;
  }

  const Places* places_ = nullptr;
  std::vector<int> owners_;               ///< They go by cell.
  std::vector<std::pair<int, int>> due_;  ///< Each is a piece, and a cell that it must leave.
};

class ScoredTray : public guided::Space {
 public:
  explicit ScoredTray(const Places& places) : places_(places), space_(places) {
    start.resize(space_.packed_words());
    space_.pack(space_.start(), start);
    constexpr double per_node = 200;
    constexpr double per_piece = 18;
    constexpr double per_demand = 60;
    nanoseconds_per_node = per_node + per_piece * static_cast<double>(space_.start().size()) +
                           per_demand * static_cast<double>(places.demands.size());
  }

  void prepare_scores(Context& context) override {
    steps_to_go_.clear();
    for (const Demand& demand : places_.demands) {
      context.budget.check();
      std::vector<std::uint16_t>& steps =
          steps_to_go_.emplace_back(places_.cells, Demand::out_of_reach);
      std::vector<int> reached = demand.anchors;
      for (const int anchor : reached) steps[anchor] = 0;
      for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const int next : places_.kinds[demand.kind].next[reached[index]]) {
          if (steps[next] != Demand::out_of_reach) continue;
          steps[next] = steps[reached[index]] + 1;
          reached.push_back(next);
        }
      }
    }
  }

  [[nodiscard]] bool is_goal(guided::PackedState state) const override {
    return space_.is_goal(space_.unpack(state));
  }

  [[nodiscard]] guided::Score score(guided::PackedState state) const override {
    thread_local Clearing clearing;
    clearing.begin(places_);
    space_.for_each_piece(space_.unpack(state),
                          [&](int kind, int anchor) { clearing.add_piece(kind, anchor); });
    int moves = 0;
    int steps = 0;
    for (std::size_t index = 0; index < places_.demands.size(); ++index) {
      const Demand& demand = places_.demands[index];
      const int piece = nearest_for(index, clearing);
      const int anchor = clearing.pieces[piece].anchor;
      if (demand.moves_to_go[anchor] == Demand::out_of_reach) return guided::hopeless;
      moves += demand.moves_to_go[anchor];
      // A car often has to back away first, so its steps say nothing.
      if (!places_.kinds[demand.kind].is_car) steps += steps_to_go_[index][anchor];
      ask_for_way(index, piece, clearing);
    }
    for (const int cell : places_.kept_empty) clearing.ask_for(cell, Clearing::none);
    // A wanted piece that stands in another's way must gain by stepping aside, even from its goal.
    const int weight_of_clearing = places_.demands.size() > 1 ? 2 : 1;
    return static_cast<guided::Score>(moves + weight_of_clearing * clearing.clear_all() + steps);
  }

  [[nodiscard]] guided::Score difference(guided::PackedState one,
                                         guided::PackedState other) const override {
    const ListSpace::State first = space_.unpack(one);
    const ListSpace::State second = space_.unpack(other);
    guided::Score elsewhere = 0;
    for (std::size_t piece = 0; piece < first.size(); ++piece)
      elsewhere += first[piece] != second[piece] ? 1 : 0;
    return elsewhere;
  }

 private:
  void add_children(guided::PackedState packed, guided::Children& children) const override {
    const ListSpace::State state = space_.unpack(packed);
    ListSpace::State child;
    for (const MoveCode move : space_.moves(state)) {
      child = state;
      space_.advance(child, move);
      space_.pack(child, {children.add({move, 1}, words()), words()});
    }
  }

  [[nodiscard]] int nearest_for(std::size_t demand, const Clearing& clearing) const {
    const auto nearest = std::ranges::min_element(clearing.pieces, {}, [&](const auto& piece) {
      return piece.kind == places_.demands[demand].kind ? steps_to_go_[demand][piece.anchor]
                                                        : Demand::out_of_reach + 1;
    });
    return static_cast<int>(nearest - clearing.pieces.begin());
  }

  void ask_for_way(std::size_t demand, int piece, Clearing& clearing) const {
    const std::vector<std::uint16_t>& steps = steps_to_go_[demand];
    const Kind& kind = places_.kinds[places_.demands[demand].kind];
    for (int anchor = clearing.pieces[piece].anchor; steps[anchor] > 0;) {
      clearing.pieces[piece].must_move = true;
      anchor = std::ranges::min(kind.next[anchor], {}, [&](int next) { return steps[next]; });
      clearing.ask_for_place(piece, anchor);
    }
  }

  const Places& places_;
  ListSpace space_;
  std::vector<std::vector<std::uint16_t>> steps_to_go_;  ///< They go by demand and anchor.
};

}  // namespace

std::unique_ptr<guided::Space> scored_tray(const Places& places) {
  return std::make_unique<ScoredTray>(places);
}

}  // namespace puzzlesolve::blocks
