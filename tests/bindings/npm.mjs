// The installed npm package, beside the command on PATH. It runs from a copy in a scratch folder.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { blocks, clock, generate, rushhour, solutions, solve, water } from 'puzzlesolve';

const command = (...words) => execFileSync('puzzlesolve', [...words, '-q'], { encoding: 'utf8' }).trim();
function agrees(result, ...words) {
  const record = JSON.parse(command(...words, '--format=json'));
  assert.deepEqual(Object.keys(result), [...Object.keys(record), 'notes']);
  for (const field of ['moves', 'optimal', 'cost', 'generated', 'start']) assert.deepEqual(result[field], record[field], `${words} ${field}`);
}

const boards = await generate('4x3', { count: 4, seed: 5 });
assert.deepEqual(boards, command('generate', '4x3', '--count=4', '--seed=5').split('\n'));
for (const board of boards) {
  for (const options of [{ algo: 'idastar' }, { algo: 'bae' }, { h: 'pdb' }, { h: 'pdb', metric: 'multi' }, { h: 'pdb', cost: 'tile' }]) {
    agrees(await solve(board, options), 'lloyd', '--board', board, ...Object.entries(options).map((pair) => `--${pair.join('=')}`));
  }
}
const [large] = await generate('9x9', { seed: 1 });
agrees(await solve(large, { beamWidth: 100 }), 'lloyd', '--board', large, '--beam-width=100');
agrees(await water([2, 2, null], [4, 7, 9]), 'water', '2,2,_', '4', '7', '9');
agrees(await clock(12, 10, 8, [3, -3, 4]), 'vclock', '12', '10', '8', '3', '-3', '4');
agrees(await blocks('AXXB/AXXB/CDDE/CFGE/H..I', { metric: 'step' }), 'blocks', '--board=AXXB/AXXB/CDDE/CFGE/H..I', '--metric=step');
agrees(await rushhour([[...'..B.'], [...'XXB.'], [...'....'], [...'....']]), 'rushhour', '--board=..B./XXB./..../....');
assert.equal((await solutions('8 6 7/2 5 4/3 0 1')).length, 40);
assert.deepEqual((await solve(Uint8Array.of(1, 2, 0, 3))).moves, ['R']);
assert.equal((await solve(large, { algo: 'bfs' })).reason, 'the memory limit was reached');
await assert.rejects(solve([[1, 1], [3, 0]]), /tile 1 is repeated/);

const worker = new Worker(`import('puzzlesolve').then(({ solve }) => solve('1203'))
  .then(({ moves }) => require('node:worker_threads').parentPort.postMessage(moves))`, { eval: true });
assert.deepEqual(await once(worker, 'message'), [['R']]);
