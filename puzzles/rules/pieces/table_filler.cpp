#include "puzzles/rules/pieces/table_filler.hpp"

namespace puzzlesolve::rules {

std::vector<std::vector<PieceTest>> TableFiller::roots_of(const TableOrder& order) {
  if (order.start == nullptr) return order.model.goals;
  std::vector<PieceTest> tests;
  for (int piece = 0; piece < std::ssize(order.model.pieces); ++piece)
    tests.emplace_back(PieceTest{piece, {}}).allowed[(*order.start)[piece]] = true;
  return {tests};
}

bool fill_table(const TableOrder& order, std::uint8_t* table, unsigned threads, Budget& budget) {
  constexpr double fewest_entries_to_share = 500'000;
  constexpr std::uint8_t highest_cost = unreachable_entry - 1;
  if (order.pattern.entries() < fewest_entries_to_share) threads = 1;
  const std::unique_ptr<TableFiller> filler =
      (order.model.permutes ? block_filler : list_filler)(order, table, threads, budget);
  const Cost dearest = std::ranges::max_element(order.model.rules, {}, &PieceRule::cost)->cost;
  double written = 0;
  for (std::uint8_t cost = 0, last_found = 0; cost <= highest_cost; ++cost) {
    if (const std::uint64_t layer = filler->write_layer(cost); layer > 0) {
      written += static_cast<double>(layer);
      last_found = cost;
      if (order.on_layer) order.on_layer(cost);
    }
    if (cost - last_found >= dearest) return true;
    budget.report({.activity = "building tables", .share = written / order.pattern.states()});
  }
  std::replace(table, table + static_cast<std::size_t>(order.pattern.entries()), unreachable_entry,
               highest_cost);
  return false;
}

}  // namespace puzzlesolve::rules
