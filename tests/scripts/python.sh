#!/usr/bin/env bash
# Installs a wheel outside the checkout, and runs the manual's examples and the tests: BUILD PYTHON WHEEL
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

"$2" -m pip install --quiet --no-index --root-user-action ignore --target site "$3"
for file in site/puzzlesolve/py.typed site/puzzlesolve-*/licenses/{LICENSE,NOTICES}; do
  [[ -e $file ]] || fail "the wheel lacks $file"
done
export PYTHONPATH=$scratch/site
for page in $(cd "$root/docs" && grep -lx '```python' -- *.md); do
  fenced python "$root/docs/$page" >example.py
  expect "the example in $page" "$(fenced text "$root/docs/$page")" "$("$2" example.py)"
done
timeout 120 "$2" "$root/tests/bindings/test_python.py"
timeout 120 "$2" "$root/tests/bindings/test_rules.py"
