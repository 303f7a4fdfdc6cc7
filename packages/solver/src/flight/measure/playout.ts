// Plays games forward on a model, and keeps the legal moves and the blocked taps' gaps up to date.
// It is incremental evaluation with watch lists: a tap watches the bits that decided what it does,
// and is looked at again only when one of them changes. So a move costs no more than the taps that
// it affects, however many others are legal.
import type { Random } from '@arrow-exodus/core/internal';
import { decoyWeightOf } from '../../estimate/games';
import type { Leg, Model } from '../compile/model';
import { pieceIn, tapOf } from '../decide/search-state';

const NOWHERE = -1;

/** Spinners' taps are kept by their beat, 0 to 3. This stands for the taps that suit every beat. */
export const EVERY_BEAT = 4;

/** Hears of each tap that may have changed. A legal one has an `end`, and a blocked one a finite `gap`. */
export type TapListener = (
  tap: number,
  end: Leg | undefined,
  twinEnd: Leg | undefined,
  gap: number,
) => void;

/** Sets of taps with constant-time insertion and removal. A tap is in at most one of them. */
export class TapSets {
  readonly sets: number[][];
  readonly #setOf: Int32Array;
  readonly #placeOf: Int32Array;

  constructor(model: Model, count: number) {
    this.sets = Array.from({ length: count }, () => []);
    this.#setOf = new Int32Array(4 * model.pieces.length).fill(NOWHERE);
    this.#placeOf = new Int32Array(4 * model.pieces.length);
  }

  /** Moves a tap into a set or, given a negative number, out of all. */
  put(tap: number, set: number): void {
    const old = this.#setOf[tap];
    if (old === set) return;
    if (old >= 0) {
      const taps = this.sets[old];
      const last = taps.pop() as number;
      if (last !== tap) {
        taps[this.#placeOf[tap]] = last;
        this.#placeOf[last] = this.#placeOf[tap];
      }
    }
    this.#setOf[tap] = set;
    if (set >= 0) this.#placeOf[tap] = this.sets[set].push(tap) - 1;
  }
}

export class Playout {
  piecesLeft = 0;
  beat = 0;

  readonly #model: Model;
  readonly #listeners: readonly TapListener[];
  /** Groups come first, so bit or group `b` is at `b + #groups`. It is set while this is above 0. */
  readonly #counts: Int32Array;
  readonly #groups: number;
  // What each move reads of the model is copied into flat arrays, which stay in the processor's cache.
  /** A piece's groups are `#memberships` from `#firstMembership[piece]` up to the next piece's. */
  readonly #memberships: Int32Array;
  readonly #firstMembership: Int32Array;
  readonly #isSpinner: Uint8Array;
  readonly #locks: Int32Array;
  /** Two for each tap: its route, and its twin's. */
  readonly #routes: (Leg | undefined)[];
  /** Whether a route that is clear can come to be blocked, by an arrow that rests on it. */
  readonly #canRefill: boolean;
  #cleared = 0;

  readonly #legal: TapSets;
  /** By tap, its weight as a decoy, and by beat, their sum. */
  readonly #weights: Float64Array;
  readonly #weightSums = new Float64Array(EVERY_BEAT + 1);
  /** By route (two for each tap), how many obstacles of its first leg are gone for good. */
  readonly #passed: Int32Array;

  /** By bit, and after the bits by count of cleared arrows, its latest entry in `#watches`. */
  readonly #lastWatch: Int32Array;
  /** Linked lists, as pairs of a tap and the entry before it. Free entries form a list too. */
  readonly #watches: number[] = [];
  #freeWatch = NOWHERE;
  readonly #stale: number[] = [];
  readonly #isStale: Uint8Array;
  /** The least gap that the tap in hand has met. */
  #gap = 0;

  /** The model must have been compiled with gaps. */
  constructor(model: Model, listeners: readonly TapListener[] = []) {
    const { pieces, tiles, groups } = model;
    const taps = 4 * pieces.length;
    this.#model = model;
    this.#listeners = listeners;
    this.#groups = groups.length;
    this.#counts = new Int32Array(groups.length + pieces.length + tiles.length);
    const groupsOf = pieces.map((): number[] => []);
    for (const [group, members] of groups.entries()) {
      for (const piece of members) groupsOf[piece].push(~group);
    }
    this.#memberships = Int32Array.from(groupsOf.flat());
    this.#firstMembership = new Int32Array(pieces.length + 1);
    this.#isSpinner = new Uint8Array(pieces.length);
    this.#locks = new Int32Array(pieces.length);
    this.#routes = new Array(2 * taps).fill(undefined);
    for (const [piece, { lock, tapRoutes }] of pieces.entries()) {
      this.#firstMembership[piece + 1] = this.#firstMembership[piece] + groupsOf[piece].length;
      this.#isSpinner[piece] = Number(tapRoutes.length > 1);
      this.#locks[piece] = Math.min(lock, model.arrowCount + 1);
      for (const [beat, { route, twinRoute }] of tapRoutes.entries()) {
        this.#routes[2 * tapOf(piece, beat)] = route;
        this.#routes[2 * tapOf(piece, beat) + 1] = twinRoute;
      }
    }
    this.#canRefill = model.hasSteppersOrSliders;
    this.#legal = new TapSets(model, EVERY_BEAT + 1);
    this.#weights = new Float64Array(taps);
    this.#passed = new Int32Array(2 * taps);
    this.#lastWatch = new Int32Array(this.#counts.length + model.arrowCount + 2);
    this.#isStale = new Uint8Array(taps);
  }

  get legalCount(): number {
    return this.#legal.sets[EVERY_BEAT].length + this.legalSpinners.length;
  }

  /** The taps of the spinners that can leave on this beat. */
  get legalSpinners(): readonly number[] {
    return this.#legal.sets[this.beat];
  }

  /** The sum of the blocked taps' weights as decoys. */
  get decoyWeight(): number {
    return this.#weightSums[EVERY_BEAT] + this.#weightSums[this.beat];
  }

  /** One of the legal taps, each with the same chance. */
  anyLegalTap(random: Random): number {
    const others = this.#legal.sets[EVERY_BEAT];
    const pick = random.below(this.legalCount);
    return pick < others.length ? others[pick] : this.legalSpinners[pick - others.length];
  }

  /** Begins a game. The one before, if any, must have been won. */
  restart(): void {
    const { pieces } = this.#model;
    this.#counts.fill(0).fill(1, this.#groups + pieces.length);
    this.#passed.fill(0);
    this.#lastWatch.fill(NOWHERE);
    this.#watches.length = this.#cleared = this.beat = 0;
    this.#freeWatch = NOWHERE;
    for (let piece = 0; piece < pieces.length; piece++) {
      if (pieces[piece].starts) this.#changePiece(piece, 1);
    }
    this.#refresh();
  }

  /** Makes a legal tap. */
  play(tap: number): void {
    const twinRoute = this.#routes[2 * tap + 1];
    const end = this.#endOf(this.#routes[2 * tap] as Leg);
    const twinEnd = twinRoute && this.#endOf(twinRoute);
    this.#changePiece(pieceIn(tap), -1);
    if (end.stop >= 0) this.#changePiece(end.stop, 1);
    else {
      for (let i = twinRoute ? 2 : 1; i > 0; i--) this.#wake(this.#counts.length + ++this.#cleared);
    }
    this.#spend(end);
    if (twinEnd) this.#spend(twinEnd);
    this.beat = (this.beat + 1) & 3;
    this.#refresh();
  }

  #isSet(bit: number): boolean {
    return this.#counts[bit + this.#groups] > 0;
  }

  #endOf(route: Leg): Leg {
    let leg = route;
    while (leg.fork) leg = leg.fork.branch(this.#isSet(leg.fork.bit));
    return leg;
  }

  #spend({ spent }: Leg): void {
    for (let i = 0; i < spent.length; i++) if (this.#isSet(spent[i])) this.#change(spent[i], -1);
  }

  #changePiece(piece: number, change: 1 | -1): void {
    this.piecesLeft += change;
    this.#change(piece, change);
    for (let i = this.#firstMembership[piece]; i < this.#firstMembership[piece + 1]; i++) {
      this.#change(this.#memberships[i], change);
    }
    const beats = this.#isSpinner[piece] ? 4 : 1;
    for (let beat = 0; beat < beats; beat++) this.#markStale(tapOf(piece, beat));
  }

  #change(bit: number, change: 1 | -1): void {
    const index = bit + this.#groups;
    this.#counts[index] += change;
    if (this.#counts[index] === (change > 0 ? 1 : 0)) this.#wake(index);
  }

  #watch(tap: number, index: number): void {
    const watches = this.#watches;
    const entry = this.#freeWatch === NOWHERE ? watches.length : this.#freeWatch;
    if (entry < watches.length) this.#freeWatch = watches[entry + 1];
    watches[entry] = tap;
    watches[entry + 1] = this.#lastWatch[index];
    this.#lastWatch[index] = entry;
  }

  #wake(index: number): void {
    const watches = this.#watches;
    for (let entry = this.#lastWatch[index]; entry !== NOWHERE; ) {
      const before = watches[entry + 1];
      this.#markStale(watches[entry]);
      watches[entry + 1] = this.#freeWatch;
      this.#freeWatch = entry;
      entry = before;
    }
    this.#lastWatch[index] = NOWHERE;
  }

  #markStale(tap: number): void {
    if (this.#isStale[tap]) return;
    this.#isStale[tap] = 1;
    this.#stale.push(tap);
  }

  #refresh(): void {
    for (let tap = this.#stale.pop(); tap !== undefined; tap = this.#stale.pop()) {
      this.#isStale[tap] = 0;
      this.#evaluate(tap);
    }
  }

  #evaluate(tap: number): void {
    const lock = this.#locks[pieceIn(tap)];
    const beat = this.#isSpinner[pieceIn(tap)] ? tap & 3 : EVERY_BEAT;
    let end: Leg | undefined;
    let twinEnd: Leg | undefined;
    this.#gap = Infinity;
    if (this.#isSet(pieceIn(tap)) && lock > this.#cleared) {
      this.#watch(tap, this.#counts.length + lock);
    } else if (this.#isSet(pieceIn(tap))) {
      const twinRoute = this.#routes[2 * tap + 1];
      end = this.#follow(tap, this.#routes[2 * tap] as Leg, 2 * tap);
      twinEnd = twinRoute && this.#follow(tap, twinRoute, 2 * tap + 1);
    }
    const isBlocked = this.#gap < Infinity;
    const weight = isBlocked ? decoyWeightOf(this.#gap) : 0;
    this.#weightSums[beat] += weight - this.#weights[tap];
    this.#weights[tap] = weight;
    if (isBlocked) end = undefined;
    this.#legal.put(tap, end ? beat : NOWHERE);
    for (const listener of this.#listeners) listener(tap, end, twinEnd, this.#gap);
  }

  /** The last leg of a route that is clear. For one that is blocked, it lowers `#gap` instead. */
  #follow(tap: number, route: Leg, routeIndex: number): Leg | undefined {
    const canRefill = this.#canRefill;
    for (let leg = route, i = this.#passed[routeIndex]; ; i = 0) {
      const { clear, fork } = leg;
      for (; i < clear.length; i++) {
        const isBlocker = this.#isSet(clear[i]);
        if (isBlocker || canRefill) this.#watch(tap, clear[i] + this.#groups);
        if (isBlocker) break;
      }
      if (leg === route && !canRefill) this.#passed[routeIndex] = i;
      if (i < clear.length || leg.end === 'fails') {
        this.#gap = Math.min(this.#gap, i < clear.length ? leg.gaps[i] : leg.length);
        return undefined;
      }
      if (!fork) return leg;
      this.#watch(tap, fork.bit + this.#groups);
      leg = fork.branch(this.#isSet(fork.bit));
    }
  }
}
