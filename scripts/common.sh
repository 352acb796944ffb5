# shellcheck shell=bash
# What the scripts share. They say what they do on standard error, and leave standard output alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${PUZZLESOLVE_BUILD_DIR:-$root/build}
# shellcheck disable=SC2034  # used by the scripts that source this one
build_packages=(g++ cmake make libcxxopts-dev libfmt-dev libxxhash-dev nlohmann-json3-dev libutfcpp-dev
  doctest-dev)
# Optimising instrumented code would take longer than its tests.
# shellcheck disable=SC2034
sanitized_build=(-DPUZZLESOLVE_WERROR=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=clang++-16
  '-DPUZZLESOLVE_SANITIZE=address,undefined')

# Installs those of the named Debian packages that are missing. Elsewhere, and without the right to
# install, CMake finds the libraries or fetches them.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing Debian packages: ${missing[*]}" >&2
  {
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
  } </dev/null >&2 || echo "They could not be installed; going on without them." >&2
}

cores() { getconf _NPROCESSORS_ONLN; }

# use_conda_forge NAME PACKAGE...: installs what Debian lacks, or has too old, into the folder $tools.
use_conda_forge() {
  tools=${XDG_CACHE_HOME:-$HOME/.cache}/puzzlesolve-tools/$1
  shift
  [[ $(cat "$tools/ready" 2>/dev/null) != "$*" ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to install from conda-forge: $*" >&2
    return 1
  fi
  echo "Installing from conda-forge, into $tools: $*" >&2
  micromamba create -q -y -p "$tools" --override-channels -c conda-forge "$@" >&2
  echo "$*" >"$tools/ready"
}
use_python_tools() { use_conda_forge python python=3.12 pip scikit-build-core nanobind numpy pandas ruff mypy actionlint; }
use_web_tools() { use_conda_forge web emscripten=4; }

install_node_packages() {
  command -v npm >/dev/null || install_packages nodejs npm
  [[ -d $root/node_modules ]] || npm ci --prefix "$root" --silent --no-audit --no-fund >&2
}

# Passes a build's output on, and says on standard error how far the build is.
with_progress() {
  local line shown=0 pattern='^\[ *([0-9]+)(%|/([0-9]+))\]' percent
  while IFS= read -r line; do
    printf '%s\n' "$line"
    [[ $line == *Building* && $line =~ $pattern ]] || continue
    percent=$((100 * BASH_REMATCH[1] / ${BASH_REMATCH[3]:-100}))
    ((percent / 10 > shown)) || continue
    shown=$((percent / 10))
    echo "Built $((10 * shown))%" >&2
  done
}

# build_quietly TARGET [CMAKE_OPTION]...: shows the build's progress, and its output only if it fails.
build_quietly() {
  local target=$1 log=$build/last-build.log
  shift
  mkdir -p "$build"
  [[ -x $build/puzzlesolve ]] || echo "Building in $build; the first time takes about two minutes." >&2
  if ! {
    { [[ $# == 0 && -x $build/puzzlesolve ]] || cmake -S "$root" -B "$build" "$@"; } &&
      cmake --build "$build" --target "$target" --parallel "$(cores)"
    } </dev/null 2>&1 | with_progress >"$log"; then
    cat "$log" >&2
    return 4
  fi
}
