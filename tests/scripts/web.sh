#!/usr/bin/env bash
# Installs the npm package outside the checkout, uses it from Node, tsc and Vite, and drives the page.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

echo '{"private": true}' >package.json
npm install --silent --offline --no-audit --no-fund "$build"/dist/puzzlesolve-*.tgz
for file in LICENSE NOTICES; do [[ -s node_modules/puzzlesolve/$file ]] || fail "the package lacks $file"; done
fenced js "$root/docs/web.md" >example.mjs
expect "the example" "$(fenced text "$root/docs/web.md")" "$(node example.mjs)"

# The wrong call is an error only where the types were found.
cat >typed.ts <<'END'
import { rules, solve, type Result } from 'puzzlesolve';
export const result: Promise<Result> = solve('1203');
// @ts-expect-error
rules(1);
END
cp typed.ts typed.mts
cp typed.ts typed.cts
check_types() {
  "$root/node_modules/.bin/tsc" --strict --noEmit --target es2022 --lib es2022 --module "$1" --moduleResolution "${@:2}" ||
    fail "the types, resolved as for $2"
}
check_types commonjs node10 typed.ts
check_types node16 node16 typed.mts typed.cts
check_types esnext bundler typed.ts
check_types nodenext nodenext typed.mts typed.cts --checkJs --lib es2022,dom --skipDefaultLibCheck example.mjs

cp "$root/tests/bindings/npm.mjs" .
node npm.mjs

find_browser
node "$root/tests/bindings/vite.mjs"

size=$(wc -c <"$build/dist/index.html")
((size < 1500000)) || fail "the page takes $size bytes"
node "$root/tests/pages/app.mjs" "$build/dist/index.html"
echo "The package and the page work; the page takes $size bytes."
