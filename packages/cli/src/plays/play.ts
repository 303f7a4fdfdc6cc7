/** What happened in one game, or in all those that one row of totals stands for. */
export interface Play {
  /** The level's id, name or number. */
  readonly level: string;
  readonly code?: string;
  /** The time that a win took. */
  readonly seconds?: number;
  /** The share of its games that were not won. */
  readonly failRate?: number;
  /** How many games that is a share of, if the file says. */
  readonly games?: number;
}

export interface Plays {
  readonly plays: readonly Play[];
  /** True if each is a row of totals. */
  readonly areTotals: boolean;
  /** Which columns of a table were read, as a sentence. */
  readonly source?: string;
}

/** Why a file of plays cannot be used. The message names the place. */
export class PlaysError extends Error {
  readonly code = 'bad-plays';
}
