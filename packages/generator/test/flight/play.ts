import { initialState, isWon, legalMoves, tap } from '@arrow-exodus/core';

/** Plays a witness by core's rules: whether it wins, and the legal moves at each step. */
export function play({ level, witness }) {
  let state = initialState(level);
  const widths = [];
  for (const move of witness) {
    const legal = legalMoves(level, state);
    if (!legal.includes(move)) return { wins: false, widths };
    widths.push(legal.length);
    state = tap(level, state, move).state;
  }
  return { wins: isWon(state), widths };
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export function rimOf(terrain) {
  const sides = terrain.slice(1, -1).map((row) => row[0] + row.at(-1));
  return [terrain[0], terrain.at(-1), ...sides].join('');
}
