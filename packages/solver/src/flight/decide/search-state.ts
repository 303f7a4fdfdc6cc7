import { CLEARS, HOPS, isPlainMove, type Leg, type Model, SPENDS, sizeOf } from '../compile/model';
import { startOf } from '../compile/position';
import { WatchLists } from './watch-lists';

/** A tap is a piece and one of its courses, as one number. */
export const tapOf = (piece: number, routes: number): number => 4 * piece + routes;
export const pieceIn = (tap: number): number => tap >> 2;

/**
 * One position that changes as moves are made and taken back. A blocked tap sleeps on the bit that
 * blocks it, so a move costs only the taps that it wakes, however large the board.
 */
export class SearchState {
  readonly model: Model;
  /** The position, without its beat. */
  readonly words: Int32Array;
  /** The taps made since the model's start. */
  readonly line: number[] = [];
  /** By tap, what it does. Good for those that `legalTaps` gave, until the next move. */
  readonly effects: Uint8Array;
  /** By piece, the groups that it is in, as negative numbers. */
  readonly groupsOf: (readonly number[] | undefined)[];
  /** Whether nothing can come into a route's way: there is no stepper or slider and no shutter. */
  readonly routesStayClear: boolean;
  cleared = 0;
  piecesLeft = 0;
  spinnersLeft = 0;

  /** By group, how many of its pieces are on the board. */
  readonly #present: Int32Array;
  readonly #waiters: WatchLists;
  /** By bit or group, the taps that have ever forked on it. */
  readonly #forkers = new Map<number, Set<number>>();
  /** A tap of any other arrow may still be woken: by a lock, or by a fork that its route once had. */
  #focus: ReadonlySet<number> | undefined;
  /** The bits flipped, and how many there were before each move. */
  readonly #flips: number[] = [];
  readonly #flipsBefore: number[] = [];

  constructor(model: Model) {
    const { pieces, groups, arrowCount } = model;
    this.model = model;
    this.routesStayClear = !model.hasSteppersOrSliders && !pieces.some(({ isNeeded }) => isNeeded);
    this.words = startOf(model);
    this.effects = new Uint8Array(4 * pieces.length);
    this.#present = new Int32Array(groups.length);
    this.#waiters = new WatchLists(
      4 * pieces.length,
      groups.length + pieces.length + arrowCount + 1,
    );
    this.groupsOf = new Array(pieces.length);
    for (const [group, members] of groups.entries()) {
      const own = [~group];
      for (const piece of members) {
        if (pieces[piece].starts) this.#present[group]++;
        this.groupsOf[piece] = this.groupsOf[piece]?.concat(own) ?? own;
      }
    }
    for (let piece = 0; piece < pieces.length; piece++) {
      if (!pieces[piece].starts) continue;
      this.#count(piece, 1);
      this.#wakePiece(piece);
    }
    this.cleared = 0;
  }

  isSet(bit: number): boolean {
    return bit < 0 ? this.#present[~bit] > 0 : (this.words[bit >> 5] & (1 << bit)) !== 0;
  }

  /** The pieces on the board. */
  pieces(): number[] {
    const pieces: number[] = [];
    for (let bit = 0; bit < this.model.pieces.length; bit++) if (this.isSet(bit)) pieces.push(bit);
    return pieces;
  }

  /** Those of these pieces that are on the board, a stepper or slider at the stop that it has come to. */
  piecesFrom(earlier: readonly number[]): number[] {
    const pieces: number[] = [];
    for (let piece of earlier) {
      const end = piece + this.model.pieces[piece].movesLeft;
      while (piece < end && !this.isSet(piece)) piece++;
      if (piece < end) pieces.push(piece);
    }
    return pieces;
  }

  isLocked(piece: number): boolean {
    return this.model.pieces[piece].lock > this.cleared;
  }

  hasLocks(pieces: readonly number[]): boolean {
    return pieces.some((piece) => this.isLocked(piece));
  }

  isSpinner(tap: number): boolean {
    return this.model.pieces[pieceIn(tap)].tapRoutes.length > 1;
  }

  /** Whether a tap is the one that its piece takes on the next move. */
  isOnBeat(tap: number): boolean {
    return tap === this.tapFor(pieceIn(tap));
  }

  /** Whether a tap that `legalTaps` gave is a plain move. */
  isPlain(tap: number): boolean {
    return isPlainMove(this.model.pieces[pieceIn(tap)], this.effects[tap]);
  }

  /**
   * The taps that would succeed on their beat, in no order. Each that `isHarmless` approves is made
   * at once instead, and so are those that it frees.
   */
  legalTaps(isHarmless?: (tap: number) => boolean): number[] {
    const legal: number[] = [];
    this.#waiters.sift((tap) => {
      const piece = pieceIn(tap);
      if (this.#focus?.has(this.model.pieces[piece].arrow) === false) return false;
      if (!this.isSet(piece) || !this.#isLegal(tap)) return false;
      if (!isHarmless?.(tap)) return legal.push(tap) > 0;
      // A stepper goes as far as it can, as its stops lie side by side in memory.
      let next = tap;
      this.play(next);
      while (this.effects[next] === HOPS) {
        next = tapOf(pieceIn(next) + 1, 0);
        if (!this.#isLegal(next, false) || !isHarmless(next)) break;
        this.play(next);
      }
      return false;
    });
    return legal;
  }

  /** Makes a legal tap. */
  play(tap: number): void {
    const { route, twinRoute } = this.routesOf(tap);
    const first = this.#endOf(route);
    const second = twinRoute && this.#endOf(twinRoute);
    this.line.push(tap);
    this.#flipsBefore.push(this.#flips.length);
    this.#record(pieceIn(tap));
    if (first.stop >= 0) this.#record(first.stop);
    for (const tile of first.spent) this.#record(tile);
    if (second) for (const tile of second.spent) if (this.isSet(tile)) this.#record(tile);
  }

  /** The tap that a piece makes on the next move. */
  tapFor(piece: number): number {
    return tapOf(piece, this.line.length & (this.model.pieces[piece].tapRoutes.length - 1));
  }

  /** Plays a piece on this beat if that is legal, and says whether it was. */
  tryToPlay(piece: number): boolean {
    const tap = this.tapFor(piece);
    // Asking may put the tap to sleep, which only one that is being sifted may do.
    if (!this.isSet(piece) || !this.#isLegal(tap, false)) return false;
    this.play(tap);
    return true;
  }

  /** Takes moves back until the line is this long. */
  undoTo(length: number): void {
    if (length >= this.line.length) return;
    const flips = this.#flipsBefore[length];
    while (this.#flips.length > flips) this.#flip(this.#flips.pop() as number);
    this.line.length = length;
    this.#flipsBefore.length = length;
  }

  /** From now on `legalTaps` looks only at the arrows of these pieces or, given none, at all again. */
  focusOn(component?: readonly number[]): void {
    this.#focus = component && new Set(component.map((piece) => this.model.pieces[piece].arrow));
    for (const piece of component ?? this.pieces()) this.#wakePiece(piece);
  }

  routesOf(tap: number) {
    return this.model.pieces[pieceIn(tap)].tapRoutes[tap & 3];
  }

  /** Visits the legs that a tap's routes take here, whatever blocks them. */
  forEachLeg(tap: number, visit: (leg: Leg) => void): void {
    const { route, twinRoute } = this.routesOf(tap);
    for (let leg of twinRoute ? [route, twinRoute] : [route]) {
      for (visit(leg); leg.fork; visit(leg)) leg = leg.fork.branch(this.isSet(leg.fork.bit));
    }
  }

  #endOf(route: Leg): Leg {
    let leg = route;
    while (leg.fork) leg = leg.fork.branch(this.isSet(leg.fork.bit));
    return leg;
  }

  #isLegal(tap: number, maySleep = true): boolean {
    const { pieces, arrowCount } = this.model;
    const { lock, tapRoutes } = pieces[pieceIn(tap)];
    if (lock > this.cleared) {
      if (maySleep && lock <= arrowCount)
        this.#waiters.sleep(tap, this.#bedOf(pieces.length + lock));
      return false;
    }
    const { route, twinRoute } = tapRoutes[tap & 3];
    const first = this.#fly(tap, route, maySleep);
    const second = first && twinRoute ? this.#fly(tap, twinRoute, maySleep) : first;
    if (!first || !second) return false;
    const spends = first.spent.length > 0 || second.spent.length > 0;
    this.effects[tap] = spends ? SPENDS : first.stop >= 0 ? HOPS : CLEARS;
    return true;
  }

  #fly(tap: number, route: Leg, maySleep: boolean): Leg | undefined {
    for (let leg = route; ; ) {
      const { clear, fork } = leg;
      for (let i = 0; i < clear.length; i++) {
        if (!this.isSet(clear[i])) continue;
        if (maySleep) this.#waiters.sleep(tap, this.#bedOf(clear[i]));
        return undefined;
      }
      if (!fork) return leg.end === 'fails' ? undefined : leg;
      if (!this.#forkers.get(fork.bit)?.add(tap)) this.#forkers.set(fork.bit, new Set([tap]));
      leg = fork.branch(this.isSet(fork.bit));
    }
  }

  /** Taps sleep on a group, on a piece or, past the pieces, on a count of cleared arrows. */
  #bedOf(bit: number): number {
    return bit + this.#present.length;
  }

  #record(bit: number): void {
    this.#flips.push(bit);
    this.#flip(bit);
  }

  #flip(bit: number): void {
    this.words[bit >> 5] ^= 1 << bit;
    const { pieces, hasForks } = this.model;
    if (hasForks) this.#wakeForkers(bit);
    if (bit >= pieces.length) return;
    const change = this.isSet(bit) ? 1 : -1;
    this.#count(bit, change);
    if (change > 0) this.#wakePiece(bit);
    else {
      this.#waiters.wakeAllIn(this.#bedOf(bit));
      for (let i = sizeOf(pieces[bit]) - 1; i >= 0; i--) {
        this.#waiters.wakeAllIn(this.#bedOf(pieces.length + this.cleared - i));
      }
    }
    if (this.#present.length === 0) return;
    for (const group of this.groupsOf[bit] ?? []) {
      this.#present[~group] += change;
      if (this.#present[~group] === 0) this.#waiters.wakeAllIn(this.#bedOf(group));
      if (hasForks && this.#present[~group] <= 1) this.#wakeForkers(group);
    }
  }

  #count(bit: number, change: number): void {
    const piece = this.model.pieces[bit];
    this.piecesLeft += change;
    this.cleared -= change * sizeOf(piece);
    if (piece.tapRoutes.length > 1) this.spinnersLeft += change;
  }

  #wakePiece(piece: number): void {
    const { length } = this.model.pieces[piece].tapRoutes;
    for (let routes = 0; routes < length; routes++) this.#waiters.wake(tapOf(piece, routes));
  }

  #wakeForkers(bit: number): void {
    const taps = this.#forkers.get(bit);
    if (taps) for (const tap of taps) this.#waiters.wake(tap);
  }
}
