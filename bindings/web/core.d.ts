// What Emscripten puts before api.js.
declare function createCore(settings?: object): Promise<{
  _call(request: number): number;
  _free(pointer: number): void;
  onProgress?: (progress: import('./puzzlesolve.js').Progress) => void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}>;

// What it gives progress.js.
declare const Module: Awaited<ReturnType<typeof createCore>>;
declare function UTF8ToString(pointer: number): string;
declare function addToLibrary(functions: object): void;
