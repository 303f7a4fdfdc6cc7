import { DIRECTIONS, type Mechanic } from '@arrow-exodus/core';
import type { Job, Progress } from '../../job';
import type { Random } from '../../random';
import { choicesAlong } from '../draft/choices';
import { type Draft, isVacant, NONE, plainArrow, revised } from '../draft/draft';
import { HEADINGS } from '../draft/ground';
import { Rehearsal } from '../draft/rehearsal';
import { type Plan, schedule } from '../draft/schedule';
import { KITS } from '../mechanics/kits';
import type { MotifSeat } from './motifs';

/** A mechanic whose kit can `dress` an arrow, or none. */
export type Kind = Mechanic | 'plain';

/** What one placement puts down: one arrow or two twins, in a motif's seats or anywhere. */
export interface Card {
  readonly kind: Kind;
  readonly seats?: readonly MotifSeat[];
}

export interface Terms {
  readonly cap: number;
  /** How many ways out a new wall is worth. */
  readonly wallCost: number;
  readonly mayAddWall: boolean;
  /** Cells kept for motifs that are still to come. */
  readonly reserved: readonly number[];
}

interface Pose {
  readonly cell: number;
  readonly heading: number;
  /** Whether it has a clear way out with no new wall. */
  readonly isOpen: boolean;
}

const POSES_TRIED = 80;
const PLACEMENTS_COMPARED = 6;
/** Trying a pose costs about the square of the arrows; a pause is due after this much. */
const COST_BETWEEN_PAUSES = 10_000;
const PARTNERS_TRIED = 8;
const IDEAL_WIDTH = 3;

/** Tries ways to put one more move before a plan's first. */
export class Placer {
  readonly #plan: Plan;
  readonly #terms: Terms;
  readonly #random: Random;
  readonly #poses: Pose[] = [];
  /** By cell, how many ways out would be shut by putting something there. */
  readonly #traffic: number[];

  constructor(plan: Plan, terms: Terms, random: Random) {
    this.#plan = plan;
    this.#terms = terms;
    this.#random = random;
    const { ground } = plan;
    const vacant = new Array<boolean>(ground.size).fill(false);
    for (const cell of ground.room) vacant[cell] = ground.isFloor(cell);
    for (const { cell, tail } of plan.arrows)
      for (const each of [cell, ...tail]) vacant[each] = false;
    const isWall = new Array<boolean>(ground.size).fill(false);
    for (const wall of plan.walls) [vacant[wall], isWall[wall]] = [false, true];
    const starts = ground.room.filter((cell) => vacant[cell]);
    for (const exit of ground.exits) vacant[exit] = !isWall[exit];

    this.#traffic = new Array<number>(ground.size).fill(0);
    for (const cell of starts) {
      for (const heading of HEADINGS) {
        const { cells, leaves } = ground.route(cell, heading);
        const obstacle = cells.find((each) => !vacant[each]);
        const isOpen = leaves && obstacle === undefined;
        if (isOpen) for (const each of cells) this.#traffic[each]++;
        const hasDoorway = terms.mayAddWall && vacant[cells[0]];
        const facesWall = obstacle !== undefined && isWall[obstacle];
        if (isOpen || hasDoorway || facesWall) this.#poses.push({ cell, heading, isOpen });
      }
    }
  }

  *place({ kind, seats }: Card, progress: Progress): Job<Plan | undefined> {
    if (seats) return this.#admit(this.#dress(this.#seated(seats), kind))?.plan;
    let best: { plan: Plan; merit: number } | undefined;
    let compared = 0;
    const poses = this.#mostPromisingFirst(kind === 'tail' || kind === 'twin');
    const stride = Math.ceil(
      COST_BETWEEN_PAUSES / (1 + this.#plan.arrows.length * this.#plan.order.length),
    );
    for (const [i, pose] of poses.entries()) {
      if ((i + 1) % stride === 0) yield progress;
      let draft = this.#withFirst(this.#plan, pose);
      if (draft && kind === 'twin') {
        draft = this.#withPartner(draft, poses.slice(i + 1, i + 1 + PARTNERS_TRIED));
      }
      const placed = draft && this.#admit(this.#dress(draft, kind));
      if (!placed) continue;
      if (!best || placed.merit > best.merit) best = placed;
      if (++compared === PLACEMENTS_COMPARED) break;
    }
    return best?.plan;
  }

  /** Behind a sealed rim, an arrow near an exit shuts the way for all that are still to come. */
  #mostPromisingFirst(mayBlockMore: boolean): Pose[] {
    const { free, blockedFrom } = movesOneEarlier(this.#plan);
    const costOf = ({ cell, isOpen }: Pose) =>
      this.#traffic[cell] +
      (isOpen ? 0 : this.#terms.wallCost) +
      this.#widthCost(free + 1 - blockedFrom[cell]) +
      4 * this.#random.fraction();
    return this.#poses
      .filter(({ cell }) => free - blockedFrom[cell] < this.#terms.cap + (mayBlockMore ? 1 : 0))
      .map((pose) => ({ pose, cost: costOf(pose) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, POSES_TRIED)
      .map(({ pose }) => pose);
  }

  /** Aims under the cap: an earlier move turns the spinners, and may free some by chance. */
  #widthCost(width: number): number {
    const { cap } = this.#terms;
    return Number.isFinite(cap) ? 3 * Math.abs(width - Math.min(cap - 0.6, IDEAL_WIDTH)) : 0;
  }

  #isFree(draft: Draft, cell: number): boolean {
    return isVacant(draft, cell) && !this.#terms.reserved.includes(cell);
  }

  #seated(seats: readonly MotifSeat[]): Draft {
    const { ground } = this.#plan;
    return seats.reduce<Draft>(
      (draft, { at, dir, door }) =>
        leadWith(draft, ground.cellAt(at), DIRECTIONS.indexOf(dir), door && ground.cellAt(door)),
      this.#plan,
    );
  }

  /** A wall appears only with its breaker: to the arrows placed so far, it is broken already. */
  #withFirst(draft: Draft, { cell, heading }: Pose): Draft | undefined {
    if (!this.#isFree(draft, cell)) return undefined;
    const led = leadWith(draft, cell, heading);
    if (new Rehearsal(led).isClear(draft.arrows.length)) return led;
    if (!this.#terms.mayAddWall || draft.walls !== this.#plan.walls) return undefined;
    const { cells } = draft.ground.route(cell, heading);
    const obstacle = cells.findIndex((each) => !isVacant(led, each));
    const run = obstacle < 0 ? cells : cells.slice(0, obstacle);
    const door = run.findLast((each) => this.#isFree(led, each));
    return door === undefined ? undefined : leadWith(draft, cell, heading, door);
  }

  #withPartner(draft: Draft, poses: readonly Pose[]): Draft | undefined {
    for (const pose of poses) {
      const paired = this.#withFirst(draft, pose);
      if (paired) return paired;
    }
    return undefined;
  }

  #dress(draft: Draft, kind: Kind): Draft {
    const dress = kind === 'plain' ? undefined : KITS[kind].dress;
    return dress?.(draft, draft.arrows.length - 1, this.#random, this.#terms.reserved) ?? draft;
  }

  /** The decision gate: a placement that leaves too many legal moves is taken back. */
  #admit(draft: Draft): { plan: Plan; merit: number } | undefined {
    const plan = schedule(draft);
    if (!plan || plan.order[0] !== draft.order[0]) return undefined;
    const { widths } = choicesAlong(plan);
    if (widths.some((width) => width > this.#terms.cap)) return undefined;

    const { cell, tail } = plan.arrows[plan.arrows.length - 1];
    const doors = plan.walls.slice(this.#plan.walls.length);
    const shut = [cell, ...doors].reduce((sum, each) => sum + this.#traffic[each], 0);
    // An arrow that nothing can be put in front of stays a legal move, and uses up the cap for good.
    const { route, length } = plan.trips[0];
    const ahead = route.cells.slice(0, length).filter((each) => this.#isFree(plan, each)).length;
    const flight = ahead === 0 ? -8 : Math.min(ahead, 3);
    const wallCost = doors.length > 0 ? this.#terms.wallCost : 0;
    const merit = flight + Math.sign(tail.length) - shut - wallCost - this.#widthCost(widths[0]);
    return { plan, merit };
  }
}

/** How many arrows would be free a move before the first, and how many each cell would block. */
function movesOneEarlier(plan: Plan): { free: number; blockedFrom: number[] } {
  const rehearsal = new Rehearsal(plan);
  const blockedFrom = new Array<number>(plan.ground.size).fill(0);
  let free = 0;
  for (const [arrow, { cell, heading, spin, lockLead }] of plan.arrows.entries()) {
    const turns = spin ? -1 - plan.firedOn[arrow] : 0;
    const isLocked = lockLead !== NONE && plan.firedOn[arrow] >= lockLead;
    if (isLocked || !rehearsal.isClear(arrow, turns)) continue;
    free++;
    for (const ahead of plan.ground.route(cell, (heading + turns) & 3).cells) {
      if (plan.walls.includes(ahead)) break;
      blockedFrom[ahead]++;
    }
  }
  return { free, blockedFrom };
}

function leadWith(draft: Draft, cell: number, heading: number, door?: number): Draft {
  return revised(draft, {
    walls: door === undefined ? draft.walls : [...draft.walls, door],
    arrows: [...draft.arrows, plainArrow(cell, heading)],
    order: [draft.arrows.length, ...draft.order],
  });
}
