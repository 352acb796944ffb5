// Pictures of a board, of jugs and of a dial. Labels only ever become text nodes, never markup.
/* exported byId, make, viewOf */
'use strict';

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {Element} parent @param {string} tag @param {string} className @param {string} [text] */
function make(parent, tag, className, text = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
function draw(parent, tag, attributes, text = '') {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {HTMLElement} stage @param {number[]} box */
function canvas(stage, box) {
  stage.style.setProperty('--aspect', String(box[2] / box[3]));
  stage.style.setProperty('--natural', `${box[2] * 1.3}px`);
  return draw(stage, 'svg', { viewBox: box.join(' '), role: 'img' });
}

/** @param {HTMLElement} stage @param {Scene} scene @returns {View} */
function gridView(stage, { values, sizes: [width], goal, labels, wall }) {
  const height = values.length / width;
  const svg = canvas(stage, [0, 0, 100 * width, 100 * height]);
  svg.classList.toggle('large', values.length > 400);
  const homes = new Map(goal.map((value, cell) => [value, cell]));
  /** @param {SVGElement} tile @param {number} cell */
  const place = (tile, cell) => {
    tile.style.transform = `translate(${100 * (cell % width)}px, ${100 * Math.floor(cell / width)}px)`;
    tile.classList.toggle('home', values[cell] === goal[cell] || labels[goal[cell]] === '?');
  };
  const tiles = values.map((value, cell) => {
    if (value === 0) return null;
    if (value === wall) return draw(svg, 'rect', { class: 'wall', x: 100 * (cell % width), y: 100 * Math.floor(cell / width), width: 100, height: 100 });
    const label = labels[value];
    const home = homes.get(value);
    // The solved board is a smooth rainbow, so progress shows even where labels are too small.
    const fill = home === undefined ? '#d9dce1' : `hsl(${(300 * Math.floor(home / width)) / height} 75% ${85 - (25 * (home % width)) / width}%)`;
    const tile = draw(svg, 'g', { class: 'tile' });
    draw(tile, 'rect', { x: 3, y: 3, width: 94, height: 94, rx: 12, fill });
    draw(tile, 'text', { x: 50, y: 50, 'font-size': Math.min(44, 135 / label.length) }, label);
    place(tile, cell);
    return tile;
  });
  /** @type {Set<number>} */
  const dirty = new Set();
  /** @type {SVGElement | null} */
  let marked = null;
  return {
    at: (cell) => tiles[cell],
    change(cells) {
      // The tiles between the first cell and the last each move up by one.
      const gap = cells.findIndex((cell) => !tiles[cell]);
      const order = gap === 0 ? cells : [...cells].reverse();
      order.forEach((cell, index) => {
        tiles[cell] = tiles[order[index + 1]] ?? null;
        dirty.add(cell);
      });
    },
    show([moved]) {
      for (const cell of dirty) if (tiles[cell]) place(tiles[cell], cell);
      dirty.clear();
      marked?.classList.remove('moved');
      marked = tiles[moved];
      marked?.classList.add('moved');
      if (!marked) return;
      const size = svg.clientWidth / width;
      const x = size * ((moved % width) + 0.5) - stage.clientWidth / 2;
      const y = size * (Math.floor(moved / width) + 0.5) - stage.clientHeight / 2;
      const isInView = Math.abs(x - stage.scrollLeft) < stage.clientWidth / 2 - size &&
        Math.abs(y - stage.scrollTop) < stage.clientHeight / 2 - size;
      if (!isInView) stage.scrollTo(x, y);
    },
  };
}

/** @param {HTMLElement} stage @param {Scene} scene @returns {View} */
function jugsView(stage, { values, sizes }) {
  const largest = Math.max(...sizes);
  const width = Math.max(120 * values.length, 420);
  const svg = canvas(stage, [(120 * values.length - width) / 2, 0, width, 300]);
  const jugs = sizes.map((capacity, index) => {
    const x = 120 * index + 18;
    const height = Math.max((220 * capacity) / largest, 6);
    const level = draw(svg, 'rect', { class: 'level', x, y: -height, width: 84, height });
    const outline = draw(svg, 'path', { class: 'jug', d: `M${x} ${236 - height}v${height}h84v${-height}` });
    const amount = draw(svg, 'text', { x: x + 42, y: 260, 'font-size': Math.min(20, 85 / String(capacity).length) });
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

/** @param {HTMLElement} stage @param {Scene} scene @returns {View} */
function dialView(stage, { values, sizes: [hours], goal: [goal] }) {
  const svg = canvas(stage, [-200, -200, 400, 430]);
  /** @param {number} hour */
  const at = (hour) => {
    const angle = (2 * Math.PI * hour) / hours;
    return { x: 155 * Math.sin(angle), y: -155 * Math.cos(angle) };
  };
  draw(svg, 'circle', { class: 'face', r: 190 });
  draw(svg, 'circle', { class: 'target', cx: at(goal).x, cy: at(goal).y, r: 22 });
  const marks = hours <= 24 ? hours : 12;
  for (let mark = 1; mark <= marks; ++mark) {
    const hour = String(Math.round((mark * hours) / marks));
    draw(svg, 'text', { ...at(Number(hour)), 'font-size': Math.min(22, 90 / String(hours).length) }, hour);
  }
  const hand = draw(svg, 'line', { class: 'hand', y1: 14, y2: -122 });
  const caption = draw(svg, 'text', { y: 214, 'font-size': 18 });
  let turned = values[0];
  return {
    change(_, name, way) {
      turned += way * (Number(name) % hours);
    },
    show() {
      hand.style.transform = `rotate(${(360 * turned) / hours}deg)`;
      caption.textContent = `hour ${values[0]}, goal ${goal}`;
    },
  };
}

/** The view reads `scene.values` as they change. @param {HTMLElement} stage @param {Scene} scene */
const viewOf = (stage, scene) => ({ grid: gridView, jugs: jugsView, dial: dialView })[scene.kind](stage, scene);
