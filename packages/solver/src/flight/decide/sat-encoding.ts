// Planning as satisfiability: "this component can be cleared", written as clauses for the SAT
// solver.
//
// Without steppers and sliders, n pieces take exactly n moves. So every piece picks one of its
// paths and one move number, no two pieces share a number, a tile is spent at most once, and
// whatever lies on a picked path has gone earlier. A depth-first search meets an early mistake
// again under every order of the moves that follow it. The SAT solver learns one clause that rules
// the mistake out.

import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import { FALSE, not, Sat, TRUE } from '../../sat/sat';
import { beatsOf, isTile, membersOf } from '../compile/model';
import { pathsOf } from '../compile/paths';
import type { ComponentSolver, SearchState } from './search-state';

/** The clauses grow with the square of the pieces. */
const MOST_PIECES_TO_ENCODE = 400;
const MOST_FORKS_TO_ENCODE = 100;
/** A beat's spinners are counted only if they could take this share of its moves. */
const CROWDED = 2 / 3;

/** A path that is still open to a piece. */
interface Option {
  readonly beats: number;
  /** Bits that are set now, and must be clear by then. */
  readonly clear: readonly number[];
  /** Bits and groups that are set now, and must be so still. */
  readonly set: readonly number[];
}

export const solveBySat: ComponentSolver = (state, component, meter) =>
  SatEncoding.of(state, component)?.solve(meter);

/** In here, pieces are numbered by their place in the component. */
export class SatEncoding {
  readonly #state: SearchState;
  readonly #component: readonly number[];
  readonly #options: readonly Option[][];
  readonly #placeOf: ReadonlyMap<number, number>;
  readonly #fixed: FixedOrder;
  readonly #sat = new Sat();
  /** By piece and move, from 0: whether it makes that move, and whether it has gone by its end. */
  readonly #at: number[][] = [];
  readonly #goneBy: number[][] = [];
  readonly #precedes = new Map<number, number>();

  /** Nothing for a component that is too large, or whose moves cannot be counted beforehand. */
  static of(state: SearchState, component: readonly number[]): SatEncoding | undefined {
    const { model } = state;
    const pieces = component.map((piece) => model.pieces[piece]);
    const isLocked = state.hasLocks(component);
    if (
      component.length > MOST_PIECES_TO_ENCODE ||
      pieces.some(({ stepsOrSlides }) => stepsOrSlides)
    )
      return undefined;
    if (isLocked && pieces.some(({ twin }) => twin >= 0)) return undefined;
    const options: Option[][] = [];
    for (const piece of pieces) {
      const own: Option[] = [];
      for (const [index, routes] of piece.tapRoutes.entries()) {
        const paths = pathsOf(routes, MOST_FORKS_TO_ENCODE);
        if (!paths) return undefined;
        for (const { clear, set } of paths) {
          if (!set.every((bit) => state.isSet(bit))) continue;
          const bits = clear
            .flatMap((bit) => membersOf(model, bit))
            .filter((bit) => state.isSet(bit));
          own.push({ beats: beatsOf(piece, index), clear: bits, set });
        }
      }
      options.push(own);
    }
    return new SatEncoding(state, component, options);
  }

  private constructor(
    state: SearchState,
    component: readonly number[],
    options: readonly Option[][],
  ) {
    this.#state = state;
    this.#component = component;
    this.#options = options;
    this.#placeOf = new Map(component.map((piece, place) => [piece, place]));
    this.#fixed = fixedOrderOf(
      options.map((own) =>
        (own[0]?.clear ?? [])
          .filter((bit) => own.every(({ clear }) => clear.includes(bit)))
          .flatMap((bit) => this.#placeOf.get(bit) ?? []),
      ),
    );
  }

  *solve(meter: Meter): Task<number[] | 'none' | 'unknown'> {
    const component = this.#component;
    for (const _ of this.#encode())
      if (meter.isDueToPause(10 * component.length)) yield meter.progress;
    const isSatisfied = yield* this.#sat.solve(meter);
    if (!isSatisfied) return isSatisfied === false ? 'none' : 'unknown';
    return component.map(
      (_, move) => component[this.#at.findIndex((at) => this.#sat.isTrue(at[move]))],
    );
  }

  /** Pauses after each piece's clauses. */
  *#encode(): Generator<void> {
    const sat = this.#sat;
    const options = this.#options;
    const picks = options.map((own) => own.map(() => (own.length === 1 ? TRUE : sat.literal())));
    const spinners = new Map<number, number[]>();
    for (const [piece, own] of options.entries()) {
      if (own.length !== 1) sat.exactlyOne(picks[piece]);
      const onBeats = [0, 1, 2, 3].map((beat) =>
        sat.anyOf(picks[piece].filter((_, i) => (own[i].beats >> beat) & 1)),
      );
      this.#addMoves(piece, onBeats);
      if (own.some(({ beats }) => beats !== 15)) spinners.set(piece, onBeats);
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
   * That follows from the rest, but learning it takes a conflict for each way to share them out.
   */
  #addCrowding(beat: number, spinners: ReadonlyMap<number, readonly number[]>): void {
    const sat = this.#sat;
    const { length } = this.#state.line;
    const moves = [...this.#component.keys()].filter((move) => ((length + move) & 3) === beat);
    const takers = [...spinners.values()].map((on) => on[beat]).filter((on) => on !== FALSE);
    if (takers.length < CROWDED * moves.length) return;
    const isSpare = (move: number) =>
      not(sat.anyOf([...spinners.keys()].map((piece) => this.#at[piece][move])));
    sat.atMost(moves.length, [...takers, ...moves.map(isSpare)]);
  }

  /** A piece makes exactly one move, on a beat of the path that it picks. */
  #addMoves(piece: number, onBeats: readonly number[]): void {
    const sat = this.#sat;
    const { model, line, cleared } = this.#state;
    const { earlier, later } = this.#fixed;
    const first = Math.max(
      model.pieces[this.#component[piece]].lock - cleared,
      earlier[piece].size,
    );
    const end = earlier[piece].has(piece) ? 0 : this.#component.length - later[piece];
    const at: number[] = [];
    const goneBy: number[] = [];
    let before = FALSE;
    for (let move = 0; move < this.#component.length; move++) {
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

  /** What a picked path needs clear goes before it, and what it needs set is still there. */
  *#addOrder(picks: readonly number[][]): Generator<void> {
    const options = this.#options;
    const sat = this.#sat;
    const { model } = this.#state;
    // By tile, each piece that may spend it and the literal that says it does.
    const spenders = new Map<number, [piece: number, spends: number][]>();
    const picksWith = (piece: number, field: 'set' | 'clear', bit: number) =>
      sat.anyOf(picks[piece].filter((_, i) => options[piece][i][field].includes(bit)));
    const bitsOf = (piece: number, field: 'set' | 'clear') =>
      new Set(options[piece].flatMap((option) => option[field]));

    for (const piece of options.keys()) {
      for (const bit of bitsOf(piece, 'set')) {
        const needs = picksWith(piece, 'set', bit);
        if (isTile(model, bit)) spenders.set(bit, [...(spenders.get(bit) ?? []), [piece, needs]]);
        else {
          const holders = membersOf(model, bit).flatMap((each) => this.#placeOf.get(each) ?? []);
          sat.clause([not(needs), ...holders.map((holder) => this.#before(piece, holder))]);
        }
      }
    }
    for (const each of spenders.values()) sat.atMostOne(each.map(([, spends]) => spends));
    for (const piece of options.keys()) {
      for (const blocker of this.#fixed.nearest[piece]) this.#keepOrder(TRUE, blocker, piece);
      for (const bit of bitsOf(piece, 'clear')) {
        const needs = picksWith(piece, 'clear', bit);
        const place = this.#placeOf.get(bit);
        const changers = place === undefined ? (spenders.get(bit) ?? []) : [[place, TRUE]];
        const others = changers.filter(([other]) => other !== piece);
        sat.clause([not(needs), ...others.map(([, moves]) => moves)]);
        for (const [other, moves] of others) {
          sat.clause([not(needs), not(moves), this.#before(other, piece)]);
        }
      }
      yield;
    }
  }

  /** A literal that makes one piece go before another. */
  #before(first: number, second: number): number {
    const sat = this.#sat;
    const { length } = this.#component;
    if (this.#fixed.earlier[second].has(first)) return TRUE;
    if (this.#fixed.earlier[first].has(second)) return FALSE;
    const known = this.#precedes.get(first * length + second);
    if (known !== undefined) return known;
    const literal = sat.literal();
    this.#precedes.set(first * length + second, literal);
    const reverse = this.#precedes.get(second * length + first);
    if (reverse !== undefined) sat.clause([not(literal), not(reverse)]);
    this.#keepOrder(literal, first, second);
    return literal;
  }

  /** If the literal `when` is true, `first` has gone before `second` goes. */
  #keepOrder(when: number, first: number, second: number): void {
    for (let move = 0; move < this.#component.length; move++) {
      if (this.#at[second][move] === FALSE) continue;
      const hasGone = move === 0 ? FALSE : this.#goneBy[first][move - 1];
      this.#sat.clause([not(when), not(this.#goneBy[second][move]), hasGone]);
    }
  }
}

/** The order that every winning line must keep, among pieces numbered from 0. */
interface FixedOrder {
  /** By piece, all that go before it. One that is on a cycle is among its own. */
  readonly earlier: readonly ReadonlySet<number>[];
  /** By piece, how many go after it. */
  readonly later: readonly number[];
  /** By piece, the blockers from which the rest of `earlier` follows. */
  readonly nearest: readonly (readonly number[])[];
}

/** The transitive closure and reduction of "blocks it on every path". */
function fixedOrderOf(blockers: readonly (readonly number[])[]): FixedOrder {
  const later = blockers.map(() => 0);
  const earlier = blockers.map((own) => {
    const found = new Set(own);
    for (const piece of found) {
      later[piece]++;
      for (const blocker of blockers[piece]) found.add(blocker);
    }
    return found;
  });
  const nearest = blockers.map((own) =>
    own.filter((piece) => !own.some((other) => earlier[other].has(piece))),
  );
  return { earlier, later, nearest };
}
