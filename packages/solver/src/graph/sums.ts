// Where a position's sums lie in its row: those expected over the rest of the careful player's game,
// then the other measures. A bundler writes constants into the code that uses them only from a file
// with no imports, and that matters in the innermost loop.

export const STEPS = 0;
export const WIDTH = 1;
export const SAFETY = 2;
export const TIGHT = 3;
/** Without the position's own step: whether that is fresh depends on where the player came from. */
export const FRESH_LATER = 4;
export const EFFORT = 5;
export const SOLUTIONS = 6;
export const RANDOM_WIN = 7;
export const SUMS = 8;
