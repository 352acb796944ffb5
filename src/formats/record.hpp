// Outcomes as named fields, written as JSON lines or as CSV.
#pragma once

#include "formats/json.hpp"
#include "model/source.hpp"

namespace puzzlesolve {

class RecordWriter {
 public:
  RecordWriter(Writer& output, bool as_json, Notation notation)
      : output_(output), as_json_(as_json), notation_(notation) {}

  /// These may call the functions below, for the fields that only some commands have. Released
  /// fields keep their places, so newer ones come last.
  struct MoreFields {
    std::function<void()> before_start;
    std::function<void()> before_metric;
    std::function<void()> last;
  };
  void write(const Job& job, const Solution& solution, const MoreFields& more = {});
  /// A CSV file has its header even if it has no rows.
  void finish();

  /// Empty text is null.
  void text(std::string_view name, std::string_view value);
  void number(std::string_view name, std::optional<std::uint64_t> value);
  void real(std::string_view name, std::optional<double> value);

 private:
  void write_line(const Job& job, const Solution& solution, const MoreFields& more);
  void literal(std::string_view name, std::string_view value);
  void moves(const Job& job, const Solution& solution);
  /// It returns whether the field's value is to follow.
  bool begin_field(std::string_view name);

  Writer& output_;
  bool as_json_;
  Notation notation_;
  bool in_header_ = !as_json_;
  bool at_line_start_ = true;
  std::optional<JsonWriter> json_;
};

/// It gives why there is no solution, with any hint; or the job's error.
std::string reason_of(const Job& job, const Solution& solution);

}  // namespace puzzlesolve
