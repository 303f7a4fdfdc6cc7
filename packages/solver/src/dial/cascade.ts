import { type Blockers, ORIENTATIONS, type Position } from './position';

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

/** The pieces that can never leave, however often the board visits these orientations. */
export function stuckPieces(
  blockers: Blockers,
  pieces: readonly number[],
  orientations = ORIENTATIONS,
): readonly number[] {
  for (let left = pieces; ; ) {
    const before = left.length;
    for (const orientation of orientations) {
      left = settle(blockers, { orientation, pieces: left }).pieces;
    }
    if (left.length === before) return left;
  }
}

/** Narrows stuck pieces down to a group that is stuck by itself, and needs every member to be. */
export function interlockAmong(blockers: Blockers, stuck: readonly number[]): readonly number[] {
  let group = stuck;
  for (const piece of stuck) {
    if (!group.includes(piece)) continue;
    const others = group.filter((other) => other !== piece);
    const stillStuck = stuckPieces(blockers, others);
    if (stillStuck.length > 0) group = stillStuck;
  }
  return group;
}
