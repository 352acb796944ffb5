// The solver in a worker, so that the page never freezes. Cancelling ends the worker.
/* exported Engine */
'use strict';

/** @typedef {import('../puzzlesolve.js').Call} Call */

class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((reason: DOMException) => void) | null} */
  #reject = null;

  /** A newer call cancels this one, which then rejects with an AbortError.
   * @param {Call} call @returns {Promise<string[]>} */
  run(call) {
    this.cancel();
    const worker = (this.#worker ??= Engine.#start());
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }) => {
        this.#reject = null;
        if (typeof data === 'string') reject(new Error(data));
        else resolve(data);
      };
      worker.postMessage(call);
    });
  }

  cancel() {
    if (!this.#reject) return;
    this.#worker?.terminate();
    this.#reject(new DOMException('Cancelled.', 'AbortError'));
    this.#worker = this.#reject = null;
  }

  /** A page that is opened from a file may start no module as a worker, but a worker may import one. */
  static #start() {
    const module = `data:text/javascript,${encodeURIComponent(byId('core').textContent ?? '')}`;
    const packed = `data:application/gzip;base64,${byId('wasm').textContent}`;
    const code = `const solver = import(${JSON.stringify(module)}).then(async (api) => {
        const { body } = await fetch(${JSON.stringify(packed)});
        await api.load(await new Response(body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer());
        return api;
      });
      onmessage = ({ data }) => solver.then(({ run }) => run(data)).then(postMessage, (error) => postMessage(error.message));`;
    return new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  }
}
