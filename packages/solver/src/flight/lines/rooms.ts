import { type Leg, membersOf } from '../ways/model';
import type { Table } from './table';

/** Routes that fork this often for each token are taken to join the whole board. */
const LEGS_PER_TOKEN = 8;

/** Gives each room while the table attends to it alone. Leave the table as it was each time. */
export function* inEachRoom(table: Table): Generator<readonly number[]> {
  const rooms = table.tokensLeft === 0 ? [] : roomsOf(table);
  if (rooms.length <= 1) return yield* rooms;
  try {
    for (const room of rooms) {
      table.focusOn(room);
      yield room;
    }
  } finally {
    table.focusOn(rooms.flat());
  }
}

/**
 * The tokens on a table, in sets that can never affect each other, so that each can be searched by
 * itself. A spinner or a closed lock hears of every move, and makes the board one room.
 */
function roomsOf(table: Table): number[][] {
  const { model } = table;
  const tokens = table.tokens();
  const isLocked = (token: number) => model.tokens[token].lock > table.cleared;
  if (table.spinnersLeft > 0 || model.hasRovers || tokens.some(isLocked)) return [tokens];

  const parent = Array.from({ length: model.tokens.length + model.tiles.length }, (_, bit) => bit);
  function rootOf(bit: number): number {
    let root = bit;
    for (; parent[root] !== root; root = parent[root]) parent[root] = parent[parent[root]];
    return root;
  }
  function join(token: number, bit: number): void {
    for (const each of membersOf(model, bit))
      if (table.isSet(each)) parent[rootOf(each)] = rootOf(token);
  }

  let legsLeft = LEGS_PER_TOKEN * model.tokens.length;
  for (const token of tokens) {
    const { route, twinRoute } = model.tokens[token].courses[0];
    const legs: Leg[] = twinRoute ? [route, twinRoute] : [route];
    for (const { clear, fork } of legs) {
      if (--legsLeft < 0) return [tokens];
      for (const bit of clear) join(token, bit);
      if (!fork) continue;
      join(token, fork.bit);
      legs.push(fork.branch(false));
      if (table.isSet(fork.bit)) legs.push(fork.branch(true));
    }
  }
  const rooms = new Map<number, number[]>();
  for (const token of tokens) {
    if (!rooms.get(rootOf(token))?.push(token)) rooms.set(rootOf(token), [token]);
  }
  return [...rooms.values()];
}
