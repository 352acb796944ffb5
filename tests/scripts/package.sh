#!/usr/bin/env bash
# Makes the packages and uses them from outside the checkout.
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

for file in LICENSE NOTICES; do [[ -s $prefix/share/doc/puzzlesolve/$file ]] || fail "the package lacks $file"; done

export PKG_CONFIG_PATH
PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name puzzlesolve.pc)")
read -ra flags <<<"$(pkg-config --cflags --libs puzzlesolve) -Wl,-rpath,$PKG_CONFIG_PATH/.."
fenced c "$root/docs/c.md" >example.c
cc -std=c99 -Wall -Wextra -Wpedantic -Werror example.c "${flags[@]}" -o example
expect "the C example" "$(fenced text "$root/docs/c.md")" "$(./example)"
c++ "$root/tests/bindings/c_client.cpp" "${flags[@]}" -o client
agrees_with_command ./client
if nm -D --defined-only "$PKG_CONFIG_PATH/../libpuzzlesolve-c.so.1" | grep -vi ' puzzlesolve_'; then fail "the C library exports more"; fi

builds_library_example found hanoi -DCMAKE_PREFIX_PATH="$prefix"
echo "The packages work."
