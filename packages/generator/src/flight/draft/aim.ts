import type { Random } from '../../random';
import { type Draft, isVacant, revised, withArrow } from './draft';

/**
 * Moves an arrow so that it faces a cell, and has it leave after `owner`, who needs what is there.
 * Tapped too soon, it would take that away: the plainest kind of trap.
 */
export function aimedAt(
  draft: Draft,
  arrow: number,
  target: number,
  owner: number,
  random: Random,
  away = random.below(4),
): Draft | undefined {
  const { cells, headings } = draft.ground.route(target, away);
  if (cells.length === 0) return undefined;
  const place = random.below(cells.length);
  if (!isVacant(draft, cells[place], arrow)) return undefined;
  const pose = { cell: cells[place], heading: (headings[place] + 2) & 3, tail: [] };
  const moved = withArrow(draft, arrow, pose);
  if (draft.order.indexOf(arrow) > draft.order.indexOf(owner)) return moved;
  const order = draft.order.filter((each) => each !== arrow);
  order.splice(random.between(order.lastIndexOf(owner) + 1, order.length), 0, arrow);
  return revised(moved, { order });
}
