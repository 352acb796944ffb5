// The form that describes a puzzle, and the address that holds it.
/* exported boardText, fillFromAddress, nameSample, showInAddress */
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

function nameSample() {
  const { rules } = typedFields();
  byId('sample').value = samples.find(({ fields }) => fields.rules === rules)?.title ?? '';
}

/** @param {Fields} fields */
function fillForm(fields) {
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll('fieldset:enabled [name]'))) {
    if (Object.hasOwn(fields, input.name)) input.value = fields[input.name];
  }
}

/** The kind of puzzle that the address names, if any. */
function fillFromAddress() {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const kind = Object.hasOwn(kinds, fields.kind) ? fields.kind : undefined;
  form.reset();
  for (const fieldset of form.querySelectorAll('fieldset')) fieldset.hidden = fieldset.disabled = fieldset.id !== kind;
  byId('kind').value = kind ?? '';
  fillForm({ ...samples[0].fields, ...fields });
  return kind;
}

/** @param {{ keepsOld: boolean }} how whether Back is to restore what the address held */
function showInAddress({ keepsOld }) {
  const hash = `#${new URLSearchParams(typedFields())}`;
  if (hash === location.hash) return;
  try {
    history[keepsOld ? 'pushState' : 'replaceState'](null, '', hash);
  } catch {
    // Browsers refuse very long addresses, and very many in a row. The puzzle works without.
  }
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
