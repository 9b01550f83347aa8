// The course of one check.
import * as advice from './advice.js';
import * as api from './api.js';
import * as board from './board.js';
import * as entry from './entry.js';
import * as links from './links.js';
import * as options from './options.js';
import * as report from './report.js';
import * as script from './script.js';
import * as verdict from './verdict.js';
import * as views from './views.js';
import * as work from './work.js';
import { $ } from './dom.js';

function clear() {
  for (const part of [board, views, report, advice, links]) part.clear();
}

function stop(reason) {
  verdict.show('stopped', reason);
  for (const part of [report, advice, links]) part.clear();
  views.offer({});
}

// check leaves the last answer in place, dimmed, so that the page holds still while one types.
async function check(signal) {
  let puzzle;
  await api.stream('inspect', work.request({ links: true }), signal, event => {
    if (event.puzzle) {
      puzzle = event.puzzle;
      work.keepLookUps(puzzle.looked_up);
      views.showPuzzle(puzzle);
    }
    if ('progress' in event) verdict.showProgress(event.progress);
    if (event.links) links.show(event.links);
    if (!event.report) return;
    verdict.showReport(event.report);
    script.showReport(event.report, puzzle);
    options.show();
    if (!puzzle) return clear();
    views.offer(event);
    report.show(event.report, puzzle.rules ?? '');
    advice.offer(event.report);
    if (event.report.status === 'unreadable') links.clear();
  });
}

function recheck() {
  verdict.show('checking', '');
  advice.drop();
  verdict.run(check, stop);
}

work.watch(changed => {
  const { input } = work.current();
  if (!changed) {
    clear();
    verdict.clear();
    script.clear();
    options.close();
  }
  if (!changed || changed.includes('input')) entry.show(input);
  options.show();
  script.follow();
  $('#result').hidden = !input;
  $('#result').classList.toggle('bare', !input);
  if (input) recheck();
  else verdict.drop();
});

entry.start(recheck);
work.restore();
entry.welcome();
