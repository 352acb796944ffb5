// The jugs' operands and flags.
#include "puzzles/water/water.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::water {
namespace {

struct WaterText {
  std::vector<std::string> operands;  ///< GOAL CAPACITY...
  std::optional<std::string> in;
  std::optional<std::string> start;
  bool pour_only = false;
  bool costs_volume = false;
};

std::vector<std::string_view> one_a_jug(std::string_view text, std::string_view what,
                                        std::size_t jugs) {
  std::vector<std::string_view> parts = split(text, ",");
  if (parts.size() != jugs) {
    throw InputError(format_text("{} lists {} for {}; give one for each jug", what,
                                 count_of(parts.size(), "amount"), count_of(jugs, "jug")));
  }
  return parts;
}

void read_goal(const WaterText& text, Water& water) {
  const std::string& goal = text.operands[0];
  const std::size_t jugs = water.capacities.size();
  if (goal.find(',') != std::string::npos) {
    if (text.in) throw InputError("--in does not go with a GOAL that gives every jug's amount");
    water.goal = Water::Goal::every_jug;
    for (const std::string_view part : one_a_jug(goal, "GOAL", jugs)) {
      const bool is_open = trim(part) == "_" || trim(part) == "?" || trim(part) == "*";
      water.amounts.push_back(is_open ? Water::any_amount
                                      : parse_integer(part, "an amount in GOAL", 0, max_capacity));
    }
    return;
  }
  water.amounts = {parse_integer(goal, "GOAL", 0, max_capacity * max_jugs)};
  if (text.in == "total") {
    water.goal = Water::Goal::total;
  } else if (text.in && text.in != "any") {
    water.goal = Water::Goal::one_jug;
    water.goal_jug = static_cast<std::uint32_t>(
        parse_integer(*text.in, "--in, unless any or total,", 1, static_cast<Cost>(jugs)) - 1);
  }
}

Water read_water(const WaterText& text) {
  const std::size_t jugs = text.operands.size() - 1;
  if (jugs > max_jugs)
    throw InputError(format_text("{} jugs are too many; the most is {}", jugs, max_jugs));
  Water water;
  water.pour_only = text.pour_only;
  water.costs_volume = text.costs_volume;
  for (std::size_t jug = 1; jug <= jugs; ++jug) {
    water.capacities.push_back(static_cast<std::uint32_t>(parse_integer(
        text.operands[jug], format_text("the capacity of jug {}", jug), 1, max_capacity)));
  }
  water.start.resize(jugs);
  if (text.start) {
    const std::vector<std::string_view> parts = one_a_jug(*text.start, "--start", jugs);
    for (std::size_t jug = 0; jug < jugs; ++jug) {
      water.start[jug] = static_cast<std::uint32_t>(parse_integer(
          parts[jug], format_text("--start for jug {}", jug + 1), 0, water.capacities[jug]));
    }
  }
  read_goal(text, water);
  return water;
}

class WaterSource : public OperandSource {
 public:
  std::vector<Flag> flags() override {
    using Value = const FlagValue&;
    return {
        {"in", "any|total|JUG", action::reading, Topic::common,
         "where GOAL must be; default any one jug",
         [this](Value value) { text_.in = value.text(); }},
        {"start", "A,B,..", action::reading, Topic::common,
         "the amounts at the start; default empty",
         [this](Value value) { text_.start = value.text(); }},
        {"pour-only", "", action::reading, Topic::common, "no filling and no emptying",
         [this](Value) { text_.pour_only = true; }},
        cost_flag("volume", "volume: a move costs the water that it moves", text_.costs_volume)};
  }
  [[nodiscard]] bool has_costs() const override { return text_.costs_volume; }

 private:
  std::unique_ptr<Puzzle> read(const std::vector<std::string>& operands,
                               std::vector<std::string>& /*notes*/) const override {
    return make_puzzle(
        read_water({operands, text_.in, text_.start, text_.pour_only, text_.costs_volume}));
  }

  WaterText text_;
};

}  // namespace

PuzzleKind kind() {
  return {.name = "water",
          .operands = "GOAL CAPACITY...",
          .summary = "measure an amount with jugs",
          .details =
              "A move fills a jug, empties one, or pours one into another until the first is empty "
              "or the "
              "second full. A GOAL such as 4,4,0 gives every jug's amount, and _ there is any.",
          .examples = {"water 4 3 5", "water 4,4,0 8 5 3 --start 8,0,0 --pour-only"},
          .make_source = make_source<WaterSource>};
}

}  // namespace puzzlesolve::water
