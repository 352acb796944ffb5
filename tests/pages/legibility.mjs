// Measures whether a page's text can be read.

/** For `page.evaluate`: a line for each text that overlaps another, is cut off, or fails WCAG AA's contrast. */
export function findIllegibleText() {
  const leastContrast = 4.5;
  const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

  const opacityOf = (element) => (element ? getComputedStyle(element).opacity * opacityOf(element.parentElement) : 1);
  const colourOf = (element, property) =>
    getComputedStyle(element)[
      element instanceof SVGGeometryElement || element instanceof SVGTextElement ? 'fill' : property
    ];
  /** Lays an element's colour over the pixel, and returns the pixel's relative luminance. */
  function paint(element, property) {
    pixel.globalAlpha = opacityOf(element);
    pixel.fillStyle = 'transparent';
    pixel.fillStyle = colourOf(element, property);
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }
  const ancestorsOf = (element) => (element ? [...ancestorsOf(element.parentElement), element] : []);
  const centreOf = (box) => [box.x + box.width / 2, box.y + box.height / 2];
  const holds = (box, [x, y]) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

  /** The shapes of a picture that lie under its text. */
  function shapesUnder(element, box) {
    const shapes =
      (element.closest('.tile, .piece') ?? element.closest('svg'))?.querySelectorAll('rect, circle, path') ?? [];
    return [...shapes].filter(
      (shape) => shape.closest('.piece') || holds(shape.getBoundingClientRect(), centreOf(box)),
    );
  }
  function contrastOf({ element, box }) {
    let behind = 0;
    for (const layer of ancestorsOf(element).filter((one) => one instanceof HTMLElement))
      behind = paint(layer, 'backgroundColor');
    for (const shape of shapesUnder(element, box)) behind = paint(shape);
    const ink = paint(element, 'color');
    return (Math.max(ink, behind) + 0.05) / (Math.min(ink, behind) + 0.05);
  }

  /** A picture's text must stay in its tile, and in whatever clips it. Other text may scroll to the right. */
  function isCutOff({ element, box }) {
    const isDrawn = element instanceof SVGElement;
    const clips = ancestorsOf(element).filter((one) => getComputedStyle(one).overflowX !== 'visible');
    const frame = element.closest('.tile')?.querySelector('rect') ?? clips.at(-1) ?? document.documentElement;
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    if (box.left < left - 1) return true;
    return isDrawn && (box.right > right + 1 || box.top < top - 1 || box.bottom > bottom + 1);
  }
  const overlap = (one, other) =>
    one.left < other.right - 0.5 && other.left < one.right - 0.5 && one.top < other.bottom && other.top < one.bottom;

  const texts = [];
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.data.trim() === '') continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      texts.push({ node, element: node.parentElement, box: new DOMRect(x, y + 0.15 * height, width, 0.7 * height) });
    }
  }
  if (texts.length === 0) return ['there is no text'];
  return texts.flatMap((text, index) => {
    const covered = texts.slice(0, index).find((other) => other.node !== text.node && overlap(text.box, other.box));
    const contrast = contrastOf(text);
    return [
      covered && `overlaps '${covered.node.data}'`,
      isCutOff(text) && 'is cut off',
      contrast < leastContrast && `has a contrast of ${contrast.toFixed(2)}`,
    ]
      .filter(Boolean)
      .map((fault) => `'${text.node.data}' ${fault}`);
  });
}
