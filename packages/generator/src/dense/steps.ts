/** Work that pauses every few milliseconds. Its caller says how far the whole job is. */
export type Steps<Result> = Generator<void, Result, void>;

/** A loop over arrows pauses after this many. */
export const ARROWS_PER_STEP = 128;
