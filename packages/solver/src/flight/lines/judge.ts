import type { Meter } from '../../meter';
import type { Work } from '../../work';
import { dive, findWin } from './find-win';
import { Foresight } from './foresight';
import { roomsOf } from './rooms';
import { type Table, tapOf, tokenIn } from './table';

/** Any plain move, as a key among the taps. */
const PLAIN = -1;
const FOR_GOOD = Infinity;

/** The legal moves of a position, as tokens in order, by whether the level can be won after them. */
export interface Judgment {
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
 * With no spinner, rover, shutter or closed lock, it outlasts every move in another room too.
 */
export class Judge {
  readonly table: Table;
  readonly #meter: Meter;
  readonly #foresight: Foresight;
  /** By tap. */
  readonly #verdicts = new Map<number, Verdict>();
  /** The tokens of a line that won from an earlier position of this game, and often still does. */
  #witness: readonly number[] = [];
  /** By token, its room. Absent until the last spinner has left, and empty if rooms do not hold. */
  #rooms: Map<number, readonly number[]> | undefined;

  constructor(table: Table, meter: Meter) {
    this.table = table;
    this.#meter = meter;
    this.#foresight = Foresight.of(table);
  }

  /** For a live position. Gives nothing when out of budget. */
  *judge(): Work<Judgment | undefined> {
    const { table } = this;
    if (table.spinnersLeft === 0 && !this.#rooms) this.#partRooms();
    const taps = this.#legalTaps();
    // Searching overwrites what each tap does.
    const plain = taps.map((tap) => table.isPlain(tap));
    const allPlainAreSafe = plain.includes(true) && taps.length > 1 && (yield* this.#canIdle());
    const judgment: Judgment = { safe: [], fatal: [] };
    for (let i = 0; i < taps.length; i++) {
      const isLastHope = i === taps.length - 1 && judgment.safe.length === 0;
      const isSafe =
        (plain[i] && allPlainAreSafe) ||
        isLastHope ||
        (this.#recall(taps[i]) ?? (yield* this.#prove(taps[i], plain[i])));
      if (isSafe === undefined) return undefined;
      (isSafe ? judgment.safe : judgment.fatal).push(tokenIn(taps[i]));
    }
    return judgment;
  }

  /** For a position that needs no proof, as it is lost already or cannot be lost. */
  legalMoves(): number[] {
    return this.#legalTaps().map(tokenIn);
  }

  /** Makes a legal move. */
  play(token: number): void {
    const { table } = this;
    const tap = table.tapFor(token);
    table.tryToPlay(token);
    this.#witness = this.#verdicts.get(tap)?.line ?? this.#witness;
    // A rover's hop or a falling shutter may block a plain move, so the two cannot change places.
    if (table.isPlain(tap) && table.isSteady) return;
    const room = this.#rooms?.get(token);
    if (room) for (const each of room) this.#verdicts.delete(tapOf(each, 0));
    else this.#verdicts.clear();
  }

  restart(): void {
    this.table.undoTo(0);
    this.#verdicts.clear();
    this.#witness = [];
    this.#rooms = undefined;
  }

  /** The plain moves that are legal now, and those that they free, belong to no room. */
  #partRooms(): void {
    const { table } = this;
    const { length } = table.line;
    this.#rooms = new Map();
    if (!table.isSteady) return;
    table.legalTaps((tap) => table.isPlain(tap));
    const tokens = table.tokens();
    const rooms = table.hasLocks(tokens) ? [] : roomsOf(table, tokens);
    table.undoTo(length);
    for (const room of rooms) for (const token of room) this.#rooms.set(token, room);
  }

  #legalTaps(): number[] {
    const { table } = this;
    const taps = table.legalTaps().filter((tap) => table.isOnBeat(tap));
    // A typed array sorts with no call for each comparison.
    const sorted = new Int32Array(taps).sort();
    return taps.map((_, i) => sorted[i]);
  }

  #recall(tap: number): boolean | undefined {
    const verdict = this.#verdicts.get(tap);
    return verdict && this.table.line.length < verdict.until ? verdict.isSafe : undefined;
  }

  *#canIdle(): Work<boolean> {
    const { table } = this;
    if (table.spinnersLeft === 0 || this.#recall(PLAIN)) return true;
    const spare = yield* this.#movesToSpare();
    this.#verdicts.set(PLAIN, { isSafe: true, until: table.line.length + spare });
    return spare > 0;
  }

  /** How many plain moves, whichever they are, are sure to leave the level winnable. */
  *#movesToSpare(): Work<number> {
    const { table } = this;
    for (let idle = table.tokensLeft >> 1; idle > 0; idle = idle > 3 ? idle >> 2 : +(idle > 1)) {
      if (Array.isArray(yield* dive(table, table.tokensLeft, this.#meter, idle))) return idle;
    }
    return 0;
  }

  *#prove(tap: number, isPlain: boolean): Work<boolean | undefined> {
    const { table } = this;
    const { length } = table.line;
    const room = this.#rooms?.get(tokenIn(tap));
    table.play(tap);
    const spare = table.spinnersLeft === 0 ? FOR_GOOD : isPlain ? 0 : yield* this.#movesToSpare();
    const isKnownSafe = (spare > 0 && spare < FOR_GOOD) || this.#stillWins(room);
    const finding = isKnownSafe ? this.#witness : yield* findWin(table, this.#meter, room);
    const lasts =
      finding === 'none' && spare === 0 && this.#foresight.isHopeless(table.tokens())
        ? FOR_GOOD
        : spare;
    table.undoTo(length);
    if (this.#meter.isDueToPause(table.tokensLeft)) yield this.#meter.progress;
    if (finding === 'unknown') return undefined;
    const line = finding === 'none' ? undefined : finding;
    this.#verdicts.set(tap, { isSafe: line !== undefined, until: length + 1 + lasts, line });
    if (line && this.#witness.length === 0) this.#witness = [tokenIn(tap), ...line];
    return line !== undefined;
  }

  #stillWins(room: readonly number[] | undefined): boolean {
    const { table } = this;
    const { length } = table.line;
    this.#meter.add(this.#witness.length);
    this.#witness.every((token) => !table.isSet(token) || table.tryToPlay(token));
    const wins = room ? table.tokensFrom(room).length === 0 : table.tokensLeft === 0;
    table.undoTo(length);
    return wins;
  }
}
