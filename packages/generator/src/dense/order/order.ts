import { ARROWS_PER_STEP, type Steps } from '../steps';
import { moveOf, type Plan } from './plan';
import type { Precedence } from './table';
import { Table } from './table';
import { type Lure, type Trace, Tracer } from './tracer';

/** Who must leave before whom in a plan that can be won. */
export interface Order extends Precedence {
  /** A winning line, in rounds. */
  readonly waves: readonly (readonly number[])[];
  /** The lures that some game meets. Each loses it. */
  readonly traps: readonly Lure[];
}

/** Nothing if the plan cannot be won, or if it might be lost in a way that has no plain proof. */
export function* orderOf(plan: Plan): Steps<Order | undefined> {
  const found = yield* precedenceOf(plan);
  if (!found) return undefined;
  const { precedence, lures, needed } = found;
  const waves = yield* wavesOf(precedence);
  if (waves.flat().length < precedence.moves.length) return undefined;

  const traps: Lure[] = [];
  for (const [victim, itsLures] of byVictim(lures)) {
    // If any game meets a lure, so does the one that makes every move it can but the victim's.
    const table = new Table(precedence);
    yield* table.rounds(victim);
    traps.push(...itsLures.filter((lure) => table.offers(lure)));
  }
  const isProved = traps.every(({ cell, isSure }) => isSure && needed.has(cell));
  return isProved ? { ...precedence, waves, traps } : undefined;
}

function* wavesOf(precedence: Precedence): Steps<number[][]> {
  const table = new Table(precedence);
  yield* table.rounds();
  return table.played;
}

function byVictim(lures: readonly Lure[]): Map<number, Lure[]> {
  const groups = new Map<number, Lure[]>();
  for (const lure of lures) groups.set(lure.victim, [...(groups.get(lure.victim) ?? []), lure]);
  return groups;
}

function* precedenceOf(plan: Plan) {
  const { bodies, gates } = plan;
  const tracer = new Tracer(plan);
  const waits = bodies.map((): number[] => []);
  const lures: Lure[] = [];
  const needed = new Set<number>();
  const shutOut: [cell: number, holder: number, victim: number][] = [];
  for (let arrow = 0; arrow < bodies.length; arrow++) {
    if (arrow % ARROWS_PER_STEP === ARROWS_PER_STEP - 1) yield;
    const trace = tracer.trace(arrow);
    if (!trace || !reachesItsTiles(plan, arrow, trace)) return undefined;
    const move = moveOf(plan, arrow);
    waits[move] = move === arrow ? trace.waits : waits[move].concat(trace.waits);
    lures.push(...trace.lures);
    for (const cell of trace.needs) needed.add(cell);
    for (const [cell, { holder, shuts }] of gates) {
      const isShutOut = shuts && moveOf(plan, holder) !== move && trace.cells.includes(cell);
      if (isShutOut) shutOut.push([cell, moveOf(plan, holder), move]);
    }
  }
  // A shutter's key can leave as soon as its own route is clear, and must wait all the same.
  const ownWaits = [...waits];
  for (const [cell, move, victim] of shutOut) {
    lures.push({ cell, move, victim, waits: ownWaits[move], isSure: true });
    needed.add(cell);
    waits[move] = [...waits[move], victim];
  }

  const followers = bodies.map((): number[] => []);
  for (const [move, earlier] of waits.entries()) {
    if (move % ARROWS_PER_STEP === ARROWS_PER_STEP - 1) yield;
    for (const each of earlier) followers[each].push(move);
  }
  const moves = [...bodies.keys()].filter((arrow) => moveOf(plan, arrow) === arrow);
  const precedence: Precedence = { bodies, moves, waits, followers };
  return { precedence, lures, needed };
}

/** A newer part may have turned an arrow away from a tile that others count on it to use up. */
function reachesItsTiles({ users }: Plan, arrow: number, { cells }: Trace): boolean {
  for (const [cell, user] of users) if (user === arrow && !cells.includes(cell)) return false;
  return true;
}

/** The moves that every winning line makes before this one, locks aside. */
export function forerunnersOf({ waits }: Precedence, move: number): Set<number> {
  const found = new Set(waits[move]);
  for (const each of found) for (const earlier of waits[each]) found.add(earlier);
  return found;
}
