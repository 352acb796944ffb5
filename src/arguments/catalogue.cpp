#include "arguments/catalogue.hpp"

#include <array>

#include "common/words.hpp"

namespace puzzlesolve::cli {

std::vector<std::string_view> OptionSpec::choices() const {
  std::vector<std::string_view> words = split(value, "|");
  std::erase_if(words, [](std::string_view word) { return word.empty() || word[0] < 'a'; });
  return words;
}

std::span<const CommandSpec> all_commands() {
  using scope::clocks, scope::compare, scope::explore, scope::generate, scope::lloyd,
      scope::puzzles, scope::solve, scope::tables, scope::verify, scope::water;
  static const std::vector<CommandSpec> commands = {
      {"lloyd",
       solve | lloyd,
       "[INPUT [OUTPUT]]",
       "solve a sliding-tile board",
       "The board is any rectangle, written as a grid or on one line. The blank is 0, _ or a dot. "
       "The goal is the tiles in order with the blank last, unless a second grid or --goal gives "
       "another. INPUT and OUTPUT default to -, the standard streams.",
       {"lloyd board.txt", "lloyd --algo astar --h manhattan board.txt",
        "lloyd --board '1 2 3/4 0 6/7 5 8' --format moves",
        "lloyd --batch boards.txt --format csv"}},
      {"water",
       solve | water,
       "GOAL CAPACITY...",
       "measure an amount with jugs",
       "A move fills a jug, empties one, or pours one into another until the first is empty or the "
       "second full. A GOAL such as 4,4,0 gives every jug's amount.",
       {"water 4 3 5", "water 4,4,0 8 5 3 --start 8,0,0 --pour-only"}},
      {"clock",
       solve | clocks,
       "HOURS START GOAL",
       "turn a clock's hand an hour at a time",
       "Hours run from 1 to HOURS, and the hand turns by +1 or -1.",
       {"clock 12 1 4"}},
      {"vclock",
       solve | clocks,
       "HOURS START GOAL STEP...",
       "turn it by the listed steps only",
       "Hours run from 1 to HOURS, and a step may be negative.",
       {"vclock 12 10 8 3 -3 4"}},
      {"compare",
       compare | puzzles,
       "PUZZLE ...",
       "time algorithms against each other",
       "PUZZLE is lloyd, water, clock or vclock, with its usual operands and options. Each run has "
       "one thread, 10 seconds and at most 2 GB, unless options say otherwise.",
       {"compare lloyd board.txt", "compare water 4 3 5 --algo bfs,astar --h zero,manhattan",
        "compare lloyd --batch boards.txt --format html > comparison.html"}},
      {"verify",
       verify | puzzles,
       "PUZZLE ... --moves TEXT",
       "replay a solution from any solver",
       "Names the first illegal move, or shows the state reached. Exits with 0 if the moves solve "
       "the puzzle, and with 1 if they do not.",
       {"verify lloyd --board '1 2 3/4 0 6/7 5 8' --moves DR",
        "verify clock 12 1 3 --moves '+1; +1' --optimal"}},
      {"explore",
       explore | puzzles,
       "PUZZLE ...",
       "count the states at each distance",
       "Counts from the start; for lloyd with --size and no board, from the goal.",
       {"explore lloyd --size 3x3", "explore water 4 3 5 --format json"}},
      {"generate",
       generate | lloyd,
       "WxH",
       "make random boards",
       "Prints one board a line, ready for lloyd --batch. Boards are uniformly random, unless "
       "--distance is given; then each has 20 seconds, unless --time-limit says otherwise.",
       {"generate 4x4 --count 10 --seed 1", "generate 3x3 --distance 20"}},
      {"tables",
       tables | lloyd,
       "build WxH | list | verify | clear",
       "manage the pattern tables",
       "Solves build tables when they need them, so this is only for building ahead, checking and "
       "tidying up.",
       {"tables build 4x4 --tier large", "tables list"}},
  };
  return commands;
}

std::span<const OptionSpec> all_options() {
  using scope::actions, scope::compare, scope::explore, scope::generate, scope::lloyd,
      scope::puzzles, scope::solve, scope::tables, scope::verify, scope::water;
  constexpr unsigned solving = solve | puzzles;
  constexpr unsigned tuning = solving | compare;
  constexpr unsigned reading = solve | compare | verify | explore;
  constexpr unsigned anywhere = actions | puzzles;
  constexpr unsigned caching = anywhere & ~explore;
  static constexpr std::array options = std::to_array<OptionSpec>({
      {"board", "TEXT", reading | lloyd, "the board itself, as in '1 2 3/4 0 6/7 5 8'"},
      {"goal", "last|first|snail|TEXT|FILE", actions | lloyd,
       "where the tiles belong; default last, which has the blank last"},
      {"size", "WxH", reading | lloyd, "the shape of a flat list, width first"},
      {"batch", "", solve | compare | lloyd,
       "every operand is an input, and may list one board a line"},
      {"force", "", solve | lloyd, "let OUTPUT or the trace replace a file that holds a board"},
      {"in", "any|total|JUG", reading | water, "where GOAL must be; default any one jug"},
      {"start", "A,B,..", reading | water, "the amounts at the start; default empty"},
      {"pour-only", "", reading | water, "no filling and no emptying"},
      {"algo", "auto|bfs|bibfs|astar|idastar|greedy|beam", solving,
       "default auto: a shortest solution by the fastest way or, where no proof is in reach, a "
       "short one that is labelled so"},
      {"algo", "auto|bfs|bibfs|astar|idastar|greedy|beam", compare | puzzles,
       "one or more, with commas; default bfs,astar,idastar"},
      {"heuristic", "zero|hamming|manhattan|linear|pdb", solving,
       "default manhattan; linear and pdb are for lloyd", "h"},
      {"heuristic", "zero|hamming|manhattan|linear|pdb", compare | puzzles,
       "one or more, with commas; default hamming,manhattan", "h"},
      {"weight", "W", tuning, "weighted A* or IDA*: at most W times the optimum"},
      {"prune", "parent|duplicates", tuning,
       "what IDA* skips; default parent for a board with one blank, else duplicates"},
      {"optimal", "", tuning, "prove a shortest solution however long that takes"},
      {"optimal", "", verify | puzzles, "also say by how much the moves exceed the optimum"},
      {"improve", "TIME", solving, "spend this long shortening an unproved solution"},
      {"beam-width", "N", tuning, "the states that a beam keeps; default 10000"},
      {"tier", "small|large", solve | compare | tables | lloyd,
       "which pattern tables; default small"},
      {"kernel", "avx512|avx2|scalar", tuning,
       "the widest vector kernel to use; default the widest that runs here"},
      {"repeat", "N", compare | puzzles, "time each run N times; default as often as it needs"},
      {"moves", "TEXT", verify | puzzles, "the solution, or - to read it from standard input"},
      {"count", "N", generate | lloyd, "how many boards; default 1"},
      {"seed", "N", generate | lloyd, "the same seed gives the same boards; default random"},
      {"distance", "D", generate | lloyd, "boards whose shortest solution has exactly D moves"},
      {"unsolvable", "", generate | lloyd, "boards that have no solution"},
      {"format", "steps|moves|length|json|csv|html", solving,
       "default steps: each state, then the length"},
      {"format", "table|csv|json|markdown|html", compare | puzzles, "default table"},
      {"format", "table|csv|json", explore | puzzles, "default table"},
      {"format", "text|json", verify | puzzles, "default text"},
      {"notation", "blank|tile", tuning | verify,
       "whose direction U, D, L and R name; default blank"},
      {"explain", "", solving, "show g, h and f at each step, and why the puzzle can be solved"},
      {"trace", "FILE", solving, "write the first 500 nodes of the search tree, for Graphviz"},
      {"stats", "", tuning, "report algorithm, nodes, time and memory on standard error"},
      {"threads", "N", anywhere, "default all cores; 1 under compare"},
      {"time-limit", "TIME", anywhere,
       "give up on a puzzle after this long, as in 500ms, 10s, 5m or 2h"},
      {"memory-limit", "SIZE", anywhere,
       "as in 500M or 2G; default three quarters of what is free"},
      {"node-limit", "N", anywhere, "give up on a puzzle after generating this many nodes"},
      {"checkpoint", "FILE", solving,
       "save an IDA* search as it goes, and resume it if FILE exists"},
      {"checkpoint-every", "TIME", solving, "default 30s"},
      {"cache-dir", "DIR", caching,
       "where tables are kept; default $PUZZLESOLVE_CACHE, else ~/.cache/puzzlesolve"},
      {"no-cache", "", caching & ~tables, "keep tables in memory only"},
      {"help", "", anywhere, "show this help; also -h"},
      {"version", "", anywhere, "show the version"},
  });
  return options;
}

std::span<const ExitSpec> all_exit_codes() {
  static constexpr std::array codes = std::to_array<ExitSpec>({
      {0, "solved"},
      {1, "proved to have no solution"},
      {2, "bad usage or input"},
      {3, "gave up at a limit"},
      {4, "the system failed"},
      {130, "interrupted"},
  });
  return codes;
}

}  // namespace puzzlesolve::cli
