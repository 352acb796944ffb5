#include "puzzles/lloyd/approximate/guided_beam.hpp"

#include <puzzlesolve/detail/storage/beam_parts.hpp>

#include <algorithm>
#include <optional>

#include "puzzles/lloyd/approximate/layer_paths.hpp"
#include "puzzles/lloyd/approximate/local_score.hpp"
#include "puzzles/lloyd/approximate/waypoint_steering.hpp"
#include "puzzlesolve/detail/compiler.hpp"
#include "support/random.hpp"

namespace puzzlesolve::lloyd {
namespace {

/// Scores count from the last layer's best, which keeps them small.
struct Member {
  std::int32_t score;
  std::uint32_t parent;
  std::uint32_t hash;
  std::int32_t manhattan;
  std::uint16_t turn;
  Direction move;
};

class GuidedBeam {
 public:
  GuidedBeam(const Workspace& start, const BeamSettings& settings, NodeAllowance& allowance)
      : shape_(start.shape),
        settings_(settings),
        allowance_(allowance),
        memory_(allowance.budget.memory()),
        tables_(memory_, (shared_bytes_per_place + own_bytes_per_place * settings.threads) *
                             Lattice{start.shape}.size()),
        walkers_(
            std::clamp<std::size_t>(settings.width / members_worth_a_thread, 1, settings.threads),
            Walker(start)),
        plan_(walkers_[0].board),
        marks_(memory_, std::max<std::size_t>(4 * settings.width, 1 << 12)) {
    const PaddedBoard& board = walkers_[0].board;
    open_sides_.resize(board.homes.size());
    keys_.resize(board.homes.size());
    Random random(1);

    for (int cell = 0; cell < start.shape.cells(); ++cell) {
      open_sides_[board.lattice.place(cell)] =
          static_cast<std::uint8_t>(start.shape.open_sides(cell));
      keys_[board.lattice.place(cell)] = static_cast<std::uint32_t>(random.next());
    }
    while (found_.size() < walkers_.size()) found_.emplace_back(memory_);
    members_.push_back({0, 0, 0, static_cast<std::int32_t>(start.manhattan()),
                        static_cast<std::uint16_t>(plan_.open_turn(board)), up});
    paths_.shared.push_back(0);
  }

  BeamRoute run() {
    const std::size_t patience =
        std::min(least_patience + shape_.width + shape_.height, most_patience);
    for (std::size_t best_depth = 0; paths_.depth <= best_depth + patience && !members_.empty();) {
      const Member& nearest = *std::min_element(
          members_.begin(), members_.end(),
          [](const Member& one, const Member& other) { return one.manhattan < other.manhattan; });
      if (const std::int64_t merit = paths_.depth + moves_worth_a_step * nearest.manhattan;
          merit < best_merit_ || nearest.manhattan == 0) {
        best_merit_ = merit;
        best_depth = paths_.depth;
        remember(static_cast<std::uint32_t>(&nearest - members_.begin()));
      }
      if (nearest.manhattan == 0) return {std::move(best_), true};
      if (const std::size_t phase = phase_for(nearest); phase < phase_) enter_phase(phase);
      const PaddedBoard& board = walkers_[0].board;
      if (shape_.cells() >= cells_with_tolls && paths_.depth % (shape_.cells() / 16) == 0)
        revise_plan([&] { plan_.set_tolls(board); });
      if (is_wide(shape_) && paths_.depth % WaypointSteering::layers_between_calls == 0) {
        revise_plan([&] {
          steering_.steer(board, nearest.manhattan, nearest.turn, (*settings_.weights)[phase_],
                          plan_, weights_);
        });
      }
      advance();
    }
    return {std::move(best_), false, is_too_long_};
  }

 private:
  static constexpr std::size_t members_worth_a_thread = 4000;
  static constexpr int cells_with_tolls = 90;
  static constexpr std::uint64_t shared_bytes_per_place = 90;
  static constexpr std::uint64_t own_bytes_per_place = 14;  ///< Each thread has these.
  // The beam gives up after so many layers without a better board.
  static constexpr int least_patience = 60;
  static constexpr int most_patience = 260;
  /// A beam that needs more moves than this for each step that a tile gains is lost.
  static constexpr std::int64_t moves_worth_a_step = 8;

  void remember(std::uint32_t member) {
    best_.resize(paths_.depth);
    paths_.for_each_path(path_, [&](std::uint32_t index, std::uint32_t /*shared*/) {
      if (index == member)
        std::copy(path_.begin() + best_trunk_, path_.end(), best_.begin() + best_trunk_);
    });
    best_trunk_ = paths_.trunk;
  }

  [[nodiscard]] int plan_score(const PaddedBoard& board, int turn, int blank_place) const {
    const SolvingPlan::Amounts amounts = plan_.amounts(board, turn, blank_place);
    // Only differences count, so sums may wrap round.
    std::uint32_t sum = 0;
#pragma GCC unroll 7
    for (int feature = 0; feature < features::plan_count; ++feature)
      sum += static_cast<std::uint32_t>(weights_[feature]) *
             static_cast<std::uint32_t>(amounts[feature]);
    return static_cast<int>(sum);
  }

  static int difference(int one, int other) {
    return static_cast<int>(static_cast<std::uint32_t>(one) - static_cast<std::uint32_t>(other));
  }

  /// A wide board is taken for one that was trained on, with tiles as far from home.
  [[nodiscard]] std::size_t phase_for(const Member& member) const {
    constexpr int trained_cells = 400;
    const std::int64_t manhattan = std::int64_t{member.manhattan} * trained_cells /
                                   std::max(shape_.cells() - member.turn, trained_cells);
    return static_cast<std::size_t>(
        std::upper_bound(phase_floors.begin(), phase_floors.end(), manhattan) -
        phase_floors.begin() - 1);
  }

  /// It keeps the members' scores true through a change to the plan or its weights.
  template <class Change>
  void revise_plan(Change&& change) {
    for (const int sign : {1, -1}) {
      for_each_member([&](PaddedBoard& board, std::uint32_t index, Buffer<Member>& /*children*/) {
        Member& member = members_[index];
        member.score = difference(member.score, sign * plan_score(board, member.turn, board.blank));
      });
      if (sign > 0) change();
    }
    rebase();
  }

  void enter_phase(std::size_t phase) {
    phase_ = phase;
    const PhaseWeights& weights = (*settings_.weights)[phase];
    std::copy_n(weights.begin(), weights_.size(), weights_.begin());
    local_.emplace(walkers_[0].board, weights);
    for_each_member([&](PaddedBoard& board, std::uint32_t index, Buffer<Member>& /*children*/) {
      Member& member = members_[index];
      member.score =
          static_cast<int>(local_->of(board) + plan_score(board, member.turn, board.blank));
    });
    rebase();
  }

  void rebase() {
    const int base = members_[0].score;
    for (Member& member : members_) member.score = difference(member.score, base);
  }

  template <class Visit>
  void for_each_member(Visit&& visit) {
    const std::size_t parts = walkers_.size();
    const auto take_part = [&](std::size_t part) {
      found_[part].clear();
      walkers_[part].walk(paths_, members_.size() * part / parts,
                          members_.size() * (part + 1) / parts, [&](std::uint32_t index) {
                            if (index % 1024 == 1023) allowance_.budget.check();
                            visit(walkers_[part].board, index, found_[part]);
                          });
    };
    if (parts == 1) return take_part(0);
    parallel_for(parts, members_.size() < members_worth_a_thread ? 1 : settings_.threads,
                 take_part);
  }

  void advance() {
    const int base = members_[0].score;
    for_each_member([&](PaddedBoard& board, std::uint32_t index, Buffer<Member>& children) {
      if (settings_.watch) settings_.watch({board, plan_, paths_.depth, phase_});
      Member parent = members_[index];
      parent.parent = index;
      parent.score = difference(parent.score - base, plan_score(board, parent.turn, board.blank));
      const unsigned ways =
          open_sides_[board.blank] & ~(paths_.depth == 0 ? 0U : 1U << opposite(parent.move));
      if ((ways >> up & 1) != 0) add_child<up>(board, parent, children);
      if ((ways >> left & 1) != 0) add_child<left>(board, parent, children);
      if ((ways >> right & 1) != 0) add_child<right>(board, parent, children);
      if ((ways >> down & 1) != 0) add_child<down>(board, parent, children);
    });
    std::swap(members_, found_[0]);
    for (const Buffer<Member>& more : std::span(found_).subspan(1))
      std::copy(more.begin(), more.end(), members_.extend(more.size()));

    const std::uint64_t before = allowance_.counts.generated;
    allowance_.claim(members_.size(), paths_.shared.size());
    if (before / 2048 != allowance_.counts.generated / 2048) allowance_.check(paths_.depth);
    is_too_long_ = members_.empty();
    if (members_.size() > settings_.width) detail::keep_best(members_, settings_.width);
    drop_duplicates();
    spare_paths_.follow(paths_, members_, path_);
    std::swap(paths_, spare_paths_);
  }

  /// The parent's score is without the plan's part.
  template <Direction Way>
  [[gnu::always_inline]] void add_child(PaddedBoard& board, const Member& parent,
                                        Buffer<Member>& children) const {
    const int to = board.blank;
    const int from = to + board.steps[Way];
    const int tile = board.homes[from];
    const int manhattan = parent.manhattan + plan_.distance(to, tile) - plan_.distance(from, tile);
    if (std::int64_t{paths_.depth} + 1 + manhattan > settings_.longest) return;
    int turn = parent.turn;
    int plan = 0;
    if (plan_.turn_of(tile) > turn + 1) [[likely]] {
      plan = plan_score(board, turn, from);
    } else {
      board.play(Way);
      turn = plan_.open_turn(board, std::min(turn, plan_.turn_of(tile)));
      plan = plan_score(board, turn, from);
      board.play(opposite(Way));
    }
    const int score = difference(
        plan, -local_->change<Way>(board) - (Way == parent.move ? 0 : settings_.turn_toll));
    children.push_back({static_cast<int>(std::int64_t{parent.score} + score), parent.parent,
                        parent.hash + (keys_[tile] | 1) * (keys_[to] - keys_[from]), manhattan,
                        static_cast<std::uint16_t>(turn), Way});
  }

  /// Recent boards are remembered by their hashes alone.
  void drop_duplicates() {
    const auto mark_for = [&](const Member& member) {
      return &marks_[detail::scale_to(detail::scramble(member.hash), marks_.size())];
    };
    std::size_t kept = 0;
    for (std::size_t index = 0; index < members_.size(); ++index) {
      detail::prefetch(mark_for(members_[std::min(index + 16, members_.size() - 1)]));
      const Member member = members_[kept] = members_[index];
      kept += static_cast<std::size_t>(
          std::exchange(*mark_for(member), member.hash) != member.hash || member.manhattan == 0);
    }
    members_.resize(kept);
  }

  Shape shape_;

  const BeamSettings& settings_;
  NodeAllowance& allowance_;
  MemoryAccount& memory_;
  MemoryReservation tables_;
  std::vector<Walker> walkers_;
  std::vector<Buffer<Member>> found_;  ///< by each walker
  std::vector<std::uint8_t> open_sides_;
  std::vector<std::uint32_t> keys_;
  SolvingPlan plan_;
  std::size_t phase_ = phase_floors.size();
  SolvingPlan::Amounts weights_{};
  std::optional<LocalScore> local_;
  Buffer<std::uint32_t> marks_;
  Buffer<Member> members_{memory_};
  LayerPaths paths_{memory_};
  LayerPaths spare_paths_{memory_};
  Route path_;
  Route best_;
  std::uint32_t best_trunk_ = 0;  ///< every later path agrees with it this far
  std::int64_t best_merit_ = INT64_MAX;
  bool is_too_long_ = false;
  WaypointSteering steering_;
};

}  // namespace

BeamRoute guided_beam(const Workspace& start, const BeamSettings& settings,
                      NodeAllowance& allowance) {
  return GuidedBeam(start, settings, allowance).run();
}

}  // namespace puzzlesolve::lloyd
