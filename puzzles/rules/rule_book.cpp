#include "puzzles/rules/rule_book.hpp"

#include <set>

#include "input/spec.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::rules {
namespace {

/// It plays all short sequences from the goal, and counts the states that they reach.
bool leaves_a_tree(const RuleBook& book, const RedundantPairs& pairs) {
  struct Node {
    Values state;
    std::size_t parent;
    std::uint32_t last;
  };
  constexpr std::size_t enough_nodes = 3000;
  constexpr int most_depth = 24;
  std::vector<Node> nodes = {{first_goal_state(book.set), 0, 0}};
  std::size_t next = 0;
  for (int depth = 0; depth < most_depth && nodes.size() < enough_nodes; ++depth) {
    for (const std::size_t end = nodes.size(); next < end && nodes.size() < 2 * enough_nodes;
         ++next) {
      book.program.for_each_rule(ByteState(nodes[next].state), [&](std::uint32_t rule) {
        if (pairs.forbids(nodes[next].last, rule) || nodes.size() > 4 * enough_nodes) return;
        Values child = book.set.rules[rule].applied_to(nodes[next].state);
        if (child != nodes[nodes[next].parent].state)
          nodes.push_back({std::move(child), next, rule + 1});
      });
    }
  }
  std::set<Values> distinct;
  for (Node& node : nodes) distinct.insert(std::move(node.state));
  return nodes.size() >= enough_nodes && nodes.size() * 4 < distinct.size() * 5;
}

std::optional<RuleBook::Backward> backward_of(const RuleSet& set, Meter& meter) {
  std::optional<RuleSet> reversed = set.reversed(max_rules, meter);
  if (!reversed) return std::nullopt;
  Program program(*reversed, meter);
  return {{std::move(*reversed), std::move(program)}};
}

}  // namespace

RuleBook::RuleBook(Input& input, const std::vector<std::string>& allowed, Meter&& meter)
    : name(input.name()),
      whole_file(read_rules(input, meter)),
      part_of_file(allowed_part(whole_file, allowed, meter)),
      program(set, meter),
      goals(set.sizes, set.goals, meter),
      orbits(set, meter.budget),
      hash(set.hash(meter.budget)),
      backward(has_one_goal ? backward_of(set, meter) : std::nullopt),
      bytes(meter.bytes()) {}

const RuleBook::Pruning& RuleBook::pruning() const {
  const std::lock_guard lock(mutex_);
  if (!pruning_) {
    const RedundantPairs pairs(set);
    pruning_ = {pairs, leaves_a_tree(*this, pairs)};
  }
  return *pruning_;
}

const StabiliserChain* RuleBook::chain() const {
  const std::lock_guard lock(mutex_);
  if (!chain_) chain_ = StabiliserChain::of(set);
  return chain_->get();
}

std::pair<const StabiliserChain*, StabiliserChain::Way> RuleBook::way_from(
    const Values& start) const {
  using Kind = StabiliserChain::Way::Kind;
  const StabiliserChain* decider = chain();
  if (decider == nullptr) return {nullptr, {Kind::undecided}};
  StabiliserChain::Way way = decider->way_from(start);
  if (way.kind != Kind::none || decider->is_complete()) return {decider, std::move(way)};
  {
    const std::lock_guard lock(mutex_);
    if (!completed_chain_) completed_chain_ = decider->completed();
    decider = completed_chain_->get();
  }
  if (decider == nullptr) return {nullptr, {Kind::undecided}};
  return {decider, decider->way_from(start)};
}

std::shared_ptr<const PieceModel> RuleBook::pieces_for(const Values& start, Budget& budget) const {
  std::unique_lock lock(mutex_);
  if (Meter meter(budget); !pieces_) pieces_ = PieceModel::of(file, meter);
  std::shared_ptr<const PieceModel> model = *pieces_;
  lock.unlock();
  Locations locations;
  const bool fits = model && model->locate(start.data(), locations) &&
                    (!has_promises || promises_hold(set, set.rules, start, budget));
  return fits ? model : nullptr;
}

void RuleBook::check_promise(std::uint32_t rule, const ByteState& state) const {
  if (set.rules[rule].promise.matches(state.bytes())) return;
  throw InputError(input::Fault{format_text("an asterisk promises a value that is not there when "
                                            "this rule meets {}; remove the asterisk "
                                            "to test the value, or write - to allow any",
                                            file.text_of(state.values(set.positions()))),
                                file.written[set.rules[rule].origin].line}
                       .describe(name));
}

}  // namespace puzzlesolve::rules
