// Every command and format, on work that takes far more than a second and 50 MB. The tests and the
// benchmark both run it under limits.
#pragma once

#include <map>

#include "helpers/sandbox.hpp"
#include "puzzles/list.hpp"

namespace puzzlesolve::testing {

inline void prepare_heavy_work(const Sandbox& box) {
  box.write("loose.txt", "ABCDEFGHIJKLMNOP" + std::string(240, '.') + "\n\n" +
                             std::string(248, '?') + "HGFEDCBA\n");
  std::string lanes;
  std::string parked;
  for (char car = 'A'; car <= 'T'; ++car) {
    lanes += std::string(2, car) + std::string(10, '.') + "\n";
    parked += std::string(10, '?') + std::string(2, car) + "\n";
  }
  box.write("lanes.txt", lanes + "\n" + parked);
  const Run run = box.shell(
      "set -e; for size in 5x5 100x100 255x255 2x9000; do puzzlesolve generate $size --seed 1 "
      ">$size; done; "
      "{ echo 255 255; yes 'a b c d e f g' | tr ' ' '\\n' | head -n 65024 | xargs; echo .; } "
      ">alike-goal; "
      "puzzlesolve generate 255x255 --seed 1 --goal alike-goal >alike; "
      "awk 'BEGIN { n = 256; print n; for (i = 1; i <= n; ++i) printf \"%dN \", n; "
      "for (k = 2; k <= n; ++k) { print \"\"; for (i = 1; i <= n; ++i) printf \"X%d \", i; "
      "printf \"=>\"; for (i = 1; i <= n; ++i) printf \" X%d\", i <= k ? k + 1 - i : i } "
      "printf \"\\nGOAL\"; for (i = 1; i <= n; ++i) printf \" %d\", i }' >256.psvn; "
      "many() { yes -- $2 | head -n $1 | xargs; }; "
      "{ echo 200 $(many 200 2); yes \"0 $(many 199 -) => $(many 200 1)\" | head -n 30000; "
      "echo GOAL $(many 200 0); } >long.psvn; "
      "{ echo 24 $(many 24 2); for i in $(seq 0 23); do "
      "echo $(many 24 -) '=>' $(many $i -) 1 $(many $((23 - i)) -) LABEL on; "
      "done; echo GOAL $(many 24 1); } >shared.psvn");
  if (run.code != 0) throw std::runtime_error(run.err);
}

/// Throws for a kind that has none yet, so that no test leaves a new puzzle out.
inline std::vector<std::string> heavy_puzzles(std::string_view kind) {
  const std::map<std::string_view, std::vector<std::string>> by_kind = {
      {"lloyd",
       {"5x5", "--board '9 8 7 6 5/4 = 3 2 1/19 18 17 = 16/15 14 13 12 11/0 10 22 21 20'"}},
      {"blocks", {"loose.txt"}},
      {"rushhour", {"lanes.txt"}},
      {"rules", {"256.psvn $(seq 2 2 256) $(seq 1 2 256)", "long.psvn $(yes 1 | head -n 200)"}},
      {"water", {"1 19999999 20000001"}},
      {"clock", {"2000000000 1 1000000000"}},
      {"vclock", {"2000000000 1 999999999 70000 -9"}}};
  return by_kind.at(kind);
}

inline std::vector<std::string> heavy_work() {
  std::vector<std::string> work = {
      "generate 255x255 --distance 100000000",
      "generate 6x6 --distance 190",
      "generate 4x3 --distance 53 --seed 1",
      "tables build 5x5",
      "tables build 5x5 --tier large",
      "verify clock 12 1 1 --moves - < <(yes '+1;-1')",
      "verify lloyd 255x255 --format json --moves - < <(yes | tr -d '\\n' | tr y ' ')",
      "lloyd --batch 5x5 --optimal",
      "lloyd 5x5 --h pdb --tier large --algo astar",
      "lloyd 255x255 --algo bfs --trace tree",
      "lloyd 255x255 --optimal",
      "lloyd 255x255 --algo beam --explain",
      "lloyd 2x9000",
      "lloyd alike --goal alike-goal",
      "lloyd alike --goal alike-goal --algo astar --h assignment",
      "lloyd 100x100 --explain --format json",
      "clock 10000000 1 5000000 --explain",
      "clock 10000000 1 5000000 --checkpoint $RANDOM.saved --format csv",
      "water 1 19999999 20000001 --algo idastar",
      "explore lloyd 255x255",
      "explore lloyd --size 4x3",
      "explore lloyd --size 4x4 --cost tile",
      "explore vclock 2000000000 1 2 70000 -9 --cost hours",
      "tables build 4x4 --metric multi",
      "lloyd 5x5 --cost tile --optimal",
      "lloyd 5x5 --cost tile --algo bae",
      "lloyd 100x100 --metric multi",
      "vclock 100000 1 49999 1 7 9 10 11 12 --solutions all --format moves",
      "verify rules shared.psvn $(yes 0 | head -n 24) --moves - < <(echo on on on; yes on@1)",
      "verify blocks --board A./.. --goal .A/.? --moves - < <(yes 'A:R A:L' | tr '\\n' ' ')",
      "generate rules 256.psvn --count 1e6 --distance 200",
      "generate rushhour --distance 60",
  };
  for (const PuzzleKind& kind : all_puzzles()) {
    for (const std::string& operands : heavy_puzzles(kind.name)) {
      const std::string puzzle = std::string(kind.name) + " " + operands;
      work.insert(work.end(),
                  {puzzle + " --format json", puzzle + " --algo astar", "explore " + puzzle,
                   "compare " + puzzle + " --algo idastar --h hamming",
                   "verify " + puzzle + " --moves '' --review"});
    }
  }
  for (const std::string format : {"steps", "moves", "length", "json", "csv", "html"}) {
    work.push_back("clock 20000000 1 10000000 --format " + format);
    work.push_back("lloyd 100x100 --format " + format);
  }
  for (const std::string format : {"table", "csv", "json"})
    work.push_back("explore clock 2000000000 1 2 --format " + format);
  for (const std::string format : {"table", "csv", "json", "markdown", "html"})
    work.push_back("compare clock 20000000 1 10000000 --algo auto --repeat 1 --format " + format);
  return work;
}

}  // namespace puzzlesolve::testing
