#include "model/source.hpp"

#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve {

void expect_operands(const std::vector<std::string>& operands, std::size_t least, std::size_t most,
                     std::string_view form) {
  if (operands.size() >= least && operands.size() <= most) return;
  throw InputError(format_text("{}; the form is: {}",
                               operands.size() < least
                                   ? "too few operands"
                                   : "one operand too many, " + in_quotes(operands[most]),
                               form));
}

Flag cost_flag(std::string_view name, std::string_view help, bool& is_chosen) {
  return {"cost",
          format_text("unit|{}", name),
          action::reading,
          Topic::method,
          help,
          [&is_chosen](const FlagValue& value) { is_chosen = value.choice() == 1; }};
}

void PuzzleSource::give_grids(const std::optional<input::GivenCells>& start,
                              const std::optional<input::GivenCells>& goal) {
  if (start || goal) throw InputError("this puzzle has no board; give it by its operands");
}

void PuzzleSource::give_starts(std::size_t /*count*/,
                               const std::function<GivenStart(std::size_t)>& /*start_at*/) {
  throw InputError("this puzzle has no board; give it by its operands");
}

std::unique_ptr<Generator> PuzzleSource::generator(const std::vector<std::string>& /*operands*/,
                                                   std::uint64_t /*seed*/, Budget& /*budget*/) {
  throw InputError("puzzles of this kind cannot be generated");
}

std::vector<MoveCode> Generator::scramble_of(const Puzzle& /*puzzle*/, const Prover& /*solve*/,
                                             Context& /*context*/) {
  throw InputError("only sliding tiles and rules with a whole goal can be given as a scramble");
}

void OperandSource::open(const Opening& opening) {
  const PuzzleKind& kind = opening.kind;
  const std::size_t count = split(kind.operands, " ").size();
  expect_operands(opening.operands, kind.operands.ends_with(']') ? count - 1 : count,
                  kind.operands.ends_with("...") ? SIZE_MAX : count,
                  format_text("{} {}", kind.name, kind.operands));
  if (opening.notation == Notation::number)
    throw InputError(format_text("--notation number names tiles, and {} has none", kind.name));
  operands_ = opening.operands;
  id_ = format_text("{} {}", kind.name, fmt::join(operands_, " "));
}

PendingJob OperandSource::next(const Budget& /*budget*/) {
  if (!id_) return nullptr;
  const std::string id = *id_;
  id_.reset();
  return [this, id] {
    Job job{id};
    try {
      job.puzzle = read(operands_, job.notes);
    } catch (const InputError& error) {
      job.error = error.what();
    }
    return job;
  };
}

}  // namespace puzzlesolve
