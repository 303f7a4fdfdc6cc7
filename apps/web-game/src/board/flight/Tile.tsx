import { type Tile as TileFacts, type TileKind, tileOf } from '@arrow-exodus/core';
import type { ReactNode } from 'react';
import { Numeral } from '../Marks';
import { hueOf } from '../shapes';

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
const PORTAL_HUES = [3, 1, 4, 2, 5, 0];

const PICTURES: Record<TileKind, (tile: TileFacts) => ReactNode> = {
  floor: () => null,
  stone: () => <path className="stone" d="M-.33-.33h.66v.66h-.66z" />,
  wall: () => (
    <>
      <rect className="wall-edge" x={-0.43} y={-0.38} width={0.86} height={0.86} rx={0.1} />
      <rect className="wall" x={-0.43} y={-0.45} width={0.86} height={0.85} rx={0.1} />
      <path
        className="wall-crack"
        d="M.06-.44l-.13.22.15.16-.13.2.09.25M.08-.06l.19-.05.15.09M-.05.14l-.2-.04-.17.09"
      />
    </>
  ),
  pit: () => (
    <>
      <circle className="pit-rim" r={0.39} />
      <circle className="pit" r={0.33} cy={0.03} />
    </>
  ),
  mirror: ({ turns }) => (
    <g transform={`rotate(${turns[0] === 1 ? -45 : 45})`}>
      <circle className="tile-plate" r={0.36} />
      <path className="mirror" d="M-.46 0h.92" />
      <path className="mirror-shine" d="M-.3 0h.3m.12 0h.04" />
    </g>
  ),
  deflector: ({ turns }) => (
    <g transform={`rotate(${turns[0] * 90})`}>
      <rect className="tile-plate" x={-0.4} y={-0.4} width={0.8} height={0.8} rx={0.14} />
      <path className="deflector" d="M-.2-.02L0-.21l.2.19M-.2.22L0 .03l.2.19" />
    </g>
  ),
  portal({ sign }) {
    const pair = Number(sign) - 1;
    return (
      <g className="portal" style={{ color: hueOf(PORTAL_HUES[pair % PORTAL_HUES.length]) }}>
        <circle className="portal-glow" r={0.31} />
        <circle className="portal-ring" r={0.39} pathLength={16} />
        <path d={PORTAL_SYMBOLS[pair]} />
      </g>
    );
  },
};

/** One cell of terrain, centred on the origin. A one-use tile has a broken outline. */
export function Tile({ sign, oneUse }: { sign: string; oneUse?: boolean }) {
  const tile = tileOf(sign);
  if (!tile) return <Numeral text="?" size={0.6} />;
  return <g className={oneUse ? 'one-use' : undefined}>{PICTURES[tile.kind](tile)}</g>;
}
