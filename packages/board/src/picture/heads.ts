import type { Point } from '../geometry/plane';
import { type ArrowKind, DART, type Sprite } from '../geometry/sprites';
import { type Child, disc, el, filled, outline, pair, pathAt, placed, stroked } from './drawing';
import { shadeOf, type Theme } from './theme';

// Heads are paths with their place worked in. A transform would do, but each costs the browser
// work on every frame, and a board may have thousands of arrows.

const SQUARE = 'm-.2-.4h.4q.2 0 .2.2v.4q0 .2-.2.2h-.4q-.2 0-.2-.2v-.4q0-.2.2-.2z';
const OUTLINES: Record<ArrowKind, string> = {
  plain: SQUARE,
  long: SQUARE,
  spinner: 'm0-.41a.41.41 0 100 .82.41.41 0 100-.82z',
  stepper: 'm-.18-.41h.36l.23.23v.36l-.23.23h-.36l-.23-.23v-.36z',
  slider: 'm-.36-.4h.72l.04.04v.72l-.04.04h-.72l-.04-.04v-.72z',
};

const ORIGIN: Point = [0, 0];
const smallDart = (drop: number) => DART.map(([x, y]): Point => [x * 0.86, y * 0.86 + drop]);
const ARROWHEAD: readonly Point[] = [
  [0, -0.36],
  [0.24, -0.02],
  [-0.24, -0.02],
];
const across = (y: number): Point[] => [
  [-0.2, y],
  [0.2, y],
];

export const THIN_LINE = 0.15;

const solid = (d: string, colour: string) => filled(`${d}z`, colour, outline(colour, 0.06));

/** A spinner's needle, with a pointer to where it will face next. */
const spinning = ({ head, degrees }: Sprite, needle: Child, colour: string, edge: string) =>
  placed(
    head,
    el(
      'g',
      { turn: degrees },
      needle,
      stroked('M.1-.3A.32.32 0 01.29-.14', colour, 0.04),
      filled('M.29-.13L.52 0 .29.13z', colour, { ...outline(edge, 0.08), 'paint-order': 'stroke' }),
    ),
  );

/** A tile whose outline tells the arrow's kind. A slider's dart runs up to a bar. */
export function tileHead(ink: Theme, sprite: Sprite, colour: string, face: string): Child {
  const { head, degrees } = sprite;
  const kind = sprite.kind as ArrowKind;
  const tile = [
    filled(`M${pair([head[0], head[1] + 0.07])}${OUTLINES[kind]}`, shadeOf(colour)),
    filled(`M${pair(head)}${OUTLINES[kind]}`, face),
  ];
  if (kind === 'spinner') {
    return [
      tile,
      spinning(sprite, solid(pathAt(smallDart(0), ORIGIN, 0), ink.dart), ink.dart, colour),
    ];
  }
  return [
    tile,
    solid(pathAt(kind === 'slider' ? smallDart(0.07) : DART, head, degrees), ink.dart),
    kind === 'slider' && stroked(pathAt(across(-0.28), head, degrees), ink.dart, 0.06),
  ];
}

/** An arrowhead on its shaft. A spinner gets a ring and a slider a bar. */
export function thinHead(ink: Theme, sprite: Sprite, colour: string): Child {
  const { kind, head, degrees } = sprite;
  const arrow = (at: Point, turn: number, size: number, lead = 0) => {
    const sized = (line: readonly Point[]) =>
      pathAt(
        line.map(([x, y]) => [x * size, y * size - lead]),
        at,
        turn,
      );
    return [
      stroked(sized([ORIGIN, [0, lead ? lead / size : 0.3]]), colour, THIN_LINE * size),
      solid(sized(ARROWHEAD), colour),
    ];
  };
  if (kind === 'spinner') {
    const ring = disc(0.41, ink.floor, outline(colour, 0.04));
    return spinning(sprite, [ring, arrow(ORIGIN, 0, 0.72)], colour, ink.floor);
  }
  // Its head stands clear of the body, or it would be a flag where the neck bends.
  if (kind === 'long') return arrow(head, degrees, 0.88, 0.14);
  if (kind !== 'slider') return arrow(head, degrees, 1);
  return [arrow(head, degrees, 0.85), stroked(pathAt(across(-0.41), head, degrees), colour, 0.07)];
}
