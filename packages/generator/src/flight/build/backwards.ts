import type { Mechanic } from '@arrow-exodus/core';
import type { Effort } from '../../effort';
import type { Job } from '../../job';
import type { Random } from '../../random';
import { choicesAlong } from '../draft/choices';
import type { Draft } from '../draft/draft';
import { type Plan, schedule } from '../draft/schedule';
import type { Limits } from '../mechanics/kit';
import { KITS } from '../mechanics/kits';
import type { MotifKind } from '../motif-kinds';
import { chargeFor, isOverdrawn } from './charge';
import type { Motif } from './motifs';
import { type Card, type Kind, Placer, type Terms } from './placer';

export interface Fill {
  readonly arrows: number;
  readonly mechanics: readonly Mechanic[];
  /** The most legal moves at any step of the witness. */
  readonly cap: number;
  readonly motifs: readonly Motif[];
  readonly limits: Limits;
}

const KIND_IN_MOTIF: Record<MotifKind, Kind> = {
  pocket: 'spinner',
  corridor: 'plain',
  'key-chain': 'lock',
  'twin-pair': 'twin',
};

/** The arrows placed so far, and those still to come. */
interface Step {
  readonly plan: Plan;
  readonly deck: readonly Card[];
}

/** At a dead end, up to this many placements are taken back. */
const LONGEST_RETREAT = 8;
const FITTINGS_TRIED = 60;

/**
 * Places arrows last-to-leave first. Each new one has a clear way out over those already there, so
 * it can be the first move. Stops short of `fill.arrows` when nothing more fits, or the
 * budget runs out.
 */
export function* fillBackwards(
  start: Draft,
  fill: Fill,
  random: Random,
  effort: Effort,
): Job<Plan> {
  const empty: Plan = { ...start, firedOn: [], locks: [], trips: [] };
  const steps: Step[] = [{ plan: empty, deck: deal(fill, random) }];
  let fullest = empty;
  let retreats = 0;
  while (fullest.arrows.length < fill.arrows) {
    if (isOverdrawn(effort)) return fullest;
    const next = yield* advance(steps[steps.length - 1], fill, random, effort);
    if (next) {
      steps.push(next);
      if (next.plan.arrows.length > fullest.arrows.length) fullest = next.plan;
    } else if (retreats++ < (fullest.arrows.length * fullest.arrows.length) / 25) {
      // The further a fill has come, the more it is worth saving.
      steps.length = Math.max(1, steps.length - random.between(2, LONGEST_RETREAT));
    } else break;
  }
  return fullest.arrows.length > 0 ? yield* fitted(fullest, fill, random, effort) : fullest;
}

/** Adds one part of each mechanic that is neither an arrow's nor laid beforehand, if it can. */
function* fitted(bare: Plan, fill: Fill, random: Random, effort: Effort): Job<Plan> {
  const licence = { ...fill, random, kept: [], pinned: [] };
  let plan = bare;
  for (const { fit, count } of fill.mechanics.map((mechanic) => KITS[mechanic])) {
    for (let tries = 0; fit && tries < FITTINGS_TRIED && count(plan) === 0; tries++) {
      const draft = fit(plan, licence);
      const next = draft && schedule(draft);
      if (next && choicesAlong(next).widths.every((width) => width <= fill.cap)) plan = next;
      if (draft) yield effort.progress('build');
    }
  }
  return plan;
}

/** A card that does not fit now waits its turn, and a plain arrow is the last resort. */
function* advance(
  { plan, deck }: Step,
  fill: Fill,
  random: Random,
  effort: Effort,
): Job<Step | undefined> {
  const progress = chargeFor(plan.ground, effort);
  yield progress;
  const placer = new Placer(plan, termsFor(plan, deck, fill), random);
  const hasRoomForTwins = plan.arrows.length + 2 <= fill.arrows;
  const spare: Card = { kind: 'plain' };
  for (const card of [...deck.slice(0, 2), ...deck.slice(2).filter(({ seats }) => seats), spare]) {
    if (card.kind === 'twin' && !hasRoomForTwins) continue;
    const next = yield* placer.place(card, progress);
    if (next) return { plan: next, deck: deck.filter((other) => other !== card) };
  }
  return undefined;
}

function termsFor(plan: Plan, deck: readonly Card[], fill: Fill): Terms {
  const addWalls = fill.mechanics.includes('wall');
  const seats = deck.flatMap((card) => card.seats ?? []);
  const walls = plan.walls.length + seats.filter(({ door }) => door).length;
  // Walls are spread over the fill, with some held back for when the lanes run out.
  const due = (0.6 * fill.limits.wall * plan.arrows.length) / fill.arrows;
  return {
    cap: fill.cap,
    mayAddWall: addWalls && walls < fill.limits.wall,
    wallCost: addWalls && walls < due ? -1 : 3,
    reserved: seats.flatMap(({ at, path }) => [at, ...path]).map((at) => plan.ground.cellAt(at)),
  };
}

function deal({ arrows, mechanics, motifs, limits }: Fill, random: Random): Card[] {
  const cards = motifs.flatMap<Card>(({ kind, seats }) =>
    kind === 'twin-pair'
      ? [{ kind: 'twin', seats }]
      : seats.map((seat) => ({ kind: KIND_IN_MOTIF[kind], seats: [seat] })),
  );
  const dealt = () => cards.length + cards.filter(({ kind }) => kind === 'twin').length;
  const kinds = mechanics.filter((kind) => KITS[kind].dress);
  const isDealt = (kind: Kind) => cards.some((card) => card.kind === kind);
  cards.push(...kinds.filter((kind) => !isDealt(kind)).map((kind) => ({ kind })));
  for (const kind of kinds) {
    const share = kind === 'tail' && mechanics.length > 1 ? 0.3 : 0.75;
    const wanted = Math.floor(limits[kind] * share);
    let count = cards.filter((card) => card.kind === kind).length;
    for (; count < wanted && dealt() + 1 < arrows; count++) cards.push({ kind });
  }
  while (dealt() < arrows) cards.push({ kind: 'plain' });
  return random.shuffled(cards);
}
