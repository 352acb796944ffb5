// Makes a Vite project in this folder, where the package is installed, and runs it built and in development.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { build, createLogger, createServer, preview } from 'vite';
import { launch } from '../pages/browser.mjs';

const files = {
  'index.html': '<!DOCTYPE html><script type="module" src="./main.js"></script>',
  'main.js': `import { load, solve, water } from 'puzzlesolve';
    import address from 'puzzlesolve/puzzlesolve.wasm?url';
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    window.answers = Promise.all([
      new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))),
      solve('1203').then(async ({ moves }) => {
        await load(address);
        return [moves, (await water(4, [3, 5])).length];
      }),
    ]);`,
  'worker.js': `import { solve } from 'puzzlesolve';
    solve('1032').then(({ moves }) => postMessage(moves), ({ message }) => postMessage(message));`,
};
for (const [name, text] of Object.entries(files)) writeFileSync(name, text);

const customLogger = createLogger('warn');
const local = { host: '127.0.0.1' };
const config = { base: '/game/', logLevel: 'warn', customLogger, server: local, preview: local };
await build(config);

const browser = await launch();
for (const start of [preview, async (settings) => (await createServer(settings)).listen()]) {
  const server = await start(config);
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  const answers = await page.waitForFunction(() => window.answers);
  assert.deepEqual(await answers.jsonValue(), [['D'], [['R'], 6]]);
  await page.close();
  await server.close();
}
await browser.close();
assert.equal(customLogger.hasWarned, false, 'Vite warned');
