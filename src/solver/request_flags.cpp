#include <algorithm>

#include "puzzlesolve/detail/space_parts.hpp"
#include "solver/request_draft.hpp"
#include "support/words.hpp"

namespace puzzlesolve {
namespace {

using Value = const FlagValue&;
using action::any, action::compare, action::generate, action::searching, action::solve,
    action::verify;

/// It gives a flag that picks one of `items` by name or, under compare, several.
template <class Item>
Flag picker(std::string_view name, unsigned actions, std::string_view help,
            const std::vector<const Item*>& items, std::vector<const Item*>& picked,
            std::string_view alias = {}) {
  Flag flag{name, "", actions, Topic::common, help, nullptr, alias};
  for (const Item* item : items) {
    flag.value += format_text("{}{}", flag.value.empty() ? "" : "|", item->name);
    flag.other_names.push_back(item->other_names);
  }
  flag.set = [items, &picked, several = flag.actions == compare](Value value) {
    for (const std::size_t place : several ? value.choices() : std::vector{value.choice()})
      picked.push_back(items[place]);
  };
  return flag;
}

/// It gives the first of each name.
std::vector<const HeuristicKind*> named_heuristics(const PuzzleKind& kind) {
  std::vector<const HeuristicKind*> named = kind.heuristics;
  const auto same_name = [](const HeuristicKind* one, const HeuristicKind* other) {
    return one->name == other->name;
  };
  named.erase(std::unique(named.begin(), named.end(), same_name), named.end());
  return named;
}

/// It reads 5, or 10..20, or a list of such.
std::vector<std::pair<Cost, Cost>> distances_in(Value value) {
  constexpr std::uint64_t farthest = 1'000'000'000'000;
  std::vector<std::pair<Cost, Cost>> ranges;
  for (Value range : value.numbers()) {
    const std::vector<FlagValue> ends = range.parts("..");
    const std::uint64_t first = (ends.size() > 2 ? range : ends.front()).count(0, farthest);
    ranges.emplace_back(first, ends.back().count(first, farthest));
  }
  return ranges;
}

std::vector<Flag> method_flags(RequestDraft& to) {
  const std::vector algorithms(named_algorithms().begin(), named_algorithms().end());
  const std::vector heuristics = named_heuristics(*to.kind);
  const bool has_manhattan = std::ranges::count(heuristics, &heuristics::manhattan) > 0;
  const char* const heuristic_help = has_manhattan ? "default manhattan" : "default pdb";
  Request& request = to.request;
  return {
      picker("algo", solve, "default auto: the fastest way", algorithms, to.algorithms),
      picker("algo", compare, "a list; default bfs,astar,idastar, and with costs ucs", algorithms,
             to.algorithms),
      picker("heuristic", solve, heuristic_help, heuristics, to.heuristics, "h"),
      picker(
          "heuristic", compare,
          "a list; default hamming, the puzzle's own default, and any that suits its size better",
          heuristics, to.heuristics, "h"),
      {"optimal", "", searching, Topic::common, "prove a shortest solution however long that takes",
       [&](Value) { request.must_prove = true; }},
      {"optimal", "", verify, Topic::common, "also say by how much the moves exceed the optimum",
       [&](Value) { request.must_prove = true; }},
      {"moves", "TEXT", verify, Topic::common, "the solution, or - to read it from standard input",
       [&](Value value) { to.moves = value.text(); }},
      {"review", "", verify, Topic::common,
       "after each move: the optimum that remains, and any better move",
       [&](Value) { to.review = true; }},
      {"weight", "W,..", compare, Topic::method, "a row of A* and of IDA* for each weight",
       [&](Value value) {
         for (Value part : value.parts(",")) {
           const double weight = part.real(1, detail::Weighting::max_weight);
           if (std::ranges::count(to.weights, weight) == 0) to.weights.push_back(weight);
         }
       }},
      {"goal-test", "generate|expand", searching, Topic::method,
       "when to look for the goal; default generate for bfs, expand for dfs",
       [&](Value value) { request.method.goal_test = static_cast<GoalTest>(value.choice()); }},
      {"weight", "W", solve, Topic::method, "weighted A* or IDA*: at most W times the optimum",
       [&](Value value) { request.method.weight = value.real(1, detail::Weighting::max_weight); }},
      {"prune", "parent|duplicates", searching, Topic::method,
       "what ids and IDA* skip; default parent for a board with one blank, else duplicates",
       [&](Value value) { request.method.prune = static_cast<Prune>(value.choice()); }},
      {"within", "TIME", solve, Topic::method,
       "a deadline: the best solution that can be found by then",
       [&](Value value) { request.within_seconds = value.seconds(); }},
      {"shorten", "MOVES", solve, Topic::method,
       "a known solution, or - for standard input; the answer is never longer",
       [&](Value value) {
         to.moves = value.text();
         request.known_solution.emplace();
       }},
      {"solutions", "N|all", solve, Topic::method,
       "list up to N shortest solutions, each as a result of its own",
       [&](Value value) {
         request.solutions =
             lower_case(value.text()) == "all" ? unlimited : value.count(1, unlimited);
       }},
      {"improve", "TIME", solve, Topic::method, "spend this long shortening an unproved solution",
       [&](Value value) { request.improve_seconds = value.seconds(); }},
      {"kernel", "avx512|avx2|simd128|scalar", searching, Topic::method,
       "the widest vector instructions to use; default the widest that run here",
       [&](Value value) { request.widest_kernel = static_cast<VectorUnit>(value.choice()); }},
      {"beam-width", "N", searching, Topic::method, "the states that a beam keeps; default 10000",
       [&](Value value) { request.method.beam_width = value.count(1, 100'000'000); }},
  };
}

std::vector<Flag> other_flags(RequestDraft& to) {
  return {
      {"notation", "blank|tile|number", action::reading | generate, Topic::output,
       "whose direction U, D, L and R name, or each move as its tile; default blank",
       [&](Value value) { to.notation = static_cast<Notation>(value.choice()); }},
      {"time-limit", "TIME", any, Topic::limits,
       "give up on a puzzle after this long, as in 500ms, 10s, 5m or 2h",
       [&](Value value) { to.time_limit = value.seconds(); }},
      {"node-limit", "N", any, Topic::limits,
       "give up on a puzzle after generating this many nodes",
       [&](Value value) { to.request.limits.nodes = value.count(1, unlimited); }},
      {"checkpoint", "FILE", solve, Topic::storage,
       "save an IDA* search as it goes, and resume it if FILE exists",
       [&](Value value) { to.request.checkpoint = value.text(); }},
      {"checkpoint-every", "TIME", solve, Topic::storage, "default 30s",
       [&](Value value) { to.checkpoint_seconds = value.seconds(); }},
      {"count", "N", generate, Topic::common, "how many boards; default 1",
       [&](Value value) { to.generation.count = value.count(0, unlimited); }},
      {"seed", "N", generate, Topic::common, "the same seed gives the same boards; default random",
       [&](Value value) { to.generation.seed = value.count(0, unlimited); }},
      {"distance", "D", generate, Topic::common,
       "boards whose shortest solution has exactly D moves; 2,4,6 or 10..20 gives --count for each",
       [&](Value value) { to.generation.distances = distances_in(value); }},
      {"format", "board|moves", generate, Topic::common,
       "moves: each as a scramble, which leads to it from the goal",
       [&](Value value) { to.generation.as_scrambles = value.choice() == 1; }},
      {"distinct", "", generate, Topic::common, "no board twice",
       [&](Value) { to.generation.distinct = true; }},
      {"unsolvable", "", generate, Topic::common, "boards that have no solution",
       [&](Value) { to.generation.unsolvable = true; }},
  };
}

}  // namespace

std::vector<Flag> begin_draft(RequestDraft& to, const PuzzleKind& kind) {
  to.kind = &kind;
  to.source = kind.make_source();
  std::vector<Flag> flags = to.source->flags();
  for (const auto list : {method_flags, other_flags})
    std::ranges::move(list(to), std::back_inserter(flags));
  return flags;
}

void keep_flags_for(unsigned actions, std::vector<Flag>& flags) {
  std::erase_if(flags, [&](const Flag& flag) { return (flag.actions & actions) == 0; });
}

}  // namespace puzzlesolve
