// The public Solver for Python. The package beside it gives it its manners.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "python_space.hpp"

namespace puzzlesolve::python {
namespace {

using Boards = std::vector<std::variant<std::string, Grid>>;
using BoardArray = nb::ndarray<const std::int64_t, nb::ndim<3>, nb::c_contig, nb::device::cpu>;

/// These are every state of a space, row by row, and then the distance of each.
struct StateList {
  std::string json;
  int width = 0;
  std::vector<std::int32_t> tiles = {};
  std::vector<Cost> distances = {};
};

template <class Item>
nb::bytearray bytes_of(const std::vector<Item>& items) {
  return nb::bytearray(items.data(), items.size() * sizeof(Item));
}

std::vector<Answer> solve_boards(const Solver& solver, const Query& query, const Boards& boards) {
  std::vector<Answer> answers;
  answers.reserve(boards.size());
  solver.solve_many(query, boards, [&](Answer answer) { answers.push_back(std::move(answer)); });
  return answers;
}

/// Grids of one row are flat lists.
Boards boards_in(const BoardArray& array) {
  const std::size_t cells = array.shape(1) * array.shape(2);
  Boards boards;
  boards.reserve(array.shape(0));
  for (std::size_t index = 0; index < array.shape(0); ++index) {
    Grid grid{array.shape(1) == 1 ? 0 : static_cast<int>(array.shape(2)), {}};
    grid.labels.reserve(cells);
    for (std::size_t cell = 0; cell < cells; ++cell)
      grid.labels.push_back(std::to_string(array.data()[index * cells + cell]));
    boards.emplace_back(std::move(grid));
  }
  return boards;
}

StateList list_states(const Solver& solver, const Query& query) {
  StateList list;
  list.json = solver.explore(query, [&](const Grid& grid, Cost distance) {
    list.width = grid.width;
    list.tiles.insert(list.tiles.end(), grid.tiles.begin(), grid.tiles.end());
    list.distances.push_back(distance);
  });
  return list;
}

void define_questions(nb::module_& module) {
  using Options = decltype(Query::options);
  nb::class_<Grid>(module, "Grid")
      .def("__init__",
           [](Grid* grid, int width, std::vector<std::string> labels) {
             new (grid) Grid{width, {}, std::move(labels)};
           })
      .def_ro("width", &Grid::width)
      .def_ro("tiles", &Grid::tiles)
      .def_ro("labels", &Grid::labels)
      .def_ro("names", &Grid::names);
  nb::class_<PythonSpace>(module, "Space")
      .def(nb::init<const nb::object&, nb::object, nb::object>(), nb::arg().none(), nb::arg(),
           nb::arg())
      .def("state", &PythonSpace::state)
      .def("move_between", &PythonSpace::move_between);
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
      .def_rw("is_admissible", &Query::is_admissible)
      .def("use",
           [](Query& query, std::string name, std::function<double(Grid)> function) {
             query.named_heuristics.emplace_back(std::move(name), std::move(function));
           })
      .def("search",
           [](Query& query, const std::shared_ptr<PythonSpace>& space) { query.space = space; })
      .def("use_on_space", [](Query& query, std::string name, const nb::object& heuristic) {
        const auto space = std::static_pointer_cast<PythonSpace>(query.space);
        query.named_heuristics.emplace_back(std::move(name), [space, heuristic](const Grid& grid) {
          return space->estimate(heuristic, grid.tiles[0]);
        });
      });
}

void define_answers(nb::module_& module) {
  nb::class_<Answer>(module, "Answer")
      .def_ro("notes", &Answer::notes)
      .def_ro("states", &Answer::states)
      .def("grids", &Answer::grids)
      .def("text", &Answer::text);
  nb::class_<HeuristicFlaw>(module, "Flaw")
      .def_ro("board", &HeuristicFlaw::board)
      .def_ro("estimate", &HeuristicFlaw::estimate)
      .def_ro("distance", &HeuristicFlaw::distance)
      .def_ro("neighbour", &HeuristicFlaw::neighbour)
      .def_ro("neighbour_estimate", &HeuristicFlaw::neighbour_estimate);
  nb::class_<StateList>(module, "StateList")
      .def_ro("json", &StateList::json)
      .def_ro("width", &StateList::width)
      .def("tiles", [](const StateList& list) { return bytes_of(list.tiles); })
      .def("distances", [](const StateList& list) { return bytes_of(list.distances); });
}

void define_solver(nb::module_& module) {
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
      .def("solve_many", unlocked<const Boards&>(solve_boards))
      .def("solve_array", unlocked<const BoardArray&>([](const Solver& solver, const Query& query,
                                                         const BoardArray& array) {
             return solve_boards(solver, query, boards_in(array));
           }))
      .def("compare", unlocked([](const Solver& solver, const Query& query) {
             return solver.compare(query, "json");
           }))
      .def("compare_many", unlocked<const Boards&>(
                               [](const Solver& solver, const Query& query, const Boards& boards) {
                                 return solver.compare(query, boards, "json");
                               }))
      .def("verify", unlocked([](const Solver& solver, const Query& query) {
             return solver.verify(query).json;
           }))
      .def("explore",
           unlocked([](const Solver& solver, const Query& query) { return solver.explore(query); }))
      .def("list_states", unlocked(list_states))
      .def("generate", unlocked(&Solver::generate))
      .def("check_heuristic", unlocked(&Solver::check_heuristic));
}

void define(nb::module_& module) {
  nb::set_leak_warnings(false);  // a daemon thread keeps its objects to the end
  module.def("end_other_threads_calls", &OtherThreadsCall::end_all);
  define_questions(module);
  define_answers(module);
  define_solver(module);
}

}  // namespace
}  // namespace puzzlesolve::python

NB_MODULE(_core, module) { puzzlesolve::python::define(module); }  // NOLINT: nanobind's macro
