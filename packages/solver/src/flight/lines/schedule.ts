import type { Meter } from '../../meter';
import { FALSE, not, Sat, TRUE } from '../../sat/sat';
import type { Work } from '../../work';
import { beatsOf, isTile, membersOf } from '../ways/model';
import { waysOf } from '../ways/ways';
import { type SureOrder, sureOrderOf } from './sure-order';
import type { Table } from './table';

/** The clauses grow with the square of the tokens. */
const MOST_TOKENS = 400;
const MOST_FORKS = 100;
/** A beat's spinners are counted only if they could take this share of its moves. */
const CROWDED = 2 / 3;

/** A way that is still open to a token. */
interface Option {
  readonly beats: number;
  /** Bits that are set now, and must be clear by then. */
  readonly clear: readonly number[];
  /** Bits and groups that are set now, and must be so still. */
  readonly set: readonly number[];
}

/**
 * A win as a satisfiability problem: every token picks one way and a move of its own. Where a
 * depth-first search meets an early mistake again under every order of the moves between, this
 * learns a clause that rules it out. Tokens are numbered by their place in the room.
 */
export class Schedule {
  readonly #table: Table;
  readonly #room: readonly number[];
  readonly #options: readonly Option[][];
  readonly #placeOf: ReadonlyMap<number, number>;
  readonly #sure: SureOrder;
  readonly #sat = new Sat();
  /** By token and move, from 0: whether it makes that move, and whether it has gone by its end. */
  readonly #at: number[][] = [];
  readonly #goneBy: number[][] = [];
  readonly #precedes = new Map<number, number>();

  /** Nothing for a room that is too large, or whose moves cannot be counted beforehand. */
  static of(table: Table, room: readonly number[]): Schedule | undefined {
    const { model } = table;
    const tokens = room.map((token) => model.tokens[token]);
    const isLocked = table.hasLocks(room);
    if (room.length > MOST_TOKENS || tokens.some(({ roves }) => roves)) return undefined;
    if (isLocked && tokens.some(({ twin }) => twin >= 0)) return undefined;
    const options: Option[][] = [];
    for (const token of tokens) {
      const own: Option[] = [];
      for (const [index, course] of token.courses.entries()) {
        const ways = waysOf(course, MOST_FORKS);
        if (!ways) return undefined;
        for (const { clear, set } of ways) {
          if (!set.every((bit) => table.isSet(bit))) continue;
          const bits = clear
            .flatMap((bit) => membersOf(model, bit))
            .filter((bit) => table.isSet(bit));
          own.push({ beats: beatsOf(token, index), clear: bits, set });
        }
      }
      options.push(own);
    }
    return new Schedule(table, room, options);
  }

  private constructor(table: Table, room: readonly number[], options: readonly Option[][]) {
    this.#table = table;
    this.#room = room;
    this.#options = options;
    this.#placeOf = new Map(room.map((token, place) => [token, place]));
    this.#sure = sureOrderOf(
      options.map((own) =>
        (own[0]?.clear ?? [])
          .filter((bit) => own.every(({ clear }) => clear.includes(bit)))
          .flatMap((bit) => this.#placeOf.get(bit) ?? []),
      ),
    );
  }

  *solve(meter: Meter): Work<number[] | 'none' | 'unknown'> {
    const room = this.#room;
    for (const _ of this.#encode()) if (meter.isDueToPause(10 * room.length)) yield meter.progress;
    const isSatisfied = yield* this.#sat.solve(meter);
    if (!isSatisfied) return isSatisfied === false ? 'none' : 'unknown';
    return room.map((_, move) => room[this.#at.findIndex((at) => this.#sat.isTrue(at[move]))]);
  }

  /** Pauses after each token's clauses. */
  *#encode(): Generator<void> {
    const sat = this.#sat;
    const options = this.#options;
    const picks = options.map((own) => own.map(() => (own.length === 1 ? TRUE : sat.literal())));
    const spinners = new Map<number, number[]>();
    for (const [token, own] of options.entries()) {
      if (own.length !== 1) sat.exactlyOne(picks[token]);
      const onBeats = [0, 1, 2, 3].map((beat) =>
        sat.anyOf(picks[token].filter((_, i) => (own[i].beats >> beat) & 1)),
      );
      this.#addMoves(token, onBeats);
      if (own.some(({ beats }) => beats !== 15)) spinners.set(token, onBeats);
      yield;
    }
    for (let move = 0; move < options.length; move++)
      sat.exactlyOne(this.#at.map((at) => at[move]));
    for (let beat = 0; beat < 4; beat++) {
      this.#addCrowding(beat, spinners);
      yield;
    }
    yield* this.#addOrder(picks);
  }

  /**
   * The spinners that take a beat, and its moves that no spinner makes, are no more than its moves.
   * That follows from the rest, but learning it takes a conflict for each way to seat them.
   */
  #addCrowding(beat: number, spinners: ReadonlyMap<number, readonly number[]>): void {
    const sat = this.#sat;
    const { length } = this.#table.line;
    const moves = [...this.#room.keys()].filter((move) => ((length + move) & 3) === beat);
    const takers = [...spinners.values()].map((on) => on[beat]).filter((on) => on !== FALSE);
    if (takers.length < CROWDED * moves.length) return;
    const isSpare = (move: number) =>
      not(sat.anyOf([...spinners.keys()].map((token) => this.#at[token][move])));
    sat.atMost(moves.length, [...takers, ...moves.map(isSpare)]);
  }

  #addMoves(token: number, onBeats: readonly number[]): void {
    const sat = this.#sat;
    const { model, line, cleared } = this.#table;
    const { earlier, later } = this.#sure;
    const first = Math.max(model.tokens[this.#room[token]].lock - cleared, earlier[token].size);
    const end = earlier[token].has(token) ? 0 : this.#room.length - later[token];
    const at: number[] = [];
    const goneBy: number[] = [];
    let before = FALSE;
    for (let move = 0; move < this.#room.length; move++) {
      const onBeat = move < first || move >= end ? FALSE : onBeats[(line.length + move) & 3];
      const now = onBeat === FALSE ? FALSE : sat.literal();
      const after = onBeat === FALSE ? before : sat.anyOf([before, now]);
      sat.clause([not(now), not(before)]);
      sat.clause([not(now), onBeat]);
      at.push(now);
      goneBy.push(after);
      before = after;
    }
    sat.clause([before]);
    this.#at.push(at);
    this.#goneBy.push(goneBy);
  }

  *#addOrder(picks: readonly number[][]): Generator<void> {
    const options = this.#options;
    const sat = this.#sat;
    const { model } = this.#table;
    // By tile, each token that may spend it and the literal that says it does.
    const spenders = new Map<number, [token: number, spends: number][]>();
    const picksWith = (token: number, field: 'set' | 'clear', bit: number) =>
      sat.anyOf(picks[token].filter((_, i) => options[token][i][field].includes(bit)));
    const bitsOf = (token: number, field: 'set' | 'clear') =>
      new Set(options[token].flatMap((option) => option[field]));

    for (const token of options.keys()) {
      for (const bit of bitsOf(token, 'set')) {
        const needs = picksWith(token, 'set', bit);
        if (isTile(model, bit)) spenders.set(bit, [...(spenders.get(bit) ?? []), [token, needs]]);
        else {
          const holders = membersOf(model, bit).flatMap((each) => this.#placeOf.get(each) ?? []);
          sat.clause([not(needs), ...holders.map((holder) => this.#before(token, holder))]);
        }
      }
    }
    for (const each of spenders.values()) sat.atMostOne(each.map(([, spends]) => spends));
    for (const token of options.keys()) {
      for (const blocker of this.#sure.nearest[token]) this.#keepOrder(TRUE, blocker, token);
      for (const bit of bitsOf(token, 'clear')) {
        const needs = picksWith(token, 'clear', bit);
        const place = this.#placeOf.get(bit);
        const movers = place === undefined ? (spenders.get(bit) ?? []) : [[place, TRUE]];
        const others = movers.filter(([other]) => other !== token);
        sat.clause([not(needs), ...others.map(([, moves]) => moves)]);
        for (const [other, moves] of others) {
          sat.clause([not(needs), not(moves), this.#before(other, token)]);
        }
      }
      yield;
    }
  }

  /** A literal that makes one token go before another. */
  #before(first: number, second: number): number {
    const sat = this.#sat;
    const { length } = this.#room;
    if (this.#sure.earlier[second].has(first)) return TRUE;
    if (this.#sure.earlier[first].has(second)) return FALSE;
    const known = this.#precedes.get(first * length + second);
    if (known !== undefined) return known;
    const literal = sat.literal();
    this.#precedes.set(first * length + second, literal);
    const reverse = this.#precedes.get(second * length + first);
    if (reverse !== undefined) sat.clause([not(literal), not(reverse)]);
    this.#keepOrder(literal, first, second);
    return literal;
  }

  #keepOrder(when: number, first: number, second: number): void {
    for (let move = 0; move < this.#room.length; move++) {
      if (this.#at[second][move] === FALSE) continue;
      const hasGone = move === 0 ? FALSE : this.#goneBy[first][move - 1];
      this.#sat.clause([not(when), not(this.#goneBy[second][move]), hasGone]);
    }
  }
}
