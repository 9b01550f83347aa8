// The setter's work: one puzzle, with its script and options. It lives in the address's
// fragment, which a browser sends to no host, and its undo list in the history entry.

// Each field is named as in the API, and is left out while it has this value.
const blank = {
  input: '', script: '', no_script: false, rules: '', not_rules: [], code: '', timeout: 0,
  assume_complete: false, strict: false, unneeded: false,
  no_solution: false, replace_solution: false, write_rules: false,
};

let fields = blank;
// undos has, for each change that can be undone, its note and the values that it replaced.
let undos = [];
// recalled holds the options of the puzzle before, if it had any.
let recalled = null;
// lookedUp has what the puzzle's short links led to, so that they are not fetched again at every change.
let lookedUp;
let listener = () => {};

const isSet = ([name, value]) => String(value) !== String(blank[name]);

export const current = () => fields;
export const lastChange = () => undos.at(-1);
export const isMended = () => undos.some(undo => 'input' in undo.before);
export const canRecall = () => recalled !== null;
export const keepLookUps = found => { lookedUp = found; };

// watch calls back with the names of the fields that changed, or with none for another puzzle.
export function watch(callback) {
  listener = callback;
}

// request is the work as the API takes it. Only links have a use for some fields.
export function request({ links = false } = {}) {
  const { no_solution, replace_solution, write_rules, ...general } = fields;
  return { ...Object.fromEntries(Object.entries(links ? fields : general).filter(isSet)), looked_up: lookedUp };
}

function address() {
  const pairs = Object.entries(fields).filter(isSet).flatMap(([name, value]) => [value].flat().map(one => [name, one]));
  return pairs.length > 0 ? `#${new URLSearchParams(pairs)}` : location.pathname + location.search;
}

// A browser refuses an address past its limit. The work then goes on without one.
function store(method) {
  try {
    history[method](undos, '', address());
  } catch {
    history[method](null, '', location.pathname + location.search);
  }
}

// begin takes up another puzzle, with no options. Back returns to the one before.
export function begin(input) {
  const options = Object.entries(fields).filter(isSet).filter(([name]) => name !== 'input');
  if (options.length > 0) recalled = Object.fromEntries(options);
  const before = address();
  [fields, undos, lookedUp] = [{ ...blank, input }, [], undefined];
  store(address() === before ? 'replaceState' : 'pushState');
  listener(null);
}

// change sets some fields. With a note that says what was done, it can be undone.
export function change(values, note) {
  if (note) undos.push({ note, before: Object.fromEntries(Object.keys(values).map(name => [name, fields[name]])) });
  fields = { ...fields, ...values };
  recalled = null;
  store('replaceState');
  listener(Object.keys(values));
}

export const reset = (names, note) => change(Object.fromEntries(names.map(name => [name, blank[name]])), note);
export const undo = () => change(undos.pop().before);
export const recall = () => change(recalled, 'Took over the last puzzle’s script and options.');

// restore takes the work from the address.
export function restore() {
  const given = new URLSearchParams(location.hash.slice(1));
  fields = Object.fromEntries(Object.entries(blank).map(([name, usual]) => {
    if (Array.isArray(usual)) return [name, given.getAll(name)];
    if (typeof usual === 'boolean') return [name, given.get(name) === 'true'];
    return [name, typeof usual === 'number' ? Number(given.get(name)) || usual : given.get(name) ?? usual];
  }));
  [undos, recalled, lookedUp] = [history.state ?? [], null, undefined];
  listener(null);
}

addEventListener('popstate', restore);
