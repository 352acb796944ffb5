#!/usr/bin/env bash
# The Windows build under Wine, beside the native one: windows.sh BUILD WINDOWS_BUILD
windows=$(cd "$2" && pwd)
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

export LC_ALL=C.UTF-8 WINEDEBUG=-all WINEPREFIX=$scratch/wine WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver -k; wineserver -w; rm -rf "$scratch"' EXIT
mkdir wine alone
wineserver -p
wineboot --init >/dev/null 2>&1
# Away from the build, so that it finds no DLL there.
cp "$windows/puzzlesolve.exe" alone
on_windows() { wine "$scratch/alone/puzzlesolve.exe" "$@"; }
field() { grep -o "\"$1\":[^,]*" | cut -d: -f2; }

echo "The manual's examples"
printf '#!/bin/sh\nPUZZLESOLVE_CACHE=cache exec wine %s "$@"\n' "$scratch/alone/puzzlesolve.exe" >alone/puzzlesolve
chmod +x alone/puzzlesolve
"$root/tests/scripts/docs.sh" alone

echo "The portable suites"
wine "$windows/puzzlesolve_tests.exe" --test-suite-exclude=lengthy,published | tail -n 20

echo "Names outside ASCII"
echo 'ä 語/. ö' >'brädet 盤.txt'
on_windows lloyd 'brädet 盤.txt' 'svar 答.json' --goal 'ä 語/ö .' --format json
grep -q "brädet 盤.txt" 'svar 答.json' || fail "the record lacks the file's name"

echo "The console"
script -qec "wine alone/puzzlesolve.exe lloyd 'brädet 盤.txt' --goal 'ä 語/ö .'" screen >/dev/null </dev/null
grep -q '語' screen || fail "the console shows no UTF-8"

echo "Tables"
board=(lloyd --board '7 9 12 0/14 15 1 10/5 8 6 11/2 3 4 13' --h pdb --format json)
(unset PUZZLESOLVE_CACHE && on_windows "${board[@]}" >/dev/null)
table=$(echo wine/drive_c/users/*/AppData/Local/puzzlesolve/tiles-4x4-*.pdb)
puzzlesolve "${board[@]}" >/dev/null
cmp "$table" cache/tiles-4x4-*.pdb || fail "the two systems write other tables"
expect "a table from Linux" 57 "$(on_windows "${board[@]}" --cache-dir cache | field length)"

hard=(lloyd --board '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0' --h pdb --cache-dir cache --threads 1 --format json)
echo "A table that is replaced while in use, and Ctrl-C with a checkpoint"
# With job control, the job does not ignore SIGINT, which Wine hands on as Ctrl-C.
set -m
wine alone/puzzlesolve.exe "${hard[@]}" --checkpoint saved --checkpoint-every 100ms >stopped 2>/dev/null </dev/null &
searching=$!
set +m
for _ in {1..300}; do [[ -s saved ]] || sleep 0.1; done
on_windows tables clear --cache-dir cache >/dev/null
on_windows tables build 4x4 --cache-dir cache >/dev/null
on_windows tables verify --cache-dir cache >/dev/null
kill -INT $searching
code=0
wait $searching || code=$?
expect "the exit code after Ctrl-C" 130 $code
puzzlesolve "${hard[@]}" --checkpoint saved --time-limit 200ms 2>notes >/dev/null || true
grep -q resuming notes || fail "Linux does not resume the checkpoint: $(cat notes)"

echo "Stored checkpoints"
while IFS=$'\t' read -r file length _ arguments; do
  cp "$root/tests/stored/$file" saved
  expect "$file" "$length" "$(eval on_windows "$arguments" --format length --checkpoint saved --cache-dir cache 2>notes </dev/null)"
  grep -qE 'resuming|finished result' notes || fail "$file was not resumed"
done < <(tail -n +2 "$root/tests/stored/checkpoints.tsv")

echo "A C program"
fenced c "$root/docs/c.md" >example.c
cp "$windows/libpuzzlesolve-c.dll" .
x86_64-w64-mingw32-gcc-posix -std=c99 -I"$root/include" example.c libpuzzlesolve-c.dll -o example.exe
expect "the C example" "$(fenced text "$root/docs/c.md")" "$(wine example.exe | tr -d '\r')"
echo "The Windows build works under Wine."
