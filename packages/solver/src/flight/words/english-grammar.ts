import type { Cell } from '@arrow-exodus/core';
import { type Joint, type Names, runOf } from './language';

const MOST_MOVES_LISTED = 6;

export function list(items: readonly (string | number)[], joint: Joint = 'and'): string {
  const last = `${items[items.length - 1]}`;
  return items.length === 1 ? last : `${items.slice(0, -1).join(', ')} ${joint} ${last}`;
}

export const plural = (noun: string, count: number) => (count === 1 ? noun : `${noun}s`);
export const counted = (count: number, noun: string) => `${count} ${plural(noun, count)}`;
export const be = (count: number) => (count === 1 ? 'is' : 'are');
export const it = (count: number) => (count === 1 ? 'it' : 'them');

/** "move 9", "moves 9 and 13", "moves 5 to 8". */
export function movesText(moves: readonly number[], names: Names, joint: Joint = 'and'): string {
  const run = runOf(moves);
  if (run) return `moves ${run[0]} to ${run[1]}`;
  if (moves.length > (names.isBrief ? 3 : MOST_MOVES_LISTED)) return 'the marked moves';
  return `${plural('move', joint === 'or' ? 1 : moves.length)} ${list(moves, joint)}`;
}

/** A wall is broken, and a tile is used up. */
export function verbFor(cells: readonly Cell[], names: Names) {
  return names.thingOn(cells) === 'wall'
    ? { use: 'break', using: 'breaking', useIt: `break ${it(cells.length)}` }
    : { use: 'use up', using: 'using up', useIt: `use ${it(cells.length)} up` };
}
