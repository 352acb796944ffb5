#include "puzzles/rules/pieces/piece_exploration.hpp"

#include "puzzles/rules/pieces/table_block.hpp"
#include "puzzles/rules/pieces/table_filler.hpp"

namespace puzzlesolve::rules {
namespace {

std::vector<std::uint64_t> counts_in(const Buffer<std::uint8_t>& table, unsigned threads) {
  using Counts = std::array<std::uint64_t, unreachable_entry + 1>;
  std::vector<std::uint64_t> total(unreachable_entry + 1);
  std::mutex mutex;
  parallel_for(threads, threads, [&](std::size_t thread) {
    // Neighbouring entries are often equal, so each has counters of its own to wait for.
    std::array<Counts, 4> counts{};
    const std::size_t end = table.size() * (thread + 1) / threads;
    for (std::size_t index = table.size() * thread / threads; index < end; ++index)
      ++counts[index % counts.size()][table[index]];
    const std::lock_guard lock(mutex);
    for (const Counts& some : counts)
      std::ranges::transform(total, some, total.begin(), std::plus());
  });
  return total;
}

}  // namespace

std::optional<detail::DistanceCounts<Values>> explore_in_table(const RuleBook& book,
                                                               const std::optional<Values>& start,
                                                               std::size_t samples,
                                                               Context& context) {
  // Counting the entries takes time that no limit can cut short.
  constexpr double most_entries = 1'100'000'000;
  constexpr double seconds_to_count_an_entry = 0.6e-9;
  Budget& budget = context.budget;
  if (book.has_costs || (!start && !book.has_one_goal)) return std::nullopt;
  const Values root = start.value_or(first_goal_state(book.set));
  const std::shared_ptr<const PieceModel> model = book.pieces_for(root, budget);
  if (!model || !model->is_whole) return std::nullopt;
  // Pieces that are all alike in the goal have no locations, so they must be alike here too.
  Locations locations;
  model->locate(root.data(), locations);
  Values placed = first_goal_state(book.set);
  model->place(locations, placed);
  if (placed != root) return std::nullopt;
  std::vector<int> pieces(model->pieces.size());
  std::iota(pieces.begin(), pieces.end(), 0);
  const PiecePattern pattern(*model, pieces);
  if (pattern.entries() >
      std::min(most_entries, static_cast<double>(budget.memory().available()) / 2))
    return std::nullopt;

  const Buffer<std::uint8_t> table(budget.memory(), static_cast<std::size_t>(pattern.entries()));
  Cost farthest = 0;
  bool fits = true;
  detail::DistanceCounts<Values> found;
  budget.set_aside(seconds_to_count_an_entry * pattern.entries());
  found.stop = until_stopped([&] {
    fits = fill_table({*model, pattern, Charging::whole, start ? &locations : nullptr,
                       [&](Cost cost) { farthest = cost; }},
                      table.data(), context.setup.threads, budget);
  });
  budget.set_aside(0);
  if (!fits) return std::nullopt;
  found.counts =
      farthest > 0 ? counts_in(table, context.setup.threads) : std::vector<std::uint64_t>{1};
  found.counts.resize(farthest + 1);

  TableBlock block(pattern, *model);
  for (std::uint8_t* entry = table.begin();
       found.stop == Stop::none &&
       found.farthest.size() < std::min<std::uint64_t>(samples, found.counts.back());
       ++entry) {
    entry = std::find(entry, table.end(), farthest);
    const std::size_t index = entry - table.begin();
    block.go_to(index - index % pattern.block_bytes);
    block.locate(block.entries()[index % pattern.block_bytes], locations);
    model->place(locations, found.farthest.emplace_back(root));
  }
  return found;
}

}  // namespace puzzlesolve::rules
