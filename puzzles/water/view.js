// Jugs, on a page.
'use strict';

views.jugs = (stage, { values, sizes }) => {
  const largest = Math.max(...sizes);
  const width = Math.max(120 * values.length, 420);
  const svg = canvas(stage, [(120 * values.length - width) / 2, 0, width, 300]);
  const jugs = sizes.map((capacity, index) => {
    const x = 120 * index + 18;
    const height = Math.max((220 * capacity) / largest, 6);
    const level = draw(svg, 'rect', { class: 'level', x, y: -height, width: 84, height });
    const outline = draw(svg, 'path', { class: 'jug', d: `M${x} ${236 - height}v${height}h84v${-height}` });
    const amount = draw(svg, 'text', {
      x: x + 42,
      y: 260,
      'font-size': sizeToFit(`${capacity} / ${capacity}`, 116, 20),
    });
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
};
