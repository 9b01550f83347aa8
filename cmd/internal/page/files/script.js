// The rule script: its draft, its errors, and the marks that its lines refer to.
import * as api from './api.js';
import * as board from './board.js';
import * as work from './work.js';
import { $, notify, sentence } from './dom.js';
import { press } from './list.js';
import { references } from './references.js';
import { worded } from './words.js';

// A script is checked once its typing has paused for this many milliseconds.
const pause = 300;

let editor = null;
let opening = null;
let typing = null;
// carried is the script in the link itself.
let carried = '';
// faults are the script's error, or the lines that the findings blame, as of the last check.
let faults = [];
// asked remembers what the engine said of the puzzle's marks, by the words asked for.
let asked = new Map();

const source = () => work.current().script || (work.current().no_script ? '' : carried);

export const isCarried = () => Boolean(carried);
export const isFaulty = () => faults.length > 0;
export const hasFocus = () => document.activeElement === $('#editor');

function commit() {
  if (!typing) return;
  clearTimeout(typing);
  typing = null;
  const script = editor.text();
  // An empty editor must not bring the link's own script back.
  work.change({ script, no_script: !script && Boolean(carried) });
}

function marks(words) {
  const { script, ...request } = work.request();
  const key = `${words}\n${request.input}`;
  if (!asked.has(key)) asked.set(key, api.ask('marks', { ...request, words }).catch(() => ({})));
  return asked.get(key);
}

let lighting = 0;

async function light(text, line) {
  const mine = ++lighting;
  const { words, cells } = references(text, line);
  const found = await Promise.all(words.map(marks));
  if (mine !== lighting) return;
  press(null);
  board.light([...cells, ...found.flatMap(answer => answer.cells ?? [])]);
}

// The editor is the largest file of the page, so it is loaded only when it is wanted.
async function open() {
  const [{ Editor }, vocabulary] = await Promise.all([import('./editor.js'), api.ask('names')]);
  editor = new Editor($('#editor'), {
    vocabulary,
    markNames: async () => (await marks('')).names ?? [],
    onLine: light,
    onEdit() {
      clearTimeout(typing);
      typing = setTimeout(commit, pause);
    },
  });
}

// placeOf finds the line of a script that is about an unread part, or gives -1.
function placeOf({ kind, text }, script) {
  const squeezed = words => words.toLowerCase().replace(/\s+/g, '');
  const isAbout = kind === 'mark' ? words => words.split(' ').every(word => text.includes(word)) : words => squeezed(text).includes(squeezed(words));
  const calls = script.matchAll(kind === 'mark' ? /\bmarks\("([^"\n]+)"/g : /\bexplains\("([^"\n]+)"/g);
  return [...calls].find(call => isAbout(call[1]))?.index ?? -1;
}

// withDraft adds what a script lacks of the draft. The draft's first paragraph is about the command, so the page has its own.
function withDraft(script, draft) {
  const hint = '## Take the # off a line to use it, and finish it.\n## For example: require(digit[R1C1] < digit[R1C2])';
  const added = draft.trim().replace(/^##.*/gm, worded).split('\n\n').slice(1).filter(paragraph => !script.includes(paragraph));
  return `${[script.trimEnd() || hint, ...added].join('\n\n')}\n`;
}

// write opens the editor. If there is no script, or none for an unread part, it adds the draft.
export async function write(part) {
  const { input } = work.current();
  try {
    await (opening ??= open());
    commit();
    let text = source();
    if (!text || part && placeOf(part, text) < 0) {
      const draft = await api.ask('draft', work.request());
      if (input !== work.current().input) return;
      text = withDraft(text, draft.script);
      work.change({ script: text });
    }
    $('#script').hidden = false;
    editor.setText(text);
    editor.showFaults(faults);
    editor.focusAt(part ? placeOf(part, text) : -1);
    $('#script').scrollIntoView({ block: 'nearest' });
  } catch (error) {
    if (!editor) opening = null;
    notify(`The editor could not be opened. ${worded(error.message)}`);
  }
}

// load puts a file in the editor. The engine reads it, so that it may be saved in any way that the command takes.
export async function load(file) {
  const { input } = work.current();
  try {
    const { text } = await api.ask('text', file);
    if (input !== work.current().input) return;
    commit();
    work.change({ script: text, no_script: false }, `Opened ${file.name}.`);
    await write();
  } catch (error) {
    notify(`${file.name} could not be read. ${sentence(error.message)}`);
  }
}

// follow takes up a change that was made elsewhere, as by Undo.
export function follow() {
  faults = [];
  if (!typing) editor?.setText(source());
  if (!source() && !hasFocus()) $('#script').hidden = true;
}

export function showReport({ script_error: error, findings }, puzzle) {
  if (!work.current().script && !work.current().no_script) carried = puzzle?.script ?? '';
  faults = error ? [error] : findings.flatMap(({ script_lines: lines = [], message }) => lines.map(line => ({ line, message: worded(message) })));
  if (!typing) editor?.showFaults(faults);
}

export function clear() {
  clearTimeout(typing);
  [typing, carried, faults, asked] = [null, '', [], new Map()];
  $('#script').hidden = true;
}

$('#add-rule').onclick = $('#unstated button').onclick = () => write();
$('#uncomment').onclick = () => editor.uncomment();
$('#save-script').onclick = () => board.saveAs(new Blob([editor.text()], { type: 'text/plain' }), '.star');
$('#close-script').onclick = () => {
  commit();
  $('#script').hidden = true;
  $('#verdict').focus();
};
