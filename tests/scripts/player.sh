#!/usr/bin/env bash
# Drives the HTML pages in Chromium, and has Graphviz draw a trace.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

printf '. <b>&\nx y\n\n<b>& y\nx .\n' >labels.txt
command -v dot >/dev/null || skip "there is no Graphviz"
puzzlesolve lloyd labels.txt --trace tree.dot >/dev/null
dot -Tsvg tree.dot >tree.svg
grep -qF '&lt;b&gt;&amp;' tree.svg || fail "a label in the trace"

BROWSER=$(command -v chromium || command -v chromium-browser || command -v google-chrome) ||
  skip "there is no Chromium"
[[ -d $root/node_modules/playwright-core ]] || skip "the browser's driver is missing: run npm ci"
BROWSER=$BROWSER node "$root/tests/pages/pages.mjs"
