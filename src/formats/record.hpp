// An outcome as named fields, written as a JSON object or a CSV row.
#pragma once

#include "io/output.hpp"
#include "jobs/job.hpp"

namespace puzzlesolve::cli {

struct Field {
  enum class Kind : std::uint8_t { null, text, literal, moves };

  std::string_view name;
  Kind kind = Kind::null;
  std::string value = {};

  /// Empty text is null.
  static Field text(std::string_view name, std::string value);
  static Field number(std::string_view name, std::optional<std::uint64_t> value);
  static Field real(std::string_view name, std::optional<double> value);
};

struct Record {
  const Job& job;
  const Solution& solution;
  Notation notation;
  std::vector<Field> fields;

  /// With the fields that every solve has.
  Record(const Job& solved_job, const Solution& its_solution, Notation move_notation);

  void write_json(Output& output) const;
  void write_csv_header(Output& output) const;
  void write_csv(Output& output) const;
};

/// Why there is no solution, with any hint; or the job's error.
std::string reason_of(const Job& job, const Solution& solution);

/// Passes on the text of `--format moves` in pieces, without the line's end.
void spell_moves(const Puzzle& puzzle, const std::vector<MoveCode>& moves, Notation notation,
                 const WordSink& take);

}  // namespace puzzlesolve::cli
