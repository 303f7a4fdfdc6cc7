import {
  type Cell,
  DIRECTIONS,
  type DialLevelJson,
  type FlightLevelJson,
  type LevelJson,
  type Pose,
  rotateCell,
  type State,
  type Tile,
  type TileKind,
  tileOf,
  turnClockwise,
} from '@arrow-exodus/core';
import { anyValue, checkOptions } from '@arrow-exodus/core/internal';
import { turnOf } from '../geometry/cells';
import { gatesOf, lockLeft } from '../geometry/fittings';
import { kindOf, pieceOn, standingOf } from '../geometry/sprites';
import { drawable } from '../picture/check';
import { aWordsChoice, type Words, type WordsChoice, wordsOf } from './words';

/** Settings for `describeCell` and `describePlace`. */
export interface DescribeOptions {
  /** Default: the start of the level. */
  readonly state?: State;
  /** Default `en`. */
  readonly words?: WordsChoice;
}

function checked(level: LevelJson, options: DescribeOptions | undefined) {
  const { state, words } = checkOptions(options, { state: anyValue, words: aWordsChoice });
  drawable(level, state);
  return { state, t: wordsOf(words) };
}

const TILE_WORDS: Record<TileKind, (t: Words, tile: Tile) => string> = {
  floor: (t) => t.floor,
  stone: (t) => t.stone,
  wall: (t) => t.wall,
  pit: (t) => t.pit,
  mirror: (t, { turns }) => (turns[0] === 1 ? t.risingMirror : t.fallingMirror),
  deflector: (t, { turns }) => t.deflector(DIRECTIONS[turns[0]]),
  portal: (t, { sign }) => t.portal(sign),
};

/** The name of a terrain sign, such as "cracked wall". */
export function describeTile(sign: string, words?: WordsChoice): string {
  checkOptions({ words }, { words: aWordsChoice });
  return nameOfSign(wordsOf(words), sign);
}

function nameOfSign(t: Words, sign: string): string {
  const tile = tileOf(sign);
  return tile ? TILE_WORDS[tile.kind](t, tile) : sign;
}

/** Names what lies on the ground of a cell: its tile, or its gate. */
function groundNamer(t: Words, level: FlightLevelJson, state: State | undefined) {
  const { terrain } = state && 'terrain' in state ? state : level;
  const gates = new Map(gatesOf(level, state).map((entry) => [`${entry[0].at}`, entry]));
  const oneUse = new Set(level.oneUse?.map(String));
  return (cell: Cell): string => {
    const [gate, isClosed = false] = gates.get(`${cell}`) ?? [];
    if (gate) return t.gate(gate.key, Boolean(gate.shuts), isClosed);
    const sign = terrain[cell[1]]?.[cell[0]] ?? '';
    const name = nameOfSign(t, sign);
    return oneUse.has(`${cell}`) && tileOf(sign)?.usedUp === 'listed' ? t.oneUse(name) : name;
  };
}

/** A dial cell's row and its place in it, as they are on the screen. */
function hexPlace(t: Words, level: DialLevelJson, cell: Cell, state: State | undefined): string {
  const { radius } = level;
  let [q, r] = cell;
  for (let turn = turnOf(state); turn > 0; turn -= 60) [q, r] = rotateCell(level, [q, r]);
  return t.hexPlace(r + radius + 1, q + radius + Math.min(0, r) + 1);
}

/** Where a cell is, in words, counted from 1. On a dial board it turns with the state. */
export function describePlace(level: LevelJson, cell: Cell, options?: DescribeOptions): string {
  const { state, t } = checked(level, options);
  return level.rules === 'dial' ? hexPlace(t, level, cell, state) : t.place(cell);
}

/** Everything that the picture of a piece on the board shows, in words. */
export function describePiece(
  t: Words,
  level: LevelJson,
  state: State | undefined,
  piece: number,
  twin = -1,
): string {
  if (level.rules === 'dial') {
    const { cells, dir } = level.pieces[piece];
    return t.piece(
      piece,
      t.needles[dir],
      cells.map((cell) => hexPlace(t, level, cell, state)).join(t.comma),
    );
  }
  const arrow = level.arrows[piece];
  const { at, dir } = standingOf(level, state, piece) as Pose;
  const twinPose = standingOf(level, state, twin) as Pose | undefined;
  const lock = lockLeft(arrow, state);
  return [
    t.kinds[kindOf(arrow)],
    t.place(at),
    t.points(dir),
    arrow.spin && t.next(turnClockwise(dir)),
    arrow.steps && t.steps(arrow.steps),
    lock > 0 && t.locked(lock),
    arrow.key && t.key(arrow.key),
    twinPose && t.twin(t.place(twinPose.at)),
    arrow.tail?.length && t.body(arrow.tail.map(t.place).join(t.comma)),
  ]
    .filter(Boolean)
    .join(t.comma);
}

/** Where a cell is and what is on it, in words: for an editor's cursor, or a message. */
export function describeCell(level: LevelJson, cell: Cell, options?: DescribeOptions): string {
  const { state, t } = checked(level, options);
  const piece = pieceOn(level, cell, state);
  const here = (what: string) => what + t.comma + describePlace(level, cell, options);
  if (level.rules === 'dial') {
    return piece === undefined
      ? here(t.floor)
      : t.piece(piece, t.needles[level.pieces[piece].dir], describePlace(level, cell, options));
  }
  if (piece === undefined) return here(groundNamer(t, level, state)(cell));
  const { at } = standingOf(level, state, piece) as Pose;
  if (`${at}` !== `${cell}`) return here(t.bodyOf(t.place(at)));
  const { twin } = level.arrows[piece];
  const partner = level.arrows.findIndex(
    (other, i) => i !== piece && twin !== undefined && other.twin === twin,
  );
  return describePiece(t, level, state, piece, partner);
}

/** By row and column, a few words for each cell. */
export function describeCells(
  t: Words,
  level: FlightLevelJson,
  state: State | undefined,
): string[][] {
  const groundAt = groundNamer(t, level, state);
  const names = level.terrain.map((row, y) => Array.from(row, (_, x) => groundAt([x, y])));
  const name = ([x, y]: Cell, words: string) => {
    if (names[y]?.[x]) names[y][x] = words;
  };
  level.arrows.forEach((arrow, piece) => {
    const pose = standingOf(level, state, piece) as Pose | null;
    if (!pose) return;
    name(pose.at, t.kinds[kindOf(arrow)] + t.comma + t.points(pose.dir));
    for (const cell of arrow.tail ?? []) name(cell, t.bodyOf(t.place(pose.at)));
  });
  return names;
}
