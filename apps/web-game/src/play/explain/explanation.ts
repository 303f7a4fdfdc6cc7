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
  readonly coming?: readonly ComingMove[];
  /** How many moves to keep, if the player takes the offer to rewind. */
  readonly rewindTo?: number;
  /** The level cannot be won, so the ways on lead out of it. */
  readonly isHopeless?: boolean;
  /** Dial: the turn button to point at. */
  readonly turn?: 'left' | 'right';
}

export type ExplainedStep = Pick<Explanation, 'body' | 'spoken' | 'marks' | 'state' | 'coming'>;

export type ComingMove = NonNullable<StepMarks['moves']>[number] & { readonly facing?: Direction };
