// The form that describes a puzzle, and the address that holds it.
/* exported boardText, fillFromAddress, markLine, nameSample, showInAddress */
'use strict';

const form = /** @type {HTMLFormElement} */ (document.getElementById('puzzle'));

/** Those of the other kinds are disabled, and so are not among them. */
const typedFields = () => /** @type {Fields} */ (Object.fromEntries(new FormData(form)));

/** A sample's comment "Try:" has its start. */
const samples = [...document.querySelectorAll('[data-sample]')].map((sample) => {
  const rules = `${sample.textContent?.trim()}\n`;
  return {
    title: sample.getAttribute('data-sample') ?? '',
    fields: { rules, start: /^# Try: (.*)/m.exec(rules)?.[1] ?? '' },
  };
});
for (const { title } of samples) make(byId('sample'), 'option', '', title);

const sampleInForm = () => samples.find(({ fields }) => fields.rules === byId('rule-text').value)?.title ?? '';

function nameSample() {
  byId('sample').value = sampleInForm();
}

/** @param {Fields} fields */
function fillForm(fields) {
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll('fieldset:enabled [name]'))) {
    if (!Object.hasOwn(fields, input.name)) continue;
    if (input.type === 'checkbox') input.checked = Boolean(fields[input.name]);
    else input.value = fields[input.name];
  }
}

/** It numbers the lines of the rules anew, and marks the one that an error names. */
function markLine(error = '') {
  const wrong = Number(/\bline (\d+)/i.exec(error)?.[1]);
  const count = byId('rule-text').value.split('\n').length;
  const numbers = (/** @type {number} */ first, /** @type {number} */ last) =>
    Array.from({ length: last - first + 1 }, (_, index) => `${first + index}\n`).join('');
  const gutter = byId('line-numbers');
  gutter.textContent = numbers(1, wrong <= count ? wrong - 1 : count);
  if (wrong <= count) gutter.append(make(gutter, 'mark', '', numbers(wrong, wrong)), numbers(wrong + 1, count));
  gutter.scrollTop = byId('rule-text').scrollTop;
}
byId('rule-text').addEventListener('scroll', () => (byId('line-numbers').scrollTop = byId('rule-text').scrollTop));

/** It gives the kind of puzzle that the address names, if any, and the names of the moves that were played. */
function fillFromAddress() {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const kind = Object.hasOwn(kinds, fields.kind) ? fields.kind : undefined;
  form.reset();
  for (const fieldset of form.querySelectorAll('fieldset')) fieldset.hidden = fieldset.disabled = fieldset.id !== kind;
  byId('kind').value = kind ?? '';
  const sample = samples.find(({ title }) => title === fields.sample) ?? samples[0];
  fillForm({ ...sample.fields, ...fields });
  return { kind, played: fields.moves?.split(';').map(decodeMove) ?? [] };
}

// Semicolons part the moves, and a name may have one.
const encodeMove = (/** @type {Move} */ { name }) => name.replaceAll('~', '~~').replaceAll(';', '~s');
const decodeMove = (/** @type {string} */ text) => text.replace(/~(.)/g, (_, mark) => (mark === 's' ? ';' : mark));

/** @type {number | undefined} */
let addressRetry;
addEventListener('hashchange', () => clearTimeout(addressRetry));

/** @param {{ keepsOld?: boolean, played?: Move[] }} how `keepsOld` says whether Back is to restore what the address held */
function showInAddress({ keepsOld = false, played = [] }) {
  const fields = new URLSearchParams(typedFields());
  if (byId('kind').value === 'rules' && sampleInForm()) {
    fields.delete('rules');
    fields.set('sample', sampleInForm());
  }
  if (played.length > 0) fields.set('moves', played.map(encodeMove).join(';'));
  const hash = `#${fields}`;
  clearTimeout(addressRetry);
  if (hash === location.hash) return;
  try {
    history[keepsOld ? 'pushState' : 'replaceState'](null, '', hash);
  } catch {
    // Browsers refuse very long addresses, and very many in a row. The puzzle works without.
  }
  if (hash !== location.hash) addressRetry = setTimeout(() => showInAddress({ played }), 2000);
}

/** As one would type it. @param {Scene} scene @param {number[]} values */
function boardText({ labels, sizes }, values) {
  const written = labels.map((label) => (/[\s,/]/.test(label) ? JSON.stringify(label) : label));
  if (!labels.includes('0')) written[0] = '0';
  const widest = Math.max(...written.map((label) => label.length));
  const rows = labelRows({ labels: written.map((label) => label.padStart(widest)), sizes }, values).map((row) =>
    row.join(' '),
  );
  return rows.length === 1 ? `${rows[0]} /` : rows.join('\n');
}
