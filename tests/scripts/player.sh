#!/usr/bin/env bash
# Drives the HTML pages in Chromium, and has Graphviz draw a trace.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

printf '. <b>&\nx y\n\n<b>& y\nx .\n' >labels.txt
command -v dot >/dev/null || skip "there is no Graphviz"
puzzlesolve lloyd labels.txt --trace tree.dot >/dev/null
dot -Tsvg tree.dot >tree.svg
grep -qF '&lt;b&gt;&amp;' tree.svg || fail "a label in the trace"

find_browser
node "$root/tests/pages/pages.mjs"
