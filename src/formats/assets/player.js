// Plays a solution, with the controls of player.html.
/* exported startPlayer */
'use strict';

/** Returns what goes to a step. @param {PageData} data @param {(step: number) => void} [onStep] */
function startPlayer(data, onStep) {
  const values = data.values.slice();
  const view = viewOf(byId('stage'), { ...data, values });
  const last = data.steps.length;
  /** @param {Step} step */
  const indexesOf = (step) => /** @type {number[]} */ (step.filter((_, place) => place % 2 === 1));
  let position = 0;
  let timer = 0;

  /** Exchanging a step's values with the state's both plays it and leaves what undoes it.
   * @param {Step} step @param {number} way */
  function exchange(step, way) {
    const indexes = indexesOf(step);
    indexes.forEach((index, place) => {
      [values[index], step[2 * place + 2]] = [Number(step[2 * place + 2]), values[index]];
    });
    view.change(indexes, step[0], way);
  }

  /** @param {number} wanted */
  function goTo(wanted) {
    const target = Math.max(0, Math.min(last, wanted));
    while (position < target) exchange(data.steps[position++], 1);
    while (position > target) exchange(data.steps[--position], -1);
    const step = data.steps[position - 1];
    view.show(step ? indexesOf(step) : []);
    const h = data.estimates[position];
    const g = data.costs[position - 1] ?? position;
    const spent = data.costs.length > 0 ? ` · cost ${g}` : '';
    const costs = h === undefined ? spent : ` · g ${g}, h ${h}, f ${g + h}`;
    const name = step ? (data.review?.played_in_words[position - 1] ?? step[0]) : 'start';
    byId('status').textContent = `Step ${position} of ${last}: ${name}${costs}`;
    byId('slider').value = String(position);
    // A disabled button would lose the focus.
    for (const id of ['first', 'back']) byId(id).ariaDisabled = String(position === 0);
    for (const id of ['next', 'last']) byId(id).ariaDisabled = String(position === last);
    if (position === last) pause();
    onStep?.(position);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    byId('play').textContent = 'Play';
  }

  function togglePlay() {
    if (timer !== 0 || last === 0) return pause();
    if (position === last) goTo(0);
    let due = position;
    let then = performance.now();
    timer = setInterval(() => {
      const now = performance.now();
      due += ((now - then) * last) / (1000 * Math.max(Number(byId('seconds').value), 0.1));
      then = now;
      if (due >= position + 1) goTo(Math.floor(due));
    }, 16);
    byId('play').textContent = 'Pause';
  }

  /** @param {() => number} where */
  const jump = (where) => () => {
    pause();
    goTo(where());
  };
  /** @type {Record<string, () => void>} */
  const actions = {
    first: jump(() => 0),
    back: jump(() => position - 1),
    play: togglePlay,
    next: jump(() => position + 1),
    last: jump(() => last),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
  byId('slider').max = String(last);
  byId('slider').addEventListener(
    'input',
    jump(() => Number(byId('slider').value)),
  );
  byId('seconds').value = String(Math.min(60, Math.ceil(0.45 * last)));
  byId('zoom').max = String(
    Math.log2(Math.max(2, data.labels.length > 0 ? Math.max(data.sizes[0], values.length / data.sizes[0]) / 4 : 2)),
  );
  byId('zoom').addEventListener('input', () => {
    byId('stage').style.setProperty('--zoom', String(2 ** Number(byId('zoom').value)));
    goTo(position);
  });
  document.addEventListener('keydown', (event) => {
    const id = { Home: 'first', ArrowLeft: 'back', ' ': 'play', ArrowRight: 'next', End: 'last' }[event.key];
    const ownsKey =
      event.target instanceof Element && event.target.closest(id === 'play' ? 'button' : 'input, #search');
    if (!id || ownsKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[id]();
  });
  goTo(0);
  return (/** @type {number} */ step) => jump(() => step)();
}
