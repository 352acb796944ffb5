// The package for CommonJS. Every function is asynchronous, so each can wait for the module.
'use strict';

/** @param {keyof typeof import('./puzzlesolve.js')} name */
const forwarded =
  (name) =>
  async (/** @type {unknown[]} */ ...values) =>
    Reflect.apply((await import('./puzzlesolve.js'))[name], null, values);

exports.blocks = forwarded('blocks');
exports.clock = forwarded('clock');
exports.generate = forwarded('generate');
exports.load = forwarded('load');
exports.rules = forwarded('rules');
exports.run = forwarded('run');
exports.rushhour = forwarded('rushhour');
exports.solutions = forwarded('solutions');
exports.solve = forwarded('solve');
exports.water = forwarded('water');
