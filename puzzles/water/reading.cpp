#include "common/errors.hpp"
#include "common/words.hpp"
#include "water/water.hpp"

namespace puzzlesolve::water {
namespace {

std::vector<std::string_view> one_a_jug(std::string_view text, std::string_view what,
                                        std::size_t jugs) {
  std::vector<std::string_view> parts = split(text, ",");
  if (parts.size() != jugs) {
    throw InputError(concat(what, " lists ", count_of(parts.size(), "amount"), " for ",
                            count_of(jugs, "jug"), "; give one for each jug"));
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
      water.amounts.push_back(parse_integer(part, "an amount in GOAL", 0, max_capacity));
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

}  // namespace

Water read_water(const WaterText& text) {
  const std::size_t jugs = text.operands.size() - 1;
  if (jugs > max_jugs) throw InputError(concat(jugs, " jugs are too many; the most is ", max_jugs));
  Water water;
  water.pour_only = text.pour_only;
  for (std::size_t jug = 1; jug <= jugs; ++jug) {
    water.capacities.push_back(static_cast<std::uint32_t>(
        parse_integer(text.operands[jug], concat("the capacity of jug ", jug), 1, max_capacity)));
  }
  water.start.resize(jugs);
  if (text.start) {
    const std::vector<std::string_view> parts = one_a_jug(*text.start, "--start", jugs);
    for (std::size_t jug = 0; jug < jugs; ++jug) {
      water.start[jug] = static_cast<std::uint32_t>(
          parse_integer(parts[jug], concat("--start for jug ", jug + 1), 0, water.capacities[jug]));
    }
  }
  read_goal(text, water);
  return water;
}

}  // namespace puzzlesolve::water
