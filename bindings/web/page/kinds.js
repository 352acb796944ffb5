// For each kind of puzzle: what to ask the solver, and the moves that a player can make.
/* exported kinds, ruleMoves */
'use strict';

/** @typedef {Record<string, string>} Fields */
/** @typedef {Pick<Call, 'operands' | 'options'>} Question */
/**
 * @typedef {object} Kind
 * @property {string} title
 * @property {string} [help] how to move pieces; without it, each move is a button
 * @property {(fields: Fields) => Question} asTyped
 * @property {(game: Game, scene: Scene) => Move[]} [moves] without it, the solver lists them
 * @property {(scene: Scene) => string[]} [buttons] the moves' names, where each keeps its place when it is not legal
 * @property {(game: Game, move: Move) => string} [advice] without it, the move's name
 * @property {(game: Game) => string | undefined} [goalInWords] without it, the goal is drawn
 * @property {(fields: Fields) => Question} [random] for a new puzzle, which goes into `startField`
 * @property {string} [startField]
 * @property {string} algorithms to compare
 * @property {number} [secondsForHint] only where an answer may come before its proof
 */

/** @param {string} text */
const wordsOf = (text) => text.split(/[\s,]+/).filter(Boolean);

/** @param {Fields} fields */
const boardAsTyped = ({ board, goal = '', wrap }) => ({
  options: { board, goal: goal.trim() || undefined, wrap: Boolean(wrap) },
});

/** These include the moves that change nothing. @param {Scene} scene @returns {Move[]} */
const jugMoves = ({ values, sizes }) =>
  values.flatMap(
    (amount, jug) =>
      /** @type {Move[]} */ ([
        { name: `fill ${jug + 1}`, changes: [[jug, sizes[jug]]] },
        { name: `empty ${jug + 1}`, changes: [[jug, 0]] },
        ...values.flatMap((held, other) => {
          const poured = Math.min(amount, sizes[other] - held);
          const changes = [
            [jug, amount - poured],
            [other, held + poured],
          ];
          return other === jug ? [] : { name: `pour ${jug + 1} ${other + 1}`, changes };
        }),
      ]),
  );

const classicAlgorithms = 'bfs,ids,astar,idastar,bae,greedy';

/** @type {Omit<Kind, 'title'>} */
const tray = {
  help: 'Drag a piece, or tap it and then an empty cell. On a keyboard, its letter or Space chooses it, and the arrows move it.',
  asTyped: boardAsTyped,
  moves: ({ puzzle, record }, scene) => blockMoves(scene, record, puzzle === 'rushhour'),
  advice: (_, { name }) => `slide ${name.slice(0, name.lastIndexOf(':'))} ${pathInWords(name)}`,
  goalInWords({ scene: { goal, labels } }) {
    const wanted = [...new Set(goal)].filter(Boolean);
    return wanted.length === 1 ? `${labels[wanted[0]]} on the shaded cells` : undefined;
  },
  algorithms: 'bfs,astar,greedy,dfs',
  secondsForHint: 1.5,
};

/** @type {Record<string, Kind>} */
const kinds = {
  lloyd: {
    title: 'Sliding tiles',
    help: 'Tap or drag a tile, or use the arrow keys. Where two tiles could go one way, Space chooses.',
    asTyped: boardAsTyped,
    moves: ({ record }, scene) => tileMoves(scene, record),
    advice({ scene, moves }, { changes: [[, tile]], slide }) {
      const hasChoice = moves.filter((move) => move.slide?.from === slide?.from).length > 1;
      const way = directions.find(({ x, y }) => x === slide?.x && y === slide.y);
      return `slide ${scene.labels[tile]}${hasChoice || scene.wraps ? ` ${way?.word}` : ''}`;
    },
    random: ({ goal, wrap }) => ({
      operands: [byId('size').value],
      options: { goal: /^(first|snail)$/.exec(goal.trim())?.[0], wrap: Boolean(wrap) },
    }),
    startField: 'board',
    algorithms: classicAlgorithms,
    secondsForHint: 0.3,
  },
  blocks: { ...tray, title: 'Klotski' },
  rushhour: { ...tray, title: 'Rush Hour', random: () => ({ options: { distance: 12 } }), startField: 'board' },
  rules: {
    title: 'Your own rules',
    asTyped: ({ rules, start }) => ({ operands: [start], options: { rules } }),
    goalInWords: ({ record, scene }) =>
      scene.goal.length > 0 && !record.goal.includes(' or ') ? undefined : record.goal,
    random: ({ rules }) => ({ options: { rules } }),
    startField: 'start',
    algorithms: 'bfs,bibfs,ucs,astar,idastar,greedy',
    secondsForHint: 1.5,
  },
  water: {
    title: 'Water jugs',
    asTyped: ({ amount, jugs }) => ({ operands: [wordsOf(amount).join(), ...wordsOf(jugs)] }),
    buttons: (scene) => jugMoves(scene).map(({ name }) => name),
    moves: (_, scene) => jugMoves(scene).filter(({ changes: [[jug, amount]] }) => scene.values[jug] !== amount),
    goalInWords: ({ record: { goal } }) =>
      goal.includes(',') ? goal.replaceAll('_', 'any').replaceAll(',', ', ') : `${goal} in any jug`,
    algorithms: classicAlgorithms,
  },
  vclock: {
    title: 'Clock',
    asTyped: ({ hours, from, to, steps }) => ({ operands: [hours.trim(), from.trim(), to.trim(), ...wordsOf(steps)] }),
    moves: ({ fields }, { values: [hour], sizes: [hours] }) =>
      [...new Set(wordsOf(fields.steps).map(Number))].map((step) => ({
        name: step < 0 ? String(step) : `+${step}`,
        changes: [[0, ((hour - 1 + (step % hours) + hours) % hours) + 1]],
      })),
    goalInWords: ({ record }) => `the hand at ${record.goal}`,
    algorithms: classicAlgorithms,
  },
};

/** @param {Scene} scene @param {string[]} texts of the action "moves" @returns {Move[]} */
function ruleMoves(scene, texts) {
  /** @type {{ name: string, cost: number, values: number[] }[]} */
  const listed = [...new Set(texts)].map((text) => JSON.parse(text));
  return listed.map(({ name, cost, values }) => ({
    name,
    cost,
    changes: /** @type {Move['changes']} */ (
      [...values.entries()].filter(([position, value]) => value !== scene.values[position])
    ),
  }));
}
