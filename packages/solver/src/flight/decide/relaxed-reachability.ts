// Relaxed reachability: the "delete relaxation" of automated planning.
//
// It plays the game under easier rules, in which no move takes anything away. Once some move could
// change a bit, every later move may find that bit set or clear, whichever suits it, and a spinner
// may face any way. All that can happen in the real game can happen in this one, so a piece that
// cannot leave even here proves the position lost.
//
//     > . % #      The first arrow can leave only by breaking the wall. While the wall stands, both
//     # # ^ #      arrows leave under the easier rules, so nothing is proved. Once the second has
//                  really broken it, the first can never leave: a dead end.
//
// The order of moves no longer matters, so there is no search, only a work list. An item on it is
// one tap part of the way along its route. It goes on until it meets a bit that is not as it needs,
// and then waits for that bit to change. An item that gets to the end of its route is a move that
// could be made, and changes bits in its turn. Each leg of each route is read about once.
//
// The same run does three jobs for the search:
//
// - `isDeadEnd` says whether some piece can never leave.
// - `positionKey` then gives the key for the transposition table, the memo of positions already
//   searched. The key includes only the pieces and the tiles that the run could reach.
// - `findConflict` serves `persistent-sets.ts`. It plays on without some "withheld" taps, and stops
//   at the first move whose order with one of them would matter.
import {
  arrowCountOf,
  type Fork,
  isGroup,
  type Leg,
  type Model,
  membersOf,
} from '../compile/model';
import { pieceIn, type SearchState, tapOf } from './search-state';
import { EpochMap, SparseBits } from './sparse';

/** A run that reads more legs than this, and ten for each piece, gives up and proves nothing. */
const MOST_LEGS = 20_000;

/** In place of a tap. */
const NO_TAP = -1;

/**
 * How a run ended: its work list ran out, it read too many legs, or it met a conflict.
 * `conflictAfter` is the tap, unblocked now, that leads to the conflict.
 */
export type RunOutcome = 'finished' | 'gave-up' | { readonly conflictAfter: number };

/**
 * Unblocked taps that a run must not make, with the bits that they depend on and those that they flip.
 */
export interface WithheldTaps {
  readonly taps: readonly number[];
  readonly reads: EpochMap;
  readonly flips: EpochMap;
}

/** One tap, part of the way along its route. */
interface WorkItem {
  readonly tap: number;
  leg: Leg;
  /** How many of the leg's `clear` bits it has passed. */
  passed: number;
  /** At the leg's fork: whether it takes the branch on which the bit is set. */
  branch: boolean | undefined;
  /**
   * For a twin pair, the last leg of the first twin's route, once the second's is being followed.
   */
  readonly firstTwinEnd: Leg | undefined;
  /**
   * A tap that is unblocked now and begins the chain of moves that lets this one get so far. It is
   * `NO_TAP` while the item has needed no earlier move.
   */
  enabler: number;
  /** Whether it has relied on a bit that a withheld tap would flip. */
  conflicts: boolean;
  /** The next item that waits for the same bit. */
  nextWaiting: WorkItem | undefined;
}

function itemOf(
  tap: number,
  leg: Leg,
  firstTwinEnd: Leg | undefined,
  enabler: number,
  conflicts: boolean,
  branch?: boolean,
): WorkItem {
  return { tap, leg, passed: 0, branch, firstTwinEnd, enabler, conflicts, nextWaiting: undefined };
}

/**
 * "At least `cleared` arrows have left" is treated as one more bit, numbered after the real ones.
 */
const lockBit = (model: Model, cleared: number): number => 32 * model.words + cleared;

/** A map whose keys are a model's groups, bits and lock bits. */
export const mapByBit = (model: Model): EpochMap =>
  new EpochMap(-model.groups.length, lockBit(model, model.arrowCount + 2));

const instances = /* @__PURE__ */ new WeakMap<SearchState, RelaxedReachability>();

export class RelaxedReachability {
  readonly #state: SearchState;
  /**
   * The bits that could change, each with its enabler. A group is here once it could become set.
   */
  readonly #changeable: EpochMap;
  /** The work list. Items are added at its end while it is read. */
  #items: WorkItem[] = [];
  /** By bit, where in `#waitingItems` the list of those that wait for it begins. */
  readonly #firstWaiting: EpochMap;
  #waitingItems: WorkItem[] = [];
  /** The pieces that could leave, by arrow, and their number. */
  readonly #leavers: EpochMap;
  #leaverCount = 0;
  /** The arrows that have left or could, which is what opens locks. */
  #cleared = 0;
  #withheld: WithheldTaps | undefined;
  /** The pieces of the last `isDeadEnd`, and the standing tiles that their routes could reach. */
  readonly #relevantBits: SparseBits;
  #legsRead = 0;

  /** Searches of one state share an instance, as it takes memory for the whole board. */
  static of(state: SearchState): RelaxedReachability {
    const instance = instances.get(state) ?? new RelaxedReachability(state);
    instances.set(state, instance);
    return instance;
  }

  private constructor(state: SearchState) {
    const { model } = state;
    this.#state = state;
    this.#changeable = mapByBit(model);
    this.#firstWaiting = mapByBit(model);
    this.#leavers = new EpochMap(0, 1 + (model.pieces[model.pieces.length - 1]?.arrow ?? 0));
    this.#relevantBits = new SparseBits(model.words);
  }

  /** Whether one of these pieces can never leave. `false` proves nothing. */
  isDeadEnd(pieces: readonly number[]): boolean {
    const { words } = this.#state;
    this.#relevantBits.clear();
    for (const piece of pieces) this.#relevantBits.add(piece >> 5, 1 << piece);
    if (this.#run(pieces, undefined) === 'finished') return this.#leaverCount < pieces.length;
    // The run gave up, so any tile may matter.
    for (let i = 0; i < words.length; i++) this.#relevantBits.add(i, words[i]);
    return false;
  }

  /**
   * A key for the position that `isDeadEnd` was just asked about. It leaves out the tiles that no
   * route can reach any more, so positions that differ only in those are searched once.
   */
  positionKey(beat: number): string {
    return this.#relevantBits.key(beat);
  }

  /**
   * Looks for a move that could be made before any of the withheld taps and that conflicts with one
   * of them: it flips a bit that they depend on, or depends on a bit that they flip.
   * There is none if the run finishes.
   */
  findConflict(pieces: readonly number[], withheld: WithheldTaps): RunOutcome {
    return this.#run(pieces, withheld);
  }

  /** The legs read since this was last asked, by which a search knows when to pause. */
  takeWork(): number {
    const legs = this.#legsRead;
    this.#legsRead = 0;
    return legs;
  }

  /**
   * Works through the list until it is empty or, with withheld taps, a move conflicts with them.
   */
  #run(pieces: readonly number[], withheld: WithheldTaps | undefined): RunOutcome {
    this.#withheld = withheld;
    this.#changeable.clear();
    this.#firstWaiting.clear();
    this.#waitingItems = [];
    this.#leavers.clear();
    this.#leaverCount = 0;
    this.#cleared = this.#state.cleared;
    this.#items = [];
    for (const piece of pieces) this.#addTapsOf(piece, NO_TAP);

    const mostLegs = MOST_LEGS + 10 * pieces.length;
    for (let i = 0; i < this.#items.length; i++) {
      const item = this.#items[i];
      this.#legsRead++;
      if (i > mostLegs) return 'gave-up';
      const isWholeMove = this.#advance(item);
      if (!isWholeMove) continue;
      // A move that needed no earlier one is unblocked now, and so is its own enabler.
      const enabler = item.enabler === NO_TAP ? item.tap : item.enabler;
      if (item.conflicts || !this.#applyUnlessConflict(item, enabler))
        return { conflictAfter: enabler };
    }
    return 'finished';
  }

  #addTapsOf(piece: number, enabler: number): void {
    const { model } = this.#state;
    const { tapRoutes, lock } = model.pieces[piece];
    for (let beat = 0; beat < tapRoutes.length; beat++) {
      const tap = tapOf(piece, beat);
      if (this.#withheld?.taps.includes(tap)) continue;
      const item = itemOf(tap, tapRoutes[beat].route, undefined, enabler, false);
      if (lock <= this.#cleared) this.#items.push(item);
      else if (lock <= model.arrowCount) this.#waitFor(lockBit(model, lock), item);
    }
  }

  /**
   * Takes an item to the end of its leg, if it can. True if that completes a move. Otherwise the item
   * has failed, is waiting for a bit, or has gone back on the list with its next leg.
   */
  #advance(item: WorkItem): boolean {
    const state = this.#state;
    if (item.branch !== undefined) {
      const fork = item.leg.fork as Fork;
      if (!this.#passOrWait(fork.bit, item.branch, item)) return false;
      item.leg = fork.branch(item.branch);
      item.passed = 0;
      item.branch = undefined;
    }
    const { leg } = item;
    if (leg.end === 'fails') return false;
    for (; item.passed < leg.clear.length; item.passed++) {
      if (!this.#passOrWait(leg.clear[item.passed], false, item)) return false;
    }

    const { tap, firstTwinEnd, enabler, conflicts } = item;
    if (leg.fork) {
      const { bit } = leg.fork;
      if (!isGroup(bit)) this.#relevantBits.add(bit >> 5, state.words[bit >> 5] & (1 << bit));
      // The item takes one branch, and a copy of it the other.
      item.branch = true;
      this.#items.push(item, itemOf(tap, leg, firstTwinEnd, enabler, conflicts, false));
      return false;
    }
    const { twinRoute } = state.routesOf(tap);
    if (firstTwinEnd || !twinRoute) return true;
    this.#items.push(itemOf(tap, twinRoute, leg, enabler, conflicts));
    return false;
  }

  /**
   * Takes an item past a bit or group that it needs set, or clear, and notes its enabler and any
   * conflict. If the bit cannot be so yet, it makes the item wait and returns false.
   */
  #passOrWait(bit: number, wantsSet: boolean, item: WorkItem): boolean {
    const state = this.#state;
    const isSoNow = state.isSet(bit) === wantsSet;
    if (!isSoNow && !wantsSet && isGroup(bit)) {
      // A group is clear only when all its members are.
      return membersOf(state.model, bit).every((member) => this.#passOrWait(member, false, item));
    }
    if (!isSoNow && !this.#changeable.has(bit)) {
      this.#waitFor(bit, item);
      return false;
    }
    // Order matters if a withheld tap flips a bit that the item relies on:
    //
    //     . # .      The withheld slider a points up, and would come to rest in the middle. b points
    //     b . .      right and needs that stop clear, so b can leave before a moves, but not after.
    //     . a .
    //
    // This may report a conflict that no real game has, which only makes the persistent set larger.
    if (this.#withheld?.flips.has(bit)) item.conflicts = true;
    if (!isSoNow && item.enabler === NO_TAP) item.enabler = this.#changeable.get(bit);
    return true;
  }

  /** Makes changeable all that a move flips. False if a withheld tap depends on any of it. */
  #applyUnlessConflict({ tap, leg, firstTwinEnd }: WorkItem, enabler: number): boolean {
    const state = this.#state;
    const { stop, spent } = leg;
    if (stop >= 0 && !this.#changeable.has(stop)) this.#addTapsOf(stop, enabler);
    if (!this.#change(pieceIn(tap), enabler) || !this.#changeAll(spent, enabler)) return false;
    if (firstTwinEnd && !this.#changeAll(firstTwinEnd.spent, enabler)) return false;
    if (stop >= 0) {
      // A stepper or slider comes to rest, which sets its stop and any empty group that it is in.
      const groups = state.groupsOf[stop]?.filter((group) => !state.isSet(group)) ?? [];
      return this.#change(stop, enabler) && this.#changeAll(groups, enabler);
    }
    const piece = state.model.pieces[pieceIn(tap)];
    if (this.#leavers.has(piece.arrow)) return true;
    this.#leavers.set(piece.arrow);
    this.#leaverCount++;
    for (let i = arrowCountOf(piece); i > 0; i--) {
      this.#change(lockBit(state.model, ++this.#cleared), enabler);
    }
    return true;
  }

  #changeAll(bits: readonly number[], enabler: number): boolean {
    for (const bit of bits) if (!this.#change(bit, enabler)) return false;
    return true;
  }

  /**
   * Makes a bit changeable and resumes the items that wait for it. False if a withheld tap reads
   * it.
   */
  #change(bit: number, enabler: number): boolean {
    if (this.#withheld?.reads.has(bit)) return false;
    if (this.#changeable.has(bit)) return true;
    this.#changeable.set(bit, enabler);
    for (let item = this.#firstWaitingFor(bit); item; item = item.nextWaiting) {
      if (item.enabler === NO_TAP) item.enabler = enabler;
      this.#items.push(item);
    }
    return true;
  }

  #waitFor(bit: number, item: WorkItem): void {
    item.nextWaiting = this.#firstWaitingFor(bit);
    this.#firstWaiting.set(bit, this.#waitingItems.push(item) - 1);
  }

  #firstWaitingFor(bit: number): WorkItem | undefined {
    const first = this.#firstWaiting;
    return first.has(bit) ? this.#waitingItems[first.get(bit)] : undefined;
  }
}
