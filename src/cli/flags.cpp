#include "cli/flags.hpp"

#include <algorithm>
#include <span>

#include "puzzles/list.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace puzzlesolve::cli {
namespace {

using Value = const FlagValue&;
using action::any, action::compare, action::explore, action::searching, action::solve,
    action::tables, action::verify;

std::vector<Flag> command_flags(Draft& to) {
  return {
      {"repeat", "N", compare, Topic::method, "time each run N times; default as often as it needs",
       [&](Value value) { to.repeat = value.count(1, 1'000'000); }},
      {"by-length", "", compare, Topic::common,
       "for a batch: mean nodes and b* for each optimal length",
       [&](Value) { to.by_length = true; }},
      {"answers", "FILE...", verify, Topic::common,
       "files of moves; each gets a verdict, beside the optimum",
       [&](Value value) { to.answers.push_back(value.text()); }},
      {"states", "", explore, Topic::common, "list every state with its distance",
       [&](Value) { to.lists_states = true; }},
  };
}

std::vector<Flag> output_flags(Draft& to) {
  const auto format = [&](unsigned actions, const char* choices, std::string_view help) {
    return Flag{"format", choices, actions, Topic::common, help, [&to, choices](Value value) {
                  const auto name = std::find(format_names.begin(), format_names.end(),
                                              split(choices, "|")[value.choice()]);
                  to.format = static_cast<Format>(name - format_names.begin());
                }};
  };
  return {
      format(solve, "steps|moves|length|json|csv|html",
             "default steps: each state, then the length"),
      format(compare, "table|csv|json|markdown|html", "default table"),
      format(explore, "table|csv|json", "default table"),
      format(verify, "text|json|csv|html", "default text; html has the review"),
      {"explain", "", solve, Topic::output,
       "show g, h and f at each step, and why the puzzle can be solved",
       [&](Value) { to.explain = true; }},
      {"trace", "FILE", solve, Topic::output,
       "write the first 500 nodes of the search tree, for Graphviz",
       [&](Value value) { to.trace = value.text(); }},
      {"log", "FILE", solve, Topic::output, "write a JSON line for each expansion",
       [&](Value value) { to.log = value.text(); }},
      {"stats", "", searching, Topic::output,
       "report algorithm, nodes, time and memory on standard error",
       [&](Value) { to.stats = true; }},
      {"force", "", solve, Topic::output,
       "let OUTPUT, the trace or the log replace a file that holds no result",
       [&](Value) { to.force = true; }},
      {"quiet", "", any, Topic::output, "no notes and no progress; also -q",
       [&](Value) { to.quiet = true; }},
      {"help", "", any, Topic::other, "show every option; -h shows the common ones", nullptr},
      {"version", "", any, Topic::other, "show the version", nullptr},
  };
}

std::vector<Flag> resource_flags(Draft& to) {
  constexpr unsigned caching = any & ~explore;
  return {
      {"memory-limit", "SIZE", any, Topic::limits,
       "as in 500M or 2G; default three quarters of what is free",
       [&](Value value) { to.memory_limit = value.bytes(); }},
      {"threads", "N", any, Topic::limits, "default all cores; 1 under compare",
       [&](Value value) { to.threads = static_cast<unsigned>(value.count(1, 4096)); }},
      {"cache-dir", "DIR", caching, Topic::storage,
       "where tables are kept; default $PUZZLESOLVE_CACHE, else puzzlesolve in your cache folder",
       [&](Value value) { to.cache_folder = value.text(); }},
      {"cache-limit", "SIZE", caching, Topic::storage,
       "beyond it, the tables that were used longest ago are removed; default 4GB",
       [&](Value value) { to.resources.cache_bytes = value.bytes(); }},
      {"no-cache", "", caching & ~tables, Topic::storage, "keep tables in memory only",
       [&](Value) { to.no_cache = true; }},
  };
}

}  // namespace

std::vector<Flag> flags_for(Draft& to, const PuzzleKind& kind, unsigned actions) {
  std::vector<Flag> flags = begin_draft(to, kind);
  for (const auto list : {command_flags, output_flags, resource_flags})
    std::ranges::move(list(to), std::back_inserter(flags));
  keep_flags_for(actions, flags);
  return flags;
}

std::vector<Flag> catalogue(const PuzzleKind* kind, unsigned actions) {
  std::vector<Flag> listed;
  for (const PuzzleKind& each : kind != nullptr ? std::span(kind, 1) : std::span(all_puzzles())) {
    Draft unused;
    std::vector<Flag> flags = flags_for(unused, each, actions);
    const std::vector<Flag> puzzles_flags = unused.source->flags();
    for (Flag& flag : flags) {
      const auto is_same = [&](const Flag& other) {
        return other.name == flag.name && other.help == flag.help;
      };
      if (std::ranges::any_of(listed, is_same)) continue;
      // A command for any puzzle has no room for each one's options among its common ones.
      if (kind == nullptr && flag.topic == Topic::common &&
          find_flag(puzzles_flags, flag.name) != nullptr)
        flag.topic = Topic::input;
      flag.set = nullptr;
      listed.push_back(std::move(flag));
    }
  }
  std::ranges::stable_sort(listed, {}, &Flag::topic);
  return listed;
}

}  // namespace puzzlesolve::cli
