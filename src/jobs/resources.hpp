// What all the work of one process shares: threads, limits, memory and tables.
#pragma once

#include "arguments/arguments.hpp"
#include "common/context.hpp"
#include "lloyd/tables/table_store.hpp"

namespace puzzlesolve::cli {

class Resources {
 public:
  /// The defaults depend on the command. Throws InputError.
  explicit Resources(const Arguments& arguments);

  /// For one puzzle, whose clock starts now.
  detail::Monitor make_monitor() { return detail::Monitor(options, &memory); }

  const unsigned threads;
  Options options;
  detail::MemoryBudget memory;
  lloyd::TableStore tables;
};

}  // namespace puzzlesolve::cli
