const DECAY = 0.95;
const TOO_LARGE = 1e100;

/**
 * The VSIDS heuristic: a heap of variables, with those that took part in recent conflicts on top.
 */
export class Activity {
  readonly #scores: Float64Array;
  readonly #heap: Int32Array;
  /** By variable, its place in the heap, or -1. */
  readonly #places: Int32Array;
  #size: number;
  #bump = 1;

  constructor(variables: number) {
    this.#scores = new Float64Array(variables);
    this.#heap = new Int32Array(variables).map((_, i) => i);
    this.#places = this.#heap.slice();
    this.#size = variables;
  }

  bump(variable: number): void {
    this.#scores[variable] += this.#bump;
    if (this.#places[variable] >= 0) this.#raise(variable, this.#places[variable]);
  }

  decay(): void {
    this.#bump /= DECAY;
    if (this.#bump < TOO_LARGE) return;
    this.#bump /= TOO_LARGE;
    for (let i = 0; i < this.#scores.length; i++) this.#scores[i] /= TOO_LARGE;
  }

  restore(variable: number): void {
    if (this.#places[variable] < 0) this.#raise(variable, this.#size++);
  }

  /** Takes out the most active variable, or gives -1. */
  pop(): number {
    if (this.#size === 0) return -1;
    const heap = this.#heap;
    const top = heap[0];
    const last = heap[--this.#size];
    let place = 0;
    for (let child = 1; child < this.#size; child = 2 * place + 1) {
      if (child + 1 < this.#size && this.#isAhead(heap[child + 1], heap[child])) child++;
      if (!this.#isAhead(heap[child], last)) break;
      this.#put(heap[child], place);
      place = child;
    }
    this.#put(last, place);
    this.#places[top] = -1;
    return top;
  }

  #raise(variable: number, from: number): void {
    let place = from;
    while (place > 0 && this.#isAhead(variable, this.#heap[(place - 1) >> 1])) {
      this.#put(this.#heap[(place - 1) >> 1], place);
      place = (place - 1) >> 1;
    }
    this.#put(variable, place);
  }

  #isAhead(a: number, b: number): boolean {
    return (this.#scores[a] - this.#scores[b] || b - a) > 0;
  }

  #put(variable: number, place: number): void {
    this.#heap[place] = variable;
    this.#places[variable] = place;
  }
}
