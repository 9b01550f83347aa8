export const $ = selector => document.querySelector(selector);

// Children become nodes or text, never markup: this is how a puzzle's text stays text.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (text, onclick, properties) => element('button', { type: 'button', onclick, ...properties }, text);

export function disclose(toggle, expanded) {
  toggle.ariaExpanded = String(expanded);
  document.getElementById(toggle.getAttribute('aria-controls')).hidden = !expanded;
}

export function notify(text) {
  $('#notice').textContent = text;
  $('#notice').hidden = !text;
}

export const sentence = phrase => phrase && `${phrase[0].toUpperCase()}${phrase.slice(1)}${/[.!?]$/.test(phrase) ? '' : '.'}`;

export function nameCells(cells, most) {
  return cells.slice(0, most).join(', ') + (cells.length > most ? ` and ${cells.length - most} more` : '');
}

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

// Each status and severity has a word and a sign, so that none relies on its colour.
export const looks = {
  ok: { word: 'Sound', sign: '✓', tone: 'good' },
  broken: { word: 'Broken', sign: '✕', tone: 'bad' },
  unverified: { word: 'Unverified', sign: '?', tone: 'wary' },
  unreadable: { word: 'Unreadable', sign: '!', tone: 'bad' },
  misscripted: { word: 'Script error', sign: '!', tone: 'bad' },
  checking: { word: 'Checking…', sign: '…', tone: 'plain' },
  stopped: { word: 'Not checked', sign: '–', tone: 'plain' },
  waiting: { word: 'Waiting', sign: '…', tone: 'plain' },
  error: { word: 'Error', sign: '✕', tone: 'bad' },
  warning: { word: 'Warning', sign: '!', tone: 'wary' },
  info: { word: 'Note', sign: 'i', tone: 'plain' },
  fix: { word: 'Fix', sign: '→', tone: 'good' },
  suggestion: { word: 'Suggestion', sign: '→', tone: 'good' },
  assumed: { word: 'Assumed', sign: '≈', tone: 'wary' },
  read: { word: 'Understood', sign: '✓', tone: 'good' },
  unread: { word: 'Not understood', sign: '?', tone: 'wary' },
};

// marked fills an element with a look's sign, a text, and the look's word before a note.
export function marked(holder, look, text, note) {
  holder.dataset.tone = look.tone;
  holder.append(
    element('span', { className: 'sign', ariaHidden: 'true' }, look.sign),
    text,
    element('span', { className: 'quiet' }, element('span', { className: 'word' }, look.word), note && element('span', { className: 'note' }, ` · ${note}`)),
  );
  return holder;
}
