// Random proposals for one more part on a draft. A part needs a cell, and a dense board has few to
// spare, so a proposal may cut an arrow's tail to make room. `fit.ts` decides whether it stays.

import { type Mechanic, TILES, type TileKind } from '@arrow-exodus/core';
import type { Random } from '@arrow-exodus/core/internal';
import { type DenseDraft, type DraftArrow, FLOOR, signAt } from '../draft';
import { AIR } from '../mask/shape';
import { arrowsClearedBy, moveOf, type Precedence, withAncestors } from './precedence';

/** A mechanic that is added to a carved board, which has its tails already. */
export type Part = Exclude<Mechanic, 'tail'>;

/** A draft with one more part. It may turn out that it cannot be won. */
export interface Proposal {
  readonly draft: DenseDraft;
  /** For a part that might make no difference: the arrow that it is for, and the draft without it. */
  readonly control?: { readonly arrow: number; readonly draft: DenseDraft };
}

/** The labels that the board draws in a colour of their own. */
const KEYS = ['red', 'blue', 'green', 'yellow', 'purple', 'cyan'];

function signsOf(kind: TileKind): string[] {
  return TILES.filter((tile) => tile.kind === kind).map(({ sign }) => sign);
}

function withArrow(draft: DenseDraft, arrow: number, change: Partial<DraftArrow>): DenseDraft {
  const arrows = draft.arrows.map((each, i) => (i === arrow ? { ...each, ...change } : each));
  return { ...draft, arrows };
}

function withTile(draft: DenseDraft, cell: number, sign: string): DenseDraft {
  const [x, y] = draft.shape.placeOf(cell);
  const terrain = [...draft.terrain];
  terrain[y] = terrain[y].slice(0, x) + sign + terrain[y].slice(x + 1);
  return { ...draft, terrain };
}

/** Proposes parts for one draft. Each method gives nothing if the place that it drew has no room. */
export class Proposer {
  readonly #precedence: Precedence;
  readonly #draft: DenseDraft;
  readonly #minLength: number;
  readonly #mechanics: readonly Mechanic[];
  readonly #random: Random;

  constructor(
    precedence: Precedence,
    { minLength, mechanics }: { minLength: number; mechanics: readonly Mechanic[] },
    random: Random,
  ) {
    this.#precedence = precedence;
    this.#draft = precedence.draft;
    this.#minLength = Math.max(2, minLength);
    this.#mechanics = mechanics;
    this.#random = random;
  }

  propose(part: Part, isTrap: boolean): Proposal | undefined {
    switch (part) {
      case 'portal':
        return this.#portal();
      case 'mirror':
      case 'deflector':
      case 'pit':
        return this.#onRoute((draft, cell) => withTile(draft, cell, this.#anySign(part)));
      case 'wall':
        return this.#usedUpTile('wall', isTrap);
      case 'one-use':
        // A mirror is no trap: it turns a second arrow into the stone, or back at the first.
        return this.#usedUpTile(isTrap ? 'deflector' : this.#anyTurningTile(), isTrap);
      case 'shutter':
      case 'gate':
        return this.#gate(part === 'shutter');
      case 'twin':
        return this.#twin();
      case 'lock':
        return this.#lock();
      case 'spinner':
        return this.#oneCellArrow({ spin: true });
      case 'stepper':
        return this.#oneCellArrow({ steps: this.#random.between(2, 5) });
      case 'slider':
        return this.#oneCellArrow({ slide: true });
    }
  }

  /** A part on the route of a random arrow. */
  #onRoute(put: (draft: DenseDraft, cell: number, arrow: number) => DenseDraft) {
    const arrow = this.#anyArrow();
    const cell: number | undefined = this.#random.pick(this.#placesOnRoute(arrow));
    if (cell === undefined) return undefined;
    const draft = this.#withRoomAt(cell);
    return { draft: put(draft, cell, arrow), control: { arrow, draft } };
  }

  #portal(): Proposal | undefined {
    const isUnused = (sign: string) => !this.#draft.terrain.some((row) => row.includes(sign));
    const sign = signsOf('portal').find(isUnused);
    const arrow = this.#anyArrow();
    const [near, far] = [this.#random.pick(this.#placesOnRoute(arrow)), this.#anyPlace()];
    if (!sign || near === undefined || far === undefined || near === far) return undefined;
    const draft = this.#withRoomAt(near, far);
    return { draft: withTile(withTile(draft, near, sign), far, sign), control: { arrow, draft } };
  }

  /** A tile that one arrow is meant to use up. */
  #usedUpTile(kind: TileKind, isTrap: boolean): Proposal | undefined {
    const put = (draft: DenseDraft, cell: number, arrow: number): DenseDraft => ({
      ...withTile(draft, cell, this.#anySign(kind)),
      users: new Map(draft.users).set(cell, arrow),
    });
    if (!isTrap) return this.#onRoute(put);

    // Another route must cross the tile, and none the stone behind it that leaves this one no choice.
    const arrow = this.#anyArrow();
    const places = this.#placesOnRoute(arrow);
    const shared = new Set<number>();
    const isPlace = new Set(places);
    this.#precedence.routes.forEach(({ cells }, other) => {
      for (const cell of cells) if (other !== arrow && isPlace.has(cell)) shared.add(cell);
    });
    if (shared.size === 0) return undefined;
    const cell = this.#random.pick([...shared]);
    const behind = places.slice(places.indexOf(cell)).find((each) => !shared.has(each));
    if (behind === undefined) return undefined;
    const draft = put(this.#withRoomAt(cell, behind), cell, arrow);
    return { draft: withTile(draft, behind, this.#anySign('stone')) };
  }

  #gate(shuts: boolean): Proposal | undefined {
    const holder = this.#anyArrow();
    if (this.#draft.arrows[holder].key) return undefined;
    const count = this.#draft.gates.size;
    const key = KEYS[count] ?? `key${count + 1}`;
    const proposal = this.#onRoute((draft, cell) => ({
      ...withArrow(draft, holder, { key }),
      gates: new Map(draft.gates).set(cell, { holder, shuts }),
    }));
    return proposal && shuts ? { draft: proposal.draft } : proposal;
  }

  #twin(): Proposal | undefined {
    const { draft, waves } = this.#precedence;
    // Arrows that leave at about the same time seldom wait for each other.
    const wave = this.#random.below(waves.length);
    const [a, b] = this.#random.shuffled(waves.slice(wave, wave + 3).flat());
    const isTaken = (arrow: number) => draft.arrows[arrow].partner !== undefined;
    if (b === undefined || isTaken(a) || isTaken(b)) return undefined;
    return { draft: withArrow(withArrow(draft, a, { partner: b }), b, { partner: a }) };
  }

  #lock(): Proposal | undefined {
    const { draft, blockers } = this.#precedence;
    const move = moveOf(draft, this.#anyArrow());
    if (draft.arrows[move].lock) return undefined;
    let lock = this.#random.between(1, Math.ceil(draft.arrows.length / 4));
    // The arrows that it waits for in any case do not count.
    for (const each of withAncestors(this.#precedence, blockers[move]))
      lock += arrowsClearedBy(draft, each);
    return { draft: withArrow(draft, move, { lock }) };
  }

  /** The new arrow is the last of the draft. */
  #oneCellArrow(trait: Partial<DraftArrow>): Proposal | undefined {
    const cell = this.#anyPlace();
    if (cell === undefined) return undefined;
    const draft = this.#withRoomAt(cell);
    const arrow = { cells: [cell], heading: this.#random.below(4), ...trait };
    return { draft: { ...draft, arrows: [...draft.arrows, arrow] } };
  }

  #anyArrow(): number {
    return this.#random.below(this.#draft.arrows.length);
  }

  #anySign(kind: TileKind): string {
    return this.#random.pick(signsOf(kind));
  }

  /** One-use tiles are deflectors, as in other games, unless mirrors were asked for. */
  #anyTurningTile(): TileKind {
    const kinds = (['mirror', 'deflector'] as const).filter((k) => this.#mechanics.includes(k));
    return kinds.length > 0 ? this.#random.pick(kinds) : 'deflector';
  }

  /** A place for a part is bare floor, or a cell at which a tail can be cut into whole arrows. */
  #isPlace(cell: number): boolean {
    const draft = this.#draft;
    const owner = this.#precedence.owners[cell];
    if (owner < 0) return signAt(draft, cell) === FLOOR && !draft.gates.has(cell);
    const { cells } = draft.arrows[owner];
    const ahead = cells.indexOf(cell);
    const behind = cells.length - 1 - ahead;
    return ahead >= this.#minLength && (behind === 0 || behind >= this.#minLength);
  }

  #placesOnRoute(arrow: number): number[] {
    return this.#precedence.routes[arrow].cells.filter((cell) => this.#isPlace(cell));
  }

  /** A place inside the shape beside a random arrow, if there is one. */
  #anyPlace(): number | undefined {
    const { shape, arrows } = this.#draft;
    const { cells } = arrows[this.#anyArrow()];
    const near = this.#random.shuffled(cells.flatMap((cell) => shape.steps.map((s) => cell + s)));
    return near.find((cell) => shape.zones[cell] > AIR && this.#isPlace(cell));
  }

  /** The draft with its arrows cut at these places. What is cut off gets a head of its own. */
  #withRoomAt(...places: number[]): DenseDraft {
    const arrows = [...this.#draft.arrows];
    for (const owner of new Set(places.map((cell) => this.#precedence.owners[cell]))) {
      if (owner < 0) continue;
      const pieces: number[][] = [[]];
      for (const cell of arrows[owner].cells) {
        if (places.includes(cell)) pieces.push([]);
        else pieces[pieces.length - 1].push(cell);
      }
      arrows[owner] = { ...arrows[owner], cells: pieces[0] };
      for (const cells of pieces.slice(1).filter(({ length }) => length >= this.#minLength)) {
        if (this.#random.chance(0.5)) cells.reverse();
        arrows.push({ cells, heading: this.#draft.shape.steps.indexOf(cells[0] - cells[1]) });
      }
    }
    return { ...this.#draft, arrows };
  }
}
