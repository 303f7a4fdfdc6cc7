import { CLEARS, HOPS, type Leg, type Model, SPENDS, sizeOf } from '../ways/model';
import { startOf } from '../ways/position';
import { Waiters } from './waiters';

/** A tap is a token and one of its courses, as one number. */
export const tapOf = (token: number, course: number): number => 4 * token + course;
export const tokenIn = (tap: number): number => tap >> 2;

/**
 * One position that changes as moves are made and taken back. A blocked tap sleeps on the bit that
 * blocks it, so a move costs only the taps that it wakes, however large the board.
 */
export class Table {
  readonly model: Model;
  /** The position, without its beat. */
  readonly words: Int32Array;
  /** The taps made since the model's start. */
  readonly line: number[] = [];
  /** By tap, what it does. Good for those that `legalTaps` gave, until the next move. */
  readonly effects: Uint8Array;
  /** By token, the groups that it is in, as negative numbers. */
  readonly groupsOf: (readonly number[] | undefined)[];
  /** Whether nothing can come into a route's way: there is no rover and no shutter. */
  readonly isSteady: boolean;
  cleared = 0;
  tokensLeft = 0;
  spinnersLeft = 0;

  /** By group, how many of its tokens are on the board. */
  readonly #present: Int32Array;
  readonly #waiters: Waiters;
  /** By bit or group, the taps that have ever forked on it. */
  readonly #forkers = new Map<number, Set<number>>();
  /** A tap of any other arrow may still be woken: by a lock, or by a fork that its route once had. */
  #focus: ReadonlySet<number> | undefined;
  /** The bits flipped, and how many there were before each move. */
  readonly #flips: number[] = [];
  readonly #flipsBefore: number[] = [];

  constructor(model: Model) {
    const { tokens, groups, arrowCount } = model;
    this.model = model;
    this.isSteady = !model.hasRovers && !tokens.some(({ isNeeded }) => isNeeded);
    this.words = startOf(model);
    this.effects = new Uint8Array(4 * tokens.length);
    this.#present = new Int32Array(groups.length);
    this.#waiters = new Waiters(4 * tokens.length, groups.length + tokens.length + arrowCount + 1);
    this.groupsOf = new Array(tokens.length);
    for (const [group, members] of groups.entries()) {
      const own = [~group];
      for (const token of members) {
        if (tokens[token].starts) this.#present[group]++;
        this.groupsOf[token] = this.groupsOf[token]?.concat(own) ?? own;
      }
    }
    for (let token = 0; token < tokens.length; token++) {
      if (!tokens[token].starts) continue;
      this.#count(token, 1);
      this.#wakeToken(token);
    }
    this.cleared = 0;
  }

  isSet(bit: number): boolean {
    return bit < 0 ? this.#present[~bit] > 0 : (this.words[bit >> 5] & (1 << bit)) !== 0;
  }

  /** The tokens on the board. */
  tokens(): number[] {
    const tokens: number[] = [];
    for (let bit = 0; bit < this.model.tokens.length; bit++) if (this.isSet(bit)) tokens.push(bit);
    return tokens;
  }

  /** Those of these tokens that are on the board, a rover at the stop that it has come to. */
  tokensFrom(earlier: readonly number[]): number[] {
    const tokens: number[] = [];
    for (let token of earlier) {
      const end = token + this.model.tokens[token].movesLeft;
      while (token < end && !this.isSet(token)) token++;
      if (token < end) tokens.push(token);
    }
    return tokens;
  }

  isLocked(token: number): boolean {
    return this.model.tokens[token].lock > this.cleared;
  }

  hasLocks(tokens: readonly number[]): boolean {
    return tokens.some((token) => this.isLocked(token));
  }

  isSpinner(tap: number): boolean {
    return this.model.tokens[tokenIn(tap)].courses.length > 1;
  }

  /** Whether a tap is the one that its token takes on the next move. */
  isOnBeat(tap: number): boolean {
    return tap === this.tapFor(tokenIn(tap));
  }

  /**
   * Whether a legal tap can only help the others, on any beat: it takes away an arrow that is no use
   * to them, or moves a stepper on to a cell that none could reach before it.
   */
  isPlain(tap: number): boolean {
    const { courses, isNeeded, isInFile } = this.model.tokens[tokenIn(tap)];
    const effect = this.effects[tap];
    return (
      (effect === CLEARS || (effect === HOPS && isInFile)) && courses.length === 1 && !isNeeded
    );
  }

  /**
   * The taps that would succeed on their beat, in no order. Each that `isHarmless` approves is made
   * at once instead, and so are those that it frees.
   */
  legalTaps(isHarmless?: (tap: number) => boolean): number[] {
    const legal: number[] = [];
    this.#waiters.sift((tap) => {
      const token = tokenIn(tap);
      if (this.#focus?.has(this.model.tokens[token].arrow) === false) return false;
      if (!this.isSet(token) || !this.#isLegal(tap)) return false;
      if (!isHarmless?.(tap)) return legal.push(tap) > 0;
      // A stepper goes as far as it can, as its stops lie side by side in memory.
      let next = tap;
      this.play(next);
      while (this.effects[next] === HOPS) {
        next = tapOf(tokenIn(next) + 1, 0);
        if (!this.#isLegal(next, false) || !isHarmless(next)) break;
        this.play(next);
      }
      return false;
    });
    return legal;
  }

  /** Makes a legal tap. */
  play(tap: number): void {
    const { route, twinRoute } = this.courseOf(tap);
    const first = this.#endOf(route);
    const second = twinRoute && this.#endOf(twinRoute);
    this.line.push(tap);
    this.#flipsBefore.push(this.#flips.length);
    this.#record(tokenIn(tap));
    if (first.stop >= 0) this.#record(first.stop);
    for (const tile of first.spent) this.#record(tile);
    if (second) for (const tile of second.spent) if (this.isSet(tile)) this.#record(tile);
  }

  /** The tap that a token makes on the next move. */
  tapFor(token: number): number {
    return tapOf(token, this.line.length & (this.model.tokens[token].courses.length - 1));
  }

  /** Plays a token on this beat if that is legal, and says whether it was. */
  tryToPlay(token: number): boolean {
    const tap = this.tapFor(token);
    // Asking may put the tap to sleep, which only one that is being sifted may do.
    if (!this.isSet(token) || !this.#isLegal(tap, false)) return false;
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

  /** From now on `legalTaps` looks only at the arrows of these tokens or, given none, at all again. */
  focusOn(room?: readonly number[]): void {
    this.#focus = room && new Set(room.map((token) => this.model.tokens[token].arrow));
    for (const token of room ?? this.tokens()) this.#wakeToken(token);
  }

  courseOf(tap: number) {
    return this.model.tokens[tokenIn(tap)].courses[tap & 3];
  }

  /** Visits the legs that a tap's routes take here, whatever blocks them. */
  forEachLeg(tap: number, visit: (leg: Leg) => void): void {
    const { route, twinRoute } = this.courseOf(tap);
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
    const { tokens, arrowCount } = this.model;
    const { lock, courses } = tokens[tokenIn(tap)];
    if (lock > this.cleared) {
      if (maySleep && lock <= arrowCount)
        this.#waiters.sleep(tap, this.#bedOf(tokens.length + lock));
      return false;
    }
    const { route, twinRoute } = courses[tap & 3];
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

  /** Taps sleep on a group, on a token or, past the tokens, on a count of cleared arrows. */
  #bedOf(bit: number): number {
    return bit + this.#present.length;
  }

  #record(bit: number): void {
    this.#flips.push(bit);
    this.#flip(bit);
  }

  #flip(bit: number): void {
    this.words[bit >> 5] ^= 1 << bit;
    const { tokens, hasForks } = this.model;
    if (hasForks) this.#wakeForkers(bit);
    if (bit >= tokens.length) return;
    const change = this.isSet(bit) ? 1 : -1;
    this.#count(bit, change);
    if (change > 0) this.#wakeToken(bit);
    else {
      this.#waiters.wakeAllIn(this.#bedOf(bit));
      for (let i = sizeOf(tokens[bit]) - 1; i >= 0; i--) {
        this.#waiters.wakeAllIn(this.#bedOf(tokens.length + this.cleared - i));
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
    const token = this.model.tokens[bit];
    this.tokensLeft += change;
    this.cleared -= change * sizeOf(token);
    if (token.courses.length > 1) this.spinnersLeft += change;
  }

  #wakeToken(token: number): void {
    const { length } = this.model.tokens[token].courses;
    for (let course = 0; course < length; course++) this.#waiters.wake(tapOf(token, course));
  }

  #wakeForkers(bit: number): void {
    const taps = this.#forkers.get(bit);
    if (taps) for (const tap of taps) this.#waiters.wake(tap);
  }
}
