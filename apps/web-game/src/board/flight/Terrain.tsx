import type { Cell } from '@arrow-exodus/core';
import { memo } from 'react';
import { Tile } from './Tile';

/** Half the side of a stone before its round stroke is added. */
const CORE = 0.33;

/** All the stone as one shape, in which neighbours run together. */
function stonePath(terrain: readonly string[]): string {
  const parts: string[] = [];
  const block = (x: number, y: number, across: number, down: number) =>
    parts.push(`M${x - CORE} ${y - CORE}h${across + 2 * CORE}v${down + 2 * CORE}H${x - CORE}z`);
  terrain.forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) block(run.index, y, run[0].length - 1, 0);
    const withRowBelow = row.replace(/#/g, (sign, x) => (terrain[y + 1]?.[x] === '#' ? sign : '.'));
    for (const run of withRowBelow.matchAll(/#+/g)) block(run.index, y, run[0].length - 1, 1);
  });
  return parts.join('');
}

/** A faint boss on each stone, so that cells can be counted across a mass of it. */
function bossPath(terrain: readonly string[]): string {
  const runs = terrain.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), (run) => `M${run.index} ${y - 0.03}h${run[0].length - 0.9}`),
  );
  return runs.join('');
}

interface TerrainProps {
  terrain: readonly string[];
  oneUse: readonly Cell[] | undefined;
  width: number;
  /** Rules the cells off, for an editor. */
  grid: boolean;
}

export const Terrain = memo(function Terrain({ terrain, oneUse, width, grid }: TerrainProps) {
  const height = terrain.length;
  const once = new Set(oneUse?.map((cell) => cell.join(' ')));
  const stone = stonePath(terrain);
  const tiles = terrain.flatMap((row, y) =>
    Array.from(row.matchAll(/[^.#]/g), ({ 0: sign, index: x }) => ({ sign, at: `${x} ${y}` })),
  );
  return (
    <>
      <rect
        className="floor"
        x={-0.62}
        y={-0.62}
        width={width + 0.24}
        height={height + 0.28}
        rx={0.32}
      />
      <path className="floor-dots" d={terrain.map((_, y) => `M0 ${y}H${width - 0.9}`).join('')} />
      <path className="stone-edge" d={stone} transform="translate(0 .05)" />
      <path className="stone" d={stone} transform="translate(0 -.03)" />
      <path className="stone-bosses" d={bossPath(terrain)} />
      {tiles.map(({ sign, at }) => (
        <g key={at} transform={`translate(${at})`}>
          <Tile sign={sign} oneUse={once.has(at)} />
        </g>
      ))}
      {grid && <path className="grid" d={gridPath(width, height)} />}
    </>
  );
});

function gridPath(width: number, height: number): string {
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x - 0.5} -.5v${height}`);
  const rows = Array.from({ length: height + 1 }, (_, y) => `M-.5 ${y - 0.5}h${width}`);
  return [...columns, ...rows].join('');
}
