import {
  type Flight,
  type FlightLevel,
  type FlightState,
  isWon,
  legalMoves,
  tap,
} from '@arrow-exodus/core';

/** Rates a move by its flights: one, or two for twins with the lower index first. */
type Score = (flights: readonly Flight[], level: FlightLevel) => number;

/** To a bot, using up a tile is breaking a wall. */
const breaksWall = (flights: readonly Flight[]) =>
  flights.some(({ end, used }) => end === 'broke' || used);

const SCORES = {
  peel: ([{ from }], { terrain }) => {
    const [x, y] = from.at;
    return Math.min(x, y, terrain[0].length - 1 - x, terrain.length - 1 - y);
  },
  shortest: ([{ path }]) => path.length,
  scan: () => 0,
  thrifty: (flights) => Number(breaksWall(flights)),
  spinnersFirst: (flights, { arrows }) =>
    Number(breaksWall(flights)) + (arrows[flights[0].arrow].spin ? 0 : 2),
} satisfies Record<string, Score>;

/** Whether each bot wins. */
export type BotResults = Record<keyof typeof SCORES, boolean>;

export function playBots(level: FlightLevel, start: FlightState): BotResults {
  const results = Object.entries(SCORES).map(([bot, score]) => [bot, wins(level, start, score)]);
  return Object.fromEntries(results);
}

function wins(level: FlightLevel, start: FlightState, score: Score): boolean {
  let state = start;
  for (;;) {
    const choices = legalMoves(level, state).map((move) => {
      const { flights, state: after } = tap(level, state, move);
      const [x, y] = flights[0].from.at;
      return { after, score: score(flights, level), x, y };
    });
    if (choices.length === 0) return isWon(state);
    choices.sort((a, b) => a.score - b.score || a.y - b.y || a.x - b.x);
    state = choices[0].after;
  }
}
