import type { Tap } from '@arrow-exodus/core';

export type { Mark, Tone } from '@arrow-exodus/board';

/** A tap to animate. */
export interface Motion<T = Tap> {
  readonly id: number;
  readonly tap: T;
}
