import { type Choices, choicesAlong } from '../draft/choices';
import type { Draft } from '../draft/draft';
import { type Plan, schedule } from '../draft/schedule';
import type { Kit, Licence, Mutation, Sweep } from '../mechanics/kit';
import { KITS } from '../mechanics/kits';
import { nudge, reaim, relocate, reorder } from './arrow-mutations';

/** A plan with nothing on the board that its solution does not show the use of. */
export interface Proposal {
  readonly plan: Plan;
  /** The legal moves at each step of that solution. */
  readonly widths: readonly number[];
}

const MOST_TAPS_ON_AN_ARROW = 4;

/** Draws the neighbours of a plan, within a licence. */
export class Proposer {
  readonly #licence: Licence;
  /** Each as many times as it should be drawn. */
  readonly #mutations: Mutation[];
  readonly #sweeps: Sweep[];

  constructor(start: Draft, licence: Licence) {
    const { mechanics, kept } = licence;
    // Only spinners and locks are set to suit the solution. To the rest, its order matters little.
    const hasBeats = mechanics.includes('spinner') || mechanics.includes('lock');
    const weights = new Map<Mutation, number>([
      [relocate, 24],
      [nudge, 10],
      [reaim, 8],
      [reorder, hasBeats ? 3 : 1],
      ...mechanics.flatMap((mechanic) => KITS[mechanic].mutations),
    ]);
    const isInPlay = (kit: Kit) =>
      !kept.some((mechanic) => KITS[mechanic] === kit) &&
      (kit.count(start) > 0 || mechanics.some((mechanic) => KITS[mechanic] === kit));
    const kits = Object.values(KITS).filter(isInPlay);
    this.#licence = licence;
    this.#mutations = [...weights].flatMap(([each, weight]) => Array(weight).fill(each));
    this.#sweeps = [...new Set(kits.flatMap(({ sweep }) => sweep ?? []))];
  }

  /** A small change to a plan; nothing if the one drawn cannot be won, or adds clutter. */
  neighbourOf(plan: Plan): Proposal | undefined {
    const draft = this.#licence.random.pick(this.#mutations)(plan, this.#licence);
    const proposal = draft && this.propose(draft);
    return proposal && !this.#addsClutter(plan, proposal.plan) ? proposal : undefined;
  }

  /** Schedules a draft, then clears away the parts that play no role in its solution. */
  propose(draft: Draft): Proposal | undefined {
    const { allows = () => true } = this.#licence;
    let plan = schedule(draft);
    if (plan && !allows(plan)) return undefined;
    let choices: Choices | undefined;
    const choicesNow = () => {
      choices ??= choicesAlong(plan as Plan);
      return choices;
    };
    for (const sweep of this.#sweeps) {
      if (!plan) break;
      const swept = sweep(plan, choicesNow, this.#licence);
      if (swept === plan) continue;
      const next = schedule(swept);
      if (!next || allows(next)) [plan, choices] = [next, undefined];
    }
    return plan && { plan, widths: choicesNow().widths };
  }

  /** Whether a change takes some kind of part past its limit, or further past it. */
  #addsClutter(before: Plan, after: Plan): boolean {
    const { mechanics, limits } = this.#licence;
    const grewPast = (most: number, count: (plan: Plan) => number) =>
      count(after) > most && count(after) > count(before);
    return (
      (after.order.length > before.order.length && grewPast(MOST_TAPS_ON_AN_ARROW, mostTaps)) ||
      mechanics.some((mechanic) => grewPast(limits[mechanic], KITS[mechanic].count))
    );
  }
}

function mostTaps({ order, arrows }: Plan): number {
  const taps = new Array<number>(arrows.length).fill(0);
  for (const arrow of order) taps[arrow]++;
  return Math.max(...taps);
}
