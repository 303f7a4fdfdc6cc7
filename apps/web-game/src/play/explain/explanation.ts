import type { Mark, Tone } from '@arrow-exodus/board';
import type { Direction, State } from '@arrow-exodus/core';
import type { StepMarks } from '@arrow-exodus/solver';

/** Something to tell the player: a few words, and what to draw on the board with them. */
export interface Explanation {
  readonly tone: Tone;
  readonly title?: string;
  readonly body?: string;
  /** What the board already shows, for those who cannot see it. */
  readonly spoken?: string;
  /** The most needed come first: a large board may not show them all at once. */
  readonly marks?: readonly Mark[];
  /** Another position to show in place of the present one. */
  readonly state?: State;
  /** The argument behind it, for the player to walk through. */
  readonly steps?: readonly ExplainedStep[];
  /** The moves left to make, for an argument from beats. */
  readonly coming?: ComingMoves;
  /** How many moves to keep, if the player takes the offer to rewind. */
  readonly rewindTo?: number;
  /** The level cannot be won, so the ways on lead out of it. */
  readonly isHopeless?: boolean;
  /** Dial: the turn button to point at. */
  readonly turn?: 'left' | 'right';
}

export interface ExplainedStep
  extends Pick<Explanation, 'body' | 'spoken' | 'marks' | 'state' | 'coming'> {
  /** The smaller steps that lead up to it, for a player who asks. */
  readonly parts?: readonly ExplainedStep[];
}

export interface ComingMoves {
  readonly moves: readonly ComingMove[];
  /** Where their number comes from, and whose headings they show. */
  readonly caption: string;
}

/** One move of the strip. `spent` is the losing move, which stays in it as a ghost. */
export interface ComingMove {
  readonly move: number;
  readonly is: NonNullable<StepMarks['moves']>[number]['is'] | 'spent';
  readonly facing?: Direction;
}
