import type { Cell, Level, LevelJson } from '@arrow-exodus/core';
import type { DialEdit, FlightEdit, Progress } from '@arrow-exodus/generator';
import type { Draft } from '../../draft/draft';
import type { RequestedOptions } from '../../draft/requested-options';

/** What every job is given. */
export interface Order {
  readonly draft: Draft;
  readonly requested: RequestedOptions;
  readonly seed: string;
}

export type OnProgress = (progress: Progress) => void;

export type Refusal =
  | 'invalid'
  | 'not-understood'
  | 'unsolvable'
  | 'too-large'
  | 'bad-terrain'
  | 'fill-size'
  | 'dial-size'
  | 'no-way-out'
  | 'fixed-stuck'
  | 'no-room'
  | 'blind'
  | 'none-harder'
  | 'plain-file'
  | 'no-level'
  | 'clash'
  | 'bad-traps'
  | 'pinned'
  | 'thin-shape';

export type GainName =
  'freshShare' | 'tightShare' | 'safety' | 'grade' | 'reasonerWin' | 'minTurns' | 'botTurns';

/** One way to make a level harder. */
export interface Offer {
  readonly level: Level;
  readonly edits: readonly {
    readonly kind: (FlightEdit | DialEdit)['kind'];
    readonly cells: readonly Cell[];
  }[];
  /** What was aimed at comes first. */
  readonly gain: Readonly<Partial<Record<GainName, number>>>;
}

/** Where a level ended up that is not all that was asked for. It can always be won. */
export type Miss =
  | {
      readonly measure: 'chapter' | 'grade' | 'reasonerWin' | 'decoys' | 'traps' | 'fill';
      readonly found: number;
    }
  /** `mechanics`: one that was ticked is absent. `finish`: only a lesser requirement is missed. */
  | { readonly measure: 'mechanics' | 'ungraded' | 'finish' | 'other' };

export type Outcome =
  | { readonly kind: 'level'; readonly level: LevelJson; readonly miss?: Miss }
  | { readonly kind: 'offers'; readonly offers: readonly Offer[] }
  | { readonly kind: 'refused'; readonly why: Refusal };

export const refused = (why: Refusal): Outcome => ({ kind: 'refused', why });

/**
 * Words the generator's own refusals, so that its limits are not written twice. `causes` are by the
 * option at fault, with `other` for the rest and `level` for a level that is invalid. Anything else
 * is thrown on.
 */
export function refusalFor(error: unknown, causes: Readonly<Record<string, Refusal>>): Outcome {
  const { code, option = 'other' } = error as { code?: string; option?: string };
  const why = { 'bad-option': causes[option] ?? causes.other, 'invalid-level': causes.level }[
    code ?? ''
  ];
  if (!why) throw error;
  return refused(why);
}
