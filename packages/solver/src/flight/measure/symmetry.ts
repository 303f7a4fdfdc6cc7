import type { Model, Piece } from '../compile/model';
import { pathsOf } from '../compile/paths';
import { MOST_FORKS } from './move-table';

/**
 * Families of pieces that play alike, each in rising order: they wait for the same pieces, and the
 * same ways wait for them. Only how many of a family are left matters, so a search lets them go in
 * that order alone, and n of them make n + 1 positions where they would make 2^n.
 *
 *     ^ ^ ^ ^      four positions and the empty one, not sixteen
 */
export type SymmetryClasses = readonly (readonly number[])[];

/** A smaller family saves less than finding it costs. */
const SMALLEST = 4;
/** A larger board has too many positions to count, whatever is saved. */
const MOST_PIECES = 2000;

export function symmetryClassesOf(model: Model): SymmetryClasses {
  const { pieces, groups } = model;
  if (pieces.length > MOST_PIECES || !mayHaveSymmetry(pieces)) return [];
  const roles = pieces.map((piece) => (isPlain(piece) ? needsOf(piece) : undefined));
  let parts = 0;
  const note = (bits: readonly number[]) => {
    parts++;
    for (const bit of new Set(bits)) if (roles[bit]) roles[bit] += ` ${parts}`;
  };
  for (const group of groups) note(group);
  for (const routes of pieces.flatMap(({ tapRoutes }) => tapRoutes)) {
    const paths = pathsOf(routes, MOST_FORKS);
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
    if (role !== undefined && !byRole.get(role)?.push(piece)) byRole.set(role, [piece]);
  }
  return [...byRole.values()].filter(({ length }) => length >= SMALLEST);
}

/** It has one way, which spends nothing, and no way needs it to stay. */
function isPlain({ tapRoutes, twin, stepsOrSlides, isNeeded }: Piece): boolean {
  return (
    tapRoutes.length === 1 &&
    tapRoutes[0].route.end === 'leaves' &&
    twin < 0 &&
    !stepsOrSlides &&
    !isNeeded
  );
}

const needsOf = ({ lock, tapRoutes }: Piece) => `${lock} ${tapRoutes[0].route.clear};`;

/** Most boards have no kin, and this says so at little cost: kin have the same checksum here. */
function mayHaveSymmetry(pieces: readonly Piece[]): boolean {
  const sums = pieces.map(() => 0);
  /** By piece, the last piece that was found to wait for it. */
  const lastWaiter = pieces.map(() => -1);
  for (let piece = 0; piece < pieces.length; piece++) {
    const { tapRoutes } = pieces[piece];
    const { route, twinRoute } = tapRoutes[0];
    // Only a way that succeeds tells two pieces apart.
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
    if (!isPlain(piece)) return false;
    counts.set(sums[i], (counts.get(sums[i]) ?? 0) + 1);
    return counts.get(sums[i]) === SMALLEST;
  });
}

/** The model in which each piece of a family waits for the one before. */
export function inLine(model: Model, classes: SymmetryClasses): Model {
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
 * Where the first of a family can go, so can the rest, and to the same node. This adds their edges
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
