const IDLE = -1;
const AWAKE = -2;

/** Numbered things, each of them idle, awake, or asleep in one of some numbered beds. */
export class WatchLists {
  /** Each bed is a ring through these. The beds themselves are numbered after the things. */
  readonly #next: Int32Array;
  readonly #previous: Int32Array;
  readonly #things: number;
  readonly #awake: number[] = [];

  constructor(things: number, beds: number) {
    this.#things = things;
    this.#next = new Int32Array(things + beds).fill(IDLE);
    this.#previous = new Int32Array(things + beds);
    for (let bed = things; bed < things + beds; bed++) this.#link(bed, bed);
  }

  wake(thing: number): void {
    const next = this.#next[thing];
    if (next === AWAKE) return;
    if (next !== IDLE) this.#link(this.#previous[thing], next);
    this.#next[thing] = AWAKE;
    this.#awake.push(thing);
  }

  wakeAllIn(bed: number): void {
    const head = this.#things + bed;
    while (this.#next[head] !== head) this.wake(this.#next[head]);
  }

  /** For the thing that is being sifted. */
  sleep(thing: number, bed: number): void {
    const head = this.#things + bed;
    this.#link(thing, this.#next[head]);
    this.#link(head, thing);
  }

  /** Visits all that are awake or wake meanwhile. One that is not kept is idle, unless it sleeps. */
  sift(keep: (thing: number) => boolean): void {
    const awake = this.#awake;
    let kept = 0;
    for (let i = 0; i < awake.length; i++) {
      const thing = awake[i];
      if (keep(thing)) awake[kept++] = thing;
      else if (this.#next[thing] === AWAKE) this.#next[thing] = IDLE;
    }
    awake.length = kept;
  }

  #link(first: number, second: number): void {
    this.#next[first] = second;
    this.#previous[second] = first;
  }
}
