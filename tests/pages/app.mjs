// The solver's own page, opened as a file: on a phone in the dark, and on a desktop.
// A second argument picks the scenarios whose names hold it.
import assert from 'node:assert/strict';
import { launch, viewports } from './browser.mjs';
import { gameScenarios } from './games.mjs';
import { Visitor, hardBoard, moveButton, tile, tilesIn } from './visitor.mjs';

const scenarios = {
  async 'the gallery leads to each puzzle, and back'(visitor, page) {
    await visitor.inspect('gallery');
    const titles = await page.locator('#gallery h2').allTextContents();
    assert.equal(titles.length, 11);
    for (const title of titles) {
      await visitor.press(`#gallery a:has(:text-is("${title}"))`);
      await visitor.sees('0 moves');
      await visitor.press('#hint');
      await page.waitForSelector('.hinted');
      assert.match(await page.textContent('#goal'), /^Goal./);
      await visitor.inspect(title.toLowerCase().replaceAll(' ', '-'));
      await visitor.press('header a');
    }
  },

  async 'tiles move by tap, drag and key, and the game is reviewed'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: '1 2 3/4 0 6/7 5 8' });
    await visitor.press('#hint');
    await visitor.sees('Hint: slide 5. 2 to go.');
    assert.equal(await page.textContent('#goal'), 'Goal12345678');
    await visitor.press(tile(4));
    await visitor.press('#hint');
    await visitor.sees('Hint: slide 4. 3 to go.');
    await visitor.drag('#stage svg', [3, 3], [1, 1], [0, 1]);
    await visitor.keys('ArrowUp', 'ArrowLeft');
    await visitor.sees('Solved in 4 moves!');
    await visitor.press('#review.primary');
    await visitor.seesResult('the optimum');
    await visitor.inspect('review');
  },

  async 'an answer never acts on a newer board'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: hardBoard });
    await visitor.sees('0 moves');
    await page.focus('#hint');
    await visitor.keys('Enter', 'ArrowUp');
    await page.waitForTimeout(700);
    assert.equal(await visitor.status(), '1 move');
    assert.equal(await page.locator('.hinted').count(), 0);
    await visitor.press('#hint');
    await visitor.sees('to go.');

    await visitor.press('#prove');
    await visitor.press('#cancel');
    await visitor.sees('Cancelled.');
    await visitor.press('#solve');
    await visitor.field('board').fill('1 2/0 3');
    // The smaller board moves the button, which a click might then miss.
    await page.press('#solve', 'Enter');
    await visitor.seesResult('Solved in 1 move (optimal).');
  },

  async 'Cancel stays in view from one round of a proof to the next'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: '0 12 10 13/15 11 14 9/3 7 2 5/4 8 6 1' });
    await visitor.sees('0 moves');
    await visitor.press('#prove');
    await page.waitForSelector('#cancel');
    const hasVanished = await page.evaluate(
      () =>
        new Promise((resolve) => {
          const cancel = document.querySelector('#cancel');
          new MutationObserver(() => cancel.hidden && resolve(true)).observe(cancel, { attributes: true });
          setTimeout(() => resolve(false), 1500);
        }),
    );
    assert(!hasVanished);
    await visitor.press('#cancel');
    await visitor.sees('Cancelled.');
    await page.waitForSelector('#cancel', { state: 'hidden' });
  },

  async 'hints reach the goal with two blanks'(visitor) {
    await visitor.open({ kind: 'lloyd', board: '1 0 3/0 2 5/4 7 6' });
    await visitor.followHints();
  },

  async 'notes are shown, and errors name no flags'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: '5 6/0 7' });
    await page.locator('#notes', { hasText: 'The tiles do not begin at 1' }).waitFor();
    for (const [board, message] of [
      ['1 2 3 4 5 0', 'not square; end each row with / (read as rows of cells).'],
      ['1 # 3/4 5 0', 'a wall or the blank.'],
      ['2 1 3/4 5 6/7 8 0', 'solvable with the goal snail.'],
    ]) {
      await visitor.field('board').fill(board);
      await visitor.sees(message);
      assert.doesNotMatch(await page.innerText('#game'), /--[a-z]/);
    }
    await visitor.inspect('error');
  },

  async 'the page says where the arrow keys are'(visitor, page) {
    await visitor.open({ kind: 'lloyd' });
    await visitor.field('board').fill('1 2/0 3');
    await visitor.sees('0 moves');
    await visitor.keys('ArrowLeft');
    assert(await page.isVisible('#typing'));
    assert.equal(await visitor.status(), '0 moves');
    await visitor.keys('Escape', 'ArrowLeft');
    await visitor.sees('Solved in 1 move!');
    assert(await page.isHidden('#typing'));
  },

  async 'Scramble keeps the tiles and the goal, and Back undoes it'(visitor, page) {
    const typed = 'r a t\ne 0 s\n\ns t a\nr e 0';
    await visitor.open({ kind: 'lloyd' });
    await visitor.field('board').fill(typed);
    await visitor.press('#scramble');
    await page.waitForFunction(
      () => document.querySelector('#lloyd [name=goal]').value && !document.querySelector('.frozen'),
    );
    assert.deepEqual(tilesIn(await visitor.field('board').inputValue()).sort(), [...'0aerst']);
    assert.equal(await page.textContent('#goal'), 'Goalstare');
    assert.equal(await visitor.status(), '0 moves');
    await page.evaluate(() => history.back());
    await page.waitForFunction((board) => document.querySelector('#lloyd [name=board]').value === board, typed);

    await page.fill('#size', '5x4');
    await visitor.press('#new-board');
    await page.waitForSelector(tile(19));
  },

  async 'walls are drawn by a stroke and by keys'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: hardBoard });
    await visitor.press('#draw-walls');
    await visitor.sees('0 walls');
    await visitor.drag('#walls', [4, 4], [0, 0], [1, 0], [2, 0]);
    await visitor.sees('3 walls');
    await page.focus('#walls button');
    await visitor.keys('ArrowRight', 'ArrowRight', 'Space', 'ArrowDown', 'ArrowLeft', 'Enter');
    await visitor.inspect('drawing');
    await visitor.press('#walls-done');
    await visitor.sees('0 moves');
    assert.deepEqual(
      tilesIn(await visitor.field('board').inputValue()).flatMap((label, cell) => (label === '=' ? [cell] : [])),
      [0, 1, 5],
    );
    await visitor.press('#hint');
    await visitor.sees('to go.');
  },

  async 'blocks are dragged round corners, and moved by keys'(visitor) {
    await visitor.open({ kind: 'blocks' });
    await visitor.sees('0 moves');
    await visitor.drag('#stage svg', [4, 5], [1, 3], [1, 4], [2, 4]);
    await visitor.sees(/^1 move$/);
    await visitor.keys('h', 'ArrowRight', 'c', 'ArrowDown');
    await visitor.sees('3 moves');
    await visitor.keys('ArrowRight');
    await visitor.sees('C cannot go right.');
    await visitor.press('#compare');
    await visitor.seesResult('greedy');
    await visitor.inspect('comparison');

    await visitor.open({ kind: 'blocks', board: 'AB./...', goal: '..A/..B' });
    await visitor.sees('0 moves');
    await visitor.drag('#stage svg', [3, 2], [0, 0], [0, 1]);
    await visitor.followHints();
  },

  async 'cars keep to their lanes'(visitor) {
    await visitor.open({ kind: 'rushhour', board: '..#.../..B.../XXB.../..CC../....../......' });
    await visitor.sees('0 moves');
    await visitor.drag('#stage svg', [6, 6], [0, 2], [0, 4]);
    assert.equal(await visitor.status(), '0 moves');
    await visitor.drag('#stage svg', [6, 6], [3, 3], [4, 3], [5, 3]);
    await visitor.drag('#stage svg', [6, 6], [2, 1]);
    await visitor.drag('#stage svg', [6, 6], [2, 5]);
    await visitor.keys('x', ...Array(4).fill('ArrowRight'));
    await visitor.sees('Solved in 3 moves!');
    await visitor.press('#review');
    await visitor.seesResult('Solved in 3 moves');
    await visitor.press('#rushhour .random');
    await visitor.sees('0 moves');
    await visitor.press('#solve');
    await visitor.seesResult('Solved in 12 moves');
    await visitor.inspect('solution');
  },

  async 'rules are edited, played and shared'(visitor, page) {
    await visitor.open({ kind: 'rules' });
    await page.selectOption('#sample', 'Tower of Hanoi');
    await visitor.field('start').fill('A A C C C');
    await visitor.followHints();
    await visitor.sees('Solved in 3 moves!');

    await visitor.field('rules').fill('2\n3 3\nA B => B A LABEL <b>swap\nGOAL 1');
    await visitor.sees('Line 4');
    await visitor.field('rules').fill('2\n3 3\nA B => B A LABEL <b>swap\nGOAL 1 2');
    await visitor.field('start').fill('2 1');
    await visitor.sees('0 moves');
    await page.dblclick(moveButton('<B>SWAP'));
    await visitor.sees('2 moves');
    await visitor.press('#compare');
    await visitor.seesResult('idastar');

    await page.reload();
    await visitor.press(moveButton('<B>SWAP'));
    await visitor.sees('Solved in 3 moves!');
    await visitor.press('#review');
    await visitor.seesResult('Solved in 3 moves');
  },

  async 'jugs and clocks have a button for each move'(visitor) {
    await visitor.open({ kind: 'water' });
    for (const move of ['fill 2', 'pour 2 1', 'empty 1', 'pour 2 1', 'fill 2']) await visitor.press(moveButton(move));
    await visitor.press('#solve');
    await visitor.seesResult('Solved in 1 move (optimal).');
    await visitor.press(moveButton('pour 2 1'));
    await visitor.sees('Solved in 6 moves!');

    await visitor.open({ kind: 'vclock' });
    await visitor.press(moveButton('+3'));
    await visitor.press('#compare');
    await visitor.seesResult('12-hour clock from 1 to 8');
  },
};

await Promise.all(
  viewports.map(async (viewport) => {
    const isPhone = viewport.width < 500;
    const browser = await launch({ isDark: isPhone });
    const context = await browser.newContext({
      viewport,
      hasTouch: isPhone,
      colorScheme: isPhone ? 'dark' : 'light',
      reducedMotion: 'reduce',
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => assert.fail(error));
    await page.goto(`file://${process.argv[2]}`);
    assert.equal(await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches), isPhone);
    for (const [name, scenario] of Object.entries({ ...scenarios, ...gameScenarios })) {
      if (!name.includes(process.argv[3] ?? '')) continue;
      await scenario(new Visitor(page, isPhone), page).catch((cause) => {
        throw new Error(`At ${viewport.width} pixels: ${name}`, { cause });
      });
    }
    await browser.close();
  }),
);
