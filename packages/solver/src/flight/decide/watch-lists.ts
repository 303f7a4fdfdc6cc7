// Watch lists, as in a SAT solver's unit propagation.
//
// Most taps are blocked most of the time, and looking at them all after every move would be
// quadratic. So a blocked tap watches the one thing that blocks it, and is not looked at again
// until that thing changes. Each tap is in one of three states:
//
//     active      it may be unblocked, so the next `filterActive` will look at it
//     watching    it is blocked, and stands in the list of its blocker
//     dropped     it cannot be unblocked until something activates it by name

const DROPPED = -1;
const ACTIVE = -2;

/** Taps and lists are both numbered from 0. */
export class WatchLists {
  /**
   * Each list is a doubly linked ring, whose head is numbered after the taps. For a tap that is in
   * no list, `#next` holds `DROPPED` or `ACTIVE`.
   */
  readonly #next: Int32Array;
  readonly #previous: Int32Array;
  readonly #firstHead: number;
  readonly #active: number[] = [];

  constructor(taps: number, lists: number) {
    this.#firstHead = taps;
    this.#next = new Int32Array(taps + lists).fill(DROPPED);
    this.#previous = new Int32Array(taps + lists);
    for (let head = taps; head < taps + lists; head++) this.#link(head, head);
  }

  activate(tap: number): void {
    const next = this.#next[tap];
    if (next === ACTIVE) return;
    if (next !== DROPPED) this.#link(this.#previous[tap], next);
    this.#next[tap] = ACTIVE;
    this.#active.push(tap);
  }

  activateList(list: number): void {
    const head = this.#firstHead + list;
    while (this.#next[head] !== head) this.activate(this.#next[head]);
  }

  /** Puts a tap in a list. Only the tap that `filterActive` is looking at may be put in one. */
  watch(tap: number, list: number): void {
    const head = this.#firstHead + list;
    this.#link(tap, this.#next[head]);
    this.#link(head, tap);
  }

  /**
   * Looks at every active tap, even those activated meanwhile. One that is not kept is dropped,
   * unless `keep` has put it in a list.
   */
  filterActive(keep: (tap: number) => boolean): void {
    const active = this.#active;
    let kept = 0;
    for (let i = 0; i < active.length; i++) {
      const tap = active[i];
      if (keep(tap)) active[kept++] = tap;
      else if (this.#next[tap] === ACTIVE) this.#next[tap] = DROPPED;
    }
    active.length = kept;
  }

  #link(first: number, second: number): void {
    this.#next[first] = second;
    this.#previous[second] = first;
  }
}
