import { HEX_STEPS, hexRing, initialState, legalMoves, parseLevel, tap } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';

/** Up to `count` snakes, long enough that some wrap round each other for good. */
export function randomDialLevel(seed, { radius = 3, count = 7, longest = 9 } = {}) {
  const random = new Random(seed);
  const taken = new Set();
  const claim = (cell) => hexRing(cell) <= radius && !taken.has(`${cell}`) && taken.add(`${cell}`);
  const pieces = [];
  for (let tries = 0; pieces.length < count && tries < count * 20; tries++) {
    const cells = [[random.below(2 * radius + 1) - radius, random.below(2 * radius + 1) - radius]];
    if (!claim(cells[0])) continue;
    for (let steps = random.below(2 * longest); steps > 0 && cells.length < longest; steps--) {
      const [dq, dr] = HEX_STEPS[random.below(6)];
      const next = [cells.at(-1)[0] + dq, cells.at(-1)[1] + dr];
      if (claim(next)) cells.push(next);
    }
    pieces.push({ cells, dir: random.below(6) });
  }
  return parseLevel({ rules: 'dial', radius, pieces });
}

/** The state after a few random moves. */
export function randomState(level, seed) {
  const random = new Random(seed);
  let state = initialState(level);
  for (let left = random.below(10); left > 0; left--) {
    const moves = legalMoves(level, state);
    if (moves.length > 0) state = tap(level, state, moves[random.below(moves.length)]).state;
  }
  return state;
}
