// The water-jug puzzle's rules, as a state space, and its heuristics.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "model/method.hpp"
#include "model/solution.hpp"
#include "puzzlesolve/move_list.hpp"

namespace puzzlesolve::water {

inline constexpr std::uint32_t max_jugs = 16;
inline constexpr std::int64_t max_capacity = 2'000'000'000;

struct Water {
  /// A goal for every jug may have this amount.
  static constexpr std::int64_t any_amount = -1;

  enum class Goal : std::uint8_t { any_jug, one_jug, total, every_jug };

  std::vector<std::uint32_t> capacities;
  std::vector<std::uint32_t> start;
  Goal goal = Goal::any_jug;
  std::vector<std::int64_t> amounts = {};  ///< one, or one a jug
  std::uint32_t goal_jug = 0;
  bool pour_only = false;
  bool costs_volume = false;
};

/// Every move is a transfer. The tap is a jug that is always full, and the drain one that never is.
struct Transfer {
  static constexpr std::uint32_t outside = 255;

  std::uint32_t from;
  std::uint32_t to;

  static Transfer of(MoveCode move) { return {move >> 8, move & 255}; }
  [[nodiscard]] MoveCode code() const { return from << 8 | to; }
};

class Jugs {
 public:
  using State = std::array<std::uint32_t, max_jugs>;
  using Move = MoveCode;

  explicit Jugs(const Water& water)
      : water_(water),
        count_(static_cast<std::uint32_t>(water.capacities.size())),
        side_(std::uint64_t{1} +
              *std::max_element(water.capacities.begin(), water.capacities.end())) {
    unsigned bit = 0;
    for (const std::uint32_t capacity : water.capacities) {
      const auto width = std::max(static_cast<unsigned>(std::bit_width(capacity)), 1U);
      if (bit % 64 + width > 64) bit += 64 - bit % 64;
      fields_.push_back({bit / 64, bit % 64, (std::uint64_t{1} << width) - 1});
      bit += width;
    }
  }

  [[nodiscard]] State start() const {
    State amounts{};
    std::copy(water_.start.begin(), water_.start.end(), amounts.begin());
    return amounts;
  }

  /// It lists only the moves that change something.
  [[nodiscard]] MoveList<Move, 12> moves(const State& amounts) const {
    MoveList<Move, 12> list;
    for (std::uint32_t jug = 0; jug < count_ && !water_.pour_only; ++jug) {
      if (room(amounts, jug) > 0) list.push_back(Transfer{Transfer::outside, jug}.code());
      if (amounts[jug] > 0) list.push_back(Transfer{jug, Transfer::outside}.code());
    }
    for (std::uint32_t from = 0; from < count_; ++from) {
      for (std::uint32_t to = 0; to < count_ && amounts[from] > 0; ++to) {
        if (to != from && room(amounts, to) > 0) list.push_back(Transfer{from, to}.code());
      }
    }
    return list;
  }

  [[nodiscard]] State apply(State amounts, Move move) const {
    const auto [from, to] = Transfer::of(move);
    if (from == Transfer::outside) {
      amounts[to] = water_.capacities[to];
    } else if (to == Transfer::outside) {
      amounts[from] = 0;
    } else {
      const std::uint32_t poured = std::min(amounts[from], room(amounts, to));
      amounts[from] -= poured;
      amounts[to] += poured;
    }
    return amounts;
  }

  [[nodiscard]] bool is_goal(const State& amounts) const { return shortfall(amounts) == 0; }

  /// It gives how far the amounts are from the goal, in units of water.
  [[nodiscard]] Cost shortfall(const State& amounts) const {
    const Cost wanted = water_.amounts[0];
    const auto* const end = amounts.data() + count_;
    Cost gap = 0;
    switch (water_.goal) {
      case Water::Goal::one_jug: return std::abs(amounts[water_.goal_jug] - wanted);
      case Water::Goal::total: return std::abs(std::accumulate(amounts.data(), end, gap) - wanted);
      case Water::Goal::any_jug:
        gap = std::abs(amounts[0] - wanted);
        for (std::uint32_t jug = 1; jug < count_; ++jug) {
          gap = std::min(gap, std::abs(amounts[jug] - wanted));
        }
        break;
      case Water::Goal::every_jug:
        for (std::uint32_t jug = 0; jug < count_; ++jug) {
          if (water_.amounts[jug] != Water::any_amount)
            gap += std::abs(amounts[jug] - water_.amounts[jug]);
        }
    }
    return gap;
  }

  [[nodiscard]] std::vector<std::uint32_t> scene_values(const State& amounts) const {
    return {amounts.data(), amounts.data() + count_};
  }

  [[nodiscard]] std::uint64_t key_count() const { return count_ == 2 ? 4 * side_ + 1 : unlimited; }
  [[nodiscard]] std::size_t packed_words() const { return fields_.back().word + 1; }
  void pack(const State& amounts, std::span<std::uint64_t> words) const {
    if (count_ == 2) {
      words[0] = pack_pair(amounts);
      return;
    }
    for (std::uint32_t jug = 0; jug < count_; ++jug) {
      words[fields_[jug].word] |= std::uint64_t{amounts[jug]} << fields_[jug].shift;
    }
  }
  [[nodiscard]] State unpack(std::span<const std::uint64_t> words) const {
    if (count_ == 2) return unpack_pair(words[0]);
    State amounts{};
    for (std::uint32_t jug = 0; jug < count_; ++jug) {
      const Field& field = fields_[jug];
      amounts[jug] = static_cast<std::uint32_t>(words[field.word] >> field.shift & field.mask);
    }
    return amounts;
  }

 private:
  struct Field {
    unsigned word;
    unsigned shift;
    std::uint64_t mask;
  };

  [[nodiscard]] std::uint32_t room(const State& amounts, std::uint32_t jug) const {
    return water_.capacities[jug] - amounts[jug];
  }

  /// Every move leaves a jug empty or full. So two jugs, after the start, stay on the four sides of
  /// a rectangle of amounts, and their states can be numbered without gaps.
  [[nodiscard]] std::uint64_t pack_pair(const State& amounts) const {
    for (std::uint32_t jug = 0; jug < 2; ++jug) {
      if (amounts[jug] == 0) return side_ * 2 * jug + amounts[1 - jug];
      if (room(amounts, jug) == 0) return side_ * (2 * jug + 1) + amounts[1 - jug];
    }
    return 4 * side_;
  }
  [[nodiscard]] State unpack_pair(std::uint64_t key) const {
    const std::uint64_t side = key / side_;
    if (side == 4) return start();
    State amounts{};
    amounts[side / 2] = side % 2 == 0 ? 0 : water_.capacities[side / 2];
    amounts[1 - side / 2] = static_cast<std::uint32_t>(key % side_);
    return amounts;
  }

  const Water& water_;
  std::uint32_t count_;
  std::uint64_t side_;
  std::vector<Field> fields_;
};

/// A move costs the water that it moves.
class CostedJugs : public Jugs {
 public:
  using Jugs::Jugs;

  [[nodiscard]] Cost move_cost(const State& amounts, Move move) const {
    const auto [from, to] = Transfer::of(move);
    const std::uint32_t jug = from == Transfer::outside ? to : from;
    return std::abs(Cost{apply(amounts, move)[jug]} - amounts[jug]);
  }
};

/// A move changes at most two jugs, each by at most the largest capacity. Hamming counts the wrong
/// jugs, and Manhattan the wrong units of water, in moves of that size or, with costs, of one unit.
class JugEstimate {
 public:
  JugEstimate(const Water& water, const Jugs& jugs, const HeuristicKind* kind,
              const CallersHeuristic* callers = nullptr)
      : water_(water),
        jugs_(jugs),
        callers_(callers),
        kind_(kind),
        largest_(water.costs_volume
                     ? 1
                     : std::max(*std::max_element(water.capacities.begin(), water.capacities.end()),
                                1U)) {}

  Cost operator()(const Jugs::State& amounts) const {
    if (kind_ == &heuristics::callers) [[unlikely]]
      return (*callers_)(jugs_.scene_values(amounts));
    if (kind_ == &heuristics::zero) return 0;
    const Cost gap = jugs_.shortfall(amounts);
    if (water_.goal != Water::Goal::every_jug) {
      return kind_ == &heuristics::hamming ? std::min<Cost>(gap, 1)
                                           : (gap + largest_ - 1) / largest_;
    }
    if (kind_ != &heuristics::hamming) return (gap + 2 * largest_ - 1) / (2 * largest_);
    Cost wrong = 0;
    for (std::size_t jug = 0; jug < water_.amounts.size(); ++jug) {
      wrong +=
          amounts[jug] != water_.amounts[jug] && water_.amounts[jug] != Water::any_amount ? 1 : 0;
    }
    return (wrong + 1) / 2;
  }

 private:
  const Water& water_;
  const Jugs& jugs_;
  const CallersHeuristic* callers_;
  const HeuristicKind* kind_;
  Cost largest_;
};

}  // namespace puzzlesolve::water
