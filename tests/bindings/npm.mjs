// The installed npm package, beside the command on PATH. It runs from a copy in a scratch folder.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { blocks, clock, generate, load, rules, run, rushhour, solutions, solve, water } from 'puzzlesolve';

const command = (...words) => execFileSync('puzzlesolve', [...words, '-q'], { encoding: 'utf8' }).trim();
function agrees(result, ...words) {
  const record = JSON.parse(command(...words, '--format=json'));
  assert.deepEqual(Object.keys(result), [...Object.keys(record), 'notes']);
  for (const field of ['moves', 'optimal', 'cost', 'generated', 'start'])
    assert.deepEqual(result[field], record[field], `${words} ${field}`);
}

const boards = await generate('4x3', { count: 4, seed: 5 });
assert.deepEqual(boards, command('generate', '4x3', '--count=4', '--seed=5').split('\n'));
for (const board of boards) {
  for (const options of [
    { algo: 'idastar' },
    { algo: 'bae' },
    { h: 'pdb' },
    { h: 'pdb', metric: 'multi' },
    { h: 'pdb', cost: 'tile' },
  ]) {
    agrees(
      await solve(board, options),
      'lloyd',
      '--board',
      board,
      ...Object.entries(options).map((pair) => `--${pair.join('=')}`),
    );
  }
}
const [large] = await generate('9x9', { seed: 1 });
agrees(await solve(large, { beamWidth: 100 }), 'lloyd', '--board', large, '--beam-width=100');
agrees(await water([2, 2, null], [4, 7, 9]), 'water', '2,2,_', '4', '7', '9');
agrees(await clock(12, 10, 8, [3, -3, 4]), 'vclock', '12', '10', '8', '3', '-3', '4');
agrees(
  await blocks('AXXB/AXXB/CDDE/CFGE/H..I', { metric: 'step' }),
  'blocks',
  '--board=AXXB/AXXB/CDDE/CFGE/H..I',
  '--metric=step',
);
agrees(await rushhour([[...'..B.'], [...'XXB.'], [...'....'], [...'....']]), 'rushhour', '--board=..B./XXB./..../....');
assert.equal((await solutions('8 6 7/2 5 4/3 0 1')).length, 40);
assert.deepEqual((await solve(Uint8Array.of(1, 2, 0, 3))).moves, ['R']);
assert.equal((await solve(large, { algo: 'bfs' })).reason, 'the memory limit was reached');
await assert.rejects(
  solve([
    [1, 1],
    [3, 0],
  ]),
  /tile 1 is repeated/,
);

const pancakes = `4
4N 4N 4N 4N
A B - - => B A - - LABEL flip2
A B C - => C B A - LABEL flip3
A B C D => D C B A LABEL flip4 COST 3
GOAL 1 2 3 4`;
writeFileSync('pancakes.psvn', pancakes);
agrees(await rules(pancakes, '3 1 4 2'), 'rules', 'pancakes.psvn', '3 1 4 2');
agrees(await rules(pancakes, [2, 4, 1, 3], { algo: 'idastar' }), 'rules', 'pancakes.psvn', '2 4 1 3', '--algo=idastar');
assert.equal((await rules(pancakes, '1 1 2 3')).status, 'unsolvable');
await assert.rejects(rules(pancakes.replace('B A - -', 'B A -'), '3 1 4 2'), /line 3/);

const verify = async (call) => JSON.parse((await run({ action: 'verify', ...call }))[0]);
const detour = { puzzle: 'lloyd', options: { board: '1 2 3/4 5 6/0 7 8', moves: [...'RUDR'], optimal: true } };
assert.deepEqual(
  await verify(detour),
  JSON.parse(command('verify', 'lloyd', '--board', detour.options.board, '--moves=RUDR', '--optimal', '--format=json')),
);
assert.match((await verify({ puzzle: 'lloyd', options: { board: '1203', moves: 'L' } })).verdict, /illegal/);
assert.equal(
  (await verify({ puzzle: 'rules', operands: ['3 2 1 4'], options: { rules: pancakes, moves: 'flip3' } })).solves,
  true,
);
const [review] = await run({
  action: 'verify',
  ...detour,
  options: { ...detour.options, review: true },
  formats: ['html'],
});
assert.match(review, /^<!DOCTYPE html>/i);
await assert.rejects(verify({ puzzle: 'lloyd', options: { board: '1203' } }), /give the moves/);

const require = createRequire(import.meta.url);
const required = require('puzzlesolve');
assert.deepEqual(
  Object.keys(required),
  Object.keys(await import('puzzlesolve')).filter((name) => name !== 'default'),
);
assert.deepEqual((await required.solve('1203')).moves, ['R']);

const wasm = new URL(import.meta.resolve('puzzlesolve/puzzlesolve.wasm'));
for (const given of [wasm, wasm.href, readFileSync(wasm), Uint8Array.from(readFileSync(wasm)).buffer]) {
  await load(given);
  assert.equal((await solve('1203')).length, 1);
}
await assert.rejects(load('data:text/html,home'), /there is no WebAssembly at/);
assert.equal((await solve('1203')).length, 1);

const worker = new Worker(
  `import('puzzlesolve').then(({ solve }) => solve('1203'))
  .then(({ moves }) => require('node:worker_threads').parentPort.postMessage(moves))`,
  { eval: true },
);
assert.deepEqual(await once(worker, 'message'), [['R']]);
