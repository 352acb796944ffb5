#include "model/guided/guided_approximator.hpp"

namespace puzzlesolve::guided {
namespace {

// An effort is given in seconds of one core of the reference machine, and spent in nodes.
constexpr double seconds_to_find_any = 20;
constexpr double seconds_of_beams = 4;
constexpr double seconds_of_beams_and_shortening = 10;

constexpr std::size_t growth = 4;

}  // namespace

double GuidedApproximator::nodes_in(double seconds) const {
  return seconds * 1e9 / space_->nanoseconds_per_node;
}

/// A beam's own moves seldom have any, but those of a dive have plenty.
bool GuidedApproximator::has_slack() const {
  return best_.algorithm == "dfs" || best_.algorithm == "greedy" || best_.algorithm == "given";
}

void GuidedApproximator::prepare_scores() {
  if (!has_scores_) space_->prepare_scores(context_);
  has_scores_ = true;
}

Finding GuidedApproximator::run_beam(std::size_t width) {
  prepare_scores();
  NodeAllowance& allowance = best_.allowance;
  const std::uint64_t before = allowance.counts.generated;
  Finding found = find_by_beam(*space_, width, best_.cost, context_.setup.threads, allowance);
  widest_ = width;
  nodes_of_widest_ = allowance.counts.generated - before;
  nodes_spent_ += nodes_of_widest_;
  best_.threads = context_.setup.threads;
  if (found.route) best_.offer(found.route->moves, found.route->cost, "beam");
  return found;
}

void GuidedApproximator::find_any() {
  constexpr std::uint64_t fewest_nodes = 20'000;
  const auto dive = [&](Preference preference, std::uint64_t nodes, std::string_view name) {
    Finding found = find_by_diving(*space_, preference, nodes, best_.allowance);
    if (found.route) best_.offer(std::move(found.route->moves), found.route->cost, name);
    return found.route || found.saw_all;
  };
  if (space_->is_goal(space_->start) && best_.offer({}, 0, "greedy")) return;
  // Close to a deadline there is no use in going back to the proof.
  const bool is_hurried = context_.budget.seconds_left() < seconds_to_find_any;
  const Statistics& counts = best_.allowance.counts;
  std::uint64_t nodes = fewest_nodes;
  for (std::size_t width = 1;; width *= growth) {
    if (run_beam(width).saw_all || best_.has_solution()) break;
    nodes = std::max(2 * nodes, nodes_of_widest_);
    if (dive(Preference::lowest_score, nodes / 2, "greedy")) break;
    if (dive(Preference::latest_state, 4 * nodes, "dfs")) break;
    if (!is_hurried &&
        static_cast<double>(counts.generated * growth) > nodes_in(seconds_to_find_any))
      break;
  }
}

std::optional<std::size_t> GuidedApproximator::usual_width(std::size_t /*round*/) const {
  constexpr double least_growth = 1.5;
  constexpr double usual_growth = 8;
  if (widest_ == 0) return 1;
  const double seconds = has_slack() ? seconds_of_beams_and_shortening : seconds_of_beams;
  const double room = (nodes_in(seconds) - static_cast<double>(nodes_spent_)) /
                      static_cast<double>(nodes_of_widest_ + widest_);
  if (room < least_growth) return std::nullopt;
  const double factor = room > 3 * usual_growth ? usual_growth : room;
  return static_cast<std::size_t>(static_cast<double>(widest_) * factor) + 1;
}

bool GuidedApproximator::try_beam(std::size_t width) {
  if (width <= widest_) return true;
  if (run_beam(width).saw_all) return false;
  // The shortening counts as a part of the beam, so that the next width allows for it.
  const Statistics& counts = best_.allowance.counts;
  const std::uint64_t before = counts.generated;
  while (has_slack() && best_.may_improve() &&
         counts.generated - before < 4 * nodes_of_widest_ + width)
    shorten_once();
  nodes_of_widest_ += counts.generated - before;
  nodes_spent_ += counts.generated - before;
  return true;
}

bool GuidedApproximator::shorten(const std::vector<MoveCode>& moves, std::size_t states,
                                 std::string_view found_by) {
  Route route = shortest_nearby(*space_, moves, states, best_.allowance);
  return best_.offer(std::move(route.moves), route.cost, found_by);
}

/// It doubles its effort whenever it gains little.
void GuidedApproximator::shorten_once() {
  constexpr std::size_t nearby_states_per_width = 32;
  constexpr std::size_t most_nearby_states = 4'000'000;
  constexpr Cost parts_of_a_little_gain = 20;
  const Cost before = best_.cost;
  Route route = with_stretches_solved(*space_, best_.moves, stretch_width_, context_.setup.threads,
                                      best_.allowance);
  best_.offer(std::move(route.moves), route.cost, best_.algorithm);
  const std::size_t states = nearby_states_per_width * stretch_width_ * best_.moves.size();
  shorten(best_.moves, std::min(states, most_nearby_states), best_.algorithm);
  if (before - best_.cost <= before / parts_of_a_little_gain) stretch_width_ *= 2;
}

bool GuidedApproximator::try_stretches(std::size_t /*length*/, std::size_t /*width*/) {
  constexpr std::size_t widest_stretch = 1 << 16;
  if (stretch_width_ > widest_stretch) return false;
  shorten_once();
  return true;
}

}  // namespace puzzlesolve::guided
