#!/usr/bin/env bash
# Runs every command in the console blocks of the README and the docs, and compares what it prints
# and how it exits.
# Times, memory and what depends on the processor are masked on both sides, as are the
# columns of `compare` whose room depends on them.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

mkdir scripts
ln -s "$build/puzzlesolve" scripts/run
ln -s "$root/puzzles" puzzles
fenced psvn "$root/docs/rules.md" >beads.psvn
fenced psvn "$root/docs/guide-part-2.md" >lane.psvn

masked() {
  sed -E 's/[0-9.]+ (µs|ms|s|B|kB|MB)( |,|;|$)/X\2/g; s/(avx512|avx2|simd128|scalar)/K/g; s/[0-9]+ threads?/T/
          s/("seconds"|"setup_seconds"|"peak_bytes"):[0-9.]+/\1/g; s/ +/ /g; s/ $//
    /^algorithm /s/ (memory|time)( .*)?$//; /^[a-z]+ .* (yes|no) /s/ X( .*)?$//'
}

# The exit code that goes with what a command printed.
code_for() {
  case $(cat) in
  *'error: '*) echo 2 ;;
  *'no solution exists'* | *' is illegal'* | *'not solved'* | *,unsolvable*) echo 1 ;;
  *'gave up'*) echo 3 ;;
  *) echo 0 ;;
  esac
}

commands=0
for page in "$root/README.md" "$root"/docs/*.md; do
  fenced console "$page" >expected
  while IFS= read -r line; do
    [[ $line == '$ '* ]] || continue
    commands=$((commands + 1))
    echo "$line"
    code=0
    bash -o pipefail -c "${line#$ }" </dev/null >printed 2>&1 || code=$?
    cat printed
    [[ $code == "$(code_for <printed)" ]] || echo "(exit $code)"
  done <expected >actual
  diff <(masked <expected) <(masked <actual) || fail "$page shows other output than the program gives"
done
((commands >= 10)) || fail "only $commands commands were found"

for option in $(for command in lloyd water compare verify generate; do puzzlesolve $command --help; done |
  grep -oE -- '--[a-z][a-z-]+' | sort -u); do
  grep -qE -- "$option([^a-z-]|$)" "$root/docs/command-line.md" || fail "$option is not documented"
done
