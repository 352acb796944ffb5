// Random puzzles, and a way to write them in each form. Nothing here comes from the readers.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "support/random.hpp"

namespace puzzlesolve::testing {

/// What a puzzle consists of: each tile or value in its place, and each piece with its cells.
using Facts = std::set<std::string>;

struct Written {
  /// Each word stands between ‹ and ›, so that a test can change one.
  std::string marked;
  Facts facts;
};

struct FormWriter {
  std::string form;
  std::string command;
  std::function<Written(Random&)> write;
};

/// For every form of a board or a start.
std::vector<FormWriter> form_writers();

std::string unmarked(std::string marked);

/// With one word deleted, doubled or changed.
std::string with_slip(const std::string& marked, Random& random);

}  // namespace puzzlesolve::testing
