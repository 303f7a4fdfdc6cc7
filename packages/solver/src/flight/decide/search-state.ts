// The board of a search, with make and unmake, as in a chess engine.
//
// There is one position, which changes as moves are made and taken back. Blocked taps wait in watch
// lists, so a move costs only the taps that it may have freed, however large the board.

import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import {
  arrowCountOf,
  CLEARS,
  HOPS,
  isHarmlessMove,
  type Leg,
  type Model,
  SPENDS,
} from '../compile/model';
import { startOf } from '../compile/position';
import { WatchLists } from './watch-lists';

/**
 * A tap is a piece and a beat, as one number. A spinner has four taps, one for each heading. Any
 * other piece does the same on every beat, and has only the tap of beat 0.
 */
export const tapOf = (piece: number, beat: number): number => 4 * piece + beat;
export const pieceIn = (tap: number): number => tap >> 2;
export const beatIn = (tap: number): number => tap & 3;

const NEVER = () => false;

/**
 * Clears a component by other means than depth-first search, or gives nothing if it does not apply.
 */
export type ComponentSolver = (
  state: SearchState,
  component: readonly number[],
  meter: Meter,
) => Task<number[] | 'none' | 'unknown'> | undefined;

export class SearchState {
  readonly model: Model;
  /** What every search for a win from this state turns to for a hard component. */
  readonly hardComponentSolver: ComponentSolver | undefined;
  /** The position, without its beat. */
  readonly words: Int32Array;
  /** The taps made since the model's start. */
  readonly line: number[] = [];
  /** By tap, what it does: `CLEARS`, `SPENDS` or `HOPS`. It is set when the tap is found unblocked. */
  readonly effects: Uint8Array;
  /** By piece, the groups that it is in, as negative numbers. */
  readonly groupsOf: (readonly number[] | undefined)[];
  /** Whether a route that is clear stays clear, because there is no stepper, slider or shutter. */
  readonly routesStayClear: boolean;
  /** The arrows that have left since the model's start, which is what locks count. */
  cleared = 0;
  piecesLeft = 0;
  spinnersLeft = 0;

  /** By group, how many of its pieces are on the board. */
  readonly #groupSizes: Int32Array;
  readonly #watchLists: WatchLists;
  /** By bit or group, the taps whose routes have ever forked on it. Any change may free them. */
  readonly #forkingTaps = new Map<number, Set<number>>();
  /** The arrows of the component that is being searched, if only one is. */
  #focus: ReadonlySet<number> | undefined;
  /** The undo log: every bit flipped and, by move, how many had been flipped before it. */
  readonly #flips: number[] = [];
  readonly #flipsBefore: number[] = [];

  constructor(model: Model, hardComponentSolver?: ComponentSolver) {
    const { pieces, groups, arrowCount } = model;
    this.model = model;
    this.hardComponentSolver = hardComponentSolver;
    this.routesStayClear = !model.hasSteppersOrSliders && !pieces.some(({ isNeeded }) => isNeeded);
    this.words = startOf(model);
    this.effects = new Uint8Array(4 * pieces.length);
    this.#groupSizes = new Int32Array(groups.length);
    this.#watchLists = new WatchLists(
      4 * pieces.length,
      groups.length + pieces.length + arrowCount + 1,
    );
    this.groupsOf = new Array(pieces.length);
    for (const [group, members] of groups.entries()) {
      const own = [~group];
      for (const piece of members) {
        if (pieces[piece].starts) this.#groupSizes[group]++;
        this.groupsOf[piece] = this.groupsOf[piece]?.concat(own) ?? own;
      }
    }
    for (let piece = 0; piece < pieces.length; piece++) {
      if (!pieces[piece].starts) continue;
      this.#count(piece, 1);
      this.#activatePiece(piece);
    }
    this.cleared = 0;
  }

  isSet(bit: number): boolean {
    return bit < 0 ? this.#groupSizes[~bit] > 0 : (this.words[bit >> 5] & (1 << bit)) !== 0;
  }

  /** The pieces on the board. */
  pieces(): number[] {
    const pieces: number[] = [];
    for (let bit = 0; bit < this.model.pieces.length; bit++) if (this.isSet(bit)) pieces.push(bit);
    return pieces;
  }

  /** What is left of some earlier pieces. A stepper or slider is given at its present stop. */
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

  /** Whether a tap that has just been found unblocked is a harmless move, and not a critical one. */
  isHarmless(tap: number): boolean {
    return isHarmlessMove(this.model.pieces[pieceIn(tap)], this.effects[tap]);
  }

  /** The taps that would succeed on their own beat, which need not be the next one. In no order. */
  unblockedTaps(): number[] {
    return this.playAll(NEVER);
  }

  /** Makes every harmless move, including those that the first ones free. */
  playHarmless(): void {
    this.playAll((tap) => this.isHarmless(tap));
  }

  /**
   * Makes every unblocked tap that `shouldPlay` accepts, including those that the first ones free.
   * Returns the unblocked taps that it turned down.
   */
  playAll(shouldPlay: (tap: number) => boolean): number[] {
    const unblocked: number[] = [];
    this.#watchLists.filterActive((tap) => {
      const piece = pieceIn(tap);
      if (this.#focus?.has(this.model.pieces[piece].arrow) === false) return false;
      if (!this.isSet(piece) || !this.#isUnblocked(tap, true)) return false;
      if (!shouldPlay(tap)) return unblocked.push(tap) > 0;
      // A stepper goes as far as it can at once, as its stops lie side by side in memory.
      let next = tap;
      this.play(next);
      while (this.effects[next] === HOPS) {
        next = tapOf(pieceIn(next) + 1, 0);
        if (!this.#isUnblocked(next, false) || !shouldPlay(next)) break;
        this.play(next);
      }
      return false;
    });
    return unblocked;
  }

  /** Makes an unblocked tap. */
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
    if (!this.isSet(piece) || !this.#isUnblocked(tap, false)) return false;
    this.play(tap);
    return true;
  }

  /** The pieces that have moved since the line was this long. */
  piecesPlayedSince(length: number): number[] {
    return this.line.slice(length).map(pieceIn);
  }

  /** Takes moves back until the line is this long. */
  undoTo(length: number): void {
    if (length >= this.line.length) return;
    const flips = this.#flipsBefore[length];
    while (this.#flips.length > flips) this.#flip(this.#flips.pop() as number);
    this.line.length = length;
    this.#flipsBefore.length = length;
  }

  /** From now on only this component's taps count as unblocked or, given none, all taps again. */
  focusOn(component?: readonly number[]): void {
    this.#focus = component && new Set(component.map((piece) => this.model.pieces[piece].arrow));
    for (const piece of component ?? this.pieces()) this.#activatePiece(piece);
  }

  routesOf(tap: number) {
    return this.model.pieces[pieceIn(tap)].tapRoutes[beatIn(tap)];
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

  /** Sets `effects[tap]` if the tap is unblocked. If it is not, it may be made to watch its blocker. */
  #isUnblocked(tap: number, watchesBlocker: boolean): boolean {
    const { pieces, arrowCount } = this.model;
    const { lock, tapRoutes } = pieces[pieceIn(tap)];
    if (lock > this.cleared) {
      if (watchesBlocker && lock <= arrowCount)
        this.#watchLists.watch(tap, this.#listOf(pieces.length + lock));
      return false;
    }
    const { route, twinRoute } = tapRoutes[beatIn(tap)];
    const first = this.#fly(tap, route, watchesBlocker);
    const second = first && twinRoute ? this.#fly(tap, twinRoute, watchesBlocker) : first;
    if (!first || !second) return false;
    const spends = first.spent.length > 0 || second.spent.length > 0;
    this.effects[tap] = spends ? SPENDS : first.stop >= 0 ? HOPS : CLEARS;
    return true;
  }

  #fly(tap: number, route: Leg, watchesBlocker: boolean): Leg | undefined {
    for (let leg = route; ; ) {
      const { clear, fork } = leg;
      for (let i = 0; i < clear.length; i++) {
        if (!this.isSet(clear[i])) continue;
        if (watchesBlocker) this.#watchLists.watch(tap, this.#listOf(clear[i]));
        return undefined;
      }
      if (!fork) return leg.end === 'fails' ? undefined : leg;
      if (!this.#forkingTaps.get(fork.bit)?.add(tap))
        this.#forkingTaps.set(fork.bit, new Set([tap]));
      leg = fork.branch(this.isSet(fork.bit));
    }
  }

  /** There is a watch list for each group and piece, and after those for each count of a lock. */
  #listOf(bit: number): number {
    return bit + this.#groupSizes.length;
  }

  #record(bit: number): void {
    this.#flips.push(bit);
    this.#flip(bit);
  }

  /** Flips a bit, in either direction, and activates the taps that this may have made unblocked. */
  #flip(bit: number): void {
    this.words[bit >> 5] ^= 1 << bit;
    const { pieces, hasForks } = this.model;
    if (hasForks) this.#activateForkingTaps(bit);
    if (bit >= pieces.length) return;
    const change = this.isSet(bit) ? 1 : -1;
    this.#count(bit, change);
    if (change > 0) this.#activatePiece(bit);
    else {
      this.#watchLists.activateList(this.#listOf(bit));
      for (let i = arrowCountOf(pieces[bit]) - 1; i >= 0; i--) {
        this.#watchLists.activateList(this.#listOf(pieces.length + this.cleared - i));
      }
    }
    if (this.#groupSizes.length === 0) return;
    for (const group of this.groupsOf[bit] ?? []) {
      this.#groupSizes[~group] += change;
      if (this.#groupSizes[~group] === 0) this.#watchLists.activateList(this.#listOf(group));
      if (hasForks && this.#groupSizes[~group] <= 1) this.#activateForkingTaps(group);
    }
  }

  #count(bit: number, change: number): void {
    const piece = this.model.pieces[bit];
    this.piecesLeft += change;
    this.cleared -= change * arrowCountOf(piece);
    if (piece.tapRoutes.length > 1) this.spinnersLeft += change;
  }

  #activatePiece(piece: number): void {
    const { length } = this.model.pieces[piece].tapRoutes;
    for (let beat = 0; beat < length; beat++) this.#watchLists.activate(tapOf(piece, beat));
  }

  #activateForkingTaps(bit: number): void {
    const taps = this.#forkingTaps.get(bit);
    if (taps) for (const tap of taps) this.#watchLists.activate(tap);
  }
}
