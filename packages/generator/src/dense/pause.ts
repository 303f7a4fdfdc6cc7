import { progressOf } from '@arrow-exodus/core/internal';

/** What a step of building one board yields. The search reports its own progress in its place. */
export const PAUSE = /* @__PURE__ */ progressOf('build', 0, 1);

/** A loop over arrows pauses after this many. */
export const ARROWS_PER_PAUSE = 128;
