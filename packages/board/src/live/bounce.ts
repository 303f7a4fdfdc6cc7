/** Two taps closer than this are one intention. */
const BOUNCE_MILLISECONDS = 320;

/** Tells the second half of a double tap on a blocked piece, which must not cost a second life. */
export class Bounce {
  #last = { piece: -1, time: 0, isBlocked: false };

  /** Notes a tap, and says whether it counts. Taps on different pieces always do. */
  counts(piece: number, time: number): boolean {
    const last = this.#last;
    const isBlocked =
      last.isBlocked && last.piece === piece && time - last.time < BOUNCE_MILLISECONDS;
    this.#last = { piece, time, isBlocked };
    return !isBlocked;
  }

  /** Whether the last tap's piece is known to be blocked. */
  setBlocked(isBlocked: boolean): void {
    this.#last.isBlocked = isBlocked;
  }
}
