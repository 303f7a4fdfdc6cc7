import { type FlightLevel, mechanicsOf, type Variant } from '@arrow-exodus/core';
import {
  analyzeAsync,
  estimateAsync,
  type FlightMeasures,
  findTrapAsync,
  solveAsync,
  type TrapFinding,
} from '@arrow-exodus/solver';
import { missesOf } from '../requirements/misses';
import { extrasFor } from '../requirements/requirements';
import { explainTraps } from './explain';
import type { Plan } from './order/plan';
import type { Ordered } from './parts/install';
import { MOVERS } from './parts/part-list';
import type { DenseRequest } from './request';
import type { DenseLevel, DenseMiss } from './results';
import type { Reading } from './steer';
import { asking, type Steps } from './steps';
import { toLevel } from './to-level';

/** A level with the solver's word on it. */
export interface Proved {
  readonly made: DenseLevel<FlightMeasures | undefined>;
  readonly misses: DenseMiss[];
}

/** A position costs in step with its arrows, and exact measures are a bonus here. */
const POSITIONS_BY_ARROWS = 200_000;
/** As many as `verify` plays, so that the two agree on a band. */
const GAMES = 100;
/** A proof passes a position for each move. One that needs many more seldom ends at all. */
const PROOF_POSITIONS = { least: 20_000, perArrow: 20 };

function proofBudget({ arrows }: FlightLevel): number {
  return PROOF_POSITIONS.least + PROOF_POSITIONS.perArrow * arrows.length;
}

function trapIn(level: FlightLevel): Steps<TrapFinding> {
  return asking((signal) => findTrapAsync(level, { budget: proofBudget(level), signal }));
}

export function* isHarmless(plan: Plan, variant: Variant | undefined): Steps<boolean> {
  const { level } = yield* toLevel(plan, variant);
  return (yield* trapIn(level)).losable === false;
}

/** Holds a board to its request, on the solver's word alone. */
export function* prove(
  { plan, order, reading }: Ordered & { reading: Reading },
  request: DenseRequest,
): Steps<Proved> {
  const { gates, leastCells } = request;
  const written = yield* toLevel(plan, request.variant);
  const { level, moveName } = written;
  yield;
  const trap = yield* trapIn(level);
  if (trap.verdict === 'unsolvable') throw new Error('a dense board came out unsolvable: a bug');
  const measures = yield* measuresOf(level, request);
  const traps = yield* explainTraps(order, written);

  const findings = { ...measures.estimate, ...measures.analysis, trap };
  const misses: DenseMiss[] = missesOf(level, findings, gates);
  if (traps.length !== request.traps) {
    const message = `${traps.length} traps could be set and explained, not ${request.traps}`;
    misses.push({ gate: 'traps', message, found: traps.length });
  } else if (traps.length === 0 && trap.losable !== false) {
    misses.push({ gate: 'traps', message: 'the board could not be proved free of traps' });
  }
  const fill = reading.covered / plan.shape.area;
  if (reading.covered < leastCells) {
    const message = `the nearest board covers ${reading.covered} cells, not ${leastCells}; more waves or a wider range of lengths cover more`;
    misses.push({ gate: 'fill', message, found: fill });
  }
  const witness = (yield* lineWithMovers(level)) ?? order.waves.flat().map(moveName);
  return { made: { level, witness, ...measures, fill, traps }, misses };
}

/** A plan takes a mover for a plain arrow, so its own line would not win. */
function* lineWithMovers(level: FlightLevel): Steps<number[] | undefined> {
  if (!mechanicsOf(level).some((mechanic) => MOVERS.includes(mechanic))) return undefined;
  // Its proof of being harmless began with this search, so it ends.
  const solution = yield* asking((signal) => solveAsync(level, { signal }));
  return solution.solvable ? solution.moves : undefined;
}

function* measuresOf(level: FlightLevel, { gates }: DenseRequest) {
  const budget = Math.ceil(POSITIONS_BY_ARROWS / level.arrows.length);
  const exact = yield* asking((signal) =>
    analyzeAsync(level, { ...extrasFor(gates), budget, signal }),
  );
  const sampled = yield* asking((signal) =>
    estimateAsync(level, { budget: GAMES * proofBudget(level), games: GAMES, signal }),
  );
  return {
    analysis: exact.solvable ? exact : undefined,
    estimate: sampled.solvable ? sampled : undefined,
  };
}
