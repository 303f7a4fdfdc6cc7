import { checkIndex } from '../arguments';
import type { Cell } from '../level';
import { type DialLevel, HEX_STEPS } from './level';
import type { DialState } from './state';

/** Where a sliding piece first touches another. */
export interface Contact {
  /** The piece in the way. */
  readonly piece: number;
  /** Its cell that is met. */
  readonly at: Cell;
  /** How many steps ahead that is: the slider can move one fewer. */
  readonly distance: number;
}

/** One piece's slide, real or attempted. */
export interface Slide {
  readonly piece: number;
  /** Its heading on the board, an index into `HEX_STEPS`. */
  readonly heading: number;
  /** The first piece in the way. Absent when the piece is free. */
  readonly blocker?: Contact;
}

const ownersByLevel = new WeakMap<DialLevel, number[]>();

function cellIndex(radius: number, q: number, r: number): number {
  return (r + radius) * (2 * radius + 1) + q + radius;
}

function ownersOf(level: DialLevel): number[] {
  let owners = ownersByLevel.get(level);
  if (!owners) {
    owners = new Array<number>((2 * level.radius + 1) ** 2).fill(-1);
    for (const [piece, { cells }] of level.pieces.entries()) {
      for (const [q, r] of cells) owners[cellIndex(level.radius, q, r)] = piece;
    }
    ownersByLevel.set(level, owners);
  }
  return owners;
}

function headingOf(level: DialLevel, piece: number, orientation: number): number {
  return (level.pieces[piece].dir - orientation + 6) % 6;
}

/**
 * Every piece that is in the way of `piece` on the full board at an orientation (0 to 5), nearest
 * first. The piece is free there once they have all gone.
 *
 * @remarks Advanced: for solvers and generators. To play, use `tap`.
 */
export function piecesInTheWay(level: DialLevel, piece: number, orientation: number): Contact[] {
  checkIndex(piece, level.pieces.length, 'piece');
  const { radius } = level;
  const owners = ownersOf(level);
  const [dq, dr] = HEX_STEPS[headingOf(level, piece, orientation)];
  const nearest = new Map<number, Contact>();
  for (const cell of level.pieces[piece].cells) {
    for (let distance = 1; ; distance++) {
      const q = cell[0] + dq * distance;
      const r = cell[1] + dr * distance;
      if (Math.abs(q) > radius || Math.abs(r) > radius) break;
      const other = owners[cellIndex(radius, q, r)];
      // Past its own next cell, that cell's ray finds everything sooner.
      if (other === piece) break;
      if (other >= 0 && distance < (nearest.get(other)?.distance ?? Infinity)) {
        nearest.set(other, { piece: other, at: [q, r], distance });
      }
    }
  }
  return [...nearest.values()].sort((a, b) => a.distance - b.distance || a.piece - b.piece);
}

export function slideOf(level: DialLevel, state: DialState, piece: number): Slide {
  const heading = headingOf(level, piece, state.orientation);
  const contacts = piecesInTheWay(level, piece, state.orientation);
  const blocker = contacts.find((contact) => state.pieces[contact.piece]);
  return blocker ? { piece, heading, blocker } : { piece, heading };
}
