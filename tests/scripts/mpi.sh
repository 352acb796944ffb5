#!/usr/bin/env bash
# Runs real ranks on this machine, over shared memory.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

command -v mpirun >/dev/null || skip "there is no mpirun"
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
launch=(mpirun --oversubscribe --mca btl 'self,vader' --mca oob_tcp_if_include lo)
counts() { sed 's/,"seconds".*//'; }

puzzlesolve generate 4x4 --seed 1 --count 12 >list
sed -n 6p list >board
search=(lloyd board --algo idastar --kernel scalar --threads 1 --format json)
for job in "${search[*]}" "lloyd board --optimal --no-cache --format json" \
  "lloyd --batch list --no-cache --threads 1 --format json" "water 4 3 5 --format json"; do
  read -ra words <<<"$job"
  expected=$(puzzlesolve "${words[@]}" | counts)
  for ranks in 1 2 4; do
    expect "$job on $ranks ranks" "$expected" "$("${launch[@]}" -n $ranks puzzlesolve "${words[@]}" | counts)"
  done
done

# The statistics say how many nodes the other ranks generated.
"${launch[@]}" -n 2 puzzlesolve "${search[@]}" --stats 2>notes >/dev/null
grep -qE '[0-9],[0-9]{3},[0-9]{3} on other ranks' notes || fail "no other rank searched: $(cat notes)"

# The board that is left in a batch is shared: its subtrees go out after it has come back.
{ echo '1 2/0 3' && sed -n 5p list; } >uneven
uneven=(lloyd --batch uneven --algo idastar --kernel scalar --threads 1 --format json)
expected=$(puzzlesolve "${uneven[@]}" --kernel avx512 2>/dev/null | counts)
for order in cat tac; do
  $order uneven >ordered
  "${launch[@]}" -n 3 puzzlesolve "${uneven[@]/uneven/ordered}" --stats 2>notes >found
  expect "a shared board" "$(cut -d, -f2- <<<"$expected" | sort)" "$(counts <found | cut -d, -f2- | sort)"
  grep -qE '[0-9],[0-9]{3},[0-9]{3} on other ranks' notes || fail "no other rank joined: $(cat notes)"
done

# Ranks that a script gives boards of their own solve those, under other names or under one.
mkdir 0 1
echo '1 2/0 3' >0/board
echo '0 2/1 3' >1/board
# shellcheck disable=SC2016  # each rank's shell expands it
for script in 'puzzlesolve lloyd $OMPI_COMM_WORLD_RANK/board' 'cd $OMPI_COMM_WORLD_RANK; puzzlesolve lloyd board' \
  'puzzlesolve lloyd <$OMPI_COMM_WORLD_RANK/board'; do
  expect "$script" $'1\n2' "$("${launch[@]}" -n 2 sh -c "$script --format length" 2>notes | sort)"
done
"${launch[@]}" -n 2 sh -c 'echo 1203 | puzzlesolve lloyd' 2>notes >/dev/null
grep -q "pipe is not" notes || fail "a rank's pipe was left unread in silence"

status=0
"${launch[@]}" -n 2 puzzlesolve lloyd missing 2>errors || status=$?
expect "the exit code of bad input" 2 $status
expect "how often the error is printed" 1 "$(grep -c 'cannot read missing' errors)"

saving=("${search[@]}" --checkpoint saved --checkpoint-every 20ms)
"${launch[@]}" -n 3 puzzlesolve "${saving[@]}" >broken 2>/dev/null &
job=$!
until [[ -s saved ]] || ! kill -0 $job; do sleep 0.01; done
pkill -KILL --newest --parent $job
if wait $job; then fail "the job outlived one of its ranks"; fi
if grep -q '"solved"' broken; then fail "the broken job gave an answer"; fi
"${launch[@]}" -n 2 puzzlesolve "${saving[@]}" >resumed 2>notes
grep -q resuming notes || fail "the search was not resumed"
expect "the resumed search" "$(puzzlesolve "${search[@]}" --kernel avx512 | counts)" "$(counts <resumed)"
