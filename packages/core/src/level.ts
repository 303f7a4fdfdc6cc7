/** `[x, y]` on a flight board, `[q, r]` on a dial board. */
export type Cell = readonly [number, number];

/** A field that play does not read and that may be a rule of another game. */
export interface UnknownField {
  readonly field: string;
  /** Its first place, such as `arrows[3].needsKey`. */
  readonly path: string;
  /** Whether it would count in a level with `"format": 2`. */
  readonly needsFormat2: boolean;
}

/** The fields that describe a level and never change how it plays. */
export interface LevelInfo {
  readonly name?: string;
  readonly id?: string;
  /** The campaign chapter, from 1. */
  readonly chapter?: number;
  /** True for a small level that teaches a mechanic. */
  readonly tutorial?: boolean;
  /** Anything a game wants to keep with the level. */
  readonly meta?: unknown;
  /**
   * The fields that the level was read with and that nobody has said to be harmless. Their values
   * are in `meta`. While it has any, the level gets no verdict: see `ignoreFields`.
   */
  readonly unknownFields?: readonly UnknownField[];
}

/** Marks, in types alone, a level that has passed `parseLevel`. */
export interface Checked {
  readonly '~checked': true;
}

/** The largest levels that are accepted. Anything larger is refused before it is read. */
export const LIMITS = {
  /** Cells along either side of a flight board. */
  side: 1024,
  /** Arrows or pieces in a level. */
  arrows: 200_000,
  /** Radius of a dial board. */
  radius: 64,
} as const;

/** A field list that is still being filled in. */
export type Writable<T> = { -readonly [K in keyof T]: T[K] };
