// Asks the solver, and says how far it is. A solution comes in rounds, so that Cancel has one to keep.
/* exported ask, askAsItStands, callFor, engine, findSolution, proveShortest */
'use strict';

/** It counts the calls under way that the page would announce. */
let announcedCalls = 0;

const engine = new Engine();

/** It gives null if the call is cancelled or fails, which the status line then says.
 * @param {string} doing is said if it takes long @param {Call} call */
async function ask(doing, call) {
  if (doing) ++announcedCalls;
  const slow = setTimeout(() => {
    if (!doing) return;
    say(doing);
    byId('cancel').hidden = false;
  }, 150);
  /** @type {Call['onProgress']} */
  const onProgress = (progress) => doing && !byId('cancel').hidden && say(`${doing} (${progressInWords(progress)})`);
  try {
    return await engine.run({ ...call, onProgress });
  } catch (error) {
    if (error instanceof Error && error.name !== 'AbortError') sayError(error.message);
    return null;
  } finally {
    clearTimeout(slow);
    if (doing) --announcedCalls;
    // The next round may follow at once, and a click would be lost if Cancel vanished in between.
    setTimeout(() => announcedCalls === 0 && (byId('cancel').hidden = true));
  }
}

/** @param {Call['action']} action @param {Call['puzzle']} puzzle @param {Question} question @param {Call['options']} more @param {string[]} formats @returns {Call} */
const callFor = (action, puzzle, { operands, options }, more, formats) => ({
  action,
  puzzle,
  operands,
  options: { ...options, ...more },
  formats,
});

/** @param {Game} about @param {string} doing @param {Call['action']} action @param {Call['options']} more @param {string[]} formats */
const askAsItStands = ({ puzzle, kind, fields, scene }, doing, action, more, formats) =>
  ask(doing, { ...callFor(action, puzzle, kind.asTyped(fields), more, formats), state: [...scene.values] });

/** @typedef {{ record: Result, page: string, notes: string[] }} Found */

/** The game learns what it finds. @param {Game} about @param {string} doing @param {Call['options']} options @returns {Promise<Found | null>} */
async function solveOnce(about, doing, options) {
  const best = about.route?.moves.length ? ` The best so far is ${inNumbers(about.route.moves)}.` : '';
  const texts = await askAsItStands(about, doing + best, 'solve', options, ['json', 'data', 'html', 'notes']);
  if (!texts) return null;
  const record = JSON.parse(texts[0]);
  about.learn(record, JSON.parse(texts[1]));
  return { record, page: texts[2], notes: JSON.parse(texts[3]) };
}

/** Each round begins with the best solution that is known. `isWhole` is false if one was cancelled or failed.
 * @param {Game} about @param {string} doing @param {number[]} rounds the seconds of each
 * @returns {Promise<{ found: Found | null, isWhole: boolean }>} */
async function findSolution(about, doing, rounds) {
  let found = null;
  for (const within of rounds) {
    const known = about.route?.moves.map(({ name }) => name) ?? [];
    const options = about.kind.secondsForHint ? { within, shorten: known.length > 0 && known.join('\n') } : {};
    const next = await solveOnce(about, doing, options);
    if (!next) return { found, isWhole: false };
    found = next;
    if (next.record.optimal || next.record.status === 'unsolvable') break;
  }
  return { found, isWhole: true };
}

/** @param {Game} about @returns {ReturnType<typeof findSolution>} */
async function proveShortest(about) {
  const { found, isWhole } = await findSolution(about, 'Proving…', [about.kind.secondsForHint ?? 1]);
  if (!isWhole || found?.record.optimal) return { found, isWhole };
  const proof = await solveOnce(about, 'Proving…', { optimal: true });
  const hasLimit = proof?.record.status === 'limit' && found?.record.status === 'solved';
  if (hasLimit) found.notes.push(`the proof gave up: ${proof.record.reason}`);
  return { found: proof && !hasLimit ? proof : found, isWhole: Boolean(proof) };
}
