import type { DialMove, DialState, Seed } from '@arrow-exodus/core';
import type { OutOfBudget, SearchOptions, Solvable, Unsolvable } from '../verdict';

/** A 60° turn of the board. */
export type Turn = 'left' | 'right';

/** Pieces that lock each other: at every orientation, each has another of them in its way. */
export interface Interlock {
  readonly kind: 'interlock';
  /** Take any one away and the rest could leave, if they were alone on the board. */
  readonly pieces: readonly number[];
}

/** A dial level that cannot be cleared. */
export interface DialUnsolvable extends Unsolvable {
  readonly reason: Interlock;
  /** Every piece that can never leave. */
  readonly stuck: readonly number[];
}

/** A way to clear a dial level with the fewest turns. */
export interface DialLine extends Solvable {
  /** Taps and turns. Of two turns that are equally good, it takes the one that frees more. */
  readonly moves: DialMove[];
  /** The turns in `moves`: par. */
  readonly minTurns: number;
  /** With `shortest`: the length of `moves`, as no line has fewer taps and turns together. */
  readonly minMoves?: number;
}

/** What `solve` says of a dial level. */
export type DialSolution = DialLine | DialUnsolvable | OutOfBudget;

/** What the audit counts. A state is an orientation and the pieces left, at least one. */
export interface AuditCounts {
  /** States that any taps and turns can reach. */
  readonly states: number;
  /** Those from which the board cannot be cleared. */
  readonly deadEnds: number;
  /** Those with no piece free, nor after one turn either way. */
  readonly blindStates: number;
  /** From a blind state, the most orientations in a row one way with no piece free. */
  readonly longestBlindRun: number;
}

/** What `deadTurnAudit` says. */
export type DialAudit = ((Solvable | Unsolvable) & AuditCounts) | OutOfBudget;

/** Settings for `analyze` on a dial level. With a `state`, the measures start from there. */
export interface DialAnalyzeOptions extends SearchOptions<DialState> {
  /** Seeds the random player. Default 0. */
  readonly seed?: Seed;
}

/** The players that tap everything free, then turn by a fixed habit. */
export type DialBot = 'right' | 'left' | 'peek';

/** Games of a player who picks uniformly among the free pieces and the two turns. */
export interface RandomPlayerSample {
  /** This figure is an estimate. Every other dial measure is exact. */
  readonly sample: true;
  readonly seed: Seed;
  readonly games: number;
  /** Mean taps and turns for each piece cleared. */
  readonly actionsPerPiece: number;
}

/** The measures of a dial level that can be cleared. */
export interface DialMeasures extends DialLine {
  /** The share of pieces that cannot leave before the first turn. */
  readonly lockedShare: number;
  /** Whether a first turn to the left frees a piece, and a first turn to the right does too. */
  readonly opensBothWays: boolean;
  /** Reachable states. Absent when the audit does not fit the budget. */
  readonly states?: number;
  /** States from which the board cannot be cleared. */
  readonly deadEnds: number;
  /** States with no piece free within one turn. If the audit does not fit, it is 0 or absent. */
  readonly blindStates?: number;
  /** The most orientations in a row with no piece free from a blind state; 0 when there is none. */
  readonly longestBlindRun: number;
  /** Turns that each bot uses. */
  readonly bots: Readonly<Record<DialBot, number>>;
  /** For each turn in `moves`, the pieces that leave before the next. */
  readonly freedPerTurn: readonly number[];
  /** The rounds of taps in `moves`, if all free pieces leave at once in each round. */
  readonly waves: number;
  readonly randomPlayer: RandomPlayerSample;
  /** The measures that were left out because they did not fit the budget. */
  readonly overBudget?: readonly ('states' | 'blindStates')[];
}

/** What `analyze` says of a dial level. */
export type DialAnalysis = DialMeasures | DialUnsolvable | OutOfBudget;

/** What `hint` says on a dial level. `turnsLeft` is the fewest turns that still clear the board. */
export type DialAdvice =
  /** Rung 1. */
  | { readonly kind: 'winnable'; readonly turnsLeft: number }
  /** Rung 2: `move` is the best next turn. With `tapsFirst`, some pieces should go before it. */
  | {
      readonly kind: 'turn';
      readonly move: Turn;
      readonly tapsFirst: boolean;
      readonly turnsLeft: number;
    }
  /** Rung 2: taps alone clear the board. */
  | { readonly kind: 'no-turn' }
  /** Rung 3: make `turns`, which may be none, then tap piece `move`. */
  | {
      readonly kind: 'tap';
      readonly move: number;
      readonly turns: readonly Turn[];
      readonly turnsLeft: number;
    }
  | { readonly kind: 'unsolvable'; readonly reason: Interlock }
  | { readonly kind: 'won' }
  | { readonly kind: 'out-of-budget' };
