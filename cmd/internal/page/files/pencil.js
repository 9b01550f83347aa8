// The grid part-way through a solve: its possible digits, a person's steps, and the fog's reveals.
import { nameCells, plural } from './dom.js';
import { cellName, place, throughFog, withDigits } from './sketch.js';

// byCell turns a grid of values into [cell, value] pairs.
const byCell = grid => grid.flatMap((row, r) => row.map((value, c) => [cellName(r, c), value]));
const alphabetOf = grid => [...new Set(grid.flat(2))].sort((a, b) => a - b);

export function possibleDigits(puzzle, { candidates, candidate_counts: counts, candidate_cap: cap }, proviso) {
  const count = Math.max(...counts.flat().map(ofCell => (ofCell ?? []).reduce((sum, n) => sum + n, 0)));
  const givens = new Set(puzzle.givens);
  const open = byCell(candidates).filter(([cell]) => !givens.has(cell));
  const entries = open.flatMap(([cell, digits]) => (digits ?? []).map((digit, i) => {
    const [row, column] = place(cell);
    if (digits.length === 1) return { cell, digit, ink: 'placed' };
    return { cell, digit, ink: counts[row][column][i] === 1 ? 'decisive' : 'pencil' };
  }));
  const picture = withDigits(puzzle.revealed ?? puzzle.picture, entries, alphabetOf(candidates));
  picture.alt = `Possible digits: ${open.map(([cell, digits]) => `${cell} ${digits?.join(' ')}`).join('; ')}`;
  const note = `${proviso}These digits occur in ${cap ? 'at least' : 'its'} ${plural(count, 'solution')}.` +
    (entries.some(entry => entry.ink === 'decisive') ? ' A bold green digit occurs in just one.' : '');
  return { pictures: [picture], ending: '-possible-digits', lit: [], note };
}

// tallies says, for each cell that is open, how many solutions have each digit there.
export function tallies({ candidates, candidate_counts: counts, candidate_cap: cap }) {
  return byCell(candidates).filter(([, digits]) => digits?.length > 1).map(([cell, digits]) => {
    const [row, column] = place(cell);
    return { cell, text: counts[row][column].map((n, i) => `${digits[i]} in ${n}${n === cap ? ' or more' : ''}`).join(', ') };
  });
}

const litBy = (puzzle, moves) => puzzle.revealed ? throughFog(puzzle.picture, puzzle.revealed, moves.flatMap(move => move.lit ?? [])) : puzzle.picture;

// placedBy leaves out the givens, which the picture has.
const placedBy = (puzzle, moves) => moves.flatMap(move => move.placed ?? [])
  .filter(({ cell }) => !puzzle.givens?.includes(cell)).map(placed => ({ ...placed, ink: 'placed' }));

// pencilled is the grid after some steps, with what the last one removed struck out.
function pencilled(puzzle, start, steps) {
  const left = new Map(byCell(start).map(([cell, digits]) => [cell, new Set(digits)]));
  for (const step of steps) {
    for (const { cell, digits } of [...step.removed ?? [], ...step.cleared ?? []]) digits.forEach(digit => left.get(cell).delete(digit));
    for (const { cell } of step.placed ?? []) left.delete(cell);
  }
  const struck = (steps.at(-1)?.removed ?? []).filter(({ cell }) => left.has(cell))
    .flatMap(({ cell, digits }) => digits.map(digit => ({ cell, digit, ink: 'struck' })));
  const alphabet = alphabetOf(start);
  // A cell that could still be anything stays empty, as a person leaves it.
  const marks = [...left].filter(([cell, digits]) => digits.size < alphabet.length && !(digits.size === 1 && puzzle.givens?.includes(cell)))
    .flatMap(([cell, digits]) => [...digits].map(digit => ({ cell, digit, ink: 'pencil' })));
  return withDigits(litBy(puzzle, steps), [...marks, ...struck, ...placedBy(puzzle, steps)], alphabet);
}

export function pathFrames(puzzle, { start_candidates: start, steps, ending_message: ending, difficulty }, proviso) {
  steps ??= [];
  const rating = difficulty?.hardest ? ` Difficulty ${difficulty.rating}; the hardest technique is “${difficulty.hardest}”.` : '';
  const breakIn = difficulty?.break_in ? ` The break-in is step ${difficulty.break_in.step}.` : '';
  return {
    last: steps.length,
    hardest: difficulty?.hardest_step,
    at(number) {
      const step = steps[number - 1];
      const picture = { ...pencilled(puzzle, start, steps.slice(0, number)), alt: `The grid after ${plural(number, 'step')}` };
      return {
        heading: step ? `Step ${number} of ${steps.length}: ${step.technique}.` : `${plural(steps.length, 'step')}.`,
        text: step ? step.message + (number === steps.length ? ` ${ending}` : '') : proviso + ending + rating + breakIn,
        scene: { pictures: [picture], ending: `-step-${number}`, lit: step?.cells ?? [] },
      };
    },
  };
}

export function fogFrames(puzzle, { solvable, reveals }) {
  const ending = solvable ? 'The puzzle can be solved without a guess.' : 'After the last, no digit is forced by what can be seen.';
  // The last entry may hold only the digits that follow the last reveal.
  const count = reveals.filter(reveal => reveal.lit).length;
  const told = ({ placed = [], lit }) =>
    `Placing ${nameCells(placed.map(({ cell, digit }) => `${digit} in ${cell}`), 6)} lights ${lit ? plural(lit.length, 'cell') : 'nothing more'}.`;
  const heading = number => number === 0 ? `${plural(count, 'reveal')}.` : number > count ? 'The rest.' : `Reveal ${number} of ${count}.`;
  return {
    last: reveals.length,
    at(number) {
      const done = reveals.slice(0, number);
      const picture = { ...withDigits(litBy(puzzle, done), placedBy(puzzle, done)), alt: `The grid after ${plural(Math.min(number, count), 'reveal')}` };
      return {
        heading: heading(number),
        text: number > 0 ? told(done.at(-1)) : ending,
        scene: { pictures: [picture], ending: `-reveal-${number}`, lit: done.at(-1)?.lit ?? [] },
      };
    },
  };
}
