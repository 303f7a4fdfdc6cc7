import { settle } from './cascade';
import { type Blockers, ORIENTATIONS } from './position';

const ONE_BY_ONE = 32;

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
  // A large group is first thinned by halves, then quarters, and so on.
  for (let size = stuck.length; size > 1; ) {
    size = size > ONE_BY_ONE ? size >> 1 : 1;
    const members = group;
    for (let first = 0; first < members.length; first += size) {
      const dropped = new Set(members.slice(first, first + size));
      const others = group.filter((piece) => !dropped.has(piece));
      const stillStuck = others.length < group.length ? stuckPieces(blockers, others) : [];
      if (stillStuck.length > 0) group = stillStuck;
    }
  }
  return group;
}
