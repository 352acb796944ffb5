// The status line and the solver's notes, in words that fit a page.
/* exported countOf, say, sayError, showNotes */
'use strict';

/** @param {number} count @param {string} noun */
const countOf = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The solver writes for the command line. Advice about flags that the form lacks is left out. @param {string} message */
function withoutFlags(message) {
  const hasNoFlag = (/** @type {string} */ text) => !/(^|\s)--[a-z]/.test(text);
  return message
    .replace(/^--(board|rules)[,:] /, '')
    .replace(/^--goal\b/, 'the field Goal')
    .replace('use the command blocks', 'choose Klotski in the gallery')
    .replace('with --goal,', 'as the goal,')
    .replace(/--goal\b/g, 'the goal')
    .split('; ')
    .map((clause) => clause.split(', or ').filter(hasNoFlag).join(', or '))
    .filter(Boolean)
    .join('; ');
}

/** @param {string} text */
const asSentence = (text) => `${text[0].toUpperCase()}${text.slice(1).replace(/\.?$/, '.')}`;

/** @param {string} text */
function say(text) {
  byId('status').textContent = text;
  byId('status').classList.remove('error');
}

/** @param {string} message of the solver */
function sayError(message) {
  say(asSentence(withoutFlags(message) || message.replaceAll('--', '')));
  byId('status').classList.add('error');
}

/** @param {string[]} notes of the solver */
function showNotes(notes) {
  byId('notes').replaceChildren();
  for (const note of new Set(notes.map(withoutFlags))) if (note) make(byId('notes'), 'li', '', asSentence(note));
}
