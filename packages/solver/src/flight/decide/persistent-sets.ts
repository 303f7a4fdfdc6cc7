// Persistent sets: a partial-order reduction, from model checking.
//
// Moves that do not touch each other reach the same position in any order, and a search should try
// only one of those orders. A set of unblocked taps is persistent if no line that avoids them all can
// conflict with any of them. Every end of the game can then be reached by making one of them first,
// so the search tries no other tap there. As no end is missed, this serves for losses as for wins.
//
//     a % . . c %      a and b point at one wall, and c and d at another. Nothing that c and d do
//     . b . . . d      matters to a or b, so {a, b} is persistent: two taps to try, and not four.
//
// A set is grown from one tap. Relaxed reachability plays on without the set's taps, and whenever
// it finds a conflicting move, the unblocked tap that leads to that move joins the set.
import { membersOf } from '../compile/model';
import { mapByBit, RelaxedReachability } from './relaxed-reachability';
import { pieceIn, type SearchState } from './search-state';
import type { EpochMap } from './sparse';

/** Sets are grown from this many taps, and the smallest is kept. */
const MOST_SEEDS = 6;

const instances = /* @__PURE__ */ new WeakMap<SearchState, PersistentSets>();

export class PersistentSets {
  readonly #state: SearchState;
  readonly #relaxed: RelaxedReachability;
  /** The bits that the taps of the growing set depend on, and those that they flip. */
  readonly #reads: EpochMap;
  readonly #flips: EpochMap;

  /** Searches of one state share an instance, as it takes memory for the whole board. */
  static of(state: SearchState): PersistentSets {
    const instance = instances.get(state) ?? new PersistentSets(state);
    instances.set(state, instance);
    return instance;
  }

  private constructor(state: SearchState) {
    this.#state = state;
    this.#relaxed = RelaxedReachability.of(state);
    this.#reads = mapByBit(state.model);
    this.#flips = mapByBit(state.model);
  }

  /**
   * Those of the unblocked `taps` that make up the smallest persistent set found, in the same order.
   * With no `seeds` to grow a set from, that is all of them.
   */
  reduce(taps: readonly number[], seeds: readonly number[], pieces: readonly number[]): number[] {
    let smallest = taps;
    for (const seed of seeds.slice(0, MOST_SEEDS)) {
      smallest = this.#grow(seed, pieces, smallest.length) ?? smallest;
    }
    return taps.filter((tap) => smallest.includes(tap));
  }

  /** Gives nothing once the set would have `limit` taps. */
  #grow(seed: number, pieces: readonly number[], limit: number): number[] | undefined {
    const withheld = { taps: [seed], reads: this.#reads, flips: this.#flips };
    const { taps } = withheld;
    this.#reads.clear();
    this.#flips.clear();
    while (taps.length < limit) {
      this.#noteBitsOf(taps[taps.length - 1]);
      const outcome = this.#relaxed.findConflict(pieces, withheld);
      if (outcome === 'gave-up') return undefined;
      if (outcome === 'finished') return taps;
      taps.push(outcome.conflictAfter);
    }
    return undefined;
  }

  #noteBitsOf(tap: number): void {
    const state = this.#state;
    const flip = (bit: number) => {
      this.#flips.set(bit);
      for (const group of state.groupsOf[bit] ?? []) this.#flips.set(group);
    };
    const read = (bit: number) => {
      for (const member of membersOf(state.model, bit)) this.#reads.set(member);
    };
    read(pieceIn(tap));
    flip(pieceIn(tap));
    state.forEachLeg(tap, ({ clear, fork, spent, stop }) => {
      // Only a stepper or slider can come into a route that is clear.
      if (state.model.hasSteppersOrSliders) clear.forEach(read);
      if (fork) read(fork.bit);
      else spent.forEach(flip);
      if (stop >= 0) flip(stop);
    });
  }
}
