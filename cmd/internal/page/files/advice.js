// What to add to a draft with several solutions, and what can go from a puzzle with one.
import * as api from './api.js';
import * as work from './work.js';
import { $, looks, plural } from './dom.js';
import { fix } from './fix.js';
import { Job } from './job.js';
import { listItems } from './list.js';
import { worded } from './words.js';

const job = new Job($('#advice-job'), $('#advise'));

const left = ({ count, count_exact }) => `leaves ${count_exact ? '' : 'at least '}${plural(count, 'solution')}`;

// tools is keyed by how many solutions the puzzle has.
const tools = {
  multiple: {
    name: 'suggest', heading: 'Make it unique', label: 'Suggest a clue',
    read: ({ suggestion_summary, suggestions = [] }) =>
      [suggestion_summary, suggestions.map(one => fix(one.mends ? looks.fix : looks.suggestion, one, left(one)))],
  },
  unique: {
    name: 'thin', heading: 'Thin it out', label: 'Find clues that can go',
    read: ({ thinning }) => [thinning.summary, thinning.fix ? [fix(looks.suggestion, thinning.fix)] : []],
  },
};

function show(summary, offers = []) {
  $('#advice-summary').textContent = worded(summary);
  $('#advice .list').replaceChildren(...listItems(offers, one => [one]));
}

export function drop() {
  job.drop();
  show('');
}

export function clear() {
  drop();
  $('#advice').hidden = true;
}

// offer waits for a verdict, since advice under rules that were only partly read would mislead.
export function offer({ status, solutions }) {
  const tool = status !== 'unverified' && tools[solutions];
  clear();
  if (!tool) return;
  $('#advice').hidden = false;
  $('#advice-heading').textContent = tool.heading;
  $('#advise').textContent = tool.label;
  $('#advise').classList.toggle('primary', solutions === 'multiple');
  $('#advise').onclick = () => job.run(async signal => {
    show('');
    show(...tool.read(await api.ask(tool.name, work.request(), signal)));
  }, show);
}
