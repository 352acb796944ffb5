// Connects the form, the puzzle in play and the solver.
'use strict';

const engine = new Engine();
const form = /** @type {HTMLFormElement} */ (document.getElementById('puzzle'));
const stage = byId('stage');

/** `known` is a solution from the present state, so that hints always arrive.
 * @type {{ fields: Form, scene: Scene, goal: string, view: View, played: number, known?: string[] } | null} */
let game = null;

const fieldsOf = () => /** @type {Form} */ (Object.fromEntries(new FormData(form)));

/** @param {string} text */
function say(text, isError = false) {
  byId('status').textContent = text;
  byId('status').classList.toggle('error', isError);
}

/** Null if it fails, which the status line then says. @param {string} doing @param {Call} call */
async function ask(doing, call) {
  const asking = engine.run(call);
  await null; // the call that this one cancels has its say first
  const slow = setTimeout(() => {
    say(doing);
    byId('cancel').hidden = false;
  }, 150);
  try {
    return await asking;
  } catch (error) {
    if (error instanceof Error && error.name !== 'AbortError') say(error.message.replace(/^--board, /, ''), true);
    return null;
  } finally {
    clearTimeout(slow);
    byId('cancel').hidden = true;
  }
}

/** About the puzzle as it stands.
 * @param {string} doing @param {Call['action']} action @param {string[]} formats @param {Call['options']} more */
function askNow(doing, action, formats, more) {
  if (!game) return null;
  const { fields, scene, goal } = game;
  const { operands, options } = games[fields.kind].ask(fields, scene, goal);
  return ask(doing, { action, puzzle: /** @type {Call['puzzle']} */ (fields.kind), operands, options: { ...options, ...more }, formats });
}

const plays = () => (game ? games[game.fields.kind].plays(game.fields, game.scene) : []);

function offerMoves() {
  const hadFocus = byId('moves').contains(document.activeElement);
  byId('moves').replaceChildren();
  for (const move of game?.scene.kind === 'grid' ? [] : plays()) make(byId('moves'), 'button', '', move.name).addEventListener('click', () => play(move));
  if (hadFocus) byId('moves').querySelector('button')?.focus();
}

/** @param {Play | undefined} move */
async function play(move) {
  if (!game || !move) return;
  for (const [index, value] of move.changes) game.scene.values[index] = value;
  const changed = move.changes.map(([index]) => index);
  game.view.change(changed, move.name, 1);
  game.view.show(changed);
  stage.querySelector('.hinted')?.classList.remove('hinted');
  const { known } = game;
  game.known = known?.[0] === move.name ? known.slice(1) : known && move.undo ? [move.undo, ...known] : undefined;
  offerMoves();
  const moves = `${++game.played} move${game.played === 1 ? '' : 's'}`;
  say(moves);
  const { values, goal, labels, kind } = game.scene;
  // Only the solver knows the jugs' goal.
  const isSolved = kind === 'jugs'
    ? JSON.parse((await askNow('Checking…', 'solve', ['json'], { nodeLimit: 1 }))?.[0] ?? '{}').length === 0
    : values.every((value, index) => value === goal[index] || labels[goal[index]] === '?');
  if (isSolved) say(`Solved in ${moves}!`);
}

async function start() {
  const fields = fieldsOf();
  for (const kind of Object.keys(games)) byId(kind).hidden = kind !== fields.kind;
  const shown = [...byId(fields.kind).querySelectorAll('[name]')].map((input) => input.getAttribute('name') ?? '');
  history.replaceState(null, '', `#${new URLSearchParams(['kind', ...shown].map((name) => [name, fields[name]]))}`);
  game = null;
  const { operands, options } = games[fields.kind].ask(fields);
  const puzzle = /** @type {Call['puzzle']} */ (fields.kind);
  const texts = await ask('Loading…', { action: 'solve', puzzle, operands, options: { ...options, nodeLimit: 1 }, formats: ['json', 'html'] });
  stage.replaceChildren();
  byId('result').hidden = true;
  if (texts) {
    const record = JSON.parse(texts[0]);
    const scene = JSON.parse(new DOMParser().parseFromString(texts[1], 'text/html').getElementById('data')?.textContent ?? '');
    game = { fields, scene, goal: record.goal, view: viewOf(stage, scene), played: 0 };
    game.view.show([]);
    say(record.status === 'unsolvable' ? `No solution exists: ${record.reason.replaceAll('--goal', 'the goal')}.` : '0 moves');
  }
  offerMoves();
}

async function hint() {
  const texts = await askNow('Thinking…', 'solve', ['json'], { within: '300ms', shorten: game?.known });
  if (!texts || !game) return;
  const { moves, optimal, reason } = JSON.parse(texts[0]);
  if (!moves?.length) return say(moves ? 'It is solved.' : `No hint: ${reason}.`);
  game.known = moves;
  let advice = moves[0];
  for (const button of byId('moves').children) button.classList.toggle('hinted', button.textContent === advice);
  const cell = game.scene.kind === 'grid' ? plays().find(({ name }) => name === advice)?.changes[1][0] : undefined;
  if (cell !== undefined) {
    advice = `slide ${game.scene.labels[game.scene.values[cell]]}`;
    game.view.at?.(cell)?.classList.add('hinted');
    stage.focus({ preventScroll: true });
  }
  say(`Hint: ${advice}. ${optimal ? '' : 'At most '}${moves.length} to go.`);
}

/** @param {string} doing @param {Call['action']} action @param {Call['options']} options */
async function showPage(doing, action, options) {
  const texts = await askNow(doing, action, ['html'], options);
  if (!texts) return;
  say('The result is below.');
  const frame = Object.assign(/** @type {HTMLElement} */ (byId('result').cloneNode()), { hidden: false, srcdoc: texts[0] });
  byId('result').replaceWith(frame); // a new frame leaves the history alone
  frame.scrollIntoView({ behavior: 'smooth' });
}

/** @type {Record<string, () => unknown>} */
const actions = {
  hint,
  solve: () => showPage('Solving…', 'solve', { within: '2s', shorten: game?.known }),
  prove: () => showPage('Proving…', 'solve', { optimal: true }),
  compare: () => showPage('Comparing…', 'compare', { algo: 'bfs,ids,astar,idastar,bae,greedy', timeLimit: '1s' }),
  cancel() {
    engine.cancel();
    say('Cancelled.');
  },
  async scramble() {
    const goal = fieldsOf().goal.trim() || undefined;
    const texts = await ask('Scrambling…', { action: 'generate', puzzle: 'lloyd', operands: [byId('size').value], options: { goal } });
    if (!texts) return;
    form.board.value = texts[0].replace(/\/(?=.)/g, '\n');
    await start();
    stage.focus();
  },
  async share() {
    const isCopied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    say(isCopied ? 'The link to this puzzle is copied.' : 'The address of this page holds this puzzle.');
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);

stage.addEventListener('click', ({ target }) => {
  play(plays().find(({ changes }) => changes[1] && game?.view.at?.(changes[1][0])?.contains(/** @type {Node} */ (target))));
});
document.addEventListener('keydown', (event) => {
  // An arrow names the way that the tile goes, and a move the way that the blank does.
  const letter = { ArrowUp: 'D', ArrowDown: 'U', ArrowLeft: 'R', ArrowRight: 'L' }[event.key];
  if (!letter || game?.scene.kind !== 'grid' || form.contains(/** @type {Node} */ (event.target)) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  play(plays().find(({ name }) => name.endsWith(letter)));
});
form.addEventListener('input', ({ target }) => target !== byId('size') && start());
form.addEventListener('submit', (event) => {
  event.preventDefault();
  start();
});

function openAddress() {
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
    if (Object.hasOwn(fieldsOf(), name) && (name !== 'kind' || Object.hasOwn(games, value))) form[name].value = value;
  }
  start();
}
addEventListener('hashchange', openAddress);
openAddress();
