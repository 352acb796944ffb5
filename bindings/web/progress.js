// What the WebAssembly calls to say how far it is. Emscripten links this in.
/* global Module, UTF8ToString, addToLibrary */
addToLibrary({
  pass_on_progress__deps: ['$UTF8ToString'],
  /** @param {number} text */
  pass_on_progress: (text) => Module.onProgress?.(JSON.parse(UTF8ToString(text))),
});
