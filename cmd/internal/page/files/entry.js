// The ways in: the box, a paste, a file and the examples.
import * as api from './api.js';
import * as board from './board.js';
import * as script from './script.js';
import * as table from './table.js';
import * as verdict from './verdict.js';
import * as work from './work.js';
import { $, button, disclose, element, looks, marked, notify } from './dom.js';

const box = $('#input');
// A paste of fewer characters into the middle of the box is an edit, such as a digit of a typed grid.
const shortPaste = 16;

// fill keeps the start of a text in sight, since a file's end may be its solution.
function fill(text) {
  box.value = text;
  box.scrollTo(0, 0);
}

export function show(input) {
  fill(input);
  showExamples(!input && $('#table').hidden && $('#gallery').firstChild !== null);
  table.follow(input);
}

// without leaves the puzzle, so that its verdict cannot pass for that of something else.
function without(text) {
  work.begin('');
  showExamples(false);
  fill(text);
}

// open takes up the puzzle in a text or a file, or lists them if there are several.
function open(body) {
  const text = body instanceof File ? '' : body;
  notify('');
  table.clear();
  showExamples(false);
  fill(text);
  $('#result').classList.add('bare');
  verdict.show('checking', '');
  return verdict.run(async signal => {
    const { puzzles, more } = await api.ask('scan', body, signal);
    if (puzzles.length === 1 && puzzles[0].input) return work.begin(puzzles[0].input);
    without(text);
    if (puzzles.length === 1) return verdict.showReport(puzzles[0].report);
    if (more) notify(`Only the first ${puzzles.length} puzzles are listed. The command “gridlint check” takes any number.`);
    table.show(puzzles, body.name);
  }, reason => {
    without(text);
    verdict.show('stopped', reason);
  });
}

// openFiles takes a puzzle's file, a script's file for the puzzle on show, or the two together.
async function openFiles(files) {
  const scripts = files.filter(file => /\.star$/i.test(file.name));
  const others = files.filter(file => !scripts.includes(file));
  if (scripts.length > 1 || others.length > 1) return notify('Open one file at a time, or a puzzle together with its script.');
  if (others.length > 0) await open(others[0]);
  if (scripts.length === 0) return;
  if (!work.current().input) return notify(`${scripts[0].name} is a rule script. Open its puzzle first, then the script.`);
  script.load(scripts[0]);
}

function submit(recheck) {
  if (!box.value.trim()) {
    without('');
    verdict.show('stopped', 'There is nothing to check. Paste a link, or open a file.');
    box.focus();
  } else if (box.value === work.current().input.replaceAll('\r', '')) {
    $('#result').classList.remove('bare');
    work.keepLookUps(undefined);
    recheck();
  } else {
    open(box.value);
  }
}

const isField = target => target !== box && target.closest?.('textarea, input[type=text], #editor');

function paste(event) {
  if (isField(event.target)) return;
  const [file] = event.clipboardData.files;
  const text = event.clipboardData.getData('text/plain');
  if (!file && !text.trim()) return;
  const keepsSome = event.target === box && box.selectionEnd - box.selectionStart < box.value.length;
  if (keepsSome && !file && text.length < shortPaste) return;
  event.preventDefault();
  if (text.trim()) open(text);
  else openFiles([...event.clipboardData.files]);
}

function drop(event) {
  document.body.classList.remove('dropping');
  const [file] = event.dataTransfer.files;
  if (event.defaultPrevented || !file && isField(event.target)) return;
  event.preventDefault();
  if (file) openFiles([...event.dataTransfer.files]);
  else open(event.dataTransfer.getData('text/plain'));
}

function exampleCard({ description, status, input, svg }) {
  const card = button(board.image({ svg }, ''), () => {
    table.clear();
    work.begin(input);
    $('#verdict').focus();
  });
  return element('li', {}, marked(card, looks[status], element('strong', {}, description)));
}

let examples;

function showExamples(shown) {
  disclose($('#examples'), shown);
  if (!shown) return;
  examples ??= api.ask('examples').then(all => $('#gallery').append(...all.map(exampleCard)), error => {
    examples = null;
    notify(error.message);
  });
}

// welcome shows the examples, unless the address has brought a puzzle.
export const welcome = () => showExamples(!work.current().input);

export function start(recheck) {
  $('#form').onsubmit = event => {
    event.preventDefault();
    submit(recheck);
  };
  box.onkeydown = event => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    $('#form').requestSubmit();
  };
  box.oninput = () => {
    if ($('#result').hidden) return;
    verdict.drop();
    $('#result').classList.add('bare');
    verdict.show('stopped', 'The box has changed. Press Check when it is ready.');
  };
  // A link is too long to edit, so a new one is meant to replace it.
  box.onfocus = box.ondblclick = () => box.select();
  $('#open').onclick = () => $('#file').click();
  $('#file').onchange = () => {
    openFiles([...$('#file').files]);
    $('#file').value = '';
  };
  $('#examples').onclick = () => showExamples($('#welcome').hidden);
  document.addEventListener('paste', paste);
  document.addEventListener('drop', drop);
  document.addEventListener('dragover', event => {
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
}
