import type { Cell } from '@arrow-exodus/core';

/**
 * A level compiled for search. A position is a set of bits: one for each token on the board, then
 * one for each standing wall, then two for the beat where the other bits do not imply it. Beats
 * and locks count from the compiled setup, which need not be the level's start.
 */
export interface Board {
  readonly tokens: readonly Token[];
  /** The cracked walls that some route meets. Wall `i` has bit `tokens.length + i`. */
  readonly walls: readonly Cell[];
  /** The lower of the two beat bits, or -1. */
  readonly beatBit: number;
  /** The 32-bit words that a position takes. */
  readonly words: number;
  /** By word: the bits of all tokens, and of those that are twin pairs. */
  readonly tokenMask: readonly number[];
  readonly pairMask: readonly number[];
  readonly arrowCount: number;
  readonly hasSpinners: boolean;
  readonly hasSteppers: boolean;
}

/** What one tap moves: an arrow, a twin pair, or a stepper at one of its stops. */
export interface Token {
  /** The arrow that names the move. */
  readonly arrow: number;
  /** Its twin, or -1. */
  twin: number;
  /** Where the head is. */
  readonly at: Cell;
  lock: number;
  /** Whether it is on the board at the start: false for a stepper's later stops. */
  readonly starts: boolean;
  /** Whether `arrow` itself is a spinner. */
  readonly spins: boolean;
  /** The most moves that it can still make: more than 1 only for a stepper. */
  movesLeft: number;
  /** One course, or one for each beat if a spinner is involved. */
  readonly courses: Course[];
}

/** The routes that a tap needs clear. */
export interface Course {
  readonly route: Route;
  readonly twinRoute: Route | undefined;
}

/** The first set bit along a route decides it: a token blocks, a wall is broken. */
export interface Route {
  /** The bits of the tokens and walls on it, in the order met. */
  readonly bits: number[];
  /** What happens when none of them is set. `twin`: it runs into its own twin. */
  end: 'exit' | 'rest' | 'stone' | 'endless' | 'twin';
  /** Cells entered on the way to that end. */
  length: number;
  /** Cells entered on the way to each wall, in order. */
  wallDistances: number[] | undefined;
  /** Whether it has a way out that needs no wall, for a stepper after any number of hops. */
  open: boolean;
}

/** What a move does to its token. A stepper's next stop is the next token. */
export const CLEARS = 0;
export const BREAKS = 1;
export const HOPS = 2;

/** A move packs its token and what it does into one number. */
export const moveOf = (token: number, effect: number): number => (token << 2) | effect;
export const tokenOf = (move: number): number => move >> 2;
export const effectOf = (move: number): number => move & 3;

/** How many arrows leave with a token. */
export const sizeOf = (token: Token): number => (token.twin < 0 ? 1 : 2);

export const courseOn = (token: Token, beat: number): Course =>
  token.courses[beat & (token.courses.length - 1)];

/** The beats, as four bits, on which a token takes its course number `index`. */
export const beatsOf = (token: Token, index: number): number =>
  token.courses.length === 1 ? 15 : 1 << index;
