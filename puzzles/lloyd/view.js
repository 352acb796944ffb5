// A board of tiles, on a page.
'use strict';

views.grid = (stage, { values, sizes: [width], goal, labels, wall }) => {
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
    if (value === wall)
      return draw(svg, 'rect', {
        class: 'wall',
        x: 100 * (cell % width),
        y: 100 * Math.floor(cell / width),
        width: 100,
        height: 100,
      });
    const label = labels[value];
    const home = homes.get(value);
    // The solved board is a smooth rainbow, so progress shows even where labels are too small.
    const fill =
      home === undefined
        ? '#d9dce1'
        : `hsl(${(300 * Math.floor(home / width)) / height} 75% ${88 - (16 * (home % width)) / width}%)`;
    const tile = draw(svg, 'g', { class: 'tile' });
    draw(tile, 'rect', { x: 3, y: 3, width: 94, height: 94, rx: 12, fill });
    draw(tile, 'text', { x: 50, y: 50, 'font-size': sizeToFit(label, 86, 44) }, label);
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
      const isInView =
        Math.abs(x - stage.scrollLeft) < stage.clientWidth / 2 - size &&
        Math.abs(y - stage.scrollTop) < stage.clientHeight / 2 - size;
      if (!isInView) stage.scrollTo(x, y);
    },
  };
};
