// Connects the form, the puzzle in play and the solver.
'use strict';

const board = new Board(play, pressMove);
const wallEditor = new WallEditor();

/** @type {Game | null} */
let game = null;
let cancelCount = 0;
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
  byId('review').disabled = byId('undo').disabled = !game?.history.length;
  byId('review').classList.toggle('primary', isSolved);
  byId('solve').classList.toggle('primary', !isSolved);
}

/** @param {Game} about */
function sayHowItStands({ played, deadEnd }) {
  if (deadEnd) sayError(`no solution exists: ${deadEnd.reason}`, played.length > 0 ? `${inNumbers(played)}. ` : '');
  else say(inNumbers(played));
}

/** @param {Game} about */
async function sayIfSolved(about) {
  const texts = await askAsItStands(about, '', 'verify', { moves: '' }, ['json']);
  if (!texts || !JSON.parse(texts[0]).solves) return;
  if (about.history.length === 0) return say('It is solved already.');
  say(`Solved in ${inNumbers(about.played)}! Now try Review.`);
  offerReview(true);
}

/** It plays the moves for as long as they are legal. It returns false if it is cancelled. @param {Game} about @param {string[]} names */
async function playAgain(about, names) {
  for (const name of names) {
    const move = about.moves.find((legal) => legal.name === name);
    if (!move) break;
    about.play(move);
    if (!(await listMoves(about))) return false;
  }
  return true;
}

/** @param {string[]} played the names of the moves that have been made */
function start(played = []) {
  game = null;
  board.freeze();
  wallEditor.close();
  nameSample();
  markLine();
  const title = (byId('kind').value === 'rules' && byId('sample').value) || kinds[byId('kind').value]?.title;
  byId('title').textContent = title ?? '';
  document.title = title ? `${title} – puzzlesolve` : 'puzzlesolve';
  offerReview(false);
  showNotes([]);
  byId('result').hidden = true;
  boardChanges(async () => {
    const fields = typedFields();
    const puzzle = /** @type {Call['puzzle']} */ (fields.kind);
    if (!puzzle) return;
    const texts = await ask('Loading…', readingOf(puzzle, fields));
    if (!texts) return markLine(byId('status').textContent ?? '');
    const opened = new Game(puzzle, fields, JSON.parse(texts[1]), JSON.parse(texts[0]));
    if (!(await listMoves(opened)) || !(await playAgain(opened, played))) return;
    board.open((game = opened));
    showNotes(JSON.parse(texts[2]));
    sayHowItStands(opened);
    offerReview(false);
    await sayIfSolved(opened);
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
  game?.play(move);
  showChange(move, 1);
}

function undo() {
  const back = game?.undo();
  if (back) showChange(back, -1);
}

/** @param {Move} move @param {number} way */
function showChange(move, way) {
  const changed = game;
  if (!changed) return;
  board.showMove(move, way);
  showInAddress({ played: changed.played });
  sayHowItStands(changed);
  offerReview(false);
  byId('result').hidden = true;
  boardChanges(async () => {
    if (await listMoves(changed)) await sayIfSolved(changed);
  });
}

/** A quick second press may come before the moves of the new state are known. @param {string} name */
function pressMove(name) {
  const pressedIn = game;
  whenSettled(() => {
    const move = game?.moves.find((each) => each.name === name);
    if (move && game === pressedIn) play(move);
  });
}

/** @param {Game} about */
async function hint(about) {
  if (!about.route?.isAdvised) {
    const { found } = await findSolution(about, 'Thinking…', [about.kind.secondsForHint ?? 1]);
    if (!found) return;
    if (about.deadEnd) return sayHowItStands(about);
    if (found.record.status !== 'solved') return sayError('no hint was found in time; Solve looks for longer');
  }
  const { moves = [], isShortest } = about.route ?? {};
  const move = about.nextOnRoute();
  if (!move)
    return say(moves.length === 0 ? 'It is solved.' : 'No hint: the solution needs a move that this page cannot play.');
  about.hinted = move;
  about.chosen = move.slide?.from;
  board.refresh();
  if (about.kind.help) byId('stage').focus({ preventScroll: true });
  const left = costOf(moves) === moves.length ? String(moves.length) : `a cost of ${costOf(moves)}`;
  say(
    `Hint: ${about.kind.advice?.(about, move) ?? move.name}. ${asSentence(`${isShortest ? '' : 'at most '}${left} to go`)}`,
  );
}

/** The page gets the focus, so that the keys play it and not the game. @param {string} page */
function showPage(page) {
  const frame = Object.assign(/** @type {HTMLElement} */ (byId('result').cloneNode()), { hidden: false, srcdoc: page });
  frame.addEventListener('load', () => frame.hidden || frame.focus({ preventScroll: true }));
  byId('result').replaceWith(frame); // A new frame leaves the history alone.
  frame.scrollIntoView({ behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth' });
}

/** @param {Promise<string[] | null>} asking for a page */
async function showResult(asking) {
  const texts = await asking;
  if (!texts) return;
  say('The result is below.');
  showPage(texts[0]);
}

/** Work that a move or another request has cut short shows nothing, but Cancel keeps what it found.
 * @param {Game} about @param {ReturnType<typeof findSolution>} finding */
async function showSolution(about, finding) {
  const cancels = cancelCount;
  const { found, isWhole } = await finding;
  const isKept = cancelCount > cancels && found?.record.status === 'solved';
  if (!found || !(isWhole || isKept)) return;
  if (about.deadEnd) return sayHowItStands(about);
  if (found.record.status !== 'solved') return sayError(`${found.record.reason}; try a longer deadline, or Prove`);
  say(isWhole ? 'The result is below.' : 'Cancelled. The best solution so far is below.');
  showNotes(found.notes);
  showPage(found.page);
}

/** The first rounds are short, so that there soon is a solution to keep. */
function roundsUntilDeadline() {
  const seconds = Number(byId('deadline').value);
  const first = Math.min(0.4, seconds / 5);
  return [first, seconds / 4, (3 * seconds) / 4 - first];
}

/** It closes the editor, and scrambles the tiles round any new walls. It returns whether there were any. */
function finishWalls() {
  if (!wallEditor.isOpen) return false;
  wallEditor.close();
  if (!wallEditor.hasChanged) return false;
  const scene = { ...wallEditor.scene(), wraps: Boolean(typedFields().wrap) };
  startAnother({ board: boardText(scene, randomWalk(scene, scene.values)), goal: '' });
  return true;
}

/** @param {Game} about */
async function scramble({ puzzle, fields, scene, start: typed, record }) {
  if (finishWalls()) return;
  const isGoalComplete = scene.goal.every((value) => scene.labels[value] !== '?');
  const mixed = {
    ...fields,
    wrap: scene.wraps ? 'on' : '',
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
  undo,
  solve: (about) => showSolution(about, findSolution(about, 'Solving…', roundsUntilDeadline())),
  prove: (about) => showSolution(about, proveShortest(about)),
  compare: (about) =>
    showResult(
      askAsItStands(about, 'Comparing…', 'compare', { algo: about.kind.algorithms, timeLimit: '1s' }, ['html']),
    ),
  review({ puzzle, kind, fields, played }) {
    const moves = played.map(({ name }) => name).join('\n');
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
  ++cancelCount;
  engine.cancel();
  say('Cancelled.');
});
byId('share').addEventListener('click', async () => {
  showInAddress({ played: game?.played });
  const isCopied = await navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  say(isCopied ? 'The link to this puzzle is copied.' : 'The address of this page holds this puzzle.');
});
byId('walls-done').addEventListener('click', () => {
  if (finishWalls() || !game) return;
  sayHowItStands(game);
  focusPuzzle();
});
byId('sample').addEventListener('change', () => {
  fillForm(samples.find(({ title }) => title === byId('sample').value)?.fields ?? {});
  showInAddress({ keepsOld: true });
  start();
});
form.addEventListener('input', ({ target }) => {
  if (!(target instanceof Element && target.hasAttribute('name'))) return;
  showInAddress({});
  start();
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (document.activeElement === byId('size')) byId('new-board').click();
  else startAnother({});
});
form.addEventListener('keydown', ({ key }) => key === 'Escape' && focusPuzzle());
document.addEventListener('keydown', (event) => {
  const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
  if ((event.ctrlKey || event.metaKey) && event.key === 'z' && !isTyping && !wallEditor.isOpen) byId('undo').click();
});

function openAddress() {
  const oldKind = byId('kind').value;
  const { kind: name, played } = fillFromAddress();
  const kind = name ? kinds[name] : undefined;
  byId('gallery').hidden = Boolean(kind);
  byId('game').hidden = !kind;
  byId('help').textContent = kind?.help ?? '';
  byId('guidance').hidden = !kind?.help;
  byId('prove').hidden = byId('proving').hidden = !kind?.secondsForHint;
  say('');
  if (name !== oldKind) {
    board.clear();
    scrollTo(0, 0);
  }
  start(played);
}
drawGallery();
addEventListener('hashchange', openAddress);
openAddress();
