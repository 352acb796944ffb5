// Connects the form, the puzzle in play and the solver.
'use strict';

const engine = new Engine();
const board = new Board(play, pressMove);
const wallEditor = new WallEditor();

/** @type {Game | null} */
let game = null;
/** Ends when the solver has said all about the latest board: how it reads, its moves, and whether it is solved. */
let settling = Promise.resolve();

/** Whatever was asked about the board before is cancelled. @param {() => Promise<void>} askAboutIt */
function boardChanges(askAboutIt) {
  engine.cancel();
  settling = askAboutIt();
}

/** @param {() => unknown} act */
function whenSettled(act) {
  const awaited = settling;
  awaited.then(() => (awaited === settling ? act() : whenSettled(act)));
}

/** Null if it is cancelled, or fails, which the status line then says. @param {string} doing @param {Call} call */
async function ask(doing, call) {
  const slow = setTimeout(() => {
    if (!doing) return;
    say(doing);
    byId('cancel').hidden = false;
  }, 150);
  try {
    return await engine.run(call);
  } catch (error) {
    if (error instanceof Error && error.name !== 'AbortError') sayError(error.message);
    return null;
  } finally {
    clearTimeout(slow);
    byId('cancel').hidden = true;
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
const askAsItStands = (about, doing, action, more, formats) =>
  ask(doing, callFor(action, about.puzzle, about.kind.asItStands(about), more, formats));

/** Reads a puzzle, and searches no further. @param {Call['puzzle']} puzzle @param {Fields} fields */
const readingOf = (puzzle, fields) =>
  callFor('solve', puzzle, kinds[puzzle].asTyped(fields), { nodeLimit: 1 }, ['json', 'data', 'notes']);

/** @param {Game} about */
async function listMoves(about) {
  if (!about.kind.moves) {
    const texts = await askAsItStands(about, '', 'moves', {}, []);
    if (!texts) return false;
    about.moves = ruleMoves(about.scene, texts);
  }
  board.refresh();
  return true;
}

/** @param {boolean} isSolved */
function offerReview(isSolved) {
  byId('review').disabled = !game?.history.length;
  byId('review').classList.toggle('primary', isSolved);
  byId('solve').classList.toggle('primary', !isSolved);
}

function start() {
  game = null;
  board.freeze();
  wallEditor.close();
  nameSample();
  offerReview(false);
  showNotes([]);
  byId('result').hidden = true;
  boardChanges(async () => {
    const fields = typedFields();
    const puzzle = /** @type {Call['puzzle']} */ (fields.kind);
    if (!puzzle) return;
    if (puzzle === 'lloyd' && /\bwraps?\b/i.test(fields.board)) {
      sayError('this page has no boards that wrap; remove the field wrap, or use the command');
      return;
    }
    const texts = await ask('Loading…', readingOf(puzzle, fields));
    if (!texts) return;
    const record = JSON.parse(texts[0]);
    game = new Game(puzzle, fields, JSON.parse(texts[1]), record);
    board.open(game);
    showNotes(JSON.parse(texts[2]));
    if (record.status === 'unsolvable') sayError(`no solution exists: ${record.reason}`);
    else say(record.length === 0 ? 'It is solved already.' : '0 moves');
    await listMoves(game);
  });
}

/** Back restores the puzzle that it replaces. @param {Fields} fields */
function startAnother(fields) {
  fillForm(fields);
  showInAddress({ keepsOld: true });
  start();
  focusPuzzle();
}

function focusPuzzle() {
  byId('stage').focus();
}

/** @param {Move} move */
function play(move) {
  const played = game;
  if (!played) return;
  played.play(move);
  board.showMove(move);
  const moves = countOf(played.history.length, 'move');
  say(moves);
  offerReview(false);
  boardChanges(async () => {
    if (!(await listMoves(played))) return;
    const texts = await askAsItStands(played, '', 'verify', { moves: '' }, ['json']);
    if (!texts || !JSON.parse(texts[0]).solves || played.history.length === 0) return;
    say(`Solved in ${moves}! Now try Review.`);
    offerReview(true);
  });
}

/** A quick second press may come before the moves of the new state are known. @param {string} caption */
function pressMove(caption) {
  const pressedIn = game;
  whenSettled(() => {
    const move = game?.moves.find((each) => (each.caption ?? each.name) === caption);
    if (move && game === pressedIn) play(move);
  });
}

/** A known solution bounds the next, so that hints always arrive. @param {Game} about @param {string} within */
const soonest = ({ kind, route }, within) =>
  kind.approximates ? { within, shorten: route?.moves.length ? route.moves.map(({ name }) => name) : undefined } : {};

/** @param {Game} about */
async function hint(about) {
  if (!about.route?.isAdvised) {
    const texts = await askAsItStands(about, 'Thinking…', 'solve', soonest(about, '300ms'), ['json', 'data']);
    if (!texts) return;
    const { status, optimal, reason } = JSON.parse(texts[0]);
    if (status !== 'solved') return sayError(`no hint: ${reason}`);
    about.advise(JSON.parse(texts[1]), optimal);
  }
  const { moves = [], isShortest } = about.route ?? {};
  const move = about.nextOnRoute();
  if (!move)
    return say(moves.length === 0 ? 'It is solved.' : 'No hint: the solution needs a move that this page cannot play.');
  about.hinted = move;
  about.chosen = move.slide?.from;
  board.refresh();
  if (about.kind.help) byId('stage').focus({ preventScroll: true });
  say(
    `Hint: ${about.kind.advice?.(about, move) ?? move.caption ?? move.name}. ${isShortest ? '' : 'At most '}${moves.length} to go.`,
  );
}

/** @param {Promise<string[] | null>} asking for a page, and perhaps its notes */
async function showResult(asking) {
  const texts = await asking;
  if (!texts) return;
  say('The result is below.');
  if (texts[1]) showNotes(JSON.parse(texts[1]));
  const frame = Object.assign(/** @type {HTMLElement} */ (byId('result').cloneNode()), {
    hidden: false,
    srcdoc: texts[0],
  });
  byId('result').replaceWith(frame); // a new frame leaves the history alone
  frame.scrollIntoView({ behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth' });
}

/** @param {Game} about */
async function scramble({ puzzle, fields, scene, start: typed, record }) {
  const isGoalComplete = scene.goal.every((value) => scene.labels[value] !== '?');
  const mixed = {
    ...fields,
    board: boardText(scene, randomWalk(scene, record.status === 'unsolvable' && isGoalComplete ? scene.goal : typed)),
  };
  // The goal may have stood below the board, in the text that is now replaced.
  const goal = await engine.run(readingOf(puzzle, mixed)).then(
    ([json]) => JSON.parse(json).goal,
    (error) => (error.name === 'AbortError' ? null : ''),
  );
  if (goal !== null) startAnother(goal === record.goal ? mixed : { ...mixed, goal: record.goal });
}

async function startRandom() {
  const fields = typedFields();
  const { random, startField } = kinds[fields.kind];
  if (!random || !startField) return;
  const question = random(fields);
  const texts = await ask(
    'Making a puzzle…',
    callFor('generate', /** @type {Call['puzzle']} */ (fields.kind), question, {}, []),
  );
  if (texts)
    startAnother({ [startField]: texts[0].replace(/\/(?=.)/g, '\n'), goal: String(question.options?.goal ?? '') });
}

/** @type {Record<string, (about: Game) => unknown>} */
const gameActions = {
  hint,
  solve: (about) => showResult(askAsItStands(about, 'Solving…', 'solve', soonest(about, '2s'), ['html', 'notes'])),
  prove: (about) => showResult(askAsItStands(about, 'Proving…', 'solve', { optimal: true }, ['html', 'notes'])),
  compare: (about) =>
    showResult(
      askAsItStands(about, 'Comparing…', 'compare', { algo: about.kind.algorithms, timeLimit: '1s' }, ['html']),
    ),
  review({ puzzle, kind, fields, history }) {
    const moves = history.map(({ move }) => move.name).join('\n');
    return showResult(
      ask('Reviewing…', callFor('verify', puzzle, kind.asTyped(fields), { moves, review: true }, ['html'])),
    );
  },
  scramble,
  'draw-walls'({ scene }) {
    if (scene.values.length > WallEditor.mostCells)
      say(`Walls can be drawn on up to ${WallEditor.mostCells} cells. Here, type = for each.`);
    else if (!wallEditor.isOpen) wallEditor.open(scene);
  },
};

/** The newest request replaces any other. @param {Element} button @param {() => unknown} act */
function onRequest(button, act) {
  button.addEventListener('click', () =>
    whenSettled(() => {
      engine.cancel();
      act();
    }),
  );
}
for (const [id, act] of Object.entries(gameActions)) onRequest(byId(id), () => game && act(game));
for (const button of form.querySelectorAll('.random')) onRequest(button, startRandom);

byId('cancel').addEventListener('click', () => {
  engine.cancel();
  say('Cancelled.');
});
byId('share').addEventListener('click', async () => {
  showInAddress({ keepsOld: false });
  const isCopied = await navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  say(isCopied ? 'The link to this puzzle is copied.' : 'The address of this page holds this puzzle.');
});
byId('walls-done').addEventListener('click', () => {
  const scene = wallEditor.scene();
  startAnother(wallEditor.hasChanged ? { board: boardText(scene, randomWalk(scene, scene.values)), goal: '' } : {});
});
byId('sample').addEventListener('change', () => {
  fillForm(samples.find(({ title }) => title === byId('sample').value)?.fields ?? {});
  showInAddress({ keepsOld: true });
  start();
});
form.addEventListener('input', ({ target }) => {
  if (!(target instanceof Element && target.hasAttribute('name'))) return;
  showInAddress({ keepsOld: false });
  start();
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (document.activeElement === byId('size')) byId('new-board').click();
  else startAnother({});
});
form.addEventListener('keydown', ({ key }) => key === 'Escape' && focusPuzzle());

function openAddress() {
  const oldKind = byId('kind').value;
  const name = fillFromAddress();
  const kind = name ? kinds[name] : undefined;
  byId('gallery').hidden = Boolean(kind);
  byId('game').hidden = !kind;
  byId('title').textContent = kind?.title ?? '';
  document.title = kind ? `${kind.title} – puzzlesolve` : 'puzzlesolve';
  byId('help').textContent = kind?.help ?? '';
  byId('guidance').hidden = !kind?.help;
  byId('prove').hidden = byId('proving').hidden = !kind?.approximates;
  say('');
  if (name !== oldKind) {
    board.clear();
    scrollTo(0, 0);
  }
  start();
}
drawGallery();
addEventListener('hashchange', openAddress);
openAddress();
