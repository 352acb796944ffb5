// Rigid pieces in a tray, on a page. The goal has a piece's number where it is wanted, and otherwise 0.
'use strict';

views.blocks = (stage, { values, sizes: [width], goal, labels, wall }) => {
  const svg = canvas(stage, [-6, -6, 100 * width + 12, (100 * values.length) / width + 12]);
  /** @param {number} cell */
  const at = (cell) => ({ x: 100 * (cell % width), y: 100 * Math.floor(cell / width) });
  /** @param {number[]} grid @param {number} piece */
  const cellsOf = (grid, piece) => grid.flatMap((value, cell) => (value === piece ? [cell] : []));
  /** Lines between the centres of neighbouring cells, which a thick pen makes into one shape. @param {number[]} cells */
  const outline = (cells) =>
    cells
      .map((cell) => {
        const right = (cell + 1) % width !== 0 && cells.includes(cell + 1);
        const below = cells.includes(cell + width);
        const from = `M${at(cell).x + 50} ${at(cell).y + 50}`;
        const inside = right && below && cells.includes(cell + width + 1) ? `${from}h100v100h-100z` : '';
        return `${from}h${right ? 100 : 0.01}${from}v${below ? 100 : 0.01}${inside}`;
      })
      .join('');

  draw(svg, 'rect', { class: 'face', x: -3, y: -3, width: 100 * width + 6, height: (100 * values.length) / width + 6 });
  goal.forEach(
    (piece, cell) =>
      piece !== 0 && draw(svg, 'rect', { class: 'target', ...at(cell), width: 100, height: 100, opacity: 0.7 }),
  );
  for (const cell of cellsOf(values, wall)) draw(svg, 'rect', { class: 'wall', ...at(cell), width: 100, height: 100 });
  const wanted = new Set(goal);
  const pieces = labels.slice(1, wall).map((label, index) => {
    const cells = cellsOf(values, index + 1);
    const isMain = wanted.has(index + 1) && wanted.size <= 3;
    const colour = isMain ? '#f08a7e' : `hsl(${60 + ((index * 97) % 230)} 55% 76%)`;
    const group = draw(svg, 'g', { class: 'piece' });
    draw(group, 'path', { class: 'rim', d: outline(cells) });
    draw(group, 'path', { d: outline(cells), fill: colour, stroke: colour, 'stroke-width': 76 });
    draw(
      group,
      'text',
      { x: at(cells[0]).x + 50, y: at(cells[0]).y + 50, 'font-size': sizeToFit(label, 72, 44) },
      label,
    );
    return { group, origin: at(cells[0]) };
  });

  /** @type {{ name: string, way: number }[]} */
  let played = [];
  return {
    change(_, name, way) {
      played.push({ name, way });
    },
    show([changed]) {
      pieces.forEach(({ group, origin }, index) => {
        const now = at(values.indexOf(index + 1));
        const shift = { x: now.x - origin.x, y: now.y - origin.y };
        const transform = () => `translate(${shift.x}px, ${shift.y}px)`;
        const hasMoved = group.style.transform !== transform();
        group.style.transform = transform();
        group.classList.toggle('moved', values[changed] === index + 1);
        if (!hasMoved || played.length !== 1 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;

        // A single move goes along its path, which is traced back from its end.
        const [{ name, way }] = played;
        const legs = [...name.slice(name.lastIndexOf(':')).matchAll(/([ULRD])(\d*)/g)];
        const frames = [{ transform: transform() }];
        for (const [, letter, count] of way > 0 ? legs.reverse() : legs) {
          shift['LR'.includes(letter) ? 'x' : 'y'] += way * ('UL'.includes(letter) ? 100 : -100) * Number(count || 1);
          frames.unshift({ transform: transform() });
        }
        group.animate(frames, { duration: 120 + 80 * legs.length, easing: 'ease-out' });
      });
      played = [];
    },
  };
};
