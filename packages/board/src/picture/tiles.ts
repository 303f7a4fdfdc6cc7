import { type Tile, type TileKind, tileOf } from '@arrow-exodus/core';
import {
  type Attributes,
  type Child,
  disc,
  el,
  filled,
  numeral,
  outline,
  square,
  stroked,
} from './drawing';
import { mix, type Theme } from './theme';

/** Portals pair by these as well as by colour. */
const PORTAL_SYMBOLS = [
  'M0-.17L.16.11h-.32z',
  'M-.12-.12h.24v.24h-.24z',
  'M0-.19l.05.13.14.01-.11.09.04.14L0 .1l-.12.08.04-.14-.11-.09.14-.01z',
  'M-.04-.16h.08v.12h.12v.08h-.12v.12h-.08v-.12h-.12v-.08h.12z',
  'M.06-.16a.17.17 0 100 .32.2.2 0 010-.32z',
  'M0-.19L.13 0 0 .19-.13 0z',
  'M-.15-.11h.3v.06h-.3zm0 .16h.3v.06h-.3z',
  'M-.13-.15h.26l-.26.3h.26z',
  'M0-.13a.13.13 0 100 .26.13.13 0 100-.26z',
];
const PORTAL_HUES = ['rose', 'teal', 'amber', 'violet', 'green', 'blue'] as const;
const CRACKS = 'M.06-.44l-.13.22.15.16-.13.2.09.25M.08-.06l.19-.05.15.09M-.05.14l-.2-.04-.17.09';

const rotated = (degrees: number, ...children: Child[]) =>
  el('g', { transform: `rotate(${degrees})` }, children);

/** `plate` paints what a tile that can be used up is mounted on. */
const PICTURES: Record<TileKind, (tile: Tile, ink: Theme, plate: Attributes) => Child> = {
  floor: () => undefined,
  stone: (_, ink) => square(0.92, 0.13, { fill: ink.stone }),
  wall: (_, ink) => [
    square(0.86, 0.1, { fill: ink.wallEdge }, [0, 0.05]),
    square(0.86, 0.1, { fill: ink.wall }, [0, -0.025]),
    stroked(CRACKS, ink.wallCrack, 0.045),
  ],
  pit: (_, ink) => [disc(0.39, ink.pitRim), disc(0.33, ink.pit, { cy: 0.03 })],
  mirror: ({ turns }, ink, plate) =>
    rotated(
      turns[0] === 1 ? -45 : 45,
      el('circle', { r: 0.36, ...plate }),
      stroked('M-.46 0h.92', ink.mirror, 0.14),
      stroked('M-.3 0h.3m.12 0h.04', '#ffffff', 0.04),
    ),
  deflector: ({ turns }, ink, plate) =>
    rotated(
      turns[0] * 90,
      square(0.8, 0.14, plate),
      stroked('M-.2-.02L0-.21l.2.19M-.2.22L0 .03l.2.19', ink.deflector, 0.09),
    ),
  portal({ sign }, ink) {
    const pair = Number(sign) - 1;
    const colour = ink[PORTAL_HUES[pair % PORTAL_HUES.length]];
    return [
      disc(0.31, mix(colour, 20, ink.floor)),
      disc(0.39, 'none', { ...outline(colour, 0.07), 'stroke-dasharray': '.4595 .153' }),
      filled(PORTAL_SYMBOLS[pair], colour),
    ];
  },
};

/** One cell of terrain, round the origin. A one-use tile has a wall's colour and a broken edge. */
export function drawTile(ink: Theme, sign: string, isOneUse: boolean): Child {
  const tile = tileOf(sign);
  if (!tile) return numeral('?', ink.text, 0.6);
  const plate = isOneUse
    ? {
        fill: mix(ink.wall, 30, ink.floor),
        ...outline(mix(ink.wall, 55, ink.wallEdge), 0.055),
        'stroke-dasharray': '.1 .126',
      }
    : { fill: ink.plate, ...outline(ink.line, 0.025) };
  return PICTURES[tile.kind](tile, ink, plate);
}
