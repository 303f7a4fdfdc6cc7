import { type FlightLevel, initialState, tap, type Variant } from '@arrow-exodus/core';
import { analyze, type FlightMeasures, whyDead } from '@arrow-exodus/solver';
import { extrasFor } from '../gates/gates';
import { missesOf } from '../gates/misses';
import type { Sampled } from './order/effort';
import type { Order } from './order/order';
import type { Plan } from './order/plan';
import { Table } from './order/table';
import type { Lure } from './order/tracer';
import type { Ordered } from './parts/install';
import type { DenseRequest } from './request';
import type { DenseLevel, DenseMiss, DenseTrap } from './results';
import type { Reading } from './steer';
import { ARROWS_PER_STEP, type Steps } from './steps';
import { toLevel, type Written } from './to-level';

/** A level with the solver's word on it. */
export interface Proved {
  readonly made: DenseLevel<FlightMeasures | undefined>;
  readonly misses: DenseMiss[];
}

/** A position costs in step with its arrows, and exact measures are a bonus here. */
const POSITIONS_BY_ARROWS = 200_000;
/** The most arrows that a reason may name. */
const SHORT = 5;

export function isHarmless(_plan: Plan, _variant: Variant | undefined): boolean {
  return false;
}

/** Holds a board to its request, on the solver's measures where it has them. */
export function* prove(
  attempt: Ordered & { reading: Reading; effort: Sampled },
  request: DenseRequest,
): Steps<Proved> {
  const { plan, order, reading, effort } = attempt;
  const { gates, leastCells } = request;
  const written = toLevel(plan, request.variant);
  const { level, moveName } = written;
  yield;
  const budget = Math.ceil(POSITIONS_BY_ARROWS / level.arrows.length);
  const answer = analyze(level, { ...extrasFor(gates), budget });
  if (answer.verdict === 'unsolvable') throw new Error('a dense board came out unsolvable: a bug');
  const analysis = answer.solvable ? answer : undefined;
  yield;

  const misses: DenseMiss[] = missesOf(level, { searchEffort: effort, ...analysis }, gates);
  const traps: DenseTrap[] = [];
  for (const lure of new Map(order.traps.map((each) => [each.move, each])).values()) {
    const trap = yield* explained(lure, order, written);
    if (trap) traps.push(trap);
  }
  if (traps.length !== request.traps) {
    const message = `${traps.length} traps could be set and explained, not ${request.traps}`;
    misses.push({ gate: 'traps', message, found: traps.length });
  }
  if (reading.covered < leastCells) {
    const message = `the nearest board covers ${reading.covered} cells, not ${leastCells}; more waves or a wider range of lengths cover more`;
    misses.push({ gate: 'fill', message, found: reading.covered / plan.shape.area });
  }
  const made = {
    level,
    witness: order.waves.flat().map(moveName),
    analysis,
    estimate: { searchEffort: effort },
    fill: reading.covered / plan.shape.area,
    traps: traps.sort((a, b) => a.moves.length - b.moves.length),
  };
  return { made, misses };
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
  const reason = state && whyDead(written.level, state);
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
