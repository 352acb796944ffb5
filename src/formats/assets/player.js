'use strict';
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId('data').textContent);
const values = data.values.slice();

// Labels only ever become text nodes, never markup.
function draw(parent, tag, attributes, text) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (text !== undefined) element.textContent = text;
  return parent.appendChild(element);
}
const canvas = (box) => draw(byId('stage'), 'svg', { viewBox: box.join(' '), role: 'img' });

// Each view has `change`, called after a step or its undoing, and `show`, called once per redraw.
function gridView() {
  const width = data.sizes[0];
  const svg = canvas([0, 0, 100 * width, (100 * values.length) / width]);
  const place = (tile, cell) => {
    tile.style.transform = `translate(${100 * (cell % width)}px, ${100 * Math.floor(cell / width)}px)`;
    tile.classList.toggle('home', values[cell] === data.goal[cell]);
  };
  const tiles = values.map((value, cell) => {
    if (value === 0) return null;
    const label = data.labels[value];
    const tile = draw(svg, 'g', { class: 'tile' });
    draw(tile, 'rect', { x: 4, y: 4, width: 92, height: 92, rx: 12 });
    draw(tile, 'text', { x: 50, y: 50, 'font-size': Math.min(40, 115 / label.length) }, label);
    place(tile, cell);
    return tile;
  });
  const dirty = new Set();
  let marked = null;
  return {
    change([one, other]) {
      [tiles[one], tiles[other]] = [tiles[other], tiles[one]];
      dirty.add(one).add(other);
    },
    show(changed) {
      for (const cell of dirty) if (tiles[cell]) place(tiles[cell], cell);
      dirty.clear();
      marked?.classList.remove('moved');
      marked = tiles[changed[0]];
      marked?.classList.add('moved');
    },
  };
}

function jugsView() {
  const largest = Math.max(...data.sizes);
  const width = Math.max(120 * values.length, 420);
  const svg = canvas([(120 * values.length - width) / 2, 0, width, 300]);
  const jugs = data.sizes.map((capacity, index) => {
    const x = 120 * index + 18;
    const height = Math.max((220 * capacity) / largest, 6);
    const level = draw(svg, 'rect', { class: 'level', x, y: -height, width: 84, height });
    const outline = draw(svg, 'path', { class: 'jug', d: `M${x} ${236 - height}v${height}h84v${-height}` });
    const size = Math.min(20, 85 / String(capacity).length);
    const amount = draw(svg, 'text', { x: x + 42, y: 260, 'font-size': size });
    draw(svg, 'text', { class: 'faint', x: x + 42, y: 286, 'font-size': 14 }, `jug ${index + 1}`);
    return { capacity, level, outline, amount };
  });
  return {
    change() {},
    show(changed) {
      jugs.forEach((jug, index) => {
        jug.level.style.transform = `translateY(236px) scaleY(${values[index] / jug.capacity})`;
        jug.outline.classList.toggle('moved', changed.includes(index));
        jug.amount.textContent = `${values[index]} / ${jug.capacity}`;
      });
    },
  };
}

function dialView() {
  const hours = data.sizes[0];
  const svg = canvas([-200, -200, 400, 430]);
  const at = (hour) => {
    const angle = (2 * Math.PI * hour) / hours;
    return { x: 155 * Math.sin(angle), y: -155 * Math.cos(angle) };
  };
  draw(svg, 'circle', { class: 'face', r: 190 });
  draw(svg, 'circle', { class: 'target', cx: at(data.goal[0]).x, cy: at(data.goal[0]).y, r: 22 });
  const marks = hours <= 24 ? hours : 12;
  for (let mark = 1; mark <= marks; ++mark) {
    const hour = Math.round((mark * hours) / marks);
    draw(svg, 'text', { ...at(hour), 'font-size': Math.min(22, 90 / String(hours).length) }, hour);
  }
  const hand = draw(svg, 'line', { class: 'hand', y1: 14, y2: -122 });
  const caption = draw(svg, 'text', { y: 214, 'font-size': 18 });
  let degrees = 0;
  return {
    change() {},
    show() {
      const turn = (360 * values[0]) / hours - degrees;
      degrees += turn - 360 * Math.round(turn / 360);
      hand.style.transform = `rotate(${degrees}deg)`;
      caption.textContent = `hour ${values[0]}, goal ${data.goal[0]}`;
    },
  };
}

const view = { grid: gridView, jugs: jugsView, dial: dialView }[data.kind]();
const last = data.steps.length;
const indexesOf = (step) => step.filter((_, place) => place % 2 === 1);
let position = 0;
let timer = null;

// Exchanging a step's values with the state's both plays it and leaves what undoes it.
function exchange(step) {
  for (let place = 1; place < step.length; place += 2) {
    [values[step[place]], step[place + 1]] = [step[place + 1], values[step[place]]];
  }
  view.change(indexesOf(step));
}

function goTo(wanted) {
  const target = Math.max(0, Math.min(last, wanted));
  while (position < target) exchange(data.steps[position++]);
  while (position > target) exchange(data.steps[--position]);
  const step = data.steps[position - 1];
  view.show(step ? indexesOf(step) : []);
  const h = data.estimates[position];
  const costs = h === undefined ? '' : ` · g ${position}, h ${h}, f ${position + h}`;
  byId('status').textContent = `Step ${position} of ${last}: ${step ? step[0] : 'start'}${costs}`;
  byId('slider').value = position;
  byId('first').disabled = byId('back').disabled = position === 0;
  byId('next').disabled = byId('last').disabled = position === last;
  if (position === last) pause();
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId('play').textContent = 'Play';
}

function togglePlay() {
  if (timer !== null || last === 0) return pause();
  if (position === last) goTo(0);
  // However long the solution, it plays in about a minute at most.
  const delay = Math.max(20, Math.min(450, 60000 / last));
  const stride = Math.ceil((last * delay) / 60001);
  timer = setInterval(() => goTo(position + stride), delay);
  byId('play').textContent = 'Pause';
}

const jump = (where) => () => {
  pause();
  goTo(where());
};
const actions = {
  first: jump(() => 0),
  back: jump(() => position - 1),
  play: togglePlay,
  next: jump(() => position + 1),
  last: jump(() => last),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
byId('slider').max = last;
byId('slider').addEventListener('input', jump(() => Number(byId('slider').value)));
document.addEventListener('keydown', (event) => {
  const id = { Home: 'first', ArrowLeft: 'back', ' ': 'play', ArrowRight: 'next', End: 'last' }[event.key];
  if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[id]();
});
goTo(0);
