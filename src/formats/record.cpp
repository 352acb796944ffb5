#include "formats/record.hpp"

#include "model/moves/written_moves.hpp"

namespace puzzlesolve {
namespace {

const char* status_of(const Job& job, const Solution& solution) {
  if (!job.puzzle) return job.stop == Stop::none ? "error" : "limit";
  if (solution.status == Status::limit) return "limit";
  return solution.solved() ? "solved" : "unsolvable";
}

std::optional<std::uint64_t> number_if(bool known, Cost number) {
  return known ? std::optional(static_cast<std::uint64_t>(number)) : std::nullopt;
}

}  // namespace

void RecordWriter::write(const Job& job, const Solution& solution, const MoreFields& more) {
  if (in_header_) write_line(job, solution, more);
  write_line(job, solution, more);
}

void RecordWriter::finish() {
  if (in_header_) write_line({}, {}, {});
}

void RecordWriter::write_line(const Job& job, const Solution& solution, const MoreFields& more) {
  const Statistics& counts = solution.statistics;
  if (as_json_) json_.emplace(output_).open("{");
  at_line_start_ = true;
  text("id", job.id);
  text("status", status_of(job, solution));
  text("reason", reason_of(job, solution));
  number("length", number_if(solution.solved(), solution.length()));
  moves(job, solution);
  literal("optimal", solution.optimal ? "true" : "false");
  number("lower_bound",
         number_if(job.puzzle && solution.status != Status::unsolvable, solution.lower_bound));
  text("algorithm", solution.algorithm);
  text("heuristic", solution.heuristic);
  number("expanded", counts.expanded);
  number("generated", counts.generated);
  real("seconds", counts.seconds);
  real("setup_seconds", solution.setup_seconds);
  number("peak_bytes", counts.peak_bytes);
  if (more.before_start) more.before_start();
  text("start", job.puzzle ? job.puzzle->wording().start() : "");
  text("goal", job.puzzle ? job.puzzle->wording().goal() : "");
  number("cost", number_if(solution.solved(), solution.cost));
  const bool knows_depths = counts.max_depth > 0 || counts.generated == 0;
  number("max_frontier", knows_depths ? std::optional(counts.max_frontier) : std::nullopt);
  number("max_depth", knows_depths ? std::optional(counts.max_depth) : std::nullopt);
  if (more.before_metric) more.before_metric();
  if (!job.metric.empty()) text("metric", job.metric);
  if (!job.variant.empty() || !json_) text("variant", job.variant);
  if (more.last) more.last();
  if (json_) json_->close("}");
  output_ << "\n";
  in_header_ = false;
}

bool RecordWriter::begin_field(std::string_view name) {
  if (json_) {
    json_->key(name);
  } else {
    output_ << (std::exchange(at_line_start_, false) ? "" : ",") << (in_header_ ? name : "");
  }
  return !in_header_;
}

void RecordWriter::literal(std::string_view name, std::string_view value) {
  if (!begin_field(name)) return;
  if (json_) {
    json_->literal(value.empty() ? "null" : value);
  } else {
    output_ << value;
  }
}

void RecordWriter::text(std::string_view name, std::string_view value) {
  if (value.empty() || !json_) return literal(name, csv_field(value));
  json_->field(name, value);
}

void RecordWriter::number(std::string_view name, std::optional<std::uint64_t> value) {
  const fmt::format_int digits(value.value_or(0));
  literal(name, {digits.data(), value ? digits.size() : 0});
}

void RecordWriter::real(std::string_view name, std::optional<double> value) {
  literal(name, value ? format_text("{:.{}f}", *value, *value < 1e-3 && *value > 0 ? 9 : 6) : "");
}

void RecordWriter::moves(const Job& job, const Solution& solution) {
  if (!solution.solved()) return literal("moves", "");
  if (!begin_field("moves")) return;
  if (json_) {
    json_->open("[");
    MoveNamer namer(*job.puzzle, notation_);
    for (const MoveCode move : solution.moves) json_->value(namer.next(move));
    json_->close("]");
  } else if (job.puzzle->wording().names_moves_by_state(notation_)) {
    TextWriter line;
    write_moves(*job.puzzle, solution.moves, notation_, line);
    output_ << csv_field(line.take());
  } else if (!solution.moves.empty()) {
    // The line may be huge, and its beginning shows what guards it needs.
    const std::string first = job.puzzle->wording().move_name(solution.moves[0], notation_);
    const auto [before, after] =
        csv_guards(first + std::string(solution.length() > 1 ? separator_before(first) : ""));
    output_ << before;
    write_moves(*job.puzzle, solution.moves, notation_, output_);
    output_ << after;
  }
}

std::string reason_of(const Job& job, const Solution& solution) {
  if (!job.puzzle) return job.error;
  const bool has_hint = solution.status == Status::unsolvable && !job.hint.empty();
  return has_hint ? format_text("{}; {}", solution.reason, job.hint) : solution.reason;
}

}  // namespace puzzlesolve
