import type { Cell, Flight, Pose, State } from '@arrow-exodus/core';
import { centerOf } from '../geometry/cells';
import type { Point } from '../geometry/plane';
import { arrowSprite, degreesOf, type Sprite, spriteOf } from '../geometry/sprites';
import { legsOf, poseAlong, stretchOf } from '../geometry/track';
import {
  type Child,
  type Drawing,
  disc,
  el,
  filled,
  outline,
  pathAt,
  pathOf,
  placed,
  square,
  stroked,
} from './drawing';
import type { Mark, RingMark } from './mark';
import type { Pen } from './pen';
import { bodyWidth, drawSprite } from './pieces';
import { drawRings } from './rings';
import { drawTile } from './tiles';

const CLEAR_OF_THE_HEAD = 0.55;
const BAR: readonly Point[] = [
  [-0.22, 0.04],
  [0.22, 0.04],
];
const TIP: readonly Point[] = [
  [-0.15, 0.1],
  [0, -0.06],
  [0.15, 0.1],
];
const PIN = 'M-.045-.135h.09l-.015.09.06.06v.03h-.18v-.03l.06-.06zM0 .045v.09';

const isRing = (mark: Mark): mark is RingMark => (mark.kind ?? 'ring') === 'ring';

/** The places that a mark points at, before any turn of the dial. None if its piece has gone. */
function placesOf({ level }: Pen, state: State | undefined, mark: Mark): Point[] {
  if (mark.kind === 'route') return [mark.flight.from.at];
  if (mark.kind === 'line') return mark.cells.map((cell) => centerOf(level, cell));
  if (mark.kind === 'region')
    return [
      [mark.x, mark.y],
      [mark.x + mark.width - 1, mark.y + mark.height - 1],
    ];
  const { pose, piece, cell }: { pose?: Pose; piece?: number; cell?: Cell } = mark;
  if (pose) return [pose.at];
  if (piece === undefined) return cell ? [centerOf(level, cell)] : [];
  const sprite = spriteOf(level, mark.kind === 'ghost' ? undefined : state, piece);
  return sprite ? [sprite.head] : [];
}

const cellsOf = ({ path, blocker, stoppedBy }: Flight) =>
  [...path, blocker ?? stoppedBy].flatMap((each) => (each && 'at' in each ? [each.at] : []));

/** What a view should take in, most needed first: where each mark is, and then where routes lead. */
export function sightsOf(pen: Pen, state: State | undefined, marks: readonly Mark[]): Point[][] {
  return [
    ...marks.map((mark) => placesOf(pen, state, mark)),
    ...marks.map((mark) => (mark.kind === 'route' ? cellsOf(mark.flight) : [])),
  ].filter((places) => places.length > 0);
}

/** Two layers: rings go over the arrows in the air, and all other marks under them. */
export function drawMarks(
  pen: Pen,
  state: State | undefined,
  marks: readonly Mark[],
  turn: number,
): [under: Drawing, over: Drawing] {
  const rings = marks
    .filter(isRing)
    .flatMap((mark) => placesOf(pen, state, mark).map((at) => [mark, at] as const));
  const others = marks.map((mark) => {
    if (isRing(mark)) return undefined;
    const tone = 'tone' in mark ? ` tone-${mark.tone}` : '';
    return el('g', { class: mark.kind + tone }, drawMark(pen, state, mark, turn));
  });
  return [el('g', {}, others), el('g', {}, drawRings(pen, rings, turn))];
}

function drawMark(
  pen: Pen,
  state: State | undefined,
  mark: Exclude<Mark, RingMark>,
  turn: number,
): Child {
  const { level, ink } = pen;
  if (mark.kind === 'ghost') return el('g', { opacity: 0.42 }, drawGhost(pen, mark, turn));
  const colour = ink[mark.tone];
  const places = placesOf(pen, state, mark);
  const corner = level.rules === 'dial' ? 0.5 : 0.14;
  switch (mark.kind) {
    // A casing keeps these clear of the walls and arrows that they cross.
    case 'route':
      return [drawRoute(mark.flight, ink.floor, 0.17), drawRoute(mark.flight, colour, 0.09)];
    case 'line':
      return [stroked(pathOf([places]), ink.floor, 0.2), stroked(pathOf([places]), colour, 0.13)];
    case 'region': {
      const { x, y, width, height } = mark;
      const paint = { fill: colour, 'fill-opacity': 0.12, ...outline(colour, 0.11) };
      return el('rect', { x: x - 0.5, y: y - 0.5, width, height, rx: 0.28, ...paint });
    }
    case 'outline': {
      const sprite = spriteOf(level, state, mark.piece);
      return sprite && drawOutlined(pen, sprite, state, colour, turn);
    }
    case 'tint':
      return square(1, corner, { fill: colour, opacity: 0.16 }, places[0]);
    case 'halo':
      return placed(
        places[0],
        disc(0.78, 'none', {
          class: 'lands',
          ...outline(colour, 0.09),
          'stroke-dasharray': '.1 .2',
        }),
      );
    case 'pin':
      return placed(
        places[0],
        square(0.96, corner, { ...outline(colour, 0.04), 'stroke-dasharray': '.1' }),
        placed([0.3, -0.3], disc(0.2, colour), filled(PIN, ink.floor, outline(ink.floor, 0.03))),
      );
  }
}

function drawRoute(flight: Flight, colour: string, width: number): Child {
  const isStopped = flight.end === 'blocked' || flight.stoppedBy !== undefined;
  const beyond = isStopped ? 0.5 : flight.end === 'left' ? 0.65 : 0;
  const legs = legsOf(flight, Math.ceil(beyond));
  const length = flight.path.length + beyond;
  const { at, dir } = poseAlong(legs, length);
  return [
    stroked(pathOf(stretchOf(legs, CLEAR_OF_THE_HEAD, length)), colour, width, {
      'stroke-dasharray': '.05 .2',
    }),
    stroked(pathAt(isStopped ? BAR : TIP, at, degreesOf(dir)), colour, width),
  ];
}

function drawGhost(pen: Pen, mark: Extract<Mark, { kind: 'ghost' }>, turn: number): Child {
  const { level } = pen;
  if ('cell' in mark) {
    const [x, y] = mark.cell;
    const sign = level.rules !== 'dial' && level.terrain[y]?.[x];
    return sign && placed(mark.cell, drawTile(pen.ink, sign, true));
  }
  const { piece, pose } = mark;
  const arrow = level.rules !== 'dial' && level.arrows[piece];
  const sprite =
    arrow && pose ? arrowSprite(arrow, piece, pose) : spriteOf(level, undefined, piece);
  return sprite && drawSprite(pen, sprite, turn);
}

/** A band round a whole piece, with the piece drawn again over it. */
export function drawOutlined(
  pen: Pen,
  sprite: Sprite,
  state: State | undefined,
  colour: string,
  turn: number,
): Child {
  const { kind, head, body } = sprite;
  const round = (width: number, paint: string) => [
    stroked(pathOf(body), paint, bodyWidth(pen) + width),
    disc(0.38 + width / 2, paint, { cx: head[0], cy: head[1] }),
  ];
  const band = (): Child => {
    // The gap keeps a band apart from a piece of much the same hue.
    if (kind === 'dial') return [round(0.24, colour), round(0.09, pen.ink.floor)];
    if (pen.isThin) {
      const width = body.length > 0 ? 0.7 : 0.96;
      return stroked(pathOf([...body, [head]]), colour, width, { opacity: 0.22 });
    }
    return [
      stroked(pathOf(body), colour, bodyWidth(pen) + 0.12),
      square(1, kind === 'spinner' ? 0.5 : 0.24, outline(colour, 0.05), [head[0], head[1] + 0.03]),
    ];
  };
  return [band(), drawSprite(pen, sprite, turn, { state })];
}
