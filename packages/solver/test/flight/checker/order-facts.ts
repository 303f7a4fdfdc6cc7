import { closedGates, legalMoves, routeOf } from '@arrow-exodus/core';
import { pairOf } from './plays';

const same = (a, b) => `${a}` === `${b}`;
const has = (cells, cell) => cells.some((each) => same(each, cell));
const signAt = ({ terrain }, [x, y]) => terrain[y][x];
const usesUp = (move, cell) => signAt(move.from, cell) !== signAt(move.state, cell);
const cellsOn = ({ path }) => path.map(({ at }) => at);
const gateAt = (level, cell) => level.gates?.findIndex(({ at }) => same(at, cell)) ?? -1;
const roves = (level, arrow) => level.arrows[arrow].steps || level.arrows[arrow].slide;

/** Whether a stepper or slider has got beyond a cell of its route, or any other arrow has left. */
function isBeyond({ level, state }, later, arrow, past) {
  if (!later.arrows[arrow]) return true;
  if (!roves(level, arrow)) return false;
  // Walls and gates are lifted, so that what is left of a route measures how far along it is.
  const bare = {
    ...level,
    gates: [],
    terrain: level.terrain.map((row) => row.replaceAll('%', '.')),
  };
  const ahead = (from) =>
    cellsOn(routeOf(bare, arrow, { state: { ...from, terrain: bare.terrain } }));
  const route = ahead(state);
  const allowed = past ? route.findLastIndex((cell) => same(cell, past)) + 1 : 0;
  return route.length - ahead(later).length > allowed;
}

/** Whether the move takes `cell` from an arrow that still has it ahead. */
function takes(move, { arrow, cell, key }, level) {
  if (move.fired.includes(arrow) || !move.from.arrows[arrow]) return false;
  if (key === undefined) return usesUp(move, cell);
  if (!move.fired.includes(key) || move.state.arrows[key]) return false;
  return (
    !roves(level, arrow) ||
    has(cellsOn(routeOf({ ...level, gates: [] }, arrow, { state: move.from })), cell)
  );
}

const ENDS = { stone: 'stone', parked: 'stone', endless: 'endless', shutter: 'gate', gate: 'gate' };
const stops = (routes, level, arrow) =>
  routes.some(({ blocker }) => pairOf(level, arrow).includes(blocker?.arrow));

/** Whether a flight takes one of these routes, for as far as that is drawn. */
function isAlong(routes, flight) {
  return routes.some(({ from, path, used = [], blocker }) => {
    const flown = blocker ? flight.path.slice(0, path.length) : flight.path;
    const spent = flight.used?.filter((cell) => has(cellsOn({ path }), cell)) ?? [];
    return JSON.stringify([from, path, used]) === JSON.stringify([flight.from, flown, spent]);
  });
}

/** By fact, whether a step is true of every play. Those that show a move to lose also dismiss it. */
export const ORDER_FACTS = {
  stuck: (_, { level, state }) => legalMoves(level, state).length === 0,

  gone: ({ cells, marks }, { level, state }) =>
    cells.every(
      (cell) =>
        signAt(level, cell) !== '.' &&
        signAt(state, cell) === '.' &&
        has(marks.routes.flatMap(cellsOn), cell),
    ),

  fallen: ({ cells }, { level, state, plays }) =>
    [state, ...plays.moves().map((move) => move.state)].every((each) =>
      cells.every(
        (cell) =>
          level.gates[gateAt(level, cell)].shuts && closedGates(level, each)[gateAt(level, cell)],
      ),
    ),

  'no-way': ({ arrow, end, marks }, { plays }) =>
    plays.exitsOf(arrow).length === 0 &&
    (!ENDS[end] || marks.routes.every(({ blocker }) => blocker.kind === ENDS[end])),

  needs: ({ arrow, cells }, { plays }) =>
    plays.exitsOf(arrow).every((move) => cells.some((cell) => usesUp(move, cell))),

  'too-few': ({ arrows, cells }, scene) =>
    cells.length < new Set(arrows.map((arrow) => pairOf(scene.level, arrow)[0])).size &&
    arrows.every((arrow) => ORDER_FACTS.needs({ arrow, cells }, scene)),

  kept: ({ kept }, { level, plays }) =>
    kept.every(
      (each) =>
        (each.key !== undefined ||
          plays.exitsOf(each.arrow).every((move) => usesUp(move, each.cell))) &&
        plays.dismiss(
          plays.moves().filter((move) => takes(move, each, level)),
          [each.arrow],
        ),
    ),

  barred({ arrow, marks }, { level, plays }) {
    const trace = ({ from, path, used }) =>
      roves(level, arrow) ? path.slice(-1) : [from, path, used];
    const barred = marks.routes.map((route) => JSON.stringify(trace(route)));
    const isBarred = (flight) => barred.includes(JSON.stringify(trace(flight)));
    return (
      barred.length > 0 && !plays.exitsOf(arrow).some(({ flights }) => flights.every(isBarred))
    );
  },

  waits({ arrow, cause, others, cells, past, isPartial, marks }, scene) {
    const { level, plays, steps } = scene;
    const pastOf = (other) =>
      steps.find((step) => step.fact === 'waits' && step.arrow === other)?.past;
    const isShown = {
      'in-way': () => others.every((other) => stops(marks.routes, level, other)),
      gate: () =>
        cells.every((cell) => marks.routes.some(({ blocker }) => same(blocker?.at, cell))),
      'last-key': () => cells.every((cell) => level.gates[gateAt(level, cell)].shuts),
    }[cause];
    return (
      (isShown?.() ?? true) &&
      plays
        .movesOf(arrow)
        .filter(
          ({ flights }) => !isPartial || flights.every((flight) => isAlong(marks.routes, flight)),
        )
        .filter((move) => isBeyond(scene, move.state, arrow, past))
        .every((move) => others.some((other) => isBeyond(scene, move.from, other, pastOf(other))))
    );
  },

  locked({ arrow, needs, most, others }, { level, state }) {
    const held = [arrow, ...others].flatMap((each) => pairOf(level, each));
    const lock = Math.max(...pairOf(level, arrow).map((each) => level.arrows[each].lock ?? 0));
    const free = state.arrows.filter((pose, i) => pose && !held.includes(i));
    return needs === lock - state.cleared && most === free.length && most < needs;
  },

  'none-first': ({ arrows }, { plays }) =>
    arrows.every((arrow) => plays.exitsOf(arrow).length === 0),
};
