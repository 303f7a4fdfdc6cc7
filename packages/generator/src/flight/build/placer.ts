// One step of backward construction: choosing where the next arrow goes. It is a greedy choice among
// a few candidates. A good place blocks arrows that were free, so that the number of legal moves
// stays near three, and shuts few ways out for the arrows that are still to be placed.

import { DIRECTIONS, type Mechanic } from '@arrow-exodus/core';
import type { Progress, Random, Task } from '@arrow-exodus/core/internal';
import { type Draft, draftWith, isVacant, NONE, plainArrow } from '../draft/draft';
import { HEADINGS } from '../draft/grid';
import { legalMovesAlong, Simulator, type SolvedDraft, schedule } from '../draft/simulator';
import { OPERATORS } from '../mechanics/table';
import type { MotifArrow } from './motifs';

/** A mechanic that an arrow can have, or none. */
export type ArrowKind = Mechanic | 'plain';

/** What one placement puts down: one arrow or two twins, in a motif's seats or anywhere. */
export interface PlannedArrow {
  readonly kind: ArrowKind;
  readonly seats?: readonly MotifArrow[];
}

/** What one placement must keep to. */
export interface PlacementRules {
  /** The most legal moves at any step of the winning line. */
  readonly cap: number;
  /** What a new wall costs, where shutting one cell's way out costs 1. */
  readonly wallCost: number;
  readonly mayAddWall: boolean;
  /** Cells kept for motifs that are still to come. */
  readonly reserved: readonly number[];
}

/** A cell and a heading for the new arrow. */
interface Pose {
  readonly cell: number;
  readonly heading: number;
  /** Whether it has a clear way out with no new wall. */
  readonly isOpen: boolean;
}

const POSES_TRIED = 80;
const PLACEMENTS_COMPARED = 6;
/** Trying a pose costs about the square of the arrows; a pause is due after this much. */
const POSE_COST_PER_PAUSE = 10_000;
const PARTNERS_TRIED = 8;
const IDEAL_WIDTH = 3;

/** Tries ways to put one more move before a draft's first. */
export class Placer {
  readonly #solved: SolvedDraft;
  readonly #rules: PlacementRules;
  readonly #random: Random;
  readonly #poses: Pose[] = [];
  /** By cell, how many ways out would be shut by putting something there. */
  readonly #routesThrough: number[];

  constructor(solved: SolvedDraft, rules: PlacementRules, random: Random) {
    this.#solved = solved;
    this.#rules = rules;
    this.#random = random;
    const { grid } = solved;
    const vacant = new Array<boolean>(grid.size).fill(false);
    for (const cell of grid.interior) vacant[cell] = grid.isFloor(cell);
    for (const { cell, tail } of solved.arrows)
      for (const each of [cell, ...tail]) vacant[each] = false;
    const isWall = new Array<boolean>(grid.size).fill(false);
    for (const wall of solved.walls) [vacant[wall], isWall[wall]] = [false, true];
    const starts = grid.interior.filter((cell) => vacant[cell]);
    for (const exit of grid.exits) vacant[exit] = !isWall[exit];

    this.#routesThrough = new Array<number>(grid.size).fill(0);
    for (const cell of starts) {
      for (const heading of HEADINGS) {
        const { cells, leaves } = grid.route(cell, heading);
        const obstacle = cells.find((each) => !vacant[each]);
        const isOpen = leaves && obstacle === undefined;
        if (isOpen) for (const each of cells) this.#routesThrough[each]++;
        const hasRoomForWall = rules.mayAddWall && vacant[cells[0]];
        const facesWall = obstacle !== undefined && isWall[obstacle];
        if (isOpen || hasRoomForWall || facesWall) this.#poses.push({ cell, heading, isOpen });
      }
    }
  }

  /** The best of the first few poses that work, or nothing if none does. */
  *place({ kind, seats }: PlannedArrow, progress: Progress): Task<SolvedDraft | undefined> {
    if (seats) return this.#admit(this.#giveTo(this.#withMotifArrows(seats), kind))?.solved;
    let best: { solved: SolvedDraft; score: number } | undefined;
    let compared = 0;
    const poses = this.#mostPromisingFirst(kind === 'tail' || kind === 'twin');
    const stride = Math.ceil(
      POSE_COST_PER_PAUSE / (1 + this.#solved.arrows.length * this.#solved.order.length),
    );
    for (const [i, pose] of poses.entries()) {
      if ((i + 1) % stride === 0) yield progress;
      let draft = this.#withFirst(this.#solved, pose);
      if (draft && kind === 'twin') {
        draft = this.#withPartner(draft, poses.slice(i + 1, i + 1 + PARTNERS_TRIED));
      }
      const placed = draft && this.#admit(this.#giveTo(draft, kind));
      if (!placed) continue;
      if (!best || placed.score > best.score) best = placed;
      if (++compared === PLACEMENTS_COMPARED) break;
    }
    return best?.solved;
  }

  /** Behind a sealed rim, an arrow near an exit shuts the way for all that are still to come. */
  #mostPromisingFirst(mayBlockMore: boolean): Pose[] {
    const { free, blockedFrom } = movesOneEarlier(this.#solved);
    const costOf = ({ cell, isOpen }: Pose) =>
      this.#routesThrough[cell] +
      (isOpen ? 0 : this.#rules.wallCost) +
      this.#widthCost(free + 1 - blockedFrom[cell]) +
      4 * this.#random.fraction();
    return this.#poses
      .filter(({ cell }) => free - blockedFrom[cell] < this.#rules.cap + (mayBlockMore ? 1 : 0))
      .map((pose) => ({ pose, cost: costOf(pose) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, POSES_TRIED)
      .map(({ pose }) => pose);
  }

  /** Aims under the cap: an earlier move turns the spinners, and may free some by chance. */
  #widthCost(width: number): number {
    const { cap } = this.#rules;
    return Number.isFinite(cap) ? 3 * Math.abs(width - Math.min(cap - 0.6, IDEAL_WIDTH)) : 0;
  }

  #isFree(draft: Draft, cell: number): boolean {
    return isVacant(draft, cell) && !this.#rules.reserved.includes(cell);
  }

  #withMotifArrows(seats: readonly MotifArrow[]): Draft {
    const { grid } = this.#solved;
    return seats.reduce<Draft>(
      (draft, { at, dir, door }) =>
        leadWith(draft, grid.cellAt(at), DIRECTIONS.indexOf(dir), door && grid.cellAt(door)),
      this.#solved,
    );
  }

  /**
   * Adds an arrow that moves first, and a cracked wall for it to break if it has no other way out.
   * The arrows placed so far move later, so to them that wall is broken already.
   */
  #withFirst(draft: Draft, { cell, heading }: Pose): Draft | undefined {
    if (!this.#isFree(draft, cell)) return undefined;
    const led = leadWith(draft, cell, heading);
    if (new Simulator(led).isClear(draft.arrows.length)) return led;
    if (!this.#rules.mayAddWall || draft.walls !== this.#solved.walls) return undefined;
    const { cells } = draft.grid.route(cell, heading);
    const obstacle = cells.findIndex((each) => !isVacant(led, each));
    const run = obstacle < 0 ? cells : cells.slice(0, obstacle);
    const wall = run.filter((each) => this.#isFree(led, each)).pop();
    return wall === undefined ? undefined : leadWith(draft, cell, heading, wall);
  }

  #withPartner(draft: Draft, poses: readonly Pose[]): Draft | undefined {
    for (const pose of poses) {
      const paired = this.#withFirst(draft, pose);
      if (paired) return paired;
    }
    return undefined;
  }

  #giveTo(draft: Draft, kind: ArrowKind): Draft {
    const giveTo = kind === 'plain' ? undefined : OPERATORS[kind].giveTo;
    return giveTo?.(draft, draft.arrows.length - 1, this.#random, this.#rules.reserved) ?? draft;
  }

  /** Scores a placement, or refuses it if it cannot be the first move or breaks the cap. */
  #admit(draft: Draft): { solved: SolvedDraft; score: number } | undefined {
    const solved = schedule(draft);
    if (!solved || solved.order[0] !== draft.order[0]) return undefined;
    const { widths } = legalMovesAlong(solved);
    if (widths.some((width) => width > this.#rules.cap)) return undefined;

    const { cell, tail } = solved.arrows[solved.arrows.length - 1];
    const newWalls = solved.walls.slice(this.#solved.walls.length);
    const shut = [cell, ...newWalls].reduce((sum, each) => sum + this.#routesThrough[each], 0);
    // An arrow that nothing can be put in front of stays a legal move, and uses up the cap for good.
    const { route, length } = solved.flights[0];
    const ahead = route.cells.slice(0, length).filter((each) => this.#isFree(solved, each)).length;
    const flight = ahead === 0 ? -8 : Math.min(ahead, 3);
    const wallCost = newWalls.length > 0 ? this.#rules.wallCost : 0;
    const score = flight + Math.sign(tail.length) - shut - wallCost - this.#widthCost(widths[0]);
    return { solved, score };
  }
}

/** How many arrows would be free a move before the first, and how many each cell would block. */
function movesOneEarlier(solved: SolvedDraft): { free: number; blockedFrom: number[] } {
  const simulator = new Simulator(solved);
  const blockedFrom = new Array<number>(solved.grid.size).fill(0);
  let free = 0;
  for (const [arrow, { cell, heading, spin, lockLead }] of solved.arrows.entries()) {
    const turns = spin ? -1 - solved.firedOn[arrow] : 0;
    const isLocked = lockLead !== NONE && solved.firedOn[arrow] >= lockLead;
    if (isLocked || !simulator.isClear(arrow, turns)) continue;
    free++;
    for (const ahead of solved.grid.route(cell, (heading + turns) & 3).cells) {
      if (solved.walls.includes(ahead)) break;
      blockedFrom[ahead]++;
    }
  }
  return { free, blockedFrom };
}

/** The draft with one more plain arrow, which moves first, and perhaps a wall for it to break. */
function leadWith(draft: Draft, cell: number, heading: number, wall?: number): Draft {
  return draftWith(draft, {
    walls: wall === undefined ? draft.walls : [...draft.walls, wall],
    arrows: [...draft.arrows, plainArrow(cell, heading)],
    order: [draft.arrows.length, ...draft.order],
  });
}
