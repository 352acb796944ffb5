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
 * @property {(game: Game) => Question} asItStands
 * @property {(game: Game, scene: Scene) => Move[]} [moves] without it, the solver lists them
 * @property {(game: Game, move: Move) => string} [advice] without it, the move's name
 * @property {(game: Game) => string | undefined} [goalInWords] without it, the goal is drawn
 * @property {(fields: Fields) => Question} [random] for a new puzzle, which goes into `startField`
 * @property {string} [startField]
 * @property {string} algorithms to compare
 * @property {boolean} [approximates] whether an answer may come before its proof
 */

/** @param {string} text */
const wordsOf = (text) => text.split(/[\s,]+/).filter(Boolean);

/** @param {Fields} fields */
const boardAsTyped = ({ board, goal = '' }) => ({ options: { board, goal: goal.trim() || undefined } });

/** @param {Scene} scene */
const labelsOf = ({ values, labels }) => values.map((value) => labels[value]);

const classicAlgorithms = 'bfs,ids,astar,idastar,bae,greedy';

/** @type {Omit<Kind, 'title'>} */
const tray = {
  help: 'Drag a piece, or tap it and then an empty cell. On a keyboard, its letter or Space chooses it, and the arrows move it.',
  asTyped: boardAsTyped,
  asItStands({ scene, record: { goal, metric, variant } }) {
    const board = JSON.stringify({ board: labelRows(scene, scene.values), goal, variant });
    return { options: { board, metric } };
  },
  moves: ({ puzzle, record }, scene) => blockMoves(scene, record, puzzle === 'rushhour'),
  advice: (_, { name }) => `slide ${name.slice(0, name.lastIndexOf(':'))} ${pathInWords(name)}`,
  goalInWords({ scene: { goal, labels } }) {
    const wanted = [...new Set(goal)].filter(Boolean);
    return wanted.length === 1 ? `${labels[wanted[0]]} on the shaded cells` : undefined;
  },
  algorithms: 'bfs,astar,greedy,dfs',
};

/** @type {Record<string, Kind>} */
const kinds = {
  lloyd: {
    title: 'Sliding tiles',
    help: 'Tap or drag a tile, or use the arrow keys. Where two tiles could go one way, Space chooses.',
    asTyped: boardAsTyped,
    asItStands({ scene }) {
      const [board, goal] = [scene.values, scene.goal].map((values) => labelRows(scene, values));
      return {
        options: {
          board,
          goal,
          size: [scene.sizes[0], board.length],
          blank: scene.labels.includes('0') && scene.labels[0],
        },
      };
    },
    moves: (_, scene) => tileMoves(scene),
    advice({ scene, moves }, { changes: [[, tile]], slide, undo = '' }) {
      const hasChoice = moves.filter((move) => move.slide?.from === slide?.from).length > 1;
      return `slide ${scene.labels[tile]}${hasChoice ? ` ${pathInWords(undo)}` : ''}`;
    },
    random: ({ goal }) => ({
      operands: [byId('size').value],
      options: { goal: /^(first|snail)$/.exec(goal.trim())?.[0] },
    }),
    startField: 'board',
    algorithms: classicAlgorithms,
    approximates: true,
  },
  blocks: { ...tray, title: 'Klotski' },
  rushhour: { ...tray, title: 'Rush Hour', random: () => ({ options: { distance: 12 } }), startField: 'board' },
  rules: {
    title: 'Your own rules',
    asTyped: ({ rules, start }) => ({ operands: [start], options: { rules } }),
    asItStands: ({ fields: { rules }, scene }) => ({ operands: labelsOf(scene), options: { rules } }),
    goalInWords: ({ record }) => record.goal,
    random: ({ rules }) => ({ options: { rules } }),
    startField: 'start',
    algorithms: 'bfs,bibfs,ucs,astar,idastar,greedy',
  },
  water: {
    title: 'Water jugs',
    asTyped: ({ amount, jugs }) => ({ operands: [wordsOf(amount).join(), ...wordsOf(jugs)] }),
    asItStands: ({ fields, scene }) => ({ ...kinds.water.asTyped(fields), options: { start: scene.values } }),
    moves: (_, { values, sizes }) =>
      values
        .flatMap(
          (amount, jug) =>
            /** @type {Move[]} */ ([
              { name: `fill ${jug + 1}`, changes: [[jug, sizes[jug]]] },
              { name: `empty ${jug + 1}`, changes: [[jug, 0]] },
              ...values.map((held, other) => {
                const poured = other === jug ? 0 : Math.min(amount, sizes[other] - held);
                return {
                  name: `pour ${jug + 1} ${other + 1}`,
                  changes: [
                    [jug, amount - poured],
                    [other, held + poured],
                  ],
                };
              }),
            ]),
        )
        .filter(({ changes: [[jug, amount]] }) => values[jug] !== amount),
    goalInWords: ({ record: { goal } }) =>
      goal.includes(',') ? goal.replaceAll('_', 'any').replaceAll(',', ', ') : `${goal} in any jug`,
    algorithms: classicAlgorithms,
  },
  vclock: {
    title: 'Clock',
    asTyped: ({ hours, from, to, steps }) => ({ operands: [hours.trim(), from.trim(), to.trim(), ...wordsOf(steps)] }),
    asItStands: ({ fields, scene }) => kinds.vclock.asTyped({ ...fields, from: String(scene.values[0]) }),
    moves: ({ fields }, { values: [hour], sizes: [hours] }) =>
      [...new Set(wordsOf(fields.steps).map(Number))].map((step) => ({
        name: step < 0 ? String(step) : `+${step}`,
        changes: [[0, ((hour - 1 + (step % hours) + hours) % hours) + 1]],
      })),
    goalInWords: ({ record }) => `the hand at ${record.goal}`,
    algorithms: classicAlgorithms,
  },
};

/** Rules that share a label are told apart by the state that they lead to.
 * @param {Scene} scene @param {string[]} texts of the action "moves" @returns {Move[]} */
function ruleMoves(scene, texts) {
  /** @type {{ name: string, values: number[] }[]} */
  const listed = [...new Set(texts)]
    .map((text) => JSON.parse(text))
    .filter(({ values }) => !areEqual(values, scene.values));
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const { name } of listed) uses.set(name, (uses.get(name) ?? 0) + 1);
  return listed.map(({ name, values }) => ({
    name,
    caption: uses.get(name) === 1 ? name : `${name} → ${labelsOf({ ...scene, values }).join(' ')}`,
    changes: /** @type {Move['changes']} */ (
      [...values.entries()].filter(([position, value]) => value !== scene.values[position])
    ),
  }));
}
