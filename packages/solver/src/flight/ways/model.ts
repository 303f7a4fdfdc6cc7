import type { Cell } from '@arrow-exodus/core';

/**
 * A level compiled to bits, which is all that the searches and the reasons know of it. A position
 * has one bit for each token on the board, then one for each tile that is yet to be spent, then two
 * for the beat where the other bits do not imply it. Beats and locks count from the compiled setup,
 * which need not be the level's start.
 *
 * Where a bit is asked for, a negative number `~i` stands for group `i`, which is set while any of
 * its tokens is.
 */
export interface Model {
  readonly tokens: readonly Token[];
  /** The tiles that a move can spend: walls and one-use tiles. Tile `i` has bit `tokens.length + i`. */
  readonly tiles: readonly Cell[];
  /** Tokens that are asked about as one: the holders of a key, or the stops on a crowded cell. */
  readonly groups: readonly (readonly number[])[];
  /** The lower of the two beat bits, or -1. */
  readonly beatBit: number;
  /** The 32-bit words that a position takes. */
  readonly words: number;
  /** By word: the bits of all tokens, and of those that are twin pairs. */
  readonly tokenMask: readonly number[];
  readonly pairMask: readonly number[];
  readonly arrowCount: number;
  readonly hasSpinners: boolean;
  /** Rovers are the arrows that can come to rest on the board: steppers and sliders. */
  readonly hasRovers: boolean;
  /** Whether any route forks. With no fork, spinner or rover, no move can hurt. */
  readonly hasForks: boolean;
  /** Whether a variant lets an arrow's own cells or its own track stop it. */
  readonly blocksItself: boolean;
  /** False if a rover could go round for ever, which a valid level rules out. */
  readonly alwaysEnds: boolean;
  /** A rover's route from a stop over all its moves, with no other arrow in its way. */
  journeyOf(token: number): Leg;
}

/** What one tap moves: an arrow, a twin pair, or a rover at one of its stops. */
export interface Token {
  /** The arrow that names the move. */
  readonly arrow: number;
  /** Its twin, or -1. */
  twin: number;
  /** Where the head is. */
  readonly at: Cell;
  /** The heading on which it leaves there, on the first beat. */
  readonly heading: number;
  lock: number;
  /** Whether it is on the board at the start: false for a rover's later stops, which follow it. */
  readonly starts: boolean;
  /** Whether `arrow` itself is a spinner. */
  readonly spins: boolean;
  readonly roves: boolean;
  /** For a rover's stop, how many floor cells along its route that is. */
  readonly floors: number;
  /** Whether some way may need it on the board, so that even its plain leaving can hurt. */
  isNeeded: boolean;
  /** Whether it is a stepper whose next move no other route crosses or joins. */
  isInFile: boolean;
  /** The most moves that it can still make: more than 1 only for a rover. */
  movesLeft: number;
  /** One course, or one for each beat if a spinner is involved. */
  courses: readonly Course[];
}

/** The routes of one tap. Both must succeed. */
export interface Course {
  route: Leg;
  twinRoute: Leg | undefined;
}

/**
 * A route is a tree of legs, and each path from its root to a leg that does not fail is a way.
 *
 *     > . % . o      one leg up to the wall, then a fork: spend it and leave, or go on to the pit
 */
export interface Leg {
  /** The tokens and groups that must be clear, in the order met. */
  readonly clear: readonly number[];
  /** `fails`: whatever the position. */
  readonly end: 'leaves' | 'rests' | 'fails' | 'forks';
  readonly fork: Fork | undefined;
  /** When it rests: the token of that stop. */
  readonly stop: number;
  /** From the root to this leg's end: the tiles spent, and the cells entered. */
  readonly spent: readonly number[];
  length: number;
}

/** Where a route depends on a bit. A tile that is found set is spent by the move. */
export interface Fork {
  readonly bit: number;
  /** Traced when first asked for, since a route through n tiles may have 2^n ways. */
  branch(isSet: boolean): Leg;
}

/** What a move does: its token just leaves, leaves and spends tiles, or rests at a later stop. */
export const CLEARS = 0;
export const SPENDS = 1;
export const HOPS = 2;

/** How many arrows leave with a token. */
export const sizeOf = (token: Token): number => (token.twin < 0 ? 1 : 2);

export const isTile = (model: Model, bit: number): boolean => bit >= model.tokens.length;

/** The bits that a bit or a group stands for. */
export const membersOf = (model: Model, bit: number): readonly number[] =>
  bit < 0 ? model.groups[~bit] : [bit];

export const courseOn = (token: Token, beat: number): Course =>
  token.courses[beat & (token.courses.length - 1)];

/** The beats, as four bits, on which a token takes its course number `index`. */
export const beatsOf = (token: Token, index: number): number =>
  token.courses.length === 1 ? 15 : 1 << index;
