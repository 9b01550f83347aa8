// Lists whose lines light their cells in the grid.
import * as board from './board.js';
import { $, button, element, marked, nameCells } from './dom.js';

// A longer list is cut, so that a huge puzzle cannot freeze the page.
export const longest = 300;

export function listItems(entries, contents) {
  const items = entries.slice(0, longest).map(entry => element('li', {}, ...contents(entry)));
  if (entries.length > longest) items.push(element('li', { className: 'quiet' }, `and ${entries.length - longest} more`));
  return items;
}

export const list = (entries, contents) => element('ul', { className: 'list' }, ...listItems(entries, contents));

export const folded = (summary, body) => element('details', {}, element('summary', {}, summary), body);

// fill gives a section its list, and hides it if that is empty.
export function fill(selector, entries, contents) {
  $(`${selector} > .list`).replaceChildren(...listItems(entries, contents));
  $(selector).hidden = entries.length === 0;
}

export function press(chosen) {
  for (const other of document.querySelectorAll('.item[aria-pressed=true]')) other.ariaPressed = 'false';
  if (chosen) chosen.ariaPressed = 'true';
}

// item is a line of a list. If it has cells, choosing it lights them.
export function item(look, text, note, cells = []) {
  const message = element('span', { className: 'message' }, text);
  if (cells.length === 0) return marked(element('div', { className: 'item' }), look, message, note);
  const line = button('', () => {
    const lit = line.ariaPressed === 'false';
    press(lit && line);
    board.light(lit ? cells : []);
    if (lit) board.bringIntoView();
  }, { className: 'item', ariaPressed: 'false' });
  return marked(line, look, message, [note, nameCells(cells, 4)].filter(Boolean).join(' · '));
}
