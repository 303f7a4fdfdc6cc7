import { type Arrow, type Cell, DIRECTIONS, type FlightLevelJson } from '@arrow-exodus/core';

const COLUMNS = 12;
/** Each board sits in a square of this many cells, which leaves a margin and room for its name. */
const FRAME = 10.5;

const STYLE = `
text{font:bold .55px sans-serif;text-anchor:middle}
.floor{fill:#f3efe6}.stone{fill:#5a6072}.wall{fill:#d9a066;stroke:#8a5a2b;stroke-width:.08}
.line{fill:none;stroke-linecap:round;stroke-linejoin:round;stroke-width:.16}
.tile{stroke:#1490b5}.plain{color:#22283a}.spin{color:#d6336c}.steps{color:#2b8a3e}
.twin{color:#7048e8}`;

/** Every board on one page, a chapter to a row, as SVG. */
export function contactSheet(levels: readonly FlightLevelJson[], columns = COLUMNS): string {
  const [width, height] = [columns * FRAME, Math.ceil(levels.length / columns) * FRAME];
  const boards = levels.map((level, i) => {
    const x = (i % columns) * FRAME + (FRAME - level.terrain[0].length) / 2;
    const y = Math.floor(i / columns) * FRAME + (FRAME - level.terrain.length) / 2 + 0.3;
    return `<g transform="translate(${x + 0.5} ${y + 0.5})">${board(level)}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">`,
    `<title>The flight campaign</title><style>${STYLE}</style>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...boards,
    '</svg>\n',
  ].join('\n');
}

function board({ name, terrain, arrows }: FlightLevelJson): string {
  const [width, height] = [terrain[0].length, terrain.length];
  const stones = terrain.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => {
      return `M${index - 0.5} ${y - 0.5}h${length}v1h-${length}z`;
    }),
  );
  return [
    `<text x="${(width - 1) / 2}" y="-.7">${name}</text>`,
    `<path class="floor" d="M-.5-.5h${width}v${height}h-${width}z"/>`,
    `<path class="stone" d="${stones.join('')}"/>`,
    ...terrain.flatMap((row, y) => [...row].map((sign, x) => placed([x, y], tile(sign)))),
    ...arrows.map(arrow),
  ].join('');
}

function placed([x, y]: Cell, shape: string): string {
  return shape && `<g transform="translate(${x} ${y})">${shape}</g>`;
}

function tile(sign: string): string {
  const line = (path: string, quarters = 0) =>
    `<path class="line tile" d="${path}" transform="rotate(${quarters * 90})"/>`;
  if (sign === '.' || sign === '#') return '';
  if (sign === '%') return '<path class="wall" d="M-.42-.42h.84v.84h-.84z"/>';
  if (sign === 'o') return '<circle r=".4"/>';
  if (sign === '/' || sign === '\\') return line('M-.35.35.35-.35', sign === '/' ? 0 : 1);
  if ('NESW'.includes(sign)) return line('M-.3 0 0-.3.3 0M-.3.3 0 0 .3.3', 'NESW'.indexOf(sign));
  return `<circle class="line tile" r=".38"/><text y=".2" fill="#1490b5">${sign}</text>`;
}

function arrow({ at, dir, spin, steps, tail, twin, lock }: Arrow): string {
  const kind = twin ? 'twin' : spin ? 'spin' : steps ? 'steps' : 'plain';
  const turn = `rotate(${DIRECTIONS.indexOf(dir) * 90})`;
  const marks = [
    spin ? '<circle r=".46" fill="#fcc2d7"/>' : '',
    `<path d="M0-.4.32.3 0 .14-.32.3z" fill="currentColor" transform="${turn}"/>`,
    lock
      ? `<circle cx=".27" cy=".27" r=".3" fill="#fcc419"/><text x=".27" y=".47">${lock}</text>`
      : '',
    steps ? `<text x="-.32" y="-.1" fill="currentColor">${steps}</text>` : '',
  ];
  const body = tail
    ? `<path class="line" stroke="currentColor" d="M${[at, ...tail].join(' ')}"/>`
    : '';
  return `<g class="${kind}">${body}${placed(at, marks.join(''))}</g>`;
}
