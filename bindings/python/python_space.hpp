// A space whose states and rules are Python's. The interpreter's lock is held throughout.
#pragma once

#include <nanobind/nanobind.h>

#include <cmath>

#include "watched_call.hpp"

namespace puzzlesolve::python {

class PythonSpace : public NumberedSpace {
 public:
  PythonSpace(const nb::object& start, nb::object successors, nb::object is_goal)
      : successors_(std::move(successors)), is_goal_(std::move(is_goal)) {
    number_of(start);
  }

  [[nodiscard]] const nb::object& state(std::uint32_t number) const { return states_.at(number); }

  std::vector<Edge> successors(std::uint32_t from) override {
    std::vector<Edge> edges;
    edges.reserve(8);
    for_each_successor(from, [&](nb::handle /*move*/, Edge edge) { edges.push_back(edge); });
    return edges;
  }

  bool is_goal(std::uint32_t number) override {
    const int truth = PyObject_IsTrue(call(is_goal_, number).ptr());
    if (truth < 0) throw nb::python_error();
    return truth != 0;
  }

  double estimate(const nb::object& heuristic, std::uint32_t number) const {
    return as_real(call(heuristic, number));
  }

  /// It gives the cheapest move between the two.
  nb::object move_between(std::uint32_t from, std::uint32_t to) {
    nb::object best = nb::none();
    std::optional<Cost> cheapest;
    for_each_successor(from, [&](nb::handle move, Edge edge) {
      if (edge.state != to || (cheapest && *cheapest <= edge.cost)) return;
      cheapest = edge.cost;
      best = nb::borrow(move);
    });
    return best;
  }

  std::string state_name(std::uint32_t number) override { return nb::str(state(number)).c_str(); }
  std::string move_name(std::uint32_t from, std::uint32_t to) override {
    return nb::str(move_between(from, to)).c_str();
  }

 private:
  static nb::object owned(PyObject* result) {
    if (result == nullptr) throw nb::python_error();
    return nb::steal(result);
  }

  static double as_real(nb::handle number) {
    const double real = PyFloat_AsDouble(number.ptr());
    if (real == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
    return real;
  }

  [[nodiscard]] nb::object call(const nb::object& function, std::uint32_t number) const {
    return owned(PyObject_CallOneArg(function.ptr(), states_[number].ptr()));
  }

  std::uint32_t number_of(nb::handle state) {
    if (!next_number_.is_valid()) next_number_ = nb::int_(states_.size());
    PyObject* const number = PyDict_SetDefault(numbers_.ptr(), state.ptr(), next_number_.ptr());
    if (number == nullptr) throw nb::python_error();
    if (number == next_number_.ptr()) {
      states_.push_back(nb::borrow(state));
      next_number_.reset();
    }
    return static_cast<std::uint32_t>(PyLong_AsUnsignedLong(number));
  }

  [[nodiscard]] Cost cost_in(nb::handle given) const {
    constexpr double dearest = 1e9;
    const double cost = as_real(given);
    if (cost < 0 || cost > dearest || cost != std::floor(cost))
      throw std::invalid_argument(
          std::string("a move's cost must be a whole number from 0 to 1,000,000,000, not ") +
          nb::repr(given).c_str() + "; multiply fractions by 1000, say, and round them");
    if (!has_costs) throw CostsFound();
    return static_cast<Cost>(cost);
  }

  template <class Visit>
  void for_each_successor(std::uint32_t from, const Visit& visit) {
    for (const nb::handle item : call(successors_, from)) {
      const bool is_list = PyTuple_Check(item.ptr()) != 0 || PyList_Check(item.ptr()) != 0;
      const Py_ssize_t size = is_list ? PySequence_Fast_GET_SIZE(item.ptr()) : 0;
      if (size != 2 && size != 3) {
        PyErr_Format(PyExc_TypeError,
                     "successors must yield (move, state) or (move, state, cost), not %R",
                     item.ptr());
        throw nb::python_error();
      }
      PyObject** const parts = PySequence_Fast_ITEMS(item.ptr());
      visit(parts[0], Edge{number_of(parts[1]), size == 3 ? cost_in(parts[2]) : 1});
    }
  }

  nb::object successors_;
  nb::object is_goal_;
  nb::dict numbers_;
  nb::object next_number_;
  std::vector<nb::object> states_;
};

}  // namespace puzzlesolve::python
