// The solver's own page, opened as a file: on a phone in the dark, and on a desktop.
import assert from 'node:assert/strict';
import { launch, viewports } from './browser.mjs';

const browser = await launch();
for (const viewport of viewports) {
  const isPhone = viewport.width < 500;
  const context = await browser.newContext({ viewport, hasTouch: isPhone, colorScheme: isPhone ? 'dark' : 'light', reducedMotion: 'reduce' });
  const page = await context.newPage();
  page.on('pageerror', (error) => assert.fail(error));
  const press = (selector) => (isPhone ? page.tap(selector) : page.click(selector));
  const says = (text) => page.locator('#status', { hasText: text }).waitFor();
  const result = page.frameLocator('#result');

  await page.goto(`file://${process.argv[2]}`);
  await says('0 moves');
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await page.fill('[name=board]', '1 2 3\n4 4 6\n7 8 0');
  await says('tile 4 is repeated');
  await page.fill('[name=board]', '1 2 3\n4 0 6\n7 5 8');
  await says('0 moves');
  await press('#hint');
  await says('Hint: slide 5. 2 to go.');
  await press('.tile:has-text("4")');
  await press('#hint');
  await says('Hint: slide 4. 3 to go.');
  await press('.tile.hinted');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowLeft');
  await says('Solved in 4 moves!');

  await page.fill('#size', '6x6');
  await press('#scramble');
  await page.locator('.tile').nth(34).waitFor();
  await press('#prove');
  await press('#cancel');
  await says('Cancelled.');
  const shared = await context.newPage();
  await shared.goto(page.url());
  assert.equal(await shared.inputValue('[name=board]'), await page.inputValue('[name=board]'));
  await shared.close();

  await page.selectOption('[name=kind]', 'water');
  for (const move of ['fill 2', 'pour 2 1', 'empty 1', 'pour 2 1', 'fill 2']) await press(`#moves :text-is("${move}")`);
  await press('#solve');
  await result.getByText('Solved in 1 move (optimal).').waitFor();
  await press('#moves :text-is("pour 2 1")');
  await says('Solved in 6 moves!');

  await page.selectOption('[name=kind]', 'vclock');
  await press('#moves :text-is("+3")');
  await press('#compare');
  await result.getByText('12-hour clock from 1 to 8').waitFor();
  assert.equal(await result.locator('tr').count(), 11);
  await context.close();
}
await browser.close();
