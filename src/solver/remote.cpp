#include "solver/remote.hpp"

#include "model/algorithms.hpp"
#include "solver/checkpoint_v1.hpp"
#include "support/errors.hpp"

namespace puzzlesolve {
namespace {

using checkpoint_v1::code_resume_point;
using checkpoint_v1::code_solution;
using detail::SubtreeEnd;
using detail::SubtreeJob;
using detail::SubtreeResult;

enum class Errand : std::uint8_t { subtree, puzzle };

template <class Coder, class JobType>
void code_subtree_job(Coder& coder, JobType& job) {
  coder(job.root, job.bound, job.node_cap);
}

template <class Coder, class ResultType>
void code_subtree_result(Coder& coder, ResultType& result) {
  coder(result.end, result.in_order, result.generated, result.expanded, result.next_bound,
        result.to_goal, result.deepest);
}

std::string full_name(const HeuristicKind& heuristic) {
  return format_text("{} {}", heuristic.name, heuristic.options);
}

class Server {
 public:
  Server(const PuzzleKind& kind, const PuzzleSource& source, Request request, Resources& resources)
      : kind_(kind),
        source_(source),
        request_(std::move(request)),
        resources_(resources),
        idle_cores_(static_cast<int>(resources.settings.threads)),
        whole_({}, &resources.memory) {}

  std::string answer(std::string_view message) {
    ByteReader reader(message);
    Errand errand{};
    reader(errand);
    return errand == Errand::puzzle ? solve(reader) : search(reader);
  }

  void stop() { whole_.cancel(); }

 private:
  /// It is long enough to repay the messages, and short enough to leave no rank idle for long.
  static constexpr double seconds_alone = 0.25;

  std::string solve(ByteReader& reader) {
    std::string identity;
    ResumePoint point;
    code_resume_point(reader(identity), point);
    const std::unique_ptr<Puzzle> puzzle = source_.from_identity(identity);
    Budget budget({.limits = request_.limits}, &resources_.memory, &whole_);
    Task task{*puzzle, request_, {budget, resources_}, point};
    task.context.setup.idle_cores = &idle_cores_;
    task.context.setup.position_seconds = seconds_alone;
    task.save = [&, since = budget.seconds_used()](const ResumePoint& reached) {
      point = reached;
      if (budget.seconds_used() >= since + seconds_alone) budget.cancel();
    };
    --idle_cores_;
    const Solution solution = task.run();
    ++idle_cores_;
    ByteWriter writer;
    code_solution(writer, solution);
    checkpoint_v1::code_depths(writer, solution);
    code_resume_point(writer, point);
    return writer.bytes();
  }

  /// A thread keeps its searcher for as long as the requests are for one search. The leader keeps
  /// the time and counts the nodes.
  std::string search(ByteReader& reader) {
    struct Bench {
      std::string purpose;
      std::unique_ptr<Puzzle> puzzle;
      std::unique_ptr<Engine> engine;
      std::unique_ptr<detail::SubtreeSearcher> searcher;
    };
    thread_local Bench bench;
    std::string purpose;
    SubtreeJob job;
    code_subtree_job(reader(purpose), job);
    SubtreeResult result{.end = SubtreeEnd::abandoned};
    const Stop stop = until_stopped([&] {
      if (bench.purpose != purpose) {
        std::string identity;
        const Method method = read_purpose(purpose, identity);
        Context context{.budget = whole_,
                        .resources = resources_,
                        .widest_kernel = request_.widest_kernel.value_or(VectorUnit::avx512)};
        bench.searcher.reset();
        bench.puzzle = source_.from_identity(identity);
        bench.engine = bench.puzzle->engine(method, context);
        bench.searcher = bench.engine->searcher(whole_);
        bench.purpose = purpose;
      }
      result =
          bench.searcher->search(job, [this](std::uint64_t) { return whole_.due() == Stop::none; });
    });
    if (stop == Stop::memory)
      throw SystemError("there is not enough memory for the search's tables");
    ByteWriter writer;
    code_subtree_result(writer, result);
    return writer.bytes();
  }

  [[nodiscard]] Method read_purpose(std::string_view purpose, std::string& identity) const {
    std::string heuristic;
    Prune prune{};
    ByteReader{purpose}(identity, heuristic, prune);
    const auto is_meant = [&](const HeuristicKind* kind) { return full_name(*kind) == heuristic; };
    return {&algorithms::idastar,
            *std::find_if(kind_.heuristics.begin(), kind_.heuristics.end(), is_meant), prune,
            request_.method.weight};
  }

  const PuzzleKind& kind_;
  const PuzzleSource& source_;
  Request request_;
  Resources& resources_;
  std::atomic<int> idle_cores_;
  Budget whole_;
};

}  // namespace

void OtherRanks::lend(const Puzzle& puzzle, const Method& method, detail::IdaSetup& setup,
                      std::atomic<std::uint64_t>& nodes) {
  setup.remote_slots = slots_per_thread * threads();
  setup.idle_slots = &idle_slots_;
  // A search that can be cut up and names no pruning skips only the parent.
  const std::string purpose = ByteWriter()(puzzle.identity(), full_name(*method.heuristic),
                                           method.prune.value_or(Prune::parent))
                                  .bytes();
  setup.search_remotely = [this, purpose, &nodes](const SubtreeJob& job,
                                                  const detail::KeepGoing& keep_going) {
    ByteWriter writer;
    code_subtree_job(writer(Errand::subtree, purpose), job);
    SubtreeResult result{.end = SubtreeEnd::abandoned};
    if (const auto answer = cluster_.call(writer.bytes(), [&] { return keep_going(0); })) {
      ByteReader reader(*answer);
      code_subtree_result(reader, result);
      nodes += result.generated;
    }
    return result;
  };
}

Solution OtherRanks::solve(Task& task) {
  const Budget& budget = task.context.budget;
  ByteWriter writer;
  code_resume_point(writer(Errand::puzzle, task.puzzle.identity()), task.from);
  idle_slots_ -= slots_per_thread;
  const auto answer =
      cluster_.call(writer.bytes(), [&] { return budget.due() != Stop::cancelled; });
  idle_slots_ += slots_per_thread;
  Solution begun;
  if (!answer) {
    begun.give_up(Stop::cancelled);
    return begun;
  }
  ByteReader reader(*answer);
  code_solution(reader, begun);
  checkpoint_v1::code_depths(reader, begun);
  code_resume_point(reader, task.from);
  begun.remote_nodes = begun.statistics.generated;
  if (task.save && begun.status == Status::limit) task.save(task.from);
  if (begun.stop != Stop::cancelled) return begun;

  task.context.setup.leads_remotely = true;
  --idle_slots_;
  Solution solution = task.run();
  ++idle_slots_;
  solution.statistics.seconds += begun.statistics.seconds;
  solution.setup_seconds += begun.setup_seconds;
  solution.remote_nodes += begun.remote_nodes;
  return solution;
}

void serve_leader(Cluster& cluster, const PuzzleKind& kind, const PuzzleSource& source,
                  Request request, Resources& resources) {
  Server server(kind, source, std::move(request), resources);
  cluster.serve([&](const std::string& message) { return server.answer(message); },
                [&] { server.stop(); });
}

}  // namespace puzzlesolve
