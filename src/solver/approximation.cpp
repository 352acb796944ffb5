// Runs a Plan whose proof has an Approximator beside it.
#include "solver/task.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

/// It finds a solution, tries to prove a shortest one, and shortens the first if that fails.
class Approximation {
 public:
  Approximation(const Task& task, const Plan& plan)
      : task_(task),
        request_(task.request),
        budget_(task.context.budget),
        plan_(plan),
        stages_(plan.stages),
        best_{{budget_}} {}

  /// A quick solution comes first, so that a limit never leaves the caller with none.
  Solution solve_first() {
    if (const Stop stop = until_stopped([&] { begin(); }); stop != Stop::none) return give_up(stop);
    return go_on_from_a_solution();
  }

  /// The proof comes first, since it is often quicker than any other answer.
  Solution solve_after_proof() {
    constexpr double roomy_seconds = 15;
    constexpr double share_of_hurried_proof = 0.15;
    const double deadline = request_.within_seconds.value_or(budget_.limits().seconds);
    const bool is_hurried = request_.within_seconds || deadline < roomy_seconds;
    const auto until = [&](double seconds, const auto& work) {
      return until_stopped([&] { budget_.within({.seconds = seconds}, work); });
    };
    task_.context.setup.gives_up_early = true;
    until(is_hurried ? after_share(share_of_hurried_proof, deadline)
                     : budget_.seconds_used() + plan_.seconds_of_proof,
          [&] { prove(); });
    const bool is_out_of_nodes = proof_.stop == Stop::nodes &&
                                 budget_.limits().nodes <= stages_.back().node_budget &&
                                 budget_.limits().nodes < unlimited;
    if (proof_.status != Status::limit || budget_.due() != Stop::none || is_out_of_nodes)
      return std::move(proof_);
    has_tried_proof_ = !is_hurried;

    make_approximator();
    const Stop stop =
        until(approximator_->cannot_fail() ? Limits().seconds : deadline, [&] { begin(); });
    if (best_.has_solution()) return go_on_from_a_solution();
    if (stop == Stop::time || stop == Stop::cancelled) return give_up(stop);
    return budget_.within({.seconds = deadline}, [&] { return prove_at_any_cost(); });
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
  static constexpr std::size_t narrowest_beam = 12;
  static constexpr std::size_t widest_beam = 100'000'000;

  Solution give_up(Stop stop) {
    const std::string algorithm = proof_.algorithm;
    proof_ = best_solution();
    proof_.lower_bound = best_.lower_bound;
    if (!algorithm.empty()) proof_.algorithm = algorithm;
    proof_.give_up(stop);
    if (stop == Stop::time && budget_.due() == Stop::none)
      proof_.reason = "no solution was found by the deadline";
    return timed(std::move(proof_));
  }

  Solution go_on_from_a_solution() {
    budget_.set_aside(seconds_to_finish(request_, std::ssize(best_.moves)));
    best_.lower_bound = std::max(best_.lower_bound, task_.puzzle.planner().lower_bound());
    task_.save = nullptr;
    task_.from = {};
    const Stop stop = until_stopped([&] {
      request_.within_seconds ? use_the_time(*request_.within_seconds) : use_the_effort();
    });
    // A batch must not climb to a level that a brief try would not pay for.
    proof_.last_stage = {};
    return proof_.solved() ? std::move(proof_) : conclude(stop);
  }

  /// Only a proof can tell that there is no solution.
  Solution prove_at_any_cost() {
    approximator_.reset();
    task_.context.setup.gives_up_early = false;
    Request proving = request_;
    proving.must_prove = true;
    return run_stages(task_, task_.puzzle.planner().plan(proving, 0, task_.context).stages);
  }

  [[nodiscard]] double after_share(double share, double deadline) const {
    return budget_.seconds_used() + share * (deadline - budget_.seconds_used());
  }

  void make_approximator() {
    if (!approximator_) approximator_ = task_.puzzle.planner().approximator(best_, task_.context);
  }

  void begin() {
    make_approximator();
    if (approximator_->cannot_fail() || !request_.known_solution) approximator_->find_any();
    const Cost found = best_.cost;
    if (request_.known_solution) approximator_->adopt(*request_.known_solution);
    has_adopted_ = best_.cost < found;
  }

  [[nodiscard]] std::optional<std::vector<MoveCode>> best_within(Cost bound) const {
    return best_.cost <= bound ? std::optional(best_.moves) : std::nullopt;
  }

  void prove() {
    if (stages_.empty() || !best_.may_improve() || has_tried_proof_) return;
    // A try that fails leaves no last stage.
    task_.on_climb = nullptr;
    proof_ = budget_.within({.nodes = best_.allowance.nodes_left()},
                            [&] { return run_stages(task_, stages_); });
    best_.lower_bound = proof_.lower_bound = std::max(proof_.lower_bound, best_.lower_bound);
  }

  void use_the_effort() {
    prove();
    if (proof_.solved()) return;
    best_.allowance.node_limit -=
        std::min(proof_.statistics.generated, best_.allowance.nodes_left());
    shorten();
    if (request_.improve_seconds > 0)
      improve_until(budget_.seconds_used() + request_.improve_seconds);
  }

  void use_the_time(double deadline) {
    constexpr double share_of_first_beams = 0.15;
    constexpr double most_seconds_of_first_beams = 0.01;
    constexpr double seconds_of_more_beams = 0.05;
    constexpr double share_of_likely_proof = 0.65;
    constexpr double share_of_unlikely_proof = 0.25;
    constexpr Cost widest_gap_to_prove = 36;
    improve_until(std::min(after_share(share_of_first_beams, deadline),
                           budget_.seconds_used() + most_seconds_of_first_beams));
    const auto is_near_bound = [&] { return best_.cost < best_.lower_bound + widest_gap_to_prove; };
    // Far above the bound a proof takes long, so a short time is better spent on the beams.
    if (!is_near_bound())
      improve_until(std::min(deadline, budget_.seconds_used() + seconds_of_more_beams));
    task_.context.solution_within = [this](Cost bound) { return best_within(bound); };
    // A plan without a budget of its own expects to end in a proof.
    const bool expects_proof = !stages_.empty() && stages_.back().node_budget == unlimited;
    const double share = expects_proof ? share_of_likely_proof : share_of_unlikely_proof;
    if (expects_proof || is_near_bound())
      budget_.within({.seconds = after_share(share, deadline)}, [&] { prove(); });
    if (!proof_.solved()) improve_until(deadline);
  }

  void try_beam(std::size_t width) {
    if (!best_.may_improve() || !may_widen_) return;
    const Stopwatch clock;
    may_widen_ = approximator_->try_beam(width);
    if (width <= widest_) return;
    widest_ = width;
    seconds_of_widest_ = clock.seconds();
  }

  [[nodiscard]] bool has_tight_limits() const {
    constexpr Limits roomy{.seconds = 5, .bytes = 200'000'000, .nodes = 200'000'000};
    return budget_.limits().seconds < roomy.seconds || budget_.limits().nodes < roomy.nodes ||
           budget_.memory().available() < roomy.bytes;
  }

  /// It spends a fixed effort.
  void shorten() {
    const auto width_in = [&](std::size_t round) {
      const std::optional<std::size_t> asked = request_.method.beam_width;
      return asked ? (round == 0 ? asked : std::nullopt) : approximator_->usual_width(round);
    };
    // Under a tight limit, a narrow beam first makes sure of a fair solution.
    constexpr std::size_t narrowing = 30;
    if (has_tight_limits()) try_beam(width_in(0).value_or(0) / narrowing + 1);
    for (std::size_t round = 0; const std::optional<std::size_t> width = width_in(round); ++round)
      try_beam(*width);

    // Stretches this short are solved optimally. A beam's own moves seldom have such slack.
    constexpr std::size_t short_stretch = 24;
    constexpr std::size_t exhaustive_width = 2000;
    constexpr int passes = 4;
    for (int pass = 0;
         pass < passes && has_adopted_ && best_.algorithm != "beam" && best_.may_improve(); ++pass)
      approximator_->try_stretches(short_stretch, exhaustive_width);
  }

  /// It runs ever wider beams, of which the last takes most of the time.
  void widen() {
    constexpr double share_of_last_beam = 0.75;
    constexpr double least_growth = 1.5;
    constexpr double usual_growth = 8;
    if (widest_ == 0) try_beam(narrowest_beam);
    while (best_.may_improve() && may_widen_ && widest_ < widest_beam) {
      const double room =
          share_of_last_beam * budget_.seconds_left() / std::max(seconds_of_widest_, 1e-4);
      if (room < least_growth) return;
      const double growth = room > usual_growth * usual_growth ? usual_growth : room;
      try_beam(std::min(static_cast<std::size_t>(static_cast<double>(widest_) * growth) + 1,
                        widest_beam));
    }
  }

  void solve_stretches() {
    constexpr std::size_t shortest = 30;
    constexpr std::size_t spread = 300;
    const std::size_t width = std::max<std::size_t>(widest_ / 8, 20);
    for (; best_.may_improve() && may_widen_; budget_.check()) {
      if (!approximator_->try_stretches(
              shortest + random_.below(std::min(best_.moves.size(), spread)), width))
        return;
    }
  }

  /// It throws at any limit but this one.
  void improve_until(double seconds) {
    const Stop stop = until_stopped([&] {
      budget_.within({.seconds = seconds}, [&] {
        budget_.check();
        widen();
        solve_stretches();
      });
    });
    budget_.check();
    if (stop != Stop::none && stop != Stop::time) throw Stopped{stop};
  }

  [[nodiscard]] Solution best_solution() const {
    Solution solution;
    solution.moves = best_.moves;
    solution.statistics = best_.allowance.counts;
    solution.algorithm = best_.algorithm;
    solution.heuristic = best_.algorithm == "given" ? "" : "guided";
    solution.threads = best_.threads;
    return solution;
  }

  Solution conclude(Stop stop) {
    Solution solution = best_solution();
    solution.status = Status::solved;
    solution.lower_bound = best_.lower_bound;
    solution.optimal = !best_.may_improve();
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
  const Plan& plan_;
  const std::vector<Stage>& stages_;
  BestSoFar best_;
  std::unique_ptr<Approximator> approximator_;
  Solution proof_;
  Cost tried_ = 0;
  bool has_adopted_ = false;
  bool has_tried_proof_ = false;
  bool may_widen_ = true;
  std::size_t widest_ = 0;
  double seconds_of_widest_ = 0;
  Random random_{1};
};

}  // namespace

Solution approximate(const Task& task, const Plan& plan) {
  Approximation approximation(task, plan);
  if (plan.approximation == Plan::Approximation::first) return approximation.solve_first();
  if (plan.approximation == Plan::Approximation::after_proof)
    return approximation.solve_after_proof();
  return approximation.solve_at_each_bound();
}

}  // namespace puzzlesolve
