#include "puzzles/lloyd/exact/plans.hpp"

#include <cmath>

#include "model/algorithms.hpp"
#include "puzzles/lloyd/exact/engines.hpp"
#include "puzzles/lloyd/exact/line_engine.hpp"
#include "puzzles/lloyd/heuristics/assignment.hpp"
#include "puzzles/lloyd/heuristics/linear_conflict.hpp"
#include "puzzles/lloyd/rules/general_space.hpp"
#include "puzzles/lloyd/tables/exact_distance.hpp"
#include "puzzles/lloyd/tables/table_store.hpp"
#include "puzzles/lloyd/variants/variant_estimate.hpp"
#include "puzzles/lloyd/variants/variants.hpp"
#include "support/words.hpp"

namespace puzzlesolve::lloyd {
namespace {

const HeuristicKind* applicable(const HeuristicKind* wanted, const Board& board) {
  if (wanted != &heuristics::linear && !heuristics::uses_tables(wanted)) return wanted;
  if (board.has_repeats()) return &heuristics::assignment;
  return board.is_classic() && has_tables(board.shape) ? wanted : &heuristics::linear;
}

/// Only a long, thin board can pass the limit on length.
std::string refusal_for(const Board& board) {
  constexpr Cost longest_solution = 500'000'000;
  const Shape shape = board.shape;
  if (Cost{shape.cells()} * (shape.width + shape.height) <= longest_solution ||
      !board.open.empty() || first_bound({shape, board.start, board.goal}) <= longest_solution)
    return "";
  return format_text("a board's solution may have at most {} moves", with_commas(longest_solution));
}

/// The IDA* stages. A `brief` try ends at a node budget, and builds no tables that take long.
class Levels {
 public:
  Levels(const Board& board, const Request& request, bool brief, const Context& context)
      : board_(board), request_(request), brief_(brief), context_(context) {}

  void add_stages(unsigned first_level, std::vector<Stage>& stages) const {
    const bool is_at_hand = first_level == top_level &&
                            board_.shape.cells() <= ExactDistance::max_cells &&
                            context_.resources.kept<ExactDistances>().find(board_);
    while (!is_at_hand && first_level > 0 && !cost_to_reach(first_level)) --first_level;
    for (std::optional level = first_level; level;) {
      // The next is the higher level that is cheapest to reach, once that cost has been spent.
      std::optional<unsigned> next;
      double cost = brief_ ? brief_effort : INFINITY;
      for (unsigned higher = *level + 1; higher <= top_level; ++higher) {
        if (const std::optional<double> own = cost_to_reach(higher); own && *own <= cost) {
          next = higher;
          cost = *own;
        }
      }
      const std::uint64_t nodes =
          std::isinf(cost) ? unlimited
                           : static_cast<std::uint64_t>(cost / cost_per_node(*level)) + 1;
      stages.push_back({method_on(*level), nodes, *level});
      level = next;
    }
  }

 private:
  // Nanoseconds on one core of the reference machine. Only their ratios matter.
  static constexpr double build_per_byte = 40;
  static constexpr double load_per_byte = 0.12;
  static constexpr double sampling = 80e6;
  static constexpr double brief_effort = 250e6;

  static constexpr unsigned top_level = 2;

  [[nodiscard]] Method method_on(unsigned level) const {
    const bool packs = PackedSpace::fits(board_);
    const HeuristicKind* const plain =
        packs ? &heuristics::manhattan : applicable(&heuristics::linear, board_);
    // From 23 cells on the large tables have as many patterns as the small, and save hardly any
    // time.
    const std::array by_level = {
        plain, &heuristics::small_tables,
        board_.shape.cells() < 23 ? &heuristics::large_tables : &heuristics::varied_tables};
    // The shortest searches are over before an automaton is learned.
    const bool short_search = level == 0 && packs && board_.is_classic();
    return {&algorithms::idastar, by_level.at(level),
            request_.method.prune.value_or(short_search ? Prune::parent : Prune::duplicates)};
  }

  [[nodiscard]] double cost_per_node(unsigned level) const {
    if (level > 0) return board_.shape.cells() <= 16 ? 8 : 12;
    if (PackedSpace::fits(board_)) return board_.shape.cells() <= 9 ? 4 : 0.7;
    return 25 + 2.0 * (board_.shape.width + board_.shape.height) + board_.shape.cells() / 32.0;
  }

  /// Nothing if the level's tables do not apply, or would not fit within the limits.
  [[nodiscard]] std::optional<double> cost_to_reach(unsigned level) const {
    if (!board_.is_classic() || !has_tables(board_.shape)) return std::nullopt;
    // On a tiny board the large table is the complete one, and costs next to nothing.
    if (level < top_level && board_.shape.cells() <= 9) return std::nullopt;
    std::vector<Partition> partitions = partitions_of(orient(board_.shape, find_blank(board_.goal)),
                                                      tier_of(method_on(level).heuristic));
    // The varied tier begins with the small one, which is the level below.
    const bool is_varied = method_on(level).heuristic == &heuristics::varied_tables;
    if (is_varied && (brief_ || partitions.size() == 1)) return std::nullopt;
    auto& store = context_.resources.kept<TableStore>();
    double cost = is_varied ? sampling : 0;
    double seconds = 0;
    double peak = 8e6;
    for (const Partition& tables : partitions) {
      const auto bytes = static_cast<double>(PatternTables::estimate_bytes(tables));
      const bool cached = store.was_cached(tables);
      const double load = bytes * load_per_byte + 1.5e6;
      // More blocks and longer shifts make a byte dearer on the larger boards.
      const double build = bytes * build_per_byte * (board_.shape.cells() <= 16 ? 1 : 2) + 1.5e6;
      if (!store.in_memory(tables)) {
        seconds += (cached ? load : build) / 1e9;
        peak += bytes * (cached || tables.variant > 0 ? 1.2 : 3.5);
      }
      // A resumed search must climb as the first run did, though that run has filled the cache.
      // Later runs gain from the tables too, so this one need repay only half of them. But the
      // varied tier saves only half of the time, so it takes twice as long to repay.
      const bool loads =
          (cached && (brief_ || !request_.checkpoint)) || (is_varied && tables.variant == 0);
      cost += loads ? load : is_varied ? build : build / 2;
    }
    const bool fits =
        seconds == 0 || (seconds <= std::min(context_.budget.limits().seconds,
                                             request_.within_seconds.value_or(INFINITY) / 2) &&
                         peak <= static_cast<double>(context_.resources.memory.available()));
    return fits ? std::optional(cost) : std::nullopt;
  }

  const Board& board_;
  const Request& request_;
  bool brief_;
  const Context& context_;
};

}  // namespace

double arrangement_digits(const Board& board) {
  std::vector<int> seen(board.goal.size() + 2);
  double digits = 0;
  int placed = 0;
  for (const Tile tile : board.goal) digits += std::log10(1.0 * ++placed / ++seen[tile]);
  return digits;
}

bool suits_astar(const Board& board) {
  if (board.blanks() != 1) return true;
  return (board.has_repeats() || !board.open.empty()) &&
         (board.shape.cells() > 16 || arrangement_digits(board) < 10.5);
}

bool always_proved(const Board& board) {
  if (board.shape.is_line() || board.start == board.goal) return true;
  if (board.shape.cells() <= 16 && board.blanks() == 1) return true;
  return arrangement_digits(board) < (board.shape.cells() <= 16 ? 11 : 7);
}

Plan automatic_plan(const Board& board, const Request& request, unsigned first_level,
                    const Context& context) {
  if (std::string refusal = refusal_for(board); !refusal.empty())
    return {.stages = {}, .refusal = std::move(refusal)};
  if (board.is_variant()) return automatic_variant_plan(board, request, first_level, context);
  const bool brief = !request.must_prove && !always_proved(board);
  const int cells = board.shape.cells();
  Plan plan;
  const bool has_beam = !board.shape.is_line() && cells > 4 && board.start != board.goal;
  if (brief || (has_beam && request.within_seconds)) {
    plan.approximation = Plan::Approximation::first;
  } else if (has_beam && board.is_classic() && cells > 20) {
    plan.approximation = Plan::Approximation::at_each_bound;
  }
  if (board.shape.is_line() && cells > 16) {
    plan.stages = {{{&algorithms::descent}}};
    return plan;
  }
  // A search holds a board for every move of its path, which rules out the far-off large ones.
  constexpr Cost most_cells_on_path = 8'000'000;
  if (brief && first_bound(board) * cells >= most_cells_on_path) return plan;

  if (suits_astar(board)) {
    const std::uint64_t effort = cells <= 16 ? 20'000'000 : 30'000'000 / (cells + 60);
    plan.stages.push_back(
        {{&algorithms::astar, applicable(&heuristics::linear, board)}, brief ? effort : unlimited});
    if (brief) return plan;
  }
  Levels(board, request, brief, context).add_stages(brief ? 0 : first_level, plan.stages);
  return plan;
}

Plan named_plan(const Board& board, Method method) {
  if (board.is_variant()) return named_variant_plan(board, method);
  const HeuristicKind* const wanted =
      std::exchange(method.heuristic, applicable(method.heuristic, board));
  Plan plan{.stages = {{method}}, .refusal = refusal_for(board)};
  if (wanted != method.heuristic && method.algorithm->uses_heuristic) {
    plan.notes.push_back(format_text("{} needs distinct tiles{}, so {} ran", wanted->name,
                                     heuristics::uses_tables(wanted)
                                         ? ", one blank, two rows and columns, and at most 25 cells"
                                         : "",
                                     method.heuristic->name));
  }
  return plan;
}

Cost first_bound(const Board& board) {
  if (board.is_variant()) {
    const TileSum manhattan(board, &heuristics::manhattan);
    return manhattan.cost(manhattan(GeneralSpace::state_of(board.start)));
  }
  if (board.shape.is_line()) return line_distance(board);
  const GeneralSpace::State start = GeneralSpace::state_of(board.start);
  return board.has_repeats() ? Assignment(board)(start) : LinearConflict(board)(start);
}

}  // namespace puzzlesolve::lloyd
