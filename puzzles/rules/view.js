// A rule file's state, on a page: each position's value, in rows.
'use strict';

views.values = (stage, { values, sizes: [written], labels }) => {
  const rows = Math.ceil(written / 16);
  const columns = Math.ceil(written / rows);
  const longest = Math.max(...labels.map((label) => label.length));
  const width = Math.max(100, Math.min(22 * longest + 30, 260));
  const fontSize = Math.min(...labels.map((label) => sizeToFit(label, width - 18, 40)));
  const svg = canvas(stage, [0, 0, width * columns, 100 * Math.ceil(values.length / columns)]);
  const cells = values.map((_, position) => {
    const [x, y] = [width * (position % columns), 100 * Math.floor(position / columns)];
    const group = draw(svg, 'g', { class: 'tile' });
    const face = draw(group, 'rect', { x: x + 5, y: y + 5, width: width - 10, height: 90, rx: 12 });
    const text = draw(group, 'text', { x: x + width / 2, y: y + 50, 'font-size': fontSize });
    return { group, face, text };
  });
  return {
    at: (position) => cells[position].group,
    change() {},
    show(changed) {
      cells.forEach(({ group, face, text }, position) => {
        face.setAttribute('fill', `hsl(${(200 + 137.5 * values[position]) % 360} 55% 82%)`);
        text.textContent = labels[values[position]];
        group.classList.toggle('moved', changed.includes(position));
      });
    },
  };
};
