// The neighbourhood of a flight level: the levels that annealing can reach from it in one step.
//
// A step applies one random mutation to the draft, finds a winning line again with `schedule`, and
// removes the walls, tiles and locks that the new line has no use for. So the solver sees only levels
// that can be won, and few that have idle parts.

import type { Mechanic } from '@arrow-exodus/core';
import { type Draft, draftWith, isVacant, NONE, withArrow } from '../draft/draft';
import { type LegalMoveLog, legalMovesAlong, type SolvedDraft, schedule } from '../draft/simulator';
import { growTail } from '../mechanics/arrow-kinds';
import {
  anyArrow,
  type CleanUp,
  type Mutation,
  type MutationContext,
  movableArrow,
} from '../mechanics/operators';
import { OPERATORS } from '../mechanics/table';
import { withWayOut } from '../mechanics/walls';

/** A level for the search to score. */
export interface FlightCandidate {
  readonly draft: SolvedDraft;
  /** The number of legal moves at each step of its winning line. */
  readonly widths: readonly number[];
}

const MOST_TAPS_ON_AN_ARROW = 4;

/** Draws the neighbours of a draft. */
export class Neighbourhood {
  readonly #context: MutationContext;
  readonly #isAllowed: (draft: SolvedDraft) => boolean;
  /** Each is listed as many times as its weight, so that a uniform pick is a weighted one. */
  readonly #mutations: Mutation[];
  readonly #cleanUps: CleanUp[];

  /** `isAllowed` can refuse any draft, such as one that changes a pinned cell. */
  constructor(start: Draft, context: MutationContext, isAllowed = (_: SolvedDraft) => true) {
    const { mechanics, kept } = context;
    // Only spinners and locks are set to suit the solution. To the rest, its order matters little.
    const orderMatters = mechanics.includes('spinner') || mechanics.includes('lock');
    const weights = new Map<Mutation, number>([
      [relocate, 24],
      [nudge, 10],
      [reaim, 8],
      [reorder, orderMatters ? 3 : 1],
      ...mechanics.flatMap((mechanic) => OPERATORS[mechanic].mutations),
    ]);
    const inPlay = (Object.keys(OPERATORS) as Mechanic[]).filter(
      (each) =>
        !kept.includes(each) && (mechanics.includes(each) || OPERATORS[each].count(start) > 0),
    );
    this.#context = context;
    this.#isAllowed = isAllowed;
    this.#mutations = [...weights].flatMap(([each, weight]) => Array(weight).fill(each));
    this.#cleanUps = [...new Set(inPlay.flatMap((each) => OPERATORS[each].cleanUp ?? []))];
  }

  /** A random neighbour, or nothing if the one drawn cannot be won or has too many parts. */
  neighbourOf({ draft }: FlightCandidate): FlightCandidate | undefined {
    const mutated = this.#context.random.pick(this.#mutations)(draft, this.#context);
    const candidate = mutated && this.candidateOf(mutated);
    return candidate && !this.#exceedsLimits(draft, candidate.draft) ? candidate : undefined;
  }

  /** Finds a draft's winning line, and removes the parts that play no role in it. */
  candidateOf(unsolved: Draft): FlightCandidate | undefined {
    let draft = schedule(unsolved);
    if (!draft || !this.#isAllowed(draft)) return undefined;
    let log: LegalMoveLog | undefined;
    const legalMoves = () => {
      log ??= legalMovesAlong(draft as SolvedDraft);
      return log;
    };
    for (const cleanUp of this.#cleanUps) {
      const cleaned = cleanUp(draft, legalMoves, this.#context);
      if (cleaned === draft) continue;
      const next = schedule(cleaned);
      if (!next) return undefined;
      if (this.#isAllowed(next)) [draft, log] = [next, undefined];
    }
    return { draft, widths: legalMoves().widths };
  }

  /** Whether a change takes some kind of part past its limit, or further past it. */
  #exceedsLimits(before: SolvedDraft, after: SolvedDraft): boolean {
    const { mechanics, limits } = this.#context;
    const grewPast = (most: number, count: (draft: SolvedDraft) => number) =>
      count(after) > most && count(after) > count(before);
    return (
      (after.order.length > before.order.length && grewPast(MOST_TAPS_ON_AN_ARROW, mostTaps)) ||
      mechanics.some((mechanic) => grewPast(limits[mechanic], OPERATORS[mechanic].count))
    );
  }
}

function mostTaps({ order, arrows }: SolvedDraft): number {
  const taps = new Array<number>(arrows.length).fill(0);
  for (const arrow of order) taps[arrow]++;
  return Math.max(...taps);
}

function vacantCell(
  draft: Draft,
  { random }: MutationContext,
  ignored: number,
): number | undefined {
  const { interior } = draft.grid;
  for (let tries = 0; tries < 8; tries++) {
    const cell = random.pick(interior);
    if (isVacant(draft, cell, ignored)) return cell;
  }
  return undefined;
}

/** Puts an arrow on a cell with a heading, and gives it a way out and its tail again. */
function posed(
  draft: Draft,
  arrow: number,
  cell: number,
  heading: number,
  context: MutationContext,
) {
  const { length } = draft.arrows[arrow].tail;
  const moved = withArrow(draft, arrow, { cell, heading, tail: [] });
  const served = withWayOut(moved, arrow, context);
  return served && length > 0 ? growTail(served, arrow, length, context.random) : served;
}

function requeued(draft: Draft, from: number, to: number): Draft {
  const order = draft.order.filter((_, turn) => turn !== from);
  order.splice(to, 0, draft.order[from]);
  return draftWith(draft, { order });
}

/** Takes an arrow to any cell and heading, and often to another turn in the solution. */
const relocate: Mutation = (draft, context) => {
  const { random } = context;
  const arrow = movableArrow(draft, context);
  const cell = vacantCell(draft, context, arrow);
  if (arrow === NONE || cell === undefined) return undefined;
  const moved = posed(draft, arrow, cell, random.below(4), context);
  const turn = draft.order.indexOf(arrow);
  if (!moved || turn < 0 || random.chance(0.6)) return moved;
  return requeued(moved, turn, random.below(draft.order.length));
};

/** Moves an arrow by one cell. */
const nudge: Mutation = (draft, context) => {
  const arrow = movableArrow(draft, context);
  if (arrow === NONE) return undefined;
  const { cell, heading } = draft.arrows[arrow];
  const next = draft.grid.beside(cell, context.random.below(4));
  return isVacant(draft, next, arrow) ? posed(draft, arrow, next, heading, context) : undefined;
};

/** Turns an arrow where it stands. */
const reaim: Mutation = (draft, context) => {
  const arrow = anyArrow(draft, context);
  const { cell, heading } = draft.arrows[arrow];
  return posed(draft, arrow, cell, (heading + context.random.between(1, 3)) & 3, context);
};

/** Moves one turn of the solution, which retimes the spinners and locks that it passes. */
const reorder: Mutation = (draft, { random }) => {
  const from = random.below(draft.order.length);
  const to = from + random.pick([-4, -3, -2, -1, -1, 1, 1, 2, 3, 4]);
  return to >= 0 && to < draft.order.length ? requeued(draft, from, to) : undefined;
};
