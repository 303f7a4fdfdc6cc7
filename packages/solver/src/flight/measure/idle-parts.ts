// Finds the parts of a level that make no difference to play, by a bisimulation check.
//
// Each tile, lock, twin and so on is taken out in turn. Then every line is played on both boards
// side by side. If the legal moves never differ, the part was idle.

import { type Arrow, type Cell, type TileKind, tileOf } from '@arrow-exodus/core';
import { reportedAs, type Task, withFloorAt } from '@arrow-exodus/core/internal';
import { EDGES_PER_PAUSE, START } from '../../graph/graph';
import { searchProgress } from '../../meter';
import { compileModel } from '../compile/compile';
import type { Model } from '../compile/model';
import type { Setup } from '../compile/setup';
import { storeOf } from './explore';
import { type PositionStore, roomToExpand } from './position-store';
import { classesBy, type SymmetryClasses, symmetryClassesOf } from './symmetry';

/**
 * Something whose removal leaves the graph of legal moves as it is. `one-use` is a tile's being
 * used up, not the tile. Later releases may add kinds.
 */
export interface IdlePart {
  readonly kind:
    | 'mirror'
    | 'deflector'
    | 'portal'
    | 'pit'
    | 'wall'
    | 'spin'
    | 'lock'
    | 'twin'
    | 'steps'
    | 'one-use'
    | 'gate'
    | 'shutter'
    | 'slide'
    | 'key';
  /** The tile, both ends of a portal, or the heads of `arrows`. */
  readonly cells: readonly Cell[];
  /** The arrow or twin pair that has it; empty for terrain. */
  readonly arrows: readonly number[];
}

/** Floor and stone are the board itself. */
const PART_OF_TILE: Record<TileKind, IdlePart['kind'] | undefined> = {
  floor: undefined,
  stone: undefined,
  wall: 'wall',
  pit: 'pit',
  mirror: 'mirror',
  deflector: 'deflector',
  portal: 'portal',
};

/** Everything in a setup that could be taken out while its arrows stay. */
export function partsOf(setup: Setup): IdlePart[] {
  const { terrain, oneUse = [], gates = [] } = setup;
  const onCell = (kind: IdlePart['kind'], cell: Cell) => ({ kind, cells: [cell], arrows: [] });
  const isStanding = ([x, y]: Cell) => tileOf(terrain[y][x])?.usedUp === 'listed';
  return [
    ...tileParts(terrain),
    ...oneUse.filter(isStanding).map((cell) => onCell('one-use', cell)),
    ...gates.map(({ at, shuts }) => onCell(shuts ? 'shutter' : 'gate', at)),
    ...arrowParts(setup),
  ];
}

function tileParts(terrain: readonly string[]): IdlePart[] {
  const parts: IdlePart[] = [];
  const firstPortals = new Map<string, Cell>();
  for (const [y, row] of terrain.entries()) {
    for (let x = 0; x < row.length; x++) {
      const kind = PART_OF_TILE[tileOf(row[x])?.kind ?? 'stone'];
      if (!kind) continue;
      const other = firstPortals.get(row[x]);
      if (kind !== 'portal') parts.push({ kind, cells: [[x, y]], arrows: [] });
      else if (other) parts.push({ kind, cells: [other, [x, y]], arrows: [] });
      else firstPortals.set(row[x], [x, y]);
    }
  }
  return parts;
}

function arrowParts({ arrows, gates = [] }: Setup): IdlePart[] {
  const parts: IdlePart[] = [];
  const firstTwins = new Map<string, number>();
  const holders = new Map<string | undefined, number>();
  for (const arrow of arrows) holders.set(arrow?.key, (holders.get(arrow?.key) ?? 0) + 1);
  // A gate's only key cannot go while the gate stays.
  const fixedKeys = new Set(gates.map(({ key }) => key).filter((key) => holders.get(key) === 1));
  for (const [index, arrow] of arrows.entries()) {
    if (!arrow) continue;
    for (const kind of ['spin', 'lock', 'steps', 'slide', 'key'] as const) {
      if (!arrow[kind] || (kind === 'key' && fixedKeys.has(arrow.key as string))) continue;
      parts.push({ kind, cells: [arrow.at], arrows: [index] });
    }
    if (arrow.twin === undefined) continue;
    const first = firstTwins.get(arrow.twin);
    if (first === undefined) firstTwins.set(arrow.twin, index);
    else {
      const cells = [(arrows[first] as Arrow).at, arrow.at];
      parts.push({ kind: 'twin', cells, arrows: [first, index] });
    }
  }
  return parts;
}

/**
 * An arrow loses the field that the part is named for, a one-use tile lasts, and a gate or any
 * other tile becomes floor.
 */
export function without(part: IdlePart, setup: Setup): Setup {
  if (part.arrows.length > 0) {
    const plain = (arrow: Arrow | null, index: number) =>
      arrow && part.arrows.includes(index) ? { ...arrow, [part.kind]: undefined } : arrow;
    return { ...setup, arrows: setup.arrows.map(plain) };
  }
  const stays = (cell: Cell) => !part.cells.some(([x, y]) => x === cell[0] && y === cell[1]);
  const terrain = withFloorAt(setup.terrain, part.kind === 'one-use' ? [] : part.cells);
  const gates = setup.gates?.filter(({ at }) => stays(at));
  return { ...setup, terrain, oneUse: setup.oneUse?.filter(stays), gates };
}

/** Compiling this many cells costs about as much as visiting a position. */
const CELLS_PER_POSITION = 16;

const PAIR = 2 ** 26;

interface Budget {
  done: number;
  readonly total: number;
}

/** The parts without which just the same lines can be played. Gives nothing when out of budget. */
export function* idlePartsOf(
  setup: Setup,
  whole: Model,
  budget: number,
): Task<IdlePart[] | undefined> {
  const compileCost = (setup.terrain.length * setup.terrain[0].length) / CELLS_PER_POSITION;
  const classes = symmetryClassesOf(whole);
  const store = storeOf(whole, []);
  const spent = { done: 0, total: budget };
  const idle: IdlePart[] = [];
  for (const part of partsOf(setup)) {
    spent.done += compileCost;
    const model = yield* reportedAs(compileModel(without(part, setup)), () =>
      searchProgress(spent.done, budget),
    );
    if (!model || spent.done > budget) return undefined;
    // A part that keeps the level valid is not idle.
    if (!model.alwaysEnds) continue;
    const [ours, theirs] = sharedClasses(whole, classes, model);
    const original = ours.length > 0 ? storeOf(whole, ours) : store;
    const isIdle = yield* haveSameMoves(original, storeOf(model, theirs), spent);
    if (spent.done > budget) return undefined;
    if (isIdle) idle.push(part);
  }
  return idle;
}

/** The arrows that are symmetric on both boards, as the pieces of each. */
function sharedClasses(
  whole: Model,
  classes: SymmetryClasses,
  other: Model,
): [SymmetryClasses, SymmetryClasses] {
  if (classes.length === 0) return [classes, classes];
  const places = new Map<number, { symmetryClass: number; piece: number }>();
  for (const [symmetryClass, pieces] of symmetryClassesOf(other).entries()) {
    for (const piece of pieces) places.set(other.pieces[piece].arrow, { symmetryClass, piece });
  }
  const placeOf = (piece: number) => places.get(whole.pieces[piece].arrow);
  const ours = classes.flatMap((pieces) =>
    classesBy(pieces, (piece) => placeOf(piece)?.symmetryClass),
  );
  return [ours, ours.map((pieces) => pieces.flatMap((piece) => placeOf(piece)?.piece ?? []))];
}

/** Plays every line on both boards at once, until their legal moves differ. */
function* haveSameMoves(a: PositionStore, b: PositionStore, spent: Budget): Task<boolean> {
  const movesA = new Int32Array(roomToExpand(a.model));
  const movesB = new Int32Array(roomToExpand(b.model));
  const run = Math.ceil(EDGES_PER_PAUSE / 4 / a.moveCount);
  // Each pair of nodes as one number. The loop reaches the pairs that are added as it runs.
  const pairs = new Set([START * PAIR + START]);
  let isSame = true;
  let played = 0;
  for (const pair of pairs) {
    if (!isSame || spent.done + pairs.size > spent.total) break;
    if (played++ % run === 0)
      yield searchProgress(Math.floor(spent.done) + pairs.size, spent.total);
    const end = a.expand(Math.floor(pair / PAIR), movesA, 0, PAIR);
    isSame = b.expand(pair % PAIR, movesB, 0, PAIR) === end;
    for (let i = 0; i < end && isSame; i += 2) {
      isSame = a.model.pieces[movesA[i]].arrow === b.model.pieces[movesB[i]].arrow;
      pairs.add(movesA[i + 1] * PAIR + movesB[i + 1]);
    }
  }
  spent.done += pairs.size;
  return isSame;
}
