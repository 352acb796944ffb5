#include "jobs/remote.hpp"

#include "arguments/settings.hpp"
#include "common/errors.hpp"
#include "common/words.hpp"
#include "io/signals.hpp"
#include "jobs/encodings.hpp"
#include "lloyd/lloyd.hpp"

namespace puzzlesolve::cli {
namespace {

enum class Request : std::uint8_t { subtree, board };

class Server {
 public:
  explicit Server(const Arguments& arguments)
      : method_(read_method(arguments)),
        explains_(arguments.has("explain")),
        resources_(arguments),
        idle_cores_(static_cast<int>(resources_.threads)),
        // The leader keeps the time and counts the nodes.
        subtree_monitor_({.cancel = &stop_requested}, &resources_.memory) {
    resources_.options.on_progress = nullptr;
  }

  [[nodiscard]] unsigned threads() const { return resources_.threads; }

  std::string answer(const std::string& request) {
    ByteReader reader(request);
    Request kind{};
    std::string identity;
    unsigned rung = 0;
    reader(kind, identity, rung);
    ByteWriter writer;
    if (kind == Request::board) {
      const Solution solution = solve(identity, rung);
      code_solution(writer, solution);
    } else {
      detail::SubtreeJob job;
      code_subtree_job(reader, job);
      const detail::SubtreeResult result = search(identity, rung, job);
      code_subtree_result(writer, result);
    }
    return writer.bytes();
  }

 private:
  std::unique_ptr<Puzzle> puzzle_of(const std::string& identity) {
    return lloyd::make_puzzle(lloyd::board_from_identity(identity), resources_.tables);
  }

  Solution solve(const std::string& identity, unsigned rung) {
    detail::Monitor monitor = resources_.make_monitor();
    Context context{monitor, resources_.threads, &idle_cores_, explains_};
    context.from.rung = rung;
    --idle_cores_;
    Solution solution = puzzle_of(identity)->solve(method_, context);
    ++idle_cores_;
    return solution;
  }

  /// A thread keeps its searcher for as long as the requests are for one board and rung.
  detail::SubtreeResult search(const std::string& identity, unsigned rung,
                               const detail::SubtreeJob& job) {
    struct Bench {
      std::pair<std::string, unsigned> purpose;
      std::unique_ptr<Engine> engine;
      std::unique_ptr<detail::SubtreeSearcher> searcher;
    };
    thread_local Bench bench;
    detail::SubtreeResult result{.end = detail::SubtreeEnd::abandoned};
    const Stop stop = detail::until_stopped([&] {
      if (bench.purpose != std::pair(identity, rung)) {
        Context context{subtree_monitor_};
        bench.searcher.reset();
        bench.engine = puzzle_of(identity)->engine(method_, rung, context);
        bench.searcher = bench.engine->searcher(subtree_monitor_);
        bench.purpose = {identity, rung};
      }
      result = bench.searcher->search(job, [](std::uint64_t) { return !stop_requested; });
    });
    if (stop == Stop::memory) throw SystemError("there is not enough memory for the tables");
    return result;
  }

  Method method_;
  bool explains_;
  Resources resources_;
  std::atomic<int> idle_cores_;
  detail::Monitor subtree_monitor_;
};

}  // namespace

void lend_cluster(Cluster& cluster, const Puzzle& puzzle, Context& context) {
  // Each remote thread has more subtrees waiting, so that it never waits for a message.
  constexpr unsigned slots_per_thread = 4;
  context.remote_slots = slots_per_thread * cluster.remote_threads();
  context.search_remotely = [&cluster, identity = puzzle.identity()](unsigned rung,
                                                                     const detail::SubtreeJob& job,
                                                                     const detail::Pulse& pulse) {
    ByteWriter writer;
    code_subtree_job(writer(Request::subtree, identity, rung), job);
    detail::SubtreeResult result{.end = detail::SubtreeEnd::abandoned};
    if (const auto answer = cluster.call(writer.bytes(), [&] { return pulse(0); })) {
      ByteReader reader(*answer);
      code_subtree_result(reader, result);
    }
    return result;
  };
}

Solution solve_remotely(Cluster& cluster, const Puzzle& puzzle, unsigned first_rung) {
  const std::string request = ByteWriter()(Request::board, puzzle.identity(), first_rung).bytes();
  Solution solution;
  if (const auto answer = cluster.call(request, [] { return !stop_requested; })) {
    ByteReader reader(*answer);
    code_solution(reader, solution);
  } else {
    solution.give_up(Stop::cancelled);
  }
  return solution;
}

unsigned threads_to_offer(const std::vector<std::string>& words) {
  try {
    const Arguments arguments(words);
    if (arguments.command == nullptr || arguments.command->name != "lloyd" || arguments.has("help"))
      return 0;
    return Server(arguments).threads();
  } catch (const InputError&) {
    return 0;
  }
}

void serve_requests(Cluster& cluster, const std::vector<std::string>& words) {
  if (threads_to_offer(words) == 0) return cluster.serve(nullptr);
  Server server{Arguments(words)};
  cluster.serve([&](const std::string& request) { return server.answer(request); });
}

}  // namespace puzzlesolve::cli
