// The options of one puzzle: their controls, and what shows beside the verdict while they are in use.
import * as script from './script.js';
import * as work from './work.js';
import { $, button, disclose, element, plural } from './dom.js';
import { copy } from './save.js';

// A text is checked once its typing has paused for this many milliseconds.
const pause = 400;

// Each control is named for its field of the work.
const controls = document.querySelectorAll('#result [name]');

const provisos = {
  rules: () => 'Your rules text',
  not_rules: texts => `${plural(texts.length, 'sentence')} waived`,
  assume_complete: () => 'Your word that nothing unread is a rule',
  strict: () => 'Nothing assumed',
  no_script: () => 'Without the link’s script',
  unneeded: () => 'Looking for unneeded clues',
  timeout: seconds => `Time limit: ${seconds} s`,
  code: text => `Code: ${text}`,
};

// again moves the focus, since the button that asked for the change is about to go.
function again(change) {
  $('#verdict').focus();
  change();
}

function chip(text, remove, open) {
  return element('li', { className: 'chip' },
    open ? button(text, open, { className: 'link' }) : element('span', {}, text),
    button('✕', () => again(remove), { ariaLabel: `Check without: ${text}` }));
}

function scriptChip() {
  const fields = work.current();
  if (fields.script) return chip('Your script', () => work.reset(['script'], 'Removed the script.'), () => script.write());
  if (fields.no_script || !script.isCarried() && !script.isFaulty()) return null;
  // The engine gives no text for a carried script that it cannot run.
  return chip('The link’s script', () => work.change({ no_script: true }), script.isCarried() && (() => script.write()));
}

export function show() {
  const fields = work.current();
  for (const control of controls) {
    if (control.type === 'checkbox') control.checked = fields[control.name];
    else if (!control.dataset.typing) control.value = fields[control.name] || '';
  }
  const chips = Object.entries(work.request()).filter(([name]) => name in provisos)
    .map(([name, value]) => chip(provisos[name](value), () => work.reset([name], name === 'rules' && 'Removed the rules text.')));
  $('#provisos').replaceChildren(...[scriptChip(), ...chips].filter(Boolean));
  $('#provisos').hidden = !$('#provisos').firstChild;
  $('#changes').hidden = !work.lastChange();
  $('#changes p').textContent = work.lastChange()?.note ?? '';
  $('#copy-mended').hidden = !work.isMended();
  $('#recall').parentElement.hidden = !work.canRecall();
}

function stopTyping(control) {
  clearTimeout(control.dataset.typing);
  delete control.dataset.typing;
}

export function close() {
  disclose($('#more'), false);
  controls.forEach(stopTyping);
}

function commit(control) {
  stopTyping(control);
  const value = { checkbox: control.checked, 'select-one': Number(control.value) }[control.type] ?? control.value;
  if (value !== work.current()[control.name]) work.change({ [control.name]: value });
}

for (const control of controls) {
  control.onchange = () => commit(control);
  control.oninput = () => {
    stopTyping(control);
    control.dataset.typing = setTimeout(commit, pause, control);
  };
}

$('#more').onclick = () => disclose($('#more'), $('#options').hidden);
$('#undo').onclick = () => {
  work.undo();
  if (!work.lastChange()) $('#verdict').focus();
};
$('#recall').onclick = () => again(work.recall);
$('#copy-mended').onclick = () => copy($('#copy-mended'), work.current().input);
