// What is unread, the findings, and the reading of the rules.
import * as board from './board.js';
import * as script from './script.js';
import * as work from './work.js';
import { $, button, element, looks, plural } from './dom.js';
import { fix } from './fix.js';
import { fill, folded, item, list, longest, press } from './list.js';
import { worded } from './words.js';

const isSentence = entry => entry.kind === 'sentence';

export function clear() {
  for (const section of ['#unread', '#findings', '#reading']) $(section).hidden = true;
}

function finding({ severity, message, code, cells, fixes = [] }) {
  // A fix can give digits away, so it is folded.
  const ways = fixes.length > 0 && folded(`${plural(fixes.length, 'way')} to mend it`, list(fixes, one => [fix(looks.fix, one)]));
  return [item(looks[severity], worded(message), code, cells), ways && Object.assign(ways, { className: 'under' })];
}

function waive(text) {
  $('#verdict').focus();
  work.change({ not_rules: [...work.current().not_rules, text] }, `Set aside “${text}” as no rule.`);
}

// trouble says why a sentence was not understood.
const trouble = ({ stopped, why }) => [stopped && `reading stopped at “${stopped}”`, worded(why)].filter(Boolean).join('; ');

const likeWording = ({ nearest }) => nearest && element('p', { className: 'quiet under' }, `The nearest wording that is understood: “${nearest}”`);

function unreadPart(part) {
  const actions = isSentence(part)
    ? [button('Write this rule', () => script.write(part), { className: 'primary' }), !part.rule && button('This is not a rule', () => waive(part.text))]
    : [part.kind === 'mark' && button('Write its rule', () => script.write(part))];
  return [
    item(looks.unread, worded(part.text), trouble(part), part.cells),
    likeWording(part),
    actions[0] && element('div', { className: 'row under' }, ...actions),
  ];
}

// inOrder puts sentences as the text has them.
function inOrder(sentences, rules) {
  const squeezed = text => text.replace(/\s+/g, '');
  const text = squeezed(rules);
  return sentences.slice(0, longest + 1).map(entry => ({ ...entry, at: text.indexOf(squeezed(entry.text)) })).sort((a, b) => a.at - b.at);
}

function showReading(readings, rules) {
  const understood = readings.filter(entry => entry.meaning);
  const sentences = inOrder(understood.filter(isSentence), rules);
  const marks = understood.filter(entry => !isSentence(entry));
  const line = entry => [item(looks.read, entry.text, entry.meaning, entry.cells)];
  $('#reading > div').replaceChildren(...[
    !rules && element('p', { className: 'quiet' }, 'The puzzle has no rules text. You can supply it under Options.'),
    sentences.length > 0 && list(sentences, line),
    marks.length > 0 && folded(`${plural(marks.length, 'mark')} understood`, list(marks, line)),
    rules && folded('The rules as written', element('p', { className: 'verbatim' }, rules)),
  ].filter(Boolean));
  $('#reading').hidden = false;
}

export function show({ status, findings, readings = [], unread = [] }, rules) {
  if (status === 'unreadable') return clear();
  fill('#unread', [...inOrder(unread.filter(isSentence), rules), ...unread.filter(part => !isSentence(part))], unreadPart);
  fill('#findings', findings, finding);
  showReading(readings, rules);
  // While one types, the lights are the editor's.
  if (script.hasFocus()) return;
  const culprits = findings[0]?.severity !== 'info' && findings[0]?.cells;
  press(culprits && $('#findings .item'));
  board.light(culprits || []);
}
