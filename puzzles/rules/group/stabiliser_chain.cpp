#include "puzzles/rules/group/stabiliser_chain.hpp"

#include <numeric>

#include "puzzles/rules/logic/invariants.hpp"
#include "support/random.hpp"

namespace puzzlesolve::rules {
namespace {

constexpr std::size_t most_goals = 256;
/// A chain is made before any search, and heeds no limit, so it gets only a fraction of a second.
constexpr std::uint64_t most_chain_work = 400'000'000;

bool is_even(Permutation permutation) {
  bool even = true;
  for (std::size_t place = 0; place < permutation.size(); ++place) {
    for (; permutation[place] != place; even = !even)
      std::swap(permutation[place], permutation[permutation[place]]);
  }
  return even;
}

/// It draws nearly uniformly from the group that some permutations generate, by replacing one of
/// them with a product each time (Celler and others, 1995).
class RandomPermutations {
 public:
  explicit RandomPermutations(std::vector<Permutation> generators) : stock_(std::move(generators)) {
    constexpr std::size_t spare = 8;
    constexpr std::size_t mixing_rounds = 10;
    drawn_ = identity(stock_[0].size());
    stock_.resize(stock_.size() + spare, drawn_);
    for (std::size_t step = 0; step < mixing_rounds * stock_.size(); ++step) next();
  }

  const Permutation& next() {
    const std::size_t replaced = random_.below(stock_.size());
    const std::size_t other = (replaced + 1 + random_.below(stock_.size() - 1)) % stock_.size();
    permute(stock_[replaced], stock_[other], product_);
    std::swap(stock_[replaced], product_);
    permute(drawn_, stock_[replaced], product_);
    std::swap(drawn_, product_);
    return drawn_;
  }

 private:
  std::vector<Permutation> stock_;
  Permutation drawn_;
  Permutation product_;
  Random random_{1};
};

/// The next position is always one that spoils the fewest of the moves that are left, so the later
/// levels keep short words. The stickers of one piece follow each other.
Permutation order_to_solve(const std::vector<Permutation>& moves, const Pattern& goal,
                           std::size_t positions) {
  std::vector<std::vector<std::size_t>> movers(positions);
  for (std::size_t move = 0; move < moves.size(); ++move) {
    for (std::size_t position = 0; position < positions; ++position) {
      if (moves[move][position] != position) movers[position].push_back(move);
    }
  }
  std::vector<bool> is_free(positions, true);
  for (const Fact fact : goal.facts) is_free[fact.position] = false;

  // For each move, this counts the positions that came up to the last one that it changes.
  std::vector<std::size_t> spoiled_at(moves.size());
  Permutation order = identity(positions);
  std::vector<std::tuple<bool, bool, std::size_t, std::size_t>> ranks(positions);
  for (std::size_t place = 0; place < positions; ++place) {
    for (const std::uint8_t position : std::span(order).subspan(place)) {
      std::size_t spoils = 0;
      std::size_t lateness = 0;
      for (const std::size_t move : movers[position]) {
        spoils += spoiled_at[move] == 0 ? 1 : 0;
        lateness = std::max(lateness, spoiled_at[move]);
      }
      const bool is_new_piece = place == 0 || movers[position] != movers[order[place - 1]];
      ranks[position] = {is_free[position], is_new_piece, spoils, lateness};
    }
    const auto left = std::span(order).subspan(place);
    const auto next = std::ranges::min_element(left, {}, [&](int other) { return ranks[other]; });
    std::rotate(left.begin(), next, next + 1);
    for (const std::size_t move : movers[order[place]]) {
      if (spoiled_at[move] == 0) spoiled_at[move] = place + 1;
    }
  }
  return order;
}

}  // namespace

std::unique_ptr<const StabiliserChain> StabiliserChain::of(const RuleSet& set) {
  if (set.sizes.size() > max_places || set.rules.empty() || set.rules.size() > max_generators ||
      set.goals.size() > most_goals)
    return nullptr;
  if (std::ranges::any_of(set.goals, [](const Pattern& goal) { return !goal.links.empty(); }))
    return nullptr;
  std::vector<Permutation> moves;
  for (const Rule& rule : set.rules) {
    const std::optional<std::vector<int>> sources = rule.as_permutation(set.positions());
    if (!sources) return nullptr;
    moves.emplace_back(sources->begin(), sources->end());
  }
  StabiliserChain chain(set, moves);
  chain.is_complete_ = chain.fill_at_random();
  if (chain.work_ > most_chain_work) return nullptr;
  return std::make_unique<StabiliserChain>(std::move(chain));
}

std::unique_ptr<const StabiliserChain> StabiliserChain::completed() const {
  auto chain = std::make_unique<StabiliserChain>(*this);
  chain->is_complete_ = chain->complete();
  return chain->is_complete_ ? std::move(chain) : nullptr;
}

Values StabiliserChain::shuffled(const Values& state, Random& random) const {
  Values values = by_place(state);
  for (const Level& level : levels_) {
    const Permutation* bringer = nullptr;
    while (bringer == nullptr || bringer->empty())
      bringer = &level.bringers[random.below(places())];
    values = permuted(values, *bringer);
  }
  return permuted(values, inverse_of(positions_));
}

StabiliserChain::StabiliserChain(const RuleSet& set, const std::vector<Permutation>& by_position)
    : positions_(order_to_solve(by_position, set.goals[0], set.sizes.size())) {
  Permutation place_of;
  invert(positions_, place_of);
  for (const Permutation& move : by_position)
    permute(place_of, by_place(move), moves.emplace_back());
  for (const Pattern& goal : set.goals) {
    Wanted& wanted = goals.emplace_back(places());
    for (const auto [position, value] : goal.facts)
      wanted[place_of[position]] = static_cast<std::uint8_t>(value);
  }
}

void StabiliserChain::clear() {
  work_ = 0;
  levels_.clear();
  for (std::size_t place = 0; place < places(); ++place) {
    Level& level = levels_.emplace_back();
    level.bringers.resize(places());
    level.bringers[place] = identity(places());
    level.inverses = level.bringers;
  }
}

Values StabiliserChain::by_place(const Values& state) const {
  Values values;
  permute(state, positions_, values);
  return values;
}

/// It undoes the permutation level by level, and returns the first level that cannot.
std::size_t StabiliserChain::sift(Permutation& permutation, std::size_t level) {
  Permutation rest;
  for (; level < places() && can_bring(permutation[level], level); ++level) {
    if (permutation[level] == level) continue;
    permute(levels_[level].inverses[permutation[level]], permutation, rest);
    std::swap(permutation, rest);
    work_ += places();
  }
  return level;
}

void StabiliserChain::add_bringer(const Permutation& permutation, std::size_t level) {
  levels_[level].bringers[permutation[level]] = permutation;
  invert(permutation, levels_[level].inverses[permutation[level]]);
}

/// This is quick, but proves the chain complete only if it comes to hold every order of each orbit,
/// or every even one where no move is odd. It returns whether it did.
bool StabiliserChain::fill_at_random() {
  // A draw finds a missing entry with a chance of at least one in the size of its orbit.
  constexpr std::size_t patience_per_place = 24;
  clear();
  std::vector<Link> joins;
  for (const Permutation& move : moves) {
    for (int place = 0; place < std::ssize(move); ++place) {
      if (move[place] != place) joins.push_back({place, move[place]});
    }
  }
  const std::vector<int> orbits = groups_joined_by(static_cast<int>(places()), joins);
  std::ptrdiff_t missing = std::ranges::all_of(moves, is_even) ? -1 : 0;
  std::size_t largest_orbit = 1;
  for (auto orbit = orbits.begin(); orbit != orbits.end(); ++orbit) {
    missing += std::count(orbit + 1, orbits.end(), *orbit);
    largest_orbit = std::max<std::size_t>(largest_orbit, std::count(orbit, orbits.end(), *orbit));
  }

  RandomPermutations random(moves);
  for (std::size_t idle = 0; missing > 0; ++idle) {
    if (idle > patience_per_place * largest_orbit || work_ > most_chain_work) return false;
    Permutation rest = random.next();
    const std::size_t level = sift(rest, 0);
    if (level == places()) continue;
    add_bringer(rest, level);
    --missing;
    idle = 0;
  }
  return true;
}

void StabiliserChain::add_generator(const Permutation& permutation, std::size_t level,
                                    std::vector<Product>& due) {
  if (Permutation rest = permutation; sift(rest, level) == places()) return;
  for (std::size_t source = level; source < places(); ++source) {
    if (can_bring(source, level)) due.push_back({level, levels_[level].generators.size(), source});
  }
  levels_[level].generators.push_back(permutation);
}

/// This is the algorithm of Schreier and Sims, in Knuth's form (1991). The chain is complete when
/// each generator of a level, followed by each of its bringers, is one that the chain holds.
bool StabiliserChain::complete() {
  clear();
  // Two random permutations mostly generate the whole group, which spares a generator for each
  // move.
  RandomPermutations random(moves);
  std::vector<Permutation> generators = {random.next()};
  generators.push_back(random.next());
  generators.insert(generators.end(), moves.begin(), moves.end());

  std::vector<Product> due;
  Permutation product;
  Permutation rest;
  for (const Permutation& given : generators) {
    for (add_generator(given, 0, due); !due.empty();) {
      if (work_ > most_chain_work) return false;
      const auto [depth, generator, source] = due.back();
      due.pop_back();
      Level& level = levels_[depth];
      permute(level.generators[generator], level.bringers[source], product);
      work_ += 2 * places();
      const std::size_t reached = product[depth];
      if (can_bring(reached, depth)) {
        permute(level.inverses[reached], product, rest);
        add_generator(rest, depth + 1, due);
        continue;
      }
      add_bringer(product, depth);
      for (std::size_t other = 0; other < level.generators.size(); ++other)
        due.push_back({depth, other, reached});
    }
  }
  return true;
}

StabiliserChain::Way StabiliserChain::way_from(const Values& start) const {
  constexpr std::uint64_t most_tries = 100'000;
  std::uint64_t tries_left = most_tries;
  const Values values = by_place(start);
  Permutation sources = identity(places());
  Way way{Way::Kind::none};
  for (std::size_t goal = 0; goal < goals.size() && way.kind == Way::Kind::none; ++goal)
    way = way_to(goal, values, tries_left, sources);

  // A wrong choice among equal values may show only at the last level, as a parity does. Then it
  // is quicker to begin again in another order than to go back.
  constexpr int most_restarts = 300;
  Random random(1);
  for (int restart = 0; restart < most_restarts && way.kind == Way::Kind::undecided; ++restart) {
    for (std::size_t place = 1; place < places(); ++place)
      std::swap(sources[place], sources[random.below(place + 1)]);
    tries_left = 2 * places();
    Way other = way_to(restart % goals.size(), values, tries_left, sources);
    if (other.kind == Way::Kind::found) return other;
  }
  return way;
}

/// It brings a wanted value to each place in turn, and goes back where none can be brought. It
/// tries the `sources` in their order.
StabiliserChain::Way StabiliserChain::way_to(std::size_t goal, const Values& start,
                                             std::uint64_t& tries_left,
                                             const Permutation& sources) const {
  std::vector<Permutation> played(places() + 1);
  played[0] = identity(places());
  std::vector<std::size_t> next_source(places() + 1);
  for (std::size_t level = 0; level < places();) {
    const auto suits = [&](std::size_t source) {
      const std::uint8_t value = start[played[level][source]];
      return can_bring(source, level) && goals[goal][level].value_or(value) == value;
    };
    std::size_t& next = next_source[level];
    while (next < places() && !suits(sources[next])) ++next;
    if (next == places()) {
      if (level-- == 0) return {Way::Kind::none};
      continue;
    }
    if (tries_left-- == 0) return {Way::Kind::undecided, goal};
    permute(played[level], levels_[level].bringers[sources[next++]], played[level + 1]);
    ++level;
    next_source[level] = 0;
  }
  return {Way::Kind::found, goal, played.back()};
}

}  // namespace puzzlesolve::rules
