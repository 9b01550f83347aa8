// What the grid shows: the puzzle, or one of the spoilers that stay hidden until asked for.
import * as api from './api.js';
import * as board from './board.js';
import * as stepper from './stepper.js';
import * as work from './work.js';
import { $, element, nameCells, plural } from './dom.js';
import { Job } from './job.js';
import { fogFrames, pathFrames, possibleDigits, tallies } from './pencil.js';
import { cellName } from './sketch.js';
import { worded } from './words.js';

const job = new Job($('#view-job'), $('#puzzle'));

let puzzle = null;
let report = null;
let solutions = [];
// chosen is the view that was asked for. It comes back after a check that could not offer it, as of a half-typed script.
let chosen = 'puzzle';

function solutionScene() {
  const pictures = solutions.map(one => ({ ...one, alt: `A solution, row by row: ${one.digits.map(row => row.join(' ')).join('; ')}` }));
  const [first, second] = solutions.map(one => one.digits);
  if (!second) return { pictures, ending: '-solution' };
  const lit = first.flatMap((row, r) => row.flatMap((digit, c) => digit === second[r][c] ? [] : [cellName(r, c)]));
  const note = lit.length > 0 ? `They differ in ${plural(lit.length, 'outlined cell')}: ${nameCells(lit, 8)}` : 'They have the same digits';
  return { pictures, ending: '-solutions', lit, note };
}

const plain = note => board.show({ pictures: [puzzle.picture], ending: '', note });
const isSolvable = () => report && report.status !== 'unreadable' && report.solutions !== 'none';
const proviso = () => report.unread?.length > 0 ? 'This uses only the rules that were read. ' : '';

// asking shows the puzzle until the engine has answered.
function asking(name, show) {
  plain();
  job.run(async signal => show(await api.ask(name, work.request(), signal)), reason => {
    choose('puzzle');
    plain(worded(reason));
  });
}

function showDigits(answer) {
  board.show(possibleDigits(puzzle, answer, proviso()));
  const open = tallies(answer);
  $('#tallies').hidden = open.length === 0;
  $('#tallies ul').replaceChildren(...open.map(({ cell, text }) => element('li', {}, element('strong', {}, cell), ` ${text}`)));
}

// views is keyed by the id of each one's button.
const views = {
  puzzle: { offered: () => true, show: plain },
  unfogged: { offered: () => puzzle.revealed, show: () => board.show({ pictures: [puzzle.revealed], ending: '-without-fog' }) },
  solution: { offered: () => solutions.length > 0, show: () => board.show(solutionScene()) },
  digits: { offered: isSolvable, show: () => asking('candidates', showDigits) },
  path: { offered: () => report && report.status !== 'unreadable', show: () => asking('steps', path => stepper.show(pathFrames(puzzle, path, proviso()))) },
  reveals: { offered: () => report?.fog?.reveals?.length > 0, show: () => stepper.show(fogFrames(puzzle, report.fog)) },
};

function choose(name) {
  chosen = name;
  const shown = views[name].offered() ? name : 'puzzle';
  job.drop();
  stepper.clear();
  $('#tallies').hidden = true;
  for (const [id, view] of Object.entries(views)) {
    if (!view.offered() && document.activeElement.id === id) $('#puzzle').focus();
    Object.assign($(`#${id}`), { hidden: !view.offered(), ariaPressed: String(id === shown) });
  }
  $('#solution').textContent = solutions.length > 1 ? 'Two solutions' : 'Solution';
  $('#coding').hidden = shown !== 'solution' || report.solutions !== 'unique';
  $('#solution-code').textContent = shown === 'solution' && report.solution_code || '';
  views[shown].show();
}

export function clear() {
  job.drop();
  [puzzle, report, solutions, chosen] = [null, null, [], 'puzzle'];
}

// showPuzzle keeps the view while the same drawing is checked again.
export function showPuzzle(next) {
  const same = puzzle?.picture.svg === next.picture.svg;
  puzzle = next;
  board.describe(puzzle);
  if (same) return;
  board.light([]);
  offer({});
}

// offer takes what a check has found, or nothing if it was stopped.
export function offer(found) {
  [report, solutions] = [found.report, found.solutions ?? []];
  if (puzzle) choose(chosen);
}

for (const id of Object.keys(views)) $(`#${id}`).onclick = () => choose(id);
