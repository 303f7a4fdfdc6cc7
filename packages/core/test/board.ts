import { initialState, parseLevel, tap } from '../src';

const HEADS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };

/**
 * Level JSON from a drawing with `^>v<` on terrain. Spaces and line breaks separate its rows.
 * Arrows count in reading order, and `extras` adds fields to them by index.
 */
export function drawn(drawing, extras = {}) {
  const rows = drawing.trim().split(/\s+/);
  const heads = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => (sign in HEADS ? [{ at: [x, y], dir: HEADS[sign] }] : [])),
  );
  return {
    terrain: rows.map((row) => row.replace(/[\^>v<]/g, '.')),
    arrows: heads.map((head, i) => ({ ...head, ...extras[i] })),
  };
}

export const board = (drawing, extras) => parseLevel(drawn(drawing, extras));

/** Cells from text such as `1,0 2,0`. */
export const cells = (text) => text.split(' ').map((cell) => cell.split(',').map(Number));

/** Makes the taps in turn, and gives the result of the last. */
export function lastTap(level, ...moves) {
  return moves.reduce(({ state }, move) => tap(level, state, move), { state: initialState(level) });
}

/** A flight in short, such as `1,0 2,0 pit`. */
export const told = ({ path, end }) => [...path.map(({ at }) => at), end].join(' ');
