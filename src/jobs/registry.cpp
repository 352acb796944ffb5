#include "jobs/registry.hpp"

#include "clock/clock.hpp"
#include "common/errors.hpp"
#include "common/words.hpp"
#include "io/terminal.hpp"
#include "jobs/board_jobs.hpp"
#include "water/water.hpp"

namespace puzzlesolve::cli {
namespace {

/// For a puzzle that its operands give whole.
class OperandJob : public JobSource {
 public:
  using Make = std::unique_ptr<Puzzle> (*)(const Arguments&, std::vector<std::string>& notes);

  OperandJob(const Arguments& arguments, Make make) : arguments_(arguments), make_(make) {}

  PendingJob next() override {
    if (std::exchange(taken_, true)) return nullptr;
    return [this] {
      Job job{concat(arguments_.puzzle->name, " ", join(arguments_.operands, " "))};
      try {
        job.puzzle = make_(arguments_, job.notes);
      } catch (const InputError& error) {
        job.error = error.what();
      }
      return job;
    };
  }

 private:
  const Arguments& arguments_;
  Make make_;
  bool taken_ = false;
};

std::unique_ptr<Puzzle> make_clock(const Arguments& arguments, std::vector<std::string>& notes) {
  return clock::make_puzzle(clock::read_clock(arguments.operands, notes));
}

std::unique_ptr<Puzzle> make_water(const Arguments& arguments,
                                   std::vector<std::string>& /*notes*/) {
  return water::make_puzzle(
      water::read_water({arguments.operands, arguments.text("in"), arguments.text("start"),
                         arguments.has("pour-only")}));
}

struct Registration {
  std::string_view name;
  std::size_t least_operands;
  std::size_t most_operands;
  OperandJob::Make make;
};

constexpr std::array registrations = {
    Registration{"clock", 3, 3, make_clock},
    Registration{"vclock", 4, SIZE_MAX, make_clock},
    Registration{"water", 2, SIZE_MAX, make_water},
};

}  // namespace

std::unique_ptr<JobSource> open_jobs(const Arguments& arguments, lloyd::TableStore& store) {
  for (const Registration& puzzle : registrations) {
    if (puzzle.name != arguments.puzzle->name) continue;
    arguments.expect_operands(puzzle.least_operands, puzzle.most_operands);
    return std::make_unique<OperandJob>(arguments, puzzle.make);
  }
  return open_board_jobs(arguments, store);
}

Job only_job(const Arguments& arguments, lloyd::TableStore& store) {
  const std::unique_ptr<JobSource> source = open_jobs(arguments, store);
  Job job = source->next()();
  if (!job.puzzle) throw InputError(job.error);
  for (const std::string& note : job.notes) print_note(note);
  return job;
}

}  // namespace puzzlesolve::cli
