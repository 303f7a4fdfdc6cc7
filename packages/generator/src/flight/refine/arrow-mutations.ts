import { type Draft, isVacant, NONE, revised, withPiece } from '../draft/draft';
import { growTail } from '../draft/tails';
import { type Licence, type Mutation, vacantCell, withWayOut } from './mutation';

function anyPiece({ pieces }: Draft, { random }: Licence): number {
  return random.below(pieces.length);
}

function loosePiece(draft: Draft, licence: Licence): number {
  const piece = anyPiece(draft, licence);
  return licence.pinned.includes(draft.pieces[piece].cell) ? NONE : piece;
}

function posed(draft: Draft, piece: number, cell: number, heading: number, licence: Licence) {
  const { length } = draft.pieces[piece].tail;
  const moved = withPiece(draft, piece, { cell, heading, tail: [] });
  const served = withWayOut(moved, piece, licence);
  return served && length > 0 ? growTail(served, piece, length, licence.random) : served;
}

function requeued(draft: Draft, from: number, to: number): Draft {
  const order = draft.order.toSpliced(from, 1);
  order.splice(to, 0, draft.order[from]);
  return revised(draft, { order });
}

/** Takes an arrow to any cell and heading, and often to another turn in the solution. */
export const relocate: Mutation = (draft, licence) => {
  const { random } = licence;
  const piece = loosePiece(draft, licence);
  const cell = vacantCell(draft, random, piece);
  if (piece === NONE || cell === undefined) return undefined;
  const moved = posed(draft, piece, cell, random.below(4), licence);
  const turn = draft.order.indexOf(piece);
  if (!moved || turn < 0 || random.chance(0.6)) return moved;
  return requeued(moved, turn, random.below(draft.order.length));
};

export const nudge: Mutation = (draft, licence) => {
  const piece = loosePiece(draft, licence);
  if (piece === NONE) return undefined;
  const { cell, heading } = draft.pieces[piece];
  const next = draft.board.beside(cell, licence.random.below(4));
  return isVacant(draft, next, piece) ? posed(draft, piece, next, heading, licence) : undefined;
};

export const reaim: Mutation = (draft, licence) => {
  const piece = anyPiece(draft, licence);
  const { cell, heading } = draft.pieces[piece];
  return posed(draft, piece, cell, (heading + licence.random.between(1, 3)) & 3, licence);
};

/** Moves one turn of the solution, which retimes the spinners and locks that it passes. */
export const reorder: Mutation = (draft, { random }) => {
  const from = random.below(draft.order.length);
  const to = from + random.pick([-4, -3, -2, -1, -1, 1, 1, 2, 3, 4]);
  return to >= 0 && to < draft.order.length ? requeued(draft, from, to) : undefined;
};

export const toggleSpin: Mutation = (draft, licence) => {
  const piece = loosePiece(draft, licence);
  if (piece === NONE) return undefined;
  const spun = withPiece(draft, piece, { spin: !draft.pieces[piece].spin, steps: 0, tail: [] });
  const other = loosePiece(draft, licence);
  // Handing the spin on keeps the count, which is often at its limit.
  const handsOn = other !== NONE && draft.pieces[other].spin && !draft.pieces[piece].spin;
  return handsOn ? withPiece(spun, other, { spin: false }) : spun;
};

export const changeSteps: Mutation = (draft, licence) => {
  const piece = loosePiece(draft, licence);
  if (piece === NONE || draft.pieces[piece].twin !== NONE) return undefined;
  const steps = licence.random.below(4);
  if (steps === draft.pieces[piece].steps) return undefined;
  return withPiece(draft, piece, { steps, spin: false, tail: [] });
};

export const changeTail: Mutation = (draft, licence) => {
  const piece = anyPiece(draft, licence);
  const { cell, spin, steps } = draft.pieces[piece];
  if (spin && licence.pinned.includes(cell)) return undefined;
  const longest = licence.mechanics.length === 1 ? 5 : 3;
  const length = licence.random.between(spin || steps > 0 ? 1 : 0, longest);
  const still = withPiece(draft, piece, { spin: false, steps: 0 });
  return growTail(still, piece, length, licence.random);
};

export const changeLock: Mutation = (draft, licence) => {
  const piece = anyPiece(draft, licence);
  const { cell, lockLead } = draft.pieces[piece];
  const next = licence.random.pick([NONE, 0, 0, 1, 1, 2, 3]);
  if (next === lockLead || (next === NONE && licence.pinned.includes(cell))) return undefined;
  return withPiece(draft, piece, { lockLead: next });
};

/** Parts a pair of twins, or links an arrow to one that leaves about the same time. */
export const changeTwin: Mutation = (draft, licence) => {
  const { random } = licence;
  const piece = loosePiece(draft, licence);
  if (piece === NONE || draft.pieces[piece].steps > 0) return undefined;
  const { twin } = draft.pieces[piece];
  const single = twin === NONE ? draft : parted(draft, piece, twin);
  if (twin !== NONE && random.chance(0.3)) return single;

  const partner = single.order[single.order.indexOf(piece) + random.pick([-3, -2, -1, 1, 2, 3])];
  if (partner === undefined || partner === twin) return undefined;
  if (single.pieces[partner].steps > 0 || single.pieces[partner].twin !== NONE) return undefined;
  return withPiece(withPiece(single, piece, { twin: partner }), partner, { twin: piece });
};

function parted(draft: Draft, piece: number, twin: number): Draft {
  const order = draft.order.flatMap((each) =>
    each === piece || each === twin ? [piece, twin] : each,
  );
  const single = withPiece(withPiece(draft, piece, { twin: NONE }), twin, { twin: NONE });
  return revised(single, { order });
}
