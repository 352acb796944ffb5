# shellcheck shell=bash
# Every test script takes the build folder, and runs in a temporary folder with its binary on PATH.
set -euo pipefail

# shellcheck disable=SC2034  # used by the scripts that source this one
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export PATH=$build:$PATH PUZZLESOLVE_CACHE=$scratch/cache

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect WHAT EXPECTED ACTUAL
expect() { [[ $2 == "$3" ]] || fail "$1: expected '$2', got '$3'"; }

skip() {
  [[ -z ${CI:-} ]] || fail "$*"
  echo "skipped: $*"
  exit 77
}

find_browser() {
  BROWSER=$(command -v chromium || command -v chromium-browser || command -v google-chrome) ||
    skip "there is no Chromium"
  export BROWSER
  [[ -d $root/node_modules/playwright-core ]] || skip "the browser's driver is missing: run npm ci"
}

# agrees_with_command CLIENT...: for tests/bindings/c_client.cpp.
runner=()
agrees_with_command() {
  local boards
  boards=$("${runner[@]}" puzzlesolve generate 3x3 --count 300 --seed 1)
  tr / ' ' <<<"$boards" | "${runner[@]}" "$@" >from-c
  expect "the C library" "$("${runner[@]}" puzzlesolve lloyd --batch --format moves <<<"$boards")" "$(cat from-c)"
}

# fenced LANGUAGE FILE: the text of the file's code blocks in that language.
fenced() { awk -v opening="\`\`\`$1" '/^```/ { inside = $0 == opening; next } inside' "$2"; }

# builds_library_example FOLDER 'TARGET...' CMAKE_OPTION...: the project is the very text of docs/library.md.
builds_library_example() {
  local page=$root/docs/library.md folder=$1 targets
  read -ra targets <<<"$2"
  shift 2
  mkdir consumer
  fenced cpp "$page" >consumer/hanoi.cpp
  fenced cmake "$page" >consumer/CMakeLists.txt
  cmake -S consumer -B "$folder" "$@" >/dev/null
  setarch -R cmake --build "$folder" --target "${targets[@]}" --parallel "$(getconf _NPROCESSORS_ONLN)" >/dev/null
  expect "the example, $folder" "$(fenced text "$page")" "$(setarch -R "$folder/hanoi")"
}
