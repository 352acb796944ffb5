// The HTML pages in a real browser, at a phone's width and a desktop's. It runs in a scratch folder.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { launch, viewports } from './browser.mjs';
import { findIllegibleText } from './legibility.mjs';

const pages = {
  labels: 'puzzlesolve lloyd labels.txt',
  blocks: "puzzlesolve blocks --board 'AB./<<.' --goal '.../.<<'",
  jugs: 'puzzlesolve water 4 3 5',
  dial: 'puzzlesolve vclock 12 1 8 7',
  large: 'puzzlesolve generate 50x50 --seed 1 --distance 40 | puzzlesolve lloyd',
  astar: "puzzlesolve lloyd --board '4 1 3/7 2 6/0 5 8' --algo astar --explain",
  idastar: "puzzlesolve lloyd --board '1 2 3/5 6 0/7 8 4' --algo idastar --explain",
  compared:
    'puzzlesolve generate 3x3 --seed 1 --distance 4..9 | puzzlesolve compare lloyd --batch --repeat 1 --h zero,hamming,manhattan,linear',
  unsolvable: "puzzlesolve compare lloyd --board '2 1/3 0'",
  begun: "puzzlesolve lloyd --board '8 6 7/2 5 4/3 0 1' --algo bfs --explain",
  limited: "puzzlesolve lloyd --board '8 6 7/2 5 4/3 0 1' --algo bfs --node-limit 20 --explain",
  walls: "puzzlesolve lloyd --board 'WWW 2 3/4 = 5/6 0 7' --goal 'WWW 2 3/4 = 5/6 7 0' --algo astar --explain",
  colours: 'puzzlesolve generate 5x5 --seed 1 --distance 4 | puzzlesolve lloyd',
  cars: "puzzlesolve rushhour --board '..#.../..B.../XXB.../..CC../....../......' --explain",
  barrels: 'puzzlesolve water 2000000 3000000 5000000 --explain',
  hours: 'puzzlesolve vclock 1000000000 1000000000 250000000 125000000',
  rules:
    "puzzlesolve rules --rules 'DOMAIN side 2 near WWWWWWWWWWWW 2 side side X Y => Y X GOAL near -' WWWWWWWWWWWW near --explain",
  review: "puzzlesolve verify lloyd --board '1 2 3/4 5 6/0 7 8' --moves RUDR",
  longReview: `puzzlesolve verify clock 30000 1 15001 --moves '${'+1 -1 '.repeat(600)}'`,
  longLabels:
    'puzzlesolve compare water 4 3 5 --algo astar,idastar,dfs --weight 1.0000000001,1000 --node-limit 1 --repeat 1',
  byLength:
    'puzzlesolve generate 3x3 --seed 1 --distance 2,9,14 | puzzlesolve compare lloyd --batch --by-length --algo dfs,astar --repeat 1',
};
for (const [name, command] of Object.entries(pages))
  execSync(`${command} -q --format html >${name}.html || test $? = 1 -o $? = 3`);

const browser = await launch();
for (const viewport of viewports) {
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  page.on('pageerror', (error) => assert.fail(error));
  const open = async (name) => {
    await page.goto(`file://${resolve(name)}.html`);
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
  };
  const step = async () => Number((await page.textContent('#status')).split(' ')[1]);
  const heights = (selector) => page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().height));
  const words = () =>
    page.$$eval('#stage text', (texts) => {
      const box = (text) => text.getBoundingClientRect();
      const place = (text) => 20 * (box(text).top + box(text).bottom) + box(text).left;
      return texts
        .sort((one, other) => place(one) - place(other))
        .map((text) => text.textContent)
        .join(' ');
    });
  const playInASecond = async () => {
    await page.fill('#seconds', '1');
    await page.click('#play');
    await page.waitForSelector('#last[aria-disabled=true]');
  };

  await open('labels');
  await playInASecond();
  assert.equal(await words(), '<b>& y x');
  assert.equal(await page.locator('b').count(), 0);
  await page.click('#first');
  assert.equal(await page.locator('.home').count(), 1);

  await open('blocks');
  const left = async () => (await page.locator('.piece').last().boundingBox()).x;
  const before = await left();
  await page.click('#next');
  assert((await left()) > before + 50, 'the piece slides');
  assert.equal(await words(), 'A B <');

  await open('jugs');
  for (const [key, expected] of [
    ['ArrowRight', 1],
    ['End', 6],
    ['ArrowLeft', 5],
    ['Home', 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await step(), expected);
  }
  await page.click('#next');
  await page.keyboard.press('Space');
  assert.deepEqual([await step(), await page.textContent('#play')], [2, 'Play'], 'Space presses the focused button');
  await page.locator('#slider').fill('6');
  assert.equal(await words(), '3 / 3 4 / 5 jug 1 jug 2');
  await open('dial');
  await page.goBack();
  assert.equal(Number(await page.inputValue('#slider')), await step());

  await open('dial');
  await page.click('#next');
  assert.equal(await page.$eval('.hand', (hand) => hand.style.transform), 'rotate(240deg)');

  await open('large');
  assert((await heights('#stage svg'))[0] > 0.65 * Math.min(viewport.width, viewport.height));
  assert((await page.$$eval('.tile rect', (all) => new Set(all.map((tile) => tile.getAttribute('fill'))).size)) > 2000);
  await page.locator('#zoom').press('End');
  assert(Math.min(...(await heights('.tile text'))) > 14);
  await playInASecond();
  assert.equal(await page.locator('.home').count(), 2499);

  await open('astar');
  await page.click('#later');
  assert.deepEqual(await page.locator('#lists h3').allTextContents(), [
    'Taken',
    'Its children',
    'Open, the next first (3)',
    'Closed, the latest first (2)',
  ]);
  assert.equal(await page.textContent('#lists .node'), '413.26758g 1, h 5, f 6');
  await open('idastar');
  await page.locator('#expansion').press('End');
  assert.match(await page.textContent('#search-status'), /bound 13$/);

  await open('begun');
  assert.match(await page.textContent('#search-extent'), /^This page holds 2,000 of the search's [\d,]{7} expansions/);
  await open('cars');
  assert.match(await page.textContent('#search-status'), /^Expansion 1 of/);
  await open('limited');
  assert.equal(
    (await page.textContent('#search-status')) + (await page.textContent('#search-extent')),
    'Expansion 1 of 12',
  );

  await open('review');
  await page.locator('.review svg').scrollIntoViewIfNeeded();
  const slip = await page.locator('.slip').boundingBox();
  await page.mouse.click(slip.x + slip.width / 2, slip.y);
  assert.equal(await page.textContent('.remark'), 'Tile 5 down lost 2; tile 8 left was better. 2 to go, at best.');

  await open('compared');
  assert(Math.min(...(await heights('.chart text'))) > 11);
  assert.equal(await page.$$eval('.chart rect', (all) => new Set(all.map((bar) => bar.getAttribute('fill'))).size), 9);
  await open('unsolvable');
  assert.match(await page.textContent('main'), /has no solution: tiles on a 2x2 board keep their order/);

  for (const name of Object.keys(pages).filter((name) => name !== 'large')) {
    await open(name);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      assert.deepEqual(await page.evaluate(findIllegibleText), [], `${name}, ${colorScheme}, ${viewport.width} wide`);
    }
  }
}
await browser.close();
