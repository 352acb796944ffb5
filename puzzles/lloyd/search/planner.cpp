#include "puzzles/lloyd/search/planner.hpp"

#include <cmath>

#include "model/algorithms.hpp"
#include "puzzles/lloyd/approximate/rectangle_beams.hpp"
#include "puzzles/lloyd/graph/shortening.hpp"
#include "puzzles/lloyd/heuristics/assignment.hpp"
#include "puzzles/lloyd/heuristics/linear_conflict.hpp"
#include "puzzles/lloyd/search/engines.hpp"
#include "puzzles/lloyd/search/table_choice.hpp"
#include "puzzles/lloyd/space/general_space.hpp"
#include "puzzles/lloyd/space/open_goal.hpp"
#include "puzzles/lloyd/tables/dense_tables.hpp"
#include "puzzles/lloyd/tables/distance_table.hpp"
#include "puzzles/lloyd/tables/multi_tile_table.hpp"
#include "support/bytes.hpp"
#include "support/words.hpp"
#include "tables/table_cache.hpp"

namespace puzzlesolve::lloyd {
namespace {

constexpr int cells_of_3x3 = 9;
constexpr int cells_of_4x4 = 16;

// A* keeps every board. These are the digits of the largest counts of boards that it is left.
constexpr double digits_of_few_boards = 7;
constexpr double digits_that_suit_astar = 10.5;
constexpr double digits_that_a_proof_covers = 11;

/// These are the IDA* stages. A quick try ends at a node budget, and builds no tables that take
/// long.
class Levels {
 public:
  Levels(const Board& board, const Request& request, bool is_quick_try, const Context& context)
      : board_(board), request_(request), is_quick_try_(is_quick_try), context_(context) {}

  [[nodiscard]] std::vector<Stage> stages(unsigned first_level) const {
    if (first_level == top_level && board_.shape.cells() <= DistanceTable::max_cells &&
        board_.has_usual_rules() && has_tables(board_) && !context_.watch)
      return {{{&algorithms::descent, &heuristics::large_tables}, unlimited, top_level}};
    std::vector<Level> levels;
    for (unsigned level = 0; level <= top_level; ++level)
      levels.push_back(
          {method_on(level), cost_per_node(level), level == 0 ? 0 : cost_to_reach(level)});
    return stages_that_repay_tables(levels, first_level,
                                    is_quick_try_ ? quick_try_cost() : INFINITY);
  }

  [[nodiscard]] std::uint64_t nodes_in_reach() const {
    constexpr double nanoseconds = 1.6e9;
    return static_cast<std::uint64_t>(nanoseconds / cost_per_node(has_tables(board_) ? 1 : 0));
  }

 private:
  // These are nanoseconds on one core of the reference machine. Only their ratios matter.
  static constexpr double build_per_byte = 40;
  static constexpr double load_per_byte = 0.12;
  static constexpr double sampling = 80e6;
  static constexpr double per_file = 1.5e6;
  static constexpr double build_per_placement = 100;
  static constexpr double quick_try = 250e6;
  static constexpr double quick_try_with_walls = 80e6;

  static constexpr unsigned top_level = 2;

  [[nodiscard]] double quick_try_cost() const {
    return board_.is_plain_rectangle() ? quick_try : quick_try_with_walls;
  }

  [[nodiscard]] Method method_on(unsigned level) const {
    const bool packs = PackedSpace::fits(board_);
    const HeuristicKind* const plain = packs ? &heuristics::manhattan : &heuristics::linear;
    // On larger boards the large tables have as many patterns as the small, and save hardly any
    // time.
    constexpr int most_cells_for_large_tables = 22;
    const std::array by_level = {plain, &heuristics::small_tables,
                                 board_.shape.cells() <= most_cells_for_large_tables
                                     ? &heuristics::large_tables
                                     : &heuristics::varied_tables};
    // The shortest searches are over before an automaton is learned.
    const bool short_search =
        board_.is_classic() && (packs ? level == 0 : !board_.is_plain_rectangle());
    return {&algorithms::idastar, by_level.at(level),
            request_.method.prune.value_or(short_search ? Prune::parent : Prune::duplicates)};
  }

  /// These are measured nanoseconds, for each kind of engine.
  [[nodiscard]] double cost_per_node(unsigned level) const {
    const int cells = board_.shape.cells();
    if (!board_.is_plain_rectangle()) return level > 0 ? 80 : 50;
    if (level > 0) return cells <= cells_of_4x4 ? 8 : 12;
    if (PackedSpace::fits(board_)) return cells <= cells_of_3x3 ? 4 : 0.7;
    return 25 + 2.0 * (board_.shape.width + board_.shape.height) + cells / 32.0;
  }

  /// This is what it takes to get a level's tables.
  struct TableCost {
    double cost = 0;  ///< that the search is to have spent before it does
    double nanoseconds = 0;
    double peak_bytes = 0;
  };

  /// It gives nothing if the level's tables do not apply, or would not fit within the limits.
  [[nodiscard]] std::optional<double> cost_to_reach(unsigned level) const {
    if (!has_tables(board_)) return std::nullopt;
    const std::optional<TableCost> tables_cost =
        board_.has_usual_rules() ? for_pattern_tables(level) : for_other_tables(level);
    if (!tables_cost) return std::nullopt;
    const double seconds =
        std::min(context_.budget.limits().seconds, request_.within_seconds.value_or(INFINITY) / 2);
    const bool fits =
        tables_cost->nanoseconds == 0 ||
        (tables_cost->nanoseconds <= seconds * 1e9 &&
         tables_cost->peak_bytes <= static_cast<double>(context_.resources.memory.available()));
    return fits ? std::optional(tables_cost->cost) : std::nullopt;
  }

  [[nodiscard]] std::optional<TableCost> for_pattern_tables(unsigned level) const {
    constexpr TableCost all_distances{.cost = 4e6, .nanoseconds = 8e6, .peak_bytes = 5e6};
    constexpr double peak_of_loading = 1.2;  // These two are multiples of the table's size.
    constexpr double peak_of_building = 3.5;
    // On a tiny board the large table is that of all distances.
    if (board_.shape.cells() <= DistanceTable::max_cells)
      return level == top_level ? std::optional(all_distances) : std::nullopt;
    const Tier tier = tier_of(method_on(level).heuristic);
    const std::vector<Partition> partitions = stored_partitions(board_, tier);
    // The varied tier begins with the small one, which is the level below.
    const bool is_varied = tier == Tier::varied;
    if (is_varied && (is_quick_try_ || partitions.size() == 1)) return std::nullopt;
    TableCost tables_cost{.cost = is_varied ? sampling : 0, .peak_bytes = 8e6};
    for (const Partition& tables : partitions) {
      const auto bytes = static_cast<double>(PatternTables::estimate_bytes(tables));
      const auto [on_disk, in_memory] = look_up(tables);
      const double load = bytes * load_per_byte + per_file;
      // More blocks and longer shifts make a byte dearer on the larger boards.
      const double build =
          bytes * build_per_byte * (board_.shape.cells() <= cells_of_4x4 ? 1 : 2) + per_file;
      if (!in_memory) {
        tables_cost.nanoseconds += on_disk ? load : build;
        tables_cost.peak_bytes +=
            bytes * (on_disk || tables.alternative > 0 ? peak_of_loading : peak_of_building);
      }
      // A resumed search must climb as the first run did, though that run has filled the cache.
      // Later runs gain from the tables too, so this one need repay only half of them. But the
      // varied tier saves only half of the time, so it takes twice as long to repay.
      const bool loads = (on_disk && (is_quick_try_ || !request_.checkpoint)) ||
                         (is_varied && tables.alternative == 0);
      tables_cost.cost += loads ? load : is_varied ? build : build / 2;
    }
    return tables_cost;
  }

  /// Walls, open goals, costs and the multi-tile metric have one level of tables. A search that is
  /// not over after a fixed time is a long one.
  [[nodiscard]] std::optional<TableCost> for_other_tables(unsigned level) const {
    if (level != 1) return std::nullopt;
    const double cost = board_.shape.cells() <= cells_of_3x3 ? 0.75e6 : 12.5e6;
    if (!board_.open.empty())
      return TableCost{.cost = cost, .nanoseconds = 30e6, .peak_bytes = 20e6};
    if (!board_.is_plain_rectangle()) {
      const double build = build_per_placement * PatternSums::placements(board_);
      return TableCost{.cost = build, .nanoseconds = build, .peak_bytes = 40e6};
    }
    if (!board_.multi_tile) {
      const double build = board_.shape.cells() > 12 ? 100e6 : 20e6;
      return TableCost{.cost = cost, .nanoseconds = build, .peak_bytes = 20e6};
    }
    TableCost tables_cost{cost};
    for (const Partition& table : stored_partitions(board_, Tier::small)) {
      const auto [on_disk, in_memory] = look_up(table);
      const double bytes =
          in_memory ? 0 : static_cast<double>(MultiTileTable::estimate_bytes(table));
      tables_cost.nanoseconds += bytes * (on_disk ? load_per_byte : build_per_byte / 2);
      tables_cost.peak_bytes += bytes;
    }
    return tables_cost;
  }

  [[nodiscard]] TableCache::Entry look_up(const Partition& partition) const {
    return context_.resources.kept<TableCache>().look_up(partition.table_name());
  }

  const Board& board_;
  const Request& request_;
  bool is_quick_try_;
  const Context& context_;
};

/// Many ways lead to each state where blanks or tiles are alike, and only A* notices them all.
bool suits_astar(const Board& board) {
  if (board.blanks() != 1 || (board.shape.is_line() && !board.has_usual_rules())) return true;
  // Walls leave few boards, but long ways between them.
  if (!board.is_plain_rectangle() && arrangement_digits(board) < digits_of_few_boards) return true;
  return (board.has_repeats() || !board.open.empty()) &&
         (board.shape.cells() > cells_of_4x4 || arrangement_digits(board) < digits_that_suit_astar);
}

/// A proof is always in reach for a classic 4x4 board, and for anything easier.
bool always_proved(const Board& board) {
  if (board.is_plain_line() || board.is_solved()) return true;
  if (board.shape.cells() > cells_of_4x4) return arrangement_digits(board) < digits_of_few_boards;
  return board.blanks() == 1 || arrangement_digits(board) < digits_that_a_proof_covers;
}

/// A try for a proof may spend so many nodes on A*. Each takes longer on a larger board.
std::uint64_t quick_astar_nodes(const Board& board) {
  const int cells = board.shape.cells();
  constexpr std::uint64_t packed_nodes = 20'000'000;
  constexpr std::uint64_t cells_to_touch = 30'000'000;
  constexpr int cells_worth_a_node = 60;
  if (board.has_usual_rules() && cells <= cells_of_4x4) return packed_nodes;
  return cells_to_touch / (cells + cells_worth_a_node);
}

}  // namespace

BoardPlanner::BoardPlanner(const Board& board, bool is_undecided)
    : board_(board), is_undecided_(is_undecided) {
  if (!board.open.empty()) simplified_ = with_unnamed_alike(board);
}

Plan::Approximation BoardPlanner::approximation_for(const Request& request,
                                                    bool is_quick_try) const {
  constexpr int most_cells_without_beam = 20;
  const Board& board = searched();
  if (!can_approximate() || board.is_solved()) return Plan::Approximation::none;
  if (is_quick_try || request.within_seconds) return Plan::Approximation::first;
  const bool beam_pays = board.has_usual_rules() && board.is_classic() &&
                         board.shape.cells() > most_cells_without_beam;
  return beam_pays ? Plan::Approximation::at_each_bound : Plan::Approximation::none;
}

Plan BoardPlanner::plan(const Request& request, unsigned first_level,
                        const Context& context) const {
  if (is_undecided_) return plan_of_one({&algorithms::astar});
  const Board& board = searched();
  const int cells = board.shape.cells();
  if (board.has_usual_rules() && board.shape.is_line() && cells > cells_of_4x4)
    return plan_of_one({&algorithms::descent});
  const bool is_quick_try = !request.must_prove && !always_proved(board);
  Plan plan{{}, approximation_for(request, is_quick_try)};

  const Levels levels(board, request, is_quick_try, context);
  if (!request.must_prove && (is_quick_try || !board.is_plain_rectangle()))
    plan.nodes_in_reach = levels.nodes_in_reach();

  // A search holds a board for every move of its path, which rules out the far-off large ones.
  constexpr Cost most_cells_on_path = 8'000'000;
  const bool has_usual_moves = board.open.empty() && board.costs.empty() && !board.multi_tile;
  if (is_quick_try && has_usual_moves && first_bound(board) * cells >= most_cells_on_path)
    return plan;

  const Method astar{&algorithms::astar, &heuristics::linear};
  if (is_quick_try && (suits_astar(board) || !has_usual_moves))
    return {.stages = {{astar, quick_astar_nodes(board)}},
            .approximation = plan.approximation,
            .nodes_in_reach = quick_astar_nodes(board)};
  if (suits_astar(board)) {
    // Where an open goal has tables, A* gets about as long as they take.
    constexpr std::uint64_t nodes_before_tables = 200'000;
    const bool climbs = !board.open.empty() && cells > cells_of_3x3 && has_tables(board);
    if (!climbs || first_level == 0)
      plan.stages.push_back({astar, climbs ? nodes_before_tables : unlimited});
    if (climbs) first_level = 1;
  }
  std::ranges::copy(levels.stages(is_quick_try ? 0 : first_level), std::back_inserter(plan.stages));
  return plan;
}

/// Only a long, thin board can pass the limit on length.
std::optional<std::string> BoardPlanner::refusal() const {
  constexpr Cost longest_solution = 500'000'000;
  const Shape shape = board_.shape;
  const bool could_pass = Cost{shape.cells()} * (shape.width + shape.height) > longest_solution;
  if (!could_pass || !board_.open.empty() || !board_.is_plain_rectangle() ||
      first_bound({shape, board_.start, board_.goal}) <= longest_solution)
    return std::nullopt;
  return format_text("a board's solution may have at most {} moves", with_commas(longest_solution));
}

bool BoardPlanner::can_approximate() const {
  return !board_.is_plain_line() && board_.shape.cells() > 4 && !is_undecided_;
}

std::unique_ptr<Approximator> BoardPlanner::approximator(BestSoFar& best, Context& context) const {
  return board_.is_plain_rectangle() ? rectangle_beams(board_, best, context)
                                     : graph_beams(board_, best);
}

Cost BoardPlanner::lower_bound() const { return first_bound(board_); }

std::uint64_t BoardPlanner::footprint() const {
  constexpr std::uint64_t bytes_per_cell = 220;
  return board_.start.size() * bytes_per_cell;
}

std::string BoardPlanner::family() const {
  ByteWriter writer;
  writer(board_.shape.width, !board_.costs.empty(), board_.multi_tile);
  if (!board_.open.empty() || !board_.is_plain_rectangle())
    return writer(goal_as_shown(searched()).goal, board_.wall, board_.wraps).bytes() + "by goal";
  return board_.is_classic() ? writer(board_.shape.height, find_blank(board_.goal)).bytes() : "";
}

std::optional<std::string> BoardPlanner::unmet_need(const HeuristicKind& heuristic) const {
  const Board& board = board_;
  if (heuristics::uses_tables(&heuristic) && !has_tables(board)) {
    if (board.open.empty() && !board.is_plain_rectangle())
      return "distinct tiles that cost at most 500, one blank, single moves, and 5 to 64 cells "
             "beside the walls";
    if (!board.open.empty())
      return "one blank, single moves that cost 1, 6 to 16 cells in two rows or more, and named "
             "tiles that have no equals";
    return board.has_usual_rules()
               ? "distinct tiles, one blank, two rows and columns, and at most 25 cells"
               : "distinct tiles that cost at most 500, one blank, and 6 to 16 cells "
                 "in two rows or more";
  }
  if (&heuristic != &heuristics::linear && &heuristic != &heuristics::assignment)
    return std::nullopt;
  if (!board.is_plain_rectangle()) return "a rectangle without walls or wrapping";
  if (!board.has_usual_rules()) return "a whole goal and single moves that cost 1";
  if (&heuristic == &heuristics::linear && board.has_repeats()) return "distinct tiles";
  return std::nullopt;
}

const HeuristicKind* BoardPlanner::strongest_heuristic() const {
  // The textbook's two heuristics solve such a board at once.
  constexpr std::size_t most_cells_of_small_board = 9;
  if (board_.start.size() <= most_cells_of_small_board) return nullptr;
  const HeuristicKind* heuristic = &heuristics::small_tables;
  while (unmet_need(*heuristic)) heuristic = heuristic->weaker;
  return heuristic == &heuristics::manhattan ? nullptr : heuristic;
}

double arrangement_digits(const Board& board) {
  std::vector<int> seen(board.goal.size() + 2);
  double digits = 0;
  int placed = 0;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (!board.is_wall(cell)) digits += std::log10(1.0 * ++placed / ++seen[board.goal[cell]]);
  }
  return digits;
}

Cost first_bound(const Board& board) {
  const GeneralSpace::State start = GeneralSpace::state_of(board.start);
  if (!board.has_usual_rules()) {
    const TileDistance manhattan(board, &heuristics::manhattan);
    return manhattan.cost(manhattan(start));
  }
  if (board.shape.is_line()) return line_distance(board);
  return board.has_repeats() ? Assignment(board)(start) : LinearConflict(board)(start);
}

}  // namespace puzzlesolve::lloyd
