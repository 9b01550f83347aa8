// The verdict, and what it rests on.
import * as work from './work.js';
import { $, looks, plural } from './dom.js';
import { Job } from './job.js';
import { folded, item, list } from './list.js';
import { worded } from './words.js';

// More assumptions than this start folded.
const fewAssumptions = 3;

const job = new Job($('#working'), $('#verdict'));

// clear hides what the last verdict rested on.
export function clear() {
  $('#caution').hidden = $('#assumed').hidden = $('#unstated').hidden = true;
}

export function show(status, reason) {
  const look = looks[status];
  Object.assign($('#verdict').dataset, { tone: look.tone, status });
  $('#verdict-sign').textContent = look.sign;
  $('#verdict-word').textContent = look.word;
  $('#verdict-reason').textContent = worded(reason);
  if (status !== 'checking') clear();
  $('#result').hidden = false;
}

export function showProgress(share) {
  $('#progress').value = share;
  $('#verdict-reason').textContent = `${Math.floor(share * 100)}% of the search is done.`;
}

export function showReport({ status, summary, advice, assumed = [], script, script_error: fault }) {
  if (fault) show('misscripted', fault.line ? `Line ${fault.line}: ${fault.message}` : fault.message);
  else show(status, summary);
  const { not_rules, assume_complete } = work.current();
  const caution = assume_complete || not_rules.length > 0
    ? 'This rests on your word that what was set aside is no rule. If it is one, the puzzle may be sound: write it instead.'
    : script && 'This rests on the script. If that is unfinished or wrong, the puzzle may be sound.';
  Object.assign($('#caution'), { textContent: caution, hidden: !caution || status !== 'broken' });
  $('#unstated').hidden = !advice;
  if (assumed.length === 0) return;
  const entries = list(assumed, ({ text, meaning, cells }) => [item(looks.assumed, text, meaning, cells)]);
  const all = folded(`The verdict rests on ${plural(assumed.length, 'assumption')}`, entries);
  all.open = assumed.length <= fewAssumptions;
  $('#assumed').replaceChildren(all);
  $('#assumed').hidden = false;
}

const markBusy = () => { $('#result').ariaBusy = String(job.busy); };

// run does the work behind a verdict, in place of any that is under way.
export async function run(doWork, fail = reason => show('stopped', reason)) {
  const done = job.run(doWork, fail);
  markBusy();
  await done;
  markBusy();
}

export function drop() {
  job.drop();
  markBusy();
}
