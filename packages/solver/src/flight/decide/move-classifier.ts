import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import { componentsOf } from './components';
import { findWin, greedyLine } from './find-win';
import { RelaxedReachability } from './relaxed-reachability';
import { pieceIn, type SearchState, tapOf } from './search-state';

/** Any plain move, as a key among the taps. */
const PLAIN = -1;
const FOR_GOOD = Infinity;

/** The legal moves of a position, as pieces in order, by whether the level can be won after them. */
export interface ClassifiedMoves {
  readonly safe: number[];
  readonly fatal: number[];
}

interface Verdict {
  readonly isSafe: boolean;
  /** The length of line at which it lapses. */
  readonly until: number;
  /** The win that follows a safe move, if one was searched for. */
  readonly line?: readonly number[];
}

/**
 * Proves each move safe or fatal as a game goes on. Plain moves can change places with any other,
 * so a verdict outlasts them: for good with no spinner, and else for as many as the win can spare.
 * With no spinner, stepper or slider, shutter or closed lock, it outlasts every move in another component too.
 */
export class MoveClassifier {
  readonly state: SearchState;
  readonly #meter: Meter;
  readonly #relaxed: RelaxedReachability;
  /** By tap. */
  readonly #verdicts = new Map<number, Verdict>();
  /** The pieces of a line that won from an earlier position of this game, and often still does. */
  #witness: readonly number[] = [];
  /** By piece, its component. Absent until the last spinner has left, and empty if components do not hold. */
  #components: Map<number, readonly number[]> | undefined;

  constructor(state: SearchState, meter: Meter) {
    this.state = state;
    this.#meter = meter;
    this.#relaxed = RelaxedReachability.of(state);
  }

  /** For a live position. Gives nothing when out of budget. */
  *classify(): Task<ClassifiedMoves | undefined> {
    const { state } = this;
    const taps = this.#legalTaps();
    const plain = taps.filter((tap) => state.isPlain(tap));
    const risky = taps.filter((tap) => !state.isPlain(tap));
    const fatal = yield* this.fatalAmong(plain, risky);
    if (!fatal) return undefined;
    const isFatal = new Set(fatal);
    const pieces = taps.map(pieceIn);
    return {
      safe: pieces.filter((piece) => !isFatal.has(piece)),
      fatal: pieces.filter((piece) => isFatal.has(piece)),
    };
  }

  /**
   * The pieces whose move is fatal, given all the legal taps of a live position or of one of its
   * independent components. Gives nothing when out of budget.
   */
  *fatalAmong(plain: readonly number[], risky: readonly number[]): Task<number[] | undefined> {
    if (this.state.spinnersLeft === 0 && !this.#components) this.#findComponents();
    const legal = plain.length + risky.length;
    const arePlainSafe = plain.length === 0 || legal === 1 || (yield* this.#canIdle());
    const doubtful = arePlainSafe ? risky : risky.concat(plain);
    const fatal: number[] = [];
    // A live position has a safe move, so when all others are fatal the last needs no proof.
    for (let i = 0; i < doubtful.length && fatal.length < legal - 1; i++) {
      const tap = doubtful[i];
      const isSafe = this.#recall(tap) ?? (yield* this.#prove(tap, i >= risky.length));
      if (isSafe === undefined) return undefined;
      if (!isSafe) fatal.push(pieceIn(tap));
    }
    return fatal;
  }

  /** For a position that needs no proof, as it is lost already or cannot be lost. */
  legalMoves(): number[] {
    return this.#legalTaps().map(pieceIn);
  }

  /** Makes a legal move. */
  play(piece: number): void {
    const { state } = this;
    const tap = state.tapFor(piece);
    state.tryToPlay(piece);
    this.#witness = this.#verdicts.get(tap)?.line ?? this.#witness;
    // A stepper or slider's hop or a falling shutter may block a plain move, so the two cannot change places.
    if (state.isPlain(tap) && state.routesStayClear) return;
    const component = this.#components?.get(piece);
    if (component) for (const each of component) this.#verdicts.delete(tapOf(each, 0));
    else this.#verdicts.clear();
  }

  restart(): void {
    this.state.undoTo(0);
    this.#verdicts.clear();
    this.#witness = [];
    this.#components = undefined;
  }

  /** The plain moves that are legal now, and those that they free, belong to no component. */
  #findComponents(): void {
    const { state } = this;
    const { length } = state.line;
    this.#components = new Map();
    if (!state.routesStayClear) return;
    state.legalTaps((tap) => state.isPlain(tap));
    const pieces = state.pieces();
    const components = state.hasLocks(pieces) ? [] : componentsOf(state, pieces);
    state.undoTo(length);
    for (const component of components)
      for (const piece of component) this.#components.set(piece, component);
  }

  #legalTaps(): number[] {
    const { state } = this;
    const taps = state.legalTaps().filter((tap) => state.isOnBeat(tap));
    // A typed array sorts with no call for each comparison.
    const sorted = new Int32Array(taps).sort();
    return taps.map((_, i) => sorted[i]);
  }

  #recall(tap: number): boolean | undefined {
    const verdict = this.#verdicts.get(tap);
    return verdict && this.state.line.length < verdict.until ? verdict.isSafe : undefined;
  }

  *#canIdle(): Task<boolean> {
    const { state } = this;
    if (state.spinnersLeft === 0 || this.#recall(PLAIN)) return true;
    const spare = yield* this.#movesToSpare();
    this.#verdicts.set(PLAIN, { isSafe: true, until: state.line.length + spare });
    return spare > 0;
  }

  /** How many plain moves, whichever they are, are sure to leave the level winnable. */
  *#movesToSpare(): Task<number> {
    const { state } = this;
    for (let idle = state.piecesLeft >> 1; idle > 0; idle = idle > 3 ? idle >> 2 : +(idle > 1)) {
      if (Array.isArray(yield* greedyLine(state, state.piecesLeft, this.#meter, idle))) return idle;
    }
    return 0;
  }

  *#prove(tap: number, isPlain: boolean): Task<boolean | undefined> {
    const { state } = this;
    const { length } = state.line;
    const component = this.#components?.get(pieceIn(tap));
    state.play(tap);
    const spare = state.spinnersLeft === 0 ? FOR_GOOD : isPlain ? 0 : yield* this.#movesToSpare();
    const isKnownSafe = (spare > 0 && spare < FOR_GOOD) || this.#stillWins(component);
    const finding = isKnownSafe ? this.#witness : yield* findWin(state, this.#meter, component);
    const lasts =
      finding === 'none' && spare === 0 && this.#relaxed.isHopeless(state.pieces())
        ? FOR_GOOD
        : spare;
    state.undoTo(length);
    if (this.#meter.isDueToPause(state.piecesLeft)) yield this.#meter.progress;
    if (finding === 'unknown') return undefined;
    const line = finding === 'none' ? undefined : finding;
    this.#verdicts.set(tap, { isSafe: line !== undefined, until: length + 1 + lasts, line });
    if (line && this.#witness.length === 0) this.#witness = [pieceIn(tap), ...line];
    return line !== undefined;
  }

  #stillWins(component: readonly number[] | undefined): boolean {
    const { state } = this;
    const { length } = state.line;
    this.#meter.add(this.#witness.length);
    this.#witness.every((piece) => !state.isSet(piece) || state.tryToPlay(piece));
    const wins = component ? state.piecesFrom(component).length === 0 : state.piecesLeft === 0;
    state.undoTo(length);
    return wins;
  }
}
