import { type FlightLevel, initialState, tap } from '@arrow-exodus/core';
import { whyDead } from '@arrow-exodus/solver';
import type { Order } from './order/order';
import { Table } from './order/table';
import type { Lure } from './order/tracer';
import type { DenseTrap } from './results';
import { ARROWS_PER_STEP, type Steps } from './steps';
import type { Written } from './to-level';

/** The most arrows that a reason may name. */
const SHORT = 5;

/** Those of a plan's traps that have a short reason, the earliest first. */
export function* explainTraps(order: Order, written: Written): Steps<DenseTrap[]> {
  const traps: DenseTrap[] = [];
  for (const lure of new Map(order.traps.map((each) => [each.move, each])).values()) {
    const trap = yield* explained(lure, order, written);
    if (trap) traps.push(trap);
  }
  return traps.sort((a, b) => a.moves.length - b.moves.length);
}

/** Falls for a lure by core's rules, and asks the solver why that loses. */
function* explained(lure: Lure, order: Order, written: Written): Steps<DenseTrap | undefined> {
  const all = new Table(order);
  yield* all.rounds(lure.victim);
  const table = new Table(order);
  const line: number[] = [];
  for (const move of all.played.flat()) {
    if (table.offers(lure)) break;
    table.take(table.free.indexOf(move));
    line.push(move);
  }
  const moves = [...line, lure.move].map(written.moveName);
  const state = yield* after(written.level, moves);
  const reason = state && whyDead(written.level, { state });
  if (!reason || reason.arrows.length > SHORT) return undefined;
  return { arrow: written.moveName(lure.move), moves, reason };
}

function* after(level: FlightLevel, moves: readonly number[]) {
  let state = initialState(level);
  for (const [index, move] of moves.entries()) {
    if (index % ARROWS_PER_STEP === 0) yield;
    const result = tap(level, state, move);
    if (result.outcome !== 'moved') return undefined;
    state = result.state;
  }
  return state;
}
