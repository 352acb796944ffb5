// What Emscripten puts before api.js.
declare function createCore(settings?: object): Promise<{
  _call(request: number): number;
  _free(pointer: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}>;
