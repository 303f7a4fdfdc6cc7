import type { FlightAnalyzeOptions, FlightMeasures } from '@arrow-exodus/solver';

/** The measure by which `makeHarder` judges an edit. */
export type HarderAim = 'freshShare' | 'reasonerWin' | 'grade';

/** Each measure after some edits, less the same measure before. */
export interface Gain {
  readonly freshShare: number;
  readonly tightShare: number;
  readonly safety: number;
  /** By size of reason. Only with the aims `reasonerWin` and `grade`. */
  readonly reasonerWin?: readonly number[];
  /** Only with those aims, and if the level has a grade both before and after. */
  readonly grade?: number;
}

interface Aim {
  readonly extras: FlightAnalyzeOptions;
  /** Above 0 when an edit is for the harder. */
  readonly worth: (gain: Gain, reasonSize: number) => number;
}

const REASONER = { reasoner: true };

export const AIMS: Record<HarderAim, Aim> = {
  freshShare: { extras: {}, worth: ({ freshShare }) => freshShare },
  reasonerWin: { extras: REASONER, worth: ({ reasonerWin }, size) => -(reasonerWin?.[size] ?? 0) },
  grade: { extras: REASONER, worth: ({ grade }) => grade ?? -1 },
};

export function gainOf(before: FlightMeasures, after: FlightMeasures): Gain {
  const reasonerWin = after.reasonerWin?.map(
    (win, size) => win - (before.reasonerWin?.[size] ?? 0),
  );
  return {
    freshShare: after.freshShare - before.freshShare,
    tightShare: after.tightShare - before.tightShare,
    safety: after.safety - before.safety,
    ...(reasonerWin && { reasonerWin }),
    ...(typeof after.grade === 'number' &&
      typeof before.grade === 'number' && { grade: after.grade - before.grade }),
  };
}
