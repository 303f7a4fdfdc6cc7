import { initialState, isWon, legalMoves, tap } from '@arrow-exodus/core';

// Players written on core alone. The generator knows none of them, and the bake screens for only
// two ideas: leaving the most legal moves, and sparing walls while looking ahead.

function optionsIn(level, state, last) {
  const [width, height] = [level.terrain[0].length, level.terrain.length];
  return legalMoves(level, state).map((move) => {
    const { state: next, flights } = tap(level, state, move);
    const [x, y] = flights[0].from.at;
    return {
      move,
      next,
      x,
      y,
      arrow: level.arrows[move],
      heading: ['up', 'right', 'down', 'left'].indexOf(flights[0].from.dir),
      length: flights[0].path.length,
      breaks: flights.some(({ end }) => end === 'broke'),
      fromEdge: Math.min(x, y, width - 1 - x, height - 1 - y),
      fromLast: last ? Math.abs(x - last.x) + Math.abs(y - last.y) : 0,
      wasLegal: last?.legal.includes(move) ?? false,
      frees: legalMoves(level, next).length,
    };
  });
}

const SCORES = {
  index: ({ move }) => move,
  'reading order': ({ x, y }) => y * 100 + x,
  'column order': ({ x, y }) => x * 100 + y,
  heading: ({ heading }) => heading,
  'route length': ({ length }) => length,
  'breaks a wall': ({ breaks }) => Number(breaks),
  'distance from the edge': ({ fromEdge }) => fromEdge,
  'distance from the last tap': ({ fromLast }) => fromLast,
  'was legal a move ago': ({ wasLegal }) => Number(wasLegal),
  'legal moves left': ({ frees }) => frees,
  'is a spinner': ({ arrow }) => Number(Boolean(arrow.spin)),
  'is a twin': ({ arrow }) => Number(Boolean(arrow.twin)),
  'is a stepper': ({ arrow }) => Number(Boolean(arrow.steps)),
  lock: ({ arrow }) => arrow.lock ?? 0,
  'tail length': ({ arrow }) => arrow.tail?.length ?? 0,
};

/** Every score above, taken lowest first and highest first. */
export const FIXED_RULES = Object.entries(SCORES).flatMap(([name, score]) => [
  { name: `lowest: ${name}`, score },
  { name: `highest: ${name}`, score: (option) => -score(option) },
]);

function lasts(level, state, moves) {
  if (moves === 0 || isWon(state)) return true;
  return legalMoves(level, state).some((move) =>
    lasts(level, tap(level, state, move).state, moves - 1),
  );
}

/** Plays by lowest score, among the moves that leave `lookahead` more to make. */
export function wins(level, score, lookahead = 0) {
  let state = initialState(level);
  let last = null;
  while (!isWon(state)) {
    const options = optionsIn(level, state, last);
    const [choice] = options
      .filter(({ next }) => lasts(level, next, lookahead))
      .sort((a, b) => score(a) - score(b));
    if (!choice) return false;
    last = { ...choice, legal: options.map(({ move }) => move) };
    state = choice.next;
  }
  return true;
}
