#!/usr/bin/env bash
# Drives the HTML player in headless Chromium, and has Graphviz draw a trace.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

browser=$(command -v chromium || command -v chromium-browser || command -v google-chrome) ||
  skip "there is no Chromium"
flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --user-data-dir="$scratch/profile")
((EUID != 0)) || flags+=(--no-sandbox)

# Uses each control in turn, then plays to the end. Prints the steps that it saw, and the picture's
# words from the top left.
drive() {
  puzzlesolve "$@" --format html >page.html
  cat >>page.html <<'SCRIPT'
<style>* { transition: none !important; }</style>
<script>
const seen = [];
const look = () => seen.push(document.getElementById('status').textContent.split(' ')[1]);
const press = (key) => { document.dispatchEvent(new KeyboardEvent('keydown', { key })); look(); };
document.getElementById('next').click();
look();
for (const key of ['ArrowRight', 'ArrowLeft', 'End', 'Home']) press(key);
document.getElementById('slider').value = 1;
document.getElementById('slider').dispatchEvent(new Event('input'));
look();
document.getElementById('play').click();
setTimeout(() => {
  look();
  const place = (text) => { const box = text.getBoundingClientRect(); return 1e4 * Math.round((box.top + box.bottom) / 40) + box.left; };
  const texts = [...document.querySelectorAll('#stage text')].sort((one, other) => place(one) - place(other));
  document.title = [...seen, '|', ...texts.map((text) => text.textContent), '|', document.querySelectorAll('b').length].join(' ');
}, 10000);
</script>
SCRIPT
  timeout 120 "$browser" "${flags[@]}" --virtual-time-budget=20000 --dump-dom "file://$scratch/page.html" 2>/dev/null |
    sed -n 's|.*<title>\(.*\)</title>.*|\1|p'
}

printf '. <b>&\nx y\n\n<b>& y\nx .\n' >labels.txt
expect "a board" '1 2 1 2 0 1 2 | &lt;b&gt;&amp; y x | 0' "$(drive lloyd labels.txt)"
expect "jugs" '1 2 1 6 0 1 6 | 3 / 3 4 / 5 jug 1 jug 2 | 0' "$(drive water 4 3 5)"
[[ $(drive clock 12 1 4) == '1 2 1 3 0 1 3 | 12 '*'hour 4, goal 4 | 0' ]] || fail "a clock"

command -v dot >/dev/null || skip "there is no Graphviz"
puzzlesolve lloyd labels.txt --trace tree.dot >/dev/null
dot -Tsvg tree.dot >tree.svg
grep -qF '&lt;b&gt;&amp;' tree.svg || fail "a label in the trace"
