#include "puzzles/water/water.hpp"

#include "model/exploration.hpp"
#include "model/space_engine.hpp"
#include "support/bytes.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::water {
namespace {

class WaterPlayback : public Playback {
 public:
  explicit WaterPlayback(const Water& water) : water_(water) {
    scene_ = {.drawing = &drawing, .values = water.start, .sizes = water.capacities};
  }

  std::optional<std::string> play(MoveCode move) override {
    const auto [from, to] = Transfer::of(move);
    const bool from_tap = from == Transfer::outside;
    const bool to_drain = to == Transfer::outside;
    std::vector<std::uint32_t>& amounts = scene_.values;
    if ((!from_tap && from >= amounts.size()) || (!to_drain && to >= amounts.size())) {
      return format_text("there are only {}", count_of(amounts.size(), "jug"));
    }
    if (from == to) return "a jug cannot be poured into itself";
    if (water_.pour_only && (from_tap || to_drain)) return "only pouring is allowed";
    const std::uint32_t supply = from_tap ? UINT32_MAX : amounts[from];
    const std::uint32_t room = to_drain ? UINT32_MAX : water_.capacities[to] - amounts[to];
    if (supply == 0) return format_text("jug {} is empty", from + 1);
    if (room == 0) return format_text("jug {} is full", to + 1);

    scene_.changed.clear();
    cost_ += water_.costs_volume ? std::min(supply, room) : 1;
    if (!from_tap) amounts[scene_.changed.emplace_back(from)] -= std::min(supply, room);
    if (!to_drain) amounts[scene_.changed.emplace_back(to)] += std::min(supply, room);
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override {
    const std::vector<std::uint32_t>& amounts = scene_.values;
    const Cost wanted = water_.amounts[0];
    switch (water_.goal) {
      case Water::Goal::any_jug: return std::count(amounts.begin(), amounts.end(), wanted) > 0;
      case Water::Goal::one_jug: return amounts[water_.goal_jug] == wanted;
      case Water::Goal::total:
        return std::accumulate(amounts.begin(), amounts.end(), Cost{0}) == wanted;
      case Water::Goal::every_jug: break;
    }
    return std::equal(
        amounts.begin(), amounts.end(), water_.amounts.begin(),
        [](Cost has, Cost wants) { return has == wants || wants == Water::any_amount; });
  }

  [[nodiscard]] std::optional<MoveCode> move_towards(const SceneValues& state) const override {
    Transfer transfer{Transfer::outside, Transfer::outside};
    for (std::uint32_t jug = 0; jug < state.size(); ++jug) {
      if (state[jug] != scene_.values[jug])
        (state[jug] < scene_.values[jug] ? transfer.from : transfer.to) = jug;
    }
    return transfer.code();
  }

 private:
  const Water& water_;
};

class WaterWording : public Wording {
 public:
  explicit WaterWording(const Water& water) : water_(water) {}

  [[nodiscard]] std::string start() const override {
    return format_text("{}", fmt::join(water_.start, ","));
  }

  [[nodiscard]] std::string goal() const override {
    std::string where;
    if (water_.goal == Water::Goal::total) where = " in total";
    if (water_.goal == Water::Goal::one_jug) where = format_text(" in jug {}", water_.goal_jug + 1);
    std::vector<std::string> amounts;
    amounts.reserve(water_.amounts.size());
    for (const Cost amount : water_.amounts)
      amounts.push_back(amount == Water::any_amount ? "_" : std::to_string(amount));
    return format_text("{}{}", fmt::join(amounts, ","), where);
  }

  [[nodiscard]] std::string move_name(MoveCode move, Notation /*notation*/) const override {
    const auto [from, to] = Transfer::of(move);
    if (from == Transfer::outside) return format_text("fill {}", to + 1);
    if (to == Transfer::outside) return format_text("empty {}", from + 1);
    return format_text("pour {} {}", from + 1, to + 1);
  }

  bool take_move(std::string_view& text, Notation /*notation*/,
                 std::vector<WrittenMove>& moves) const override {
    const std::optional<Transfer> transfer = take_transfer(text, water_.capacities);
    if (transfer) moves.push_back({.code = transfer->code()});
    return transfer.has_value();
  }
  [[nodiscard]] std::string move_examples() const override { return "fill 1, empty B or pour 1 2"; }

 private:
  const Water& water_;
};

class WaterPuzzle : public Puzzle {
 public:
  explicit WaterPuzzle(Water water) : water_(std::move(water)), jugs_(water_) {}

  [[nodiscard]] const Wording& wording() const override { return wording_; }
  [[nodiscard]] const Planner& planner() const override { return planner_; }

  [[nodiscard]] std::string description() const override {
    return format_text("jugs of {} to {}", fmt::join(water_.capacities, ","), wording_.goal());
  }
  [[nodiscard]] std::string identity() const override {
    ByteWriter writer;
    writer(water_.capacities, water_.start, water_.goal, water_.amounts, water_.goal_jug);
    return "water" + writer(water_.pour_only).bytes() + (has_costs() ? "volume" : "");
  }
  [[nodiscard]] bool has_costs() const override { return water_.costs_volume; }
  [[nodiscard]] Solvability solvability() const override { return check_solvability(water_); }

  [[nodiscard]] DistanceCounts<SceneValues> explore(std::size_t samples,
                                                    Context& context) const override {
    return has_costs() ? explore_space(CostedJugs(water_), jugs_.start(), samples, context)
                       : explore_space(jugs_, jugs_.start(), samples, context);
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return std::make_unique<WaterPlayback>(water_);
  }
  [[nodiscard]] std::unique_ptr<Puzzle> starting_at(const SceneValues& state) const override {
    Water water = water_;
    water.start = state;
    return make_puzzle(std::move(water));
  }

  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& method,
                                               Context& /*context*/) const override {
    const JugEstimate estimate(water_, jugs_, method.heuristic, method.callers_heuristic);
    return has_costs() ? space_engine(CostedJugs(water_), jugs_.start(), estimate, method)
                       : space_engine(jugs_, jugs_.start(), estimate, method);
  }

 private:
  Water water_;
  Jugs jugs_;
  WaterWording wording_{water_};
  /// The heuristics tell so little here that keeping A*'s queue costs more than it saves.
  Planner planner_{water_.costs_volume ? Method{&algorithms::ucs} : Method{&algorithms::bfs}};
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(Water water) {
  return std::make_unique<WaterPuzzle>(std::move(water));
}

}  // namespace puzzlesolve::water
