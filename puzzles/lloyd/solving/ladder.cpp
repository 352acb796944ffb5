#include "lloyd/solving/ladder.hpp"

#include <bit>

#include "lloyd/rules/packed_space.hpp"

namespace puzzlesolve::lloyd {
namespace {

// Nanoseconds on one core of the reference machine. Only their ratios matter.
constexpr double build_per_byte = 40;
constexpr double load_per_byte = 0.12;
constexpr double brief_effort = 250e6;

constexpr unsigned top_rung = 2;

class Ladder {
 public:
  Ladder(const Board& board, const Method& automatic, bool brief, TableStore& store,
         Context& context)
      : board_(board), automatic_(automatic), brief_(brief), store_(store), context_(context) {}

  Solution climb() {
    const Limits limits = context_.monitor.limits();
    Context context = context_;
    Bookmark& from = context.from;
    while (from.rung > 0 && !cost_to_reach(from.rung)) --from.rung;
    Solution earlier;
    for (;;) {
      const auto [next_rung, worth] = next_step(from.rung);
      Solution solution = context_.monitor.within({.nodes = worth}, [&] {
        return run_engine(board_, rung_method(board_, automatic_, from.rung), store_, context);
      });
      solution.setup_seconds += earlier.setup_seconds;
      solution.statistics.seconds += earlier.statistics.seconds;
      solution.climb = {from.rung, solution.statistics.generated, next_rung.value_or(from.rung),
                        worth};
      if (solution.stop != Stop::nodes || !next_rung || worth >= limits.nodes) return solution;

      const Statistics& counts = solution.statistics;
      from = {*next_rung,
              {.bound = solution.lower_bound,
               .generated = counts.generated,
               .expanded = counts.expanded,
               .generated_before_bound = counts.generated}};
      earlier = std::move(solution);
    }
  }

 private:
  struct Step {
    std::optional<unsigned> rung;
    std::uint64_t nodes;  ///< leave the present rung after this many, counted from the first
  };

  /// The higher rung that is cheapest to reach, and when it is worth it.
  Step next_step(unsigned rung) {
    std::optional<unsigned> best;
    double cost = brief_ ? brief_effort : std::numeric_limits<double>::infinity();
    for (unsigned higher = rung + 1; higher <= top_rung; ++higher) {
      if (const std::optional<double> own = cost_to_reach(higher); own && *own <= cost) {
        best = higher;
        cost = *own;
      }
    }
    if (!best && !brief_) return {std::nullopt, unlimited};
    return {best, static_cast<std::uint64_t>(cost / cost_per_node(rung)) + 1};
  }

  [[nodiscard]] double cost_per_node(unsigned rung) const {
    if (rung > 0) return board_.shape.cells() <= 16 ? 8 : 12;
    if (PackedSpace::fits(board_)) return board_.shape.cells() <= 9 ? 4 : 0.7;
    return 25 + 2.0 * (board_.shape.width + board_.shape.height) + board_.shape.cells() / 32.0;
  }

  [[nodiscard]] Partition partition(unsigned rung) const {
    return choose_partition(orient(board_.shape, find_blank(board_.goal)),
                            rung_method(board_, automatic_, rung).tier);
  }

  /// Nothing if the rung's tables do not apply, or would not fit within the limits.
  std::optional<double> cost_to_reach(unsigned rung) {
    if (applicable(Estimator::pdb, board_) != Estimator::pdb) return std::nullopt;
    // On a tiny board the large table is the complete one, and costs next to nothing.
    if (rung < top_rung && board_.shape.cells() <= 9) return std::nullopt;
    const Partition tables = partition(rung);
    // With no fewer patterns than the small tables, the large save nodes but hardly any time.
    if (rung == top_rung && tables.patterns().size() == max_patterns) return std::nullopt;
    const auto bytes = static_cast<double>(PatternTables::estimate_bytes(tables));
    const bool cached = store_.was_cached(tables);
    const double load = bytes * load_per_byte + 1.5e6;
    // More blocks and longer shifts make a byte dearer on the larger boards.
    const double build = bytes * build_per_byte * (board_.shape.cells() <= 16 ? 1 : 2) + 1.5e6;
    if (!store_.in_memory(tables)) {
      const double seconds = (cached ? load : build) / 1e9;
      const double peak = bytes * (cached ? 1.2 : 3.5) + 8e6;
      if (seconds > context_.monitor.limits().seconds ||
          peak > static_cast<double>(store_.memory_available())) {
        return std::nullopt;
      }
    }
    // A resumed search must climb as the first run did, though that run has filled the cache.
    if (cached && !context_.save) return load;
    // Later runs gain from the tables too, so this one need repay only half of them.
    return build / 2;
  }

  const Board& board_;
  const Method& automatic_;
  bool brief_;
  TableStore& store_;
  Context& context_;
};

}  // namespace

Method rung_method(const Board& board, const Method& automatic, unsigned rung) {
  Method method = automatic;
  method.algorithm = Algorithm::idastar;
  method.weight = 1;
  if (rung > 0) {
    method.heuristic = Estimator::pdb;
    method.tier = rung == top_rung ? Tier::large : Tier::small;
  } else if (PackedSpace::fits(board)) {
    method.heuristic = Estimator::manhattan;
  } else {
    method.heuristic = applicable(Estimator::linear, board);
  }
  // The shortest searches are over before an automaton is learned.
  const bool short_search = rung == 0 && board.is_classic() && PackedSpace::fits(board);
  if (!method.prune) method.prune = short_search ? Prune::parent : Prune::duplicates;
  return method;
}

Solution climb_ladder(const Board& board, const Method& automatic, bool brief, TableStore& store,
                      Context& context) {
  return Ladder(board, automatic, brief, store, context).climb();
}

}  // namespace puzzlesolve::lloyd
