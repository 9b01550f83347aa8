// The verdict, the findings, the reading of the rules and the links.
import * as board from './board.js';
import { $, element, looks, marked, plural } from './dom.js';

// A longer list is cut, so that a huge puzzle cannot freeze the page.
const longest = 300;

export function clear() {
  for (const section of document.querySelectorAll('#details > section')) {
    section.hidden = true;
    section.lastElementChild.replaceChildren();
  }
}

export function showVerdict(status, reason) {
  const look = looks[status];
  Object.assign($('#verdict').dataset, { tone: look.tone, status });
  $('#verdict-sign').textContent = look.sign;
  $('#verdict-word').textContent = look.word;
  $('#verdict-reason').textContent = reason;
}

function fill(selector, children) {
  $(selector).lastElementChild.replaceChildren(...children);
  $(selector).hidden = children.length === 0;
}

function listItems(entries, contents) {
  const items = entries.slice(0, longest).map(entry => element('li', {}, ...contents(entry)));
  if (entries.length > longest) items.push(element('li', { className: 'quiet' }, `and ${entries.length - longest} more`));
  return items;
}

const list = (entries, contents) => element('ul', { className: 'list' }, ...listItems(entries, contents));

const folded = (summary, body) => element('details', {}, element('summary', {}, summary), body);

function press(chosen) {
  for (const button of document.querySelectorAll('.item[aria-pressed=true]')) button.ariaPressed = 'false';
  if (chosen) chosen.ariaPressed = 'true';
}

// item is a line of a list. If it has cells, choosing it lights them.
function item(look, text, note, cells = []) {
  const message = element('span', { className: 'message' }, text);
  if (cells.length === 0) return marked(element('div', { className: 'item' }), look, message, note);
  const button = element('button', { type: 'button', className: 'item', ariaPressed: 'false' });
  button.onclick = () => {
    const lit = button.ariaPressed === 'false';
    press(lit && button);
    board.showCells(lit ? cells : []);
    if (lit) board.bringIntoView();
  };
  return marked(button, look, message, [note, board.nameCells(cells, 4)].filter(Boolean).join(' · '));
}

function finding({ severity, message, code, cells, fixes = [] }) {
  const parts = [item(looks[severity], message, code, cells)];
  if (fixes.length > 0) {
    // A fix can give digits away, so it is folded.
    const ways = folded(`${plural(fixes.length, 'way')} to mend it`, list(fixes, fix => [item(looks.fix, fix.message, '', fix.cells)]));
    parts.push(Object.assign(ways, { className: 'under' }));
  }
  return parts;
}

export function showReport(report) {
  showVerdict(report.status, report.summary);
  const findings = report.status === 'unreadable' ? [] : report.findings;
  fill('#findings', listItems(findings, finding));
  if (findings[0]?.cells && findings[0].severity !== 'info') {
    press($('#findings .item'));
    board.light(findings[0].cells);
  }
}

// showReading lists the sentences in the order of the text, then the marks.
export function showReading(rules, { readings = [], unread = [] }, waive) {
  const isSentence = entry => entry.kind === 'sentence';
  const squeezed = text => text.replace(/\s+/g, '');
  const text = squeezed(rules);
  const understood = readings.filter(entry => entry.meaning);
  const sentences = [...unread.filter(isSentence), ...understood.filter(isSentence)].slice(0, longest + 1)
    .map(entry => ({ ...entry, at: text.indexOf(squeezed(entry.text)) }))
    .sort((a, b) => a.at - b.at);
  const line = entry => [
    item(entry.meaning ? looks.read : looks.unread, entry.text, entry.meaning, entry.cells),
    !entry.meaning && isSentence(entry) &&
      element('button', { type: 'button', className: 'under', onclick: () => waive(entry.text) }, 'This is not a rule'),
  ];
  const open = [...sentences, ...unread.filter(entry => !isSentence(entry))];
  const marks = understood.filter(entry => !isSentence(entry));
  fill('#reading', [
    !rules && element('p', { className: 'quiet' }, 'The puzzle has no rules text. You can supply it under Options.'),
    open.length > 0 && list(open, line),
    marks.length > 0 && folded(`${plural(marks.length, 'mark')} understood`, list(marks, line)),
    rules && folded('The rules as written', element('p', { className: 'verbatim' }, rules)),
  ].filter(Boolean));
  // With something unread, the reading is what to look at next; otherwise the links are.
  $('#details').append(unread.length > 0 ? $('#links') : $('#reading'));
}

async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = 'Copied ✓';
    setTimeout(() => { button.textContent = 'Copy'; }, 2000);
  } catch {
    const field = element('input', { type: 'text', readOnly: true, value: text, ariaLabel: 'The link, to copy by hand' });
    button.replaceWith(field);
    field.select();
  }
}

function link({ to, output, lost = [], warning }) {
  const app = board.appName(to);
  const copier = element('button', { type: 'button', ariaLabel: `Copy link for ${app}`, onclick: () => copy(copier, output) }, 'Copy');
  const opener = { className: 'button', href: output, target: '_blank', rel: 'noopener noreferrer', ariaLabel: `Open in ${app}` };
  return [
    element('div', { className: 'row' },
      element('strong', {}, app),
      output && lost.length === 0 && element('span', { className: 'quiet' }, 'loses nothing'),
      output && element('span', { className: 'row end' }, copier, element('a', opener, 'Open ↗'))),
    warning && element('p', { className: 'quiet message' }, warning),
    lost.length > 0 && element('div', { className: 'quiet' }, 'It would lose:', element('ul', {}, ...listItems(lost, text => [text]))),
  ];
}

export const showLinks = links => fill('#links', listItems(links, link));
