// The solver in a worker, so that the page never freezes. Calls are answered in turn.
/* exported Engine */
'use strict';

/** @typedef {import('../puzzlesolve.js').Call} Call */
/** @typedef {{ call: Call, resolve(texts: string[]): void, reject(reason: Error): void }} PendingCall */

class Engine {
  /** A cancelled call gets this long to end by itself, since a new worker must build its tables again. */
  static #graceMilliseconds = 500;
  /** @type {Promise<ArrayBuffer[]> | undefined} */
  #files;
  /** @type {Worker | null} */
  #worker = null;
  #isIdle = false;
  /** @type {PendingCall | undefined} */
  #running;
  /** @type {PendingCall[]} */
  #waiting = [];
  /** @type {number | undefined} */
  #graceTimer;

  /** @param {Call} call @returns {Promise<string[]>} */
  run(call) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ call, resolve, reject });
      this.#advance();
    });
  }

  /** Every call so far rejects with an AbortError at once, so no answer can come after it. */
  cancel() {
    this.#rejectAll(new DOMException('Cancelled.', 'AbortError'));
    if (this.#running) this.#graceTimer ??= setTimeout(() => this.#replaceWorker(), Engine.#graceMilliseconds);
  }

  /** @param {Error} reason */
  #rejectAll(reason) {
    for (const pending of [this.#running, ...this.#waiting.splice(0)]) pending?.reject(reason);
  }

  #advance() {
    if (this.#waiting.length === 0) return;
    this.#worker ??= this.#startWorker();
    if (!this.#isIdle) return;
    this.#isIdle = false;
    this.#running = this.#waiting.shift();
    this.#worker.postMessage({ ...this.#running?.call, onProgress: undefined });
  }

  /** @param {boolean} isIdle */
  #endCall(isIdle) {
    clearTimeout(this.#graceTimer);
    this.#running = this.#graceTimer = undefined;
    this.#isIdle = isIdle;
    this.#advance();
  }

  #replaceWorker() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#endCall(false);
  }

  /** A page that is opened from a file may start no module as a worker, but a worker may import one. */
  #startWorker() {
    const code = `let api;
      async function answer(data) {
        if (api) return api.run({ ...data, onProgress: (progress) => postMessage({ progress }) });
        api = await import(data.module);
        await api.load(data.wasm);
      }
      onmessage = ({ data }) => answer(data).then(
        (texts) => postMessage({ texts }),
        (error) => postMessage({ error: error.message ?? String(error), hasCrashed: error.name !== 'Error' }));`;
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
    /** @param {string} message */
    const crash = (message) => {
      this.#rejectAll(new Error(`the solver stopped: ${message}`));
      this.#replaceWorker();
    };
    worker.onerror = ({ message }) => crash(message);
    worker.onmessage = ({ data: { texts, error, hasCrashed, progress } }) => {
      if (progress) return this.#graceTimer === undefined && this.#running?.call.onProgress?.(progress);
      if (error === undefined) this.#running?.resolve(texts);
      else if (hasCrashed || !this.#running) return crash(error);
      else this.#running.reject(new Error(error));
      this.#endCall(true);
    };
    this.#files ??= Promise.all(['core', 'wasm'].map((id) => unpack(byId(id).textContent ?? '')));
    this.#files.then(
      ([core, wasm]) =>
        worker.postMessage({
          module: `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(core))}`,
          wasm,
        }),
      ({ message }) => crash(message),
    );
    return worker;
  }
}
