import { DIRECTIONS, type Mechanic } from '@arrow-exodus/core';
import type { Random } from '../../random';
import { type Board, HEADINGS } from '../draft/board';
import { type Draft, isVacant, plainPiece, revised, withPiece } from '../draft/draft';
import type { Limits } from '../draft/parts';
import { Rehearsal } from '../draft/rehearsal';
import { choicesAlong, type Plan, schedule } from '../draft/schedule';
import { growTail } from '../draft/tails';
import type { Motif, MotifKind, Seat } from './motifs';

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
type Kind = (typeof KINDS)[number] | 'plain';

const KIND_IN_MOTIF: Record<MotifKind, Kind> = {
  pocket: 'spinner',
  corridor: 'plain',
  'key-chain': 'lock',
  'twin-pair': 'twin',
};

/** What one placement puts down: one arrow or two twins, in a motif's seats or anywhere. */
interface Card {
  readonly kind: Kind;
  readonly seats?: readonly Seat[];
}

const PLACEMENTS_COMPARED = 8;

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
  let plan: Plan = { board, walls, pieces: [], order: [], firedOn: [], locks: [], trips: [] };
  const deck = deal(fill, random);
  while (plan.pieces.length < fill.arrows) {
    const placer = new Placer(plan, fill, deck, random);
    const room = fill.arrows - plan.pieces.length;
    // A card that does not fit now waits its turn, and a plain arrow is the last resort.
    let next: Plan | undefined;
    for (const card of [...deck.slice(0, 3), ...deck.filter(({ seats }) => seats)]) {
      next = card.kind === 'twin' && room < 2 ? undefined : placer.place(card);
      if (!next) continue;
      deck.splice(deck.indexOf(card), 1);
      break;
    }
    next ??= placer.place({ kind: 'plain' });
    if (!next) break;
    plan = next;
  }
  return plan;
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

/** Tries ways to put one more move before a plan's first. */
class Placer {
  readonly #plan: Plan;
  readonly #fill: Fill;
  readonly #random: Random;
  readonly #reserved: number[];

  constructor(plan: Plan, fill: Fill, deck: readonly Card[], random: Random) {
    this.#plan = plan;
    this.#fill = fill;
    this.#random = random;
    this.#reserved = deck
      .flatMap(({ seats = [] }) => seats.flatMap(({ at, path }) => [at, ...path]))
      .map((at) => plan.board.cellAt(at));
  }

  place({ kind, seats }: Card): Plan | undefined {
    if (seats) return this.#admit(this.#dress(this.#seated(seats), kind))?.plan;
    let best: { plan: Plan; merit: number } | undefined;
    let compared = 0;
    const poses = this.#random.shuffled(this.#poses());
    for (const [i, pose] of poses.entries()) {
      let draft = this.#withFirst(this.#plan, pose);
      if (draft && kind === 'twin') draft = this.#withPartner(draft, poses.slice(i + 1, i + 9));
      const placed = draft && this.#admit(this.#dress(draft, kind));
      if (!placed) continue;
      if (!best || placed.merit > best.merit) best = placed;
      if (++compared === PLACEMENTS_COMPARED) break;
    }
    return best?.plan;
  }

  #poses(): [cell: number, heading: number][] {
    return this.#plan.board.room
      .filter((cell) => this.#isFree(this.#plan, cell))
      .flatMap((cell) => HEADINGS.map((heading): [number, number] => [cell, heading]));
  }

  #isFree(draft: Draft, cell: number): boolean {
    return isVacant(draft, cell) && !this.#reserved.includes(cell);
  }

  #seated(seats: readonly Seat[]): Draft {
    const { board } = this.#plan;
    return seats.reduce<Draft>(
      (draft, { at, dir, door }) =>
        leadWith(draft, board.cellAt(at), DIRECTIONS.indexOf(dir), door && board.cellAt(door)),
      this.#plan,
    );
  }

  /** A wall appears only with its breaker: to the arrows placed so far, it is broken already. */
  #withFirst(draft: Draft, [cell, heading]: [number, number]): Draft | undefined {
    if (!this.#isFree(draft, cell)) return undefined;
    const led = leadWith(draft, cell, heading);
    if (new Rehearsal(led).isClear(draft.pieces.length)) return led;
    const { addWalls, arrows, limits } = this.#fill;
    // Walls are rationed as the fill goes, or the last arrows would find none left.
    const ration = limits.wall * Math.min(1, (draft.pieces.length + 3) / arrows);
    if (!addWalls || draft.walls.length >= ration) return undefined;
    const { cells } = draft.board.route(cell, heading);
    const obstacle = cells.findIndex((each) => !isVacant(led, each));
    const door = cells.at(obstacle < 0 ? -1 : Math.max(0, obstacle - 1));
    if (door === undefined || !this.#isFree(led, door)) return undefined;
    return leadWith(draft, cell, heading, door);
  }

  #withPartner(draft: Draft, poses: [number, number][]): Draft | undefined {
    for (const pose of poses) {
      const paired = this.#withFirst(draft, pose);
      if (paired) return paired;
    }
    return undefined;
  }

  #dress(draft: Draft, kind: Kind): Draft {
    const last = draft.pieces.length - 1;
    const random = this.#random;
    switch (kind) {
      case 'spinner':
        return withPiece(draft, last, { spin: true });
      case 'lock':
        return withPiece(draft, last, { lockLead: random.below(2) });
      case 'stepper':
        return withPiece(draft, last, { steps: random.between(2, 3) });
      case 'twin':
        return withPiece(withPiece(draft, last, { twin: last - 1 }), last - 1, { twin: last });
      case 'tail':
        return growTail(draft, last, random.between(1, 3), random, this.#reserved);
      case 'plain':
        return draft;
    }
  }

  /** The decision gate: a placement that leaves too many legal moves is taken back. */
  #admit(draft: Draft): { plan: Plan; merit: number } | undefined {
    const plan = schedule(draft);
    if (!plan || plan.order[0] !== draft.order[0]) return undefined;
    const { widths } = choicesAlong(plan);
    const { cap } = this.#fill;
    if (widths.some((width) => width > cap)) return undefined;
    // A long way out leaves room in front for the arrows still to come.
    const { length, end } = plan.trips[0];
    const choice = Number.isFinite(cap) ? Math.min(widths[0], 3) : 0;
    const hasTail = plan.pieces[plan.pieces.length - 1].tail.length > 0;
    return { plan, merit: (end === 'broke' ? length / 2 : length) + choice + (hasTail ? 3 : 0) };
  }
}

function leadWith(draft: Draft, cell: number, heading: number, door?: number): Draft {
  return revised(draft, {
    walls: door === undefined ? draft.walls : [...draft.walls, door],
    pieces: [...draft.pieces, plainPiece(cell, heading)],
    order: [draft.pieces.length, ...draft.order],
  });
}
