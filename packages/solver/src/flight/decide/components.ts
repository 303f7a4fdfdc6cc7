// Independent components, found by union-find.
//
// Two pieces are in one component if a route of one can meet the other, or a tile or stop that the
// other can use. Components cannot affect each other, so each is searched alone, and their costs
// add up where they would multiply.
//
//     > % # > %      Two components, each of two arrows that point at one wall.
//     # ^ # # ^

import { addTo } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import type { Leg } from '../compile/model';
import type { SearchState } from './search-state';

/** Routes that fork this often for each piece are taken to join the whole board. */
const LEGS_PER_PIECE = 8;
/**
 * A default budget gets back what a component took, up to so many positions for each of its pieces.
 */
const POSITIONS_PER_PIECE = 8;

/** Gives each component in turn, with the state focused on it. */
export function* inEachComponent(
  state: SearchState,
  meter: Meter,
  pieces: number[],
): Generator<readonly number[]> {
  const components = componentsOf(state, pieces);
  if (components[0]?.length === state.piecesLeft) return yield* components;
  try {
    for (const component of components) {
      const { visited } = meter;
      state.focusOn(component);
      yield component;
      meter.refund(Math.min(meter.visited - visited, POSITIONS_PER_PIECE * component.length));
    }
  } finally {
    state.focusOn();
  }
}

/**
 * Splits some pieces into sets that can be played one after another. Every move turns a spinner, so
 * one makes the board a single component. All closed locks share a component, which comes last.
 */
export function componentsOf(state: SearchState, pieces: number[]): number[][] {
  if (pieces.length === 0) return [];
  if (state.spinnersLeft > 0) return [pieces];
  const { model } = state;
  const { groups } = model;
  const bits = model.pieces.length + model.tiles.length;
  // By bit, and then by group.
  const parent = new Int32Array(bits + groups.length).map((_, i) => i);
  const isJoined = new Uint8Array(groups.length);
  function rootOf(bit: number): number {
    let root = bit < 0 ? bits + ~bit : bit;
    for (; parent[root] !== root; root = parent[root]) parent[root] = parent[parent[root]];
    return root;
  }
  const mayBeSet = (bit: number) =>
    state.isSet(bit) || (bit < 0 ? model.hasSteppersOrSliders : model.pieces[bit]?.stepsOrSlides);
  function join(piece: number, bit: number): void {
    if (!mayBeSet(bit)) return;
    parent[rootOf(bit)] = rootOf(piece);
    if (bit >= 0 || isJoined[~bit]) return;
    isJoined[~bit] = 1;
    for (const member of groups[~bit]) join(piece, member);
  }

  let legsLeft = LEGS_PER_PIECE * model.pieces.length;
  const locked = pieces.find((piece) => state.isLocked(piece));
  for (const piece of pieces) {
    if (state.isLocked(piece)) join(piece, locked as number);
    const legs: Leg[] = [];
    for (let stop = piece; stop < piece + model.pieces[piece].movesLeft; stop++) {
      const { route, twinRoute } = model.pieces[stop].tapRoutes[0];
      legs.push(route, ...(twinRoute ? [twinRoute] : []));
      join(piece, stop);
    }
    for (const { clear, fork } of legs) {
      if (--legsLeft < 0) return [pieces];
      for (const bit of clear) join(piece, bit);
      if (!fork) continue;
      join(piece, fork.bit);
      legs.push(fork.branch(false));
      if (mayBeSet(fork.bit)) legs.push(fork.branch(true));
    }
  }
  const components = new Map<number, number[]>();
  for (const piece of pieces) {
    addTo(components, rootOf(piece), piece);
  }
  const last = locked === undefined ? undefined : components.get(rootOf(locked));
  return [...components.values()].sort((a, b) => +(a === last) - +(b === last));
}
