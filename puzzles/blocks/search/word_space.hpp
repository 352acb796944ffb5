// The state space of a tray of up to 64 cells whose pieces' places fit in one word.
//
// Each kind has a field of that word. A lone piece has its place's number there. Several have a bit
// for each place, so that their order is nothing to keep; where that takes too many bits, their
// numbers in rising order.
#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "puzzles/blocks/search/places.hpp"

namespace puzzlesolve::blocks {

class WordSpace {
 public:
  using State = std::uint64_t;
  using Move = MoveCode;

  /// On the stack, and not filled before it is written.
  class Moves {
   public:
    Moves() {}  // NOLINT(modernize-use-equals-default): that would fill it
    void push_back(Move move) { moves_[size_++] = move; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return begin() + size_; }
    Move operator[](std::size_t index) const { return moves_[index]; }

   private:
    std::size_t size_ = 0;
    std::array<Move, 32 * 32>
        moves_;  ///< a piece ends on no more anchors than there are empty cells
  };

  /// This is a piece on an anchor.
  struct alignas(64) Spot {
    std::uint64_t cells = 0;
    std::uint64_t code = 0;  ///< its part of the state; in a list, its place's number
    /// For each step that the piece can take, this has the cells that it would newly cover. The
    /// rest have all bits set.
    std::array<std::uint64_t, 4> fronts{};
    std::array<std::uint8_t, 4> next{};
    std::uint8_t kind = 0;
    std::uint8_t anchor = 0;
    bool is_listed = false;

    /// A car has at most two ways.
    template <std::size_t Ways = 4>
    [[nodiscard]] bool can_step(std::uint64_t taken) const {
      std::uint64_t least = fronts[0] & taken;
#pragma GCC unroll 4
      for (std::size_t way = 1; way < Ways; ++way) least = std::min(least, fronts[way] & taken);
      return least == 0;
    }
  };

  static bool fits(const Places& places);

  explicit WordSpace(const Places& places);

  [[nodiscard]] State start() const { return start_; }

  /// It goes in the order of the kinds, and then of the anchors.
  template <class Visit>
  void for_each_spot(State state, Visit&& visit) const {
    if (has_only_lone_pieces_) {
      for (const Field& field : fields_)
        visit(by_place_[field.first_place + (state >> field.shift & field.mask)]);
    } else {
      for (const Field& field : fields_) for_each_spot(field, state, visit);
    }
  }

  /// It calls `visit(kind, anchor)`.
  template <class Visit>
  void for_each_piece(State state, Visit&& visit) const {
    for_each_spot(state, [&](const Spot& spot) { visit(spot.kind, spot.anchor); });
  }

  [[nodiscard]] const Spot& spot_at(int kind, int anchor) const {
    return by_anchor_[kind * 64 + anchor];
  }

  /// It gives the anchors on which the metric lets a path from this one stay.
  [[nodiscard]] std::uint64_t range_from(int anchor) const { return ranges_[anchor]; }

  [[nodiscard]] Moves moves(State state) const {
    std::array<const Spot*, 64> pieces;
    std::size_t count = 0;
    std::uint64_t taken = 0;
    for_each_spot(state, [&](const Spot& spot) {
      pieces[count++] = &spot;
      taken |= spot.cells;
    });
    // Most pieces cannot move at all, and no branch could guess which.
    std::size_t movable = 0;
    for (const Spot* const piece : std::span(pieces).first(count)) {
      pieces[movable] = piece;
      movable += piece->can_step(taken) ? 1 : 0;
    }

    Moves list;
    for (const Spot* const piece : std::span(pieces).first(movable)) {
      const Move origin = move_code(piece->kind, piece->anchor, 0);
      for (std::uint64_t targets = reach_of(*piece, taken ^ piece->cells); targets != 0;
           targets &= targets - 1)
        list.push_back(origin | static_cast<Move>(std::countr_zero(targets)));
    }
    return list;
  }

  [[nodiscard]] State moved(State state, const Spot& from, const Spot& to) const {
    if (from.is_listed) [[unlikely]]
      return with_list_changed(state, fields_[from.kind], from.code, to.code);
    return state ^ from.code ^ to.code;
  }

  [[nodiscard]] State apply(State state, Move move) const {
    return moved(state, spot_at(kind_of(move), origin_of(move)),
                 spot_at(kind_of(move), target_of(move)));
  }

  [[nodiscard]] static Move inverse(State /*state*/, Move move) {
    return move_code(kind_of(move), target_of(move), origin_of(move));
  }

  [[nodiscard]] bool is_goal(State state) const {
    for (const Wish& wish : wishes_) {
      std::uint64_t anchors = 0;
      for_each_spot(fields_[wish.kind], state,
                    [&](const Spot& spot) { anchors |= std::uint64_t{1} << spot.anchor; });
      if ((anchors & wish.anchors) == 0) return false;
    }
    std::uint64_t taken = 0;
    for_each_spot(state, [&](const Spot& spot) { taken |= spot.cells; });
    return (taken & kept_empty_) == 0;
  }

  [[nodiscard]] static std::uint64_t pack(State state) { return state; }
  [[nodiscard]] static State unpack(std::uint64_t word) { return word; }

 private:
  struct Field {
    int shift;
    int bits;     ///< of one number, or of the set
    int numbers;  ///< 0 for a set
    std::uint64_t mask;
    std::size_t first_place;
  };

  struct Wish {
    int kind;
    std::uint64_t anchors;
  };

  static std::optional<std::vector<Field>> lay_out(const Places& places);

  template <class Visit>
  void for_each_spot(const Field& field, State state, Visit&& visit) const {
    const Spot* const spots = &by_place_[field.first_place];
    State rest = state >> field.shift;
    if (field.numbers == 1) return visit(spots[rest & field.mask]);
    for (int left = field.numbers; left > 0; --left, rest >>= field.bits)
      visit(spots[rest & field.mask]);
    if (field.numbers > 0) return;
    for (rest &= field.mask; rest != 0; rest &= rest - 1) visit(spots[std::countr_zero(rest)]);
  }

  /// It gives the anchors one step away, and perhaps its own.
  static std::uint64_t steps_from(const Spot& spot, std::uint64_t taken) {
    std::uint64_t anchors = 0;
    for (std::size_t way = 0; way < 4; ++way)
      anchors |= std::uint64_t{(spot.fronts[way] & taken) == 0} << spot.next[way];
    return anchors;
  }

  /// It gives the anchors one move away.
  [[nodiscard]] std::uint64_t reach_of(const Spot& piece, std::uint64_t others) const {
    const std::uint64_t own = std::uint64_t{1} << piece.anchor;
    std::uint64_t reached = own | steps_from(piece, others);
    for (std::uint64_t waiting = reached ^ own; waiting != 0;) {
      const Spot& spot = spot_at(piece.kind, std::countr_zero(waiting));
      const std::uint64_t fresh = steps_from(spot, others) & ~reached & ranges_[piece.anchor];
      reached |= fresh;
      waiting = (waiting & (waiting - 1)) | fresh;
    }
    return reached ^ own;
  }

  [[nodiscard]] static State with_list_changed(State state, const Field& field, std::uint64_t from,
                                               std::uint64_t to);

  std::vector<Field> fields_;  ///< by kind
  std::vector<Spot> by_place_;
  std::vector<Spot> by_anchor_;
  std::array<std::uint64_t, 64> ranges_{};
  std::vector<Wish> wishes_;
  std::uint64_t kept_empty_ = 0;
  State start_ = 0;
  bool has_only_lone_pieces_ = true;
};

}  // namespace puzzlesolve::blocks
