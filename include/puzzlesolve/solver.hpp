// The solver of every puzzle, with the command's options for one puzzle at a time.
#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <variant>

#include "puzzlesolve/options.hpp"
#include "puzzlesolve/result.hpp"

namespace puzzlesolve {

struct Grid {
  static constexpr int any = -1;  ///< in a goal
  static constexpr int wall = -2;

  int width = 0;
  std::vector<int> tiles;  ///< row by row; 0 is a blank
  /// These may stand in place of `tiles`, with each cell as a file would have it, such as "A", "."
  /// or "?". With these, a width of 0 is a flat list. A grid that the solver makes has `tiles`
  /// always, and these too unless its cells are plain numbers.
  std::vector<std::string> labels = {};
  /// A rule file may name its positions. Its `tiles` are the places of the values in their domains.
  std::vector<std::string> names = {};
};

/// This is a space that is not known until run time, such as one written in Python. It numbers its
/// own states, from 0 for the start, without gaps. Only the calling thread calls it, and what it
/// throws arrives unchanged.
class NumberedSpace {
 public:
  struct Edge {
    std::uint32_t state;
    Cost cost;
  };

  NumberedSpace();
  virtual ~NumberedSpace() = default;
  /// They must be the same each time.
  virtual std::vector<Edge> successors(std::uint32_t state) = 0;
  virtual bool is_goal(std::uint32_t state) = 0;
  virtual std::string state_name(std::uint32_t state) = 0;
  /// It names the cheapest move between the two.
  virtual std::string move_name(std::uint32_t from, std::uint32_t to) = 0;

  bool has_costs = false;  ///< otherwise every move costs 1

 private:
  friend class Call;
  /// It is reached from here alone, so that a program without such a space links none of their
  /// searches.
  struct Searches;
  const Searches* searches_;
};

struct Query {
  std::string puzzle = "lloyd";            ///< or "blocks", "water" or any other command
  std::vector<std::string> operands = {};  ///< of a puzzle without a board, as in a command
  std::optional<Grid> board = std::nullopt;
  std::optional<Grid> goal = std::nullopt;
  /// These are the command's options without their dashes, such as {"algo", "astar"}, {"within",
  /// "50ms"} or {"shorten", "ULDR"}. A switch has an empty value. "board" and "goal" take text,
  /// never a path.
  std::vector<std::pair<std::string, std::string>> options = {};

  const std::atomic<bool>* cancel = nullptr;  ///< set it, from anywhere, to stop the call
  std::function<void(const Progress&)> on_progress = nullptr;  ///< called often, from any thread

  /// This is your own heuristic, which only the calling thread calls. It gets the amounts, the
  /// hour, a rule file's values, or a board's tiles. If those are not all numbers, each tile is its
  /// rank in the goal, and the labels say what stands on each cell.
  std::function<double(const Grid&)> heuristic = nullptr;
  /// This tells whether you vouch that it never overestimates and, for bae, is consistent.
  /// Otherwise nothing that it finds is called optimal.
  bool is_admissible = false;
  Limits limits = {};  ///< unless the options give others
  /// This may stand in place of the puzzle. A heuristic then gets each state's number as a grid's
  /// one tile.
  std::shared_ptr<NumberedSpace> space = nullptr;
  /// These are more heuristics of your own, each with a name. Only `compare` takes several.
  std::vector<std::pair<std::string, std::function<double(const Grid&)>>> named_heuristics = {};
  /// This may stand in place of the start. It is the `values` of the puzzle's `page_data`, after
  /// some legal moves.
  std::vector<std::uint32_t> page_state = {};
};

/// Its moves are named as the command names them.
class Answer : public Result<std::string> {
 public:
  std::string algorithm;  ///< what really ran
  std::string heuristic;
  std::vector<std::string> notes;
  bool is_bad_input = false;          ///< only from `solve_many`; the `reason` is the message
  std::vector<std::uint32_t> states;  ///< in a NumberedSpace: after each move

  /// It gives what `--format` prints for "steps", "moves", "json", "csv" or "html".
  [[nodiscard]] std::string text(std::string_view format) const;
  /// It gives the start and the state after each move, as a heuristic would get them.
  [[nodiscard]] std::vector<Grid> grids() const;
  /// It gives the JSON from which the "html" page is drawn. Its fields may change with any release.
  [[nodiscard]] std::string page_data() const;

 private:
  friend class SlidingSolver;
  friend class Solver;
  struct Source;
  std::shared_ptr<const Source> source_;
};

/// This is what `verify` says of some moves.
struct Verdict {
  bool solves = false;
  std::uint64_t played = 0;  ///< the legal moves
  Cost cost = 0;             ///< of those
  std::optional<Cost> optimum = std::nullopt;
  std::string words;
  std::string json;
  std::string html;  ///< under the option "review"
};

/// This is a board on which a heuristic is too high or, with a `neighbour`, not consistent.
struct HeuristicFlaw {
  Grid board;
  double estimate = 0;
  Cost distance = 0;
  std::optional<Grid> neighbour = std::nullopt;
  double neighbour_estimate = 0;
};

/// Work that has no partial result met a limit.
class OutOfReach : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// It keeps its tables between calls, and may serve several threads. Bad input throws
/// std::invalid_argument with the command's message, and a failure of the system
/// std::runtime_error.
class Solver {
 public:
  struct Settings {
    unsigned threads = 0;     ///< of each call; 0: all cores
    std::uint64_t bytes = 0;  ///< for all calls together; 0: three quarters of what is free
    /// Where tables are kept. Without it, where the command keeps them; empty, nowhere.
    std::optional<std::string> cache_folder = std::nullopt;
  };

  Solver();
  explicit Solver(const Settings& settings);
  /// Copies share their tables. A move is a copy, so no solver is ever left empty.
  Solver(const Solver&) = default;
  Solver& operator=(const Solver&) = default;

  /// As in a batch, many calls together repay tables that no single one would. That changes the
  /// counts of nodes, and not the moves of a proof.
  [[nodiscard]] Answer solve(const Query& query) const;
  /// It passes on each answer that the option "solutions" asks for, by default all.
  void solve_each(const Query& query, const std::function<void(Answer)>& visit) const;

  /// It solves each board, a text or a grid, on all cores. The answers come in order, one at a
  /// time, from any thread. With a heuristic of your own, the calling thread does all the work.
  void solve_many(const Query& query, const std::vector<std::variant<std::string, Grid>>& boards,
                  const std::function<void(Answer)>& visit) const;
  /// It gives what `explore` prints as JSON, also at a limit. `visit` gets each state with its
  /// distance.
  [[nodiscard]] std::string explore(
      const Query& query, const std::function<void(const Grid&, Cost)>& visit = nullptr) const;

  // At a limit, these four throw OutOfReach.
  /// Replays the option "moves". The options "optimal" and "review" ask for more.
  [[nodiscard]] Verdict verify(const Query& query) const;
  /// It gives what `compare` prints as a "table", "markdown", "json", "csv" or "html".
  [[nodiscard]] std::string compare(const Query& query, std::string_view format) const;
  /// It does the same over a list of boards.
  [[nodiscard]] std::string compare(const Query& query,
                                    const std::vector<std::variant<std::string, Grid>>& boards,
                                    std::string_view format) const;
  /// It gives boards on one line each, as `generate` prints them. The one operand is a size, such
  /// as "4x4".
  [[nodiscard]] std::vector<std::string> generate(const Query& query) const;
  /// It tries `query.heuristic` on every state that the start can reach. For sliding tiles the
  /// option "size" may stand in place of a start, and for rules the goal does.
  [[nodiscard]] std::optional<HeuristicFlaw> check_heuristic(const Query& query) const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace puzzlesolve
