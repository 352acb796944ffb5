// A grid of buttons on which one draws walls.
/* exported WallEditor */
'use strict';

class WallEditor {
  static mostCells = 400;
  #grid = byId('walls');
  #width = 0;
  #blanks = 0;
  /** Whether the stroke that is being drawn builds walls, or takes them away. @type {boolean | undefined} */
  #strokeBuilds;
  /** @type {boolean[]} */
  #isWall = [];
  hasChanged = false;

  constructor() {
    this.#grid.addEventListener('pointerdown', (event) => {
      this.#strokeBuilds = !this.#isWall[this.#cellOf(event.target)];
      this.#stroke(event);
    });
    this.#grid.addEventListener('pointermove', (event) => this.#stroke(event));
    // As on the board, a quick stroke must not become a fling.
    this.#grid.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
    for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => (this.#strokeBuilds = undefined));
    this.#grid.addEventListener('keydown', (event) => {
      const way = directionOfKey(event.key);
      if (!way) return;
      event.preventDefault();
      this.#grid.querySelectorAll('button')[this.#cellOf(event.target) + way.x + way.y * this.#width]?.focus();
    });
    this.#grid.addEventListener('click', ({ target, detail }) => {
      const isWithoutPointer = detail === 0;
      if (isWithoutPointer) this.#set(this.#cellOf(target), !this.#isWall[this.#cellOf(target)]);
    });
    this.#grid.addEventListener('focusin', ({ target }) => {
      for (const button of this.#grid.querySelectorAll('button')) button.tabIndex = button === target ? 0 : -1;
    });
  }

  get isOpen() {
    return !this.#grid.hidden;
  }

  /** @param {Scene} scene */
  open({ values, sizes: [width], wall }) {
    this.#width = width;
    this.#blanks = cellsHolding(values, 0).length;
    this.#isWall = values.map((value) => wall !== 0 && value === wall);
    this.hasChanged = false;
    this.#grid.style.setProperty('--columns', String(width));
    this.#grid.style.setProperty('--aspect', String(width ** 2 / values.length));
    this.#grid.replaceChildren();
    for (const cell of values.keys())
      make(this.#grid, 'button', '').ariaLabel =
        `Wall in row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
    this.#redraw();
    this.#show(true);
    this.#grid.querySelector('button')?.focus();
  }

  close() {
    this.#show(false);
  }

  /** The goal: tiles in order round the walls, and the blanks last. @returns {Scene} */
  scene() {
    const tiles = this.#isWall.filter((isWall) => !isWall).length - this.#blanks;
    const wall = tiles + 1;
    let placed = 0;
    const values = this.#isWall.map((isWall) => {
      if (isWall) return wall;
      return placed < tiles ? ++placed : 0;
    });
    const labels = [...Array.from({ length: wall }, (_, tile) => String(tile)), '='];
    return { kind: 'grid', values, goal: values, sizes: [this.#width], labels, wall };
  }

  /** @param {boolean} isOpen */
  #show(isOpen) {
    for (const id of ['walls', 'drawing']) byId(id).hidden = !isOpen;
    for (const id of ['stage', 'goal', 'playing']) byId(id).hidden = isOpen;
  }

  /** @param {EventTarget | null} target */
  #cellOf(target) {
    return [...this.#grid.children].findIndex((button) => button === target);
  }

  /** A touch keeps its first target, so the cell is found by its place. @param {PointerEvent} event */
  #stroke({ clientX, clientY }) {
    if (this.#strokeBuilds !== undefined)
      this.#set(this.#cellOf(document.elementFromPoint(clientX, clientY)), this.#strokeBuilds);
  }

  /** @param {number} cell @param {boolean} isWall */
  #set(cell, isWall) {
    if (cell < 0 || this.#isWall[cell] === isWall) return;
    if (isWall && this.scene().wall <= 2) return say('One tile must stay.');
    this.#isWall[cell] = isWall;
    this.hasChanged = true;
    this.#redraw();
  }

  #redraw() {
    const { values, wall } = this.scene();
    this.#grid.querySelectorAll('button').forEach((button, cell) => {
      button.ariaPressed = String(values[cell] === wall);
      button.textContent = values[cell] === wall || values[cell] === 0 ? '' : String(values[cell]);
    });
    say(countOf(cellsHolding(values, wall).length, 'wall'));
  }
}
