#!/usr/bin/env bash
# Runs each kind of work that shares data between threads, for a build with ThreadSanitizer, which
# makes a run with a race fail.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

# same_on_threads ARGUMENT...: the sanitizer needs the same address layout on every run.
same_on_threads() {
  setarch -R puzzlesolve "$@" --format moves --threads 3 >several
  setarch -R puzzlesolve "$@" --format moves --threads 1 >one
  expect "$*" "$(cat one)" "$(cat several)"
}

board='14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15'
same_on_threads lloyd --board "$board" --goal first --algo idastar
same_on_threads lloyd --board '11 10 9 8/7 6 5 4/3 1 2 0' --h pdb --no-cache
same_on_threads lloyd --board "$board" --goal first --algo astar
setarch -R puzzlesolve generate 3x3 --count 300 --seed 1 >list
same_on_threads lloyd --batch list --checkpoint saved --checkpoint-every 10ms
setarch -R puzzlesolve generate 6x6 --seed 1 >large
same_on_threads lloyd large --beam-width 50 --node-limit 200k
setarch -R puzzlesolve explore lloyd --size 3x3 --threads 3 >/dev/null
same_on_threads lloyd --board '1 4 7/2 0 8/3 6 5' --metric multi --h pdb --no-cache
same_on_threads rules "$root/puzzles/rules/samples/pancakes.psvn" 3 1 7 4 8 5 2 6 --h pdb --no-cache
runner=(setarch -R)
agrees_with_command c_client
echo "No race was found."
