// Every command and format, on work that takes far more than a second and 50 MB. The tests and the
// benchmark both run it under limits.
#pragma once

#include "helpers/sandbox.hpp"

namespace puzzlesolve::testing {

inline void prepare_heavy_work(const Sandbox& box) {
  const Run run = box.shell(
      "set -e; for size in 5x5 100x100 255x255 2x9000; do puzzlesolve generate $size --seed 1 "
      ">$size; done; "
      "{ echo 255 255; yes 'a b c d e f g' | tr ' ' '\\n' | head -n 65024 | xargs; echo .; } "
      ">alike-goal; "
      "puzzlesolve generate 255x255 --seed 1 --goal alike-goal >alike");
  if (run.code != 0) throw std::runtime_error(run.err);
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
  };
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
