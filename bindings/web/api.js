// The functions of puzzlesolve.d.ts.
/** @import * as Api from './puzzlesolve.js' */

/** @type {ReturnType<typeof createCore> | undefined} */
let loading;

/** @param {string} address @returns {Promise<ArrayBuffer>} */
async function bytesAt(address) {
  if (address.startsWith('file:')) {
    // The name is computed, so that a bundler for browsers does not look for the module.
    const files = ['node:fs', 'promises'].join('/');
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(new URL(address));
  }
  const response = await fetch(address);
  // Development servers answer with the home page for a file that they lack.
  if (!response.ok || response.headers.get('content-type')?.startsWith('text/html')) {
    throw new Error(`there is no WebAssembly at ${address}; give load() the address of puzzlesolve.wasm`);
  }
  return response.arrayBuffer();
}

/** Bundlers know this form of address, and copy the file. @param {Parameters<typeof Api.load>[0]} wasm */
function startCore(wasm = new URL('./puzzlesolve.wasm', import.meta.url)) {
  const bytes = typeof wasm === 'string' ? bytesAt(wasm) : 'href' in wasm ? bytesAt(wasm.href) : Promise.resolve(wasm);
  const started = bytes.then((wasmBinary) => createCore({ wasmBinary, locateFile: String }));
  // After a failure, the next call tries again.
  started.catch(() => {
    if (loading === started) loading = undefined;
  });
  return started;
}

/** @type {typeof Api.load} */
export async function load(wasm) {
  await (loading = startCore(wasm));
}

/** @param {string} name @param {Api.Options[string]} value */
function textOf(name, value) {
  if (typeof value !== 'object') return value === true ? '' : String(value);
  const separator = { size: 'x', shorten: ' ', scramble: ' ', moves: ' ' }[name] ?? ',';
  return Array.from(/** @type {unknown[]} */ (value), (part) => part ?? '_').join(separator);
}

/** @param {unknown} value @returns {value is ArrayLike<unknown>} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** A width of 0 is a flat list. @param {ArrayLike<unknown>} list */
function gridOf(list) {
  const items = Array.from(list);
  const rows = items.filter(isList).map((row) => Array.from(row));
  const width = rows[0]?.length ?? 0;
  if (rows.length > 0 && (rows.length < items.length || rows.some((row) => row.length !== width))) {
    throw new Error('the rows must be lists of one length');
  }
  return { width, labels: (rows.length > 0 ? rows.flat() : items).map((tile) => String(tile ?? '.')) };
}

/** @type {typeof Api.run} */
export async function run({ action, puzzle, operands = [], options = {}, formats = ['json'], state = [], onProgress }) {
  const core = await (loading ??= startCore());
  core.onProgress = onProgress;
  const grids = Object.fromEntries(
    ['board', 'goal'].flatMap((name) => (isList(options[name]) ? [[name, gridOf(options[name])]] : [])),
  );
  const given = Object.entries(options)
    .filter(([name, value]) => (value ?? false) !== false && !(name in grids))
    .map(([name, value]) => [name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`), textOf(name, value)]);
  const request = core.stringToNewUTF8(
    JSON.stringify({ action, puzzle, operands: operands.map(String), options: given, formats, state, ...grids }),
  );
  const reply = JSON.parse(core.UTF8ToString(core._call(request)));
  core._free(request);
  if (typeof reply === 'string') throw new Error(reply);
  return reply;
}

/** @param {Api.Call} call @returns {Promise<Api.Result[]>} */
async function results(call) {
  const texts = await run({ ...call, formats: ['json', 'notes'] });
  return texts.flatMap((text, index) =>
    index % 2 === 0 ? { ...JSON.parse(text), notes: JSON.parse(texts[index + 1]) } : [],
  );
}

/** @param {Api.Call['puzzle']} puzzle @param {Api.Call['operands']} operands @param {Api.Options} [options] */
const solveOne = async (puzzle, operands, options) =>
  (await results({ action: 'solve', puzzle, operands, options }))[0];

/** @type {typeof Api.solve} */
export const solve = (board, options) => solveOne('lloyd', [], { board, ...options });

/** @type {typeof Api.solutions} */
export const solutions = (board, options) =>
  results({ action: 'solutions', puzzle: 'lloyd', options: { board, ...options } });

/** @type {typeof Api.blocks} */
export const blocks = (board, options) => solveOne('blocks', [], { board, ...options });
/** @type {typeof Api.rushhour} */
export const rushhour = (board, options) => solveOne('rushhour', [], { board, ...options });
/** @type {typeof Api.rules} */
export const rules = (text, start, options) =>
  solveOne('rules', typeof start === 'string' ? [start] : start, { rules: text, ...options });
/** @type {typeof Api.water} */
export const water = (goal, capacities, options) => solveOne('water', [textOf('', goal), ...capacities], options);

/** @type {typeof Api.clock} */
export const clock = (hours, start, goal, steps = [1, -1], options = {}) =>
  solveOne('vclock', [hours, start, goal, ...steps], options);

/** @type {typeof Api.generate} */
export const generate = (size, options) => run({ action: 'generate', puzzle: 'lloyd', operands: [size], options });
