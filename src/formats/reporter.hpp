// Writes each outcome of a solve in the chosen format, and what goes with it on standard error.
#pragma once

#include "arguments/arguments.hpp"
#include "io/output.hpp"
#include "jobs/job.hpp"

namespace puzzlesolve::cli {

class Reporter {
 public:
  /// Throws InputError.
  Reporter(const Arguments& arguments, const Method& method, Output& output);

  void report(const Outcome& outcome);
  /// A CSV file has its header even if it has no rows.
  void finish();

 private:
  void write_result(const Outcome& outcome);
  void write_as_steps(const Outcome& outcome);
  void write_moves(const Outcome& outcome);
  void write_asides(const Outcome& outcome) const;
  void note(const Outcome& outcome, std::string_view text) const;

  Output& output_;
  Method method_;
  std::string_view format_;
  bool format_chosen_;
  Notation notation_;
  bool batch_;
  bool explains_;
  bool shows_statistics_;
  bool checkpoints_;
  bool is_board_;
  bool started_ = false;
};

/// What --stats prints, and what follows a limit.
std::string statistics_line(const Solution& solution);

}  // namespace puzzlesolve::cli
