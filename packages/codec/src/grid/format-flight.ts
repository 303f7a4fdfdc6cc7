import { DIRECTIONS, type Direction, type FlightLevel } from '@arrow-exodus/core';
import { directionTo } from '../direction';
import { formatNotes } from './notes';
import { ASCII_HEADS, TAIL_LETTERS, TAIL_STROKES, UNICODE_HEADS } from './signs';

export function formatFlightGrid(level: FlightLevel, unicode: boolean): string[] {
  const { terrain, arrows } = level;
  const signs = terrain.map((row) => [...row]);
  for (const { at, dir, tail = [] } of arrows) {
    signs[at[1]][at[0]] = (unicode ? UNICODE_HEADS : ASCII_HEADS)[DIRECTIONS.indexOf(dir)];
    for (const [i, cell] of tail.entries()) {
      const neighbours = [tail[i - 1] ?? at, ...tail.slice(i + 1, i + 2)];
      const sides = neighbours.map((neighbour) => directionTo(cell, neighbour));
      const letter = TAIL_LETTERS[DIRECTIONS.indexOf(sides[0])];
      signs[cell[1]][cell[0]] = unicode ? strokeJoining(sides) : letter;
    }
  }
  return [...signs.map((row) => row.join(unicode ? ' ' : '')), ...formatNotes(level)];
}

function strokeJoining(sides: readonly Direction[]): string {
  return Object.keys(TAIL_STROKES).find((stroke) =>
    sides.every((side) => TAIL_STROKES[stroke].includes(side)),
  ) as string;
}
