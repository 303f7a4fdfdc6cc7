import type { Meter } from '../../meter';
import type { Leg } from '../ways/model';
import type { Table } from './table';

/** Routes that fork this often for each token are taken to join the whole board. */
const LEGS_PER_TOKEN = 8;
/** A default budget gets back what a room took, up to so many positions for each of its tokens. */
const POSITIONS_PER_TOKEN = 8;

/** Gives each room while the table attends to it alone. One with locks needs the others cleared. */
export function* inEachRoom(
  table: Table,
  meter: Meter,
  tokens: number[],
): Generator<readonly number[]> {
  const rooms = roomsOf(table, tokens);
  if (rooms[0]?.length === table.tokensLeft) return yield* rooms;
  try {
    for (const room of rooms) {
      const { visited } = meter;
      table.focusOn(room);
      yield room;
      meter.refund(Math.min(meter.visited - visited, POSITIONS_PER_TOKEN * room.length));
    }
  } finally {
    table.focusOn();
  }
}

/**
 * The tokens on a table, in sets that can be played one after another. A spinner hears of every
 * move, and makes the board one room. The closed locks share a room, which comes last.
 */
export function roomsOf(table: Table, tokens: number[]): number[][] {
  if (tokens.length === 0) return [];
  if (table.spinnersLeft > 0) return [tokens];
  const { model } = table;
  const { groups } = model;
  const bits = model.tokens.length + model.tiles.length;
  // By bit, and then by group.
  const parent = new Int32Array(bits + groups.length).map((_, i) => i);
  const isJoined = new Uint8Array(groups.length);
  function rootOf(bit: number): number {
    let root = bit < 0 ? bits + ~bit : bit;
    for (; parent[root] !== root; root = parent[root]) parent[root] = parent[parent[root]];
    return root;
  }
  const mayBeSet = (bit: number) =>
    table.isSet(bit) || (bit < 0 ? model.hasRovers : model.tokens[bit]?.roves);
  function join(token: number, bit: number): void {
    if (!mayBeSet(bit)) return;
    parent[rootOf(bit)] = rootOf(token);
    if (bit >= 0 || isJoined[~bit]) return;
    isJoined[~bit] = 1;
    for (const member of groups[~bit]) join(token, member);
  }

  let legsLeft = LEGS_PER_TOKEN * model.tokens.length;
  const locked = tokens.find((token) => table.isLocked(token));
  for (const token of tokens) {
    if (table.isLocked(token)) join(token, locked as number);
    const legs: Leg[] = [];
    for (let stop = token; stop < token + model.tokens[token].movesLeft; stop++) {
      const { route, twinRoute } = model.tokens[stop].courses[0];
      legs.push(route, ...(twinRoute ? [twinRoute] : []));
      join(token, stop);
    }
    for (const { clear, fork } of legs) {
      if (--legsLeft < 0) return [tokens];
      for (const bit of clear) join(token, bit);
      if (!fork) continue;
      join(token, fork.bit);
      legs.push(fork.branch(false));
      if (mayBeSet(fork.bit)) legs.push(fork.branch(true));
    }
  }
  const rooms = new Map<number, number[]>();
  for (const token of tokens) {
    if (!rooms.get(rootOf(token))?.push(token)) rooms.set(rootOf(token), [token]);
  }
  const last = locked === undefined ? undefined : rooms.get(rootOf(locked));
  return [...rooms.values()].sort((a, b) => +(a === last) - +(b === last));
}
