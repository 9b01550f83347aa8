// The pictures of the grid, their lights, and saving them.
import { $, element, nameCells, sentence } from './dom.js';
import { save } from './save.js';
import { place, sideBySide } from './sketch.js';

const appNames = { fpuzzles: 'f-puzzles', sudokupad: 'SudokuPad', sudokumaker: 'SudokuMaker', penpa: 'Penpa+' };
export const appName = format => appNames[format];

let title = '';
// scene has the pictures on show and the ending of their file's name. It may have a note, and cells of its own to light.
let scene = null;
let lit = [];

export function clear() {
  [scene, lit] = [null, []];
  $('#board').hidden = true;
  $('#pictures').replaceChildren();
}

export function describe(puzzle) {
  title = puzzle.title;
  $('#title').textContent = title || 'Untitled';
  $('#byline').textContent = [puzzle.author && `by ${puzzle.author}`, `${puzzle.rows}×${puzzle.columns}`, appName(puzzle.format)]
    .filter(Boolean).join(' · ');
  $('#board').hidden = false;
}

const svgFile = picture => new Blob([picture.svg], { type: 'image/svg+xml' });

// As an image, an SVG can neither run script nor load anything. An image keeps its old picture until the new one is ready.
function load(img, picture) {
  const address = img.src = URL.createObjectURL(svgFile(picture));
  img.decode().catch(() => {}).then(() => URL.revokeObjectURL(address));
  return img;
}

export const image = (picture, alt) => load(element('img', { alt }), picture);

function svgElement(tag, attributes) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

const emptyFigure = () => element('figure', {},
  element('div', { className: 'frame' }, element('img'), svgElement('svg', { 'aria-hidden': true })),
  element('figcaption', { className: 'quiet message' }));

export function show(next) {
  const before = scene?.pictures ?? [];
  scene = next;
  if (before.length !== scene.pictures.length) $('#pictures').replaceChildren(...scene.pictures.map(emptyFigure));
  scene.pictures.forEach((picture, i) => {
    const figure = $('#pictures').children[i];
    const img = figure.querySelector('img');
    if (!img.src || picture.svg !== before[i].svg) load(img, picture);
    img.alt = picture.alt ?? 'The puzzle’s grid';
    figure.querySelector('svg').setAttribute('viewBox', picture.view.join(' '));
    figure.querySelector('figcaption').textContent = picture.caption ?? '';
    figure.style.setProperty('--ratio', picture.view[2] / picture.view[3]);
  });
  drawLights();
}

// light outlines cells, in place of any that the scene chose.
export function light(cells) {
  lit = cells;
  if (!scene) return;
  if (cells.length > 0 && scene.lit) scene = { ...scene, lit: null, note: null };
  drawLights();
}

export const bringIntoView = () => $('#pictures').scrollIntoView({ block: 'nearest' });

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
  const cells = [...new Set(scene.lit ?? lit)];
  const corners = cells.map(place);
  for (const lights of document.querySelectorAll('#pictures svg')) {
    lights.replaceChildren(
      ...corners.map(([y, x]) => svgElement('rect', { x, y, width: 1, height: 1 })),
      svgElement('path', { d: outline(corners) }));
  }
  const outlined = !scene.lit && cells.length > 0 && `Outlined: ${nameCells(cells, 8)}`;
  $('#lit').textContent = [scene.note, outlined, ...scene.pictures[0].notes ?? []].filter(Boolean).map(sentence).join(' ');
}

export const saveAs = (file, ending) => save(file, title, ending);

// The browser draws the PNG, so it has the same emoji as the picture on the page.
async function savePNG() {
  const { pictures, ending } = scene;
  const picture = sideBySide(pictures);
  const [, , width, height] = picture.view;
  const scale = Math.min(128, 2048 / Math.max(width, height));
  const canvas = element('canvas', { width: Math.round(width * scale), height: Math.round(height * scale) });
  const source = image(picture, '');
  await source.decode();
  canvas.getContext('2d').drawImage(source, 0, 0, canvas.width, canvas.height);
  canvas.toBlob(file => saveAs(file, `${ending}.png`));
}

$('#svg').onclick = () => saveAs(svgFile(sideBySide(scene.pictures)), `${scene.ending}.svg`);
$('#png').onclick = savePNG;
