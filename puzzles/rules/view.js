// A rule file's state, on a page: its picture's rows and piles, or else all of its values in rows.
'use strict';

views.values = (stage, { values, sizes: [written], picture: given }) => {
  const picture = /** @type {Picture} */ (given);
  const { names, looks, items, piles } = picture;
  const isPlain = picture.rows.length === 0 && piles.length === 0;

  function plainRows() {
    const columns = Math.ceil(written / Math.ceil(written / 16));
    const cells = values.map((_, position) => ({ position, mark: '', colour: undefined }));
    const firsts = [...values.keys()].filter((position) => position % columns === 0);
    return firsts.map((first) => cells.slice(first, first + columns));
  }

  const rows = isPlain ? plainRows() : picture.rows;
  const hasCaptions = isPlain && names.length > 0;
  const widthFor = (/** @type {Look[]} */ some) =>
    Math.max(100, Math.min(22 * Math.max(...some.map(({ mark }) => mark.length)) + 30, 260));
  const [width, height] = [widthFor(looks), hasCaptions ? 130 : 100];
  const pileWidth = Math.max(widthFor(items), 260);
  const floor = height * rows.length + 60 * items.length;
  const right = Math.max(...rows.map((row) => width * row.length), pileWidth * piles.length);
  const svg = canvas(stage, [0, 0, right, piles.length > 0 ? floor + 60 : floor]);

  /** @param {Element} parent @param {string} text @param {number} x @param {number} y @param {number} room */
  const caption = (parent, text, x, y, room, largest = 36) =>
    draw(parent, 'text', { x, y, 'font-size': sizeToFit(text, room, largest) }, text);

  /** It draws a tile round the origin, to be moved to its place. @param {number} across @param {number} down */
  function tile(across, down) {
    const group = draw(svg, 'g', { class: 'tile' });
    const box = { x: 5 - across / 2, y: 5 - down / 2, width: across - 10, height: down - 10, rx: 12 };
    const [face, text] = [draw(group, 'rect', box), draw(group, 'text', {})];
    return {
      group,
      /** @param {number} x @param {number} y */
      place: (x, y) => group.setAttribute('transform', `translate(${x} ${y})`),
      /** @param {Look} look @param {number} number */
      paint({ mark, colour }, number) {
        const [red, green, blue] = [1, 3, 5].map((at) => parseInt((colour ?? '#ffffff').slice(at, at + 2), 16));
        face.setAttribute('fill', colour ?? `hsl(${(200 + 137.5 * number) % 360} 55% 82%)`);
        text.style.fill = 3 * red + 6 * green + blue > 1200 ? '#000' : '#fff';
        text.setAttribute('font-size', String(sizeToFit(mark, across - 18, Math.min(40, 0.6 * down))));
        text.textContent = mark;
      },
    };
  }

  const cells = rows.flatMap((row, down) =>
    row.flatMap((cell, across) => {
      const [x, y] = [width * (across + 0.5), height * down + 50];
      const { position } = cell;
      if (position === undefined && !cell.colour) {
        caption(svg, cell.mark, x, y, width - 8);
        return [];
      }
      const drawn = tile(width, 100);
      drawn.place(x, y);
      drawn.paint(cell, 0);
      if (position === undefined) return [];
      if (hasCaptions) caption(svg, names[position], x, y + 62, width - 8, 22);
      return [{ position, ...drawn }];
    }),
  );

  piles.forEach((value, pile) => {
    draw(svg, 'rect', { class: 'ground', x: pileWidth * pile + 5, y: floor, width: pileWidth - 10, height: 6, rx: 3 });
    caption(svg, looks[value].mark, pileWidth * (pile + 0.5), floor + 34, pileWidth - 8);
  });
  const stacked = items.map((item, index) => {
    const share = picture.tapers ? 1 - (0.7 * index) / items.length : 1;
    const drawn = { position: item.position, ...tile(share * (pileWidth - 10), 62) };
    drawn.paint(item, index);
    return drawn;
  });

  const all = [...cells, ...stacked];
  return {
    at: (wanted) => all.find(({ position }) => position === wanted)?.group ?? null,
    change() {},
    show(changed) {
      for (const { position, paint } of cells) paint(looks[values[position]], values[position]);
      const heights = piles.map(() => 0);
      for (const { position, place } of stacked) {
        const pile = piles.indexOf(values[position]);
        place(pileWidth * (pile + 0.5), floor - 60 * heights[pile]++ - 30);
      }
      for (const { position, group } of all) group.classList.toggle('moved', changed.includes(position));
    },
  };
};
