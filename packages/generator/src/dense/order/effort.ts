import type { Random } from '../../random';
import { ARROWS_PER_STEP, type Steps } from '../steps';
import type { Order } from './order';
import { Table } from './table';

/** A mean over sample games, with its 95% interval. */
export interface Sampled {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** Two standard errors, and a little more for the few games that a large board gets. */
const INTERVAL = 2.1;

/** The careful player's search effort, over at least 16 games. */
export function* sampleEffort(order: Order, games: number, random: Random): Steps<Sampled> {
  const efforts: number[] = [];
  let made = 0;
  while (efforts.length < games) {
    const table = new Table(order);
    let looks = 0;
    for (let left = order.moves.length; left > 0; left--) {
      looks += (left + 1) / (table.free.length + luresOn(table, order) + 1);
      table.take(random.below(table.free.length));
      if (++made % (32 * ARROWS_PER_STEP) === 0) yield;
    }
    efforts.push(looks / order.moves.length);
  }
  const mean = efforts.reduce((sum, effort) => sum + effort, 0) / games;
  const spread = efforts.reduce((sum, effort) => sum + (effort - mean) * (effort - mean), 0);
  const margin = INTERVAL * Math.sqrt(spread / (games - 1) / games);
  return { mean, low: mean - margin, high: mean + margin };
}

/** The legal moves that are fatal. */
function luresOn(table: Table, { traps }: Order): number {
  if (traps.length === 0) return 0;
  return new Set(traps.filter((lure) => table.offers(lure)).map(({ move }) => move)).size;
}
