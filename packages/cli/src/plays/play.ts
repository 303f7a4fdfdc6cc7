/** One game that was won. It names its level by an id or a name, and may have its share code. */
export interface Play {
  readonly level: string;
  readonly code?: string;
  readonly seconds: number;
}

export interface Plays {
  readonly won: readonly Play[];
  /** Games that were lost or left, which tell no solving time. */
  readonly unfinished: number;
}

/** Why a file of plays cannot be used. The message names the place. */
export class PlaysError extends Error {}
