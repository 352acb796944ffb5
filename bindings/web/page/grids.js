// The moves on a grid: of single tiles, and of rigid pieces.
/* exported blockMoves, directionOfKey, directions, labelRows, pathInWords, randomWalk, tileMoves */
'use strict';

/** Opposite directions add up to 3. */
const directions = [
  { letter: 'U', word: 'up', x: 0, y: -1 },
  { letter: 'L', word: 'left', x: -1, y: 0 },
  { letter: 'R', word: 'right', x: 1, y: 0 },
  { letter: 'D', word: 'down', x: 0, y: 1 },
];

/** @param {string} key */
const directionOfKey = (key) => directions.find(({ word }) => key.toLowerCase() === `arrow${word}`);

/** @param {Scene} scene @param {number} from @param {number} to */
const offsetBetween = ({ sizes: [width] }, from, to) => ({
  x: (to % width) - (from % width),
  y: Math.floor(to / width) - Math.floor(from / width),
});

/** -1 beyond an edge or at a wall. @param {Scene} scene @param {number} cell @param {{ x: number, y: number }} direction */
function neighbourOf({ values, sizes: [width], wall, wraps }, cell, { x, y }) {
  const height = values.length / width;
  // Along a side of two cells, wrapping leads nowhere new.
  const wrapped = (/** @type {number} */ place, /** @type {number} */ side) =>
    wraps && side > 2 ? (place + side) % side : place;
  const column = wrapped((cell % width) + x, width);
  const next = wrapped(Math.floor(cell / width) + y, height) * width + column;
  const isInside = column >= 0 && column < width && next >= 0 && next < values.length;
  return isInside && (wall === 0 || values[next] !== wall) ? next : -1;
}

/** @param {number[]} values @param {number} wanted */
const cellsHolding = (values, wanted) => values.flatMap((value, cell) => (value === wanted ? [cell] : []));

/** @param {Pick<Scene, 'labels' | 'sizes'>} scene @param {number[]} values */
function labelRows({ labels, sizes: [width] }, values) {
  return Array.from({ length: values.length / width }, (_, row) =>
    values.slice(row * width, (row + 1) * width).map((value) => labels[value]),
  );
}

/** A move is named by the way that the blank goes. @param {Scene} scene @param {Result} record @returns {Move[]} */
function tileMoves(scene, { variant = '' }) {
  const {
    values,
    sizes: [width],
  } = scene;
  const blanks = cellsHolding(values, 0);
  /** @param {number} blank @param {number} way */
  const nameOf = (blank, way) =>
    (blanks.length > 1 ? `${Math.floor(blank / width) + 1},${(blank % width) + 1}:` : '') + directions[way].letter;
  return blanks.flatMap((to) =>
    directions.flatMap((direction, way) => {
      const from = neighbourOf(scene, to, direction);
      if (!values[from]) return [];
      return /** @type {Move} */ ({
        name: nameOf(to, way),
        cost: variant.includes('cost tile') ? Number(scene.labels[values[from]]) : 1,
        changes: [
          [to, values[from]],
          [from, 0],
        ],
        slide: { from, to, x: -direction.x, y: -direction.y },
      });
    }),
  );
}

/** The tiles after many random moves. @param {Scene} scene @param {number[]} start */
function randomWalk(scene, start) {
  const values = [...start];
  const blanks = cellsHolding(values, 0);
  const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);
  const fewestSteps = Math.min(100 * values.length ** 2, 2e6);
  // A small board often comes back to where it was, or to its goal.
  const isDull = () => areEqual(values, start) || areEqual(values, scene.goal);
  for (let step = 0; step < fewestSteps || (step < fewestSteps + 100 && isDull()); ++step) {
    const blank = below(blanks.length);
    const cell = neighbourOf(scene, blanks[blank], directions[below(4)]);
    if (!values[cell]) continue;
    values[blanks[blank]] = values[cell];
    values[cell] = 0;
    blanks[blank] = cell;
  }
  return values;
}

/** Each place that one move can take each piece to, the nearest first.
 * @param {Scene} scene @param {Result} record @param {boolean} expectsCars @returns {Move[]} */
function blockMoves(scene, { metric, variant = '' }, expectsCars) {
  const { values, goal, labels, wall } = scene;
  const clauses = variant.split('; ').map((clause) => clause.split(' '));
  /** @param {string} word */
  const namesAfter = (word) => clauses.find(([first]) => first === word)?.slice(1);
  const areCars = Boolean(namesAfter('cars')) || (expectsCars && !namesAfter('blocks'));
  const gateKeeper = labels.indexOf(namesAfter('gate')?.[0] ?? '', 1);
  return labels.slice(1, wall).flatMap((label, index) => {
    const piece = index + 1;
    const cells = cellsHolding(values, piece);
    const [from] = cells;
    const length = offsetBetween(scene, from, cells[cells.length - 1]);
    const isBarred = (/** @type {number} */ x) => namesAfter(x === 0 ? 'across' : 'upright')?.includes(label);
    const ways = directions.filter(({ x }) => !isBarred(x) && (!areCars || (x === 0 ? length.x : length.y) === 0));
    const isShut = (/** @type {number} */ cell) => goal[cell] === gateKeeper && piece !== gateKeeper;
    // A Map's loop also visits what is added on the way, which makes it breadth-first.
    const paths = new Map([[0, '']]);
    for (const [shift, path] of paths) {
      for (const way of ways) {
        const mayGoOn = path === '' || metric === 'move' || (metric === 'slide' && path.endsWith(way.letter));
        const next = cells.map((cell) => neighbourOf(scene, cell + shift, way));
        const fits = next.every((cell) => (values[cell] === 0 && !isShut(cell)) || values[cell] === piece);
        if (mayGoOn && fits && !paths.has(next[0] - from)) paths.set(next[0] - from, path + way.letter);
      }
    }
    return [...paths].slice(1).map(([shift, path]) => {
      const covered = cells.map((cell) => cell + shift);
      const changes = [
        ...covered.map((cell) => [cell, piece]),
        ...cells.filter((cell) => !covered.includes(cell)).map((cell) => [cell, 0]),
      ];
      const name = `${label}:${path.replace(/(.)\1+/g, (run) => run[0] + run.length)}`;
      return /** @type {Move} */ ({
        name,
        changes,
        slide: { from, to: from + shift, ...offsetBetween(scene, from, from + shift) },
      });
    });
  });
}

/** "A:R2D" is "right 2, down". @param {string} name */
function pathInWords(name) {
  const legs = [...name.slice(name.lastIndexOf(':')).matchAll(/([ULRD])(\d*)/g)];
  return legs
    .map(([, letter, count]) => `${directions.find((way) => way.letter === letter)?.word} ${count}`.trim())
    .join(', ');
}
