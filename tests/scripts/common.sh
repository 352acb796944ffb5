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

# fenced LANGUAGE FILE: the text of the file's code blocks in that language.
fenced() { awk -v opening="\`\`\`$1" '/^```/ { inside = $0 == opening; next } inside' "$2"; }
