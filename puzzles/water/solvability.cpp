#include "puzzles/water/water.hpp"
#include "support/words.hpp"

namespace puzzlesolve::water {
namespace {

using Objection = std::optional<std::string>;

template <class Amounts>
Cost sum_of(const Amounts& amounts) {
  return std::accumulate(amounts.begin(), amounts.end(), Cost{0});
}

Objection does_not_fit(const Water& water) {
  const Cost wanted = water.amounts[0];
  if (water.goal == Water::Goal::total) {
    if (wanted <= sum_of(water.capacities)) return std::nullopt;
    return format_text("the jugs together hold only {}", sum_of(water.capacities));
  }
  if (water.goal == Water::Goal::any_jug) {
    const Cost largest = *std::max_element(water.capacities.begin(), water.capacities.end());
    if (wanted <= largest) return std::nullopt;
    return format_text("no jug is large enough for {}; the largest holds {}", wanted, largest);
  }
  for (std::size_t index = 0; index < water.amounts.size(); ++index) {
    const std::size_t jug = water.goal == Water::Goal::one_jug ? water.goal_jug : index;
    if (water.amounts[index] > water.capacities[jug]) {
      return format_text("jug {} holds only {}", jug + 1, water.capacities[jug]);
    }
  }
  return std::nullopt;
}

Objection changes_the_total(const Water& water) {
  const Cost total = sum_of(water.start);
  Cost wanted = 0;
  Cost room = water.goal == Water::Goal::any_jug || water.goal == Water::Goal::one_jug
                  ? total
                  : 0;  // for what the goal leaves open
  for (std::size_t jug = 0; jug < water.amounts.size(); ++jug) {
    const bool is_open = water.amounts[jug] == Water::any_amount;
    (is_open ? room : wanted) += is_open ? water.capacities[jug] : water.amounts[jug];
  }
  if (!water.pour_only || (wanted <= total && total <= wanted + room)) return std::nullopt;
  return format_text("pouring keeps the total at {}, and the goal needs {}{}", total,
                     room == 0        ? ""
                     : wanted > total ? "at least "
                                      : "at most ",
                     wanted > total ? wanted : wanted + room);
}

Objection leaves_all_part_full(const Water& water) {
  if (water.goal != Water::Goal::every_jug) return std::nullopt;
  for (std::size_t jug = 0; jug < water.amounts.size(); ++jug) {
    if (water.amounts[jug] == Water::any_amount || water.amounts[jug] == 0 ||
        water.amounts[jug] == water.capacities[jug])
      return std::nullopt;
  }
  return "every move leaves some jug empty or full, and the goal has none";
}

}  // namespace

Solvability check_solvability(const Water& water) {
  using Verdict = Solvability::Verdict;
  if (const Jugs jugs(water); jugs.is_goal(jugs.start())) {
    return {Verdict::solvable, "the start is a goal"};
  }
  std::uint32_t divisor = 0;
  for (std::size_t jug = 0; jug < water.capacities.size(); ++jug) {
    divisor = std::gcd(divisor, std::gcd(water.capacities[jug], water.start[jug]));
  }
  for (const Cost amount : water.amounts) {
    if (amount == Water::any_amount || amount % divisor == 0) continue;
    return {Verdict::unsolvable, format_text("every amount stays a multiple of {}, the jugs' "
                                             "greatest common divisor, and {} is not one",
                                             divisor, amount)};
  }
  for (const auto test : {does_not_fit, changes_the_total, leaves_all_part_full}) {
    if (Objection objection = test(water)) return {Verdict::unsolvable, std::move(*objection)};
  }
  return {Verdict::unknown, format_text("the goal fits the jugs and is a multiple of {}, their "
                                        "greatest common divisor, so a search decides",
                                        divisor)};
}

}  // namespace puzzlesolve::water
