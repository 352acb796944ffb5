#include "solver/approximation.hpp"

#include "solver/stages.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

class Approximation {
 public:
  Approximation(const Task& task, const Plan& plan)
      : task_(task),
        request_(task.request),
        budget_(task.context.budget),
        stages_(plan.stages),
        approximator_(task.puzzle.approximator(task_.context)) {}

  /// A quick solution comes first, so that a limit never leaves the caller with none.
  Solution solve_first() {
    if (const Stop stop = until_stopped([&] { begin(); }); stop != Stop::none) {
      proof_ = approximator_->result();

      proof_.give_up(stop);
      return timed(std::move(proof_));
    }
    budget_.set_aside(seconds_to_finish(request_, approximator_->length()));
    proof_.lower_bound = task_.puzzle.lower_bound();
    task_.save = nullptr;
    task_.from = {};
    const Stop stop = until_stopped([&] {
      request_.within_seconds ? use_the_time(*request_.within_seconds) : use_the_effort();
    });
    // A batch must not climb to a level that a brief try would not pay for.
    proof_.last_stage = {};
    return proof_.solved() ? std::move(proof_) : conclude(stop);
  }

  Solution solve_at_each_bound() {
    bool has_begun = false;
    task_.context.solution_within = [&](Cost bound) {
      // The proof goes on without the beams, and meets any limit itself.
      until_stopped([&] {
        if (!has_begun) begin();
        has_begun = true;
        if (bound <= tried_) return;
        tried_ = bound;
        approximator_->try_for(bound);
      });
      return has_begun ? best_within(bound) : std::nullopt;
    };
    return run_stages(task_, stages_);
  }

 private:
  void begin() {
    approximator_->find_any();
    if (request_.known_solution) approximator_->adopt(*request_.known_solution);
  }

  [[nodiscard]] std::optional<std::vector<MoveCode>> best_within(Cost bound) const {
    return approximator_->cost() <= bound ? std::optional(approximator_->result().moves)
                                          : std::nullopt;
  }

  void prove() {
    if (stages_.empty() || approximator_->cost() <= proof_.lower_bound) return;
    const Cost known = proof_.lower_bound;
    const std::uint64_t nodes = budget_.limits().nodes;
    const std::uint64_t used = std::min(approximator_->result().statistics.generated, nodes);
    proof_ = budget_.within({.nodes = nodes - used}, [&] { return run_stages(task_, stages_); });
    proof_.lower_bound = std::max(proof_.lower_bound, known);
  }

  void use_the_effort() {
    prove();
    if (proof_.solved()) return;
    approximator_->count_against_limit(proof_.statistics.generated);
    approximator_->shorten(request_.method.beam_width, proof_.lower_bound);
    if (request_.improve_seconds > 0)
      improve_until(budget_.seconds_used() + request_.improve_seconds);
  }

  void use_the_time(double deadline) {
    const auto after_share = [&](double share) {
      return budget_.seconds_used() + share * (deadline - budget_.seconds_used());
    };
    improve_until(std::min(after_share(0.15), budget_.seconds_used() + 0.01));
    task_.context.solution_within = [this](Cost bound) { return best_within(bound); };
    // A plan without a budget of its own expects to end in a proof.
    const bool expects_proof = !stages_.empty() && stages_.back().node_budget == unlimited;
    const bool is_near = approximator_->cost() < proof_.lower_bound + 36;
    if (expects_proof || is_near)
      budget_.within({.seconds = after_share(expects_proof ? 0.65 : 0.25)}, [&] { prove(); });
    if (!proof_.solved()) improve_until(deadline);
  }

  /// Throws at any limit but this one.
  void improve_until(double seconds) {
    const Stop stop = until_stopped([&] {
      budget_.within({.seconds = seconds}, [&] {
        budget_.check();
        approximator_->improve(proof_.lower_bound);
      });
    });
    budget_.check();
    if (stop != Stop::none && stop != Stop::time) throw Stopped{stop};
  }

  Solution conclude(Stop stop) {
    Solution solution = approximator_->result();
    solution.status = Status::solved;
    solution.lower_bound = proof_.lower_bound;
    solution.optimal = approximator_->cost() <= solution.lower_bound;
    solution.stop = stop;
    solution.notes = std::move(proof_.notes);
    if (stop != Stop::none)
      solution.notes.push_back(format_text("stopped shortening: {}", describe(stop)));
    solution.statistics.generated += proof_.statistics.generated;
    solution.statistics.expanded += proof_.statistics.expanded;
    solution.setup_seconds = proof_.setup_seconds;
    solution.remote_nodes = proof_.remote_nodes;
    return timed(std::move(solution));
  }

  [[nodiscard]] Solution timed(Solution solution) const {
    solution.statistics.seconds = clock_.seconds() - solution.setup_seconds;
    solution.statistics.peak_bytes = budget_.memory().peak();
    return solution;
  }

  Stopwatch clock_;
  Task task_;
  const Request& request_;
  Budget& budget_;
  const std::vector<Stage>& stages_;
  std::unique_ptr<Approximator> approximator_;
  Solution proof_;
  Cost tried_ = 0;
};

}  // namespace

Solution approximate(const Task& task, const Plan& plan) {
  Approximation approximation(task, plan);
  return plan.approximation == Plan::Approximation::first ? approximation.solve_first()
                                                          : approximation.solve_at_each_bound();
}

}  // namespace puzzlesolve
