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

class ClockPuzzle : public Puzzle {
 public:
  explicit ClockPuzzle(Clock clock)
      : clock_(std::move(clock)),
        start_(static_cast<Dial::State>(clock_.start - 1)),
        dial_(clock_.hours, static_cast<Dial::State>(clock_.goal - 1), clock_.steps) {
    for (const std::int64_t step : clock_.steps) step_names_.push_back(format_text("{:+}", step));
  }

  [[nodiscard]] std::string description() const override {
    return format_text("{}-hour clock from {} to {}", clock_.hours, clock_.start, clock_.goal);
  }

  [[nodiscard]] std::string start_text() const override { return std::to_string(clock_.start); }
  [[nodiscard]] std::string goal_text() const override { return std::to_string(clock_.goal); }

  [[nodiscard]] std::string identity() const override {
    return "clock" + ByteWriter()(clock_.hours, clock_.start, clock_.goal, clock_.steps).bytes() +
           (has_costs() ? "hours" : "");
  }
  [[nodiscard]] bool has_costs() const override { return clock_.costs_hours; }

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
    return has_unequal_costs()
               ? explore_space(CostedDial(dial_, clock_.steps), start_, samples, context)
               : explore_space(dial_, start_, samples, context);
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return std::make_unique<ClockPlayback>(clock_);
  }

  [[nodiscard]] std::string move_name(MoveCode move, Notation /*notation*/) const override {
    return step_names_[move];
  }

  bool take_move(std::string_view& text, Notation /*notation*/,
                 std::vector<WrittenMove>& moves) const override {
    const std::string_view word = text.substr(0, text.find_first_not_of("0123456789", 1));
    const std::optional<std::int64_t> step = to_integer(word);
    if (!step) return false;
    text.remove_prefix(word.size());
    moves.push_back({.code = static_cast<MoveCode>(std::ranges::find(clock_.steps, *step) -
                                                   clock_.steps.begin())});
    return true;
  }
  [[nodiscard]] std::string move_examples() const override { return "+1 or -3"; }
  [[nodiscard]] std::unique_ptr<Puzzle> starting_at(const SceneValues& state) const override {
    Clock clock = clock_;
    clock.start = state[0];
    return make_puzzle(std::move(clock));
  }

  [[nodiscard]] Plan automatic_plan(const Request& /*request*/, unsigned /*first_level*/,
                                    const Context& context) const override {
    // With the steps +1 and -1 Manhattan is exact.
    const bool is_plain = clock_.steps.size() == 2 && clock_.steps[0] * clock_.steps[1] == -1;
    if (has_unequal_costs()) return plan_of_one({&algorithms::astar});
    return is_plain && !context.watch ? plan_of_one({&algorithms::descent})
                                      : plan_of_one({&algorithms::bibfs});
  }

  [[nodiscard]] std::unique_ptr<Engine> engine(const Method& method,
                                               Context& /*context*/) const override {
    if (has_unequal_costs())
      return space_engine(CostedDial(dial_, clock_.steps), start_,
                          DialEstimate(dial_, method.heuristic, true, method.callers_heuristic),
                          method);
    return space_engine(dial_, start_,
                        DialEstimate(dial_, method.heuristic, false, method.callers_heuristic),
                        method);
  }

 private:
  [[nodiscard]] bool has_unequal_costs() const {
    return has_costs() && std::any_of(clock_.steps.begin(), clock_.steps.end(),
                                      [](Cost step) { return std::abs(step) != 1; });
  }

  Clock clock_;
  Dial::State start_;
  Dial dial_;
  std::vector<std::string> step_names_;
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
