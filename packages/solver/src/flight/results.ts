import type { FlightState } from '@arrow-exodus/core';
import type { TrapDepth } from '../graph/live-graph';
import type { ProfileStep } from '../graph/profile';
import type {
  OutOfBudget,
  SearchOptions,
  ShortestOption,
  Solvable,
  Solved,
  Unfinished,
  Unsolvable,
} from '../verdict';
import type { Traps } from './explain/explained-share';
import type { Reason } from './explain/reason';
import type { FlightBot } from './measure/bots';
import type { Prune } from './measure/cardinality-bounds';
import type { IdlePart } from './measure/idle-parts';

/** A flight level that cannot be won. */
export interface FlightUnsolvable extends Unsolvable {
  /** Why, when that can be said without a search. A monotone level always has one. */
  readonly reason?: Reason;
}

/** What `solve` says of a flight level. `moves` are arrow indices that win. */
export type FlightSolution = Solved<number> | FlightUnsolvable | Unfinished<number>;

/** A level that can be won, and also lost. */
export interface Losable extends Solvable {
  readonly losable: true;
  /** A losing line: every move is safe but the last. It is short, but need not be the shortest. */
  readonly moves: number[];
  /** Why the level is lost after those moves, when that can be said without a search. */
  readonly reason?: Reason;
}

/** It is proved that every line of play ends in a win. */
export interface Unlosable extends Solvable {
  readonly losable: false;
}

/** What `findTrap` says. Only a level that can be won has `losable`. */
export type TrapFinding =
  Losable | Unlosable | ((FlightUnsolvable | OutOfBudget) & { readonly losable?: undefined });

/** Settings for a search of a flight level. */
export interface FlightSearchOptions extends SearchOptions<FlightState> {
  /** For benchmarks: use just these prunes. Default: those that pay for themselves. */
  readonly prunes?: readonly Prune[];
}

/** Settings for `solve` on a flight level. */
export interface FlightSolveOptions extends FlightSearchOptions, ShortestOption {}

/** Settings for `analyze` on a flight level. Each extra costs time, so each is off by default. */
export interface FlightAnalyzeOptions extends FlightSearchOptions {
  /** Adds `explainedShare` and `traps`. */
  readonly explainedShare?: boolean;
  /** Adds `reasonerWin` and `grade`. */
  readonly reasoner?: boolean;
  /** Adds `trapDepth`. */
  readonly trapDepth?: boolean;
  /** Adds `profile`. */
  readonly profile?: boolean;
  /** Adds `idleParts`. */
  readonly idleParts?: boolean;
  /** Adds `lookaheadWin`, for a player who sees this many moves ahead: 0 to 8. */
  readonly lookahead?: number;
}

/** The exact measures of a flight level that can be won. */
export interface FlightMeasures extends Solvable {
  /** Mean number of legal moves. Absent only on a monotone level too large to count. */
  readonly width?: number;
  /**
   * How many arrows a player looks at, on average, to find one that can move. Absent when `width`
   * is.
   */
  readonly searchEffort?: number;
  /** Mean share of legal moves that are safe. */
  readonly safety: number;
  /** Share of steps on which at most half the legal moves are safe. */
  readonly tightShare: number;
  /** Share of steps that are tight and offer a fatal move that was not on offer a step earlier. */
  readonly freshShare: number;
  /** Legal moves at the start. Monotone levels only. */
  readonly freeAtStart?: number;
  /** The rounds needed if all free arrows leave at once in each round. Monotone levels only. */
  readonly waves?: number;
  /** The fewest tight steps on any winning line. */
  readonly tightFloor: number;
  /**
   * The number of winning lines. It is exact below 2^53, and never exceeds `Number.MAX_VALUE`.
   * Absent when `width` is.
   */
  readonly solutions?: number;
  /** The chance that a player who picks any legal move wins. */
  readonly randomWin: number;
  /** Whether each bot wins. */
  readonly bots: Readonly<Record<FlightBot, boolean>>;
  /** Share of fatal moves that have a reason naming at most five arrows; 1 when there are none. */
  readonly explainedShare?: number;
  readonly traps?: Traps;
  /**
   * At index k, from 0 to 5, the chance of a win for a random player who avoids getting stuck, and
   * avoids every loss whose reason names at most k arrows. A twin pair counts as one arrow.
   */
  readonly reasonerWin?: readonly number[];
  /** The least k at which `reasonerWin` is 1. Absent when no k up to 5 is enough. */
  readonly grade?: number;
  /**
   * As `randomWin`, for a player who shuns any move after which they are sure to be stuck before
   * `lookahead` more moves are made.
   */
  readonly lookaheadWin?: number;
  readonly trapDepth?: TrapDepth;
  readonly profile?: readonly ProfileStep[];
  readonly idleParts?: readonly IdlePart[];
  /** The measures and extras that were left out because they did not fit the budget. */
  readonly overBudget?: readonly ('width' | 'solutions' | 'trapDepth' | 'profile' | 'idleParts')[];
}

/** What `analyze` says of a flight level. */
export type FlightAnalysis = FlightMeasures | FlightUnsolvable | OutOfBudget;

/** A rectangle of cells. */
export interface Region {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Why a hint counts a position as lost. */
export interface LossCause {
  /** Why the board cannot be cleared, when that can be said without a search. */
  readonly reason?: Reason;
  /** Present if the board could be cleared, but not within the move limit. */
  readonly outOfMoves?: true;
}

/** What `hint` says on a flight level. Only the last rung names a move to make. */
export type Hint =
  /** Rung 1: it can still be won. */
  | { readonly kind: 'winnable' }
  /** Rung 2: `move` is legal and loses. `reason` holds after it is made. */
  | ({ readonly kind: 'avoid'; readonly move: number } & LossCause)
  /**
   * Rung 2: every legal move is safe. `region` holds the head of one, among a few that may be
   * blocked.
   */
  | { readonly kind: 'no-trap'; readonly region?: Region }
  /** Rung 3: `move` is safe. */
  | { readonly kind: 'safe'; readonly move: number }
  /** Any rung: `moves[index]`, which is `move`, lost. `reason` holds just after it. */
  | ({ readonly kind: 'lost'; readonly index: number; readonly move: number } & LossCause)
  /** Any rung: the level could never be won or, given a `state` alone, cannot be from there. */
  | ({ readonly kind: 'unsolvable' } & LossCause)
  | { readonly kind: 'won' }
  | { readonly kind: 'out-of-budget' };

/** One step of a game that was played: how many moves were legal, and which were safe. */
export interface PlayedStep {
  readonly legal: readonly number[];
  readonly safe: readonly number[];
  readonly tight: boolean;
  readonly fresh: boolean;
}
