// Gives back the files that scripts/build-web packs into the page. Browsers decode only gzip, with
// which the page would be nearly twice as large.
/* exported unpack */
'use strict';

/** Decodes a raw LZMA stream with lc=3, lp=0 and pb=0. It uses no name from outside, to run in a worker.
 * @param {string} stream a character for each byte @param {number} size of the result */
function decodeLzma(stream, size) {
  const bytes = new Uint8Array(size);
  // The arithmetic decoder: the width of its interval, and the place of the message in that.
  const interval = Uint32Array.of(-1, 0);
  let read = 0;
  while (read < 5) interval[1] = (interval[1] << 8) | stream.charCodeAt(read++);

  function widen() {
    if (interval[0] >= 1 << 24) return;
    interval[0] <<= 8;
    interval[1] = (interval[1] << 8) | stream.charCodeAt(read++);
  }

  /** A model holds the chance of a 0, out of 2048, in each of its contexts. @param {number} contexts */
  const newModel = (contexts) => new Uint16Array(contexts).fill(1024);

  /** @param {Uint16Array} model @param {number} context */
  function bit(model, context) {
    widen();
    const chance = model[context];
    const split = Math.imul(interval[0] >>> 11, chance) >>> 0;
    if (interval[1] < split) {
      interval[0] = split;
      model[context] += (2048 - chance) >> 5;
      return 0;
    }
    interval[0] -= split;
    interval[1] -= split;
    model[context] -= chance >> 5;
    return 1;
  }

  function evenBit() {
    widen();
    interval[0] >>>= 1;
    if (interval[1] < interval[0]) return 0;
    interval[1] -= interval[0];
    return 1;
  }

  /** Each bit's context is the bits before it.
   * @param {Uint16Array} model @param {number} first context @param {number} count */
  function highBitsFirst(model, first, count) {
    let path = 1;
    while (path < 1 << count) path = 2 * path + bit(model, first + path);
    return path - (1 << count);
  }

  /** @type {typeof highBitsFirst} */
  function lowBitsFirst(model, first, count) {
    const mirrored = highBitsFirst(model, first, count);
    let value = 0;
    for (let place = 0; place < count; place++) value = 2 * value + ((mirrored >> place) & 1);
    return value;
  }

  function lengthReader() {
    const [isLonger, short, middling, long] = [2, 8, 8, 256].map(newModel);
    return () => {
      if (!bit(isLonger, 0)) return 2 + highBitsFirst(short, 0, 3);
      return bit(isLonger, 1) ? 18 + highBitsFirst(long, 0, 8) : 10 + highBitsFirst(middling, 0, 3);
    };
  }

  const [magnitudes, nearDistances, lowestBits] = [4 * 64, 128, 16].map(newModel);
  /** @param {number} length */
  function readDistance(length) {
    const magnitude = highBitsFirst(magnitudes, 64 * Math.min(length - 2, 3), 6);
    if (magnitude < 4) return 1 + magnitude;
    const count = (magnitude >> 1) - 1;
    const least = (2 + (magnitude & 1)) << count;
    if (magnitude < 14) return 1 + least + lowBitsFirst(nearDistances, least - magnitude, count);
    let middle = 0;
    for (let left = count - 4; left > 0; left--) middle = 2 * middle + evenBit();
    return 1 + least + 16 * middle + lowBitsFirst(lowestBits, 0, 4);
  }

  const literals = newModel(8 * 768);
  /** After a copy, the byte that it would have gone on with is context too, for as long as they agree.
   * @param {number} previous @param {number} expected or -1 */
  function readLiteral(previous, expected) {
    const first = 768 * (previous >> 5);
    let path = 1;
    for (let place = 7; place >= 0; place--) {
      const agrees = expected >= 0 && path === (256 + expected) >> (place + 1);
      path = 2 * path + bit(literals, first + path + (agrees ? 256 << ((expected >> place) & 1) : 0));
    }
    return path & 255;
  }

  // The state stands for the kinds of the last few steps. It is under 7 after a literal.
  let state = 0;
  const afterLiteral = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];
  const [isCopy, isRecent, isLong, ...isOlder] = Array(6).fill(12).map(newModel);
  const [readNewLength, readRecentLength] = [lengthReader(), lengthReader()];
  const distances = [1, 1, 1, 1];
  for (let written = 0; written < size;) {
    if (!bit(isCopy, state)) {
      bytes[written] = readLiteral(
        written > 0 ? bytes[written - 1] : 0,
        state < 7 ? -1 : bytes[written - distances[0]],
      );
      written++;
      state = afterLiteral[state];
      continue;
    }
    let length,
      distance,
      age = 0;
    if (bit(isRecent, state)) {
      while (age < 3 && bit(isOlder[age], state)) age++;
      distance = distances[age];
      length = age > 0 || bit(isLong, state) ? readRecentLength() : 1;
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    } else {
      age = 3;
      length = readNewLength();
      distance = readDistance(length);
      state = state >= 7 ? 10 : 7;
    }
    for (; age > 0; age--) distances[age] = distances[age - 1];
    distances[0] = distance;
    for (; length > 0; length--, written++) bytes[written] = bytes[written - distance];
  }
  return bytes.buffer;
}

/** The file behind a line `@packed FILE`.
 * @param {string} text its size, a comma, and its stream in base64 @returns {Promise<ArrayBuffer>} */
function unpack(text) {
  const code = `onmessage = ({ data: [size, digits] }) => {
    postMessage((${decodeLzma})(atob(digits), Number(size)));
    close();
  };`;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  worker.postMessage(text.split(','));
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}
