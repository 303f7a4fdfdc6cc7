import type { Blockers, Position } from './position';

/** The position once everything that can go without a turn has gone. */
export interface Settled extends Position {
  /** What went: each wave holds the pieces that were free as it began. */
  readonly waves: readonly (readonly number[])[];
}

/** Taps everything free. Clearing a piece never hurts, so a best line may always do this. */
export function settle(blockers: Blockers, { orientation, pieces }: Position): Settled {
  const inTheWay = blockers[orientation];
  const present = new Uint8Array(inTheWay.length);
  for (const piece of pieces) present[piece] = 1;
  const isPresent = (piece: number) => present[piece] === 1;
  const waves: number[][] = [];
  for (let left = pieces; ; left = left.filter(isPresent)) {
    const wave = left.filter((piece) => !inTheWay[piece].some(isPresent));
    if (wave.length === 0) return { orientation, pieces: left, waves };
    for (const piece of wave) present[piece] = 0;
    waves.push(wave);
  }
}
