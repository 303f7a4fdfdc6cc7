import {
  type Arrow,
  type Cell,
  DIRECTIONS,
  type Direction,
  hexCenter,
  type LevelJson,
  type Piece,
  type Pose,
  type State,
} from '@arrow-exodus/core';
import { cellAt, turnOf } from './cells';
import { type Point, turned } from './plane';

/** The kinds of arrow that look different. Twins, locks and keys are badges on these. */
export type ArrowKind = 'plain' | 'long' | 'spinner' | 'stepper' | 'slider';

/** An arrow or a dial piece as it is to be drawn, standing or in the air. */
export interface Sprite {
  /** Its index in the level. */
  readonly piece: number;
  readonly kind: ArrowKind | 'dial';
  /** The centre of an arrow's head, or of a piece's needle. */
  readonly head: Point;
  /** Where it points on the screen, clockwise from up. A spinner's grows by 90 with each move. */
  readonly degrees: number;
  /** Lines to stroke. A body that is passing through a portal is two, and a short arrow has none. */
  readonly body: readonly (readonly Point[])[];
  /** From 0 to 1. */
  readonly opacity: number;
  /** The size of its head: under 1 as a pit or a wall swallows it. */
  readonly scale: number;
}

/** The dart that an arrow carries: a polygon round the origin that points up, in cells. */
export const DART: readonly Point[] = [
  [0, -0.26],
  [0.18, 0.22],
  [0, 0.1],
  [-0.18, 0.22],
];

export const degreesOf = (dir: Direction) => DIRECTIONS.indexOf(dir) * 90;

export const piecesOf = (level: LevelJson): readonly (Arrow | Piece)[] =>
  level.rules === 'dial' ? level.pieces : level.arrows;

/** Which kind an arrow is. */
export function kindOf({ spin, steps, slide, tail }: Arrow): ArrowKind {
  if (spin) return 'spinner';
  if (steps) return 'stepper';
  if (slide) return 'slider';
  return tail?.length ? 'long' : 'plain';
}

/** The cell that carries a dial piece's needle. */
export function needleCell({ cells }: Piece): Cell | undefined {
  return cells[(cells.length - 1) >> 1];
}

/** What a state holds of one piece: a value that is the same for as long as it stays put. */
export function standingOf(
  level: LevelJson,
  state: State | undefined,
  piece: number,
): Pose | boolean | null | undefined {
  if (state) return ('arrows' in state ? state.arrows : state.pieces)[piece];
  return level.rules === 'dial' || level.arrows[piece];
}

/** The quarter turns that an arrow has made: none, unless it is a spinner. */
export const beatsOf = ({ spin }: Arrow, state: State | undefined) =>
  spin && state && 'moves' in state ? state.moves : 0;

export function arrowSprite(arrow: Arrow, piece: number, { at, dir }: Pose): Sprite {
  const body = arrow.tail?.length ? [[at, ...arrow.tail]] : [];
  return {
    piece,
    kind: kindOf(arrow),
    head: at,
    degrees: degreesOf(dir),
    body,
    opacity: 1,
    scale: 1,
  };
}

/** A piece that is on the board, before any turn of the dial. */
export function spriteOf(
  level: LevelJson,
  state: State | undefined,
  piece: number,
): Sprite | undefined {
  const standing = standingOf(level, state, piece);
  if (!standing || !piecesOf(level)[piece]) return undefined;
  if (level.rules === 'dial') {
    const { cells, dir } = level.pieces[piece];
    const needle = needleCell(level.pieces[piece]);
    const body = [cells.map(hexCenter)];
    return (
      needle && {
        piece,
        kind: 'dial',
        head: hexCenter(needle),
        degrees: 90 + dir * 60,
        body,
        opacity: 1,
        scale: 1,
      }
    );
  }
  const arrow = level.arrows[piece];
  const sprite = arrowSprite(arrow, piece, standing as Pose);
  const beats = beatsOf(arrow, state);
  return beats ? { ...sprite, degrees: degreesOf(arrow.dir) + beats * 90 } : sprite;
}

/** A sprite with each of its points moved. It points as it did. */
export function mapped(sprite: Sprite, move: (point: Point) => Point): Sprite {
  return { ...sprite, head: move(sprite.head), body: sprite.body.map((line) => line.map(move)) };
}

/** Every arrow or piece on the board, where it is on the screen. Default: at the start. */
export function spritesOf(level: LevelJson, state?: State): Sprite[] {
  const turn = turnOf(state);
  const sprites = piecesOf(level).flatMap((_, piece) => spriteOf(level, state, piece) ?? []);
  return turn ? sprites.map((sprite) => mapped(sprite, (point) => turned(point, turn))) : sprites;
}

export function pieceOn(level: LevelJson, [x, y]: Cell, state?: State): number | undefined {
  const isIt = (cell: Cell) => cell[0] === x && cell[1] === y;
  const found = piecesOf(level).findIndex((each, piece) => {
    const standing = standingOf(level, state, piece);
    if (!standing) return false;
    return 'cells' in each
      ? each.cells.some(isIt)
      : isIt((standing as Pose).at) || each.tail?.some(isIt);
  });
  return found < 0 ? undefined : found;
}

/** The index of the arrow or piece whose head or body is in the cell at a point, if any. */
export function pieceAt(level: LevelJson, point: Point, state?: State): number | undefined {
  const cell = cellAt(level, point, state);
  return cell && pieceOn(level, cell, state);
}
