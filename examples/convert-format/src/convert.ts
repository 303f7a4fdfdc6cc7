import type { Arrow, Cell, Direction, FlightLevelJson } from '@arrow-exodus/core';

/** A line of the spreadsheet in which the made-up game Harbour keeps its stages. */
export type Row = Record<'stage' | 'size' | 'thing' | 'square' | 'facing', string>;

const SIGNS: Record<string, string> = { rock: '#', ice: '%', whirlpool: 'o' };
const HEADINGS: Record<string, Direction> = {
  north: 'up',
  east: 'right',
  south: 'down',
  west: 'left',
};

/** The rows of one stage as a level. Whether it is valid is left to `verify`, which names the place. */
export function levelOf(rows: readonly Row[]): FlightLevelJson {
  const { stage, size } = rows[0];
  const [width, height] = size.split('x').map(Number);
  // Harbour names squares as chess does: A1 is at the bottom left.
  const cellOf = (square: string): Cell => [
    square.charCodeAt(0) - 65,
    height - Number(square.slice(1)),
  ];
  const signs = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  const arrows: Arrow[] = [];

  for (const { thing, square, facing } of rows) {
    const [at, ...tail] = square.split(' ').map(cellOf);
    if (thing === 'boat' || thing === 'barge') {
      arrows.push({ at, dir: HEADINGS[facing], tail, meta: { sprite: thing } });
    } else if (SIGNS[thing] && signs[at[1]]?.[at[0]]) signs[at[1]][at[0]] = SIGNS[thing];
    else throw new Error(`${stage}: cannot put "${thing}" on ${square}`);
  }
  return { name: stage, terrain: signs.map((row) => row.join('')), arrows };
}
