// The model: a level compiled to bits, much as a planner grounds a problem. It is all that the
// later layers know of the board.
//
// A piece is what one tap moves: an arrow, a twin pair, or a stepper or slider at one of its stops.
// A position has one bit for each piece on the board, and then one for each tile that a move can
// spend. The beat is the number of moves made, mod 4, which says where spinners face. It gets two
// more bits where the others do not imply it. Beats and locks count from the compiled setup, which
// need not be the level's start.
//
//     a b % o      Bits 0 and 1 are the arrows, which point right, and bit 2 is the wall. The route
//                  of a needs bit 1 clear and then forks on bit 2. If that is set, a breaks the
//                  wall and clears the bit. If not, it flies on into the pit.
//
// Where a bit is asked for, a negative number `~i` stands for group `i`, which is set while any of
// its pieces is.
import type { Cell } from '@arrow-exodus/core';

export interface Model {
  readonly pieces: readonly Piece[];
  /**
   * The tiles that a move can spend: walls and one-use tiles. Tile `i` has bit `pieces.length + i`.
   */
  readonly tiles: readonly Cell[];
  /** Pieces that are asked about as one: the holders of a key, or the stops on a crowded cell. */
  readonly groups: readonly (readonly number[])[];
  /** The lower of the two beat bits, or -1. */
  readonly beatBit: number;
  /** The 32-bit words that a position takes. */
  readonly words: number;
  /** By word: the bits of all pieces, and of those that are twin pairs. */
  readonly pieceMask: readonly number[];
  readonly pairMask: readonly number[];
  readonly arrowCount: number;
  readonly hasSpinners: boolean;
  readonly hasSteppersOrSliders: boolean;
  /** Whether any route forks. With no fork, spinner, stepper or slider, no move can hurt. */
  readonly hasForks: boolean;
  /** Whether a variant lets an arrow's own cells or its own track stop it. */
  readonly blocksItself: boolean;
  /** False if a stepper or slider could go round for ever, which a valid level rules out. */
  readonly alwaysEnds: boolean;
  /** A stepper or slider's route from a stop over all its moves, with no other arrow in its way. */
  wholeRouteOf(piece: number): Leg;
}

/** What one tap moves. The stops of a stepper or slider are consecutive pieces. */
export interface Piece {
  /** The arrow that names the move. */
  readonly arrow: number;
  /** Its twin, or -1. */
  twin: number;
  /** Where the head is. */
  readonly at: Cell;
  /** The heading on which it leaves there, on the first beat. */
  readonly heading: number;
  lock: number;
  /** Whether it is on the board at the start, which a later stop is not. */
  readonly starts: boolean;
  /** Whether `arrow` itself is a spinner. */
  readonly spins: boolean;
  readonly stepsOrSlides: boolean;
  readonly steps: boolean;
  /** Whether it holds the key of a gate or shutter. */
  hasGate: boolean;
  /** For a stepper or slider's stop, how many floor cells along its route that is. */
  readonly floors: number;
  /** Whether some route may need it on the board, as a shutter's key or for a slider to stop at. */
  isNeeded: boolean;
  /** Whether it is a stepper whose next move no other route crosses or joins. */
  isInSingleFile: boolean;
  /** The most moves that it can still make: more than 1 only for a stepper or slider. */
  movesLeft: number;
  /** The routes of its tap or, if a spinner is involved, those of each beat. */
  tapRoutes: readonly TapRoutes[];
}

/** The routes of one tap. Both must succeed. */
export interface TapRoutes {
  route: Leg;
  twinRoute: Leg | undefined;
}

/**
 * A route is a tree of legs, and a position picks one path through it.
 *
 *     > . % . o      one leg up to the wall, then a fork: spend it and leave, or go on to the pit
 */
export interface Leg {
  /** The pieces and groups that must be clear, in the order met. */
  readonly clear: readonly number[];
  /** Beside `clear`, the cells entered before each is met. Empty unless gaps were asked for. */
  readonly gaps: readonly number[];
  /** `fails`: whatever the position. */
  readonly end: 'leaves' | 'rests' | 'fails' | 'forks';
  readonly fork: Fork | undefined;
  /** When it rests: the piece of that stop. */
  readonly stop: number;
  /** From the root to this leg's end: the tiles spent, and the cells entered (0 if it loops). */
  readonly spent: readonly number[];
  length: number;
}

/** Where a route depends on a bit. A tile that is found set is spent by the move. */
export interface Fork {
  readonly bit: number;
  /** Traced when first asked for, since a route through n tiles may have 2^n paths. */
  branch(isSet: boolean): Leg;
}

/** What a move does: its piece just leaves, leaves and spends tiles, or rests at a later stop. */
export const CLEARS = 0;
export const SPENDS = 1;
export const HOPS = 2;

/**
 * Whether a legal move is harmless: it can only help the other pieces, leaving aside that it turns
 * the spinners. It removes an arrow that none of them needs, or moves a stepper on along a lane
 * that no route crosses. Any other move is critical, such as a spinner's or one that spends a tile.
 */
export function isHarmlessMove(piece: Piece, effect: number): boolean {
  const onlyFrees = effect === CLEARS || (effect === HOPS && piece.isInSingleFile);
  return onlyFrees && piece.tapRoutes.length === 1 && !piece.isNeeded;
}

/** How many arrows leave with a piece. */
export const arrowCountOf = (piece: Piece): number => (piece.twin < 0 ? 1 : 2);

export const isGroup = (bit: number): boolean => bit < 0;

export const isTile = (model: Model, bit: number): boolean => bit >= model.pieces.length;

/** The bits that a bit or a group stands for. */
export const membersOf = (model: Model, bit: number): readonly number[] =>
  isGroup(bit) ? model.groups[~bit] : [bit];

/** Whether a bit is a stop of a stepper or slider, or a group with one, and so can become set. */
export const canArrive = (model: Pick<Model, 'pieces' | 'groups'>, bit: number): boolean =>
  isGroup(bit)
    ? model.groups[~bit].some((member) => canArrive(model, member))
    : model.pieces[bit].stepsOrSlides;

export const routesOn = (piece: Piece, beat: number): TapRoutes =>
  piece.tapRoutes[beat & (piece.tapRoutes.length - 1)];

/** The beats, as four bits, on which a piece takes `tapRoutes[index]`. */
export const beatsOf = (piece: Piece, index: number): number =>
  piece.tapRoutes.length === 1 ? 15 : 1 << index;

/** How many arrows leave with these pieces. */
export function arrowsIn(model: Model, pieces: readonly number[]): number {
  let count = 0;
  for (let i = 0; i < pieces.length; i++) count += arrowCountOf(model.pieces[pieces[i]]);
  return count;
}
