// One puzzle in play: its state, the moves so far, and the solution that hints follow.
/* exported Game */
'use strict';

/** @typedef {import('../puzzlesolve.js').Result} Result */
/**
 * @typedef {object} Move
 * @property {string} name as the solver reads it
 * @property {[number, number][]} changes each is an index and its new value
 * @property {number} [cost] without it, 1
 * @property {{ from: number, to: number, x: number, y: number }} [slide] of the first cell of a tile or piece
 */

/** @param {number[]} first @param {number[]} second */
const areEqual = (first, second) => first.every((value, index) => value === second[index]);

/** @param {number[]} values @param {Move} move */
function valuesAfter(values, { changes }) {
  const after = [...values];
  for (const [index, value] of changes) after[index] = value;
  return after;
}

/** @param {Move[]} moves */
const costOf = (moves) => moves.reduce((sum, { cost = 1 }) => sum + cost, 0);

class Game {
  /** @type {{ move: Move, before: number[] }[]} */
  history = [];
  /** The best solution that is known from the present state. It `isAdvised` until the player leaves it.
   * @type {{ moves: Move[], isShortest: boolean, isAdvised: boolean } | undefined} */
  route;
  /** Why there is no solution, and after how many moves that became known.
   * @type {{ reason: string, since: number } | undefined} */
  deadEnd;
  /** The move that a hint shows. @type {Move | undefined} */
  hinted;
  /** The first cell of the piece that the arrow keys move. @type {number | undefined} */
  chosen;

  /** @param {Call['puzzle']} puzzle @param {Fields} fields @param {Scene} scene @param {Result} record of the start */
  constructor(puzzle, fields, scene, record) {
    this.puzzle = puzzle;
    this.kind = kinds[puzzle];
    this.fields = fields;
    this.scene = { ...scene, wraps: puzzle === 'lloyd' && /\bwrap\b/.test(record.variant ?? '') };
    this.record = record;
    this.start = [...scene.values];
    /** The legal ones. */
    this.moves = this.#legalMoves();
    this.learn(record);
  }

  get played() {
    return this.history.map(({ move }) => move);
  }

  /** @param {Move} move */
  play(move) {
    const before = this.#change(move);
    this.#remember(move, before);
    // A piece mostly moves again, and a tile mostly does not.
    if (this.scene.kind === 'blocks') this.chosen = move.slide?.to;
    this.#followRoute(move, before, () =>
      this.moves.find((back) => areEqual(valuesAfter(this.scene.values, back), before)),
    );
  }

  /** It takes the last move back, and gives what that changed. @returns {Move | undefined} */
  undo() {
    const last = this.history.pop();
    if (!last) return undefined;
    const { move, before } = last;
    /** @type {Move} */
    const back = { name: move.name, changes: move.changes.map(([index]) => [index, before[index]]) };
    this.#followRoute(back, this.#change(back), () => move);
    if (this.deadEnd && this.deadEnd.since > this.history.length) this.deadEnd = undefined;
    return back;
  }

  /** It keeps a better solution, or the verdict that there is none.
   * @param {Result} record of the present state @param {PageData} [solution] */
  learn({ status, reason, optimal }, solution) {
    if (status === 'unsolvable') this.deadEnd ??= { reason: reason ?? '', since: this.history.length };
    if (status !== 'solved' || !solution) return;
    const moves = solution.steps.map(([name, ...pairs], step) => {
      const changes = pairs.flatMap((index, at) => (at % 2 === 0 ? [[index, pairs[at + 1]]] : []));
      const cost = solution.costs.length > 0 ? solution.costs[step] - (solution.costs[step - 1] ?? 0) : 1;
      return /** @type {Move} */ ({ name, changes, cost });
    });
    if (!this.route || costOf(moves) <= costOf(this.route.moves))
      this.route = { moves, isShortest: optimal, isAdvised: true };
  }

  /** The legal move that does what the route's first does. */
  nextOnRoute() {
    const step = this.route?.moves[0];
    if (!step) return undefined;
    const wanted = valuesAfter(this.scene.values, step);
    const alike = this.moves.filter((move) => areEqual(valuesAfter(this.scene.values, move), wanted));
    return alike.find(({ name }) => name === step.name) ?? alike[0];
  }

  /** The first cell of the piece that covers this one. @param {number} cell */
  pieceOn(cell) {
    const { kind, values, wall } = this.scene;
    if (!values[cell] || values[cell] === wall) return undefined;
    return kind === 'blocks' ? values.indexOf(values[cell]) : cell;
  }

  /** @param {number | undefined} piece its first cell */
  movesOf(piece) {
    return this.moves.filter(({ slide }) => slide && slide.from === piece);
  }

  /** @returns {Move[]} */
  #legalMoves(values = this.scene.values) {
    return this.kind.moves?.(this, { ...this.scene, values }) ?? [];
  }

  /** It returns the values from before. @param {Move} move */
  #change({ changes }) {
    const before = [...this.scene.values];
    for (const [index, value] of changes) this.scene.values[index] = value;
    this.hinted = this.chosen = undefined;
    this.moves = this.#legalMoves();
    return before;
  }

  /** @param {Move} move @param {number[]} before @param {() => Move | undefined} findWayBack */
  #followRoute(move, before, findWayBack) {
    const { route } = this;
    if (!route) return;
    const [step, ...rest] = route.moves;
    if (step && areEqual(valuesAfter(before, step), valuesAfter(before, move))) {
      route.moves = rest;
      return;
    }
    const back = findWayBack();
    this.route = back && { moves: [back, ...route.moves], isShortest: false, isAdvised: false };
  }

  /** Steps of one piece in a row are one move, where the metric counts them so. @param {Move} move @param {number[]} before */
  #remember(move, before) {
    const last = this.history.at(-1);
    const earlier = last?.move.slide;
    const { metric = 'step' } = this.record;
    if (last && earlier && earlier.to === move.slide?.from && metric !== 'step') {
      const { to } = move.slide;
      const joined = this.#legalMoves(last.before).find(({ slide }) => slide?.from === earlier.from && slide.to === to);
      if (joined) last.move = joined;
      if (to === earlier.from) this.history.pop();
      if (joined || to === earlier.from) return;
    }
    this.history.push({ move, before });
  }
}
