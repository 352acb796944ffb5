#!/usr/bin/env bash
# Installs a wheel outside the checkout, and runs the manual's example and the tests: BUILD PYTHON WHEEL
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

"$2" -m pip install --quiet --no-index --root-user-action ignore --target site "$3"
for file in site/puzzlesolve/py.typed site/puzzlesolve-*/licenses/{LICENSE,NOTICES}; do
  [[ -e $file ]] || fail "the wheel lacks $file"
done
export PYTHONPATH=$scratch/site
fenced python "$root/docs/python.md" >example.py
expect "the example" "$(fenced text "$root/docs/python.md")" "$("$2" example.py)"
timeout 120 "$2" "$root/tests/bindings/test_python.py"
