// A dial, on a page.
'use strict';

views.dial = (stage, { values, sizes: [hours], goal: [goal] }) => {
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
    draw(svg, 'text', { ...at(Number(hour)), 'font-size': sizeToFit(String(hours), 58, 22) }, hour);
  }
  const hand = draw(svg, 'line', { class: 'hand', y1: 14, y2: -122 });
  const caption = draw(svg, 'text', { y: 214, 'font-size': sizeToFit(`hour ${hours}, goal ${goal}`, 400, 18) });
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
};
