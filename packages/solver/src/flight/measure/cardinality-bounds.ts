// Cardinality bounds: the pigeonhole principle, as a test for lost positions.
//
// Some arguments that a position is lost can be worked out once, at the start, in the form "at most
// so many of these pieces may be left". Testing one is then a count of bits, which is cheap enough
// to do at every position of a search.
//
//     > % #      The first arrow can leave only by breaking the wall. So a position is lost if it
//     # ^ #      has that arrow and no wall.
import { arrayOf, oneOf } from '@arrow-exodus/core/internal';
import { countBits } from '../compile/position';
import type { PrecedenceGraph } from '../decide/precedence-graph';

/** A position is lost when it has more of `pieces` than `limit` plus the `walls` that stand. */
export interface CardinalityBound {
  readonly pieces: readonly number[];
  readonly walls: readonly number[];
  readonly limit: number;
}

/** The reasons that can be worked out once, at the start, and then tested by counting bits. */
export interface CardinalityBounds {
  readonly always: readonly CardinalityBound[];
  /** Whether a position that breaks one is stored, and not just counted as `LOST`. */
  readonly keepsLost: boolean;
}

export const NO_BOUNDS: CardinalityBounds = { always: [], keepsLost: true };

/** Working them out is quadratic, and past this size they seldom bite. */
const MOST_PIECES_FOR_BOUNDS = 512;

/** `precedence` is of the start. */
export function wallBounds(
  precedence: PrecedenceGraph,
  prunes: readonly Prune[],
): CardinalityBound[] {
  const needs: CardinalityBound[] = [];
  const { pieces } = precedence.model;
  if (pieces.length > MOST_PIECES_FOR_BOUNDS) return needs;
  for (let piece = 0; piece < pieces.length; piece++) {
    const walls = precedence.wallsNeededBy(piece);
    if (walls) needs.push({ pieces: [piece], walls, limit: 0 });
  }
  if (!prunes.includes('walls')) return prunes.includes('stranded') ? needs : [];
  const bounds: CardinalityBound[] = [];
  for (const need of needs) {
    const competitors = needs.filter(({ walls }) =>
      walls.every((wall) => need.walls.includes(wall)),
    );
    if (competitors.find(({ walls }) => walls.length === need.walls.length) !== need) continue;
    // A stepper stands on one stop at a time, so its pieces count as one here too.
    bounds.push({
      pieces: competitors.map((competitor) => competitor.pieces[0]),
      walls: need.walls,
      limit: 0,
    });
  }
  return bounds;
}

/**
 * By moves made. `order` is one in which the start's pieces could go. There are none with steppers,
 * since a position does not then tell that count.
 */
export function beatBounds(
  precedence: PrecedenceGraph,
  order: readonly number[],
  prunes: readonly Prune[],
): CardinalityBound[][] {
  const { pieces: all, hasSpinners, hasSteppersOrSliders } = precedence.model;
  if (all.length > MOST_PIECES_FOR_BOUNDS || !hasSpinners || hasSteppersOrSliders) return [];
  if (!prunes.includes('deadlines') && !prunes.includes('crowding')) return [];
  const moves = order.length;
  const latest = deadlinesOf(precedence, order, moves);
  const byDepth: CardinalityBound[][] = [];
  for (let depth = 0; depth <= moves; depth++) byDepth.push([]);

  if (prunes.includes('deadlines')) {
    for (let depth = 1; depth < moves; depth++) {
      const pieces = order.filter((piece) => Math.max(latest[piece], 0) === depth - 1);
      if (pieces.length > 0) byDepth[depth].push({ pieces, walls: [], limit: 0 });
    }
  }
  if (prunes.includes('crowding')) {
    for (const spinner of order) {
      const beats = precedence.beats[spinner];
      if (beats === 15) continue;
      const pieces = order.filter(
        (piece) => (precedence.beats[piece] & ~beats) === 0 && latest[piece] <= latest[spinner],
      );
      // Each time one of their beats goes by, one fewer of them may be left.
      for (let move = latest[spinner], limit = 0; move >= 0 && limit < pieces.length; move--) {
        if ((beats >> (move & 3)) & 1)
          byDepth[move + 1].push({ pieces, walls: [], limit: limit++ });
      }
    }
  }
  return byDepth;
}

/** By piece, the last move (from 0) that it can make, given its beats and who must follow it. */
function deadlinesOf(
  precedence: PrecedenceGraph,
  order: readonly number[],
  moves: number,
): number[] {
  const { pieces } = precedence.model;
  const followers: number[][] = pieces.map(() => []);
  for (const piece of order)
    for (const first of precedence.mustPrecede(piece)) followers[first].push(piece);

  const latest = pieces.map(() => moves - 1);
  const seenFrom = pieces.map(() => -1);
  for (let i = order.length - 1; i >= 0; i--) {
    const piece = order[i];
    let last = moves - 1 - countAfter(piece, followers, seenFrom);
    for (const follower of followers[piece]) last = Math.min(last, latest[follower] - 1);
    while (last >= 0 && ((precedence.beats[piece] >> (last & 3)) & 1) === 0) last--;
    latest[piece] = last;
  }
  return latest;
}

function countAfter(piece: number, followers: number[][], seenFrom: number[]): number {
  const reached = [piece];
  for (let i = 0; i < reached.length; i++) {
    for (const follower of followers[reached[i]]) {
      if (seenFrom[follower] !== piece) reached.push(follower);
      seenFrom[follower] = piece;
    }
  }
  return reached.length - 1;
}

/**
 * A test that drops lost positions from a search. None changes a result, only its cost. The first two
 * are on by default.
 *
 * - `stranded`: an arrow's last wall is gone.
 * - `walls`: arrows outnumber the walls that they share.
 * - `deadlines`: an arrow has outstayed the last move open to it.
 * - `crowding`: spinners outnumber the moves left on their beat.
 * - `reasons`: `whyDead` has any reason.
 */
export type Prune = 'stranded' | 'walls' | 'deadlines' | 'crowding' | 'reasons';

export const PRUNE_CHECKS = {
  prunes: /* @__PURE__ */ arrayOf(
    /* @__PURE__ */ oneOf([
      'stranded',
      'walls',
      'deadlines',
      'crowding',
      'reasons',
    ] satisfies Prune[]),
  ),
};

/**
 * One count serves for both sides of a bound: its pieces that are left, and its walls that are
 * gone. In a word of a position, that is the bits of `(key & mask) ^ walls`.
 */
export interface BoundMask {
  readonly word: number;
  readonly mask: number;
  readonly walls: number;
  /** On the last of a bound's words, the most that they may count in all. On the others, -1. */
  readonly most: number;
}

export function masksOf(bounds: readonly CardinalityBound[]): BoundMask[] {
  const masks: BoundMask[] = [];
  for (const bound of bounds) {
    const mine: { word: number; mask: number; walls: number; most: number }[] = [];
    const add = (bit: number, isWall: boolean) => {
      let part = mine.find(({ word }) => word === bit >> 5);
      if (!part) {
        part = { word: bit >> 5, mask: 0, walls: 0, most: -1 };
        mine.push(part);
      }
      part.mask |= 1 << bit;
      if (isWall) part.walls |= 1 << bit;
    };
    for (const bit of bound.pieces) add(bit, false);
    for (const bit of bound.walls) add(bit, true);
    if (mine.length === 0) continue;
    mine[mine.length - 1].most = mine.reduce(
      (sum, { walls }) => sum + countBits(walls),
      bound.limit,
    );
    masks.push(...mine);
  }
  return masks;
}

export function breaksAny(masks: readonly BoundMask[], keys: Int32Array, at: number): boolean {
  for (let i = 0, count = 0; i < masks.length; i++) {
    const { word, mask, walls, most } = masks[i];
    count += countBits((keys[at + word] & mask) ^ walls);
    if (most < 0) continue;
    if (count > most) return true;
    count = 0;
  }
  return false;
}
