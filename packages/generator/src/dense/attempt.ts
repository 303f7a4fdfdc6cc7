import type { Random } from '../random';
import { distanceFrom } from '../requirements/bands';
import { carve } from './carve/carve';
import type { Manner } from './carve/schedule';
import { AIR } from './mask/shape';
import { sampleEffort } from './order/effort';
import { type Order, orderOf } from './order/order';
import { FLOOR, type Plan, plainPlan, signAt } from './order/plan';
import { install, type Ordered, placesIn } from './parts/install';
import { isHarmless } from './prove';
import type { DenseRequest } from './request';
import { aimIn, type Reading } from './steer';
import type { Steps } from './steps';

/** One board, measured by the generator's own means. */
export interface Attempt extends Ordered {
  readonly reading: Reading;
  /** 0 if it seems to meet the request. */
  readonly shortfall: number;
  /** How far its search effort is from the middle of its band, where 1 is either end. */
  readonly offCentre: number;
}

const FEW_GAMES = 16;
const MOST_GAMES = 256;
/** A long game varies less than a short one, so the sample is sized in moves. */
const MOVES_TO_SAMPLE = 24_000;

/** Builds a board. Nothing if not even one arrow found room. */
export function* attempt(
  request: DenseRequest,
  manner: Manner,
  random: Random,
): Steps<Attempt | undefined> {
  const { shape, gates, variant } = request;
  const packing = yield* carve(shape, request, manner, random);
  if (packing.snakes.length === 0) return undefined;
  const plain = plainPlan(shape, packing.snakes, variant?.twinsPass === true);
  const start = { plan: plain, order: (yield* orderOf(plain)) as Order };
  const brief = { ...request, isHarmless: (plan: Plan) => isHarmless(plan, variant) };
  const { plan, order, absent } = yield* install(start, brief, random);

  const wanted = gates.searchEffort;
  const games = Math.min(MOST_GAMES, Math.ceil(MOVES_TO_SAMPLE / order.moves.length));
  let effort = yield* sampleEffort(order, FEW_GAMES, random);
  if (wanted && games > FEW_GAMES && distanceFrom(wanted, effort) === 0) {
    effort = yield* sampleEffort(order, games, random);
  }
  const reading: Reading = {
    covered: coveredIn(plan),
    arrows: plan.bodies.length,
    waves: order.waves.length,
    freeAtStart: order.waves[0].length,
    searchEffort: effort,
  };
  const shortfalls = (['arrows', 'waves', 'freeAtStart', 'searchEffort'] as const).map((gate) => {
    const distance = distanceFrom(gates[gate], reading[gate]);
    return distance / (distance + reading[gate]);
  });
  shortfalls.push(Math.max(0, 1 - reading.covered / request.leastCells));
  shortfalls.push(absent, request.traps - (placesIn(order) as number));
  const aim = aimIn(wanted, effort);
  const leeway = Math.min(aim - (wanted?.min ?? 0), (wanted?.max ?? 2 * aim) - aim);
  return {
    plan,
    order,
    reading,
    shortfall: shortfalls.reduce((sum, each) => sum + each),
    offCentre: aim === effort ? 0 : Math.abs(effort - aim) / leeway,
  };
}

function coveredIn(plan: Plan): number {
  let covered = plan.bodies.reduce((sum, { cells }) => sum + cells.length, 0);
  plan.shape.zones.forEach((zone, cell) => {
    if (zone > AIR && (plan.gates.has(cell) || signAt(plan, cell) !== FLOOR)) covered++;
  });
  return covered;
}
