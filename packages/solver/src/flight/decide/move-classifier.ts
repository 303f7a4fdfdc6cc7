// Sorts the legal moves of each position of a game into safe and fatal, with memoisation.
//
// A move is safe if a win follows it, so the plain method is one search for every move at every
// step. Nearly all of those searches can be spared. In the order in which they are tried:
//
// 1. A harmless move is safe. Among spinners that holds only while the position has slack: a number
//    of harmless moves that a player may make, whichever they are, and still win.
// 2. The position is live, which means that it can still be won. So if all other moves are fatal,
//    the last one is safe.
// 3. An answer from an earlier step may still hold. A critical move changes only the answers in its
//    own component. A harmless move changes none, since it can change places with any other move.
//    There are two exceptions. Among spinners, a safe answer outlasts only as many harmless moves as
//    the slack after its tap, and a fatal one lasts only if it is a dead end. And with a stepper,
//    slider or shutter a clear route can become blocked again, so every move is treated as critical.
// 4. If the position after the move has slack, it can be won, so the move is safe.
// 5. The last winning line that was found often still wins, and replaying it is cheap.
//
// Only when none of these applies does it call `findWin`.
import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import { componentsOf } from './components';
import { findWin, winsWithSlack } from './find-win';
import { RelaxedReachability } from './relaxed-reachability';
import { pieceIn, type SearchState, tapOf } from './search-state';

/** The legal moves of a position, as pieces in rising order. */
export interface ClassifiedMoves {
  readonly safe: number[];
  readonly fatal: number[];
}

/** What was proved about one tap. */
interface TapAnswer {
  readonly isSafe: boolean;
  /** The answer holds until more than this many moves have been made. */
  readonly validThroughMove: number;
  /** For a safe tap, a line to try first after it. */
  readonly likelyWin?: readonly number[];
}

/** Follows one game: call `classify` and `play` in turn. */
export class MoveClassifier {
  readonly state: SearchState;
  readonly #meter: Meter;
  /** By tap. */
  readonly #answers = new Map<number, TapAnswer>();
  /** Harmless moves are known to be safe up to and including the move with this number. */
  #lastHarmlessSafeMove = 0;
  /** The pieces of a line that won earlier in this game. It proves nothing until it is replayed. */
  #lastWin: readonly number[] = [];
  /** By piece, its component. Absent until the last spinner has left. */
  #components: Map<number, readonly number[]> | undefined;

  constructor(state: SearchState, meter: Meter) {
    this.state = state;
    this.#meter = meter;
  }

  /** The position must be live. Gives nothing when out of budget. */
  *classify(): Task<ClassifiedMoves | undefined> {
    const { state } = this;
    const taps = this.#legalTaps();
    const harmless: number[] = [];
    const critical: number[] = [];
    for (const tap of taps) (state.isHarmless(tap) ? harmless : critical).push(tap);
    const fatal = yield* this.fatalAmong(harmless, critical);
    if (!fatal) return undefined;
    // Both lists are then in rising order, so one pass tells them apart.
    fatal.sort((a, b) => a - b);
    const safe: number[] = [];
    for (let i = 0, nextFatal = 0; i < taps.length; i++) {
      if (pieceIn(taps[i]) === fatal[nextFatal]) nextFatal++;
      else safe.push(pieceIn(taps[i]));
    }
    return { safe, fatal };
  }

  /**
   * The pieces whose move is fatal, given all the legal taps of a live position or of one of its
   * independent components. Gives nothing when out of budget.
   */
  *fatalAmong(
    harmless: readonly number[],
    critical: readonly number[],
  ): Task<number[] | undefined> {
    if (this.state.spinnersLeft === 0) this.#components ??= this.#findComponents();
    const legal = harmless.length + critical.length;
    const areHarmlessSafe = harmless.length === 0 || legal === 1 || (yield* this.#hasSlack());
    const doubtful = areHarmlessSafe ? critical : critical.concat(harmless);
    const fatal: number[] = [];
    // A live position has a safe move, so when all others are fatal the last needs no proof.
    for (let i = 0; i < doubtful.length && fatal.length < legal - 1; i++) {
      const tap = doubtful[i];
      const isSafe = this.#recall(tap) ?? (yield* this.#prove(tap, i >= critical.length));
      if (isSafe === undefined) return undefined;
      if (!isSafe) fatal.push(pieceIn(tap));
    }
    return fatal;
  }

  /** The legal moves, for a position that needs no proofs as it is lost or cannot be lost. */
  legalMoves(): number[] {
    return this.#legalTaps().map(pieceIn);
  }

  /** Makes a legal move, and forgets the answers that it may have changed. */
  play(piece: number): void {
    const { state } = this;
    const tap = state.tapFor(piece);
    state.tryToPlay(piece);
    this.#lastWin = this.#answers.get(tap)?.likelyWin ?? this.#lastWin;
    if (state.isHarmless(tap) && state.routesStayClear) return;
    const component = this.#components?.get(piece);
    if (!component) this.#forgetAll();
    else for (const member of state.piecesFrom(component)) this.#answers.delete(tapOf(member, 0));
  }

  /** Takes back every move, to follow another game. */
  restart(): void {
    this.state.undoTo(0);
    this.#forgetAll();
    this.#lastWin = [];
    this.#components = undefined;
  }

  #forgetAll(): void {
    this.#answers.clear();
    this.#lastHarmlessSafeMove = 0;
  }

  #recall(tap: number): boolean | undefined {
    const answer = this.#answers.get(tap);
    return answer && this.state.line.length <= answer.validThroughMove ? answer.isSafe : undefined;
  }

  /** Tries a tap and remembers whether it is safe. Gives nothing when out of budget. */
  *#prove(tap: number, isHarmless: boolean): Task<boolean | undefined> {
    const { state } = this;
    const { length } = state.line;
    const component = this.#components?.get(pieceIn(tap));
    state.play(tap);
    const spinnersRemain = state.spinnersLeft > 0;
    // A harmless tap gets here only if the position had no slack, so none is sought after it.
    const slack = spinnersRemain && !isHarmless ? yield* this.#measureSlack() : 0;
    const isKnownSafe = slack > 0 || this.#lastWinStillWins(component);
    const searched = isKnownSafe ? undefined : yield* findWin(state, this.#meter, component);
    const isSafe = searched !== 'none';
    // With no spinner, harmless moves change no answer. And a dead end stays one after them.
    const outlastsHarmlessMoves =
      !spinnersRemain || (!isSafe && RelaxedReachability.of(state).isDeadEnd(state.pieces()));
    state.undoTo(length);
    if (this.#meter.isDueToPause(state.piecesLeft)) yield this.#meter.progress;
    if (searched === 'unknown') return undefined;

    // Slack proves a win but gives no line, so the last win stays as the best guess.
    const likelyWin = isSafe ? (searched ?? this.#lastWin) : undefined;
    const validThroughMove = outlastsHarmlessMoves ? Infinity : length + slack;
    this.#answers.set(tap, { isSafe, validThroughMove, likelyWin });
    if (likelyWin && this.#lastWin.length === 0) this.#lastWin = [pieceIn(tap), ...likelyWin];
    return isSafe;
  }

  /** Whether every harmless move is known to be safe. */
  *#hasSlack(): Task<boolean> {
    const { line, spinnersLeft } = this.state;
    if (spinnersLeft === 0 || line.length < this.#lastHarmlessSafeMove) return true;
    const slack = yield* this.#measureSlack();
    this.#lastHarmlessSafeMove = line.length + slack;
    return slack > 0;
  }

  /**
   * A lower bound on the slack. It tries half the pieces, then a quarter as many each time, then 1.
   */
  *#measureSlack(): Task<number> {
    for (let slack = this.state.piecesLeft >> 1; slack > 0; slack = Math.max(1, slack >> 2)) {
      if (yield* winsWithSlack(this.state, slack, this.#meter)) return slack;
      if (slack === 1) break;
    }
    return 0;
  }

  /** Replays what is left of the last win. Given a component, it is enough that this is cleared. */
  #lastWinStillWins(component: readonly number[] | undefined): boolean {
    const { state } = this;
    const { length } = state.line;
    this.#meter.add(this.#lastWin.length);
    for (const piece of this.#lastWin) if (state.isSet(piece) && !state.tryToPlay(piece)) break;
    const wins = component ? state.piecesFrom(component).length === 0 : state.piecesLeft === 0;
    state.undoTo(length);
    return wins;
  }

  /**
   * Where clear routes stay clear, the harmless moves are made first, which leaves smaller
   * components. The one with the locks is left out, since it cannot be cleared alone.
   */
  #findComponents(): Map<number, readonly number[]> {
    const { state } = this;
    const byPiece = new Map<number, readonly number[]>();
    const { length } = state.line;
    if (state.routesStayClear) state.playHarmless();
    for (const component of componentsOf(state, state.pieces())) {
      if (state.hasLocks(component)) continue;
      for (const piece of component) {
        const lastStop = piece + state.model.pieces[piece].movesLeft - 1;
        for (let stop = piece; stop <= lastStop; stop++) byPiece.set(stop, component);
      }
    }
    state.undoTo(length);
    return byPiece;
  }

  #legalTaps(): number[] {
    const { state } = this;
    const taps = state.unblockedTaps().filter((tap) => state.isOnBeat(tap));
    // A typed array sorts with no call for each comparison.
    const sorted = new Int32Array(taps).sort();
    return taps.map((_, i) => sorted[i]);
  }
}
