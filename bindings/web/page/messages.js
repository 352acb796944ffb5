// The status line and the solver's notes, in words that fit a page.
/* exported asSentence, countOf, inNumbers, progressInWords, say, sayError, showNotes */
'use strict';

/** @param {number} count @param {string} noun */
const countOf = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** It gives "3 moves", with their cost if that is another number. @param {Move[]} moves */
const inNumbers = (moves) =>
  countOf(moves.length, 'move') + (costOf(moves) === moves.length ? '' : `, at a cost of ${costOf(moves)}`);

/** @param {import('../puzzlesolve.js').Progress} progress */
function progressInWords({ activity, nodes, bound, share }) {
  const done = share === undefined ? '' : `${Math.round(100 * share)}%`;
  if (activity === 'reviewing') return done;
  if (activity.endsWith('tables')) return `${activity} ${done}`.trim();
  const searched = `${nodes.toLocaleString('en', { notation: 'compact' })} positions seen`;
  return bound ? `${searched}; the optimum is at least ${bound}` : searched;
}

/** The solver writes for the command line. Advice about what the form lacks is left out. @param {string} message */
function inWordsOfPage(message) {
  if (/\boperands?\b/.test(message)) return 'fill in every field';
  const suitsPage = (/** @type {string} */ text) => !/(^|\s)--[a-z]|\bcommands?\b/.test(text);
  return message
    .replace(/^--(board|rules)[,:] /, '')
    .replace(/^--goal\b/, 'the field Goal')
    .replace('use the command blocks', 'choose Klotski in the gallery')
    .replace('with --goal,', 'as the goal,')
    .replace(/--goal\b/g, 'the goal')
    .replace(/\b(a|the) (rule )?file\b/g, 'the text')
    .split('; ')
    .map((clause) => clause.split(', or ').filter(suitsPage).join(', or '))
    .filter(Boolean)
    .join('; ');
}

/** @param {string} text */
const asSentence = (text) => `${text[0].toUpperCase()}${text.slice(1).replace(/[^.?]$/, '$&.')}`;

/** @param {string} text */
function say(text) {
  byId('status').textContent = text;
  byId('status').classList.remove('error');
}

/** @param {string} message of the solver */
function sayError(message, before = '') {
  say(before + asSentence(inWordsOfPage(message) || message.replaceAll('--', '')));
  byId('status').classList.add('error');
  byId('error-banner').textContent = byId('status').textContent;
}

/** @param {string[]} notes of the solver */
function showNotes(notes) {
  byId('notes').replaceChildren();
  for (const note of new Set(notes.map(inWordsOfPage))) if (note) make(byId('notes'), 'li', '', asSentence(note));
}
