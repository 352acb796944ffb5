/** Runs in a page. The visible texts, outside drawings, whose contrast is below WCAG AA's 4.5. */
export function faintTexts() {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) =>
    channels(colour)
      .slice(0, 3)
      .map((value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4))
      .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0);
  const backgroundOf = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour)[3] === 0 ? backgroundOf(element.parentElement) : colour;
  };
  const hasText = (element) =>
    element.matches('input, textarea, select') ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return [...document.querySelectorAll('main :not(svg *, :disabled)')]
    .filter((element) => {
      if (!element.checkVisibility() || !hasText(element)) return false;
      const pair = [getComputedStyle(element).color, backgroundOf(element)].map((colour) => luminance(colour) + 0.05);
      return Math.max(...pair) / Math.min(...pair) < 4.5;
    })
    .map((element) => element.outerHTML.slice(0, 80));
}
