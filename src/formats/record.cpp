#include "formats/record.hpp"

#include <fmt/format.h>

#include "common/words.hpp"
#include "formats/escaping.hpp"

namespace puzzlesolve::cli {
namespace {

const char* status_of(const Job& job, const Solution& solution) {
  if (!job.puzzle) return "error";
  if (solution.status == Status::limit) return "limit";
  return solution.solved() ? "solved" : "unsolvable";
}

template <class Number>
std::optional<std::uint64_t> number_if(bool known, Number number) {
  return known ? std::optional(static_cast<std::uint64_t>(number)) : std::nullopt;
}

}  // namespace

Field Field::text(std::string_view name, std::string value) {
  const Kind kind = value.empty() ? Kind::null : Kind::text;
  return {name, kind, std::move(value)};
}

Field Field::number(std::string_view name, std::optional<std::uint64_t> value) {
  return value ? Field{name, Kind::literal, std::to_string(*value)} : Field{name};
}

Field Field::real(std::string_view name, std::optional<double> value) {
  return value ? Field{name, Kind::literal,
                       fmt::format("{:.{}f}", *value, *value < 1e-3 && *value > 0 ? 9 : 6)}
               : Field{name};
}

Record::Record(const Job& solved_job, const Solution& its_solution, Notation move_notation)
    : job(solved_job), solution(its_solution), notation(move_notation) {
  const bool solved = solution.solved();
  const Statistics& counts = solution.statistics;
  fields = {
      Field::text("id", job.id),
      Field::text("status", status_of(job, solution)),
      Field::text("reason", reason_of(job, solution)),
      Field::number("length", number_if(solved, solution.length())),
      {"moves", solved ? Field::Kind::moves : Field::Kind::null},
      {"optimal", Field::Kind::literal, solution.optimal ? "true" : "false"},
      Field::number("lower_bound", number_if(job.puzzle && solution.status != Status::unsolvable,
                                             solution.lower_bound)),
      Field::text("algorithm", solution.algorithm),
      Field::text("heuristic", solution.heuristic),
      Field::number("expanded", counts.expanded),
      Field::number("generated", counts.generated),
      Field::real("seconds", counts.seconds),
      Field::real("setup_seconds", solution.setup_seconds),
      Field::number("peak_bytes", counts.peak_bytes)};
}

void Record::write_json(Output& output) const {
  for (const Field& field : fields) {
    output << (&field == fields.data() ? "{\"" : ",\"") << field.name << "\":";
    switch (field.kind) {
      case Field::Kind::null: output << "null"; break;
      case Field::Kind::text: output << json_string(field.value); break;
      case Field::Kind::literal: output << field.value; break;
      case Field::Kind::moves:
        output << "[";
        for (const MoveCode& move : solution.moves) {
          output << (&move == solution.moves.data() ? "\"" : ",\"")
                 << job.puzzle->move_name(move, notation) << "\"";
        }
        output << "]";
    }
  }
  output << "}\n";
}

void Record::write_csv_header(Output& output) const {
  for (const Field& field : fields) output << field.name << (&field == &fields.back() ? "\n" : ",");
}

void Record::write_csv(Output& output) const {
  for (const Field& field : fields) {
    std::string value = field.value;
    if (field.kind == Field::Kind::moves) {
      spell_moves(*job.puzzle, solution.moves, notation,
                  [&](std::string_view piece) { value += piece; });
    }
    output << (field.kind == Field::Kind::literal ? value : csv_field(value))
           << (&field == &fields.back() ? "\n" : ",");
  }
}

std::string reason_of(const Job& job, const Solution& solution) {
  if (!job.puzzle) return job.error;
  const bool has_hint = solution.status == Status::unsolvable && !job.hint.empty();
  return has_hint ? concat(solution.reason, "; ", job.hint) : solution.reason;
}

void spell_moves(const Puzzle& puzzle, const std::vector<MoveCode>& moves, Notation notation,
                 const WordSink& take) {
  for (const MoveCode& move : moves) {
    const std::string name = puzzle.move_name(move, notation);
    if (&move != moves.data() && name.size() > 1) take("; ");
    take(name);
  }
}

}  // namespace puzzlesolve::cli
