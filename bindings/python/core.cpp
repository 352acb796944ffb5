// The public Solver for Python. puzzlesolve/__init__.py gives it its manners.
#include <nanobind/nanobind.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <csignal>

#include "puzzlesolve/solver.hpp"

namespace puzzlesolve {
namespace {

namespace nb = nanobind;

/// Python's own handler only takes note of Ctrl-C, for when the interpreter next runs. While this
/// lives, the search hears of it too.
class InterruptRelay {
 public:
  explicit InterruptRelay(bool is_main_thread) {
    if (!is_main_thread || in_use) return;
    sigaction(SIGINT, nullptr, &python_action);
    if (python_action.sa_handler == SIG_IGN || python_action.sa_handler == SIG_DFL ||
        (python_action.sa_flags & SA_SIGINFO) != 0)
      return;
    struct sigaction action = python_action;
    action.sa_handler = [](int signal) {
      interrupted = true;
      python_action.sa_handler(signal);
    };
    interrupted = false;
    in_use = is_active_ = sigaction(SIGINT, &action, nullptr) == 0;
  }
  InterruptRelay(const InterruptRelay&) = delete;
  InterruptRelay& operator=(const InterruptRelay&) = delete;

  ~InterruptRelay() {
    if (!is_active_) return;
    sigaction(SIGINT, &python_action, nullptr);
    in_use = false;
  }

  [[nodiscard]] const std::atomic<bool>* flag() const {
    return is_active_ ? &interrupted : nullptr;
  }

 private:
  static inline struct sigaction python_action {};
  static inline std::atomic<bool> interrupted = false;
  static inline bool in_use = false;
  bool is_active_ = false;
};

/// Makes a method of `work(solver, query)` that runs without the interpreter's lock.
template <class Work>
auto unlocked(Work work) {
  return [work](const Solver& solver, Query& query, bool is_main_thread) {
    const InterruptRelay relay(is_main_thread);
    query.cancel = relay.flag();
    const nb::gil_scoped_release others_may_run;
    return std::invoke(work, solver, query);
  };
}

void define(nb::module_& module) {
  using Options = decltype(Query::options);
  nb::class_<Grid>(module, "Grid").def_ro("width", &Grid::width).def_ro("tiles", &Grid::tiles);
  nb::class_<Query>(module, "Query")
      .def(
          "__init__",
          [](Query* query, std::string puzzle, std::vector<std::string> operands, Options options) {
            new (query) Query{.puzzle = std::move(puzzle),
                              .operands = std::move(operands),
                              .options = std::move(options)};
          })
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
