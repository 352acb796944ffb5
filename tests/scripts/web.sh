#!/usr/bin/env bash
# Installs the npm package outside the checkout, runs the manual's example, and drives the page.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

echo '{"private": true}' >package.json
npm install --silent --offline --no-audit --no-fund "$build"/dist/puzzlesolve-*.tgz
for file in LICENSE NOTICES; do [[ -s node_modules/puzzlesolve/$file ]] || fail "the package lacks $file"; done
fenced js "$root/docs/web.md" >example.mjs
expect "the example" "$(fenced text "$root/docs/web.md")" "$(node example.mjs)"
"$root/node_modules/.bin/tsc" --checkJs --strict --noEmit --module nodenext --target es2022 example.mjs
cp "$root/tests/bindings/npm.mjs" .
node npm.mjs

size=$(gzip -c "$build/dist/index.html" | wc -c)
((size < 1000000)) || fail "the page takes $size bytes when compressed"
find_browser
node "$root/tests/pages/app.mjs" "$build/dist/index.html"
echo "The package and the page work; the page takes $size bytes when compressed."
