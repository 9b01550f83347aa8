// The puzzles of a file, with their verdicts as they come.
import * as api from './api.js';
import * as verdict from './verdict.js';
import * as work from './work.js';
import { $, button, element, looks, marked, plural } from './dom.js';
import { worded } from './words.js';

const statuses = ['ok', 'broken', 'unverified', 'unreadable'];

// Each entry is a puzzle as scan lists it, with its row, and its report once that is known.
let entries = [];
let filling = null;

export function clear() {
  filling?.abort();
  entries = [];
  $('#table').hidden = true;
}

function choose(entry) {
  work.begin(entry.input ?? '');
  if (!entry.input) verdict.showReport(entry.report);
  mark(entry);
  // The table shrinks to make room for the puzzle.
  entry.row.scrollIntoView({ block: 'nearest' });
  $('#verdict').focus();
}

function mark(chosen) {
  for (const entry of entries) entry.row.ariaCurrent = entry === chosen ? 'true' : null;
}

export const follow = input => mark(entries.find(entry => entry.input === input));

function showVerdict(entry, look, reason) {
  const cell = marked(element('div', { className: 'item' }), look, '', worded(reason));
  entry.row.cells[2].replaceChildren(cell);
}

function showReport(entry) {
  const { title, status, summary } = entry.report;
  entry.row.querySelector('button').textContent = title || (status === 'unreadable' ? 'Not read' : 'Untitled');
  showVerdict(entry, looks[status], summary);
}

function count() {
  const tallies = statuses.map(status => [entries.filter(entry => entry.report?.status === status).length, looks[status].word.toLowerCase()]);
  const left = entries.filter(entry => !entry.report).length;
  tallies.push([left, filling ? 'to go' : 'not checked']);
  $('#table-count').textContent = tallies.filter(([n]) => n > 0).map(tally => tally.join(' ')).join(', ');
  // A screen reader then gives the count once, at the end.
  $('#table-count').ariaBusy = String(filling !== null);
  $('#table-stop').textContent = filling ? 'Stop' : 'Go on';
  if (left === 0 && document.activeElement === $('#table-stop')) $('#table-heading').focus({ preventScroll: true });
  $('#table-stop').hidden = left === 0;
}

async function fill() {
  const mine = filling = new AbortController();
  for (const entry of entries.filter(one => !one.report)) {
    count();
    showVerdict(entry, looks.checking);
    try {
      entry.report = await api.ask('check', { input: entry.input, brief: true, no_spoilers: true }, mine.signal);
      showReport(entry);
    } catch (error) {
      showVerdict(entry, looks.stopped, !mine.signal.aborted && error.message || '');
      if (mine.signal.aborted) break;
    }
  }
  if (filling !== mine) return;
  filling = null;
  count();
}

export function show(puzzles, fileName) {
  entries = puzzles.map((puzzle, i) => {
    const entry = { ...puzzle };
    entry.row = element('tr', {},
      element('td', { className: 'quiet' }, String(puzzle.line)),
      element('td', {}, button(`Puzzle ${i + 1}`, () => choose(entry), { className: 'link' })),
      element('td'));
    if (entry.report) showReport(entry);
    else showVerdict(entry, looks.waiting);
    return entry;
  });
  $('#table-heading').textContent = plural(entries.length, 'puzzle') + (fileName ? ` in ${fileName}` : '');
  $('#table tbody').replaceChildren(...entries.map(entry => entry.row));
  $('#table').hidden = false;
  fill();
}

$('#table-stop').onclick = () => filling ? filling.abort() : fill();
