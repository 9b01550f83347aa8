// A change that the engine offers, and its Apply button.
import * as api from './api.js';
import * as verdict from './verdict.js';
import * as work from './work.js';
import { $, button, element, sentence } from './dom.js';
import { item } from './list.js';
import { worded } from './words.js';

function apply({ message, change }, holder) {
  // The fixes on a dimmed page are those of an earlier puzzle.
  if ($('#verdict').dataset.status === 'checking') return;
  verdict.run(async signal => {
    const { output, lost = [], reworded } = await api.ask('fix', { ...work.request(), change }, signal);
    $('#verdict').focus();
    const notes = [`Applied: ${message}`, reworded && 'The rules text was changed to fit', ...lost.map(loss => `The link lost ${loss}`)];
    // The link carries a supplied rules text, so the old wording must not override the new.
    work.change({ input: output, ...reworded && { rules: '' } }, notes.filter(Boolean).map(sentence).join(' '));
  }, reason => holder.replaceWith(element('p', { className: 'quiet', role: 'alert' }, `It was not applied. ${sentence(worded(reason))}`)));
}

export function fix(look, offer, note) {
  const applier = offer.change && button('Apply', () => apply(offer, applier), { className: 'primary apply', ariaLabel: `Apply: ${offer.message}` });
  return element('div', { className: 'offer' }, item(look, worded(offer.message), note, offer.cells), applier);
}
