// What a line of a script refers to. It is judged from the text alone, since a script that is being typed seldom parses.

const all = (text, pattern) => [...text.matchAll(pattern)].map(match => match[1]);
const withoutStrings = line => line.replace(/"[^"]*"|'[^']*'|#.*/g, '');
const namesIn = line => all(withoutStrings(line), /(?<![\w.])([A-Za-z_]\w*)/g);

// boundBy lists the names that a line assigns, or loops with.
const boundBy = line => all(withoutStrings(line), /(?:^\s*|\bfor\s)([\w\s,()]+?)(?:=(?!=)|\sin\s)/g).flatMap(namesIn)
  .filter(name => name !== 'for');

// references gives the words of each marks("…") and the cells named on a line, counted from 1,
// and on the lines that gave its variables their values.
export function references(text, number) {
  const lines = text.split('\n').slice(0, number);
  const sources = [lines.pop()];
  const wanted = new Set(namesIn(sources[0]));
  boundBy(sources[0]).forEach(name => wanted.delete(name));
  for (const line of lines.reverse()) {
    if (boundBy(line).filter(name => wanted.delete(name)).length === 0) continue;
    sources.push(line);
    const bound = /^\s*for\s/.test(line) ? boundBy(line) : [];
    for (const name of namesIn(line)) if (!bound.includes(name)) wanted.add(name);
  }
  const joined = sources.join('\n');
  return { words: [...new Set(all(joined, /\bmarks\(\s*["']([^"'\n]+)["']/g))], cells: all(joined, /\b(R\d+C\d+)\b/g) };
}
