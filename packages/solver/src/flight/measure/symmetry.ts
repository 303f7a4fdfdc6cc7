// Symmetry reduction. Pieces are symmetric if they wait for the same pieces, and the same paths
// wait for them. Then only how many of a class are left matters, and not which. So the search lets
// them leave in one fixed order, and n of them make n + 1 positions where they would make 2^n. The
// edges of the other orders are added back, so that every measure still counts each legal move.
//
//     ^ ^ ^ ^      four positions and the empty one, not sixteen
import { addTo } from '@arrow-exodus/core/internal';
import type { Model, Piece } from '../compile/model';
import { pathsOf } from '../compile/paths';
import { MOST_FORKS_TO_TABULATE } from './move-table';

/** Each class lists its pieces in rising order. */
export type SymmetryClasses = readonly (readonly number[])[];

/** A smaller class saves less than finding it costs. */
const SMALLEST = 4;
/** A larger board has too many positions to count, whatever is saved. */
const MOST_PIECES_FOR_SYMMETRY = 2000;

export function symmetryClassesOf(model: Model): SymmetryClasses {
  const { pieces, groups } = model;
  if (pieces.length > MOST_PIECES_FOR_SYMMETRY || !mayHaveSymmetry(pieces)) return [];
  const roles = pieces.map((piece) => (isOrdinary(piece) ? needsOf(piece) : undefined));
  let parts = 0;
  const note = (bits: readonly number[]) => {
    parts++;
    for (const bit of new Set(bits)) if (roles[bit]) roles[bit] += ` ${parts}`;
  };
  for (const group of groups) note(group);
  for (const routes of pieces.flatMap(({ tapRoutes }) => tapRoutes)) {
    const paths = pathsOf(routes, MOST_FORKS_TO_TABULATE);
    if (!paths) return [];
    for (const { clear } of paths) note(clear);
  }
  return classesBy([...pieces.keys()], (piece) => roles[piece]);
}

/** The pieces that share a role, if enough do. */
export function classesBy(
  pieces: readonly number[],
  roleOf: (piece: number) => unknown,
): SymmetryClasses {
  const byRole = new Map<unknown, number[]>();
  for (const piece of pieces) {
    const role = roleOf(piece);
    if (role !== undefined) addTo(byRole, role, piece);
  }
  return [...byRole.values()].filter(({ length }) => length >= SMALLEST);
}

/** It has one path, which spends nothing, and no path needs it to stay. */
function isOrdinary({ tapRoutes, twin, stepsOrSlides, isNeeded }: Piece): boolean {
  return (
    tapRoutes.length === 1 &&
    tapRoutes[0].route.end === 'leaves' &&
    twin < 0 &&
    !stepsOrSlides &&
    !isNeeded
  );
}

const needsOf = ({ lock, tapRoutes }: Piece) => `${lock} ${tapRoutes[0].route.clear};`;

/** Most boards have no symmetry, which this finds at little cost: a class shares one checksum. */
function mayHaveSymmetry(pieces: readonly Piece[]): boolean {
  const sums = pieces.map(() => 0);
  /** By piece, the last piece that was found to wait for it. */
  const lastWaiter = pieces.map(() => -1);
  for (let piece = 0; piece < pieces.length; piece++) {
    const { tapRoutes } = pieces[piece];
    const { route, twinRoute } = tapRoutes[0];
    // Only a path that succeeds tells two pieces apart.
    if (route.end !== 'leaves' || twinRoute) continue;
    for (const bit of route.clear) {
      sums[piece] += 7 * bit;
      if (bit < 0 || lastWaiter[bit] === piece) continue;
      lastWaiter[bit] = piece;
      sums[bit] += 1009 * piece + 1;
    }
  }
  const counts = new Map<number, number>();
  return pieces.some((piece, i) => {
    if (!isOrdinary(piece)) return false;
    counts.set(sums[i], (counts.get(sums[i]) ?? 0) + 1);
    return counts.get(sums[i]) === SMALLEST;
  });
}

/** The model in which each piece of a class waits for the one before. */
export function inFixedOrder(model: Model, classes: SymmetryClasses): Model {
  if (classes.length === 0) return model;
  const pieces = model.pieces.slice();
  for (const symmetryClass of classes) {
    for (let i = 1; i < symmetryClass.length; i++) {
      const piece = pieces[symmetryClass[i]];
      const [{ route }] = piece.tapRoutes;
      const clear = [symmetryClass[i - 1], ...route.clear];
      pieces[symmetryClass[i]] = {
        ...piece,
        tapRoutes: [{ route: { ...route, clear }, twinRoute: undefined }],
      };
    }
  }
  return { ...model, pieces };
}

/**
 * Where the first of a class can go, so can the rest, and to the same node. This adds their edges
 * to those from `top` to `end`, and gives the new end.
 */
export function withSymmetricEdges(
  classes: SymmetryClasses,
  edges: Int32Array,
  top: number,
  end: number,
): number {
  let newEnd = end;
  for (let edge = top; edge < end; edge += 2) {
    for (const symmetryClass of classes) {
      const place = symmetryClass.indexOf(edges[edge]);
      for (let i = place + 1; i > 0 && i < symmetryClass.length; i++) {
        edges[newEnd++] = symmetryClass[i];
        edges[newEnd++] = edges[edge + 1];
      }
    }
  }
  return newEnd;
}
