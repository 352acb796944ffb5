#!/usr/bin/env bash
# Makes the packages and uses them from outside the checkout. The consumer project is the very text
# of docs/library.md, built once against the .deb's files and once from this git repository.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
tar -tzf packages/*.tar.gz | grep 'bin/puzzlesolve$' >/dev/null || fail "the tarball has no binary"
dpkg-deb --extract packages/*.deb installed
prefix=$scratch/installed/usr
solves_a_board() {
  expect "$1" 31 "$("$1" lloyd --algo astar --h manhattan "$prefix/share/puzzlesolve/samples/hardest-3x3.txt" --format length)"
}
solves_a_board "$prefix/bin/puzzlesolve"
if ldd "$prefix/bin/puzzlesolve" | grep -i mpi; then fail "the default build links MPI"; fi

expect "the man page's warnings" "" "$(man --warnings -l "$prefix/share/man/man1/puzzlesolve.1" 2>&1 >manual)"
grep -q -- --memory-limit manual || fail "the man page lacks an option"
expect "bash completion" "bfs bibfs beam bae" "$(bash -c "source $prefix/share/bash-completion/completions/puzzlesolve
  COMP_WORDS=(puzzlesolve lloyd --algo b) COMP_CWORD=3; _puzzlesolve; echo \${COMPREPLY[*]}")"
zsh -n "$prefix/share/zsh/vendor-completions/_puzzlesolve"

page=$root/docs/library.md
mkdir consumer
fenced cpp "$page" >consumer/hanoi.cpp
fenced cmake "$page" >consumer/CMakeLists.txt
builds_and_runs() {
  local folder=$1
  shift
  cmake -S consumer -B "$folder" "$@" >/dev/null
  cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" >/dev/null
  expect "the example, $folder" "$(fenced text "$page")" "$("$folder/hanoi")"
}
builds_and_runs found -DCMAKE_PREFIX_PATH="$prefix"
builds_and_runs fetched -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DPUZZLESOLVE_CLI=ON \
  -DPUZZLESOLVE_URL="file://$root" -DPUZZLESOLVE_TAG="$(git -C "$root" rev-parse HEAD)"
solves_a_board "$(find fetched -type f -name puzzlesolve)"
echo "The packages work."
