// What the puzzles' views share. Labels only ever become text nodes, never markup.
/* exported byId, canvas, draw, make, sizeToFit, viewOf */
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

/** The font size at which a bold text fits its room. Measuring would be too slow for a large board.
 * @param {string} text @param {number} room @param {number} largest */
function sizeToFit(text, room, largest) {
  const emsOf = (/** @type {string} */ letter) =>
    /[MWmw@%]|[^ -~]/.test(letter) ? 1.15 : /[A-Z#&+<=>^~]/.test(letter) ? 0.85 : 0.7;
  return Math.min(largest, room / [...text].reduce((ems, letter) => ems + emsOf(letter), 0));
}

/** @param {HTMLElement} stage @param {number[]} box */
function canvas(stage, box) {
  stage.style.setProperty('--aspect', String(box[2] / box[3]));
  stage.style.setProperty('--natural', `${box[2] * 1.3}px`);
  return draw(stage, 'svg', { viewBox: box.join(' '), role: 'img' });
}

/** Each puzzle's view.js adds its own.
 * @type {Record<string, (stage: HTMLElement, scene: Scene) => View>} */
const views = {
  numbers(stage, { values }) {
    const line = make(stage, 'pre', 'name');
    return {
      change() {},
      show() {
        line.textContent = values.join(', ');
      },
    };
  },
};

/** The view reads `scene.values` as they change. @param {HTMLElement} stage @param {Scene} scene */
const viewOf = (stage, scene) => views[scene.kind](stage, scene);
