// Scenarios in which the page must keep a game, follow its keys, and say how it stands.
import assert from 'node:assert/strict';
import { hardBoard, moveButton, tile, tilesIn } from './visitor.mjs';

const easyBoard = '1 2 3/4 0 6/7 5 8';
const walledBoard = '= 14 7 12 3/9 20 = 1 16/5 18 11 0 8/2 = 19 6 15/13 4 21 10 17';
const movesInAddress = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('moves');
const isInView = (element) => {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight + 1;
};

export const gameScenarios = {
  async 'after Solve the keys play the solution, and a move puts it away'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: easyBoard });
    await visitor.press('#solve');
    await visitor.seesResult('Solved in 2 moves');
    await page.waitForFunction(() => document.activeElement.id === 'result');
    await visitor.keys('ArrowRight');
    await visitor.seesResult('Step 1 of 2');
    assert.equal(movesInAddress(page), null);
    await visitor.press(tile(5));
    await visitor.sees(/^1 move$/);
    assert(await page.isHidden('#result'));
  },

  async 'a key moves the piece that was chosen'(visitor, page) {
    await visitor.open({ kind: 'blocks' });
    await visitor.sees('0 moves');
    await page.focus('#hint');
    await visitor.keys('g', 'ArrowDown');
    await visitor.sees(/^1 move$/);
    assert.equal(movesInAddress(page), 'G:D');

    await visitor.open({ kind: 'lloyd', board: '1 0 3/2 0 5/4 7 6' });
    await visitor.sees('0 moves');
    await visitor.keys('2', 'ArrowRight');
    await visitor.sees(/^1 move$/);
    assert.equal(movesInAddress(page), '2,2:L');
  },

  async 'a game outlasts a reload, Back and the wall editor, and Undo shortens it'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: hardBoard });
    await visitor.sees('0 moves');
    await page.focus('#stage');
    await visitor.keys('ArrowUp', 'ArrowLeft', 'ArrowUp');
    await visitor.sees('3 moves');
    await page.reload();
    await visitor.sees('3 moves');
    await visitor.press('header a');
    await page.evaluate(() => history.back());
    await visitor.sees('3 moves');
    await visitor.press('#draw-walls');
    await visitor.press('#walls-done');
    await visitor.sees('3 moves');
    await visitor.press('#undo');
    await visitor.sees('2 moves');
    assert.equal(movesInAddress(page), 'D;R');

    await visitor.press('#draw-walls');
    await visitor.press('#walls button >> nth=3');
    await visitor.press('#scramble');
    await visitor.sees('0 moves');
    assert.equal(tilesIn(await visitor.field('board').inputValue()).indexOf('='), 3);
  },

  async 'a hint follows the solution that was shown'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: walledBoard });
    await visitor.sees('0 moves');
    await page.selectOption('#deadline', '1');
    await visitor.press('#solve');
    await visitor.seesResult('Solved in');
    const [, length] = /Solved in (\d+) moves/.exec(await page.frameLocator('#result').locator('body').innerText());
    await visitor.press('#hint');
    await visitor.sees(` ${length} to go.`);
  },

  async 'Cancel keeps the best solution so far'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: walledBoard, goal: 'last' });
    await visitor.sees('0 moves');
    await page.selectOption('#deadline', '60');
    await visitor.press('#solve');
    await visitor.sees(/The best so far is \d+ moves/);
    await visitor.inspect('progress');
    await visitor.press('#cancel');
    await visitor.sees('Cancelled. The best solution so far is below.');
    await visitor.seesResult('Solved in');
  },

  async 'a review names the tile, beside its board and buttons'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: easyBoard, moves: 'U' });
    await visitor.sees(/^1 move$/);
    await visitor.press('#review');
    await visitor.seesResult('Step 0 of 1');
    await page.waitForFunction(() => document.activeElement.id === 'result');
    await visitor.keys('ArrowRight');
    await visitor.seesResult('Tile 2 down lost 2; tile 5 up was better.');
    for (const part of ['#stage', '#play'])
      assert(await page.frameLocator('#result').locator(part).evaluate(isInView), `${part} is out of view`);
  },

  async 'pieces keep their names and colours'(visitor, page) {
    const colours = (scope) =>
      scope
        .locator('#stage .piece')
        .evaluateAll((pieces) =>
          pieces.map((piece) => piece.textContent + getComputedStyle(piece.firstElementChild).fill).sort(),
        );
    await visitor.open({ kind: 'blocks', board: '张曹曹马/张曹曹马/赵关关黄/赵卒兵黄/士..丁' });
    await visitor.sees('0 moves');
    const before = await colours(page);
    assert.equal(before.length, 10);
    await visitor.drag('#stage svg', [4, 5], [0, 4], [1, 4]);
    await visitor.sees(/^1 move$/);
    await visitor.press('#solve');
    await visitor.seesResult('(optimal)');
    assert.deepEqual(await colours(page.frameLocator('#result')), before);
  },

  async 'buttons keep their places, and costs are counted'(visitor, page) {
    await visitor.open({ kind: 'water', amount: '1' });
    await visitor.sees('0 moves');
    const captions = await page.locator('#moves button').allTextContents();
    await visitor.press(moveButton('fill 1'));
    await visitor.sees(/^1 move$/);
    assert.deepEqual(await page.locator('#moves button').allTextContents(), captions);

    await visitor.open({
      kind: 'rules',
      rules: '1\n3\n0 => 1 LABEL A COST 4\n1 => 2 LABEL B COST 3\nGOAL 2',
      start: '0',
    });
    await visitor.press('#hint');
    await visitor.sees('A cost of 7 to go.');
    await visitor.press(moveButton('A'));
    await visitor.sees('1 move, at a cost of 4');
  },

  async 'an error is in view, in words for a page, with its line marked'(visitor, page) {
    await visitor.open({ kind: 'rules' });
    await visitor.field('rules').fill('2\n3 3\nA B => B A LABLE swap\nGOAL 1 2');
    await visitor.sees(/Line 3: 'LABLE'.*did you mean 'label'\?$/);
    assert.equal((await page.textContent('#line-numbers mark')).trim(), '3');
    assert(await page.locator(visitor.isPhone ? '#error-banner:visible' : '#status').evaluate(isInView));
    await visitor.inspect('misspelt');
    await visitor.open({ kind: 'water', jugs: '' });
    await visitor.sees('Fill in every field.');
  },

  async 'a dead end stays in view'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: '2 1 3/4 5 6/7 8 0' });
    await visitor.sees('No solution exists');
    await page.focus('#stage');
    await visitor.keys('ArrowDown');
    await visitor.sees('1 move. No solution exists');
  },

  async 'tiles wrap round the edges'(visitor, page) {
    await visitor.open({ kind: 'lloyd', board: '1 2 3/4 5 6/0 8 7', wrap: 'on' });
    await visitor.sees('0 moves');
    await page.focus('#stage');
    await visitor.keys('ArrowRight');
    await visitor.sees('Solved in 1 move!');
  },

  async 'a cube is scrambled, and solved by the deadline'(visitor, page) {
    await visitor.open({ kind: 'rules', sample: '3x3x3 cube' });
    await visitor.sees('0 moves');
    const start = await visitor.field('start').inputValue();
    await visitor.press('#rules .random');
    await page.waitForFunction((old) => document.querySelector('[name=start]').value !== old, start);
    await visitor.sees('0 moves');
    await page.selectOption('#deadline', '3');
    await visitor.press('#solve');
    await visitor.seesResult('Solved in');
    await visitor.inspect('cube-solution');
  },
};
