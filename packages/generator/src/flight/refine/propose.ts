import type { Mechanic } from '@arrow-exodus/core';
import { changed, type Draft, NONE } from '../draft/draft';
import { cellsOfTile, countOf, TILES } from '../draft/parts';
import { tilesMet } from '../draft/rehearsal';
import { choicesAlong, type Plan, schedule } from '../draft/schedule';
import * as arrows from './arrow-mutations';
import type { Licence, Mutation } from './mutation';
import * as terrain from './terrain-mutations';

/** A plan with nothing on the board that its solution does not show the use of. */
export interface Proposal {
  readonly plan: Plan;
  /** The legal moves at each step of that solution. */
  readonly widths: readonly number[];
}

/** The mutations that a licence allows, each as many times as it should be drawn. */
export function mutationsFor({ mechanics, keepTerrain }: Licence): Mutation[] {
  const has = (...any: Mechanic[]) => any.some((mechanic) => mechanics.includes(mechanic));
  const weights: [Mutation, number, allowed: boolean][] = [
    [arrows.relocate, 24, true],
    [arrows.nudge, 6, true],
    [arrows.reaim, 8, true],
    [arrows.reorder, 5, has('spinner', 'lock', 'stepper', 'wall')],
    [arrows.toggleSpin, 2, has('spinner')],
    [arrows.changeSteps, 2, has('stepper')],
    [arrows.changeTail, 2, has('tail')],
    [arrows.changeLock, 2, has('lock')],
    [arrows.changeTwin, 3, has('twin')],
    [terrain.addWall, 3, !keepTerrain && has('wall')],
    [terrain.moveWall, 2, !keepTerrain && has('wall')],
    [terrain.addTile, 3, !keepTerrain && has(...TILES)],
    [terrain.changeTile, 3, !keepTerrain && has(...TILES)],
  ];
  return weights.flatMap(([mutation, weight, allowed]) =>
    new Array<Mutation>(allowed ? weight : 0).fill(mutation),
  );
}

/** Schedules a draft, then clears away the parts that play no role in its solution. */
export function propose(draft: Draft, keepTerrain: boolean): Proposal | undefined {
  let plan = schedule(draft);
  if (plan && !keepTerrain) plan = withoutUnusedTerrain(plan);
  if (!plan) return undefined;
  const { widths, lockBites } = choicesAlong(plan);
  const { order } = plan;
  const pieces = plan.pieces.map((piece, i) => {
    const isSlack = piece.lockLead !== NONE && !lockBites[i];
    const neverRests = piece.steps > 0 && order.indexOf(i) === order.lastIndexOf(i);
    if (!isSlack && !neverRests) return piece;
    return changed(piece, {
      lockLead: isSlack ? NONE : undefined,
      steps: neverRests ? 0 : undefined,
    });
  });
  const locks = plan.locks.map((lock, i) => (lockBites[i] ? lock : 0));
  return { plan: { ...plan, pieces, locks }, widths };
}

function withoutUnusedTerrain(plan: Plan): Plan | undefined {
  const { board, walls, pieces, order, trips } = plan;
  const used: number[] = [];
  for (const trip of trips) {
    if (trip.end === 'broke') used.push(trip.route.cells[trip.length - 1]);
    if (trip.route.tiles.length > 0) used.push(...tilesMet(trip));
  }
  const broken = walls.filter((wall) => used.includes(wall));
  const unmet = board.tiles.filter(
    (tile) => !used.includes(tile) && !cellsOfTile(board, tile).some((end) => used.includes(end)),
  );
  if (unmet.length === 0 && broken.length === walls.length) return plan;
  const swept = unmet.length > 0 ? board.with(unmet, '.') : board;
  return schedule({ board: swept, walls: broken, pieces, order });
}

const MOST_TAPS_ON_A_STEPPER = 4;

/** Whether a change takes some kind of part past its limit, or further past it. */
export function addsClutter(before: Plan, after: Plan, { mechanics, limits }: Licence): boolean {
  const grewPast = (most: number, count: (plan: Plan) => number) =>
    count(after) > most && count(after) > count(before);
  return (
    grewPast(MOST_TAPS_ON_A_STEPPER, mostTaps) ||
    mechanics.some((mechanic) => grewPast(limits[mechanic], (plan) => countOf(plan, mechanic)))
  );
}

function mostTaps({ order, pieces }: Plan): number {
  const taps = new Array<number>(pieces.length).fill(0);
  for (const piece of order) taps[piece]++;
  return Math.max(...taps);
}
