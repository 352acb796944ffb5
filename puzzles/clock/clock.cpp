#include "clock/clock.hpp"

#include <numeric>

#include "clock/dial.hpp"
#include "common/basic_engine.hpp"
#include "common/bytes.hpp"
#include "common/errors.hpp"
#include "common/survey.hpp"
#include "common/words.hpp"
#include "puzzlesolve/detail/descent.hpp"

namespace puzzlesolve::clock {
namespace {

std::int64_t on_dial(std::int64_t hour, std::int64_t hours) {
  return ((hour - 1) % hours + hours) % hours + 1;
}

std::string step_name(std::int64_t step) { return concat(step < 0 ? "" : "+", step); }

class ClockPlayback : public Playback {
 public:
  explicit ClockPlayback(const Clock& clock) : clock_(clock) {
    scene_ = {.kind = Scene::Kind::dial,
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
    return std::nullopt;
  }

  [[nodiscard]] bool at_goal() const override { return scene_.values[0] == clock_.goal; }

  [[nodiscard]] MoveCode parse(std::string_view word, Notation /*notation*/) const override {
    const std::optional<std::int64_t> step = to_integer(word);
    if (!step) throw InputError("a clock's move is a step such as +1 or -3");
    const auto found = std::find(clock_.steps.begin(), clock_.steps.end(), *step);
    return static_cast<MoveCode>(found - clock_.steps.begin());
  }

 private:
  const Clock& clock_;
};

class ClockPuzzle : public Puzzle {
 public:
  explicit ClockPuzzle(Clock clock)
      : clock_(std::move(clock)),
        start_(static_cast<Dial::State>(clock_.start - 1)),
        dial_(clock_.hours, static_cast<Dial::State>(clock_.goal - 1), clock_.steps) {}

  [[nodiscard]] std::string description() const override {
    return concat(clock_.hours, "-hour clock from ", clock_.start, " to ", clock_.goal);
  }

  [[nodiscard]] std::string identity() const override {
    return "clock" + ByteWriter()(clock_.hours, clock_.start, clock_.goal, clock_.steps).bytes();
  }

  [[nodiscard]] Solvability solvability() const override {
    std::int64_t divisor = clock_.hours;
    for (const std::int64_t step : clock_.steps) divisor = std::gcd(divisor, step);
    const std::int64_t gap = std::abs(clock_.goal - clock_.start);
    const bool divides = gap % divisor == 0;
    return {divides ? Solvability::Verdict::solvable : Solvability::Verdict::unsolvable,
            concat("the greatest common divisor of the dial and the steps is ", divisor, ", which ",
                   divides ? "divides" : "does not divide", " the gap of ",
                   count_of(static_cast<std::uint64_t>(gap), "hour"), " to the goal")};
  }

  [[nodiscard]] Survey explore(std::size_t samples, Context& context) const override {
    return survey_of(detail::census(dial_, start_, samples, context.monitor), *this,
                     [](Dial::State hour) { return std::vector{hour + 1}; });
  }

  [[nodiscard]] std::unique_ptr<Playback> playback() const override {
    return std::make_unique<ClockPlayback>(clock_);
  }

  [[nodiscard]] std::string move_name(MoveCode move, Notation /*notation*/) const override {
    return step_name(clock_.steps[move]);
  }

  void split_moves(std::string_view text, const WordSink& take) const override {
    for (const std::string_view word : split(text, " \t\r\n;,[]\"")) {
      if (!word.empty()) take(word);
    }
  }

 private:
  [[nodiscard]] Solution search(const Method& method, Context& context) const override {
    Method chosen = method;
    if (method.algorithm == Algorithm::automatic) {
      if (is_plain() && context.tree == nullptr) return walk_to_goal(context);
      chosen.algorithm = Algorithm::bibfs;
    }
    return solve_by(chosen, dial_, start_, DialEstimate(dial_, chosen.heuristic), context);
  }

  /// With the steps +1 and -1 Manhattan is exact.
  [[nodiscard]] bool is_plain() const {
    return clock_.steps.size() == 2 && clock_.steps[0] * clock_.steps[1] == -1;
  }

  [[nodiscard]] Solution walk_to_goal(Context& context) const {
    Solution solution;
    solution.adopt(detail::descend_exactly(dial_, start_, DialEstimate(dial_, Estimator::manhattan),
                                           context.monitor));
    solution.algorithm = "greedy";
    solution.heuristic = "manhattan";
    for (Cost left = solution.length(); context.wants_estimates && left >= 0; --left) {
      solution.estimates.push_back(left);
    }
    return solution;
  }

  Clock clock_;
  Dial::State start_;
  Dial dial_;
};

}  // namespace

Clock read_clock(const std::vector<std::string>& operands, std::vector<std::string>& notes) {
  Clock clock;
  clock.hours = parse_integer(operands.at(0), "HOURS", 1, max_hours);
  const auto read_hour = [&](const std::string& text, std::string_view what) {
    const std::int64_t given = parse_integer(text, what, 0, max_hours);
    const std::int64_t hour = on_dial(given, clock.hours);
    if (hour != given) {
      notes.push_back(concat(what, " ", given, " is hour ", hour, " on a dial of ", clock.hours));
    }
    return hour;
  };
  clock.start = read_hour(operands.at(1), "START");
  clock.goal = read_hour(operands.at(2), "GOAL");
  if (operands.size() > 3) clock.steps.clear();
  for (std::size_t index = 3; index < operands.size(); ++index) {
    const std::int64_t step = parse_integer(operands[index], "a STEP", -max_hours, max_hours);
    if (std::count(clock.steps.begin(), clock.steps.end(), step) == 0) clock.steps.push_back(step);
  }
  return clock;
}

std::unique_ptr<Puzzle> make_puzzle(Clock clock) {
  return std::make_unique<ClockPuzzle>(std::move(clock));
}

}  // namespace puzzlesolve::clock
