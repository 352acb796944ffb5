// What each puzzle's form asks, and the moves that a player can make in it.
/* exported games */
'use strict';

/** @typedef {{ name: string, changes: [number, number][], undo?: string }} Play  each change is an index and its new value */
/** @typedef {Record<string, string>} Form */
/** @typedef {{
 *   ask(form: Form, now?: Scene, goal?: string): Pick<Call, 'operands' | 'options'>,
 *   plays(form: Form, now: Scene): Play[],
 * }} Game  `ask` gives the puzzle as it was typed or, with `now`, as it stands */

/** @param {string} text */
const wordsOf = (text) => text.split(/[\s,]+/).filter(Boolean);

/** @type {Record<string, Game>} */
const games = {
  lloyd: {
    ask(form, now, goal) {
      if (!now) return { options: { board: form.board, goal: form.goal.trim() || undefined } };
      const [width] = now.sizes;
      const labels = now.values.map((value) => now.labels[value]);
      const board = labels.flatMap((_, cell) => (cell % width === 0 ? [labels.slice(cell, cell + width)] : []));
      return { options: { board, goal, size: [width, board.length] } };
    },
    plays(_, { values, sizes: [width], wall }) {
      const blanks = values.flatMap((value, cell) => (value === 0 ? [cell] : []));
      /** @param {number} cell @param {string} letter */
      const name = (cell, letter) => (blanks.length > 1 ? `${Math.floor(cell / width) + 1},${(cell % width) + 1}:${letter}` : letter);
      return blanks.flatMap((blank) => [-width, -1, 1, width].flatMap((step, way) => {
        const cell = blank + step;
        const wraps = (way === 1 || way === 2) && Math.floor(cell / width) !== Math.floor(blank / width);
        if (!values[cell] || values[cell] === wall || wraps) return [];
        return /** @type {Play} */ ({ name: name(blank, 'ULRD'[way]), undo: name(cell, 'DRLU'[way]), changes: [[blank, values[cell]], [cell, 0]] });
      }));
    },
  },
  water: {
    ask: (form, now) => ({ operands: [wordsOf(form.amount).join(), ...wordsOf(form.jugs)], options: { start: now?.values } }),
    plays: (_, { values, sizes }) => values.flatMap((amount, jug) => /** @type {Play[]} */ ([
      { name: `fill ${jug + 1}`, changes: [[jug, sizes[jug]]] },
      { name: `empty ${jug + 1}`, changes: [[jug, 0]] },
      ...values.map((held, other) => {
        const poured = other === jug ? 0 : Math.min(amount, sizes[other] - held);
        return { name: `pour ${jug + 1} ${other + 1}`, changes: [[jug, amount - poured], [other, held + poured]] };
      }),
    ])).filter(({ changes: [[jug, amount]] }) => values[jug] !== amount),
  },
  vclock: {
    ask: (form, now) => ({ operands: [form.hours.trim(), now?.values[0] ?? form.from.trim(), form.to.trim(), ...wordsOf(form.steps)] }),
    plays: (form, { values: [hour], sizes: [hours] }) => wordsOf(form.steps).map(Number).map((step) => (
      { name: step < 0 ? String(step) : `+${step}`, changes: [[0, ((hour - 1 + (step % hours) + hours) % hours) + 1]] })),
  },
};
