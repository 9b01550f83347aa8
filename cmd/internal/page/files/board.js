// The picture, its highlights, and the spoilers that stay hidden until asked for.
import { $, element, plural } from './dom.js';

const appNames = { fpuzzles: 'f-puzzles', sudokupad: 'SudokuPad', sudokumaker: 'SudokuMaker', penpa: 'Penpa+' };
export const appName = format => appNames[format];

let state = null;

export function clear() {
  state = null;
  $('#board').hidden = true;
  $('#pictures').replaceChildren();
}

export function showPuzzle(puzzle) {
  state = { puzzle, report: {}, solutions: [], lit: [], solved: false, revealed: false };
  $('#title').textContent = puzzle.title || 'Untitled';
  $('#byline').textContent = [puzzle.author && `by ${puzzle.author}`, `${puzzle.rows}×${puzzle.columns}`, appName(puzzle.format)]
    .filter(Boolean).join(' · ');
  $('#board').hidden = false;
  draw();
}

export function offerSolutions(report, solutions) {
  Object.assign(state, { report, solutions });
  label();
}

export function light(cells) {
  if (!state) return;
  state.lit = cells;
  drawLights();
}

export function bringIntoView() {
  $('#pictures').scrollIntoView({ block: 'nearest' });
}

function shown() {
  if (state.solved) return state.solutions;
  return [state.revealed ? state.puzzle.revealed : state.puzzle.picture];
}

const svgFile = picture => new Blob([picture.svg], { type: 'image/svg+xml' });

// As an image, an SVG can neither run script nor load anything.
export function image(picture, alt) {
  const made = element('img', { alt, src: URL.createObjectURL(svgFile(picture)) });
  made.onload = made.onerror = () => URL.revokeObjectURL(made.src);
  return made;
}

function svgElement(tag, attributes) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function draw() {
  const pictures = shown();
  $('#pictures').replaceChildren(...pictures.map(picture => {
    const rows = picture.digits?.map(row => row.join(' ')).join('; ');
    const lights = svgElement('svg', { viewBox: picture.view.join(' '), 'aria-hidden': true });
    const figure = element('figure', {},
      element('div', { className: 'frame' }, image(picture, rows ? `A solution, row by row: ${rows}` : 'The puzzle’s grid'), lights),
      picture.caption && element('figcaption', { className: 'quiet message' }, picture.caption));
    figure.style.setProperty('--ratio', picture.view[2] / picture.view[3]);
    return figure;
  }));
  label();
  drawLights();
}

function label() {
  const { report, solutions, solved, revealed, puzzle } = state;
  const [show, hide] = solutions.length > 1 ? ['Compare two solutions', 'Hide the solutions'] : ['Show the solution', 'Hide the solution'];
  $('#solution').textContent = solved ? hide : show;
  $('#solution').hidden = solutions.length === 0;
  $('#solution').className = solutions.length > 1 && report.status === 'broken' && !solved ? 'primary' : '';
  $('#fog').textContent = revealed ? 'Bring back the fog' : 'Lift the fog';
  $('#fog').hidden = !puzzle.revealed || solved;
  const code = solved && report.solution_code;
  $('#solution-code').hidden = !code;
  $('#solution-code').replaceChildren(...code ? ['Solution code: ', element('code', {}, code)] : []);
}

export function nameCells(cells, most) {
  return cells.slice(0, most).join(', ') + (cells.length > most ? ` and ${cells.length - most} more` : '');
}

function differences(first, second) {
  return first.digits.flatMap((row, r) => row.flatMap((digit, c) => digit === second.digits[r][c] ? [] : [`R${r + 1}C${c + 1}`]));
}

// outline leaves out the edges that two cells share, where a dot may be the culprit.
function outline(corners) {
  const edges = new Set();
  for (const [y, x] of corners) {
    for (const edge of [`M${x} ${y}h1`, `M${x} ${y + 1}h1`, `M${x} ${y}v1`, `M${x + 1} ${y}v1`]) {
      if (!edges.delete(edge)) edges.add(edge);
    }
  }
  return [...edges].join('');
}

function drawLights() {
  const comparing = shown().length > 1;
  const lit = comparing ? differences(...shown()) : state.lit;
  const corners = [...new Set(lit)].map(cell => cell.match(/-?\d+/g).map(n => n - 1));
  for (const lights of document.querySelectorAll('#pictures svg')) {
    lights.replaceChildren(
      ...corners.map(([y, x]) => svgElement('rect', { x, y, width: 1, height: 1 })),
      svgElement('path', { d: outline(corners) }));
  }
  const notes = [];
  if (comparing) notes.push(`They differ in ${plural(lit.length, 'outlined cell')}: ${nameCells(lit, 8)}.`);
  else if (lit.length > 0) notes.push(`Outlined: ${nameCells(lit, 8)}.`);
  for (const note of shown()[0].notes ?? []) notes.push(`${note[0].toUpperCase()}${note.slice(1)}.`);
  $('#lit').textContent = notes.join(' ');
}

// showCells leaves the comparison, whose outlines mean something else.
export function showCells(cells) {
  if (state && cells.length > 0 && shown().length > 1) {
    state.solved = false;
    draw();
  }
  light(cells);
}

function save(file, extension) {
  const stem = (state.puzzle.title ?? '').replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60).replace(/^-|-$/g, '') || 'puzzle';
  const link = element('a', { href: URL.createObjectURL(file), download: `${stem}${state.solved ? '-solution' : ''}.${extension}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// The browser draws the PNG, so it has the same emoji as the picture on the page.
async function savePNG() {
  const [picture] = shown();
  const [, , width, height] = picture.view;
  const scale = Math.min(128, 2048 / Math.max(width, height));
  const canvas = element('canvas', { width: Math.round(width * scale), height: Math.round(height * scale) });
  const source = image(picture, '');
  await source.decode();
  canvas.getContext('2d').drawImage(source, 0, 0, canvas.width, canvas.height);
  canvas.toBlob(file => save(file, 'png'));
}

function toggle(key) {
  state[key] = !state[key];
  draw();
}

$('#solution').onclick = () => toggle('solved');
$('#fog').onclick = () => toggle('revealed');
$('#svg').onclick = () => save(svgFile(shown()[0]), 'svg');
$('#png').onclick = savePNG;
