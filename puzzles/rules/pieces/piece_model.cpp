#include "puzzles/rules/pieces/piece_model.hpp"

#include <set>

#include "support/bytes.hpp"

namespace puzzlesolve::rules {

std::shared_ptr<const PieceModel> PieceModel::of(const RuleFile& file, Meter& meter) {
  constexpr std::size_t most_rules = 1024;
  constexpr std::size_t most_goal_patterns = 64;
  const RuleSet& set = file.set;
  const auto is_too_dear = [](const Rule& rule) { return rule.cost > max_piece_rule_cost; };
  if (set.rules.empty() || set.rules.size() > most_rules || set.goals.size() > most_goal_patterns ||
      std::ranges::any_of(set.rules, is_too_dear))
    return nullptr;
  const RuleSet strict = set.with_promises_tested(meter);
  std::unique_ptr<PieceModel> model = permuted_pieces(file, strict);
  return model ? std::move(model) : separate_parts(file, strict);
}

Locations PieceModel::homes() const {
  Locations state{};
  std::ranges::transform(pieces, state.begin(), &Piece::home);
  return state;
}

PieceRule PieceModel::reversed(const PieceRule& rule) const {
  PieceRule back{.to = {}, .cost = rule.cost};
  for (int from = 0; from < max_locations; ++from)
    back.to[rule.to[from]] = static_cast<Location>(from);
  for (const auto& [piece, allowed] : rule.tests) {
    PieceTest& test = back.tests.emplace_back(PieceTest{piece, {}});
    for (int from = 0; from < locations(); ++from) test.allowed[rule.to[from]] = allowed[from];
  }
  for (const int slot : rule.moved_slots) {
    const PieceOrbit& orbit = *std::ranges::find_if(
        orbits, [&](const PieceOrbit& one) { return slot < one.first_slot + one.slots; });
    back.moved_slots.push_back(orbit.slot_of(
        rule.to[orbit.first_location + (slot - orbit.first_slot) * orbit.orientations]));
  }
  return back;
}

bool PieceModel::can_undo_rules() const {
  const auto text_of = [](const PieceRule& rule) {
    std::string text(rule.to.begin(), rule.to.end());
    for (const auto& [piece, allowed] : rule.tests)
      text += ByteWriter()(piece, allowed.to_string()).bytes();
    return std::pair(text, rule.cost);
  };
  std::set<std::pair<std::string, Cost>> known;
  for (const PieceRule& rule : rules) known.insert(text_of(rule));
  return std::ranges::all_of(
      rules, [&](const PieceRule& rule) { return known.contains(text_of(reversed(rule))); });
}

std::uint64_t PieceModel::hash() const {
  ByteWriter writer;
  const auto write_tests = [&](const std::vector<PieceTest>& tests) {
    writer(tests.size());
    for (const auto& [piece, allowed] : tests) writer(piece, allowed.to_string());
  };
  writer(orbits.size(), pieces.size(), rules.size(), blank.value_or(max_slots), permutes, is_whole);
  for (const PieceOrbit& orbit : orbits) writer(orbit.slots, orbit.orientations);
  for (const Piece& piece : pieces) writer(piece.orbit, piece.home);
  for (const PieceRule& rule : rules) {
    writer(Values(rule.to.begin(), rule.to.end()), rule.cost, rule.moved_slots);
    write_tests(rule.tests);
  }
  for (const std::vector<PieceTest>& goal : goals) write_tests(goal);
  return checksum(writer.bytes());
}

}  // namespace puzzlesolve::rules
