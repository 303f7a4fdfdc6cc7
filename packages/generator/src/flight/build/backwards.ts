import type { Mechanic } from '@arrow-exodus/core';
import type { Random } from '../../random';
import type { Board } from '../draft/board';
import type { Limits } from '../draft/parts';
import type { Plan } from '../draft/schedule';
import type { Motif, MotifKind } from './motifs';
import { type Card, type Kind, Placer, type Terms } from './placer';

export interface Fill {
  readonly arrows: number;
  readonly mechanics: readonly Mechanic[];
  /** The most legal moves at any step of the witness. */
  readonly cap: number;
  readonly motifs: readonly Motif[];
  readonly limits: Limits;
  readonly addWalls: boolean;
}

const KINDS = ['spinner', 'lock', 'stepper', 'twin', 'tail'] as const;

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

/**
 * Places arrows last-to-leave first. Each new one has a clear way out over those already there, so
 * it can be the first move. Stops short of `fill.arrows` when nothing more fits.
 */
export function fillBackwards(
  board: Board,
  walls: readonly number[],
  fill: Fill,
  random: Random,
): Plan {
  const empty: Plan = { board, walls, pieces: [], order: [], firedOn: [], locks: [], trips: [] };
  const steps: Step[] = [{ plan: empty, deck: deal(fill, random) }];
  let fullest = empty;
  let retreats = 0;
  while (fullest.pieces.length < fill.arrows) {
    const next = advance(steps[steps.length - 1], fill, random);
    if (next) {
      steps.push(next);
      if (next.plan.pieces.length > fullest.pieces.length) fullest = next.plan;
    } else if (retreats++ < (fullest.pieces.length * fullest.pieces.length) / 25) {
      // The further a fill has come, the more it is worth saving.
      steps.length = Math.max(1, steps.length - random.between(2, LONGEST_RETREAT));
    } else break;
  }
  return fullest;
}

/** A card that does not fit now waits its turn, and a plain arrow is the last resort. */
function advance({ plan, deck }: Step, fill: Fill, random: Random): Step | undefined {
  const placer = new Placer(plan, termsFor(plan, deck, fill), random);
  const hasRoomForTwins = plan.pieces.length + 2 <= fill.arrows;
  const spare: Card = { kind: 'plain' };
  for (const card of [...deck.slice(0, 2), ...deck.slice(2).filter(({ seats }) => seats), spare]) {
    const next = card.kind === 'twin' && !hasRoomForTwins ? undefined : placer.place(card);
    if (next) return { plan: next, deck: deck.filter((other) => other !== card) };
  }
  return undefined;
}

function termsFor(plan: Plan, deck: readonly Card[], fill: Fill): Terms {
  const seats = deck.flatMap((card) => card.seats ?? []);
  const walls = plan.walls.length + seats.filter(({ door }) => door).length;
  // Walls are spread over the fill, with some held back for when the lanes run out.
  const due = (0.6 * fill.limits.wall * plan.pieces.length) / fill.arrows;
  return {
    cap: fill.cap,
    mayAddWall: fill.addWalls && walls < fill.limits.wall,
    wallCost: fill.addWalls && walls < due ? -1 : 3,
    reserved: seats.flatMap(({ at, path }) => [at, ...path]).map((at) => plan.board.cellAt(at)),
  };
}

function deal({ arrows, mechanics, motifs, limits }: Fill, random: Random): Card[] {
  const cards = motifs.flatMap<Card>(({ kind, seats }) =>
    kind === 'twin-pair'
      ? [{ kind: 'twin', seats }]
      : seats.map((seat) => ({ kind: KIND_IN_MOTIF[kind], seats: [seat] })),
  );
  const dealt = () => cards.length + cards.filter(({ kind }) => kind === 'twin').length;
  const kinds = KINDS.filter((kind) => mechanics.includes(kind));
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
