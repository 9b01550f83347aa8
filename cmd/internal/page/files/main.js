// The form, and the course of one check.
import * as api from './api.js';
import * as board from './board.js';
import * as report from './report.js';
import { $, element, looks, marked, plural } from './dom.js';

// Progress appears only after this many milliseconds, so that a quick check does not flicker.
const patience = 150;

let running = null;
// source is what the form stands for: its text, and the puzzles found in it.
let source = { text: null, puzzles: [] };
let waived = [];

function disclose(button, expanded) {
  button.ariaExpanded = String(expanded);
  document.getElementById(button.getAttribute('aria-controls')).hidden = !expanded;
}

// run does a job in place of any that is under way.
async function run(job) {
  running?.abort();
  const mine = running = new AbortController();
  disclose($('#examples'), false);
  $('#provisos').hidden = true;
  $('#result').hidden = false;
  $('#details').ariaBusy = 'true';
  $('#progress').removeAttribute('value');
  board.clear();
  report.clear();
  report.showVerdict('checking', '');
  const timer = setTimeout(() => { $('#working').hidden = false; }, patience);
  try {
    await job(mine.signal);
  } catch (error) {
    if (running === mine) report.showVerdict('stopped', mine.signal.aborted ? 'You cancelled the check.' : error.message);
  }
  clearTimeout(timer);
  if (running !== mine) return;
  running = null;
  $('#details').ariaBusy = 'false';
  if (document.activeElement === $('#cancel')) $('#verdict').focus();
  $('#working').hidden = true;
}

async function inspect(signal) {
  const { input, report: failure } = source.puzzles[$('#puzzles').selectedIndex];
  if (failure) return report.showReport(failure);
  const request = {
    input, not_rules: waived, rules: $('#rules').value, code: $('#code').value,
    assume_complete: $('#assume').checked, unneeded: $('#unneeded').checked,
  };
  showProvisos(request);
  let puzzle;
  for await (const event of api.inspect(request, signal)) {
    if (event.puzzle) board.showPuzzle(puzzle = event.puzzle);
    if (event.progress) {
      $('#progress').value = event.progress;
      $('#verdict-reason').textContent = `${Math.floor(event.progress * 100)}% of the search is done.`;
    }
    if (event.report) {
      report.showReport(event.report);
      if (!puzzle) continue;
      report.showReading(puzzle.rules ?? '', event.report, waive);
      board.offerSolutions(event.report, event.solutions ?? []);
    }
    if (event.links) report.showLinks(event.links);
  }
}

// Options outlive a puzzle, so a verdict that rests on them has to say so.
function showProvisos(request) {
  const provisos = [
    request.rules.trim() && 'the rules text under Options',
    request.assume_complete && 'your word that nothing unread is a rule',
    waived.length > 0 && `${plural(waived.length, 'sentence')} waived`,
  ].filter(Boolean);
  $('#provisos span').textContent = `With ${new Intl.ListFormat('en').format(provisos)}.`;
  $('#provisos').hidden = provisos.length === 0;
}

function dropProvisos() {
  $('#rules').value = '';
  $('#assume').checked = false;
  waived = [];
}

// again moves the focus, since the button that asked for it is about to go.
function again() {
  $('#verdict').focus();
  run(inspect);
}

function waive(sentence) {
  waived.push(sentence);
  again();
}

// open checks the first puzzle of a text or a file, and offers the others.
function open(body) {
  source = { text: null, puzzles: [] };
  waived = [];
  $('#puzzles').hidden = $('#notice').hidden = true;
  return run(async signal => {
    const { puzzles, more } = await api.scan(body, signal);
    if (body instanceof File) $('#input').value = puzzles[0].input ?? '';
    source = { text: $('#input').value, puzzles };
    $('#puzzles').replaceChildren(...puzzles.map(({ line }, i) => new Option(`Puzzle ${i + 1} of ${puzzles.length}, line ${line}`)));
    $('#puzzles').hidden = puzzles.length === 1;
    if (more) notify(`Only the first ${puzzles.length} puzzles are listed. The command “gridlint check” takes any number.`);
    await inspect(signal);
  });
}

function notify(text) {
  $('#notice').textContent = text;
  $('#notice').hidden = false;
}

function openText(text) {
  $('#input').value = text;
  return open(text);
}

$('#form').onsubmit = event => {
  event.preventDefault();
  const text = $('#input').value;
  if (text === source.text) run(inspect);
  else if (text.trim()) open(text);
  else $('#input').focus();
};

$('#input').onkeydown = event => {
  if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    $('#form').requestSubmit();
  }
};

// A link is too long to edit, so a new one is meant to replace it.
$('#input').onfocus = () => $('#input').select();

document.addEventListener('paste', event => {
  if (event.target.closest?.('#options')) return;
  const [file] = event.clipboardData.files;
  const text = event.clipboardData.getData('text/plain');
  if (!file && !text.trim()) return;
  // A short paste into the box is an edit, such as a digit of a typed grid.
  if (event.target === $('#input') && $('#input').value && !file && text.length < 16) return;
  event.preventDefault();
  if (text.trim()) openText(text);
  else open(file);
});

document.addEventListener('dragover', event => {
  event.preventDefault();
  document.body.classList.add('dropping');
});
document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
document.addEventListener('drop', event => {
  document.body.classList.remove('dropping');
  const [file] = event.dataTransfer.files;
  if (!file && event.target.closest?.('#options')) return;
  event.preventDefault();
  if (file) open(file);
  else openText(event.dataTransfer.getData('text/plain'));
});

document.addEventListener('keydown', event => {
  if (event.key === 'Escape') running?.abort();
});

$('#cancel').onclick = () => running?.abort();
$('#reset').onclick = () => {
  dropProvisos();
  again();
};
$('#assume').onchange = $('#unneeded').onchange = () => source.text === $('#input').value && run(inspect);
$('#open').onclick = () => $('#file').click();
$('#file').onchange = () => {
  const [file] = $('#file').files;
  $('#file').value = '';
  if (file) open(file);
};
$('#puzzles').onchange = () => {
  waived = [];
  run(inspect);
};
for (const button of [$('#more'), $('#examples')]) button.onclick = () => disclose(button, button.ariaExpanded === 'false');

function exampleCard({ description, status, input, svg }) {
  const button = element('button', { type: 'button' }, board.image({ svg }, ''));
  button.onclick = () => {
    dropProvisos();
    $('#code').value = '';
    openText(input);
    $('#verdict').focus();
  };
  return element('li', {}, marked(button, looks[status], element('strong', {}, description)));
}

api.examples().then(examples => $('#gallery').append(...examples.map(exampleCard)), error => notify(error.message));
