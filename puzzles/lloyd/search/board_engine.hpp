// The engines for boards: the plain one, and one whose IDA* subtrees go to a vector kernel.
#pragma once

#include "model/space_engine.hpp"
#include "puzzles/lloyd/heuristics/kinds.hpp"
#include "puzzles/lloyd/kernels/adapters.hpp"
#include "puzzles/lloyd/kernels/instruction_sets.hpp"
#include "puzzles/lloyd/search/any_estimate.hpp"
#include "puzzles/lloyd/search/table_choice.hpp"
#include "support/os/os.hpp"

namespace puzzlesolve::lloyd {

template <class Space, class H, class Adapter>
class KernelSearcher : public detail::PathSearcher<Space, H, MoveFilter> {
 public:
  using Textbook = detail::PathSearcher<Space, H, MoveFilter>;

  KernelSearcher(const detail::IdaTree<Space, H, MoveFilter>& tree, const Adapter& adapter,
                 Budget& budget)
      : Textbook(tree, budget),
        adapter_(adapter),
        weighting_(tree.weighting),
        reservation_(budget.memory()) {}

  detail::SubtreeResult search(const detail::SubtreeJob& job,
                               const detail::KeepGoing& keep_going) override {
    detail::SubtreeResult result = run_kernel(job, keep_going);
    const bool needs_order = !result.in_order && (result.end == detail::SubtreeEnd::goal ||
                                                  result.end == detail::SubtreeEnd::capped);
    if (!needs_order || std::min(result.generated, job.node_cap) > few_nodes) return result;
    // The scheduler would now split its way down to the exact node, but in a subtree this small the
    // textbook search gets there sooner.
    const std::uint64_t cap = std::min(job.node_cap, few_nodes);
    detail::SubtreeResult exact = Textbook::search({job.root, job.bound, cap}, keep_going);
    return exact.end == detail::SubtreeEnd::capped && cap < job.node_cap ? result : exact;
  }

 private:
  static constexpr std::uint64_t few_nodes = 2048;
  using Stack = std::array<std::uint32_t, Adapter::Stacks::size>;

  detail::SubtreeResult run_kernel(const detail::SubtreeJob& job,
                                   const detail::KeepGoing& keep_going) {
    // One stack a thread serves all of a batch's boards.
    auto& stack = os::of_this_thread<Stack>();
    reservation_.set(sizeof(Stack));
    auto& path = this->path();
    path.walk_to(job.root);
    const SubtreeRoot root{path.filter_state(), path.estimate().code,
                           job.bound - weighting_.f(std::ssize(job.root), 0)};
    const auto go_on = [](const void* context, std::uint64_t generated) {
      return (*static_cast<const detail::KeepGoing*>(context))(generated);
    };
    const KernelTally tally = adapter_.search(
        {adapter_.encode(path.state(), root), stack.data(), job.node_cap, go_on, &keep_going});

    if (tally.overflowed) return Textbook::search(job, keep_going);
    detail::SubtreeResult result{
        .in_order = false, .generated = tally.generated, .expanded = tally.expanded};
    if (tally.found_goal) {
      result.end = detail::SubtreeEnd::goal;
    } else if (tally.generated > job.node_cap) {
      result.end = detail::SubtreeEnd::capped;
    } else if (!tally.finished) {
      result.end = detail::SubtreeEnd::abandoned;
    } else if (tally.least_excess > 0) {
      result.next_bound = job.bound + tally.least_excess;
    }
    return result;
  }

  const Adapter& adapter_;
  detail::Weighting weighting_;
  MemoryReservation reservation_;
};

template <class Space, class H, const auto& Rows = algorithms::all>
class BoardEngine : public SpaceEngine<Space, H, MoveFilter, Rows> {
 public:
  using Base = SpaceEngine<Space, H, MoveFilter, Rows>;

  /// With one blank in a plain rectangle, the filter stands in for a table of seen states.
  BoardEngine(const Board& board, H heuristic, const Method& method, MoveFilter filter)
      : Base(Space(board), Space::state_of(board.start), std::move(heuristic), method,
             std::move(filter),
             board.blanks() == 1 &&
                 (board.is_plain_rectangle() || method.prune != Prune::duplicates)) {}

  Solution solve(Context& context) override {
    Solution solution = Base::solve(context);
    solution.statistics.peak_bytes += bytes_of_tables(this->tree().heuristic);
    return solution;
  }
};

template <class Space, class H, class Adapter>
class KernelEngine : public BoardEngine<Space, H, algorithms::only_idastar> {
 public:
  using Base = BoardEngine<Space, H, algorithms::only_idastar>;

  KernelEngine(const Board& board, H heuristic, const Method& method, MoveFilter filter,
               const InstructionSet& set)
      : Base(board, std::move(heuristic), method, std::move(filter)),
        set_(set),
        adapter_(board, this->tree().heuristic, this->tree().filter, this->tree().weighting,
                 *set.kernels) {}

  Solution solve(Context& context) override {
    Solution solution = Base::solve(context);
    solution.kernel = set_.name;
    // A kernel does not follow depths. But where h is 0 at the goal alone, no node within the last
    // bound lies as deep as the goal.
    const bool is_known = solution.solved() && this->tree().weighting.plain() &&
                          solution.method->heuristic != &heuristics::zero;
    solution.statistics.max_depth = is_known ? solution.moves.size() : 0;
    solution.statistics.max_frontier = is_known ? solution.moves.size() + 1 : 0;
    return solution;
  }

  std::unique_ptr<detail::SubtreeSearcher> searcher(Budget& budget) override {
    return std::make_unique<KernelSearcher<Space, H, Adapter>>(this->tree(), adapter_, budget);
  }

 private:
  const InstructionSet& set_;
  Adapter adapter_;
};

/// It makes the engines of one space. An `estimate_for(board)` gives the heuristic towards its
/// goal.
template <class Space>
struct EngineMaker {
  const Board& board;
  const Method& method;
  const MoveFilter& filter;
  Context& context;

  [[nodiscard]] bool may_vectorise() const {
    return method.algorithm->deepens && !context.watch && board.order == directions;
  }
  [[nodiscard]] bool is_unweighted() const { return detail::Weighting(method.weight).plain(); }

  template <class EstimateFor>
  [[nodiscard]] std::unique_ptr<Engine> plain(const EstimateFor& estimate_for) const {
    auto engine = std::make_unique<BoardEngine<Space, decltype(estimate_for(board))>>(
        board, estimate_for(board), method, filter);
    if (method.algorithm == &algorithms::bae && method.heuristic != &heuristics::callers) {
      Board backward = board;
      std::swap(backward.start, backward.goal);
      engine->set_backward_heuristic(estimate_for(backward));
    }
    return engine;
  }

  template <const auto& Rows, class H>
  [[nodiscard]] std::unique_ptr<Engine> compiled_for(H heuristic) const {
    return std::make_unique<BoardEngine<Space, H, Rows>>(board, std::move(heuristic), method,
                                                         filter);
  }

  template <class Adapter, class H>
  [[nodiscard]] std::unique_ptr<Engine> vectorised(H heuristic) const {
    return std::make_unique<KernelEngine<Space, H, Adapter>>(
        board, std::move(heuristic), method, filter, best_instruction_set(context.widest_kernel));
  }

  [[nodiscard]] PatternEstimate tables_for(const Board& one) const {
    return choose_tables(one, tier_of(method.heuristic), context);
  }
};

}  // namespace puzzlesolve::lloyd
