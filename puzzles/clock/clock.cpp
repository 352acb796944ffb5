#include "puzzles/clock/clock.hpp"

#include <numeric>
#include <set>

#include "model/exploration.hpp"
#include "model/space_engine.hpp"
#include "puzzles/clock/dial.hpp"
#include "puzzles/view_scripts.hpp"
#include "support/bytes.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::clock {
namespace {

std::int64_t on_dial(std::int64_t hour, std::int64_t hours) {
  return ((hour - 1) % hours + hours) % hours + 1;
}

constexpr Drawing drawing{"dial", view_scripts::clock};

class ClockPlayback : public Playback {
 public:
  explicit ClockPlayback(const Clock& clock) : clock_(clock) {
    scene_ = {.drawing = &drawing,
              .values = {static_cast<std::uint32_t>(clock.start)},
              .sizes = {static_cast<std::uint32_t>(clock.hours)},
              .goal = {static_cast<std::uint32_t>(clock.goal)}};
  }

  std::optional<std::string> play(MoveCode move) override {
    if (move >= clock_.steps.size()) return "it is not one of this clock's steps";
    std::int64_t hour = scene_.values[0] + clock_.steps[move];
    if (hour < 1 || hour > clock_.hours) hour = on_dial(hour, clock_.hours);
    scene_.values[0] = static_cast<std::uint32_t>(hour);
    scene_.changed.resize(1);
    cost_ += clock_.costs_hours ? std::abs(clock_.steps[move]) : 1;
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override { return scene_.values[0] == clock_.goal; }

 private:
  const Clock& clock_;
};

std::vector<std::string> step_names(const Clock& clock) {
  std::vector<std::string> names;
  names.reserve(clock.steps.size());
  for (const std::int64_t step : clock.steps) names.push_back(format_text("{:+}", step));
  return names;
}

bool has_unequal_costs(const Clock& clock) {
  return clock.costs_hours &&
         std::ranges::any_of(clock.steps, [](Cost step) { return std::abs(step) != 1; });
}

/// With the steps +1 and -1 Manhattan is exact, so no search is needed.
Method usual_method(const Clock& clock) {
  if (has_unequal_costs(clock)) return {&algorithms::astar};
  if (clock.steps.size() == 2 && clock.steps[0] * clock.steps[1] == -1)
    return {&algorithms::descent};
  return {&algorithms::bibfs};
}

class ClockPuzzle : public SimplePuzzle {
 public:
  explicit ClockPuzzle(Clock clock)
      : SimplePuzzle(step_names(clock), usual_method(clock)),
        clock_(std::move(clock)),
        start_(static_cast<Dial::State>(clock_.start - 1)),
        dial_(clock_.hours, static_cast<Dial::State>(clock_.goal - 1), clock_.steps) {}

  [[nodiscard]] std::string description() const override {
    return format_text("{}-hour clock from {} to {}", clock_.hours, clock_.start, clock_.goal);
  }

  [[nodiscard]] std::string identity() const override {
    return "clock" + ByteWriter()(clock_.hours, clock_.start, clock_.goal, clock_.steps).bytes() +
           (has_costs() ? "hours" : "");
  }
  [[nodiscard]] bool has_costs() const override { return clock_.costs_hours; }
  [[nodiscard]] bool can_search_backward() const override { return true; }

  [[nodiscard]] Solvability solvability() const override {
    std::int64_t divisor = clock_.hours;
    for (const std::int64_t step : clock_.steps) divisor = std::gcd(divisor, step);
    const std::int64_t gap = std::abs(clock_.goal - clock_.start);
    const bool divides = gap % divisor == 0;
    return {divides ? Solvability::Verdict::solvable : Solvability::Verdict::unsolvable,
            format_text("the greatest common divisor of the dial and the steps is {}, which {} the "
                        "gap of {} to the goal",
                        divisor, divides ? "divides" : "does not divide",
                        count_of(static_cast<std::uint64_t>(gap), "hour"))};
  }

  [[nodiscard]] DistanceCounts<SceneValues> explore(std::size_t samples,
                                                    Context& context) const override {
    return has_unequal_costs(clock_)
               ? explore_space(CostedDial(dial_, clock_.steps), start_, samples, context)
               : explore_space(dial_, start_, samples, context);
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return std::make_unique<ClockPlayback>(clock_);
  }

  [[nodiscard]] std::unique_ptr<Puzzle> starting_at(const SceneValues& state) const override {
    Clock clock = clock_;
    clock.start = state[0];
    return make_puzzle(std::move(clock));
  }

  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& method,
                                               Context& /*context*/) const override {
    if (has_unequal_costs(clock_))
      return space_engine(CostedDial(dial_, clock_.steps), start_,
                          DialEstimate(dial_, method.heuristic, true, method.callers_heuristic),
                          method);
    return space_engine(dial_, start_,
                        DialEstimate(dial_, method.heuristic, false, method.callers_heuristic),
                        method);
  }

 private:
  Clock clock_;
  Dial::State start_;
  Dial dial_;
};

Clock read_clock(const std::vector<std::string>& operands, std::vector<std::string>& notes) {
  Clock clock;
  clock.hours = parse_integer(operands.at(0), "HOURS", 1, max_hours);
  const auto read_hour = [&](const std::string& text, std::string_view what) {
    const std::int64_t given = parse_integer(text, what, 0, max_hours);
    const std::int64_t hour = on_dial(given, clock.hours);
    if (hour != given) {
      notes.push_back(
          format_text("{} {} is hour {} on a dial of {}", what, given, hour, clock.hours));
    }
    return hour;
  };
  clock.start = read_hour(operands.at(1), "START");
  clock.goal = read_hour(operands.at(2), "GOAL");
  if (operands.size() > 3) clock.steps.clear();
  std::set<std::int64_t> listed;
  for (std::size_t index = 3; index < operands.size(); ++index) {
    const std::int64_t step = parse_integer(operands[index], "a STEP", -max_hours, max_hours);
    if (listed.insert(step).second) clock.steps.push_back(step);
  }
  return clock;
}

class ClockSource : public OperandSource {
 public:
  std::vector<Flag> flags() override {
    return {cost_flag("hours", "hours: a move costs the hours that it turns", costs_hours_)};
  }
  [[nodiscard]] bool has_costs() const override { return costs_hours_; }

 private:
  std::unique_ptr<Puzzle> read(const std::vector<std::string>& operands,
                               std::vector<std::string>& notes) const override {
    Clock clock = read_clock(operands, notes);
    clock.costs_hours = costs_hours_;
    return make_puzzle(std::move(clock));
  }

  bool costs_hours_ = false;
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(Clock clock) {
  return std::make_unique<ClockPuzzle>(std::move(clock));
}

PuzzleKind kind() {
  return {.name = "clock",
          .operands = "HOURS START GOAL",
          .summary = "turn a clock's hand an hour at a time",
          .details = "Hours run from 1 to HOURS, and the hand turns by +1 or -1.",
          .examples = {"clock 12 1 4"},
          .make_source = make_source<ClockSource>};
}

PuzzleKind kind_with_steps() {
  return {.name = "vclock",
          .operands = "HOURS START GOAL STEP...",
          .summary = "turn it by the listed steps only",
          .details = "Hours run from 1 to HOURS, and a step may be negative.",
          .examples = {"vclock 12 10 8 3 -3 4"},
          .make_source = make_source<ClockSource>};
}

}  // namespace puzzlesolve::clock
