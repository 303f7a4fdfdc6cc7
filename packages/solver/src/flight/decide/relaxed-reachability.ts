import { type Fork, type Leg, membersOf, sizeOf } from '../compile/model';
import { EpochMap } from './epoch-map';
import { pieceIn, type SearchState, tapOf } from './search-state';
import { SparseBits } from './sparse-bits';

/** A look that reads more legs than this, and ten for each piece, gives up and proves nothing. */
const MOST_LEGS = 20_000;
const NO_CAUSE = -1;

/** A tap on its way along a leg. */
interface Scout {
  readonly tap: number;
  leg: Leg;
  cursor: number;
  /** At the leg's fork, the branch that it waits to take. */
  branch: boolean | undefined;
  /** The end of the first twin's way, while the second's is followed. */
  readonly first: Leg | undefined;
  /** A tap that is legal now and has to come before it, if any has to. */
  cause: number;
  /** Whether it has counted on something that a held tap would change. */
  clashes: boolean;
  /** The scout that waits for the same bit. */
  next: Scout | undefined;
}

const scoutOf = (
  tap: number,
  leg: Leg,
  first: Leg | undefined,
  cause: number,
  clashes: boolean,
  branch?: boolean,
): Scout => ({ tap, leg, cursor: 0, branch, first, cause, clashes, next: undefined });

const foresights = new WeakMap<SearchState, RelaxedReachability>();

/**
 * Looks ahead under easier rules: beats do not matter, and once some move could flip a bit, the bit
 * may be either way. So all that can really happen is seen, in time linear in the legs read.
 */
export class RelaxedReachability {
  /** After `isHopeless`: its pieces, and the tiles that their routes can still reach. */
  readonly relevant: SparseBits;
  /** The legs read, for the caller to count and reset. */
  work = 0;

  readonly #state: SearchState;
  /** By bit that could flip, the cause of that. A group is here once it could become set. */
  readonly #changed: EpochMap;
  /** By bit, and past the bits by a count of cleared arrows, the last of `#waiters` to wait for it. */
  readonly #waiting: EpochMap;
  #waiters: Scout[] = [];
  /** The arrows that could leave. */
  readonly #leavers: EpochMap;
  #leaverCount = 0;
  #scouts: Scout[] = [];
  #cleared = 0;
  /** The bits that the held taps depend on, and those that they flip. */
  readonly #read: EpochMap;
  readonly #flipped: EpochMap;

  /** A state has one, as it takes memory for the whole board however small the component. */
  static of(state: SearchState): RelaxedReachability {
    const relaxed = foresights.get(state) ?? new RelaxedReachability(state);
    foresights.set(state, relaxed);
    return relaxed;
  }

  private constructor(state: SearchState) {
    const { groups, pieces, arrowCount } = state.model;
    this.#state = state;
    const byBit = () => new EpochMap(-groups.length, this.#lockBit(arrowCount + 2));
    this.#changed = byBit();
    this.#waiting = byBit();
    this.#read = byBit();
    this.#flipped = byBit();
    this.#leavers = new EpochMap(0, 1 + (pieces[pieces.length - 1]?.arrow ?? 0));
    this.relevant = new SparseBits(state.words.length);
  }

  /** Whether one of these pieces can never leave. */
  isHopeless(pieces: readonly number[]): boolean {
    const { words } = this.#state;
    this.#hold([]);
    this.relevant.clear();
    for (const piece of pieces) this.relevant.add(piece >> 5, 1 << piece);
    if (this.#look(pieces, []) === NO_CAUSE) return this.#leaverCount < pieces.length;
    for (let i = 0; i < words.length; i++) this.relevant.add(i, words[i]);
    return false;
  }

  /**
   * Some of the legal taps, with `seed` among them, that nothing else can interfere with until one
   * of them is made. Every end of the game can be reached by making one of these first. Gives
   * nothing if that takes `most` or more.
   */
  persistentSet(pieces: readonly number[], seed: number, most: number): number[] | undefined {
    for (const held = [seed]; held.length < most; ) {
      this.#hold(held);
      const cause = this.#look(pieces, held);
      if (cause === undefined) return undefined;
      if (cause === NO_CAUSE) return held;
      held.push(cause);
    }
    return undefined;
  }

  #hold(taps: readonly number[]): void {
    const state = this.#state;
    const flip = (bit: number) => {
      this.#flipped.set(bit);
      for (const group of state.groupsOf[bit] ?? []) this.#flipped.set(group);
    };
    const read = (bit: number) => {
      for (const member of membersOf(state.model, bit)) this.#read.set(member);
    };
    this.#read.clear();
    this.#flipped.clear();
    for (const tap of taps) {
      read(pieceIn(tap));
      flip(pieceIn(tap));
      state.forEachLeg(tap, ({ clear, fork, spent, stop }) => {
        if (state.model.hasSteppersOrSliders) clear.forEach(read);
        if (fork) read(fork.bit);
        else spent.forEach(flip);
        if (stop >= 0) flip(stop);
      });
    }
  }

  /** The cause of the first way found that clashes with a held tap. Nothing if it gave up. */
  #look(pieces: readonly number[], held: readonly number[]): number | undefined {
    this.#changed.clear();
    this.#waiting.clear();
    this.#waiters = [];
    this.#leavers.clear();
    this.#leaverCount = 0;
    this.#cleared = this.#state.cleared;
    this.#scouts = [];
    for (const piece of pieces) this.#launch(piece, NO_CAUSE, held);
    const most = MOST_LEGS + 10 * pieces.length;
    for (let i = 0; i < this.#scouts.length; i++) {
      const scout = this.#scouts[i];
      this.work++;
      if (i > most) return undefined;
      if (!this.#advance(scout)) continue;
      const cause = scout.cause === NO_CAUSE ? scout.tap : scout.cause;
      if (scout.clashes || this.#land(scout, cause)) return cause;
    }
    return NO_CAUSE;
  }

  #launch(piece: number, cause: number, held: readonly number[] = []): void {
    const { model } = this.#state;
    const { tapRoutes, lock } = model.pieces[piece];
    for (let routes = 0; routes < tapRoutes.length; routes++) {
      const tap = tapOf(piece, routes);
      if (held.includes(tap)) continue;
      const scout = scoutOf(tap, tapRoutes[routes].route, undefined, cause, false);
      if (lock <= this.#cleared) this.#scouts.push(scout);
      else if (lock <= model.arrowCount) this.#wait(this.#lockBit(lock), scout);
    }
  }

  /** Reads on along a leg, and says whether that was the end of a way that succeeds. */
  #advance(scout: Scout): boolean {
    const state = this.#state;
    if (scout.branch !== undefined) {
      const fork = scout.leg.fork as Fork;
      if (!this.#mayBe(scout.branch, fork.bit, scout)) return false;
      scout.leg = fork.branch(scout.branch);
      scout.cursor = 0;
      scout.branch = undefined;
    }
    const { leg } = scout;
    if (leg.end === 'fails') return false;
    for (; scout.cursor < leg.clear.length; scout.cursor++) {
      if (!this.#mayBe(false, leg.clear[scout.cursor], scout)) return false;
    }
    const { tap, first, cause, clashes } = scout;
    if (leg.fork) {
      const { bit } = leg.fork;
      if (bit >= 0) this.relevant.add(bit >> 5, state.words[bit >> 5] & (1 << bit));
      scout.branch = true;
      this.#scouts.push(scout, scoutOf(tap, leg, first, cause, clashes, false));
      return false;
    }
    const { twinRoute } = state.routesOf(tap);
    if (first || !twinRoute) return true;
    this.#scouts.push(scoutOf(tap, twinRoute, leg, cause, clashes));
    return false;
  }

  /** Whether a bit or group may be found set, or clear. If not yet, the scout waits for it. */
  #mayBe(isSet: boolean, bit: number, scout: Scout): boolean {
    const state = this.#state;
    const isSo = state.isSet(bit) === isSet;
    if (!isSo && !isSet && bit < 0) {
      return membersOf(state.model, bit).every((each) => this.#mayBe(false, each, scout));
    }
    if (!isSo && !this.#changed.has(bit)) {
      this.#wait(bit, scout);
      return false;
    }
    // Even if it has to change first: a stop that one stepper or slider may leave, a held one may come to.
    scout.clashes ||= this.#flipped.has(bit);
    if (!isSo && scout.cause === NO_CAUSE) scout.cause = this.#changed.get(bit);
    return true;
  }

  /** Flips what a way flips, and says whether a held tap depends on any of it. */
  #land({ tap, leg, first }: Scout, cause: number): boolean {
    const state = this.#state;
    const piece = state.model.pieces[pieceIn(tap)];
    if (leg.stop >= 0 && !this.#changed.has(leg.stop)) this.#launch(leg.stop, cause);
    if (this.#change(pieceIn(tap), cause)) return true;
    for (const tile of leg.spent) if (this.#change(tile, cause)) return true;
    if (first) for (const tile of first.spent) if (this.#change(tile, cause)) return true;
    if (leg.stop >= 0) {
      const groups = state.groupsOf[leg.stop]?.filter((group) => !state.isSet(group)) ?? [];
      return [leg.stop, ...groups].some((bit) => this.#change(bit, cause));
    }
    if (this.#leavers.has(piece.arrow)) return false;
    this.#leavers.set(piece.arrow);
    this.#leaverCount++;
    for (let i = sizeOf(piece); i > 0; i--) this.#change(this.#lockBit(++this.#cleared), cause);
    return false;
  }

  /** Lets a bit be either way from now on, unless a held tap depends on it. */
  #change(bit: number, cause: number): boolean {
    if (this.#read.has(bit)) return true;
    if (this.#changed.has(bit)) return false;
    this.#changed.set(bit, cause);
    for (let scout = this.#lastToWaitFor(bit); scout; scout = scout.next) {
      if (scout.cause === NO_CAUSE) scout.cause = cause;
      this.#scouts.push(scout);
    }
    return false;
  }

  #wait(bit: number, scout: Scout): void {
    scout.next = this.#lastToWaitFor(bit);
    this.#waiting.set(bit, this.#waiters.push(scout) - 1);
  }

  #lastToWaitFor(bit: number): Scout | undefined {
    return this.#waiting.has(bit) ? this.#waiters[this.#waiting.get(bit)] : undefined;
  }

  #lockBit(cleared: number): number {
    return 32 * this.#state.words.length + cleared;
  }
}
