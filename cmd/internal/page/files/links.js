// The puzzle as each app takes it.
import { $, button, element } from './dom.js';
import { fill, listItems } from './list.js';
import { copy } from './save.js';
import { appName } from './board.js';
import { worded } from './words.js';

function link({ to, output, lost = [], warning, unmended }) {
  const app = appName(to);
  const copier = button('Copy', () => copy(copier, output), { ariaLabel: `Copy link for ${app}` });
  const opener = { className: 'button', href: output, target: '_blank', rel: 'noopener noreferrer', ariaLabel: `Open in ${app}` };
  const state = unmended ? element('span', { className: 'unmended' }, 'unmended') : lost.length === 0 && 'loses nothing';
  return [
    element('div', { className: 'row' },
      element('strong', {}, app),
      output && state && element('span', { className: 'quiet' }, state),
      output && element('span', { className: 'row end' }, copier, element('a', opener, 'Open ↗'))),
    warning && element('p', { className: 'quiet message' }, worded(warning)),
    lost.length > 0 && element('div', { className: 'quiet' }, 'It would lose:', element('ul', {}, ...listItems(lost, text => [worded(text)]))),
  ];
}

export const show = links => fill('#links', links, link);

export function clear() {
  $('#links').hidden = true;
}
