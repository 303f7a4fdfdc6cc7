import type { Random } from '../../random';
import { ARROWS_PER_STEP, type Steps } from '../steps';
import type { Order } from './order';
import { Table } from './table';

/** The mean search effort of some games, to steer by. A plan needs no level and no proof for it. */
export function* sampleEffort(order: Order, games: number, random: Random): Steps<number> {
  let looks = 0;
  let made = 0;
  for (let game = 0; game < games; game++) {
    const table = new Table(order);
    for (let left = order.moves.length; left > 0; left--) {
      looks += (left + 1) / (table.free.length + luresOn(table, order) + 1);
      table.take(random.below(table.free.length));
      if (++made % (32 * ARROWS_PER_STEP) === 0) yield;
    }
  }
  return looks / made;
}

/** The legal moves that are fatal. */
function luresOn(table: Table, { traps }: Order): number {
  if (traps.length === 0) return 0;
  return new Set(traps.filter((lure) => table.offers(lure)).map(({ move }) => move)).size;
}
