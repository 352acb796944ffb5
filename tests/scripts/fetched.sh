#!/usr/bin/env bash
# One build serves three ends: a copy that CMake fetches from this repository, clang with libc++ as
# on macOS, and ThreadSanitizer.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

sanitized=(-stdlib=libc++ -fsanitize=thread)
builds_library_example fetched 'puzzlesolve_command hanoi' \
  -DPUZZLESOLVE_URL="file://$root" -DPUZZLESOLVE_TAG="$(git -C "$root" rev-parse HEAD)" \
  -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_CXX_FLAGS="${sanitized[*]} -DPUZZLESOLVE_SANITIZED" \
  -DPUZZLESOLVE_CLI=ON -DPUZZLESOLVE_WERROR=ON
fetched=$scratch/fetched/_deps/puzzlesolve-build
clang++-16 "${sanitized[@]}" -I"$root/include" "$root/tests/bindings/c_client.cpp" "$fetched/libpuzzlesolve.a" -o "$fetched/c_client"
"$root/tests/scripts/threads.sh" "$fetched"
