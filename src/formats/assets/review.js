// A chart, beside the player, of the optimum that remains after each move.
/* exported startReview */
'use strict';

/** @param {Review} review @param {number} step */
function remarkAt({ moves, lost, better, lower_bounds: lower, upper_bounds: upper }, step) {
  const bounds = upper[step] === null ? `at least ${lower[step]}` : `from ${lower[step]} to ${upper[step]}`;
  const left = lower[step] === null ? 'The goal cannot be reached.'
    : lower[step] === upper[step] ? `${lower[step]} to go, at best.` : `The optimum is out of reach here: ${bounds}.`;
  if (step === 0) return left;
  const slip = lost[step - 1] ? ` lost ${lost[step - 1]}` : ' lost the game';
  if (better[step - 1] !== null) return `${moves[step - 1]}${slip}; ${better[step - 1]} was better. ${left}`;
  return lost[step - 1] === 0 ? `${moves[step - 1]} was a best move. ${left}` : left;
}

/** @param {PageData} data */
function startReview(data) {
  const { better, lower_bounds: lower, upper_bounds: upper } = data.review;
  const stage = byId('stage');
  const pair = make(document.body, 'div', 'pair');
  stage.before(pair);
  pair.append(stage);
  const card = make(pair, 'section', 'card review');
  make(card, 'h2', '', 'The optimum that remains');
  const svg = draw(card, 'svg', { class: 'chart', viewBox: '0 0 340 230', role: 'img', 'aria-label': 'The optimum after each move' });
  const remark = make(card, 'p', 'remark');
  remark.ariaLive = 'polite';

  const last = lower.length - 1;
  const top = [...lower, ...upper].reduce((/** @type {number} */ most, bound) => Math.max(most, bound ?? 0), 1);
  const x = (/** @type {number} */ step) => 46 + (280 * step) / Math.max(last, 1);
  const y = (/** @type {number} */ value) => 190 - (178 * value) / top;
  const ticks = (/** @type {number} */ most) => new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((most * quarter) / 4)));
  for (const value of ticks(top)) {
    draw(svg, 'line', { class: 'rule', x1: x(0), x2: 326, y1: y(value), y2: y(value) });
    draw(svg, 'text', { class: 'faint', x: 40, y: y(value) + 4, 'text-anchor': 'end' }, String(value));
  }
  for (const step of ticks(last)) draw(svg, 'text', { class: 'faint', x: x(step), y: 207, 'text-anchor': 'middle' }, String(step));
  draw(svg, 'text', { class: 'faint', x: 186, y: 225, 'text-anchor': 'middle' }, 'moves made');
  const points = (/** @type {(number | null)[]} */ values) => values.flatMap((value, step) => (value === null ? [] : `${x(step)},${y(value)}`));
  const ceiling = upper.map((bound, step) => (lower[step] === null ? null : (bound ?? top)));
  draw(svg, 'polygon', { class: 'band', points: [...points(lower), ...points(ceiling).reverse()].join(' ') });
  draw(svg, 'polyline', { class: 'course', points: points(lower).join(' ') });
  better.forEach((move, index) => {
    if (move !== null) draw(svg, 'circle', { class: 'slip', cx: x(index + 1), cy: y(lower[index + 1] ?? top), r: last > 80 ? 2 : 4 });
  });
  const cursor = draw(svg, 'line', { class: 'cursor', y1: 8, y2: 192 });

  const goTo = startPlayer(data, (step) => {
    cursor.setAttribute('transform', `translate(${x(step)})`);
    remark.textContent = remarkAt(data.review, step);
  });
  svg.addEventListener('click', (event) => {
    const box = svg.getBoundingClientRect();
    goTo(Math.round((((340 * (event.clientX - box.left)) / box.width - x(0)) * last) / 280));
  });
}
