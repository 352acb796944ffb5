// One puzzle in play: its state, the moves so far, and the solution that hints follow.
/* exported Game */
'use strict';

/** @typedef {import('../puzzlesolve.js').Result} Result */
/**
 * @typedef {object} Move
 * @property {string} name as the solver reads it
 * @property {[number, number][]} changes each is an index and its new value
 * @property {string} [caption] of its button, if not the name
 * @property {string} [undo] the name of the move back
 * @property {{ from: number, to: number }} [slide] of the first cell of a tile or piece
 */

/** @param {number[]} first @param {number[]} second */
const areEqual = (first, second) => first.every((value, index) => value === second[index]);

/** @param {number[]} values @param {Move} move */
function valuesAfter(values, { changes }) {
  const after = [...values];
  for (const [index, value] of changes) after[index] = value;
  return after;
}

class Game {
  /** @type {{ move: Move, before: number[] }[]} */
  history = [];
  /** A solution from the present state. It is `isAdvised` until the player leaves it.
   * @type {{ moves: Move[], isShortest: boolean, isAdvised: boolean } | undefined} */
  route;
  /** The move that a hint shows. @type {Move | undefined} */
  hinted;
  /** The first cell of the piece that the arrow keys move. @type {number | undefined} */
  chosen;

  /** @param {Call['puzzle']} puzzle @param {Fields} fields @param {Scene} scene @param {Result} record of the start */
  constructor(puzzle, fields, scene, record) {
    this.puzzle = puzzle;
    this.kind = kinds[puzzle];
    this.fields = fields;
    this.scene = scene;
    this.record = record;
    this.start = [...scene.values];
    /** The legal ones. */
    this.moves = this.kind.moves?.(this, scene) ?? [];
  }

  /** @param {Move} move */
  play(move) {
    const before = [...this.scene.values];
    for (const [index, value] of move.changes) this.scene.values[index] = value;
    this.#followRoute(move, before);
    this.#remember(move, before);
    this.hinted = undefined;
    this.chosen = move.slide?.to;
    this.moves = this.kind.moves?.(this, this.scene) ?? [];
  }

  /** @param {PageData} solution from the present state @param {boolean} isShortest */
  advise({ steps, labels }, isShortest) {
    // On a grid, the solver numbers the pieces anew for each board that it reads.
    const ownValues = new Map(this.kind.help ? this.scene.labels.map((label, value) => [label, value]) : []);
    const moves = steps.map(([name, ...pairs]) => {
      const changes = pairs.flatMap((index, at) =>
        at % 2 === 0 ? [[index, ownValues.get(labels[pairs[at + 1]]) ?? pairs[at + 1]]] : [],
      );
      return /** @type {Move} */ ({ name, changes });
    });
    this.route = { moves, isShortest, isAdvised: true };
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

  /** @param {Move} move @param {number[]} before */
  #followRoute(move, before) {
    const { route } = this;
    if (!route) return;
    const [step, ...rest] = route.moves;
    if (step && areEqual(valuesAfter(before, step), this.scene.values)) {
      route.moves = rest;
    } else if (move.undo) {
      const back = /** @type {Move} */ ({
        name: move.undo,
        changes: move.changes.map(([index]) => [index, before[index]]),
      });
      this.route = { moves: [back, ...route.moves], isShortest: false, isAdvised: false };
    } else {
      this.route = undefined;
    }
  }

  /** Steps of one piece in a row are one move, where the metric counts them so. @param {Move} move @param {number[]} before */
  #remember(move, before) {
    const last = this.history.at(-1);
    const earlier = last?.move.slide;
    const { metric = 'step' } = this.record;
    if (last && earlier && earlier.to === move.slide?.from && metric !== 'step') {
      const { to } = move.slide;
      const joined = this.kind
        .moves?.(this, { ...this.scene, values: last.before })
        .find(({ slide }) => slide?.from === earlier.from && slide.to === to);
      if (joined) last.move = joined;
      if (to === earlier.from) this.history.pop();
      if (joined || to === earlier.from) return;
    }
    this.history.push({ move, before });
  }
}
