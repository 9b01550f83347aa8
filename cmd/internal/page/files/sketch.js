// Makes new pictures from the engine's. Only its SVG and numbers go into them, never a puzzle's text.
//
// A picture is { svg, view }, where view is its left, top, width and height in cells.

// unit is the side of a cell in the engine's SVG.
const unit = 64;
const inks = { placed: '#1d6ae5', pencil: '#33415c', struck: '#d11a1a', decisive: '#0b7a33' };

// place gives the row and the column, from 0, of a name such as R1C1.
export const place = cell => cell.match(/-?\d+/g).map(n => n - 1);
export const cellName = (row, column) => `R${row + 1}C${column + 1}`;

function framed(view, ...parts) {
  const [, , width, height] = view;
  const size = `width="${width * unit}" height="${height * unit}" viewBox="${view.map(n => n * unit).join(' ')}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${parts.join('')}</svg>`;
}

const at = ({ svg, view }, left = view[0], top = view[1]) => `<g transform="translate(${left * unit} ${top * unit})">${svg}</g>`;

export function sideBySide(pictures) {
  if (pictures.length === 1) return pictures[0];
  const lefts = pictures.reduce((sums, { view }) => [...sums, sums.at(-1) + view[2]], [0]);
  const view = [0, 0, lefts.at(-1), Math.max(...pictures.map(picture => picture.view[3]))];
  return { view, svg: framed(view, ...pictures.map((picture, i) => at(picture, lefts[i], 0))) };
}

// throughFog shows the clear picture in some cells, and the fogged one elsewhere.
export function throughFog(fogged, clear, cells) {
  const holes = cells.map(place).map(([row, column]) => `M${column * unit} ${row * unit}h${unit}v${unit}h-${unit}z`).join('');
  const window = `<clipPath id="cleared"><path d="${holes}"/></clipPath><g clip-path="url(#cleared)">${at(clear)}</g>`;
  return { view: clear.view, svg: framed(clear.view, at(fogged), window) };
}

function figure(digit, x, y, size, ink) {
  const style = `font-size="${size * unit}" fill="${inks[ink]}" font-weight="${ink in { struck: 1, decisive: 1 } ? 700 : 400}"`;
  const text = `<text x="${x * unit}" y="${(y + .36 * size) * unit}" ${style}>${Number(digit)}</text>`;
  if (ink !== 'struck') return text;
  const half = size * unit / 2;
  return `${text}<path d="M${x * unit - half} ${y * unit + half}l${2 * half} ${-2 * half}" stroke="${inks.struck}" stroke-width="1.5"/>`;
}

// withDigits writes in the cells. Each entry is { cell, digit, ink }. A placed digit is large,
// and the others have a fixed spot each, as pencil marks do.
export function withDigits(picture, entries, alphabet = []) {
  const across = Math.ceil(Math.sqrt(alphabet.length));
  // The margin keeps clear of cage outlines and their totals.
  const pitch = .72 / across;
  const figures = entries.map(({ cell, digit, ink }) => {
    const [row, column] = place(cell);
    if (ink === 'placed') return figure(digit, column + .5, row + .5, .68, ink);
    const spot = alphabet.indexOf(digit);
    return figure(digit, column + .17 + pitch * (spot % across + .5), row + .17 + pitch * (Math.floor(spot / across) + .5), pitch * 1.02, ink);
  });
  const style = 'font-family="system-ui, sans-serif" text-anchor="middle" stroke="#fff" stroke-width="2.5" stroke-linejoin="round" paint-order="stroke"';
  return { view: picture.view, svg: framed(picture.view, at(picture), `<g ${style}>${figures.join('')}</g>`) };
}
