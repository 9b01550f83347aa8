// The engine's messages name the command's flags, subcommands and files. The page names its own controls.

// The first that matches is used, so a longer form stands before its start.
const controls = [
  ['gridlint convert --write-rules', '“Write the rules text”, under “Take it to an app”,'],
  ['gridlint convert --replace-solution', '“Replace the stored solution”, under “Take it to an app”,'],
  ['gridlint suggest --thin', '“Find clues that can go”'],
  ['gridlint convert', '“Take it to an app”'],
  ['gridlint draft', '“Write this rule”'],
  ['gridlint suggest', '“Suggest a clue”'],
  ['gridlint steps', '“Solve path”'],
  ['gridlint fix', '“Apply”'],
  ['the script puzzle.star', 'the script'],
  ['--rules', '“Rules text” under Options'],
  ['--timeout', '“Time limit” under Options'],
  ['--assume-complete', '“Nothing that is left unread is a rule” under Options'],
  ['--strict', '“Assume nothing” under Options'],
  ['--unneeded', '“Look for clues that are not needed” under Options'],
  ['--not-a-rule', '“This is not a rule”'],
  ['--no-script', 'the script’s ✕ beside the verdict'],
  ['--script', '“Write a rule”'],
  ['--code', 'the field beside the solution'],
  ['--candidates', '“Possible digits”'],
  ['--replace-solution', '“Replace the stored solution”'],
];

const named = new RegExp(`(${controls.map(([name]) => name).join('|')})(?![\\w-])(?: [A-Z]{3,}\\b)?`, 'g');
const controlOf = new Map(controls);

export const worded = message => message?.replace(named, (_, name) => controlOf.get(name));
