// Writes each outcome of a solve in the chosen format, and what goes with it on standard error.
#pragma once

#include <string>

#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "formats/record.hpp"
#include "model/puzzle.hpp"

namespace puzzlesolve::cli {

class Reporter {
 public:
  Reporter(const Invocation& invocation, Output& output);

  void report(const Outcome& outcome);
  void finish(bool was_interrupted);

 private:
  void write_result(const Outcome& outcome);
  void write_as_steps(const Outcome& outcome);
  void write_moves_line(const Outcome& outcome);
  void write_asides(const Outcome& outcome) const;
  /// In a batch, a note names its puzzle.
  [[nodiscard]] std::string about(const Outcome& outcome, std::string_view text) const;

  const Invocation& invocation_;
  Output& output_;
  Format format_;
  bool batch_;
  RecordWriter records_;
  bool started_ = false;
};

std::string advice_after_limit(const Request& request, const Puzzle& puzzle,
                               const Solution& solution);
/// It gives a sentence to append, if there is any.
std::string advice_without_proof(const Request& request);

}  // namespace puzzlesolve::cli
