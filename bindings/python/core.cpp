// The public Solver for Python. puzzlesolve/__init__.py gives it its manners.
#include <nanobind/nanobind.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <exception>
#include <thread>

#include "puzzlesolve/solver.hpp"

namespace puzzlesolve {
namespace {

namespace nb = nanobind;

/// Python only takes note of a signal, and runs its handler when the main thread next looks. While
/// this lives, the search looks for it. A handler that raises ends the search.
class SignalWatch {
 public:
  explicit SignalWatch(Query& query) {
    query.cancel = &has_raised_;
    query.on_progress = [this](const Progress&) { run_handlers(); };
  }

  void rethrow() const {
    if (raised_) std::rethrow_exception(raised_);
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// Taking the interpreter's lock may mean waiting for another thread.
  static constexpr std::chrono::milliseconds interval{50};

  void run_handlers() {
    if (std::this_thread::get_id() != main_thread_ || has_raised_ || Clock::now() < next_look_)
      return;
    const nb::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0) {
      raised_ = std::make_exception_ptr(nb::python_error());
      has_raised_ = true;
    }
    next_look_ = Clock::now() + interval;
  }

  std::thread::id main_thread_ = std::this_thread::get_id();
  Clock::time_point next_look_ = Clock::now() + interval;
  std::atomic<bool> has_raised_ = false;
  std::exception_ptr raised_;
};

/// A thread that asks for the lock back while the interpreter shuts down is killed in the middle of
/// C++ code. So the calls of daemon threads are ended first, with a SystemExit.
class OtherThreadsCall {
 public:
  explicit OtherThreadsCall(Query& query) {
    rethrow();
    query.cancel = &is_exiting;
    ++under_way;
  }
  OtherThreadsCall(const OtherThreadsCall&) = delete;
  OtherThreadsCall& operator=(const OtherThreadsCall&) = delete;
  ~OtherThreadsCall() { --under_way; }

  static void rethrow() {
    if (!is_exiting) return;
    PyErr_SetNone(PyExc_SystemExit);
    throw nb::python_error();
  }

  static void end_all() {
    is_exiting = true;
    const nb::gil_scoped_release others_may_end;
    while (under_way > 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }

 private:
  static inline std::atomic<bool> is_exiting = false;
  static inline std::atomic<int> under_way = 0;
};

/// What the `Watch` has to raise comes before the result, or the error, of the call that it ended.
template <class Watch, class Work>
auto watched(const Work& work, const Solver& solver, Query& query) {
  Watch watch(query);
  std::optional<std::invoke_result_t<Work, const Solver&, Query&>> result;
  try {
    const nb::gil_scoped_release others_may_run;
    result.emplace(std::invoke(work, solver, query));
  } catch (const std::runtime_error&) {
    watch.rethrow();
    throw;
  }
  watch.rethrow();
  return std::move(*result);
}

/// Makes a method of `work(solver, query)` that runs without the interpreter's lock.
template <class Work>
auto unlocked(Work work) {
  return [work](const Solver& solver, Query& query, bool is_main_thread) {
    return is_main_thread ? watched<SignalWatch>(work, solver, query)
                          : watched<OtherThreadsCall>(work, solver, query);
  };
}

void define(nb::module_& module) {
  nb::set_leak_warnings(false);  // a daemon thread keeps its objects to the end
  module.def("end_other_threads_calls", &OtherThreadsCall::end_all);
  using Options = decltype(Query::options);
  nb::class_<Grid>(module, "Grid")
      .def("__init__",
           [](Grid* grid, int width, std::vector<std::string> labels) {
             new (grid) Grid{width, {}, std::move(labels)};
           })
      .def_ro("width", &Grid::width)
      .def_ro("tiles", &Grid::tiles);
  nb::class_<Query>(module, "Query")
      .def(
          "__init__",
          [](Query* query, std::string puzzle, std::vector<std::string> operands, Options options) {
            new (query) Query{.puzzle = std::move(puzzle),
                              .operands = std::move(operands),
                              .options = std::move(options)};
          })
      .def_rw("board", &Query::board)
      .def_rw("goal", &Query::goal)
      .def("use", [](Query& query, std::function<double(int, std::vector<int>)> function,
                     bool is_admissible) {
        query.heuristic = [function = std::move(function)](const Grid& grid) {
          return function(grid.width, grid.tiles);
        };
        query.is_admissible = is_admissible;
      });
  nb::class_<Answer>(module, "Answer").def_ro("notes", &Answer::notes).def("text", &Answer::text);
  nb::class_<HeuristicFlaw>(module, "Flaw")
      .def_ro("board", &HeuristicFlaw::board)
      .def_ro("estimate", &HeuristicFlaw::estimate)
      .def_ro("distance", &HeuristicFlaw::distance)
      .def_ro("neighbour", &HeuristicFlaw::neighbour)
      .def_ro("neighbour_estimate", &HeuristicFlaw::neighbour_estimate);
  nb::class_<Solver>(module, "Solver")
      .def(
          "__init__",
          [](Solver* solver, unsigned threads, std::uint64_t bytes,
             std::optional<std::string> cache) {
            new (solver) Solver({threads, bytes, std::move(cache)});
          },
          nb::arg(), nb::arg(), nb::arg().none())
      .def("solve", unlocked(&Solver::solve))
      .def("solve_each", unlocked([](const Solver& solver, const Query& query) {
             std::vector<Answer> answers;
             solver.solve_each(query, [&](Answer answer) { answers.push_back(std::move(answer)); });
             return answers;
           }))
      .def("generate", unlocked(&Solver::generate))
      .def("check_heuristic", unlocked(&Solver::check_heuristic));
}

}  // namespace
}  // namespace puzzlesolve

NB_MODULE(_core, module) { puzzlesolve::define(module); }  // NOLINT: nanobind's macro
