// A chart, beside the player, of the optimum that remains after each move.
/* exported startReview */
'use strict';

/** @param {Review} review @param {number} step */
function remarkAt(review, step) {
  const { lost, better, lower_bounds: lower, upper_bounds: upper } = review;
  const bounds = upper[step] === null ? `at least ${lower[step]}` : `between ${lower[step]} and ${upper[step]}`;
  const left =
    lower[step] === null
      ? 'The goal cannot be reached.'
      : lower[step] === upper[step]
        ? `${lower[step]} to go, at best.`
        : `The optimum is not proved here: it is ${bounds}.`;
  if (step === 0) return left;
  const played = review.played_in_words[step - 1].replace(/^./, (first) => first.toUpperCase());
  const slip = lost[step - 1] ? `lost ${lost[step - 1]}` : 'lost the game';
  if (better[step - 1] !== null) return `${played} ${slip}; ${review.best_in_words[step - 1]} was better. ${left}`;
  if (lost[step - 1] === 0) return `${played} was a best move. ${left}`;
  return lower[step] === null ? left : `This move cannot be judged. ${left}`;
}

/** The multiples, up to `most`, of 1, 2 or 5 times a power of ten. @param {number} most @param {number} mostGaps */
function roundTicks(most, mostGaps) {
  const least = Math.max(most / mostGaps, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const stride = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  return Array.from({ length: Math.floor(most / stride) + 1 }, (_, index) => index * stride);
}

/** @param {PageData} data */
function startReview(data) {
  const { better, lower_bounds: lower, upper_bounds: upper } = data.review;
  // The board and its buttons stay together, and on a narrow screen the chart goes below them.
  const parts = [...document.querySelectorAll('#stage, #stage ~ :not(script)')];
  const pair = make(document.body, 'div', 'pair');
  parts[0].before(pair);
  const player = make(pair, 'div', 'player');
  player.append(...parts);
  const card = make(pair, 'section', 'card review');
  make(card, 'h2', '', 'The optimum that remains');
  const svg = draw(card, 'svg', {
    class: 'chart',
    viewBox: '0 0 340 230',
    role: 'img',
    'aria-label': 'The optimum after each move',
  });
  const isProved = lower.map((bound, step) => bound !== null && bound === upper[step]);
  if (lower.some((bound, step) => bound !== null && !isProved[step]))
    make(
      card,
      'p',
      'hint',
      'The line is proved. Elsewhere the optimum lies somewhere in the band, whose steps are no mistakes of yours.',
    );
  const remark = make(player, 'p', 'remark');
  byId('status').after(remark);
  remark.ariaLive = 'polite';

  const last = lower.length - 1;
  const top = [...lower, ...upper].reduce((/** @type {number} */ most, bound) => Math.max(most, bound ?? 0), 1);
  const widthOf = (/** @type {number} */ number) => 9 * String(number).length;
  const left = widthOf(top) + 10;
  const span = 334 - widthOf(last) / 2 - left;
  const x = (/** @type {number} */ step) => left + (span * step) / Math.max(last, 1);
  const y = (/** @type {number} */ value) => 190 - (178 * value) / top;
  for (const value of roundTicks(top, 6)) {
    draw(svg, 'line', { class: 'rule', x1: left, x2: left + span, y1: y(value), y2: y(value) });
    draw(svg, 'text', { class: 'faint', x: left - 8, y: y(value) + 4, 'text-anchor': 'end' }, String(value));
  }
  for (const step of roundTicks(last, span / (widthOf(last) + 16))) {
    draw(svg, 'text', { class: 'faint', x: x(step), y: 208, 'text-anchor': 'middle' }, String(step));
  }
  draw(svg, 'text', { class: 'faint', x: left + span / 2, y: 226, 'text-anchor': 'middle' }, 'moves made');
  const points = (/** @type {(number | null)[]} */ values) =>
    values.flatMap((value, step) => (value === null ? [] : `${x(step)},${y(value)}`));
  const ceiling = upper.map((bound, step) => (lower[step] === null ? null : (bound ?? top)));
  draw(svg, 'polygon', { class: 'band', points: [...points(lower), ...points(ceiling).reverse()].join(' ') });
  const course = lower.map((bound, step) => {
    const point = `${x(step)} ${y(bound ?? 0)}`;
    return !isProved[step] ? '' : isProved[step - 1] ? `L${point}` : `M${point}h0`;
  });
  draw(svg, 'path', { class: 'course', d: course.join('') });
  better.forEach((move, index) => {
    if (move !== null)
      draw(svg, 'circle', { class: 'slip', cx: x(index + 1), cy: y(lower[index + 1] ?? top), r: last > 80 ? 2 : 4 });
  });
  const cursor = draw(svg, 'line', { class: 'cursor', y1: 8, y2: 192 });

  const goTo = startPlayer(data, (step) => {
    cursor.setAttribute('transform', `translate(${x(step)})`);
    remark.textContent = remarkAt(data.review, step);
  });
  svg.addEventListener('click', (event) => {
    const box = svg.getBoundingClientRect();
    goTo(Math.round((((340 * (event.clientX - box.left)) / box.width - left) * last) / span));
  });
}
