import { type Bounds, type Mark, type SvgOptions, THEMES } from '@arrow-exodus/board/svg';
import type { Cell, FlightLevel, FlightState } from '@arrow-exodus/core';

/** Marks on a position. */
export interface Scene {
  readonly state: FlightState;
  readonly marks: readonly Mark[];
}

/** Up to this many cells a side, a whole board can be read as it is. */
const READABLE_SIDE = 12;
const MARGIN = 1.5;
/** A card shows tags well at this many cells a side. Each reaches so far from its cell's centre. */
const TAG = { side: 9, reach: 0.6, most: 3, crowd: 8, mostInCrowd: 1.7 };
const BYSTANDER = '#c9c6cf';

const isLarge = ({ terrain }: FlightLevel) =>
  Math.max(terrain.length, terrain[0].length) > READABLE_SIDE;

/** Among hundreds of arrows a ring is lost, so there the marked ones alone have colour. */
export function spotlight(level: FlightLevel, { state, marks }: Scene): SvgOptions {
  if (!isLarge(level) || marks.length === 0) return { state, marks };
  const tones = new Map(
    marks.flatMap((mark) =>
      'piece' in mark && 'tone' in mark ? [[mark.piece, THEMES.light[mark.tone]]] : [],
    ),
  );
  const colorOf = (_: unknown, piece: number) => tones.get(piece) ?? BYSTANDER;
  return { state, marks, colorOf, theme: { twin: BYSTANDER } };
}

/** The square that holds all that the scenes point at, unless that is most of the board. */
export function closeUp(level: FlightLevel, scenes: readonly Scene[]): Bounds | undefined {
  const cells = scenes.flatMap(({ state, marks }) =>
    marks.flatMap((mark) => cellsOf(mark, level, state)),
  );
  if (!isLarge(level) || cells.length === 0) return undefined;
  const sizes = [level.terrain[0].length, level.terrain.length];
  const spans = [0, 1].map((axis) => {
    const values = cells.map((cell) => cell[axis]).sort((a, b) => a - b);
    return [values[0], values[values.length - 1]];
  });
  const side = Math.max(READABLE_SIDE, ...spans.map(([from, to]) => to - from + 2 * MARGIN));
  if (side > 0.85 * Math.max(...sizes)) return undefined;
  const [left, top] = spans.map(([from, to], axis) =>
    Math.max(-1, Math.min(sizes[axis] - side, (from + to - side) / 2)),
  );
  return { left, top, width: side, height: side };
}

/** A close-up, or else the whole board, with tags that can be read and room for them at the rim. */
export function framing(level: FlightLevel, { marks }: Scene, part?: Bounds): SvgOptions {
  if (!isLarge(level)) return {};
  const [width, height] = [level.terrain[0].length + 1, level.terrain.length + 1];
  const view = part ?? { left: -1, top: -1, width, height };
  // A crowd of large tags would hide each other, also once the picture is enlarged.
  const isCrowded = marks.filter((mark) => 'label' in mark && mark.label).length > TAG.crowd;
  const tagScale = Math.min(
    isCrowded ? TAG.mostInCrowd : TAG.most,
    Math.max(view.width, view.height) / TAG.side,
  );
  // A tag stands above and to the left of its cell.
  const room = Math.max(0, TAG.reach * tagScale - 1);
  const [left, top] = [view.left - room, view.top - room];
  return { tagScale, view: { left, top, width: view.width + room, height: view.height + room } };
}

function cellsOf(mark: Mark, { arrows }: FlightLevel, state: FlightState): readonly Cell[] {
  // A way that leaves the board is plain without its end.
  if (mark.kind === 'route')
    return mark.flight.end === 'left' ? [] : mark.flight.path.map(({ at }) => at);
  if ('cell' in mark && mark.cell) return [mark.cell];
  const piece = 'piece' in mark ? mark.piece : undefined;
  const pose = piece === undefined ? undefined : state.arrows[piece];
  return pose ? [pose.at, ...(arrows[piece as number].tail ?? [])] : [];
}
