// Counterfactual explanation: what did the losing move take away, and who needed it?
//
// A proof speaks only of the position that is lost. To link it to the move, this lists what the move
// changed for the arrows that the proof names. Where it changed several things, each is given back
// in turn, and the one to blame is the first without which nothing can be proved.
//
//         v          The down arrow breaks the wall. The other had a way out through that wall, and
//     > . % #        with the wall put back it is no longer stranded.
//
// That picks the likeliest cause, but proves no need: a move can lose in two ways at once, and a win
// may have sent the arrow another way. So an arrow is said to need a wall, tile or shutter only if
// each of its ways out does or too few others are left, and a move only if every other choice is
// proved to lose.
import {
  type Cell,
  type Flight,
  type FlightLevel,
  type FlightState,
  legalMoves,
  routeOf,
  tap,
} from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { compileLevel } from '../../compile/compiled-level';
import { isTile, membersOf } from '../../compile/model';
import { LossProver } from '../prove/loss-prover';
import type { OpenPath } from '../prove/open-routes';
import type { LastMove, ReasonData } from '../reason';
import type { Spent, StepData } from '../step';
import { BoardView, distinct, isSameCell } from './board-view';
import type { Outline } from './outline';

/** One thing that the move took away. */
interface Cost {
  readonly what: Spent;
  readonly cells: readonly Cell[];
  /** The pieces that had a use for it, in the model of the position before the move. */
  readonly users: readonly number[];
  /** Whether it is proved that one of them could not do without it. */
  readonly isNeeded?: boolean;
  /** How they would have used it. */
  readonly routes: readonly Flight[];
  readonly others?: readonly number[];
  /** The lost position with this thing given back, where that can be written as a position. */
  readonly undone?: { readonly level: FlightLevel; readonly state: FlightState };
}

/** The move, and the positions on both sides of it. */
interface Context {
  readonly before: BoardView;
  readonly after: BoardView;
  readonly flights: readonly Flight[];
  /** The piece that moved, and the others that the reason names, in the model of `before`. */
  readonly mover: number;
  readonly named: readonly number[];
  readonly reason: ReasonData;
  readonly steps: readonly StepData[];
}

/** What a move can take away. Those whose checks are the strictest come first. */
const COSTS = [blockedPlace, takenBeat, lostClearer, usedTiles, lostKey, lostSpareMoves];

/** The step that opens a reason: what `move` took away from the arrows that the reason names. */
export function losingMoveStep(
  { before: state, move }: LastMove,
  reason: ReasonData,
  outline: Outline,
  after: BoardView,
): StepData | undefined {
  const before = viewOf(after.level, state);
  if (!before) return undefined;
  const { movers } = before.routes;
  const mover = movers.find((piece) => before.arrowsOf(piece).includes(move)) as number;
  const isNamed = new Set(reason.arrows);
  const context: Context = {
    before,
    after,
    flights: tap(after.level, state, move).flights,
    mover,
    named: movers.filter((piece) => piece !== mover && isNamed.has(before.arrowOf(piece))),
    reason,
    steps: [...outline.groups.flatMap(({ steps }) => steps), outline.conclusion],
  };
  const { what, cells, users, routes, others = [], isNeeded = false } = costToBlame(context);
  const marks = before.marks(users, cells, routes);
  const used = cellsUsedBy(context.flights);
  return {
    fact: 'spent',
    what,
    arrow: move,
    move: state.moves + 1,
    cells,
    arrows: users.map(before.arrowOf),
    others,
    isNeeded,
    marks: {
      ...marks,
      arrows: distinct([...marks.arrows, ...others]),
      gone: cells.filter((cell) => includes(used, cell)),
      ghost: { flights: context.flights, cells: used },
    },
  };
}

function costToBlame(context: Context): Cost {
  const { reason, flights, before } = context;
  const costs = COSTS.flatMap((costOf) => costOf(context) ?? []);
  const felt = costs.filter(({ users }) => users.length > 0);
  const isToBlame = ({ undone }: Cost) => !undone || !isProvedLost(undone.level, undone.state);
  // If beats play no part, a lone cost is the likeliest to have made the difference.
  const isAboutBeats = 'movesLeft' in reason;
  if (felt.length === 1 && !isAboutBeats) return felt[0];
  const blamed = felt.find(isToBlame) ?? (isAboutBeats ? undefined : felt[0]);
  if (blamed) return blamed;

  // No arrow can be singled out, so the step says only what the move did.
  const byNobody = { users: [], routes: [] };
  const others = lateSpinnersOf(reason, before.level);
  const beat: Cost = { what: 'beat', cells: [], others, ...byNobody };
  if (isAboutBeats) return beat;
  const place: Cost = { what: 'place', cells: flights.map(({ from }) => from.at), ...byNobody };
  return costs[0] ?? (before.model.hasSpinners ? beat : place);
}

/** The walls and one-use tiles that the move used up, and who had a way out through one. */
function usedTiles(context: Context): Cost | undefined {
  const { before, after, flights, named, reason } = context;
  const used = cellsUsedBy(flights);
  if (used.length === 0) return undefined;
  const cellsUsedOn = ({ set }: OpenPath) =>
    set
      .filter((bit) => isTile(before.model, bit))
      .map(before.cellOf)
      .filter((cell) => includes(used, cell));
  const { paths, ...need } = whoHadExits(named, (p) => cellsUsedOn(p).length > 0, before);
  const cells = paths.length > 0 ? distinct(paths.flatMap(cellsUsedOn)) : used;
  // Arrows that outnumber the walls which are left needed this one between them.
  const shared = [...used, ...reason.walls];
  const usesShared = ({ set }: OpenPath) =>
    set.some((bit) => isTile(before.model, bit) && includes(shared, before.cellOf(bit)));
  const rivals =
    need.users.length > 0
      ? named.filter((piece) => before.routes.exits[piece].every(usesShared))
      : [];
  return {
    what: cells.every((cell) => before.isWall(cell)) ? 'wall' : 'tile',
    cells,
    ...need,
    isNeeded: need.isNeeded || rivals.length > reason.walls.length,
    undone: { level: after.level, state: { ...after.state, terrain: before.state.terrain } },
  };
}

/** The shutters to which the arrow took a key with it, and who had a way out through one. */
function lostKey({ before, after, mover, named, steps }: Context): Cost | undefined {
  const { level, model } = before;
  const fired = before.arrowsOf(mover);
  const labels = fired.flatMap((arrow) => level.arrows[arrow].key ?? []);
  const gates = level.gates ?? [];
  const shutters = gates.filter(({ key, shuts }) => shuts && labels.includes(key));
  if (shutters.length === 0 || after.state.arrows[fired[0]]) return undefined;

  const isShutter = (cell: Cell) => shutters.some(({ at }) => isSameCell(at, cell));
  // Several arrows may pass the shutter. The steps say which of them has no choice.
  const owners = steps
    .flatMap((step) => (step.fact === 'kept' ? step.kept : []))
    .filter(({ cell }) => isShutter(cell))
    .map(({ arrow }) => arrow);
  const suspects = named.filter(
    (piece) => !owners.length || owners.includes(before.arrowOf(piece)),
  );
  const needsKey = ({ set }: OpenPath) => set.some((bit) => membersOf(model, bit).includes(mover));
  const { users, routes, isNeeded } = whoHadExits(suspects, needsKey, before);
  const passed = routes.flatMap(({ path }) => path.map(({ at }) => at)).filter(isShutter);
  const blamed = shutters.filter(({ at }) => passed.length === 0 || includes(passed, at));
  return {
    what: 'key',
    cells: blamed.map(({ at }) => at),
    users: passed.length > 0 ? users : [],
    routes: passed.length > 0 ? routes : [],
    isNeeded: isNeeded && passed.length > 0,
    others: [...level.arrows.keys()].filter(
      (arrow) =>
        after.state.arrows[arrow] && blamed.some(({ key }) => key === level.arrows[arrow].key),
    ),
    undone: {
      level: { ...level, gates: gates.filter((gate) => !shutters.includes(gate)) },
      state: after.state,
    },
  };
}

/** The cell on which a stepper or slider came to rest, and who the steps show stopped by it there. */
function blockedPlace({ before, after, mover, named, reason, steps }: Context): Cost | undefined {
  const moved = before.arrowOf(mover);
  const pose = after.state.arrows[moved];
  if (!pose) return undefined;
  const isStopped = ({ blocker }: Flight) => blocker?.kind === 'arrow' && blocker.arrow === moved;
  const wasStopped = ({ arrow, from: { dir } }: Flight) =>
    isStopped(routeOf(before.level, arrow, { state: before.state, dir, among: [moved] }));
  const stopped = steps.flatMap(({ marks }) => marks.routes).filter(isStopped);
  const newly = stopped.filter((route) => !wasStopped(route));
  // To move along a lane that it blocked already costs time and nothing else.
  const routes = newly.length > 0 || 'movesLeft' in reason ? newly : stopped;
  const users = named.filter((piece) =>
    routes.some(({ arrow }) => before.arrowsOf(piece).includes(arrow)),
  );
  return { what: 'place', cells: [pose.at], users, routes, others: [moved] };
}

/** The tiles that the arrow could have used up by another path, and who needs one of them gone. */
function lostClearer({ before, after, mover, named, steps }: Context): Cost | undefined {
  if (after.state.arrows[before.arrowOf(mover)]) return undefined;
  const awaited = steps.flatMap((step) =>
    step.fact === 'barred' && step.cause === 'stays' ? step.cells : [],
  );
  const tiles = distinct(before.routes.exits[mover].flatMap(({ set }) => set)).filter(
    (bit) => isTile(before.model, bit) && includes(awaited, before.cellOf(bit)),
  );
  const hasOne = (bits: readonly number[]) => bits.some((bit) => tiles.includes(bit));
  const need = whoHadExits(named, ({ clear }) => hasOne(clear), before);
  if (need.users.length === 0) return undefined;
  const own = whoHadExits([mover], ({ set }) => hasOne(set), before).routes;
  return {
    what: 'clearer',
    cells: tiles.map(before.cellOf),
    ...need,
    routes: [...need.routes, ...own],
  };
}

/** The move itself, if every other choice is proved to lose, except those of arrows in the reason. */
function takenBeat({ before, mover, named, reason }: Context): Cost | undefined {
  if (!('movesLeft' in reason)) return undefined;
  const { level, state } = before;
  const choices = legalMoves(level, state)
    .filter((arrow) => !before.arrowsOf(mover).includes(arrow))
    .map((arrow) => tap(level, state, arrow))
    .filter((choice) => !isProvedLost(level, choice.state));
  const routes = choices.flatMap(({ flights }) => flights);
  const users = named.filter((piece) => routes.some((f) => f.arrow === before.arrowOf(piece)));
  if (users.length < choices.length) return undefined;
  const others = lateSpinnersOf(reason, level);
  return { what: 'beat', cells: [], users, routes, others, isNeeded: users.length > 0 };
}

/** The stops that steppers and sliders can no longer make, each of which would have passed a move. */
function lostSpareMoves({ before, after, named, reason }: Context): Cost | undefined {
  if (!('movesLeft' in reason)) return undefined;
  const keyOf = ({ arrow, at }: { arrow: number; at: Cell }) => `${arrow} ${at}`;
  const remaining = new Set(after.model.pieces.map(keyOf));
  const lost = before.model.pieces.filter((stop) => !stop.starts && !remaining.has(keyOf(stop)));
  const cells = distinct(lost.map(({ at }) => at));
  const spinners = lateSpinnersOf(reason, before.level);
  const users = named.filter((piece) => spinners.includes(before.arrowOf(piece)));
  return cells.length > 0 ? { what: 'spare-move', cells, users, routes: [] } : undefined;
}

/** Those of `pieces` that had an exit which passes `test`, with those exits. */
function whoHadExits(
  pieces: readonly number[],
  test: (path: OpenPath) => boolean,
  before: BoardView,
) {
  const exitsOf = (piece: number) => before.routes.exits[piece].filter(test);
  const users = pieces.filter((piece) => exitsOf(piece).length > 0);
  const routes = users.flatMap((piece) => before.flightsByHeading(piece, exitsOf(piece)));
  const isNeeded = users.some((piece) => before.routes.exits[piece].every(test));
  return { users, routes, isNeeded, paths: users.flatMap(exitsOf) };
}

/** The walls that these flights break, and the one-use tiles that they use up. */
function cellsUsedBy(flights: readonly Flight[]): Cell[] {
  return distinct(
    flights.flatMap(({ end, path, used = [] }) =>
      end === 'broke' ? [...used, path[path.length - 1].at] : used,
    ),
  );
}

/** The spinners that an argument from beats leaves without a move. */
function lateSpinnersOf(reason: ReasonData, level: FlightLevel): number[] {
  if (!('movesLeft' in reason)) return [];
  const rivals = reason.kind === 'crowded-beats' ? reason.rivals : reason.arrows.slice(0, 1);
  return rivals.filter((arrow) => level.arrows[arrow].spin);
}

function viewOf(level: FlightLevel, state: FlightState): BoardView | undefined {
  const compiled = runSync(compileLevel(level, state));
  return compiled && new BoardView(compiled);
}

/** Whether some argument shows a position to be lost. */
export function isProvedLost(level: FlightLevel, state: FlightState): boolean {
  const view = viewOf(level, state);
  return !!view && new LossProver(view.model).prove(view.position, Infinity) !== undefined;
}

const includes = (cells: readonly Cell[], cell: Cell) => cells.some((c) => isSameCell(c, cell));
